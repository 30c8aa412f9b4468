import { configIn } from "../engine/open";
import { DISCOVERY_FILE, POLICY_FILE } from "../model/recursive/routing-policy";
import type { Protocol } from "../protocol/protocol";
import { inert } from "../report/escape";
import { printJson } from "../report/json";
import { setRoutes } from "../routing/edit-policy";
import { type InvokeRequest, makeCall, prepareCall } from "../routing/invoke";
import { probe, saveDiscovery } from "../routing/probe";
import { resolveRoute } from "../routing/resolve";
import { Disk } from "../snapshot/disk";
import { UsageError } from "../snapshot/errors";
import { findRoot } from "../snapshot/root";
import { print, printError, say } from "./output";
import { cwd, type RunFlags, recursiveRun, writing } from "./session";

interface RouteFlags extends RunFlags {
  json?: boolean;
  timeoutMs?: string;
}

function timeoutIn({ timeoutMs }: RouteFlags): number | undefined {
  if (timeoutMs === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(timeoutMs))
    throw new UsageError(`--timeout-ms is "${timeoutMs}"; expected a number of milliseconds.`);
  return Number(timeoutMs);
}

function mainProtocol(root: string): Protocol {
  return configIn(new Disk(root)).protocols[0] as Protocol;
}

export function runResolve(flags: RouteFlags & { role: string }): void {
  const root = findRoot(flags.repoRoot, cwd);
  const { resolution } = resolveRoute(root, mainProtocol(root), flags.role);
  if (flags.json) print(printJson(resolution));
  else say(`${resolution.decision}: ${resolution.reason}`);
}

export async function runProbe(flags: RouteFlags & { write: boolean }): Promise<void> {
  const root = findRoot(flags.repoRoot, cwd);
  const discovery = await probe(root, timeoutIn(flags));
  if (flags.write) saveDiscovery(root, discovery);
  if (flags.json) print(printJson(discovery));
  else
    say(
      ...discovery.clis.map(
        ({ id, available, version, notes }) =>
          `${id}: ${available ? (version ?? "available") : notes.join(" ")}`,
      ),
      ...(flags.write ? [`Wrote ${DISCOVERY_FILE}`] : []),
    );
}

export function runSet(assignments: string[], flags: RouteFlags): Promise<void> {
  return writing(flags, ({ repository: { root } }) => {
    const protocol = mainProtocol(root);
    setRoutes(root, protocol, assignments);
    const resolutions = assignments.map(
      (one) => resolveRoute(root, protocol, one.split("=")[0] ?? "").resolution,
    );
    if (flags.json) print(printJson(resolutions));
    else say(`Wrote ${POLICY_FILE}`, ...resolutions.map(({ decision, reason }) => `${decision}: ${reason}`));
  });
}

export async function runInvoke(flags: RouteFlags & InvokeRequest): Promise<void> {
  const timeoutMs = timeoutIn(flags);
  // The lock is given back before the call, which may take minutes.
  const call = await writing(flags, (project) =>
    prepareCall(recursiveRun(project, flags.runId), flags, timeoutMs, cwd),
  );
  const attempt = await makeCall(call);
  if (flags.json) print(printJson({ ...attempt, metadata_path: call.paths.metadata }));
  else if (attempt.output_text) print(`${attempt.output_text.split(/\r?\n/).map(inert).join("\n")}\n`);
  printError(
    `${inert(attempt.reason)} Record this attempt with:\n  recursive action --from-attempt ${inert(call.paths.metadata)}\n`,
  );
  process.exitCode = attempt.success ? 0 : 1;
}
