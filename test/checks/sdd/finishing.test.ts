import { expect, test } from "vitest";
import {
  ARCHIVE,
  CHANGE,
  finish,
  implemented,
  PLAN,
} from "../../support/fixtures/subagent-driven-development";

const ERROR = ["error sdd/finishing"];

test("finishing is open work once every task is committed", () => {
  expect(
    implemented()
      .build()
      .lint()
      .findings.map(({ severity, rule }) => `${severity} ${rule}`),
  ).toEqual(["todo sdd/finishing"]);
});

test("the plan and the design are archived too, until that is mended", () => {
  const repo = implemented()
    .build()
    .write({ [`${ARCHIVE}/.keep`]: "" });
  repo.git("mv", ...["proposal", "specs", "design", "tasks"].map((name) => `${CHANGE}/${name}.md`), ARCHIVE);
  expect(repo.commit("docs(greet): archive").problems()).toEqual(ERROR);
  expect(repo.remove(`${ARCHIVE}/design.md`).remove(`${ARCHIVE}/tasks.md`).problems()).toEqual([]);
});

test("the plan is deleted, and nothing else is done", () => {
  expect(implemented().build().remove(PLAN).problems()).toEqual(ERROR);
});

test("the proposal is deleted, not archived", () => {
  expect(implemented().build().remove(CHANGE).commit("docs(greet): tidy").problems()).toEqual(ERROR);
});

test("the finishing commit changes code", () => {
  expect(finish(implemented().build().write({ "src/other.py": "a = 1\n" })).problems()).toEqual(ERROR);
});
