import fc from "fast-check";
import { expect, test } from "vitest";
import { Workspace } from "../../src/engine/workspace";
import validRun, { RUN } from "../support/fixtures/recursive-mode";

const DOCUMENTS = [
  "00-requirements.md",
  "02-to-be-plan.md",
  "03.5-code-review.md",
  "04-test-summary.md",
  "subagents/review.md",
  "evidence/logs/green/retry.log",
  "locks/01-as-is.receipt.json",
];
const FILES = [
  ...DOCUMENTS.map((name) => `${RUN}/${name}`),
  "src/fetch.js",
  "src/new/deep.js",
  ".gitignore",
  ".recursive/memory/domains/a.md",
  ".recursive/config/recursive-lint.yaml",
  ".recursive/run/second/00-requirements.md",
];
const CONTENTS: Record<string, string> = {
  ".gitignore": "*.log\nsrc/new/\n",
  ".recursive/config/recursive-lint.yaml": "ignorePaths: [src]\n",
};

const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      action: fc.constantFrom("edit", "edit", "restore", "delete"),
      path: fc.constantFrom(...FILES),
      cut: fc.nat(90),
    }),
  },
  fc.record({
    action: fc.constant("delete"),
    path: fc.constantFrom(`${RUN}/evidence`, "src", RUN),
    cut: fc.constant(0),
  }),
  fc.record({
    action: fc.constantFrom("commit", "commit", "rewind", "uncommit"),
    path: fc.constant(""),
    cut: fc.constant(0),
  }),
);

test("after any edits, deletions and commits, the findings are those of a fresh lint", () => {
  const starts = [validRun().build(), validRun().stopAt("04", { draft: true }).build()];
  const property = fc.property(
    fc.constantFrom(...starts),
    fc.array(step, { minLength: 4, maxLength: 8 }),
    (start, steps) => {
      const repo = start.copy();
      const workspace = new Workspace(repo.root);
      const first = repo.git("rev-list", "--max-parents=0", "HEAD");
      workspace.check();
      for (const { action, path, cut } of steps) {
        const original =
          path && start.has(path) && action !== "delete" ? start.read(path) : "Status: DRAFT\n";
        if (action === "commit") repo.commit();
        else if (action === "uncommit") repo.head === first || repo.git("reset", "-q", "--soft", "HEAD~");
        else if (action === "rewind") repo.git("reset", "-q", "--hard", start.head);
        else if (action === "delete") repo.has(path) && repo.remove(path);
        else if (action === "restore") repo.write({ [path]: start.has(path) ? original : "" });
        else
          repo.write({
            [path]: CONTENTS[path] ?? `${original.split("\n").toSpliced(cut, 1).join("\n")}more\n`,
          });
        if (path) workspace.filesChanged([path]);
        else if (action === "rewind") workspace.reset();
        else workspace.historyChanged();
        expect(workspace.check().result).toEqual(repo.lint());
      }
    },
  );
  fc.assert(property, { seed: 20260302, numRuns: 40 });
});

test("a buffer counts as if it were saved, until it is closed", () => {
  const repo = validRun().build();
  const workspace = new Workspace(repo.root);
  const path = `${RUN}/00-requirements.md`;
  const text = repo.read(path).replace("## Out of Scope", "### R2 More\n\n## Out of Scope");
  workspace.setBuffer(path, text);
  expect(workspace.check().result).toEqual(
    repo
      .copy()
      .write({ [path]: text })
      .lint(),
  );
  workspace.setBuffer(path, undefined);
  expect(workspace.check().result.findings).toEqual([]);
});

test("a commit rechecks a closed run only if it touches that run", () => {
  const repo = validRun().build();
  const workspace = new Workspace(repo.root);
  const recheckedAfter = (path: string) => {
    const ids: string[] = [];
    repo.write({ [path]: "1\n" });
    workspace.filesChanged([path]);
    workspace.check();
    repo.commit();
    workspace.historyChanged();
    workspace.check(undefined, { onRun: ({ id }) => ids.push(id) });
    return ids;
  };
  expect(recheckedAfter("src/other.js")).toEqual([]);
  expect(recheckedAfter(`${RUN}/evidence/note.txt`)).toEqual(["add-retry"]);
});
