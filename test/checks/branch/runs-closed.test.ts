import { expect, test } from "vitest";
import closedTask, { CONFIG } from "../../support/fixtures/handoff";
import planned, { PLAN, step } from "../../support/fixtures/journal";
import { after, small } from "../../support/fixtures/orchestration-flows";
import { journaled } from "../../support/fixtures/subagent-driven-development-journal";
import { Repo } from "../../support/repo";

const ERROR = ["error branch/runs-closed"];
const CODE = { "src/more.js": "1\n" };

const sinceStart = (repo: Repo) =>
  repo.commit("docs: save").problems({ base: repo.git("rev-list", "--max-parents=0", "HEAD") });

test("an open run may merge its documents, and no code", () => {
  const repo = planned().build();
  step(repo, "approval", { artifacts: [PLAN] });
  expect(sinceStart(repo)).toEqual([]);
  expect(sinceStart(repo.write(CODE))).toEqual(ERROR);
});

test.each([
  ["arch-design.md", []],
  ["execute-log.md", ERROR],
  ["launch-acceptance.md", []],
])("a handoff task with no journal, written up to %s", (last, problems) => {
  const repo = Repo.create(CONFIG).commit();
  expect(sinceStart(repo.write({ ...closedTask().stopAt(last).files, ...CODE }))).toEqual(problems);
});

test("subagent-driven development before its global review", () => {
  expect(sinceStart(journaled("done").repo)).toEqual(ERROR);
});

test("orchestration that stops recording", () => {
  expect(sinceStart(after(small, "confirmed").repo.write(CODE))).toEqual(ERROR);
});
