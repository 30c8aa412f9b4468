# yaml-language-server: $schema=../schemas/protocol.schema.json
id: handoff
title: Handoff governance
model: handoff
reading: loose
runs: [docs/artifacts/*/]
draft: { field: status, is: [draft, 草稿] }

shapes:
  task-file:
    fields:
      - { name: status, aliases: &status [状态, 文档状态], optional: true }
      - name: role
        aliases: [角色, 主责角色, 主责, 负责人, 评审角色, 验收角色, 收口角色, 作者, Owner, Author, Lead]
        optional: true
  challenging:
    sections:
      - name: &record Downstream Challenge Record
        aliases:
          &record-aliases [
            下游质疑记录,
            下游质疑,
            上游质疑记录,
            上游质疑,
            质疑记录,
            Downstream Challenge,
            Downstream Challenges,
            Upstream Challenge Log,
            Upstream Challenge,
            Upstream Challenges,
            Challenge Record,
            Challenge Log,
          ]
        optional: true

# `data.stages` says which stage each document belongs to.
documents:
  - id: prd
    match: prd.md
    title: PRD
    include: [task-file, challenging]

  - id: delivery-plan
    match: delivery-plan.md
    title: Delivery Plan
    reads: [prd]
    include: [task-file, challenging]
    fields:
      - { name: change_kinds, optional: true }
      - &members
        name: Members
        aliases: [参与角色, 参与角色清单, 参与者, 参与方, 小组成员, 成员, Participants, Participating roles]
        optional: true
        anywhere: true

  - id: requirement-challenge
    match: requirement-challenge*.md
    title: Requirement Challenge
    optional: true
    reads: [prd]
    include: [task-file, challenging]
    fields: [*members]

  - {
      id: arch-design,
      match: arch-design.md,
      title: Arch Design,
      optional: true,
      reads: [prd],
      include: [task-file, challenging],
    }
  - {
      id: api-contract,
      match: api-contract.md,
      title: API Contract,
      optional: true,
      reads: [prd],
      include: [task-file],
    }
  - {
      id: design-spec,
      match: "*design-spec*.md",
      title: Design Spec,
      optional: true,
      reads: [prd],
      include: [task-file],
    }
  - {
      id: design-review,
      match: design-review*.md,
      title: Design Review,
      optional: true,
      reads: [prd],
      include: [task-file],
    }

  - id: execute-log
    match: execute-log.md
    title: Execute Log
    reads: [prd, delivery-plan]
    include: [task-file, challenging]

  - {
      id: ui-checklist,
      match: "*ui-review*.md",
      title: UI Review Checklist,
      optional: true,
      reads: [prd],
      include: [task-file],
    }

  # QA may write its plan before the work starts.
  - { id: test-plan, match: test-plan.md, title: Test Plan, reads: [prd], include: [task-file, challenging] }

  - id: launch-acceptance
    match: launch-acceptance.md
    title: Launch Acceptance
    reads: [prd, delivery-plan, execute-log, test-plan]
    include: [task-file, challenging]
    fields:
      - name: Verdict
        aliases:
          [
            上线结论,
            最终上线结论,
            验收结论,
            最终结论,
            放行结论,
            Launch verdict,
            Launch decision,
            Final verdict,
            Decision,
          ]
        optional: true
        anywhere: true
      - name: Blockers
        aliases: &blockers [阻塞项, 硬阻塞, 阻断项, 阻塞问题, Blocker, Blocking issues, Blocking items]
        optional: true
        anywhere: true

  - {
      id: deployment-context,
      match: deployment-context.md,
      title: Deployment Context,
      reads: [prd],
      include: [task-file, challenging],
    }

  - id: release-plan
    match: release-plan.md
    title: Release Plan
    reads: [prd, delivery-plan, execute-log, test-plan, launch-acceptance]
    include: [task-file, challenging]
    fields:
      - name: Verdict
        aliases:
          [
            放行结论,
            最终放行结论,
            发布结论,
            最终结论,
            上线结论,
            Release verdict,
            Release decision,
            Final verdict,
            Decision,
          ]
        optional: true
        anywhere: true

  - id: closeout-summary
    match: closeout-summary.md
    title: Closeout Summary
    reads: [prd, delivery-plan, execute-log, test-plan, launch-acceptance, deployment-context, release-plan]
    include: [task-file, challenging]
    fields:
      - name: Verdict
        aliases:
          [
            任务关闭结论,
            收口结论,
            最终结论,
            关闭结论,
            最终状态,
            当前状态判断,
            Closing decision,
            Final status,
            Decision,
          ]
        optional: true
        anywhere: true

  - id: handoff
    match: "{handoffs/*,handoff,handoff-*}.md"
    title: Handoff
    optional: true
    reads: []
    sections:
      - { name: *record, aliases: *record-aliases, optional: true }
    fields:
      - { name: artifact, values: [handoff] }
      - { name: task, aliases: [任务, slug], filled: true }
      - { name: date, aliases: [日期, 交接时间, 交接日期], filled: true }
      - { name: role, aliases: [角色, 来自角色, 交接方, 发送方, From, Sender], filled: true }
      - { name: status, aliases: *status, filled: true }
      - { name: bug_id, optional: true }
      - { name: escalation_due, optional: true }
      - { name: escalation_fallback, optional: true }
      - { name: escalation_ruling, optional: true }
      - name: Background
        aliases: [背景, 交接背景, Context]
        anywhere: true
        filled: true
        help: Say why the work changes hands, under `Background` or `背景`.
      - name: Inputs
        aliases: [输入依据, 输入, 依据, Input basis, Inputs relied on]
        anywhere: true
        filled: true
        help: List what the conclusion rests on, under `Inputs` or `输入依据`.
      - name: Conclusion
        aliases: [结论, 交接结论, Conclusions]
        anywhere: true
        filled: true
        help: Say what is finished, under `Conclusion` or `结论`.
      - name: Risks
        aliases: [风险, 已知风险, Risk, Known risks]
        anywhere: true
        help: List them under `Risks` or `风险`, or write `none`.
      - name: Open points
        aliases: [待确认项, 待确认事项, 待确认, Open questions, Open items, Open issues, To be confirmed]
        anywhere: true
        help: List them under `Open points` or `待确认项`, or write `none`.
      - name: Next role
        aliases: [下一跳角色, 下一跳, 目标角色, Next hop, Next hop role, Next owner, Receiver]
        anywhere: true
        filled: true
        help: Name the receiver and what it is to produce, under `Next role` or `下一跳角色`.
      - name: current_phase
        aliases: [当前阶段]
        anywhere: true
        values:
          [
            intake,
            requirement-challenge,
            design-swarm,
            design-review,
            handoff-ready,
            execute,
            review,
            release,
            closeout,
          ]
      - name: target_phase
        aliases: [目标阶段]
        anywhere: true
        values:
          [
            intake,
            requirement-challenge,
            design-swarm,
            design-review,
            handoff-ready,
            execute,
            review,
            release,
            closeout,
            closed,
          ]
      - name: readiness_status
        aliases: [就绪状态]
        anywhere: true
        values: [not-ready, ready-for-review, handoff-ready, release-ready, blocked, accepted]
      - name: Readiness proof
        aliases: [执行前提证据, implementation-readiness, 阶段切换凭证, 就绪证据, 就绪证明]
        anywhere: true
        filled: true
        help: Show that the next phase may start, under `Readiness proof` or `执行前提证据`.
      - name: accepted_by
        aliases: [接收方, 接收角色, 接收方角色, 接收人]
        anywhere: true
        filled: true
        help: Name the role that takes the work on.
      - name: Blockers
        aliases: *blockers
        anywhere: true
        help: List them under `Blockers` or `阻塞项`, or write `none`.
