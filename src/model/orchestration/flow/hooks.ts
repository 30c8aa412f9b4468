import type { Filler, Guard, JournalHooks } from "../../journal/context";
import { textOf } from "../../journal/paths";
import { quote } from "../../wording";
import type { OrchestrationRun } from "../run";
import { documentHooks } from "./documents";
import { findingHooks } from "./findings";
import { taskHooks } from "./tasks";

const VERDICTS = [
  "result.verdict.decision",
  "result.verdict",
  "result.summary.status",
  "result.sync_status",
  "result.status",
];

/** The label that a specialist's result is routed by. design-sync returns tagged text. */
const verdict: Filler = ({ get, event: { result } }) =>
  typeof result === "string"
    ? /sync_status\W+(\w+)/.exec(result)?.[1]
    : VERDICTS.map(get).find((value) => typeof value === "string");

// Words in square brackets. Links, task boxes, JSON, code and paths such as `app/[id]` are none.
const SLOT = /(?<![\w/\]])\[(?=[^\]\n]*(?:\p{L} \p{L}|\p{Script=Han}|path))[\p{L}][\p{L} _/-]*\](?![([/])/iu;

const filledPrompt: Guard = ({ event: { prompt } }) => {
  const slot =
    prompt === undefined ? undefined : SLOT.exec(textOf(prompt).replace(/`[^`]*`|"[^"\n]*"/g, ""))?.[0];
  return slot === undefined
    ? undefined
    : {
        message: `The prompt still has the placeholder ${quote(slot)}.`,
        help: "Put the real value in its place.",
      };
};

/** The guards, fillers and facts that `rules/orchestration/journal.yaml` names. */
export function hooksOf(run: OrchestrationRun): JournalHooks {
  const [documents, tasks] = [documentHooks(run), taskHooks(run)];
  return {
    fillers: { verdict, ...documents.fillers, ...findingHooks.fillers, ...tasks.fillers },
    guards: { "filled-prompt": filledPrompt, ...documents.guards, ...findingHooks.guards, ...tasks.guards },
    facts: { ...documents.facts, ...findingHooks.facts, ...tasks.facts },
    textToHash: documents.textToHash,
  };
}
