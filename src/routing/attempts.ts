import type { ActionRequest } from "../authoring/action-request";
import { pathGiven } from "../authoring/handover";
import { Document } from "../markdown/document";
import { POLICY_FILE } from "../model/recursive/routing-policy";
import type { RecursiveRun } from "../model/recursive/run";
import { readJson } from "../protocol/json";
import { UsageError } from "../snapshot/errors";
import { isWithin, nameOf } from "../snapshot/snapshot";
import type { Resolution } from "./resolve";

export const ROUTER_FOLDER = "evidence/router";
const METADATA = /-(\d+)\.json$/;
const MOST_FINDINGS = 200;

/** The metadata file of one routed call. */
export interface AttemptMetadata {
  role: string;
  cli: string | null;
  model: string | null;
  decision: Resolution;
  /** The arguments as the policy gives them, before anything of this machine is filled in. */
  arguments: string[];
  read_only: boolean;
  success: boolean;
  exit_code: number | null;
  reason: string;
  started_at: string;
  duration_ms: number;
  bundle_path: string | null;
  prompt_bundle_path: string;
  output_path: string;
  stdout_path: string;
  stderr_path: string;
}

/** The files of the next attempt. Attempts are numbered through the run, and none is ever replaced. */
export function nextAttemptPaths(
  run: RecursiveRun,
  role: string,
): Record<"prompt" | "metadata" | "output" | "stdout" | "stderr", string> {
  const taken = run.files.filter((path) => /\/(?:router-prompts|evidence\/router)\//.test(path));
  const number = Math.max(0, ...taken.map((path) => Number(/-(\d{2,6})\.[a-z.]+$/.exec(path)?.[1] ?? 0))) + 1;
  const stem = `${role}-${String(number).padStart(2, "0")}`;
  const capture = `${run.folder}/${ROUTER_FOLDER}/${stem}`;
  return {
    prompt: `${run.folder}/router-prompts/${stem}.md`,
    metadata: `${capture}.json`,
    output: `${capture}.output.md`,
    stdout: `${capture}.stdout.txt`,
    stderr: `${capture}.stderr.txt`,
  };
}

/** The request with the routing, and unless it gives its own the findings, of a routed call. */
export function withAttempt(run: RecursiveRun, request: ActionRequest, cwd: string): ActionRequest {
  const numberOf = (path: string): number => Number(METADATA.exec(path)?.[1] ?? -1);
  const attempts = run.files
    .filter((path) => isWithin(path, `${run.folder}/${ROUTER_FOLDER}`) && METADATA.test(path))
    .sort((a, b) => numberOf(a) - numberOf(b));
  const given = request.fromAttempt ?? "latest";
  const path =
    given === "latest"
      ? attempts.at(-1)
      : (attempts.find((one) => nameOf(one) === given) ?? pathGiven(run, given, cwd));
  const attempt =
    path === undefined ? undefined : readJson<Partial<AttemptMetadata> | null>(run.snapshot.read(path)).value;
  if (path === undefined || typeof attempt?.success !== "boolean")
    throw new UsageError(`${path ?? "This run"} holds no attempt of \`recursive route invoke\`.`);

  const reply = new Document(path, run.snapshot.read(attempt.output_path ?? "").text ?? "").body.entries.map(
    ({ text, done }) => (done === undefined ? text : `[${done ? "x" : " "}] ${text}`),
  );
  // The verdict comes last, so a long reply loses its middle.
  const findings =
    reply.length > MOST_FINDINGS ? [...reply.slice(0, MOST_FINDINGS - 20), ...reply.slice(-20)] : reply;
  return {
    reviewBundle: attempt.bundle_path ?? undefined,
    subagentId: attempt.cli ?? undefined,
    executionMode: attempt.role === "implementer" ? "implementer" : undefined,
    actionTaken: [`Answered the routed call, as ${attempt.role} through ${attempt.cli}.`],
    finding: attempt.success ? findings : [],
    ...request,
    // What the call itself recorded cannot be overridden.
    failed: attempt.success ? request.failed : (attempt.reason ?? "The call failed."),
    routerUsed: "recursive route",
    routedRole: attempt.role,
    routedCli: attempt.cli ?? undefined,
    routedModel: attempt.model ?? undefined,
    routingConfigPath: POLICY_FILE,
    routingResolutionBasis: attempt.decision?.reason,
    promptBundlePath: attempt.prompt_bundle_path,
    invocationExitCode: String(attempt.exit_code ?? "no exit code"),
    outputCapturePath: [path, attempt.output_path, attempt.stdout_path, attempt.stderr_path].filter(
      (one) => one !== undefined,
    ),
  };
}
