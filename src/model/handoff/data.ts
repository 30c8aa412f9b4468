import { Phrases } from "../../protocol/phrases";
import type { Protocol } from "../../protocol/protocol";
import { remembered } from "../remembered";

export interface Stage {
  id: string;
  phases: string[];
  output: string;
  documents: string[];
  leads: string[];
  challenges?: boolean;
  expects?: string[];
  entry?: { sender: string; gate: string; phases: string[]; readiness: string[] };
}

export interface Route {
  from: string;
  to: string;
  into?: Record<string, string[]>;
  returns?: boolean;
  reopens?: boolean;
}

export interface Call {
  callers: string[];
  specialists: string[];
  landsIn: string[];
}

export interface Topic {
  name: string;
  document?: string;
  says?: string[];
  hints?: string[];
  in?: string[];
  keyword?: boolean;
  when?: string;
}

export type ChallengePart = "question" | "target" | "conclusion" | "handling" | "role" | "escalation";
export type Conclusion = "accept" | "revise" | "escalate";
export type Verdict = "refused" | "conditional" | "approved";

/** `rules/handoff/data.yaml`, which describes each table. */
export interface HandoffData {
  roles: Record<string, string[]>;
  arbiter: string;
  designer: string;
  frontend: string;
  specialists: string[];
  stages: Stage[];
  authors: Record<string, string[]>;
  readiness: { waiting: string[]; challenged: string[]; taken: string };
  routes: Route[];
  returnsBeforeEscalation: number;
  calls: Call[];
  designs: string[];
  groups: Record<string, string[]>;
  contents: Record<string, string[]>;
  topics: Record<string, Topic>;
  challenge: { labels: Record<ChallengePart, string[]>; conclusions: Record<Conclusion, string[]> };
  verdicts: Record<Verdict, string[]>;
  bareVerdicts: Record<Verdict, string[]>;
  adrFolders: string[];
  roleFile: string;
  uiStates: Record<string, string[]>;
}

export const dataOf = (protocol: Protocol): HandoffData => protocol.definition.data as HandoffData;

const compiled = remembered((list: string[]) => new Phrases(list));
const NONE: string[] = [];

/** A list of the data as phrases, compiled once. */
export const phrasesOf = (list: string[] = NONE): Phrases => compiled(list);

export interface Found<Key> {
  key: Key;
  index: number;
  text: string;
}

/** The first phrase of each list that occurs in the text, in the order in which they stand there. */
export function findEach<Key extends string>(lists: Record<Key, string[]>, text: string): Found<Key>[] {
  return (Object.keys(lists) as Key[])
    .flatMap((key) => {
      const found = phrasesOf(lists[key]).find(text);
      return found ? [{ key, ...found }] : [];
    })
    .sort((a, b) => a.index - b.index || b.text.length - a.text.length);
}
