import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { print, printError } from "../cli/output";
import { inert } from "../report/escape";
import { CannotCheck } from "../snapshot/errors";
import { folderHolding, pathInRoot, realPath } from "../snapshot/root";
import { isWithin } from "../snapshot/snapshot";
import { type AgentEvent, parseEvent } from "./events";
import { feedbackOn, reasonToHold, refusalOf } from "./feedback.lazy";
import { noteWritten, writtenIn } from "./session-notes";

const SETTINGS = ".recursive/config/recursive-lint.yaml";

/** Runs usually live in linked worktrees, so the root is found from each file and not from the agent's folder. */
function placeOf(file: string): { root: string; path: string } | undefined {
  const holder = folderHolding(".recursive", dirname(file));
  const root = holder && realpathSync(holder);
  const path = root && pathInRoot(root, realPath(file));
  // Without configuration, only what is under .recursive/ can be part of a run.
  const mayMatter =
    root &&
    path &&
    (isWithin(path, ".recursive") || (path.endsWith(".md") && existsSync(join(root, SETTINGS))));
  return mayMatter ? { root, path } : undefined;
}

function beforeWrite({ writes, isCursor }: AgentEvent): object | undefined {
  for (const write of writes) {
    const place = placeOf(write.file);
    const reason =
      place && isWithin(place.path, ".recursive") ? refusalOf(place.root, place.path, write) : undefined;
    if (reason === undefined) continue;
    const text = inert(reason);
    if (isCursor) return { permission: "deny", user_message: text, agent_message: text };
    return {
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: text,
      },
    };
  }
  return undefined;
}

function placesByRoot(files: string[]): Map<string, string[]> {
  const byRoot = new Map<string, string[]>();
  for (const { root, path } of files.flatMap((file) => placeOf(file) ?? []))
    byRoot.set(root, [...(byRoot.get(root) ?? []), path]);
  return byRoot;
}

function afterWrite({ writes, isCursor, session }: AgentEvent): object | undefined {
  const texts = [...placesByRoot(writes.map(({ file }) => file))].flatMap(([root, paths]) => {
    const { belongs, text } = feedbackOn(root, paths);
    for (const path of belongs ? paths : []) noteWritten(session, join(root, path));
    return text ?? [];
  });
  if (texts.length === 0) return undefined;
  const context = texts.join("\n");
  return isCursor
    ? { additional_context: context }
    : { hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: context } };
}

function atStop({ cwd, session, isCursor, mayHold }: AgentEvent): object | undefined {
  if (!mayHold) return undefined;
  const byRoot = placesByRoot(writtenIn(session));
  const here = folderHolding(".recursive", cwd);
  if (here && !byRoot.has(realpathSync(here))) byRoot.set(realpathSync(here), []);
  const answers = [...byRoot].map(([root, paths]) => reasonToHold(root, paths));
  const reason = answers.flatMap((answer) => answer.reason ?? []).join("\n");
  if (reason) return isCursor ? { followup_message: reason } : { decision: "block", reason };
  const [unchecked] = answers.flatMap((answer) => answer.unchecked);
  if (unchecked) throw new CannotCheck(unchecked);
  return undefined;
}

const ANSWERS = {
  "before-write": beforeWrite,
  "after-write": afterWrite,
  stop: atStop,
  other: () => undefined,
};

/** Always exits with 0 and prints one JSON object at most. With no objection it prints nothing. */
export function runHook({ repoRoot }: { repoRoot?: string }): void {
  let isCursor = false;
  try {
    const input = readFileSync(0, "utf8");
    isCursor = input.includes('"cursor_version"');
    const event = parseEvent(input, repoRoot ?? process.cwd());
    const answer = ANSWERS[event.kind](event);
    if (answer) print(`${JSON.stringify(answer)}\n`);
  } catch (error) {
    const message = inert(`recursive hook run checked nothing: ${(error as Error).message}`);
    printError(`${message}\n`);
    // Cursor has no key for a warning, and may take unknown output for a refusal.
    if (!isCursor) print(`${JSON.stringify({ systemMessage: message })}\n`);
  }
}
