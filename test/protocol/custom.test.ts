import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUILT_IN_IDS } from "../../src/protocol/load";
import { examplesUnder } from "../support/examples";
import { Fixture } from "../support/fixture";
import { handedOver, ID, planned, READY } from "../support/fixtures/handoff";
import validRun from "../support/fixtures/recursive-mode";
import { openRun } from "../support/journal";
import { PROJECT, Repo } from "../support/repo";

const CONFIG = "/.recursive/config/recursive-lint.yaml";
const RFC = ".recursive/config/rfc.yaml";
const DECISION = "docs/rfcs/cache/decision.md";
const page = readFileSync(`${PROJECT}/docs/protocols/custom.md`, "utf8");
const example = () =>
  new Fixture(
    Object.fromEntries(
      examplesUnder(page, "A complete example").map(({ options, text }) => [options.file, `${text}\n`]),
    ),
  );
const [security, profile] = examplesUnder(page, "Extending a built-in protocol").map(({ text }) => text);
const extended = <T extends Fixture>(fixture: T, yaml: string) =>
  fixture.set(CONFIG, "protocols: [ours.yaml]\n").set("/ours.yaml", yaml);

describe("the documented example", () => {
  test("passes, and is closed", () => {
    expect(example().build().lint()).toMatchObject({
      findings: [],
      runs: [{ id: "cache", protocol: "rfc", state: "closed" }],
    });
  });

  test("holds documents to their shapes and their order", () => {
    const noRollout = () => example().section(DECISION, "Rollout", null);
    expect(noRollout().problems()).toEqual(["error structure/sections"]);
    expect(noRollout().edit(DECISION, "accepted", "rejected").problems()).toEqual([]);
    expect(example().edit(DECISION, "accepted", "maybe").problems()).toEqual(["error structure/fields"]);
    expect(example().delete("docs/rfcs/cache/proposal.md").problems()).toEqual(["error structure/order"]);
  });

  test("is scaffolded from its shapes", () => {
    const repo = example().build();
    const path = "docs/rfcs/queue/proposal.md";
    expect(repo.cli(["new", "queue", "--protocol", "rfc"]).status).toBe(0);
    expect(repo.lint().findings.map(({ severity }) => severity)).toEqual(["todo", "todo", "todo"]);
    expect(repo.cli(["next", "queue"]).status).toBe(1);
    expect(repo.cli(["new", "queue", "--protocol", "rfc"]).status).toBe(1);
    repo.edit(path, "Status: draft", "Status: final");
    expect(repo.problems()).toEqual([
      "error structure/fields",
      "error structure/no-blanks",
      "error structure/no-blanks",
    ]);
    repo.edit(path, /<describe .*>/g, "Filled in");
    expect(repo.cli(["next", "queue"]).stdout).toContain("docs/rfcs/queue/decision.md");
    expect(repo.problems()).toEqual([]);
  });
});

test("globs give run ids and file names", () => {
  const yaml =
    "id: notes\ntitle: Notes\nruns: [teams/*/notes/*/]\ndocuments: [{ id: note, match: 'days/*.md' }]\n";
  const repo = extended(new Fixture({ "teams/web/notes/april/days/001.md": "# A day\n" }), yaml).build();
  expect(openRun(repo, "web-notes-april").scaffolds("note")[0].path).toBe(
    "teams/web/notes/april/days/002.md",
  );
});

test.each([
  ["title: Requests for comments", "title: a: b", 2, "Nested mappings"],
  ["reading: loose", "reading: lax", 3, "expected one of strict, loose"],
  ["reading: loose", "model: handoff", 3, "name it under `extends`"],
  ["reading: loose", "extends: handover", 3, "no built-in protocol `handover`"],
  ["id: rfc", "id: handoff", 1, "is taken"],
  ["runs: [docs/rfcs/*/]", "runs: [../rfcs/*/]", 4, "inside the repository"],
  ["runs: [docs/rfcs/*/]", "runs: []", 4, "names no folders"],
  ["match: proposal.md", "macth: proposal.md", 15, "Unknown key `macth`"],
  ["match: proposal.md", "match: ../proposal.md", 15, "inside the run's folder"],
  ["include: [signed]", "include: [singed]", 17, "no shape `singed`"],
  ["id: decision", "id: proposal", 22, "Another document has the id"],
  ["title: Proposal", "reads: [decision]", 16, "no earlier document `decision`"],
  ["field: Outcome", "field: Result", 29, "no field `Result`"],
  [
    "reading: loose",
    "relations: [{ check: commit-order, documents: [proposal, vote] }]",
    3,
    "no document `vote`",
  ],
  [
    "reading: loose",
    "journal: { events: { vote: { description: A vote, fill: { x: clock } } } }",
    3,
    "no filler `clock`",
  ],
])("a mistake is reported with its line: %s as %s", (from, to, line, words) => {
  const repo = Repo.create(example().edit(RFC, from, to).files);
  expect(() => repo.lint()).toThrow(new RegExp(`^${RFC}:${line}: .*${words}`));
});

test("a file that is not there is reported in the configuration", () => {
  expect(() => Repo.create(example().delete(RFC).files).lint()).toThrow(
    "recursive-lint.yaml:1: There is no file",
  );
});

describe("an extension", () => {
  test.each(BUILT_IN_IDS)("of %s that changes nothing is valid", (id) => {
    expect(extended(new Fixture({}), `extends: ${id}\n`).problems()).toEqual([]);
  });

  test("adds a section to recursive-mode", () => {
    const run = (yaml: string) => {
      const fixture = validRun();
      Object.assign(fixture.base, extended(new Fixture({}), yaml).files);
      return fixture;
    };
    expect(run(security).problems()).toEqual(["error structure/sections"]);
    expect(run(security).section("02", "Security Review", "No new input is trusted.").problems()).toEqual([]);
    expect(run(profile).problems()).toEqual([]);
    expect(run(profile).edit("00-requirements.md", "recursive-mode-audit-v2", "ours-v3").problems()).toEqual([
      "error structure/sections",
    ]);
  });

  test("adds a route and an alias, and relaxes a field", () => {
    const yaml = [
      "extends: handoff",
      "data: { routes: [{ from: product-manager, to: backend-engineer }] }",
      "documents:",
      "  - { id: handoff, fields: [{ name: Risks, optional: true }, { name: Background, aliases: [Why] }] }",
    ].join("\n");
    const task = planned()
      .hand("product-manager", "backend-engineer", READY)
      .section("001", "Risks", null)
      .edit("001", "Background", "Why");
    expect(task.problems()).toEqual([
      "error handoff/route",
      "error structure/fields",
      "error structure/fields",
    ]);
    expect(extended(task, yaml).problems()).toEqual([]);
  });

  test("reaches the scaffolds", () => {
    const yaml =
      "extends: handoff\ndocuments: [{ id: execute-log, fields: [{ name: Ticket }], sections: [{ name: Cost }] }]\n";
    const [{ template }] = openRun(extended(handedOver(), yaml).build(), ID).scaffolds();
    expect(template).toEqual({
      text: expect.stringMatching(/- Ticket: <describe.*## Self-tests.*## Cost\n/s),
    });
  });

  test.each([
    ["id: ours", 2, "keeps the id"],
    ["documents:\n  - id: prd\n    optional: maybe", 4, "`documents.0.optional` must be boolean"],
    ["documents:\n  - id: prd\n  - id: plan", 4, "`documents.1` lacks `match`"],
    ["documents:\n  - id: x\n    match: x.md\n    after: nothing", 5, "no earlier document `nothing`"],
    ["phrases:\n  resolve: [done]", 3, "no list of phrases `resolve`"],
    ["data:\n  rotes: []", 3, "Unknown key `rotes`"],
    ["data:\n  routes:\n    - { from: architect }", 4, "lacks `to`"],
    ["data:\n  roles:\n    writer: author", 4, "is a string; expected a list"],
  ])("has its mistakes reported on its own lines: %j", (yaml, line, words) => {
    const repo = Repo.create(extended(new Fixture({}), `extends: handoff\n${yaml}\n`).files);
    expect(() => repo.lint()).toThrow(new RegExp(`^ours.yaml:${line}: .*${words}`));
  });
});
