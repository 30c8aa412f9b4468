import { expect, test } from "vitest";
import planned, {
  CHANGE,
  commitTask,
  ENGLISH_PLAN,
  PLAN,
} from "../../support/fixtures/subagent-driven-development";

const unfit = () => planned().plan("The greeting test passes.", "TBD").build();

test("a task is carried out, and its text is mended afterwards", () => {
  const repo = commitTask(unfit(), 1);
  expect(repo.problems()).toEqual(["error sdd/self-contained"]);
  expect(
    repo
      .write({ [PLAN]: ENGLISH_PLAN })
      .commit()
      .problems(),
  ).toEqual(["error sdd/fit-before-work"]);
});

test("the text is mended first", () => {
  expect(
    commitTask(
      unfit()
        .write({ [PLAN]: ENGLISH_PLAN })
        .commit(),
      1,
    ).problems(),
  ).toEqual([]);
});

test("an unfit plan that is dropped was never carried out", () => {
  expect(unfit().remove(CHANGE).commit().problems()).toEqual([]);
});
