import { expect, test } from "vitest";
import validRun, { type RecursiveFixture } from "./fixtures/recursive-mode";
import { Repo } from "./repo";

/** One change to a valid run, and every error and warning that it must give. */
type Case = [
  title: string,
  change: (run: RecursiveFixture) => RecursiveFixture | Repo,
  ...problems: string[],
];

export function cases(rows: Case[], start: () => RecursiveFixture = validRun) {
  for (const [title, change, ...problems] of rows) {
    test(title, () => {
      const changed = change(start());
      expect((changed instanceof Repo ? changed : changed.build()).problems()).toEqual(problems);
    });
  }
}
