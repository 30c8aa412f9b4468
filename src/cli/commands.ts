import { type Command, Option } from "commander";
import { runHook } from "../hooks/agent-hook.lazy";
import { runHookInstall } from "../hooks/install.lazy";
import { serve } from "../lsp/server.lazy";
import { runWatch } from "../watch/watch.lazy";
import { defineAction, defineBundle, defineRoute } from "./delegation-commands";
import { collect, format, withRoot, withRun } from "./flags";
import { runExplain, runLint, runStatus } from "./lint.lazy";
import { runBaseline, runFix, runInit, runLock, runNew, runNext, runRecord, runReopen } from "./writing.lazy";

const withTarget = (command: Command): Command =>
  withRun(command)
    .argument("[phase]", "a phase number, a file name or a path")
    .option("--artifact <file>", "the same as the argument")
    .option("--reason <why>", "why the file is reopened");

/** Each command with its summary. Only the one that is called has its flags defined. */
export const COMMANDS: Record<string, [summary: string, define: (command: Command) => unknown]> = {
  lint: [
    "check runs against their protocol and against git",
    (command) =>
      withRoot(command)
        .argument("[run-id-or-path...]", "what to check (default: every run)")
        .option("--run-id <id>", "check this run; may be repeated", collect)
        .option("--all-runs", "check every run, which is the default")
        .option("--strict", "fail on warnings too")
        .option("--staged", "judge what is about to be committed")
        .addOption(
          new Option("--amend", "the same, for a commit that replaces HEAD").implies({ staged: true }),
        )
        .option("--base <ref>", "judge HEAD as a branch to be merged into this ref")
        .addOption(
          new Option("--fix", "make mechanical repairs in drafts").conflicts(["staged", "amend", "base"]),
        )
        .addOption(format("json", "github", "sarif", "gitlab", "junit"))
        .option("--output <file>", "write the format to a file, and the terminal report to standard output")
        .action((targets, flags) => (flags.fix ? runFix : runLint)(targets, flags)),
  ],
  status: [
    "show where each run stands, and the next legal step",
    (command) =>
      withRoot(command)
        .argument("[run-id...]", "default: every run")
        .option("--run-id <id>", "show this run; may be repeated", collect)
        .option("--base <ref>", "show the runs that the branch touches")
        .option("--show-hashes", "show each lock's hash")
        .addOption(format("json", "markdown"))
        .action(runStatus),
  ],
  watch: [
    "show findings live while files change",
    (command) =>
      withRun(command).argument("[run-id]", "show only this run").addOption(format("json")).action(runWatch),
  ],
  lsp: [
    "serve an editor",
    (command) =>
      withRoot(command)
        .option("--stdio", "talk over standard input and output")
        .addOption(new Option("--clientProcessId <pid>").hideHelp())
        .action(serve),
  ],
  init: [
    "set up .recursive/ and the guide for agents",
    (command) =>
      withRoot(command)
        .option(
          "--protocol <id>",
          "switch a protocol on, by its id or its YAML file; may be repeated",
          collect,
        )
        .action(runInit),
  ],
  new: [
    "start a run",
    (command) =>
      withRoot(command)
        .argument("[run-id]", "letters, digits, - and _")
        .option("--run-id <id>", "the same as the argument")
        .option("--protocol <id>", "its protocol", "recursive-mode")
        .option("--baseline <ref>", "the commit that the work is compared with (default: HEAD)")
        .addOption(
          new Option("--template <kind>", "the kind of work").choices(["feature", "bugfix", "refactor"]),
        )
        .option("--from-issue <reference>", "where the request came from")
        .option("--force", "replace files that are still drafts")
        .action(runNew),
  ],
  next: [
    "scaffold the next phase, or an addendum",
    (command) =>
      withRun(command)
        .argument("[run-id]", "default: the open run")
        .option(
          "--phase <phase>",
          "this phase or document, such as 1.5 or 3.5; with --addendum, the phase to amend",
        )
        .option("--root-cause", "the same as --phase 1.5")
        .option("--review", "the same as --phase 3.5")
        .option("--addendum [topic]", "an addendum to the last locked phase")
        .option("--upstream-gap <phase>", "an addendum about a gap in this earlier phase")
        .option("--preview-url <url>", "for phase 5: where the work was served")
        .option("--preview-log <path>", "for phase 5: the server's log")
        .option("--force", "replace the draft")
        .action(runNext),
  ],
  lock: [
    "check a phase as if it were locked, then seal it",
    (command) =>
      withTarget(command)
        .option("--dry-run", "only check")
        .option("--reopen", "the same as `recursive reopen`")
        .action(runLock),
  ],
  reopen: ["unseal a phase and those after it", (command) => withTarget(command).action(runReopen)],
  bundle: ["write a review bundle, and print the text for the subagent", defineBundle],
  action: ["write the record of a subagent's attempt", defineAction],
  route: ["apply the routing policy to a delegated role", defineRoute],
  record: [
    "append an event to a run's journal",
    (command) =>
      withRun(command)
        .argument("<type>", "the event's type; `recursive status` names the legal ones")
        .option("--protocol <id>", "for the first event of a run that has no document yet")
        .option("--data <json>", "its fields (default: standard input)")
        .option("--out-of-order", "record a step that really happened out of order, which is then a finding")
        .action(runRecord),
  ],
  hook: [
    "install or run git and coding-agent hooks",
    (hook) => {
      for (const name of ["install", "uninstall"]) {
        withRoot(hook.command(name).description(`${name} a hook`))
          .argument("<target>", "git, claude, codex or cursor")
          .action((target, flags) => runHookInstall(target, { ...flags, remove: name === "uninstall" }));
      }
      // A wrong flag would exit with 2, which blocks the agent.
      withRoot(hook.command("run").description("answer a coding agent's event from standard input"))
        .allowUnknownOption()
        .allowExcessArguments()
        .action(runHook);
    },
  ],
  baseline: ["accept the findings in committed history", (command) => withRoot(command).action(runBaseline)],
  explain: [
    "describe a rule, or list the rules",
    (command) =>
      withRoot(command).argument("[rule]", "a rule id, or a family such as `bundle`").action(runExplain),
  ],
};
