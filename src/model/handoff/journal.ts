import { pathMatcher } from "../../snapshot/patterns.lazy";
import type { JournalEvent } from "../journal/chain";
import type { Guard, JournalHooks } from "../journal/context";
import { itemsOf, textOf } from "../journal/paths";
import { listOf, quote } from "../wording";
import { callObjection, landingObjection } from "./landing";
import type { HandoffRun } from "./run";

export const isPass = (event: JournalEvent | undefined): boolean => event?.verdict === "pass";

export function sittingsOf({ journal }: HandoffRun, gate: string): readonly JournalEvent[] {
  return journal.replay.past.where("gate", "gate", gate);
}

/** Whether the latest sitting of a gate passed. */
export const hasPassed = (run: HandoffRun, gate: string): boolean => isPass(sittingsOf(run, gate).at(-1));

const withinClaims: Guard = ({ event, run }) => {
  const isClaimed = pathMatcher([...itemsOf(event.paths).map(textOf), ...run.paths]);
  const strays = itemsOf(event.files)
    .map(textOf)
    .filter((path) => !isClaimed(path));
  if (strays.length === 0) return undefined;
  return {
    message: `The commits of ${quote(textOf(event.agent))} change ${listOf(strays)}, which its \`paths\` do not claim.`,
    help: "Claim those files too if no other agent of the group has them, or take them out of the commits.",
  };
};

export function hooksOf(run: HandoffRun): JournalHooks {
  return {
    guards: {
      "listed-call": ({ event }) => callObjection(run, event),
      landed: ({ event, recording }) =>
        recording && !callObjection(run, event) ? landingObjection(run, event) : undefined,
      "within-claims": withinClaims,
    },
    fillers: { designs: () => run.filesOf(run.data.designs).map(({ path }) => path) },
    // A design is marked `approved` after the board has sat.
    textToHash: (_, text) => text.replace(/^status:.*\n/m, ""),
  };
}
