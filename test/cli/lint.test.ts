import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { once } from "../support/author";
import validRun, { RUN } from "../support/fixtures/recursive-mode";
import { BIN, PROJECT, Repo, scratchFolder } from "../support/repo";

const CONFIG = ".recursive/config/recursive-lint.yaml";
const flawed = once(() =>
  validRun().section("03", "Gaps Found", "- R1 is untested.").section("04", "Environment", "").build(),
);

describe("exit codes", () => {
  test("0, 1 under --strict, and 2 for wrong usage", () => {
    const repo = validRun().section("04", "Environment", "").build();
    const status = (...args: string[]) => repo.cli(["lint", ...args]).status;
    expect([
      status(),
      status("--all-runs"),
      status("--run-id", "add-retry"),
      status(`${RUN}/01-as-is.md`),
      status("--strict"),
    ]).toEqual([0, 0, 0, 0, 1]);
    expect([
      status("--format", "xml"),
      status("--nope"),
      status("README.md"),
      status("--repo-root", "src"),
    ]).toEqual([2, 2, 2, 2]);
    expect(repo.cli(["lint", "add-retri"])).toMatchObject({
      status: 2,
      stderr: 'recursive: There is no run "add-retri". Did you mean add-retry?\n',
    });
    expect(Repo.create().cli(["lint"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("recursive init"),
    });
  });

  test("a closed pipe is no error", () => {
    const command = `set -o pipefail; "${process.execPath}" "${BIN}" explain 2>&1 | true`;
    expect(execSync(command, { shell: "bash", encoding: "utf8" })).toBe("");
  });
});

describe("configuration", () => {
  test("sets severities, leaves paths out and skips runs", () => {
    expect(
      flawed()
        .copy()
        .write({ [CONFIG]: "rules:\n  audit/no-open-gaps: warning\n  structure/sections: off\n" })
        .problems(),
    ).toEqual(["warning audit/no-open-gaps"]);
    expect(
      validRun().set("/gen/a.pb.js", "1\n").set(`/${CONFIG}`, "ignorePaths: ['**/*.pb.js']").problems(),
    ).toEqual([]);
    expect(
      flawed()
        .copy()
        .write({ [CONFIG]: "skipRuns: [add-retry]" })
        .cli(["lint"]).stdout,
    ).toContain("skips 1 run");
  });

  test.each([
    [
      "rules:\n  lock/hash-match: off\n",
      ":2: There is no rule `lock/hash-match`. Did you mean `lock/hash-matches`?",
    ],
    ["skipRuns: []\nignorePath: []\n", ":2: Unknown key `ignorePath`"],
    [
      "rules:\n\n  lock/history: loud\n",
      ':3: `rules.lock/history` is "loud"; expected one of error, warning, off.',
    ],
    ["a: [\n", ":2: "],
    ["protocols:\n  - handof\n", ":2: There is no protocol `handof`"],
  ])("a mistake is reported with its line: %j", (text, said) => {
    expect(
      flawed()
        .copy()
        .write({ [CONFIG]: text })
        .cli(["lint"]),
    ).toMatchObject({ status: 2, stderr: expect.stringContaining(CONFIG + said) });
  });
});

describe("formats", () => {
  test("the terminal report", () => {
    expect(flawed().cli(["lint"]).stdout).toMatchSnapshot();
    expect(flawed().cli(["lint"], { env: { FORCE_COLOR: "1", NO_COLOR: "" } }).stdout).toContain(
      "\u001b[31m",
    );
    expect(flawed().cli(["lint"], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain(
      "\u001b",
    );
  });

  test("JSON keeps to its schema", () => {
    const validate = new Ajv({ allowUnionTypes: true }).compile(
      JSON.parse(readFileSync(`${PROJECT}/rules/schemas/report.schema.json`, "utf8")),
    );
    const report = JSON.parse(flawed().cli(["lint", "--format", "json"]).stdout);
    expect([validate(report), report.summary]).toEqual([
      true,
      { errors: 1, warnings: 1, todos: 0, baselined: 0 },
    ]);
  });

  test.each(["github", "sarif", "gitlab", "junit"])("%s", (format) => {
    expect(flawed().cli(["lint", "--format", format])).toMatchSnapshot();
  });

  test("Markdown status", () => {
    expect(flawed().cli(["status", "--format", "markdown"]).stdout).toMatchSnapshot();
  });

  test("an output file stands beside the terminal report", () => {
    const repo = flawed().copy();
    expect(repo.cli(["lint", "--format", "gitlab", "--output", "out/report.json"])).toEqual(
      repo.cli(["lint"]),
    );
    expect(JSON.parse(repo.read("out/report.json"))).toHaveLength(2);
  });

  const HOSTILE = '::error::x ##[error]y \u001b[2J\u009b <script>z</script> "]-->n[" @all';
  const hostile = once(() =>
    validRun()
      .section("03", "Gaps Found", `- ${HOSTILE}`)
      .edit("record", "reviewer-1", HOSTILE)
      .set("subagents/\n::error::a.txt", "x")
      .build(),
  );
  test.each([
    "lint terminal",
    "lint json",
    "lint github",
    "lint sarif",
    "lint gitlab",
    "lint junit",
    "status terminal",
    "status json",
    "status markdown",
  ])("an artifact's text stays text in %s", (name) => {
    const [command, format] = name.split(" ");
    const { stdout } = hostile().cli([command, "--format", format]);
    expect(stdout).toContain("script");
    for (const risky of ["\u001b", "\u009b", "##["]) expect(stdout).not.toContain(risky);
    expect(stdout.match(/^\s*::(?!error file=)/m)).toBeNull();
    if (/junit|markdown/.test(format)) expect(stdout).not.toMatch(/<script|"\]-->/);
  });
});

describe("results do not depend on", () => {
  const expected = once(() => flawed().cli(["lint", "--format", "json"]));

  test("locale, time zone, git's settings or the starting folder", () => {
    const repo = flawed().copy();
    const settings = {
      "core.quotepath": "true",
      "diff.renames": "copies",
      "diff.relative": "true",
      "diff.noprefix": "true",
      "color.ui": "always",
      "status.showUntrackedFiles": "no",
      "log.showSignature": "true",
      "core.abbrev": "5",
      "core.autocrlf": "true",
    };
    for (const [name, value] of Object.entries(settings)) repo.git("config", name, value);
    repo.remove(RUN).git("checkout", ".");
    expect(
      repo.cli(["lint", "--format", "json"], {
        cwd: "src",
        env: { TZ: "Pacific/Kiritimati", LANG: "tr_TR.UTF-8", LC_ALL: "tr_TR.UTF-8" },
      }),
    ).toEqual(expected());
  });

  test("a partial or a sparse clone", () => {
    const origin = flawed().copy();
    origin.git("config", "uploadpack.allowFilter", "true");
    const clone = origin.clone("--filter=blob:none", "--sparse");
    clone.git("sparse-checkout", "set", ".recursive");
    expect(clone.cli(["lint", "--format", "json"])).toEqual(expected());
  });

  test("a submodule, which counts as one changed path", () => {
    const run = validRun().stopAt("03");
    const repo = run.start();
    const files = run.seal(repo.head);
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", flawed().root, "vendor");
    const messages = () => repo.lint().findings.map(({ message }) => message);
    const said = ["The run changed `.gitmodules` and `vendor`, which this audit does not name."];
    expect([repo.write(files) && messages(), repo.commit() && messages()]).toEqual([said, said]);
  });
});

describe("bad input gets one message, and the rest is still checked", () => {
  const STATE = `${RUN}/07-state-update.md`;
  const outside = () => new Repo(scratchFolder()).write({ "secret.md": "Status: SECRET\n" }).root;
  test.each<[string, (repo: Repo) => unknown, string]>([
    ["binary", (repo) => repo.write({ [STATE]: Buffer.from([0x89, 0x50, 0, 0xff]) }), "not UTF-8"],
    ["UTF-16", (repo) => repo.write({ [STATE]: Buffer.from(repo.read(STATE), "utf16le") }), "not UTF-8"],
    ["empty", (repo) => repo.write({ [STATE]: "" }), "is empty"],
    [
      "truncated",
      (repo) => repo.write({ [STATE]: repo.read(STATE).slice(0, 900) }),
      "changed after it was locked",
    ],
    ["a folder", (repo) => mkdirSync(`${repo.remove(STATE).root}/${STATE}`), "is a folder"],
    [
      "a link out of the repository",
      (repo) => symlinkSync(`${outside()}/secret.md`, `${repo.remove(STATE).root}/${STATE}`),
      "symbolic link",
    ],
    ["too large", (repo) => repo.write({ [STATE]: "text\n".repeat(900_000) }), "limit of 4 MiB"],
    ["a line too long", (repo) => repo.write({ [STATE]: "x".repeat(1_100_000) }), "line longer"],
    ["nested too deep", (repo) => repo.write({ [STATE]: `${"> ".repeat(5000)}x` }), "nests"],
    [
      "a broken receipt",
      (repo) => repo.write({ [`${RUN}/locks/07-state-update.receipt.json`]: "{" }),
      "not valid JSON",
    ],
  ])("%s", (_, damage, said) => {
    const repo = flawed().copy();
    damage(repo);
    const errors = repo.lint().findings.filter(({ severity }) => severity === "error");
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringContaining("Gaps Found"),
      expect.stringContaining(said),
    ]);
  });
});

test("explain lists the rules, shows one, and suggests a name", () => {
  const explain = (...args: string[]) => flawed().cli(["explain", ...args]);
  expect(explain().stdout).toContain("lock/hash-matches");
  expect(explain("lock/hash-matches").stdout).toBe(
    readFileSync(`${PROJECT}/docs/rules/lock/hash-matches.md`, "utf8"),
  );
  expect(explain("lock/hash-match")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean lock/hash-matches?"),
  });
});
