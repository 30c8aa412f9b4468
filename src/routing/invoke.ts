import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { handoffText } from "../authoring/bundle";
import { writeFile } from "../authoring/files";
import { delegatedPhase, pathGiven } from "../authoring/handover";
import { isError, preview, Rejection } from "../authoring/preview";
import { cleanPath } from "../markdown/citations";
import { type Bundle, newestBundle } from "../model/recursive/bundle";
import type { RecursiveRun } from "../model/recursive/run";
import { stalenessOf } from "../model/recursive/staleness";
import { Refusal } from "../model/run";
import { UsageError } from "../snapshot/errors";
import { pathInRoot } from "../snapshot/root";
import { decode } from "../snapshot/snapshot";
import { type AttemptMetadata, nextAttemptPaths } from "./attempts";
import { programOf, type RouteCommand } from "./commands";
import { runProgram } from "./process";
import { redact } from "./redact";
import { type Resolution, resolveRoute } from "./resolve";

export interface InvokeRequest {
  role: string;
  bundle?: string;
  promptFile?: string;
  prompt?: string;
}

export interface Call {
  root: string;
  resolution: Resolution;
  command: RouteCommand;
  timeoutMs: number;
  prompt: string;
  bundlePath: string | null;
  paths: ReturnType<typeof nextAttemptPaths>;
}

const DEFAULT_TIMEOUT_MS = 180_000;

function refuseUnfit(bundle: Bundle, role: string): void {
  if (bundle.role !== role)
    throw new Refusal(
      `${bundle.name} was made for the role ${bundle.role ?? "of nobody"}. Run \`recursive bundle --role ${role}\`.`,
    );
  if (bundle.phase?.lock) throw new Refusal(`${bundle.name} is of ${bundle.phase.name}, which is locked.`);
  const faults = preview(bundle.run, new Map()).findings.filter(
    (finding) => finding.file === bundle.path && (isError(finding) || finding.severity === "todo"),
  );
  const [stale] = stalenessOf(bundle);
  if (stale) throw new Refusal(`${bundle.name} is stale: ${stale.reason}. Run \`recursive bundle\` again.`);
  if (faults.length > 0) throw new Rejection(`${bundle.name} is incomplete, so nothing was sent.`, faults);
}

function promptAndBundle(
  run: RecursiveRun,
  request: InvokeRequest,
  role: string,
  cwd: string,
): { prompt: string; bundle?: Bundle } {
  const given =
    request.promptFile === undefined ? undefined : pathGivenOrOutside(run, request.promptFile, cwd);
  const named = request.bundle === undefined ? undefined : pathGiven(run, request.bundle, cwd);
  let bundle = run.bundles.find(({ path, name }) => path === (named ?? given?.path) || name === named);
  if (named !== undefined && !bundle)
    throw new UsageError(`${named} is not a readable bundle of the run ${run.id}.`);
  const own = request.prompt ?? (bundle && given?.path === bundle.path ? undefined : given?.text);
  // A prompt that cites a bundle hands that bundle over.
  bundle ??=
    own === undefined
      ? newestBundle(delegatedPhase(run, undefined), (one) => one.role === role)
      : run.bundles.findLast(({ path }) => own.includes(path));
  if (bundle) refuseUnfit(bundle, role);
  else if (own === undefined)
    throw new Refusal(
      `The active phase has no bundle for ${role}. Run \`recursive bundle\`, or pass --prompt-file.`,
    );
  if (own?.trim() === "") throw new UsageError("The prompt is empty.");
  return { prompt: own ?? (bundle ? `${handoffText(bundle)}\n---\n\n${bundle.doc.text}` : ""), bundle };
}

/** The user may keep a prompt anywhere. Its copy in the run is what gets cited. */
function pathGivenOrOutside(run: RecursiveRun, given: string, cwd: string): { path?: string; text: string } {
  const { root } = run.project.repository;
  const path = [pathInRoot(root, resolve(cwd, given)), cleanPath(given)].find(
    (one) => one && run.snapshot.kind(one),
  );
  const { text, problem } = path ? run.snapshot.read(path) : decode(readFileSync(resolve(cwd, given)));
  if (text === undefined) throw new UsageError(`${given} ${problem}.`);
  return { path, text };
}

/** Decides the call and keeps its prompt, which also takes the attempt's number. */
export function prepareCall(
  run: RecursiveRun,
  request: InvokeRequest,
  timeoutMs: number | undefined,
  cwd: string,
): Call {
  const { root } = run.project.repository;
  const { resolution, policy, command } = resolveRoute(root, run.protocol, request.role);
  const { prompt, bundle } = promptAndBundle(run, request, resolution.role, cwd);
  if (resolution.decision !== "external-cli" || !command) {
    throw new Refusal(
      `Nothing was run, because the route is ${resolution.decision}: ${resolution.reason} If the work is done locally, give that as its \`Routing Fallback Reason\`.`,
    );
  }
  const paths = nextAttemptPaths(run, resolution.role);
  writeFile(root, paths.prompt, redact(prompt, root));
  return {
    root,
    resolution,
    command,
    prompt,
    paths,
    bundlePath: bundle?.path ?? null,
    timeoutMs: timeoutMs ?? policy?.defaults?.invoke_timeout_ms ?? DEFAULT_TIMEOUT_MS,
  };
}

/** Makes the call, and saves its output, both streams and its metadata, however it ends. */
export async function makeCall({
  root,
  resolution,
  command,
  prompt,
  paths,
  bundlePath,
  timeoutMs,
}: Call): Promise<AttemptMetadata & { output_text: string }> {
  const readOnly = resolution.role !== "implementer";
  const template = command.template(readOnly);
  const values: Record<string, string> = {
    model: resolution.model ?? "",
    prompt,
    prompt_file: join(root, paths.prompt),
    repo_root: root,
  };
  const args = template.map((word) =>
    word.replace(
      /\{\{|\}\}|\{(model|prompt|prompt_file|repo_root)\}/g,
      (braces, name) => values[name] ?? braces[0] ?? "",
    ),
  );
  const takesInput = !template.some((word) => /\{prompt(?:_file)?\}/.test(word));
  const started = new Date();
  const outcome = await runProgram(
    [programOf(command, root) ?? "", ...command.command.slice(1), ...args],
    root,
    takesInput ? prompt : "",
    timeoutMs,
  );

  const [stdout = "", stderr = ""] = [outcome.stdout, outcome.stderr].map((bytes) =>
    redact(bytes.toString(), root),
  );
  const output = stdout.trim();
  const failure =
    outcome.problem ??
    (outcome.exitCode !== 0
      ? `${command.id} exited with ${outcome.exitCode}.`
      : output === ""
        ? `${command.id} gave no answer.`
        : undefined);
  const metadata: AttemptMetadata = {
    role: resolution.role,
    cli: resolution.cli,
    model: resolution.model,
    decision: resolution,
    arguments: template.map((word) => redact(word, root)),
    read_only: readOnly && String(template) !== String(command.template(false)),
    success: failure === undefined,
    exit_code: outcome.exitCode,
    reason: failure ?? `${command.id} answered.`,
    started_at: started.toISOString(),
    duration_ms: Date.now() - started.getTime(),
    bundle_path: bundlePath,
    prompt_bundle_path: paths.prompt,
    output_path: paths.output,
    stdout_path: paths.stdout,
    stderr_path: paths.stderr,
  };
  writeFile(root, paths.stdout, stdout);
  writeFile(root, paths.stderr, stderr);
  writeFile(root, paths.output, output && `${output}\n`);
  writeFile(root, paths.metadata, `${JSON.stringify(metadata, null, 2)}\n`);
  return { ...metadata, output_text: output };
}
