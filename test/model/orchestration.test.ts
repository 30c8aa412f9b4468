import { expect, test } from "vitest";
import { template } from "../../src/generated/templates.lazy";
import type { Scaffold } from "../../src/model/run";
import crossLayer, { designed, older, PATHS, planned } from "../support/fixtures/orchestration";
import { openRun } from "../support/journal";
import type { Repo } from "../support/repo";

test.each([
  ["a cross-layer run", crossLayer, "open"],
  ["a design with no plan", designed, "open"],
  ["an older plan", older, "open"],
  ["a finished plan with no task files", () => crossLayer().finished(), "closed"],
])("%s has no findings", (_, fixture, state) => {
  const runs = [{ id: "export", protocol: "orchestration", state }];
  expect(fixture().build().lint()).toMatchObject({ findings: [], unchecked: [], runs });
});

const WORDS = `
Work Plan: | 工作计划： | 作業計画書:
Created Date: | 创建日期： | 作成日:
Type: | 类型： | 種別:
Governing Documents | 约束文档 | 出典ドキュメント
Test skeletons: | 测试骨架： | テストスケルトン:
Implementation Scope | 实现范围 | 実装スコープ
Implementation Phases | 实现阶段 | 実装フェーズ
Phase 1: | 阶段 1： | Phase 1:
**Source**: | **来源**： | **出典**:
**Depends on**: none | **依赖于**：无 | **依存**: なし
**Depends on**: | **依赖于**： | **依存**:
**Rollback boundary**: | **回滚边界**： | **ロールバック境界**:
**Verification**: | **验证**： | **検証**:
Completion Criteria | 完成标准 | 完了条件
Prerequisite ADRs | 前置 ADR | 前提となるADR
Requirement Convergence | 需求收敛 | Requirement Convergence
**Open questions**: | **未决问题**： | **Open questions**:
Acceptance Criteria (AC) - EARS Format | 验收标准（AC）— EARS 格式 | 受入条件（AC）- EARS形式
Existing Codebase Analysis | 现有代码库分析 | 既存コードベース分析
Cross-Layer Assumptions | 跨层假设 | Cross-Layer Assumptions（レイヤー横断フロー時のみ）
; verify at | ；验证位置： | ; 検証先:
Verification Strategy | 验证策略 | 検証戦略
Success Criteria | 成功标准 | 成功基準
Out of Scope | 范围外 | Out of Scope
## Status | ## 状态 | ## ステータス`;

test.each([
  ["Chinese", 1],
  ["Japanese", 2],
])("in %s, a sound run passes and its faults are found", (_, column) => {
  const run = crossLayer();
  for (const words of WORDS.trim()
    .split("\n")
    .map((line) => line.split(" | "))) {
    for (const [path, text] of Object.entries(run.files))
      run.set(path, text.replaceAll(words[0], words[column]));
  }
  expect(run.problems()).toEqual([]);
  run
    .edit("plan", ", AC-002", "")
    .edit("adr", "Accepted", "Proposed")
    .edit("backend-task", "export route", "rest");
  expect(run.problems()).toEqual([
    "error orchestration/adr-accepted",
    "error orchestration/criteria",
    "error orchestration/task-metadata",
  ]);
});

test("a plan that git ignores is checked", () => {
  const run = planned().set(".gitignore", "docs/plans/\n").edit("plan", "on**: P1-T1", "on**: P9-T9");
  expect(run.problems()).toEqual(["error orchestration/dependencies"]);
});

test("the plans of other workflows, and notes beside the designs, are no runs", () => {
  const run = designed()
    .set(
      "docs/plans/2026-03-02-search.md",
      "# Search Implementation Plan\n\n### Task 1: Index\n\n- [ ] Write it\n",
    )
    .set("docs/plans/template.md", "# Work Plan: [Title]\n")
    .set("docs/design/colours.md", "# Colours\n\nBlue.\n");
  expect(run.build().lint()).toMatchObject({ findings: [], runs: [{ id: "export" }] });
});

test("a plan that cannot be read is reported", () => {
  expect(planned().set("plan", "\n").problems()).toEqual(["error file/readable"]);
});

test("the next step is the first open task whose dependencies are done", () => {
  const repo = crossLayer().build();
  const next = () => openRun(repo, "export").nextStep();
  expect(next()).toMatchObject({ actor: "task-executor", description: expect.stringContaining("P1-T1") });
  repo.edit(PATHS.plan, "[ ] **P1-T1", "[x] **P1-T1");
  expect(next()).toMatchObject({
    actor: "task-executor-frontend",
    description: expect.stringContaining("P1-T2"),
  });
});

const ANSWERS: [RegExp, string][] = [
  [/<describe as one of ([\w-]+)[^>]*>/g, "$1"],
  [/<describe each governing path[^>]*>/g, "docs/design/export-design.md (§ Design); AC-001"],
  [/<describe [^>]*or write (none|N\/A)>/gi, "$1"],
  [/<describe [^>]*>/g, "Something true"],
  [/^Proposed$/gm, "Accepted"],
];

function scaffoldAndFill(repo: Repo, wanted?: string) {
  const render = ({ template: name, values }: Scaffold) =>
    (template(String(name)) ?? "").replace(/\{\{(\w+)\}\}/g, (_, key) => values[key]);
  const [scaffold] = openRun(repo, "export").scaffolds(wanted);
  const text = render(scaffold);
  const { findings } = repo.write({ [scaffold.path]: text }).lint();
  expect(new Set(findings.map(({ severity }) => severity))).toEqual(new Set(["todo"]));
  repo.write({
    [scaffold.path]: ANSWERS.reduce((filled, [blank, answer]) => filled.replace(blank, answer), text),
  });
  return scaffold.path;
}

test("each scaffold is work to do, and passes once it is filled in", () => {
  const repo = designed().without("prd", "adr", "backend-design").build();
  repo.write({
    "docs/design/export-design.md": template("orchestration/design")?.replace(/\{\{\w+\}\}/g, "None") ?? "",
  });
  expect(() => openRun(repo, "export").scaffolds()).toThrow("still a draft");
  const sources = ["prd", "ui-spec", "adr"].map((kind) => scaffoldAndFill(repo, kind));
  expect(sources).toEqual([PATHS.prd, PATHS["ui-spec"], "docs/adr/ADR-0001-export.md"]);
  const design = "docs/design/export-design.md";
  repo.write({
    [design]: ANSWERS.reduce((text, [blank, answer]) => text.replace(blank, answer), repo.read(design)),
  });
  expect(scaffoldAndFill(repo)).toMatch(/^docs\/plans\/\d{8}-feature-export\.md$/);
  expect(scaffoldAndFill(repo)).toMatch(/^docs\/plans\/tasks\/\d{8}-feature-export-task-01\.md$/);
  expect(repo.lint().findings).toEqual([]);
  expect(() => openRun(repo, "export").scaffolds()).toThrow("every document");
});
