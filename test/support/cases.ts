import { expect, test } from "vitest";
import type { Fixture } from "./fixture";
import validRun, { type RecursiveFixture } from "./fixtures/recursive-mode";
import type { Repo } from "./repo";

/** A title, the work to lint, and every error and warning that it must give. */
export type Case = [title: string, build: () => Fixture | Repo, ...problems: string[]];

export function builtCases(...rows: Case[]) {
  for (const [title, build, ...problems] of rows)
    test(title, () => expect(build().problems()).toEqual(problems));
}

type Change = [title: string, change: (run: RecursiveFixture) => Fixture | Repo, ...problems: string[]];

/** The same, where the work is one change to a valid recursive-mode run. */
export function cases(rows: Change[], start: () => RecursiveFixture = validRun) {
  builtCases(
    ...rows.map(([title, change, ...problems]): Case => [title, () => change(start()), ...problems]),
  );
}
