import { writeFile } from "../authoring/files";
import { applyEdits } from "../markdown/edits";
import { formatTime } from "../model/recursive/lock";
import { DISCOVERY_FILE, readPolicy } from "../model/recursive/routing-policy";
import { Disk } from "../snapshot/disk";
import { Repository } from "../snapshot/repository";
import { nameOf } from "../snapshot/snapshot";
import { commandsIn, programOf, type RouteCommand } from "./commands";
import { runProgram } from "./process";
import { redact } from "./redact";

const DEFAULT_TIMEOUT_MS = 10_000;

export interface ProbedCommand {
  id: string;
  available: boolean;
  builtin: boolean;
  command: string | string[];
  version: string | null;
  models: string[];
  model_source: "cli-list" | "configured-static-list" | "unsupported" | "failed";
  transport: "cli-template";
  notes: string[];
}

async function probeCommand(command: RouteCommand, root: string, timeoutMs: number): Promise<ProbedCommand> {
  const program = programOf(command, root);
  const notes = program ? [] : ["The command was not found."];
  const ask = async (args: string[]): Promise<string[] | undefined> => {
    if (!program) return undefined;
    const { exitCode, stdout, stderr, problem } = await runProgram(
      [program, ...command.command.slice(1), ...args],
      root,
      "",
      timeoutMs,
    );
    if (exitCode === 0)
      return redact(`${stdout.length > 0 ? stdout : stderr}`, root)
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
    notes.push(problem ?? `\`${args.join(" ")}\` exited with ${exitCode}.`);
    return undefined;
  };
  const version = await ask(command.probeArguments);
  const listed = version && command.listModels ? await ask(command.listModels) : undefined;
  const otherSource =
    command.defaultModels.length > 0
      ? "configured-static-list"
      : command.listModels
        ? "failed"
        : "unsupported";
  return {
    id: command.id,
    available: version !== undefined,
    builtin: command.builtin,
    command: command.command.length === 1 ? (command.command[0] ?? "") : command.command,
    version: version?.[0] ?? null,
    models: listed ?? command.defaultModels,
    model_source: listed ? "cli-list" : otherSource,
    transport: "cli-template",
    notes,
  };
}

/** Starts each known command once, to learn its version and its models. */
export async function probe(
  root: string,
  timeoutMs: number | undefined,
): Promise<{ version: 1; clis: ProbedCommand[] } & Record<string, unknown>> {
  const policy = readPolicy(new Disk(root))?.value;
  const clis: ProbedCommand[] = [];
  for (const command of commandsIn(policy))
    clis.push(
      await probeCommand(
        command,
        root,
        timeoutMs ?? policy?.defaults?.probe_timeout_ms ?? DEFAULT_TIMEOUT_MS,
      ),
    );
  const found = clis.filter(({ available }) => available).length;
  const probe_status = found === 0 ? "failed" : found === clis.length ? "ok" : "partial";
  return {
    version: 1,
    generated_at: formatTime(Date.now()),
    probe_tool: "recursive route probe",
    probe_status,
    clis,
  };
}

/** The file describes one machine, so git is told to ignore it first. */
export function saveDiscovery(root: string, discovery: object): void {
  const repository = new Repository(root);
  if (repository.isAvailable && !repository.ignoreRule(DISCOVERY_FILE)) {
    const saved = new Disk(root).read(".recursive/.gitignore").text ?? "";
    writeFile(
      root,
      ".recursive/.gitignore",
      applyEdits(saved, [
        { line: saved.split("\n").length + 1, remove: 0, insert: [`/config/${nameOf(DISCOVERY_FILE)}`] },
      ]),
    );
  }
  writeFile(root, DISCOVERY_FILE, `${JSON.stringify(discovery, null, 2)}\n`);
}
