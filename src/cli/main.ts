import { Command, CommanderError } from "commander";
import { version } from "../generated/version";
import { inert } from "../report/escape";
import { COMMANDS } from "./commands";
import { print, printError } from "./output";

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { name, message, code } = error as NodeJS.ErrnoException;
  // Chunks hold their own copies of the error classes, so these are told apart by name.
  const isExpected = ["UsageError", "CannotCheck", "Refusal"].includes(name) || code !== undefined;
  if (process.env.RECURSIVE_DEBUG) printError(`${(error as Error).stack}\n`);
  const text = isExpected
    ? message
    : `A fault in recursive-lint stopped the command: ${message}\nSet RECURSIVE_DEBUG=1 to see where.`;
  printError(`recursive: ${text.split("\n").map(inert).join("\n")}\n`);
  return name === "Refusal" ? 1 : 2;
}

const program = new Command("recursive")
  .description("Checks the files that coding agents leave behind against their workflow and against git.")
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: print, writeErr: printError });
const called = process.argv[2] === "help" ? process.argv[3] : process.argv[2];
for (const [name, [summary, define]] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === called) define(command);
}

program.parseAsync().catch((error: unknown) => {
  process.exitCode = exitCodeOf(error);
});
