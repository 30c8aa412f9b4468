import type { Handoff } from "../../model/handoff/handoff";
import { HandoffRun } from "../../model/handoff/run";
import { repeats } from "../../model/relations/ids";
import { quote } from "../../model/wording";
import { parentOf } from "../../snapshot/snapshot";
import { defineRule } from "../rule";

const padded = (number: number): string => `${number}`.padStart(3, "0");

export default defineRule({
  id: "handoff/name",
  summary: "A handoff is `handoffs/<NNN>-<from>-to-<to>.md`, with the next free number.",
  severity: "error",
  appliesTo: [HandoffRun],
  evenInDrafts: true,
  check({ folder, handoffs }, report) {
    const numbered = handoffs.filter(
      (handoff) => handoff.named?.number.length === 3 && parentOf(handoff.path) === `${folder}/handoffs`,
    );
    const numberOf = ({ named }: Handoff): number => Number(named?.number);
    const free = padded(Math.max(0, ...numbered.map(numberOf)) + 1);
    for (const handoff of handoffs.filter((one) => !numbered.includes(one))) {
      const { named, senders, receivers } = handoff;
      const number = named?.number ? padded(numberOf(handoff)) : free;
      report(
        handoff.at,
        `${quote(handoff.path.slice(folder.length + 1))} is not named \`handoffs/<NNN>-<from>-to-<to>.md\`.`,
        {
          help: `Rename it to \`handoffs/${number}-${senders[0] ?? "<from>"}-to-${receivers[0] ?? "<to>"}.md\`.`,
        },
      );
    }
    const repeated = repeats(numbered, (handoff) => `${numberOf(handoff)}`);
    for (const { first, repeat } of repeated) {
      report(repeat.at, `${quote(first.name)} has the same number; each handoff needs its own.`, {
        help: `Renumber the later of the two, and those after it. The next free number is ${free}.`,
      });
    }
    if (repeated.length > 0 || numbered.length < handoffs.length) return;
    for (const [index, handoff] of numbered.entries()) {
      const previous = numbered[index - 1];
      const expected = (previous ? numberOf(previous) : 0) + 1;
      const [before, date] = [previous, handoff].map(
        (one) => /^\d{4}-\d\d-\d\d/.exec(one?.given("date") ?? "")?.[0],
      );
      if (numberOf(handoff) !== expected) {
        report(
          handoff.at,
          `This handoff has the number ${handoff.named?.number}; expected ${padded(expected)}.`,
          {
            help: "Restore the handoff that is missing, or renumber this one.",
            severity: "warning",
          },
        );
      } else if (previous && before && date && date < before) {
        report(
          handoff.placeOf("date"),
          `This handoff is dated ${date}, before ${quote(previous.name)} of ${before}.`,
          {
            help: "Numbers rise with time. Correct the date, or swap the numbers.",
          },
        );
      }
    }
  },
});
