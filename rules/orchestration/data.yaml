phrases:
  planTitle: [work plan, workplan, 工作计划, 作業計画]
  designTitle: [design document, design doc, 设计文档, 設計書]
  # The labels in a plan's list of governing documents.
  designLabel: [design, designs, dd, 设计, 設計]
  prdLabel: [prd, prds, 产品需求, 要件定義]
  adrLabel: [adr, adrs]
  uiSpecLabel: [ui spec, ui specs, ui specification, ui 规范, ui规范, ui仕様]
  skeletonLabel: [skeleton, skeletons, 骨架, スケルトン]
  # What a value opens with when it says that there is nothing to list.
  nothing:
    [
      none,
      n/a,
      "no",
      not applicable,
      not required,
      not needed,
      无,
      暂无,
      不适用,
      不需要,
      なし,
      該当なし,
      不要,
    ]
  component: [component, 组件, コンポーネント]
  phase: [phase, 阶段, フェーズ]
  checklist: [completion criteria, progress tracking, 完成标准, 完了条件, 进度, 進捗]
  settled: [resolved, closed, decided, 已解决, 已关闭, 解決済, 決定済]
  confirmed:
    [
      user confirmed,
      confirmed by * user,
      user approved,
      approved by * user,
      用户已确认,
      用户确认,
      ユーザー確認済,
      ユーザー承認済,
    ]
  verifyAt:
    [
      verify at,
      verify in,
      verify by,
      verify during,
      verify with,
      verified at,
      verified in,
      verified by,
      verification target,
      验证位置,
      検証先,
    ]
  because: [because, since, reason, justification, 因为, 由于, 理由, ため]
  backend: [backend, back end, server, api, 后端, バックエンド]
  frontend: [frontend, front end, client, ui, 前端, フロントエンド]

data:
  lanes:
    backend: { executor: task-executor, fixer: quality-fixer }
    frontend: { executor: task-executor-frontend, fixer: quality-fixer-frontend }
  adrStatuses:
    Proposed: [提议, 已提议, 提案, 提案中]
    Accepted: [已接受, 承認済み, 採用]
    Deprecated: [已弃用, 非推奨]
    Superseded: [已取代, 置換済み]
    Rejected: [已拒绝, 却下]
  dispositions: [preserve, transform, remove, out-of-scope]
  gapStatuses: [covered, gap]
  # The fields of a `P1-T1` task, besides its lane, and how much it weighs when one is missing.
  taskFields: { Source: error, Depends on: warning, Verification: warning }
  # The order in which documents are first written.
  stages: [prd, ui-spec, design, plan, task]
  # Tools that start other agents. `Task` is the earlier name of `Agent`.
  delegationTools: [Agent, Task]
  # The kinds of document that each author writes, the usual one first.
  authors:
    prd-creator: [prd]
    ui-spec-designer: [ui-spec]
    technical-designer: [design, adr]
    technical-designer-frontend: [design, adr]
    work-planner: [plan]
  # For each reviewer, what it judges and the key of its findings. code-verifier only gathers evidence.
  reviewers:
    document-reviewer: { judges: documents, findings: issues }
    design-sync: { judges: documents, findings: conflicts }
    integration-test-reviewer: { judges: task, findings: qualityIssues }
    code-reviewer: { judges: implementation, findings: findings }
    security-reviewer: { judges: implementation, findings: findings }
  # Parts of the names of integration and end-to-end tests.
  testMarks: [.int.test., e2e.test.]
  agents:
    - requirement-analyzer
    - prd-creator
    - codebase-analyzer
    - ui-analyzer
    - ui-spec-designer
    - technical-designer
    - technical-designer-frontend
    - code-verifier
    - document-reviewer
    - design-sync
    - acceptance-test-generator
    - work-planner
    - task-decomposer
    - task-executor
    - task-executor-frontend
    - integration-test-reviewer
    - quality-fixer
    - quality-fixer-frontend
    - code-reviewer
    - security-reviewer
