import type { Command } from "commander";
import { rulePage } from "../generated/rule-pages.lazy";
import { rules } from "../generated/rules";
import { nearest } from "../markdown/names";
import { UsageError } from "../snapshot/errors";
import { subcommand } from "./options";
import { print, say } from "./output";

function listRules(prefix: string): string[] {
  const shown = rules.filter(({ id }) => id.startsWith(prefix));
  const width = Math.max(...shown.map(({ id }) => id.length));
  return shown.map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}`);
}

export function addExplainCommand(program: Command): void {
  subcommand(program, "explain", "describe a rule, or list the rules")
    .argument("[rule]", "a rule id, or a family such as `bundle`")
    .action((name: string | undefined) => {
      const page = name && rulePage(name);
      const listed = listRules(name ? `${name.replace(/\/$/, "")}/` : "");
      if (page) print(page);
      else if (listed.length > 0) say(...listed, "", "Run `recursive explain <rule>` for examples.");
      else {
        const near = nearest(name ?? "", rules, ({ id }) => id);
        throw new UsageError(
          `There is no rule "${name}". ${near ? `Did you mean ${near.id}?` : "`recursive explain` lists them."}`,
        );
      }
    });
}
