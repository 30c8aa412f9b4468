import { type Command, Option } from "commander";

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
export const format = (...choices: string[]): Option =>
  new Option("--format <format>", "output format").choices(["terminal", ...choices]).default("terminal");
export const withRoot = (command: Command): Command =>
  command.option("--repo-root <folder>", "the folder that holds .recursive/ (default: found upwards)");
export const withRun = (command: Command): Command =>
  withRoot(command).option("--run-id <id>", "the run (default: the open one)");

export function withAll(command: Command, kind: "text" | "list", flags: Record<string, string>): Command {
  for (const [flag, description] of Object.entries(flags)) {
    if (kind === "text") command.option(flag, description);
    else command.option(flag, `${description}; may be repeated`, collect);
  }
  return command;
}
