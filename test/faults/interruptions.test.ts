import { describe, expect, test } from "vitest";
import { once } from "../support/author";
import type { Repo } from "../support/repo";
import { authorsLines, killAt, TRIALS, withNoRoom } from "./interruptions";

describe.each(Object.keys(TRIALS))("%s", (name) => {
  const [start, ...args] = TRIALS[name];
  const ready = once(start);

  function expectRecovery(repo: Repo) {
    const kept = expect.arrayContaining(authorsLines(ready()));
    expect(authorsLines(repo)).toEqual(kept);
    expect(repo.cli(args)).toMatchObject({ status: 0 });
    expect([authorsLines(repo), repo.problems()]).toEqual([kept, []]);
  }

  test("killed before any of its writes, it loses no text and completes when run again", () => {
    let nth = 1;
    for (let repo = ready().copy(); killAt(repo, args, nth); repo = ready().copy()) {
      expectRecovery(repo);
      nth++;
    }
    expect(nth).toBeGreaterThan(1);
  });

  test("with no room to write, it says so and completes when there is", async () => {
    const repo = ready().copy();
    expect(await withNoRoom(repo, args)).toEqual({
      status: 2,
      stderr: expect.stringMatching(/^recursive: .* could not be written .*\n$/),
    });
    expectRecovery(repo);
  });
});
