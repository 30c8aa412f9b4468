import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { once } from "../support/author";
import validRun, { RUN } from "../support/fixtures/recursive-mode";
import { Repo, scratchFolder } from "../support/repo";

const DRAFT = `${RUN}/03-implementation-summary.md`;
const PLAN = `${RUN}/02-to-be-plan.md`;
const drafting = once(() => validRun().stopAt("03", { draft: true }).build());
const CURSOR = { cursor_version: "2.0", conversation_id: "c" };

function answer(repo: Repo, event: object | string) {
  const input =
    typeof event === "string"
      ? event
      : JSON.stringify({ session_id: randomUUID(), cwd: repo.root, ...event });
  const { status, stdout } = new Repo(scratchFolder()).cli(["hook", "run"], {
    input,
    env: { TMPDIR: `${process.env.TEST_SCRATCH}` },
  });
  expect(status).toBe(0);
  return stdout === "" ? undefined : JSON.parse(stdout);
}

const write = (repo: Repo, path: string, content = "text", name = "PreToolUse") => ({
  hook_event_name: name,
  tool_name: "Write",
  tool_input: { file_path: `${repo.root}/${path}`, content },
});

describe("before a write", () => {
  test.each([
    [PLAN, "text", "recursive next --addendum"],
    [`${RUN}/locks/02-to-be-plan.receipt.json`, "{}", "recursive lock"],
    [DRAFT, "Run: x\n**Status:** `LOCKED`\n", "cannot be made by hand"],
    [`${RUN}/04-test-summary.md`, "Status: DRAFT\n", "out of turn"],
  ])("refuses %s, and says what to do", (path, content, said) => {
    const permissionDecisionReason = expect.stringContaining(said);
    expect(answer(drafting(), write(drafting(), path, content))).toEqual({
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason,
      },
    });
  });

  test.each([
    DRAFT,
    "src/fetch.js",
    `${RUN}/evidence/logs/a.log`,
    `${RUN}/addenda/02-to-be-plan.addendum-01.md`,
    "../outside.md",
  ])("prints nothing for %s", (path) => {
    expect(answer(drafting(), write(drafting(), path))).toBeUndefined();
  });

  test("sees an edit of one word, Codex's patch and Cursor's event", () => {
    const repo = drafting();
    const edit = { file_path: `${repo.root}/${DRAFT}`, old_string: "DRAFT", new_string: "LOCKED" };
    const command = `*** Begin Patch\n*** Add File: new.js\n+1\n*** Update File: ../${PLAN}\n@@\n-a\n+b\n*** End Patch`;
    for (const event of [
      { tool_name: "Edit", tool_input: edit },
      { tool_name: "apply_patch", tool_input: { command }, cwd: `${repo.root}/src` },
    ]) {
      expect(
        answer(repo, { hook_event_name: "PreToolUse", ...event }).hookSpecificOutput.permissionDecision,
      ).toBe("deny");
    }
    expect(answer(repo, { ...write(repo, PLAN, "text", "preToolUse"), ...CURSOR })).toEqual({
      permission: "deny",
      user_message: expect.any(String),
      agent_message: expect.stringContaining("is locked"),
    });
  });
});

test("after a write, that file's errors and open work come back, briefly", () => {
  const repo = drafting().copy();
  const event = write(repo, DRAFT, "", "PostToolUse");
  expect(answer(repo, event)).toBeUndefined();
  repo.edit(DRAFT, "## Plan Deviations", `${"- <blank>\n".repeat(500)}## Plan Deviations`);
  const { hookEventName, additionalContext } = answer(repo, event).hookSpecificOutput;
  expect([hookEventName, additionalContext.length < 6000]).toEqual(["PostToolUse", true]);
  expect(additionalContext).toMatch(/500 errors.*more are listed/s);
  expect(Object.keys(answer(repo, { ...event, ...CURSOR }))).toEqual(["additional_context"]);
});

describe("at a stop", () => {
  const falseClaim = once(() =>
    drafting().copy().edit(DRAFT, "## Gaps Found\n\n- None.", "## Gaps Found\n\n- One."),
  );

  test("a false claim sends the agent back", () => {
    const reason = expect.stringContaining("audit/no-open-gaps");
    expect(answer(falseClaim(), { hook_event_name: "Stop", stop_hook_active: false })).toEqual({
      decision: "block",
      reason,
    });
    expect(answer(falseClaim(), { hook_event_name: "SubagentStop", agent_type: "reviewer" })).toEqual({
      decision: "block",
      reason,
    });
    expect(
      answer(falseClaim(), {
        hook_event_name: "stop",
        status: "completed",
        loop_count: 0,
        cwd: undefined,
        workspace_roots: [falseClaim().root],
        ...CURSOR,
      }),
    ).toEqual({ followup_message: reason });
  });

  test.each([
    { hook_event_name: "Stop", stop_hook_active: true },
    { hook_event_name: "stop", status: "completed", loop_count: 1, ...CURSOR },
    { hook_event_name: "stop", status: "aborted", loop_count: 0, ...CURSOR },
    { hook_event_name: "SubagentStop", agent_type: "" },
    { hook_event_name: "Stop", background_tasks: [{}] },
  ])("never for %j", (event) => {
    expect(answer(falseClaim(), event)).toBeUndefined();
  });

  test("an honest draft and old faults never hold it, and a run that the session wrote does", () => {
    const repo = validRun().section("03", "Gaps Found", "- One.").build();
    expect(answer(repo, { hook_event_name: "Stop" })).toBeUndefined();
    repo.cli(["new", "second"]);
    expect(answer(repo, { hook_event_name: "Stop" })).toBeUndefined();
    const session_id = randomUUID();
    answer(repo, { ...write(repo, DRAFT, "", "PostToolUse"), session_id });
    expect(answer(repo, { hook_event_name: "Stop", session_id, cwd: scratchFolder() }).decision).toBe(
      "block",
    );
  });
});

test.each(["", "{", "[]", "{}", '{"hook_event_name":"PreToolUse","tool_name":"Write","tool_input":7}'])(
  "the malformed event %j is reported, and blocks nothing",
  (input) => {
    expect(answer(drafting(), input)).toEqual({ systemMessage: expect.stringContaining("checked nothing") });
  },
);

describe("hook install", () => {
  const theirs = { type: "command", command: "./ours.sh" };
  test.each([
    [
      "claude",
      ".claude/settings.json",
      { permissions: { deny: ["Bash"] }, hooks: { Stop: [{ hooks: [theirs] }] } },
    ],
    ["codex", ".codex/hooks.json", { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [theirs] }] } }],
    ["cursor", ".cursor/hooks.json", { version: 1, hooks: { stop: [{ command: "./ours.sh" }] } }],
  ])("%s loses no setting, can be run twice, and can be undone", (agent, file, settings) => {
    const repo = Repo.create({ ".recursive/run/.gitkeep": "", [file]: JSON.stringify(settings, null, "\t") });
    repo.cli(["hook", "install", agent]);
    const installed = repo.read(file);
    expect([installed.match(/recursive hook run/g)?.length, installed.includes("./ours.sh")]).toEqual([
      4,
      true,
    ]);
    repo.cli(["hook", "install", agent]);
    expect(repo.read(file)).toBe(installed);
    repo.cli(["hook", "uninstall", agent]);
    expect(JSON.parse(repo.read(file))).toEqual(settings);
  });

  test("leaves settings that it cannot read as they are", () => {
    const repo = Repo.create({ ".recursive/run/.gitkeep": "", ".claude/settings.json": "{ // ours" });
    expect([repo.cli(["hook", "install", "claude"]).status, repo.read(".claude/settings.json")]).toEqual([
      2,
      "{ // ours",
    ]);
  });
});
