import { spawn } from "node:child_process";
import { chmodSync } from "node:fs";
import { homedir } from "node:os";
import { describe, expect, test, vi } from "vitest";
import { builtInProtocol } from "../../src/protocol/load";
import { resolveRoute } from "../../src/routing/resolve";
import { once, runThatIs } from "../support/author";
import { RUN } from "../support/fixtures/recursive-mode";
import { BIN, Repo, scratchFolder } from "../support/repo";

const POLICY = ".recursive/config/recursive-router.json";
const DISCOVERY = ".recursive/config/recursive-router-discovered.json";
const CAPTURE = `${RUN}/evidence/router/code-reviewer-01`;

function policy({
  route = {},
  defaults = {},
  script = "",
  template = ["{model}", "{prompt}"],
  role = "code-reviewer",
} = {}) {
  const tool = {
    id: "tool",
    command: [process.execPath, "-e", script, "--"],
    probe_args: ["v"],
    invoke_template: template,
  };
  const routes = {
    [role]: {
      enabled: true,
      mode: "external-cli",
      cli: "tool",
      model: "m",
      fallback: "self-audit",
      ...route,
    },
  };
  const gone = { id: "gone", command: "no-such-command", invoke_template: [] };
  return JSON.stringify(
    { version: 1, defaults, role_routes: routes, cli_overrides: {}, custom_clis: [tool, gone] },
    null,
    2,
  );
}

describe("route resolve", () => {
  const LISTED = JSON.stringify({ clis: [{ id: "tool", models: ["other"] }] });
  test.each<[string, string, string?, string?]>([
    ["an active route", "external-cli", policy()],
    ["a disabled role", "local-only", policy({ route: { enabled: false } })],
    ["a local role", "local-only", policy({ route: { mode: "local-only" } })],
    ["no policy", "ask-user"],
    ["a broken policy", "ask-user", "{"],
    [
      "no command, ask",
      "ask-user",
      policy({ route: { cli: null }, defaults: { when_role_unconfigured: "ask" } }),
    ],
    [
      "no command, fall back",
      "fallback-local",
      policy({ route: { cli: null }, defaults: { when_role_unconfigured: "fallback-local" } }),
    ],
    [
      "no command, block",
      "blocked",
      policy({ route: { cli: null }, defaults: { when_role_unconfigured: "block" } }),
    ],
    [
      "no command, and only one to be found",
      "external-cli",
      policy({ route: { cli: null }, defaults: { allow_auto_assign_if_single_cli: true } }),
    ],
    [
      "a missing command, ask",
      "ask-user",
      policy({ route: { cli: "gone" }, defaults: { when_cli_unavailable: "ask" } }),
    ],
    [
      "a missing command, fall back",
      "fallback-local",
      policy({ route: { cli: "gone" }, defaults: { when_cli_unavailable: "fallback-local" } }),
    ],
    [
      "a missing command, block",
      "blocked",
      policy({ route: { cli: "gone" }, defaults: { when_cli_unavailable: "block" } }),
    ],
    [
      "no model",
      "ask-user",
      policy({ route: { model: null }, defaults: { when_model_unknown: "use-as-literal" } }),
    ],
    ["an unlisted model, ask", "ask-user", policy({ defaults: { when_model_unknown: "ask" } }), LISTED],
    [
      "an unlisted model, fall back",
      "fallback-local",
      policy({ defaults: { when_model_unknown: "fallback-local" } }),
      LISTED,
    ],
    [
      "an unlisted model, used as it is",
      "external-cli",
      policy({ defaults: { when_model_unknown: "use-as-literal" } }),
      LISTED,
    ],
  ])("%s: %s", (_, decision, text, discovery) => {
    const { root } = new Repo(scratchFolder()).write({
      ...(text ? { [POLICY]: text } : {}),
      ...(discovery ? { [DISCOVERY]: discovery } : {}),
    });
    vi.stubEnv("PATH", root);
    const { resolution } = resolveRoute(root, builtInProtocol("recursive-mode") as never, "code-reviewer");
    vi.unstubAllEnvs();
    expect(resolution).toMatchObject({ decision, reason: expect.stringMatching(/\w/) });
  });

  test("takes older role names, and neither it nor lint starts a program", () => {
    const repo = Repo.create({
      [POLICY]: policy({ role: "test-reviewer", script: "require('fs').writeFileSync('ran', '')" }),
    }).commit();
    expect(
      JSON.parse(repo.cli(["route", "resolve", "--role", "test-reviewer", "--json"]).stdout),
    ).toMatchObject({ role: "tester", decision: "external-cli" });
    expect([repo.cli(["lint"]).status, repo.git("status", "--porcelain")]).toEqual([0, ""]);
  });
});

test("route set changes one route and nothing else", () => {
  const before = policy().replace('"version": 1,', '"version": 1,\n  "ours":   [1,2],');
  const repo = Repo.create({ [POLICY]: before });
  expect(repo.cli(["route", "set", "code-reviewer=kimi:kimi-code/k2:fast"]).status).toBe(0);
  expect(repo.read(POLICY)).toBe(
    before.replace('"cli": "tool"', '"cli": "kimi"').replace('"model": "m"', '"model": "kimi-code/k2:fast"'),
  );
  expect(repo.cli(["route", "set", "analyst=nope:m"]).status).toBe(2);
});

test("route probe writes a discovery file that git ignores", () => {
  const repo = Repo.create({ [POLICY]: policy({ script: "console.log('tool 1.2')" }) }).commit();
  const bin = new Repo(scratchFolder()).write({
    git: `#!/bin/sh\nPATH='${process.env.PATH}' exec git "$@"\n`,
  }).root;
  chmodSync(`${bin}/git`, 0o755);
  expect(repo.cli(["route", "probe"], { env: { PATH: bin } }).status).toBe(0);
  expect(JSON.parse(repo.read(DISCOVERY)).clis.filter(({ available }) => available)).toMatchObject([
    { id: "tool", version: "tool 1.2" },
  ]);
  expect(repo.git("status", "--porcelain", "-uall")).toBe("?? .recursive/.gitignore");
});

describe("route invoke", () => {
  const bundled = once(() => {
    const author = runThatIs.implemented();
    author.run("next", "--review");
    author.bundle();
    return author;
  });
  const INVOKE = ["route", "invoke", "--role", "code-reviewer"];
  function invoke(settings: Parameters<typeof policy>[0], flags: string[] = [], env = {}) {
    const author = bundled().fork();
    const { repo } = author;
    const result = repo.write({ [POLICY]: policy(settings) }).cli([...INVOKE, ...flags], { env });
    return {
      ...result,
      author,
      repo,
      metadata: repo.has(`${CAPTURE}.json`) ? JSON.parse(repo.read(`${CAPTURE}.json`)) : undefined,
    };
  }
  const ANSWER = "console.log('- No issues found in `src/fetch.js`; R1 is met.\\n\\nAudit: PASS')";
  const LEAVES_A_CHILD =
    "const child = require('child_process').spawn('sleep', ['60'], { detached: true, stdio: 'inherit' }); require('fs').writeFileSync('.git/pid', String(child.pid)); setInterval(() => {}, 1000)";
  const hasEnded = (repo: Repo) =>
    /^Z?$/.test(repo.shell(`ps -o stat= -p ${repo.read(".git/pid")} | cut -c1`));

  test("success keeps the prompt, both streams and the metadata", () => {
    const { status, repo, metadata } = invoke({ script: `${ANSWER}; console.error('thinking')` });
    expect([status, metadata]).toEqual([0, expect.objectContaining({ success: true, exit_code: 0 })]);
    expect(repo.read(`${RUN}/router-prompts/code-reviewer-01.md`)).toContain("## Audit Questions");
    expect([repo.read(`${CAPTURE}.stderr.txt`), repo.read(`${CAPTURE}.output.md`)]).toEqual([
      "thinking\n",
      expect.stringContaining("Audit: PASS"),
    ]);
  });

  test.each([
    ["a non-zero exit with output", `${ANSWER}; process.exitCode = 3`, { exit_code: 3 }],
    ["empty output", "console.log(' ')", { exit_code: 0, reason: "tool gave no answer." }],
    [
      "output without end",
      "const write = () => process.stdout.write('x'.repeat(1 << 20), write); write()",
      { reason: expect.stringContaining("limit") },
    ],
  ])("%s is a failure", (_, script, expected) => {
    expect(invoke({ script })).toMatchObject({ status: 1, metadata: { success: false, ...expected } });
  });

  test("a large answer is kept whole", () => {
    const { status, repo } = invoke({ script: "console.log('line\\n'.repeat(1_000_000))" }, ["--json"]);
    expect([status, repo.read(`${CAPTURE}.output.md`).length]).toEqual([0, 5_000_000]);
  });

  test("a time-out ends the whole process tree", () => {
    const { status, repo, metadata } = invoke({ script: LEAVES_A_CHILD }, ["--timeout-ms", "2000"]);
    expect([status, metadata.reason, hasEnded(repo)]).toEqual([1, "The call timed out after 2000 ms.", true]);
  });

  test("so does Ctrl-C, and the attempt is kept", async () => {
    const { repo } = bundled().fork();
    const child = spawn(process.execPath, [BIN, ...INVOKE], {
      cwd: repo.write({ [POLICY]: policy({ script: LEAVES_A_CHILD }) }).root,
    });
    await vi.waitUntil(() => repo.has(".git/pid") && repo.read(".git/pid"), { timeout: 30_000 });
    child.kill("SIGINT");
    expect(await new Promise((resolve) => child.on("close", resolve))).toBe(1);
    expect([hasEnded(repo), JSON.parse(repo.read(`${CAPTURE}.json`)).success]).toEqual([true, false]);
  });

  test("a missing command runs nothing", () => {
    expect(invoke({ route: { cli: "gone" } })).toMatchObject({
      status: 1,
      metadata: undefined,
      stderr: expect.stringContaining("fallback-local"),
    });
  });

  test("shell characters in the prompt stay text", () => {
    const prompt = "$(touch a) `touch b`; touch c && {model} $& 'x\"";
    const { stdout, repo } = invoke({ script: "console.log(process.argv.at(-1))" }, ["--prompt", prompt]);
    expect([stdout, ["a", "b", "c"].some((name) => repo.has(name))]).toEqual([`${prompt}\n`, false]);
  });

  test("captures hold no secret of the environment, and no home or root path", () => {
    const script = "console.log(process.env.API_KEY, process.cwd(), require('os').homedir() + '/x')";
    const { repo } = invoke({ script }, [], { API_KEY: "sk-abcdef123456" });
    expect(repo.read(`${CAPTURE}.stdout.txt`)).toBe("[API_KEY] . ~/x\n");
    expect(repo.read(`${CAPTURE}.json`)).not.toContain(`${homedir()}/`);
  });

  test("a built-in command gets the prompt on standard input, and reviews read-only", () => {
    const { repo } = bundled().fork();
    const command = [
      process.execPath,
      "-e",
      "console.log(process.argv.slice(1).join(' '), require('fs').readFileSync(0, 'utf8').slice(0, 7))",
      "--",
    ];
    repo.write({
      [POLICY]: JSON.stringify({
        ...JSON.parse(policy({ route: { cli: "codex" } })),
        cli_overrides: { codex: { command } },
      }),
    });
    expect(repo.cli(INVOKE).stdout).toBe("exec --model m --color never --sandbox read-only - You are\n");
  });

  test("a stale or incomplete bundle is refused", () => {
    const { repo } = bundled().fork();
    const copy = repo.write({ [POLICY]: policy({ script: ANSWER }) }).copy();
    expect(repo.write({ "src/fetch.js": "throw 1;\n" }).cli(INVOKE)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("stale"),
    });
    copy.edit(
      `${RUN}/evidence/review-bundles/03-5-code-review-code-reviewer.md`,
      "## Required Output",
      "## Other",
    );
    expect(copy.cli(INVOKE)).toMatchObject({ status: 1, stderr: expect.stringContaining("incomplete") });
  });

  test("a failed call, a retry, its record and the lock pass, and accepting the failed call does not", () => {
    const { author, repo } = invoke({ script: `${ANSWER}; process.exitCode = 1` });
    author.run("action", "--from-attempt", "latest");

    const careless = author.fork();
    careless.repo.edit(
      `${RUN}/03.5-code-review.md`,
      "Records: none",
      "Records: `subagents/03-5-code-review-tool.md`",
    );
    careless.fill("03.5-code-review.md", [
      [/Audit Execution Mode/, "subagent"],
      [/Availability/, "available"],
    ]);
    expect(careless.repo.cli(["lock"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("delegation/failure-followed-up"),
    });

    repo.write({ [POLICY]: policy({ script: ANSWER }) });
    author.run(...INVOKE);
    author.run("action", "--from-attempt", "latest", "--read-all", "--reviewed-all");
    author.acceptReview().run("lock");
    expect([repo.commit().problems(), repo.has(`${CAPTURE}.json`)]).toEqual([[], true]);
  });
});
