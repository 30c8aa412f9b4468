import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import planned, { PLAN, PROTOCOL, RUN, reviewed, withJournal } from "../support/fixtures/journal";
import { openRun } from "../support/journal";
import { BIN } from "../support/repo";

test("the exit codes of record, and the next step in status", () => {
  const repo = planned().build();
  const record = (type: string, data: object) =>
    repo.cli(["record", type, "--run-id", RUN], { input: JSON.stringify(data) });
  expect(record("build", { agentId: "a1" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("`approval` by user"),
  });
  expect(record("approval", {})).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("`artifacts` is missing"),
  });
  expect(record("approval", { artifacts: [PLAN] }).status).toBe(0);
  expect(repo.cli(["status", RUN]).stdout).toMatch(
    /implementer.*Build the change|Build the change.*implementer/s,
  );
});

test("writers at the same time lose no event", async () => {
  const repo = withJournal({ events: { note: { description: "A note.", fields: { by: "text" } } } }).build();
  const writers = ["a", "b", "c", "d"];
  const args = (by: string) => [BIN, "record", "note", "--run-id", RUN, "--data", JSON.stringify({ by })];
  await Promise.all(writers.map((by) => promisify(execFile)(process.execPath, args(by), { cwd: repo.root })));
  expect(
    openRun(repo, RUN)
      .journal.events.map(({ by }) => by)
      .sort(),
  ).toEqual(writers);
  expect(repo.problems()).toEqual([]);
});

test("a run with only a journal is found, and --staged judges what is staged", () => {
  const repo = reviewed().remove("docs");
  expect(repo.lint().runs).toEqual([{ id: RUN, protocol: "change", state: "open" }]);
  repo.git("add", "--all", ":!*.head");
  expect(repo.problems({ staged: true })).toEqual(["error journal/intact"]);
  repo.git("add", "--all");
  expect(repo.problems({ staged: true })).toEqual([]);
});

test("a mistake in a user's flow is reported with its line", () => {
  const fixture = planned().edit(PROTOCOL, "to: built", "to: build");
  const line =
    fixture
      .get(PROTOCOL)
      .split("\n")
      .findIndex((text) => text.endsWith("to: build")) + 1;
  expect(() => fixture.build().lint()).toThrow(`${PROTOCOL}:${line}: There is no state \`build\``);
});

test("a signal ends the wait for standard input", async () => {
  const child = spawn(process.execPath, [BIN, "record", "build"]);
  // More than a pipe holds, so the write ends only once the command is reading.
  await new Promise((written) => child.stdin.write(" ".repeat(2 ** 22), written));
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
});
