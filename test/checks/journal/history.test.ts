import { expect, test } from "vitest";
import { finished, HEAD, JOURNAL, PLAN, RUN, reviewed, step } from "../../support/fixtures/journal";
import { journalFiles } from "../../support/fixtures/journal-long";

const FOLDER = ".recursive/run/login";
const forged = () => journalFiles(RUN, "change", Array(4).fill({ type: "approval", artifacts: [] }));

test("both files rolled back: an error until they are restored as the help says", () => {
  const repo = finished();
  repo.git("checkout", "HEAD~", "--", FOLDER);
  expect(repo.problems()).toEqual(["error journal/history"]);
  expect(() => step(repo, "commit")).toThrow("has 4 events in commit");
  const [finding] = repo.commit().lint().findings;
  repo.git(...(/`git (.*)`/.exec(finding.help ?? "")?.[1].split(" ") ?? []));
  expect(repo.commit().problems()).toEqual([]);
});

test("a journal forged with a sound chain, and that undone", () => {
  const repo = finished().write(forged()).commit();
  expect(repo.problems()).toEqual(["error journal/history"]);
  repo.git("revert", "--no-edit", "HEAD");
  expect(repo.problems()).toEqual([]);
});

test("a deleted journal does not become a run that never had one", () => {
  expect(finished().remove(FOLDER).commit().problems()).toEqual(["error journal/history"]);
});

test("a journal that was committed without its head", () => {
  const repo = reviewed();
  repo.git("add", JOURNAL);
  repo.git("commit", "--message", "Only the journal");
  expect(repo.problems()).toEqual([]);
  expect(repo.write(forged()).problems()).toEqual(["error journal/history"]);
});

test("two branches both add events, and the merge keeps one side", () => {
  const repo = reviewed().commit();
  repo.git("switch", "--create", "side");
  step(repo, "review", { verdict: "BLOCK" });
  step(repo, "build", { agentId: "a2" });
  repo.commit().git("switch", "main");
  step(repo, "approval", { artifacts: [PLAN] });
  expect(() => repo.commit().git("merge", "side")).toThrow();
  repo.git("checkout", "--ours", JOURNAL, HEAD);
  expect(repo.problems()).toEqual([]);
  expect(repo.commit().problems()).toEqual([]);
});

test("a shallow clone passes, and says how far it was checked", () => {
  expect(finished().clone("--depth=1").lint()).toMatchObject({
    findings: [],
    unchecked: [],
    notes: [
      expect.stringContaining("not in this history"),
      expect.stringContaining("shallow clone: journals"),
    ],
  });
});
