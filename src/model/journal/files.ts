import type { Protocol } from "../../protocol/protocol";
import type { Project } from "../project";
import { RUNS_FOLDER } from "../run";
import { readHead } from "./chain";

export const journalFolder = (runId: string): string => `${RUNS_FOLDER}/${runId}`;
export const journalPath = (runId: string): string => `${journalFolder(runId)}/journal.jsonl`;
/** Names the last event, since a chain of hashes cannot show that its own end was cut off. */
export const headPath = (runId: string): string => `${journalFolder(runId)}/journal.head`;

/** The ids of the runs whose journal names this protocol, whether or not they have documents. */
export function journaledRunIds({ snapshot }: Project, protocol: Protocol): string[] {
  const has = (path: string): boolean => snapshot.kind(path) === "file";
  const ids = snapshot.list(RUNS_FOLDER).filter((id) => has(journalPath(id)) || has(headPath(id)));
  snapshot.preload?.(ids.map(headPath));
  // Either file will do, and the journal is not parsed, so that a damaged run is still found and reported.
  const named = (id: string): string | undefined =>
    readHead(snapshot.read(headPath(id)).text)?.protocol ??
    /"protocol":\s*"([^"]*)"/.exec(snapshot.read(journalPath(id)).text ?? "")?.[1];
  return ids.filter((id) => named(id) === protocol.id);
}
