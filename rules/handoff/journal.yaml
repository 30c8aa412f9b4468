journal:
  covers: review boards and gates, specialist calls and their findings, and which files parallel agents wrote
  outsideTree: [docs/artifacts, docs/memory, docs/adr]

  events:
    gate:
      description: A review board or a gate reached its verdict.
      fields:
        gate: { enum: [design-review, code-review, security, qa, release] }
        verdict: { enum: [pass, fail] }
        by: text
        participants: texts
        returnedTo: texts
        blockers: texts
        corePathsPassed: flag
        artifacts: artifacts
      required: [gate, verdict, by]
      labels:
        verdict:
          pass: [passed, approved, approve, aligned, go, 通过, 放行, 对齐]
          fail: [failed, rejected, reject, block, blocked, no-go, 不通过, 驳回, 打回]
      fill:
        designs: { with: designs, when: { gate: design-review } }
        artifacts: { with: documents, from: designs, when: { gate: design-review } }
        tree: { with: working-tree, when: { gate: [code-review, qa] } }

    specialist:
      description: >-
        A specialist answered its caller, and its conclusion stands in the caller's document. A finding keeps its
        `id` in later events, which is how it is closed.
      fields:
        caller: text
        specialist: text
        trigger: text
        inputs: { type: array, minItems: 1, items: { $ref: "#/definitions/text" } }
        findings:
          type: array
          items:
            type: object
            required: [id, severity, state]
            properties:
              id: { $ref: "#/definitions/text" }
              severity: { $ref: "#/definitions/severity" }
              kind: { $ref: "#/definitions/text" }
              state: { enum: [open, fixed, accepted, dismissed] }
        landedIn:
          type: object
          required: [path, heading]
          properties:
            path: { $ref: "#/definitions/path" }
            heading: { $ref: "#/definitions/text" }
      required: [caller, specialist, trigger, inputs, landedIn]
      labels:
        findings[].severity: { CRITICAL: [严重], HIGH: [高], MEDIUM: [中], LOW: [低] }
        findings[].kind: { security: [安全], performance: [perf, 性能] }
        findings[].state:
          open: [new, deferred, 未修复]
          fixed: [resolved, closed, 已修复]
          accepted: [waived, 已接受]
          dismissed: [false positive, invalid, 误报]
      fill:
        tree: { with: working-tree, when: { specialist: code-reviewer } }

    trigger:
      description: Something happened that calls for a specialist.
      fields:
        trigger: { enum: [build-failure, security-change, e2e-needed] }
        by: text
      required: [trigger, by]
      labels:
        trigger: { build-failure: [构建失败], security-change: [安全相关变更], e2e-needed: [e2e, 需要 E2E] }

    escalation:
      description: A question went to tech-lead. Its `id` is the handoff's number or the bug's id, where there is one.
      fields: { id: text, by: text, question: text, escalation_due: time, escalation_fallback: text }
      required: [id, by, escalation_due, escalation_fallback]

    ruling:
      description: An escalation was decided by tech-lead, or its fallback was taken.
      fields: { id: text, by: text, escalation_ruling: text, fallbackTaken: flag }
      required: [id, by, escalation_ruling]

    ownership:
      description: An agent that works beside others claimed its files. Record it again with `commits` when it is done.
      fields: { agent: text, group: text, paths: paths, commits: commits }
      required: [agent, group, paths]
      fill:
        files: { with: commit-files, from: commits, when: { commits: { present: true } } }

  flows:
    # These come before `main`, so that `status` names what is open before the gate that waits for it.
    escalation:
      per: id
      start: settled
      states: { settled: { final: true }, waiting: { due: escalation_due } }
      transitions:
        - from: settled
          on: escalation
          to: waiting
          aside: true
          transfer: { from: "{{by}}", to: tech-lead, label: "escalation {{id}}", setback: true }
        - from: waiting
          on: ruling
          to: settled
          do: Rule on the escalation {{$key}}.
          by: tech-lead
          guards:
            - require: { by: tech-lead }
              when: { fallbackTaken: { not: true } }
              message: Only tech-lead rules on an escalation.
            - require: { at: { atLeast: $escalation.escalation_due } }
              when: { fallbackTaken: true, by: { not: tech-lead } }
              message: The fallback applies only once the deadline has passed.
          transfer: { from: "{{by}}", to: "{{$escalation.by}}", label: "ruling {{id}}" }

    build-failure:
      start: clear
      states: &owed { clear: { final: true }, owed }
      transitions:
        - { from: "*", on: trigger, when: { trigger: build-failure }, to: owed, aside: true }
        - from: owed
          on: specialist
          when: { specialist: [build-error-resolver, java-build-resolver] }
          to: clear
          do: Take the build failure to build-error-resolver.
          by: "{{$trigger.by}}"
        - &any-trigger { from: "*", on: trigger, aside: true }
        - &any-call { from: "*", on: specialist, aside: true }

    security-change:
      start: clear
      states: *owed
      transitions:
        - { from: "*", on: trigger, when: { trigger: security-change }, to: owed, aside: true }
        - from: owed
          on: specialist
          when: { specialist: security-reviewer }
          to: clear
          do: Have security-reviewer review the change.
          by: qa-engineer
        - *any-trigger
        - *any-call

    e2e-needed:
      start: clear
      states: *owed
      transitions:
        - { from: "*", on: trigger, when: { trigger: e2e-needed }, to: owed, aside: true }
        - from: owed
          on: specialist
          when: { specialist: e2e-runner }
          to: clear
          do: Have e2e-runner run the scenarios.
          by: qa-engineer
        - *any-trigger
        - *any-call

    referral:
      per: findings[].id
      start: unseen
      states: { unseen: { final: true }, security, performance, referred: { final: true } }
      transitions:
        - from: unseen
          on: specialist
          when: { specialist: code-reviewer, findings: { some: { id: $key, kind: security } } }
          to: security
          aside: true
        - from: unseen
          on: specialist
          when: { specialist: code-reviewer, findings: { some: { id: $key, kind: performance } } }
          to: performance
          aside: true
        - from: security
          on: specialist
          when: { specialist: security-reviewer }
          to: referred
          do: Pass the finding {{$key}} to security-reviewer, and list it in that event's `findings`.
          by: code-reviewer
        - from: performance
          on: specialist
          when: { specialist: performance-optimizer }
          to: referred
          do: Pass the finding {{$key}} to performance-optimizer, and list it in that event's `findings`.
          by: code-reviewer
        - *any-call

    # Neither a lower severity nor `accepted` closes a finding that has once been blocking.
    blocking-findings:
      per: findings[].id
      start: closed
      states: &finding { closed: { final: true }, open }
      transitions:
        - &fixed
          from: open
          on: specialist
          when: { findings: { some: { id: $key, state: [fixed, dismissed] } } }
          to: closed
          do: Fix the finding {{$key}}, and have the specialist list it as `fixed`.
        - from: closed
          on: specialist
          when:
            specialist: code-reviewer
            findings: { some: { id: $key, severity: [CRITICAL, HIGH], state: [open, accepted] } }
          to: open
          aside: true
        - *any-call

    critical-findings:
      per: findings[].id
      start: closed
      states: *finding
      transitions:
        - *fixed
        - from: closed
          on: specialist
          when:
            { findings: { some: { id: $key, severity: CRITICAL, kind: security, state: [open, accepted] } } }
          to: open
          aside: true
        - from: closed
          on: specialist
          when:
            specialist: security-reviewer
            findings: { some: { id: $key, severity: CRITICAL, state: [open, accepted] } }
          to: open
          aside: true
        - *any-call

    security:
      only: { gate: security }
      start: clear
      states: { clear: { final: true }, failed }
      transitions:
        - from: "*"
          on: gate
          when: { verdict: pass }
          to: clear
          do: Hold the security review again.
          by: qa-engineer
          guards:
            - &unblocked
              require: { blockers: { present: false } }
              message: A gate does not pass with a blocker.
            - { check: settled, with: critical-findings }
          milestone: Security review passed
        - { from: "*", on: gate, to: failed, aside: true, milestone: Security review failed }

    main:
      only: { gate: { not: security } }
      start: designing
      states: { designing, building, reviewed, accepted, released: { final: true } }
      transitions:
        - from: designing
          on: gate
          when: &design-passed { gate: design-review, verdict: pass }
          to: building
          do: Hold the design review board.
          by: tech-lead
          seal: approved
          guards: &board
            - &chaired
              require: { by: tech-lead, participants: { present: true } }
              message: tech-lead chairs the design review board, and its participants are listed.
            - *unblocked
          milestone: Design review passed
        - from: [building, reviewed, accepted, released]
          on: gate
          when: *design-passed
          aside: true
          seal: approved
          guards: *board
          milestone: Revised design passed
        - from: [designing, building, reviewed, accepted]
          on: gate
          when: { gate: design-review, verdict: fail }
          to: designing
          aside: true
          unseal: approved
          guards:
            - *chaired
            - &returned
              require: { returnedTo: { present: true } }
              message: Work that fails a gate goes back to a named role.
          transfer:
            &sent-back { from: "{{by}}", to: "{{returnedTo}}", label: "{{gate}} failed", setback: true }

        - from: building
          on: specialist
          when: { specialist: code-reviewer, $codeReview: { present: false } }
          do: Have code-reviewer review the finished code, and write its conclusion into the execute log.
          by: backend-engineer or frontend-engineer
        - *any-call
        - from: building
          on: gate
          when: &code-passed { gate: code-review, verdict: pass }
          to: reviewed
          as: codeBoard
          do: Hold the code review board, on the code that code-reviewer saw.
          by: backend-engineer or frontend-engineer
          guards: &code-guards
            - *unblocked
            - unchanged
            - { check: settled, with: [referral, blocking-findings, build-failure] }
            - check: same-tree
              with: codeReview
              help: Have code-reviewer review the present code, and record that `specialist` call first.
          milestone: Code review passed
        - from: [reviewed, accepted]
          on: gate
          when: *code-passed
          to: reviewed
          as: codeBoard
          aside: true
          guards: *code-guards
          milestone: Code review passed
        - from: [building, reviewed, accepted]
          on: gate
          when: { gate: code-review, verdict: fail }
          to: building
          aside: true
          forget: codeReview
          guards: [*returned]
          transfer: *sent-back

        - from: reviewed
          on: gate
          when: &qa-passed { gate: qa, verdict: pass }
          to: accepted
          do: Test the work, and hold the QA gate.
          by: qa-engineer
          guards: &qa-guards
            - {
                require: { by: qa-engineer, corePathsPassed: true },
                message: QA passes the work only with its core paths green.,
              }
            - *unblocked
            - { check: settled, with: [referral, blocking-findings, security-change, e2e-needed] }
            - {
                check: same-tree,
                with: codeBoard,
                help: Take the changed code through code-reviewer and the code review board again.,
              }
          milestone: QA passed
        - {
            from: accepted,
            on: gate,
            when: *qa-passed,
            aside: true,
            guards: *qa-guards,
            milestone: QA passed,
          }
        - from: [reviewed, accepted]
          on: gate
          when: { gate: qa, verdict: fail }
          to: building
          aside: true
          forget: codeReview
          guards:
            - *returned
            - require: { blockers: { present: true } }
              message: A failed QA gate lists the id of each bug under `blockers`.
          milestone: QA returned {{blockers}}

        - from: accepted
          on: gate
          when: { gate: release, verdict: pass }
          to: released
          do: Check rollback and monitoring, and hold the release gate.
          by: devops-engineer
          guards:
            - *unblocked
            - unchanged
            - no-errors
            - check: settled
              with:
                [
                  critical-findings,
                  security,
                  referral,
                  blocking-findings,
                  follow-ups,
                  build-failure,
                  security-change,
                  e2e-needed,
                  escalation,
                ]
          milestone: Release gate passed
        - {
            from: accepted,
            on: gate,
            when: { gate: release, verdict: fail },
            aside: true,
            milestone: Release postponed,
          }

    # A security or performance finding of any severity ends as fixed, accepted or dismissed.
    follow-ups:
      per: findings[].id
      start: closed
      states: *finding
      transitions:
        - from: open
          on: specialist
          when: { findings: { some: { id: $key, state: { not: open } } } }
          to: closed
          do: Have the specialist list the finding {{$key}} as `fixed`, `accepted` or `dismissed`.
        - from: closed
          on: specialist
          when: { findings: { some: { id: $key, kind: [security, performance], state: open } } }
          to: open
          aside: true
        - *any-call

    bug:
      per: blockers
      only: { gate: qa, verdict: fail }
      start: returned
      states: { returned: { final: true } }
      transitions:
        - from: returned
          on: gate
          aside: true
          count: returns
          guards:
            - require: { returnedTo: { includes: [tech-lead] } }
              when: { $count.returns: { atLeast: 2 } }
              message: The bug {{$key}} has been returned {{$count.returns}} times, so now it goes to tech-lead.

    calls:
      start: open
      states: { open: { final: true } }
      transitions:
        - from: open
          on: specialist
          when: { specialist: code-reviewer }
          as: codeReview
          aside: true
          guards: &call [listed-call, landed]
          transfer: &called { from: "{{caller}}", to: "{{specialist}}", label: "{{trigger}}" }
        - { from: open, on: specialist, aside: true, guards: *call, transfer: *called }
        - { from: open, on: ownership, aside: true, guards: [disjoint-paths, within-claims] }
