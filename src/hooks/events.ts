import { resolve } from "node:path";
import { UsageError } from "../snapshot/errors";

export interface Write {
  /** A path of this machine. */
  file: string;
  /** The text that the write brings in. */
  added: string;
  deletes?: boolean;
}

export interface AgentEvent {
  kind: "before-write" | "after-write" | "stop" | "other";
  isCursor: boolean;
  cwd: string;
  session: string;
  writes: Write[];
  /** For a stop: whether the agent may be sent back at all. */
  mayHold: boolean;
}

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const textIn = (object: Json, ...keys: string[]): string | undefined =>
  keys.map((key) => object[key]).find((value) => typeof value === "string");

/** Codex gives a patch, which may touch several files. */
function writesInPatch(patch: string): Write[] {
  const writes: Write[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, action, file] = /^\s*\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/.exec(line) ?? [];
    const last = writes.at(-1);
    if (file) writes.push({ file: file.trim(), added: "", deletes: action === "Delete File" });
    else if (last && line.startsWith("+")) last.added += `${line.slice(1)}\n`;
  }
  return writes;
}

function writesIn(tool: string, input: Json): Write[] {
  if (tool === "apply_patch") return writesInPatch(textIn(input, "command", "input", "patch") ?? "");
  if (!/^(?:write|edit|multiedit|delete|strreplace)$/i.test(tool)) return [];
  const file = textIn(input, "file_path", "path", "target_file");
  if (file === undefined) throw new UsageError(`The ${tool} event names no file.`);
  const edits = [input, ...(Array.isArray(input.edits) ? input.edits.filter(isObject) : [])];
  const added = edits.map((edit) => textIn(edit, "content", "contents", "new_string") ?? "").join("\n");
  // An edit may replace one word of a line, such as DRAFT.
  const locks = /\bDRAFT\b/i.test(textIn(input, "old_string") ?? "") && /^\W*LOCKED\W*$/i.test(added);
  return [{ file, added: locks ? "Status: LOCKED" : added, deletes: /delete/i.test(tool) }];
}

const KINDS: Record<string, AgentEvent["kind"]> = {
  pretooluse: "before-write",
  posttooluse: "after-write",
  stop: "stop",
  subagentstop: "stop",
};

/** Reads the event of Claude Code, Codex or Cursor. */
export function parseEvent(input: string, fallbackCwd: string): AgentEvent {
  let event: unknown;
  try {
    event = JSON.parse(input.replace(/^\uFEFF/, ""));
  } catch {
    throw new UsageError("The event on standard input is not JSON.");
  }
  const name = isObject(event) ? textIn(event, "hook_event_name")?.toLowerCase() : undefined;
  if (!isObject(event) || name === undefined) throw new UsageError("The event has no hook_event_name.");
  const kind = Object.hasOwn(KINDS, name) ? (KINDS[name] ?? "other") : "other";
  const [workspace] = Array.isArray(event.workspace_roots) ? event.workspace_roots : [];
  const cwd = textIn(event, "cwd") || (typeof workspace === "string" ? workspace : fallbackCwd);
  const writes = kind.endsWith("write")
    ? writesIn(textIn(event, "tool_name") ?? "", isObject(event.tool_input) ? event.tool_input : {})
    : [];

  // The agents' own limits do not bound a loop, so each stop is held once at most.
  const wasHeld = event.stop_hook_active === true || Number(event.loop_count ?? 0) > 0;
  const isInternal = name === "subagentstop" && event.agent_type === "";
  const isStillWorking = Array.isArray(event.background_tasks) && event.background_tasks.length > 0;
  return {
    kind,
    isCursor: "cursor_version" in event,
    cwd,
    session: textIn(event, "session_id", "conversation_id") ?? "",
    writes: writes.map((write) => ({ ...write, file: resolve(cwd, write.file) })),
    mayHold: !wasHeld && !isInternal && !isStillWorking && (event.status ?? "completed") === "completed",
  };
}
