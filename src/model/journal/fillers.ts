import { posix } from "node:path";
import type { SHARED_FILLERS } from "../../protocol/journal";
import { UsageError } from "../../snapshot/errors";
import { quote } from "../wording";
import type { FillContext, Filler, JournalHooks } from "./context";
import { isObject, isPresent, itemsOf, ownValue, textOf } from "./paths";

function commitNamed({ run }: FillContext, name: string): string {
  const commit = run.project.repository.resolveCommit(name);
  if (!commit)
    throw new UsageError(`${quote(name)} is not a commit of this repository. Commit first, then record it.`);
  return commit;
}

/** The commits under `from`, or else the one in the event's `sha`. */
function commitsOf(context: FillContext): string[] {
  const names = itemsOf(context.source ?? context.event.sha).map(textOf);
  context.run.project.repository.expectCommits(names);
  return names.map((name) => commitNamed(context, name));
}

function hashOf({ run }: FillContext, path: string): string {
  const hash = run.journal.hashOf(path);
  if (hash !== undefined) return hash;
  throw new UsageError(
    `${quote(path)} ${run.snapshot.read(path).problem}; expected a document, by its path from the root.`,
  );
}

const documents: Filler = (context) => {
  const named = isPresent(context.given) ? context.given : (context.source ?? context.given);
  if (named === undefined) return undefined;
  const paths = itemsOf(named).map((one) => posix.normalize(textOf(isObject(one) ? one.path : one)));
  return [...new Set(paths)].map((path) => ({ path, sha256: hashOf(context, path) }));
};

const commitFiles: Filler = (context) => {
  const { project, journal } = context.run;
  const paths = project.repository
    .changesIn(commitsOf(context))
    .flatMap((changes) => changes.map(({ path }) => path));
  return [...new Set(paths)].filter((path) => journal.digests.covers(path)).sort();
};

const SHARED: Record<(typeof SHARED_FILLERS)[number], Filler> = {
  copy: ({ source }) => source,
  default: ({ given, source }) => given ?? source,
  documents,
  "document-hash": (context) =>
    context.source === undefined ? undefined : hashOf(context, posix.normalize(textOf(context.source))),
  "working-tree": ({ run }) => run.journal.digests.ofWorkingTree(),
  "changed-files": ({ run }) => run.journal.changedFiles,
  head: ({ run }) => run.project.repository.head,
  commit: (context) => commitNamed(context, textOf(context.given ?? context.source ?? "HEAD")),
  "commit-tree": (context) => context.run.journal.digests.ofCommits(commitsOf(context))[0],
  "commit-parent": (context) => {
    const [commit] = commitsOf(context);
    return commit && context.run.project.repository.resolveCommit(`${commit}^`);
  },
  "commit-files": commitFiles,
};

export function fillerNamed(name: string, hooks: JournalHooks): Filler {
  const filler = ownValue(hooks.fillers, name) ?? ownValue(SHARED, name);
  if (!filler) throw new UsageError(`The protocol names the filler "${name}", which does not exist.`);
  return filler;
}
