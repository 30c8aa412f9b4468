import { expect, test } from "vitest";
import { journalGuide } from "../../src/model/journal/guide";
import type { JournalDefinition } from "../../src/protocol/journal";
import { journalProblems } from "../../src/protocol/journal-problems";
import { BUILT_IN_IDS, builtInProtocol } from "../../src/protocol/load";
import planned, { RUN } from "../support/fixtures/journal";
import { openRun } from "../support/journal";

test("every name in the built-in journals leads somewhere", () => {
  const journals = BUILT_IN_IDS.flatMap((id) => builtInProtocol(id)?.definition.journal ?? []);
  expect(journals.flatMap((journal) => journalProblems(journal))).toEqual([]);
});

test("each mistake in a definition is found where it stands", () => {
  const journal: JournalDefinition = {
    events: {
      act: {
        description: "A step.",
        fields: { a: "txt", b: { typ: "string" }, seq: "text" },
        required: ["c"],
        fill: { d: "tree" },
      },
    },
    flows: {
      main: {
        start: "nowhere",
        states: { here: null },
        transitions: [
          { from: "there", on: "jump", to: "away", guards: ["safe", { check: "settled", with: "side" }] },
          {
            from: "here",
            on: "act",
            when: { "$acts.a": "x", a: { not: "$count.tries" } },
            do: "{{$state.side}}",
          },
        ],
      },
    },
  };
  const problems = journalProblems(journal, { guards: [], fillers: [] });
  expect(
    problems.map(({ path, message }) => `${path.slice(3).join(".")}: ${message.split(/[;:]/)[0]}`),
  ).toEqual([
    "required: There is no field `c`",
    "fields.a: There is no shared field `txt`",
    "fields.b: This is not a valid JSON Schema",
    "fields.seq: `seq` belongs to the journal",
    "fill.d: There is no filler `tree`",
    "start: There is no state `nowhere`",
    "transitions.0.from: There is no state `there`",
    "transitions.0.to: There is no state `away`",
    "transitions.0.on: There is no event `jump`",
    "transitions.0.guards.0: There is no guard `safe`",
    "transitions.0.guards.1: There is no flow `side`",
    "transitions.1: There is no event or remembered name `acts`",
    "transitions.1: There is no counter `tries`",
    "transitions.1: There is no flow `side`",
  ]);
});

test("the guide lists what an agent gives, and not what the tool fills in", () => {
  const guide = journalGuide(openRun(planned().build(), RUN).protocol);
  expect(guide).toContain(
    "- `review`: A reviewer judged the working tree. Fields: `verdict` (APPROVE, BLOCK).\n",
  );
  expect(guide).toContain("- `commit`: The change was committed. Fields: `sha?`.\n");
});
