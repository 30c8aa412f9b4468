data:
  layout:
    changes: docs/changes
    archive: docs/changes/archive
    olderPlans: docs/plans
    worktrees: .claude/worktrees
    documentation: docs

  # The first name is the one that messages use, and the second is its Chinese form.
  labels:
    files:
      [
        Files,
        文件,
        File,
        涉及文件,
        相关文件,
        文件列表,
        文件清单,
        目标文件,
        修改文件,
        新建文件,
        测试文件,
        Test Files,
        Test File,
        Target Files,
        Files Touched,
        Files to Change,
      ]
    tests:
      [
        Test Specification,
        测试规格,
        Test Spec,
        Test Specs,
        Test Specifications,
        Test Scenarios,
        测试场景,
        测试用例,
        RED 阶段,
        RED Phase,
        RED,
      ]
    criteria:
      [
        Verification Criteria,
        验证标准,
        验收标准,
        完成标准,
        Verification,
        Validation Criteria,
        Acceptance Criteria,
        GREEN Condition,
        GREEN Conditions,
        GREEN Criteria,
        GREEN 条件,
        GREEN 要点,
        GREEN 实现要点,
        GREEN 阶段,
        GREEN Phase,
        GREEN,
      ]
    review:
      [
        Review Requirements,
        审查要求,
        Review Requirement,
        Required Reviewers,
        Reviewers,
        Reviewer,
        Review,
        审查,
        评审要求,
        审核要求,
        代码审查,
      ]
    dependsOn: [Depends On, 依赖, Dependencies]
    other: [实现规格, 操作, 理由, 风险, Implementation Specification, Action, Rationale, Risk]
    verify: [Verify, 验证, Verify Command, Verification, Check, 验证命令, 检查]
    fix: [Fix, 修复, Suggested Fix, Fix Command, 修复命令, 建议修复, 修复建议]
    decision: [Decision, 决策点, Decision Point, 决策]
    conclusion: [Conclusion, 审定结论, Ratified Conclusion, Ruling, Verdict, 结论]
    reason: [Reason, 有意理由, Rationale, Deliberate Reason, Intentional Reason, 理由]

  taskWords: [任务, Task]
  mostFiles: 3

  commits:
    trailer: Task
    types: [feat, fix, refactor, docs, test, chore, perf, ci, revert]

  reviewers:
    always: [code-quality-reviewer, spec-reviewer]
    global: [global-reviewer]
    blocking: [CRITICAL, HIGH]
    byExtension:
      python-reviewer: [py]
      typescript-reviewer: [ts, tsx]

  implementers:
    type: general-purpose
    # Each model, with the most files that a task on it may have.
    models: { haiku: 2, sonnet: 3, opus: 3 }
    unfilled: "{{TASK_TEXT}}"
    # The reason of a dispatch that gives none, by the state of the flow. Elsewhere it is `initial`.
    reasons:
      {
        needs-context: context,
        reported: context,
        gate-failed: gate-fix,
        fixing: review-fix,
        global-fixing: review-fix,
      }

  # The states in which a step belongs to the whole change, and to no one task.
  globalStates:
    [tasks-done, global-blocked, global-fixing, global-implementing, global-fixed, accepted, finished]

  files:
    source:
      [
        py,
        ts,
        tsx,
        mts,
        cts,
        js,
        jsx,
        mjs,
        cjs,
        vue,
        svelte,
        go,
        rs,
        java,
        kt,
        swift,
        rb,
        php,
        cs,
        c,
        cc,
        cpp,
        scala,
        dart,
      ]
    interface: [tsx, jsx, vue, svelte, css, scss, less]
    documentation: [md, mdx, rst, adoc]
    otherExtensions:
      [
        lock,
        cfg,
        ini,
        conf,
        mod,
        sum,
        proto,
        gradle,
        properties,
        tf,
        rst,
        ipynb,
        typed,
        in,
        example,
        graphql,
        prisma,
      ]
    withoutExtension:
      [Makefile, Dockerfile, LICENSE, README, CHANGELOG, Procfile, Gemfile, Justfile, CODEOWNERS, NOTICE]
    locks:
      [
        package-lock.json,
        npm-shrinkwrap.json,
        pnpm-lock.yaml,
        yarn.lock,
        bun.lock,
        bun.lockb,
        uv.lock,
        poetry.lock,
        pdm.lock,
        Pipfile.lock,
        Cargo.lock,
        go.sum,
        Gemfile.lock,
        composer.lock,
      ]
    # Regular expressions for a whole path.
    test: '(?:^|/)(?:tests?|__tests__|__mocks__|test_fixtures?|spec|e2e)/|(?:^|/)(?:test_[^/]*|conftest)\.py$|[._-](?:test|spec)\.\w+$|[a-z]Tests?\.\w+$'
    tooling: '(?:^|/)scripts?/|\.config\.\w+$|\.d\.ts$'
    # Rust keeps tests in the file that they test.
    inlineTest: '#\[(?:\w+::)?test\b'

  # Regular expressions for a line of code without its strings and comments. `inComments` reads those too.
  debugArtifacts:
    - {
        extensions: &scripts [ts, tsx, mts, cts, js, jsx, mjs, cjs, vue, svelte],
        pattern: '\bconsole\.log(?=\s*\()',
        severity: error,
      }
    - { extensions: *scripts, pattern: '(?<=^|[\s;{)])debugger(?=\s*(?:[;}]|$))', severity: error }
    - { extensions: *scripts, pattern: '\bconsole\.(?:debug|warn)(?=\s*\()', severity: warning }
    - { extensions: [py], pattern: '(?<![\w.]|def )breakpoint\(\)|\bpdb\.set_trace\(\)', severity: error }
    - { extensions: [py], pattern: '(?<![\w.]|def )(?:pprint\.)?p?print(?=\()', severity: warning }
    - { pattern: '\[TEMP-INSTR\]', severity: error, inComments: true }

  design:
    identity: DESIGN.md
    folder: docs/designs
    parts: [review-verdict.md, tokens, components]
