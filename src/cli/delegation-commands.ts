import type { Command } from "commander";
import { withAll, withRoot, withRun } from "./flags";
import { runInvoke, runProbe, runResolve, runSet } from "./route.lazy";
import { runAction, runBundle } from "./writing.lazy";

const ROUTING_FLAGS = {
  "--routed-cli <id>": "the command that the role is routed to",
  "--routed-model <model>": "its model",
  "--routing-config-path <path>": "the routing policy",
  "--routing-discovery-path <path>": "the discovery file",
};

export function defineBundle(command: Command): void {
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

export function defineAction(command: Command): void {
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

export function defineRoute(route: Command): void {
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
