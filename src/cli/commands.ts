import { type Command, Option } from "commander";
import { runHook } from "../hooks/agent-hook.lazy";
import { runHookInstall } from "../hooks/install.lazy";
import { serve } from "../lsp/server.lazy";
import { runWatch } from "../watch/watch.lazy";
import { runExplain, runLint, runStatus } from "./lint.lazy";
import { runInvoke, runProbe, runResolve, runSet } from "./route.lazy";
import {
  runAction,
  runBaseline,
  runBundle,
  runFix,
  runInit,
  runLock,
  runNew,
  runNext,
  runRecord,
  runReopen,
} from "./writing.lazy";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const format = (...choices: string[]): Option =>
  new Option("--format <format>", "output format").choices(["terminal", ...choices]).default("terminal");
const withRoot = (command: Command): Command =>
  command.option("--repo-root <folder>", "the folder that holds .recursive/ (default: found upwards)");
const withRun = (command: Command): Command =>
  withRoot(command).option("--run-id <id>", "the run (default: the open one)");

function withAll(command: Command, kind: "text" | "list", flags: Record<string, string>): Command {
  for (const [flag, description] of Object.entries(flags)) {
    if (kind === "text") command.option(flag, description);
    else command.option(flag, `${description}; may be repeated`, collect);
  }
  return command;
}

const ROUTING_FLAGS = {
  "--routed-cli <id>": "the command that the role is routed to",
  "--routed-model <model>": "its model",
  "--routing-config-path <path>": "the routing policy",
  "--routing-discovery-path <path>": "the discovery file",
};

function defineBundle(command: Command): void {
  withAll(withRun(command), "list", {
    "--audit-question <text>": "a concrete question; at least one is needed",
    "--code-ref <path>": "code to inspect (default: the changed files)",
    "--upstream-artifact <path>": "a file to read again (default: the phase's inputs)",
    "--addendum <path>": "a further addendum",
    "--prior-ref <path>": "earlier evidence or memory",
    "--control-doc <path>": "a control-plane document",
    "--evidence-ref <path>": "evidence (default: the run's logs)",
    "--required-output <text>": "what the reply must hold (default: findings, alignment, a verdict)",
  });
  withAll(command, "text", {
    "--phase <phase>": "default: the active one",
    "--role <role>": "default: the role that audits the phase",
    "--artifact-path <path>": "default: the draft or, for the review, the implementation summary",
    "--output-name <name>": "the bundle's file name",
    ...ROUTING_FLAGS,
  })
    .option("--no-auto-addenda", "list only the addenda given")
    .action(runBundle);
}

function defineAction(command: Command): void {
  withAll(withRun(command), "list", {
    "--action-taken <text>": "what the subagent did",
    "--finding <text>": "what it found",
    "--created-file <path>": "a file that it created",
    "--modified-file <path>": "a file that it modified",
    "--reviewed-file <path>": "a file that it reviewed",
    "--untouched-file <path>": "a relevant file that it left alone",
    "--artifact-read <path>": "an artifact that it read",
    "--artifact-updated <path>": "an artifact that it updated",
    "--evidence-used <path>": "evidence that it used",
    "--verification-path <path>": "a path for the controller to inspect",
    "--verification-item <text>": "a note for the controller",
    "--upstream-artifact <path>": "an input beyond the bundle's",
    "--addendum <path>": "an addendum beyond the bundle's",
    "--code-ref <path>": "code beyond the bundle's",
    "--memory-ref <path>": "memory beyond the bundle's",
    "--audit-question <text>": "a question beyond the bundle's",
    "--output-capture-path <path>": "a capture of a routed call",
  })
    .option("--read-all", "it read the bundle and every artifact listed there")
    .option("--reviewed-all", "it reviewed every code reference of the bundle")
    .option("--stdin", "read one JSON object, with these flags as keys, from standard input");
  withAll(command, "text", {
    "--verdict <verdict>": "PASS or FAIL",
    "--failed <why>": "record an attempt that did not finish",
    "--from-attempt <path>": "take the routing and the reply from a routed call's metadata file, or `latest`",
    "--review-bundle <path>": "default: the phase's newest bundle",
    "--subagent-id <id>": "default: the bundle's role",
    "--phase <phase>": "default: the active one",
    "--purpose <text>": "what it was asked to do",
    "--execution-mode <mode>": "such as review, audit or implementer",
    "--artifact-path <path>": "default: the bundle's",
    "--diff-basis <text>": "default: the run's",
    "--output-name <name>": "the record's file name",
    ...ROUTING_FLAGS,
    "--router-used <name>": "the router",
    "--routed-role <role>": "the role that was routed",
    "--routing-resolution-basis <text>": "why it was routed there",
    "--routing-fallback-reason <text>": "why the route was not used",
    "--cli-probe-summary <text>": "what the probe found",
    "--prompt-bundle-path <path>": "the prompt that was sent",
    "--invocation-exit-code <code>": "the call's exit code",
  }).action(runAction);
}

function defineRoute(route: Command): void {
  const sub = (name: string, description: string): Command =>
    withRoot(route.command(name).description(description)).option("--json", "print JSON");
  sub("resolve", "say where a role's work goes; starts no program")
    .requiredOption("--role <role>", "the role")
    .option("--no-write", "has no effect: nothing is written")
    .action(runResolve);
  sub("probe", "look for the commands on this machine, and write the discovery file")
    .option("--timeout-ms <ms>", "for each command")
    .option("--no-write", "only print")
    .action(runProbe);
  sub("set", "edit the policy")
    .argument("<role=cli:model...>", "a route; `role=local` switches it off")
    .action(runSet);
  withAll(
    sub("invoke", "run a role's command, and keep the evidence").requiredOption("--role <role>", "the role"),
    "text",
    {
      "--run-id <id>": "the run (default: the open one)",
      "--bundle <path>": "default: the active phase's newest bundle",
      "--prompt-file <path>": "send this file",
      "--prompt <text>": "send this text",
      "--timeout-ms <ms>": "default: the policy's",
    },
  ).action(runInvoke);
}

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
