import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import validRun, { actionRecord, RUN, verification } from "../test/support/fixtures/recursive-mode";
import { Repo } from "../test/support/repo";

export interface Size {
  runs: number;
  commits: number;
  files: number;
}

const fillerPath = (index: number): string =>
  `packages/p${index % 50}/src/m${Math.floor(index / 50) % 100}/file-${index}.js`;

function runFiles(id: string, baseline: string): Record<string, string> {
  const run = validRun();
  for (const [path, text] of Object.entries(run.files)) {
    run.files[path] = path.startsWith(RUN) ? text.replaceAll("add-retry", id) : `${text}// ${id}\n`;
  }
  return Object.fromEntries(
    Object.entries(run.seal(baseline)).map(([path, text]) => [path.replace("add-retry", id), text]),
  );
}

/** A history in which each run has two commits of its own, with other work in between. */
export async function history({ runs, commits, files }: Size): Promise<Repo> {
  const repo = Repo.create();
  const git = spawn("git", ["fast-import", "--quiet"], {
    cwd: repo.root,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface({ input: git.stdout })[Symbol.asyncIterator]();
  let count = 0;
  const commit = (entries: [string, string][]): void => {
    const changes = entries.map(
      ([path, text]) => `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    );
    git.stdin.write(
      `commit refs/heads/main\nmark :${++count}\ncommitter Test <test@example.com> ${1_700_000_000 + count * 60} +0000\ndata 4\nWork\n${changes.join("")}\n`,
    );
  };
  const filler = (index: number): [string, string] => [
    fillerPath(index % files),
    `export default ${index};\n`,
  ];

  commit([...Object.entries(validRun().base), ...Array.from({ length: files }, (_, index) => filler(index))]);
  for (let number = 1; number <= runs; number++) {
    while (count < (commits * number) / runs - 2) commit([filler(files + count * 37)]);
    git.stdin.write(`get-mark :${count}\n`);
    const entries = Object.entries(
      runFiles(`run-${String(number).padStart(4, "0")}`, (await answers.next()).value),
    );
    const isLate = ([path]: [string, string]): boolean => /\/0[4-8]-|DECISIONS|STATE/.test(path);
    commit(entries.filter((entry) => !isLate(entry)));
    commit(entries.filter(isLate));
  }
  git.stdin.end();
  await once(git, "close");
  // What a clone would have: a packed history, and an index that is newer than its files.
  repo.git("repack", "-adq");
  repo.git("checkout", "--quiet", "--force", "main");
  repo.shell("sleep 1; git update-index -q --really-refresh; git status --porcelain >/dev/null");
  return repo;
}

export function runWithRecords(count: number): Repo {
  const run = validRun();
  const names = Array.from({ length: count }, (_, index) => `subagents/part-${index}.md`);
  for (const [index, name] of names.entries())
    run.set(name, actionRecord({ id: `reviewer-${index}`, purpose: `Review part ${index}` }));
  return run
    .delete("record")
    .section("03.5", "Subagent Contribution Verification", verification(names))
    .build();
}

export function runWithChanges(count: number): Repo {
  const run = validRun();
  const paths = Array.from({ length: count }, (_, index) => fillerPath(index));
  for (const path of paths) run.set(`/${path}`, `export default "${path}";\n`);
  const spans = paths.map((path) => `\`${path}\``);
  for (const name of ["03", "03.5", "04", "06", "07", "08", "bundle"]) {
    const listed = run
      .get(name)
      .replace(
        /- Changed files:\n|## Changed Files Reviewed\n\n/,
        (label) => `${label}- ${spans.join("\n- ")}\n`,
      );
    run.set(name, listed.replace("Changed Files: ", `Changed Files: ${spans.join(", ")}, `));
  }
  return run.build();
}
