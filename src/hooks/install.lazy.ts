import { say } from "../cli/output";
import { UsageError } from "../snapshot/errors";
import { findRoot } from "../snapshot/root";
import { AGENTS, changeAgentHook } from "./install-agent";
import { changeGitHook } from "./install-git";

export function runHookInstall(
  target: string,
  { repoRoot, remove }: { repoRoot?: string; remove: boolean },
): void {
  const agent = Object.hasOwn(AGENTS, target) ? AGENTS[target] : undefined;
  if (!agent && target !== "git")
    throw new UsageError(
      `There is no hook for "${target}"; expected git, ${Object.keys(AGENTS).join(", ")}.`,
    );
  const root = findRoot(repoRoot, process.cwd());
  say(...(agent ? changeAgentHook(root, agent, remove) : [changeGitHook(root, remove)]));
}
