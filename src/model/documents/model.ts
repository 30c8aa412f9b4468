import { filesUnder } from "../../snapshot/snapshot";
import type { Project } from "../project";
import { type ProtocolModel, Refusal, type RunRef } from "../run";
import { discoverFolders, folderForNew, refTo } from "./folders";
import { DocumentsRun } from "./run";

/** The model of runs that are folders of documents, read by `DocumentsRun` or a subclass of it. */
export function folderModel(
  name: string,
  Kind: new (project: Project, ref: RunRef) => DocumentsRun,
): ProtocolModel {
  return {
    name,
    discover: discoverFolders,
    load(project, refs) {
      const { snapshot } = project;
      snapshot.preload?.(
        refs.flatMap(({ paths }) =>
          paths.flatMap((path) => filesUnder(snapshot, path)).filter((path) => /\.(?:md|jsonl)$/.test(path)),
        ),
      );
      return refs.map((ref) => new Kind(project, ref));
    },
    start(project, protocol, id) {
      const run = new Kind(project, refTo(protocol, id, folderForNew(protocol, id)));
      if (run.documents.length > 0)
        throw new Refusal(`${run.folder} exists already. Go on with \`recursive next ${id}\`.`);
      return run.scaffolds();
    },
  };
}

export default folderModel("documents", DocumentsRun);
