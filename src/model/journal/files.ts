import type { Protocol } from "../../protocol/protocol";
import type { Project } from "../project";
import { RUNS_FOLDER } from "../run";

export const journalFolder = (runId: string): string => `${RUNS_FOLDER}/${runId}`;
export const journalPath = (runId: string): string => `${journalFolder(runId)}/journal.jsonl`;
/** Names the last event, since a chain of hashes cannot show that its own end was cut off. */
export const headPath = (runId: string): string => `${journalFolder(runId)}/journal.head`;

/** The ids of the runs whose journal names this protocol, whether or not they have documents. */
export function journaledRunIds({ snapshot }: Project, protocol: Protocol): string[] {
  const ids = snapshot.list(RUNS_FOLDER).filter((id) => snapshot.kind(journalPath(id)) === "file");
  snapshot.preload?.(ids.map(journalPath));
  // Read without parsing, so that a run is still found, and reported, when its first line is damaged.
  const named = (id: string): string | undefined =>
    /"protocol":\s*"([^"]*)"/.exec(snapshot.read(journalPath(id)).text ?? "")?.[1];
  return ids.filter((id) => named(id) === protocol.id);
}
