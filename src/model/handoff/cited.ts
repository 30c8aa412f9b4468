import { posix } from "node:path";
import type { Citation } from "../../markdown/citations";
import { filesUnder, parentOf, type Snapshot } from "../../snapshot/snapshot";
import { versionsOf } from "../relations/commit-order";
import { remembered } from "../remembered";
import type { Handoff } from "./handoff";

/** Every way of writing a path of the tree from some folder on. */
const endingsIn = remembered((tree: Snapshot): Set<string> => {
  const found = new Set<string>();
  for (const parts of filesUnder(tree, "").map((path) => path.split("/"))) {
    for (let from = 0; from < parts.length; from++) {
      found.add(parts.slice(from).join("/")).add(parts.slice(from, -1).join("/"));
    }
  }
  return found;
});

/** The cited paths that exist neither now nor in a commit that wrote the handoff. */
export function unresolvedCitations({ run, path: own }: Handoff, cited: Citation[]): Citation[] {
  const { repository } = run.project;
  const isIn = (tree: Snapshot, { path }: Citation): boolean =>
    ["", run.folder, parentOf(own)]
      .map((folder) => posix.join(folder, path))
      .some((full) => !full.startsWith("..") && tree.kind(full) !== undefined);
  let missing = cited.filter((citation) => !isIn(run.snapshot, citation));
  if (missing.length === 0) return missing;
  const commits = versionsOf(repository, own, run.folder).map(({ commit }) => commit.id);
  repository.trees.expect(commits);
  const trees = [repository.current, ...commits.map((commit) => repository.trees.at(commit))];
  for (const tree of trees) missing = missing.filter((citation) => !isIn(tree, citation));
  // Code is often cited from its package on. Another task's `prd.md` is not this one's, though.
  const isOurs = ({ path }: Citation): boolean =>
    run.protocol.types.some(({ definition }) => definition.match === path);
  for (const tree of trees) {
    missing = missing.filter((citation) => isOurs(citation) || !endingsIn(tree).has(citation.path));
  }
  return missing;
}
