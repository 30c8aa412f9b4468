data:
  # Each role with the other ways in which people write it.
  roles:
    tech-lead: [tech lead, techlead, TL, 技术负责人]
    product-manager: [product manager, PM, 产品经理]
    project-manager: [project manager, PjM, 项目经理]
    architect: [architect, 架构师]
    ui-ux-designer: [ui ux designer, UI/UX designer, designer, 设计师]
    frontend-engineer: [frontend, front end, FE, 前端, 前后端, execution team, engineers]
    backend-engineer: [backend, back end, BE engineer, 后端, execution team, engineers]
    qa-engineer: [QA, 测试工程师]
    devops-engineer: [devops, 运维]
  arbiter: tech-lead
  designer: ui-ux-designer
  frontend: frontend-engineer
  specialists:
    [
      planner,
      harness-optimizer,
      code-reviewer,
      security-reviewer,
      build-error-resolver,
      java-build-resolver,
      cpp-build-resolver,
      go-build-resolver,
      kotlin-build-resolver,
      pytorch-build-resolver,
      rust-build-resolver,
      tdd-guide,
      e2e-runner,
      chief-of-staff,
      performance-optimizer,
    ]

  # The main chain. A stage has started once its `output` exists. `entry` describes the handoff that opens it:
  # the usual sender, the journal's gate before it, and the phases and readiness from which it may be sent.
  # Where there is no such handoff, the output before it must cover the topics that it `expects`.
  stages:
    - id: intake
      phases: [intake]
      output: prd
      documents: [prd]
      leads: [product-manager, tech-lead]
      challenges: true
    - id: plan
      phases: [requirement-challenge, design-swarm, design-review, handoff-ready]
      output: delivery-plan
      documents: [delivery-plan, requirement-challenge, arch-design, api-contract, design-spec, design-review]
      leads: [tech-lead, project-manager]
    - id: execute
      phases: [execute]
      output: execute-log
      documents: [execute-log, ui-checklist]
      leads: [backend-engineer, frontend-engineer]
      challenges: true
      entry:
        {
          sender: tech-lead,
          gate: design-review,
          phases: [handoff-ready, execute],
          readiness: [handoff-ready],
        }
    - id: review
      phases: [review]
      output: launch-acceptance
      documents: [test-plan, launch-acceptance]
      leads: [qa-engineer]
      expects: [self-tests]
      challenges: true
      entry:
        {
          sender: backend-engineer,
          gate: code-review,
          phases: [execute, review],
          readiness: [ready-for-review, accepted],
        }
    - id: release
      phases: [release]
      output: release-plan
      documents: [deployment-context, release-plan]
      leads: [devops-engineer]
      challenges: true
      entry:
        { sender: qa-engineer, gate: qa, phases: [review, release], readiness: [release-ready, accepted] }
    - id: closeout
      phases: [closeout, closed]
      output: closeout-summary
      documents: [closeout-summary]
      leads: [tech-lead]
      entry: { sender: devops-engineer, gate: release, phases: [release, closeout], readiness: [accepted] }

  # Documents that others than the leads of their stage write. An empty list stands for anyone.
  authors:
    requirement-challenge: []
    arch-design: [architect, tech-lead]
    api-contract: [architect, tech-lead, backend-engineer]
    design-spec: [ui-ux-designer, frontend-engineer]
    design-review: [tech-lead]
    ui-checklist: []

  readiness:
    waiting: [not-ready, blocked]
    challenged: [handoff-ready, accepted]
    taken: accepted

  # `into` lists the stages that a route may target, each with the topics that the handoff then carries.
  # A route that `returns` bugs goes backward; so may one that `reopens` earlier work.
  routes:
    - { from: product-manager, to: tech-lead, into: { intake: [prd], plan: [prd] } }
    - { from: product-manager, to: architect }
    - { from: product-manager, to: project-manager }
    - { from: project-manager, to: tech-lead }
    - { from: project-manager, to: product-manager }
    - { from: tech-lead, to: product-manager, reopens: true }
    - { from: tech-lead, to: project-manager, into: { intake: [prd], plan: [prd, constraints] } }
    - { from: tech-lead, to: architect, reopens: true, into: { plan: [prd, constraints] } }
    - { from: tech-lead, to: ui-ux-designer, reopens: true, into: { intake: [], plan: [prd] } }
    - {
        from: tech-lead,
        to: frontend-engineer,
        reopens: true,
        into: { plan: [prd], execute: [architecture, design-spec, tokens] },
      }
    - {
        from: tech-lead,
        to: backend-engineer,
        reopens: true,
        into: { plan: [prd], execute: [architecture, api-contract, data-model] },
      }
    - { from: tech-lead, to: qa-engineer, into: { review: [prd, execute-log, self-tests] } }
    - { from: tech-lead, to: devops-engineer, into: { release: [release-advice, changes, configuration] } }
    - { from: architect, to: tech-lead, into: { plan: [arch-design] } }
    - { from: architect, to: frontend-engineer }
    - { from: architect, to: backend-engineer }
    - { from: architect, to: qa-engineer }
    - { from: ui-ux-designer, to: tech-lead, into: { intake: [], plan: [design-spec, tokens] } }
    - {
        from: frontend-engineer,
        to: qa-engineer,
        into: { review: [execute-log, self-tests, ui-evidence, experience-gate] },
      }
    - {
        from: frontend-engineer,
        to: tech-lead,
        into: { plan: [], execute: [], review: [ui-evidence, experience-gate] },
      }
    - { from: backend-engineer, to: qa-engineer, into: { review: [execute-log, self-tests, api-behaviour] } }
    - { from: backend-engineer, to: tech-lead }
    - { from: backend-engineer, to: devops-engineer }
    - {
        from: qa-engineer,
        to: tech-lead,
        reopens: true,
        into: { execute: [], review: [test-plan], release: [test-plan, release-advice] },
      }
    - {
        from: qa-engineer,
        to: frontend-engineer,
        returns: true,
        into: { execute: &bug [bug, reproduction, expected], review: *bug },
      }
    - { from: qa-engineer, to: backend-engineer, returns: true, into: { execute: *bug, review: *bug } }
    - { from: qa-engineer, to: devops-engineer, into: { release: [test-plan] } }
    - {
        from: devops-engineer,
        to: tech-lead,
        into: { release: [], closeout: [release-result, monitoring-state, anomalies] },
      }
    - { from: devops-engineer, to: architect }
  returnsBeforeEscalation: 2

  # Who may call whom, and the documents or folders in which the conclusion lands.
  calls:
    - { callers: [tech-lead], specialists: [planner], landsIn: [delivery-plan] }
    - { callers: [tech-lead], specialists: [harness-optimizer], landsIn: [docs/memory/] }
    - {
        callers: [backend-engineer, frontend-engineer],
        specialists: [code-reviewer, build-error-resolver],
        landsIn: [execute-log],
      }
    - { callers: [backend-engineer], specialists: [java-build-resolver], landsIn: [execute-log] }
    - { callers: [qa-engineer], specialists: [tdd-guide], landsIn: [test-plan] }
    - {
        callers: [qa-engineer],
        specialists: [e2e-runner, security-reviewer],
        landsIn: [test-plan, launch-acceptance],
      }
    - {
        callers: [devops-engineer],
        specialists: [chief-of-staff],
        landsIn: [release-plan, deployment-context],
      }
    - {
        callers: [code-reviewer],
        specialists: [security-reviewer, performance-optimizer],
        landsIn: [execute-log],
      }
    - callers: [build-error-resolver]
      specialists:
        [
          java-build-resolver,
          cpp-build-resolver,
          go-build-resolver,
          kotlin-build-resolver,
          pytorch-build-resolver,
          rust-build-resolver,
        ]
      landsIn: [execute-log]
    - { callers: [planner], specialists: [architect], landsIn: [delivery-plan, arch-design] }
    - { callers: [tdd-guide], specialists: [e2e-runner], landsIn: [test-plan, launch-acceptance] }
  # What the design review board approves, unless its event names other documents.
  designs: [arch-design, api-contract, design-spec]

  # The members that each of the plan's `change_kinds` demands of the discussion group.
  groups:
    unclear-scope: [product-manager, project-manager, architect]
    architecture: [architect, backend-engineer, project-manager]
    ui: [product-manager, ui-ux-designer, frontend-engineer]
    fullstack: [architect, frontend-engineer, backend-engineer, project-manager]

  # The topics that each document covers.
  contents:
    prd: [in-scope, out-of-scope, acceptance, ui-direction, product-type, platform]
    delivery-plan: [requirement-challenge, discussion-group, design-review]
    arch-design: [components, interfaces, risks]
    api-contract: [request, response, errors]
    design-spec: [states, responsive]
    release-plan: [rollback, monitoring]

  # A topic is covered by its `document`, or by a heading, label or column that `says` it and has content, here
  # or in the documents under `in`. Where it is only mentioned, or only one of its `hints` is, that is a warning.
  # For a `keyword` any mention will do, and its absence is a warning unless it has a `document`.
  topics:
    prd: { name: the PRD, document: prd }
    arch-design: { name: the architecture design, document: arch-design }
    execute-log: { name: the execute log, document: execute-log }
    test-plan: { name: the test plan, document: test-plan }
    in-scope:
      name: what is in scope
      says: [In Scope, 范围内, 本次范围, 功能范围, 本期范围, 包含范围]
      hints: [scope, 范围]
    out-of-scope:
      name: what is out of scope
      says: [Out of Scope, 非目标, 范围外, 不在范围, 不在本*范围, 不做, 不包含, non goals, not in scope]
    acceptance:
      name: acceptance criteria
      says: [Acceptance criteria, 验收标准, 验收条件, 验收, acceptance]
      hints: [成功标准, 成功指标, success criteria]
    ui-direction:
      name: a UI direction
      when: ui
      says:
        [
          UI direction,
          UI 方向,
          UI方向,
          设计方向,
          视觉方向,
          体验约束,
          UI 范围,
          UI/UX,
          design direction,
          visual direction,
        ]
    product-type: { name: the product type, when: ui, says: [Product type, 产品类型] }
    platform:
      { name: the target platform, when: ui, says: [Target platform, 目标端, 终端, 目标平台, platforms] }
    requirement-challenge:
      name: a requirement challenge session
      document: requirement-challenge
      says: [Requirement Challenge Session, 需求挑战会, 需求挑战, requirement challenge]
    discussion-group:
      name: a discussion group
      in: [requirement-challenge]
      says: [Dynamic Discussion Group, 动态分组讨论, 讨论组, 动态分组, 分组讨论, 参与角色, discussion group]
      hints: [挑战人, 质疑人, participants]
    design-review:
      name: a design review
      document: design-review
      says: [Design Review Board, 设计评审委员会, 设计评审, 设计收口, design review]
      hints: [方案评审]
    components:
      { name: its components, says: [Components, 组件拆分, 组件, 模块, 目录结构, component, modules] }
    interfaces:
      {
        name: its interfaces,
        document: api-contract,
        says: [Interfaces, 接口约定, 接口, interface, API, APIs],
      }
    risks: { name: its risks, says: [Risks, 风险, risk] }
    rollback:
      {
        name: a rollback plan,
        says: [Rollback plan, 回滚方案, 回滚步骤, 回滚计划, 回滚策略, 回退方案, rollback],
        hints: [回滚, 回退],
      }
    monitoring: { name: monitoring, says: [Monitoring, 验证与监控, 监控, observability] }
    ui-evidence: { name: UI evidence, says: [UI evidence, UI 证据, UI证据] }
    experience-gate:
      { name: the state of the experience gate, says: [Experience gate, 体验门禁状态, 体验门禁, UX gate] }
    request: { name: requests, keyword: true, says: [Request, 请求, requests, 入参, parameters] }
    response: { name: responses, keyword: true, says: [Response, 响应, responses, 返回, 出参, returns] }
    errors: { name: errors, keyword: true, says: [Errors, 错误, error, 异常, 失败] }
    states:
      {
        name: the states of the interface,
        keyword: true,
        says: [States, 状态定义, 四态, 边界态, 异常态, 空态, 空状态, loading, empty state],
      }
    responsive:
      { name: responsive behaviour, keyword: true, says: [Responsive, 响应式, 断点, breakpoint, breakpoints] }
    constraints:
      { name: the constraints, keyword: true, in: [prd], says: [Constraints, 约束, constraint, 限制] }
    architecture:
      name: the architecture
      keyword: true
      document: arch-design
      in: [delivery-plan]
      says: [Architecture, 架构方案, 架构设计, 技术方案, 架构决策, 架构变更]
    design-spec:
      {
        name: the design spec,
        keyword: true,
        document: design-spec,
        says: [Design spec, 设计规范, 设计稿, 设计约束, 设计说明],
      }
    tokens:
      {
        name: design tokens,
        keyword: true,
        in: [design-spec],
        says: [Design tokens, token, tokens, 设计令牌],
      }
    api-contract:
      name: the API contract
      keyword: true
      in: [api-contract, arch-design, delivery-plan]
      says: [API contract, 接口, 契约, API, interface, interfaces, endpoint]
    data-model:
      name: the data model
      keyword: true
      in: [arch-design, api-contract, delivery-plan]
      says: [Data model, 数据模型, 数据结构, 表结构, 数据库, schema]
    self-tests:
      {
        name: self-test results,
        keyword: true,
        in: [execute-log],
        says:
          [Self-tests, 自测, 测试结果, 验证结果, 测试通过, self test, self tests, test results, tests pass],
      }
    api-behaviour:
      {
        name: how the API really behaves,
        keyword: true,
        in: [execute-log],
        says: [API behaviour, 接口, API, endpoint, endpoints],
      }
    release-advice:
      name: release advice
      keyword: true
      in: [test-plan, launch-acceptance]
      says: [Release advice, 放行建议, 上线结论, 放行, verdict, recommendation]
    changes:
      {
        name: the list of changes,
        keyword: true,
        in: [execute-log],
        says: [Changes, 变更, 影响面, change list, changed, impact],
      }
    configuration:
      {
        name: configuration differences,
        keyword: true,
        in: [deployment-context],
        says: [Configuration, 配置, config, 环境变量],
      }
    bug:
      {
        name: a description of the bug,
        keyword: true,
        says: [Bug description, Bug 描述, Bug描述, 问题描述, 缺陷描述, 实际行为, 实际结果, 现象, actual],
      }
    reproduction:
      {
        name: steps to reproduce it,
        keyword: true,
        says: [Steps to reproduce, 复现步骤, 复现, 重现, reproduce, reproduction, repro],
      }
    expected:
      {
        name: the expected behaviour,
        keyword: true,
        says: [Expected behaviour, 期望行为, 期望结果, 预期, expected behavior, expected result],
      }
    release-result:
      name: the result of the release
      keyword: true
      in: [closeout-summary]
      says: [Release result, 发布结果, 发布成功, 发布完成, 已发布, 已上线, released, deployed]
    monitoring-state:
      {
        name: the state of monitoring,
        keyword: true,
        in: [closeout-summary],
        says: [Monitoring, 监控, 观察结果, 观察窗口, metrics],
      }
    anomalies:
      {
        name: anomalies,
        keyword: true,
        in: [closeout-summary],
        says: [Anomalies, 异常, 事故, anomaly, incident, incidents],
      }

  # The labels of a challenge's parts, and the words with which its conclusion opens.
  challenge:
    labels:
      question: [Question, 质疑内容, 质疑, 挑战内容, 挑战, 质疑点, 问题, Challenge, Q]
      target: [Target, 质疑目标, 目标, 质疑对象, 对象]
      conclusion: [Conclusion, 结论, 质疑结论, Outcome]
      handling: [Handling, 处理说明, 处理方式, 处理, 说明, Resolution, Follow-up, Action]
      role: [Role, 角色, 挑战人, 质疑人, 质疑方, 提出人, 提出方, 提出角色, Raised by, Challenger]
      escalation: [Escalation, 升级]
    conclusions:
      accept: [accept, 接受原方案, 接受, accepted, accept the original plan, accept as is]
      revise: [request changes, 要求上游修改, 要求, 修改, revise, changes requested, request upstream changes]
      escalate: [escalate to tech-lead, 升级给 tech-lead, 升级给更高决策者, 升级, escalate, escalated]

  # The one that stands first in the text counts.
  verdicts:
    refused:
      [
        not approved,
        不允许上线,
        不建议放行,
        不允许放行,
        不建议上线,
        不可放行,
        不可上线,
        不予放行,
        不能上线,
        不能放行,
        暂不放行,
        暂不上线,
        不同意放行,
        不同意上线,
        不允许发布,
        不可发布,
        暂缓上线,
        暂缓发布,
        暂缓放行,
        验收不通过,
        暂不收口,
        not * approved,
        never approved,
        no go,
        do not release,
        not ready for release,
      ]
    conditional:
      [
        approved with conditions,
        有条件允许上线,
        有条件放行,
        有条件通过,
        有条件上线,
        条件放行,
        部分收口,
        conditional go,
        conditionally approved,
        follow up required,
      ]
    approved:
      [
        approved,
        允许上线,
        可放行,
        建议放行,
        允许放行,
        同意放行,
        可以放行,
        建议上线,
        可以上线,
        可上线,
        同意上线,
        准予上线,
        准予放行,
        允许发布,
        可发布,
        建议发布,
        验收通过,
        正式收口,
        正常收口,
        ready for release,
      ]
  # Too common to count unless a line opens with one and then pauses.
  bareVerdicts:
    refused: [rejected, blocked, fail, failed, not ready, re open, reopen, reopened, 不通过, 未通过, 暂缓]
    conditional: [conditional, conditional pass]
    approved: [go, pass, passed, accepted, ready, released, closed, 通过, 放行, 已关闭]

  adrFolders: [docs/adr, docs/adrs, docs/decisions, docs/architecture/decisions]
  roleFile: roles/{role}/role.yaml
  uiStates:
    loading: [loading, 加载]
    empty: [empty, 空]
    error: [error, 错误, 异常, 失败]
    success: [success, 成功]
