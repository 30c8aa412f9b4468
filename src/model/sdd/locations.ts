import type { Document } from "../../markdown/document";
import type { DocumentType, Protocol } from "../../protocol/protocol";
import { unlessGitFails } from "../../snapshot/errors";
import type { FileVersion } from "../../snapshot/history";
import { isWithin, nameOf, parentOf } from "../../snapshot/snapshot";
import { journaledRunIds, journalFolder } from "../journal/files";
import type { Project } from "../project";
import type { RunRef } from "../run";
import { Conventions } from "./data";
import { isPlan, isProposal } from "./plan";

/** A change has its folder, its archive and its journal. An older plan has its file and its journal. */
export function changeRef(protocol: Protocol, id: string): RunRef {
  const { changes, archive } = Conventions.of(protocol).data.layout;
  return { id, protocol, paths: [`${changes}/${id}`, `${archive}/${id}`, journalFolder(id)] };
}

export const lastBlob = (versions: FileVersion[]): string | undefined =>
  versions.findLast(({ blob }) => blob)?.blob;

/** Whether this commit only moved the file from or to another plan's place. */
export function isMove({ commit, blob }: FileVersion, path: string, { data }: Conventions): boolean {
  const before = commit.changes.find((change) => change.path === path)?.before;
  return commit.changes.some(
    (other) =>
      other.path !== path &&
      !isWithin(other.path, data.layout.archive) &&
      (blob ? !other.after && other.before === blob : !other.before && other.after === before),
  );
}

/** The changes and older plans of this workflow: those in the tree, and those that finishing has deleted. */
export function discover(project: Project, protocol: Protocol): RunRef[] {
  const { snapshot, repository } = project;
  const conventions = Conventions.of(protocol);
  const { changes, archive, olderPlans } = conventions.data.layout;
  const [plan, proposal] = [protocol.type("plan"), protocol.type("proposal")];
  const isPlanPath = (path: string): boolean =>
    parentOf(path) === olderPlans
      ? path.endsWith(".md")
      : nameOf(path) === plan.definition.match && parentOf(parentOf(path)) === changes;

  const committed = unlessGitFails(() => {
    repository.expectHistories([changes, olderPlans]);
    const versions = [changes, olderPlans].flatMap((folder) => [...repository.history(folder).versions]);
    const blobs = versions.flatMap(([path, all]): [string, string][] => {
      const [last, blob] = [all.at(-1), lastBlob(all)];
      const wasMoved = last && !last.blob && isMove(last, path, conventions);
      return isPlanPath(path) && blob && !wasMoved ? [[path, blob]] : [];
    });
    repository.blobs.load(blobs.map(([, blob]) => blob));
    return new Map(blobs);
  }, new Map<string, string>());

  const holds = (
    path: string,
    type: DocumentType,
    test: (doc: Document) => boolean,
    text = snapshot.read(path).text,
  ): boolean => text !== undefined && test(project.parse(path, text, type.vocabulary));
  const holdsPlan = (path: string): boolean => {
    const test = (doc: Document): boolean => isPlan(doc, conventions);
    const blob = committed.get(path);
    // Nothing shows whose plan an unreadable file is, so it is reported and not passed over.
    if (snapshot.kind(path) === "file" && snapshot.read(path).problem) return true;
    return (
      holds(path, plan, test) ||
      (blob !== undefined && holds(path, plan, test, repository.blobs.read(blob).text))
    );
  };
  const visible = (names: string[]): string[] =>
    [...new Set(names)].filter((name) => !name.startsWith(".")).sort();
  const namesIn = (folder: string): string[] => [
    ...snapshot.list(folder),
    ...[...committed.keys()].flatMap((path) =>
      isWithin(path, folder) ? (path.slice(folder.length + 1).split("/")[0] ?? []) : [],
    ),
  ];

  const refs = visible([...namesIn(changes), ...snapshot.list(archive)])
    .filter((id) => `${changes}/${id}` !== archive)
    .map((id) => changeRef(protocol, id))
    .filter(({ paths }) =>
      paths
        .slice(0, 2)
        .some(
          (folder) =>
            holdsPlan(`${folder}/${plan.definition.match}`) ||
            holds(`${folder}/${proposal.definition.match}`, proposal, isProposal),
        ),
    );
  const taken = new Set(refs.map(({ id }) => id));
  for (const name of visible(namesIn(olderPlans))) {
    const path = `${olderPlans}/${name}`;
    if (!isPlanPath(path) || !holdsPlan(path)) continue;
    const id = taken.has(name.slice(0, -3)) ? name : name.slice(0, -3);
    refs.push({ id, protocol, paths: [path, journalFolder(id)] });
  }
  const known = new Set(refs.map(({ id }) => id));
  const undocumented = journaledRunIds(project, protocol).filter((id) => !known.has(id));
  return [...refs, ...undocumented.map((id) => changeRef(protocol, id))];
}
