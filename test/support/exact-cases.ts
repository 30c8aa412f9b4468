import { expect, test } from "vitest";
import type { Fixture } from "./fixture";
import type { Repo } from "./repo";

/** A name, the work to lint, and its exact findings. */
export type Case = [name: string, build: () => Fixture | Repo, ...expected: string[]];

export function cases(...all: Case[]) {
  for (const [name, build, ...expected] of all)
    test(name, () => expect(build().problems()).toEqual(expected));
}
