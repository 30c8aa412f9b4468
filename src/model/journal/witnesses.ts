import type { FileVersion } from "../../snapshot/history";
import { counted } from "../wording";
import { holds, type Link, readChain, readHead } from "./chain";
import { journalFolder } from "./files";
import type { Fault, Journal } from "./journal";

/** The last event of the journal as one commit holds it. */
interface Witness extends FileVersion {
  link: Link;
}

function readWitnesses(
  { run }: Journal,
  versions: FileVersion[],
  linkIn: (text: string) => Link | undefined,
): Witness[] {
  const { blobs } = run.project.repository;
  blobs.load(versions.flatMap(({ blob }) => blob ?? []));
  return versions.flatMap((version) => {
    const link = version.blob ? linkIn(blobs.read(version.blob).text ?? "") : undefined;
    return link ? [{ ...version, link }] : [];
  });
}

const versionsOf = ({ run }: Journal, path: string): FileVersion[] =>
  run.project.repository.history(journalFolder(run.id)).versionsOf(path);

/** Oldest first. Every version of a journal would be quadratic to read, and its head says the same in one line. */
export function committedHeads(journal: Journal): Witness[] {
  return readWitnesses(journal, versionsOf(journal, journal.headPath), readHead);
}

function witnessesOf(journal: Journal): Witness[] {
  const { run, path, headPath, text } = journal;
  const { git } = run.project.repository;
  const headed = new Set(versionsOf(journal, headPath).map(({ commit }) => commit));
  const last = versionsOf(journal, path).findLast(({ blob }) => blob);
  const unheaded = last && !headed.has(last.commit) && last.blob !== git.objectId(text) ? [last] : [];
  return [
    ...committedHeads(journal),
    ...readWitnesses(journal, unheaded, (old) => readChain(old).events.at(-1) as Link | undefined),
  ];
}

/** Whether a merge set this version aside: two branches had both added to the journal, and one had to yield. */
function yieldedInMerge({ run, chain }: Journal, lost: Witness, all: Witness[]): boolean {
  const { graph } = run.project.repository;
  const isKept = ({ link }: Witness): boolean => holds(chain, link);
  const isBeside = ({ commit: { id } }: Witness): boolean =>
    !graph.isAncestor(id, lost.commit.id) && !graph.isAncestor(lost.commit.id, id);
  return all.some((other) => isKept(other) && isBeside(other));
}

function describeLoss({ commit, link }: Witness, left: number): string {
  const id = commit.id.slice(0, 10);
  if (link.seq <= left)
    return `The events up to ${link.seq} differ from those that commit ${id} holds: the journal was rewritten.`;
  const now = left === 0 ? "has been emptied or deleted" : `now ends at event ${left}`;
  return `This journal has ${counted(link.seq, "event")} in commit ${id}, and ${now}.`;
}

/** Events that a commit holds and the journal no longer does. */
export function lossesOf(journal: Journal): Fault[] {
  const { chain, path } = journal;
  const witnesses = witnessesOf(journal);
  let confirmed = 0;
  for (const witness of witnesses) {
    const { link, commit } = witness;
    if (holds(chain, link)) confirmed = Math.max(confirmed, link.seq);
    // A version that contradicts an earlier one was itself the rewrite, and has been undone.
    if (link.seq <= confirmed || yieldedInMerge(journal, witness, witnesses)) continue;
    const latest = witnesses.findLast((one) => !holds(chain, one.link))?.commit ?? commit;
    const restore = `git checkout ${latest.id.slice(0, 10)} -- ${journalFolder(journal.run.id)}`;
    const line = chain.lines[Math.min(confirmed, chain.events.length - 1)] ?? 1;
    const message = describeLoss(witness, chain.events.length);
    return [{ at: { file: path, line, column: 1 }, message, help: `Restore it with \`${restore}\`.` }];
  }
  return [];
}
