import { beforeAll, expect, test } from "vitest";
import { journaledRunIds } from "../../../src/model/journal/files";
import planned, { finished, HEAD, JOURNAL, PLAN, RUN, reviewed, step } from "../../support/fixtures/journal";
import { journalFiles } from "../../support/fixtures/journal-long";
import { openRun } from "../../support/journal";
import type { Repo } from "../../support/repo";

let sound: Record<string, string>;
let repo: Repo;
beforeAll(() => {
  repo = reviewed();
  sound = { [JOURNAL]: repo.read(JOURNAL), [HEAD]: repo.read(HEAD) };
});

const withLines = (change: (lines: string[]) => string[]) =>
  repo.write({ ...sound, [JOURNAL]: change(sound[JOURNAL].split(/(?<=\n)/)).join("") });
const found = () => repo.lint().findings.map(({ rule, line, message }) => `${rule}:${line} ${message}`);

test.each<[string, (lines: string[]) => string[], RegExp]>([
  ["edited", ([a, b, c]) => [a, b.replace("a1", "a2"), c], /:2 Event 2 does not match its hash/],
  ["reordered", ([a, b, c]) => [a, c, b], /:2 This is event 3 where event 2 belongs/],
  ["without its start", ([, b, c]) => [b, c], /:1 This is event 2 where event 1 belongs/],
  ["with a line repeated", ([a, b, c]) => [a, b, c, c], /:4 This is event 3 where event 4 belongs/],
  ["truncated", ([a, b]) => [a, b], /:2 The journal has 2 events, and journal.head says that 3/],
  ["truncated inside a line", ([a, b, c]) => [a, b, c.slice(0, 30)], /:2 .* it was truncated/],
  ["emptied", () => [], /:1 The journal has 0 events/],
  ["with a line written by hand", (all) => [...all, '{"type":"commit"}\n'], /:4 This line is not an event/],
  ["with conflict markers", ([a, b, c]) => [a, "<<<<<<< HEAD\n", b, c], /:2 This line is not JSON/],
  ["with null for a line", (all) => [...all, "null\n"], /:4 This line is not an event/],
])("a journal that is %s, before any commit", (_, change, expected) => {
  withLines(change);
  expect(found()).toEqual([expect.stringMatching(new RegExp(`^journal/intact${expected.source}`))]);
  expect(openRun(repo, RUN).journal.nextStep()?.description).toBe(`Repair ${JOURNAL}.`);
});

test("a journal that is written anew under the old head", () => {
  const builds = ["a", "b", "c"].map((agentId) => ({ type: "build", agentId }));
  repo.write({ ...sound, [JOURNAL]: journalFiles(RUN, "change", builds)[JOURNAL] });
  expect(found()).toEqual([expect.stringContaining("journal/intact:3 Event 3 is not the one")]);
});

test.each([JOURNAL, HEAD])("without %s the run is still found, and fails", (path) => {
  expect(repo.write(sound).remove(path).problems()).toEqual(["error journal/intact"]);
  const { project } = openRun(repo, RUN);
  expect(journaledRunIds(project, project.config.protocols[1])).toEqual([RUN]);
});

test.each<[string, (lines: string[]) => string[]]>([
  ["CRLF line ends", (all) => all.map((line) => line.replace("\n", "\r\n"))],
  ["a byte order mark", (all) => ["\uFEFF", ...all]],
  ["no final line end", ([a, b, c]) => [a, b, c.trimEnd()]],
  ["blank lines and spaces", (all) => all.map((line) => `${line.replaceAll('":', '": ')}\n`)],
  ["half a line at its end", (all) => [...all, '{"v":1,"seq":4,"at":"20']],
  ["half a line that was ended", (all) => [...all, '{"v":1,"se\n']],
])("a journal with %s passes, and can be added to", (_, change) => {
  expect(withLines(change).problems()).toEqual([]);
  expect(step(repo, "review", { verdict: "BLOCK" }).event.seq).toBe(4);
  expect(repo.lint()).toMatchObject({ findings: [], notes: [] });
});

test("half a line that ends inside a character", () => {
  repo.write({ ...sound, [JOURNAL]: Buffer.from(`${sound[JOURNAL]}{"v":1,"task":"登`).subarray(0, -1) });
  expect(repo.lint()).toMatchObject({ findings: [], notes: [expect.stringContaining("unfinished line")] });
  step(repo, "review", { verdict: "BLOCK" });
  expect(repo.lint()).toMatchObject({ findings: [], notes: [] });
});

test("a crash between the two writes blocks nothing", () => {
  const crashed = planned().build();
  step(crashed, "approval", { artifacts: [PLAN] });
  expect(crashed.remove(HEAD).problems()).toEqual([]);
  step(crashed, "build", { agentId: "a1" });
  const head = crashed.read(HEAD);
  step(crashed, "review", { verdict: "APPROVE" });
  expect(crashed.write({ [HEAD]: head }).problems()).toEqual([]);
});

test("a checkout that converts line ends", () => {
  const clone = finished().clone("--config", "core.autocrlf=true");
  expect(clone.read(JOURNAL)).toContain("\r\n");
  expect(clone.problems()).toEqual([]);
});

test("a later version of the format is not checked", () => {
  expect(withLines((all) => [...all, '{"v":2}\n']).problems()).toEqual(["unchecked"]);
});

test("a run with no journal passes, and the summary says what was not checked", () => {
  expect(planned().build().lint()).toMatchObject({
    findings: [],
    unchecked: [],
    notes: [expect.stringContaining("Not checked: the approval of the plan")],
  });
});

test("the journal of another protocol is neither judged nor added to", () => {
  repo.write(journalFiles(RUN, "other", [{ type: "start" }]));
  expect(repo.problems()).toEqual([]);
  expect(() => step(repo, "approval", { artifacts: [PLAN] })).toThrow("belongs to a run of `other`");
});
