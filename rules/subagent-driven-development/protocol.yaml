id: subagent-driven-development
title: Subagent-driven development
model: sdd
reading: loose

documents:
  - id: proposal
    title: Proposal
    match: proposal.md
    optional: true
    sections:
      - { name: Intent, aliases: [意图], optional: true }
      - {
          name: Affected Capabilities,
          aliases: [受影响 capabilities, 受影响的 capabilities, 受影响能力],
          optional: true,
        }

  - id: specs
    title: Behaviour delta
    match: specs.md
    optional: true

  - id: design
    title: Technical design
    match: design.md
    optional: true

  - id: plan
    title: Plan
    match: tasks.md
    sections:
      - name: Execution
        aliases: [执行方式, 执行方法, Execution Method, Execution Mode, How to Execute]
        optional: true
      - name: Environment Prerequisites
        aliases:
          [
            环境前置,
            环境前置条件,
            前置条件,
            前置依赖,
            环境依赖,
            环境准备,
            环境要求,
            Prerequisites,
            Environment Requirements,
            Environment Setup,
          ]
        help: Add `## Environment Prerequisites` (`## 环境前置`) with a bullet for each dependency, the test runner at least, and `Verify:` and `Fix:` under each.
      - name: Ratified Decisions
        aliases: [已审定决策, 审定决策, 已审定的决策, Approved Decisions]
        optional: true
