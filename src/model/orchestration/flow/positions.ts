import type { JournalEvent } from "../../journal/chain";
import type { Moment } from "../../journal/context";
import type { Position } from "../../journal/flow";
import { artifactsOf } from "../../journal/past";
import { ownValue, textOf } from "../../journal/paths";
import { dataOf, type Kind, kindOfPath, type OrchestrationData } from "../data";

/** Where each key of a flow with `per` stands. */
export function positionsOf({ run }: Moment, flow: string): Position[] {
  return [...(run.journal.replay.flow(flow)?.positions.values() ?? [])];
}

export function unsettledOf({ run }: Moment, flow: string): Position[] {
  return [...(run.journal.replay.flow(flow)?.unsettled ?? [])];
}

/** The documents of these kinds that the journal knows. */
export function documentsOf(moment: Moment, kinds: readonly string[]): Position[] {
  const isWanted = ({ key = "" }: Position): boolean =>
    kinds.includes(kindOfPath(moment.run.protocol, key) ?? "");
  return positionsOf(moment, "document").filter(isWanted);
}

export const keysIn = (positions: Position[]): string[] => positions.flatMap(({ key }) => key ?? []);

export const pathsOf = (event: JournalEvent | undefined): string[] =>
  (event ? artifactsOf(event) : []).map(({ path }) => path);

export interface Role {
  lane?: string;
  isExecutor: boolean;
  writes?: Kind[];
  reviews?: OrchestrationData["reviewers"][string];
}

export function roleOf({ run }: Moment, event: JournalEvent | undefined): Role {
  const { lanes, authors, reviewers } = dataOf(run.protocol);
  const agent = textOf(event?.agent);
  const [lane, pair] =
    Object.entries(lanes).find(([, one]) => one.executor === agent || one.fixer === agent) ?? [];
  return {
    lane,
    isExecutor: pair?.executor === agent,
    writes: ownValue(authors, agent),
    reviews: ownValue(reviewers, agent),
  };
}
