import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { DocumentLink } from "vscode-languageserver/node";
import { cleanPath, findCitations } from "../markdown/citations";
import type { Artifact } from "../model/artifact";
import { Run } from "../model/run";
import { childOf, parentOf } from "../snapshot/snapshot";

/** A link for each cited file that is there now. */
export function linksIn({ doc, run, path: own }: Artifact): DocumentLink[] {
  const folders = ["", run instanceof Run ? run.folder : "", parentOf(own)];
  return doc.proseLines.flatMap((text, line) =>
    findCitations(text, { file: own, line: line + 1, column: 1 }).flatMap(({ path, at }) => {
      const target = folders
        .map((folder) => cleanPath(childOf(folder, path)))
        .find((one) => run.snapshot.kind(one) === "file");
      const character = text.indexOf(path, at.column - 1);
      if (target === undefined || character < 0) return [];
      const range = { start: { line, character }, end: { line, character: character + path.length } };
      return { range, target: pathToFileURL(join(run.project.repository.root, target)).href };
    }),
  );
}
