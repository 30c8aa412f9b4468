import { type Command, Option } from "commander";
import { lint } from "../engine/lint";
import { printJson, toJsonReport } from "../report/json";
import { formatTerminal } from "../report/terminal";
import { collect, subcommand } from "./options";
import { exitCodeFor, print, wantsColour } from "./output";

interface Flags {
  repoRoot?: string;
  runId?: string[];
  strict?: boolean;
  format: "terminal" | "json";
}

export function addLintCommand(program: Command): void {
  subcommand(program, "lint", "check runs against their protocol and against git")
    .argument("[run-id-or-path...]", "what to check (default: every run)")
    .option("--run-id <id>", "check this run; may be repeated", collect)
    .option("--all-runs", "check every run, which is the default")
    .option("--strict", "fail on warnings too")
    .addOption(
      new Option("--format <format>", "output format").choices(["terminal", "json"]).default("terminal"),
    )
    .action((targets: string[], flags: Flags) => {
      const result = lint({ repoRoot: flags.repoRoot, targets: [...targets, ...(flags.runId ?? [])] });
      print(
        flags.format === "json" ? printJson(toJsonReport(result)) : formatTerminal(result, wantsColour()),
      );
      process.exitCode = exitCodeFor(result, flags.strict);
    });
}
