# yaml-language-server: $schema=../schemas/protocol.schema.json
id: orchestration
title: Subagent orchestration
model: orchestration
reading: loose

# Each `match` starts at the repository's root. A document has the capability `task-ids` where it is a plan
# with `P1-T1` tasks and executor lanes, or a task file of one.
documents:
  - id: prd
    title: PRD
    match: docs/prd/*-prd.md
    optional: true
    sections:
      - name: Success Criteria
        aliases: [Success Metrics, 成功标准, 成功指标, 成功基準, 成功指標]
        filled: true
        help: Under `## Success Criteria`, state the outcome that the user confirmed.
      - name: Out of Scope
        aliases:
          [
            Non-Goals,
            Non-Scope,
            Won't Have,
            Future / Out of Scope,
            范围外,
            非目标,
            対象外,
            スコープ外,
            非目標,
          ]
        help: Under `### Out of Scope`, list what the user excluded, or write `None`.

  - id: ui-spec
    title: UI Spec
    match: docs/ui-spec/*-ui-spec.md
    optional: true
    sections:
      - name: Open Items
        aliases: [未决事项, 待定事项, 待解决事项, 未確定事項, 未決定事項]
        optional: true

  - id: adr
    title: ADR
    match: docs/adr/ADR-*.md
    optional: true
    sections:
      - name: Status
        aliases: [状态, ステータス, 状態]
        optional: true

  - id: design
    title: Design Doc
    match: docs/design/*-design.md
    fields:
      - { name: UI Spec path, aliases: [UI Spec, UI 规范路径, UI 规范, UI Specパス], optional: true }
    sections:
      - name: Referenced UI Spec
        aliases: [引用的 UI 规范, 参照UI Spec]
        optional: true
      - name: Prerequisite ADRs
        aliases: [Prerequisite ADR, 前置 ADR, 前提となるADR]
        optional: true
      - name: Requirement Convergence
        aliases: [需求收敛, 要件収束, 要件の収束]
        optional: true
        fields:
          - { name: Outcome, aliases: [结果, 成果, 結果], optional: true }
          - { name: Non-Goals, aliases: [Non-Goal, Out of Scope, 非目标, 非目標, 対象外], optional: true }
          - { name: Open questions, aliases: [Open question, 未决问题, 未解決事項, 未決事項], optional: true }
      # Where designs from before `Requirement Convergence` keep the non-goals.
      - name: Non-Scope
        aliases:
          [
            Out of Scope,
            Non-Goals,
            Goals and Non-Goals,
            Agreement Checklist,
            范围外,
            非目标,
            共识清单,
            スコープ外,
            対象外,
            合意事項チェックリスト,
          ]
        optional: true
      - name: Acceptance Criteria
        aliases: [验收标准, 受入条件, 受け入れ条件, 受入基準, 受け入れ基準]
        optional: true
      - name: Existing Codebase Analysis
        aliases:
          [
            Codebase Analysis,
            Existing Code Analysis,
            现有代码库分析,
            代码库分析,
            既存コードベース分析,
            既存コード分析,
          ]
        filled: true
        help: Under `## Existing Codebase Analysis`, say which code exists today and what the design does with it.
      - name: Fact Disposition Table
        aliases: [Fact Disposition, 事实处置表]
        optional: true
        fields:
          - { name: Fact ID, aliases: [事实 ID, 事実ID], optional: true }
          - { name: Disposition, aliases: [处置方式, 处置, 処置, 扱い], optional: true }
          - { name: Evidence, aliases: [证据, 依据, エビデンス, 証拠], optional: true }
      - name: Cross-Layer Assumptions
        aliases: [跨层假设, レイヤー横断の前提]
        optional: true
      - name: Verification Strategy
        aliases: [Test Strategy, Testing Strategy, 验证策略, 测试策略, 検証戦略, テスト戦略]
        filled: true
        help: Under `## Verification Strategy`, say how the change will be shown to be correct, and what is verified first.

  - id: plan
    title: Work Plan
    match: docs/plans/*.md
    fields:
      - name: Created Date
        aliases: [Created, Date, 创建日期, 作成日]
        when: { capability: task-ids }
        severity: warning
      - name: Type
        aliases: [类型, 種別]
        values: [feature, fix, refactor]
        when: { capability: task-ids }
        severity: warning
    sections:
      - name: Governing Documents
        aliases: [约束文档, 出典ドキュメント]
        optional: true
      - name: Related Documents
        aliases: [相关文档, 关联文档, 関連ドキュメント, 関連文書]
        optional: true
      - name: Implementation Scope
        aliases: [实现范围, 実装スコープ]
        when: { capability: task-ids }
        filled: true
        severity: warning
      - name: Implementation Phases
        aliases: [Implementation Plan, 实现阶段, 实施阶段, 実装フェーズ, 実装計画]
        optional: true
        # The fields of each task.
        fields:
          - { name: Source, aliases: [Sources, 来源, 出典], optional: true }
          - { name: Scope, aliases: [范围, 範囲], optional: true }
          - { name: Depends on, aliases: [Dependencies, 依赖于, 依赖, 依存, 依存関係], optional: true }
          - { name: Executor lane, aliases: [Lane, 执行者通道], optional: true }
          - { name: Rollback boundary, aliases: [回滚边界, ロールバック境界], optional: true }
          - { name: Verification, aliases: [验证, 検証], optional: true }
      - name: Design-to-Plan Traceability
        optional: true
        # The columns of any table that traces the design to tasks.
        fields:
          - name: Covered By Tasks
            aliases: [Covered By Task, Covered By, 覆盖任务, カバーするタスク, 対応タスク]
            optional: true
          - { name: Gap Status, aliases: [缺口状态, ギャップ状態, ギャップステータス], optional: true }
          - { name: Notes, aliases: [Note, Justification, Reason, 备注, 理由, 備考], optional: true }
      - name: Completion Criteria
        aliases: [完成标准, 完了条件]
        when: { capability: task-ids }
        severity: warning

  - id: task
    title: Task file
    match: docs/plans/tasks/*-task-*.md
    fields:
      - name: Source Work Plan Task
        aliases: [Source Plan Task, Source Plan Tasks, Work Plan Task, Plan task]
        optional: true
      - { name: Dependencies, aliases: [Depends on, 依赖, 依赖于, 依存, 依存関係], optional: true }
      - { name: Executor lane, aliases: [Lane, 执行者通道], optional: true }
      - { name: Rollback boundary, aliases: [回滚边界, ロールバック境界], optional: true }
    sections:
      - name: Governing Sources
        optional: true
      - name: Completion Criteria
        aliases: [完成标准, 完了条件]
        optional: true

  - id: agent
    title: Agent definition
    match: .claude/agents/*.md
    optional: true
