import { writeFile } from "../authoring/files";
import { JsonEditor } from "../authoring/json-editor";
import { Disk } from "../snapshot/disk";
import { UsageError } from "../snapshot/errors";

const SCRIPT = "node_modules/recursive-lint/bin/recursive.js";
const TIMEOUT_SECONDS = 60;

interface Agent {
  file: string;
  /** The command, where the package is a dependency of the project. */
  local: string;
  entries(command: string): Record<string, object>;
  remark?: string;
}

function nestedEntries(matcher: string): Agent["entries"] {
  return (command) => {
    const hooks = [{ type: "command", command, timeout: TIMEOUT_SECONDS }];
    return {
      PreToolUse: { matcher, hooks },
      PostToolUse: { matcher, hooks },
      Stop: { hooks },
      SubagentStop: { hooks },
    };
  };
}

export const AGENTS: Record<string, Agent> = {
  claude: {
    file: ".claude/settings.json",
    local: `node "\${CLAUDE_PROJECT_DIR}/${SCRIPT}"`,
    entries: nestedEntries("Write|Edit|MultiEdit"),
  },
  codex: {
    file: ".codex/hooks.json",
    // Codex runs hooks from the agent's folder, which may be any below the root.
    local: "npx --no-install recursive",
    entries: nestedEntries("apply_patch|Edit|Write"),
    remark: "Codex skips a new hook until you approve it in /hooks.",
  },
  cursor: {
    file: ".cursor/hooks.json",
    local: `node ${SCRIPT}`,
    entries: (command) => ({
      preToolUse: { command, matcher: "Write|Delete", timeout: TIMEOUT_SECONDS },
      postToolUse: { command, matcher: "Write", timeout: TIMEOUT_SECONDS },
      stop: { command, loop_limit: 1, timeout: TIMEOUT_SECONDS },
      subagentStop: { command, loop_limit: 1, timeout: TIMEOUT_SECONDS },
    }),
  },
};

type Entry = { command?: unknown; hooks?: Entry[] } | null;

const isOurs = (entry: Entry): boolean =>
  /\brecursive(?:-lint|\.js"?)? hook run$/.test(String(entry?.command));

/** Takes our handlers out, and with them a group that held nothing else. */
function withoutOurs(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) => {
    if (!Array.isArray(entry?.hooks) || !entry.hooks.some(isOurs)) return isOurs(entry) ? [] : [entry];
    const hooks = entry.hooks.filter((one) => !isOurs(one));
    return hooks.length > 0 ? [{ ...entry, hooks }] : [];
  });
}

export function changeAgentHook(root: string, agent: Agent, remove: boolean): string[] {
  const { file } = agent;
  const disk = new Disk(root);
  const settings = JsonEditor.open(disk, file, agent === AGENTS.cursor ? { version: 1 } : {});
  const hooks = settings.value.hooks ?? {};
  const isLocal = disk.kind("node_modules/recursive-lint") !== undefined;
  const command = `${isLocal ? agent.local : "recursive"} hook run`;
  for (const [event, entry] of Object.entries(agent.entries(command))) {
    const existing: unknown =
      typeof hooks === "object" && !Array.isArray(hooks)
        ? ((hooks as Record<string, unknown>)[event] ?? [])
        : hooks;
    if (!Array.isArray(existing) || existing === hooks)
      throw new UsageError(`In ${file}, hooks.${event} is not a list, so the file was left as it is.`);
    if (!remove && existing.some((one) => JSON.stringify(one) === JSON.stringify(entry))) continue;
    const wanted = [...withoutOurs(existing), ...(remove ? [] : [entry])];
    if (JSON.stringify(wanted) !== JSON.stringify(existing))
      settings.set(["hooks", event], wanted.length > 0 ? wanted : undefined);
  }
  if (!settings.isChanged)
    return [remove ? `${file} holds no hook of ours.` : `${file} already has the hooks.`];
  if (JSON.stringify(settings.value.hooks) === "{}") settings.set(["hooks"], undefined);
  writeFile(root, file, settings.text);
  if (remove) return [`Removed the hooks from ${file}.`];
  const remarks = [
    agent.remark,
    isLocal ? undefined : "The hooks call `recursive`, which has to be on the agent's PATH.",
  ];
  return [`Installed the hooks in ${file}.`, ...remarks.filter((remark) => remark !== undefined)];
}
