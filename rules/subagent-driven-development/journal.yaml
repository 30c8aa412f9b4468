journal:
  covers: the prerequisites' results, the dispatches, RED before GREEN, the gates and the reviews
  # The controller may amend a plan. It may not touch anything else.
  outsideTree: [docs/changes, docs/plans]

  events:
    start:
      description: The controller has chosen where to work and has run the existing tests.
      fields:
        plan: path
        planSha256: text
        mode: { enum: [subagent, fallback] }
        worktree: { enum: [existing, created, declined] }
        baseline: { enum: [pass, fail] }
      labels:
        baseline: { pass: [passed, green], fail: [failed, red] }
      fill: { plan: plan-path, planSha256: plan-hash, changed: changed-code }

    env:
      description: The controller has run the verify command of one prerequisite.
      fields: { name: text, command: text, exitCode: integer }
      required: [name, exitCode]
      fill: { prerequisite: prerequisite, unverified: unverified }

    dispatch:
      description: A fresh implementer (haiku, sonnet or opus) has been given a task, or a fix.
      fields:
        task: &taskId { type: [string, integer] }
        agentId: text
        subagentType: text
        model: text
        reason: { enum: [initial, context, gate-fix, review-fix, restart] }
        baseSha: commit
        taskTextSha256: text
        prompt: text
      required: [agentId, model]
      fill:
        agentId: &selfInFallback { with: default, from: $start.mode, when: { $start.mode: fallback } }
        model: *selfInFallback
        tier: model-tier
        reason: dispatch-reason
        due: due-task
        task: task
        fileCount: file-count
        prerequisites: prerequisites
        taskTextSha256: task-hash
        promptLacks: prompt-lacks
        ratifiedSha256: decisions-hash
        baseSha: commit
        namedTree: { with: tree-of, from: baseSha }
        headTree: tree-of
        tree: working-tree
        changed: changed-code

    result:
      description: The implementer has reported. In fallback mode, the controller has done a task or a fix itself.
      fields:
        task: *taskId
        status: { enum: [DONE, DONE_WITH_CONCERNS, BLOCKED, NEEDS_CONTEXT] }
        concerns: { type: [array, string] }
        files: list
        tdd:
          type: array
          items:
            type: object
            required: [step, exitCode]
            properties:
              step: { enum: [red, green, refactor] }
              command: { type: string }
              exitCode: { type: integer }
      required: [status]
      usual: [tdd]
      open: true
      aliases: { status: [状态], concerns: [关注点], files: [修改文件] }
      labels:
        status: { DONE: [], DONE_WITH_CONCERNS: [], BLOCKED: [], NEEDS_CONTEXT: [] }
        tdd[].step: { red: [], green: [], refactor: [improve] }
      fill:
        due: { with: due-task, when: { $start.mode: fallback } }
        task: task
        needsTests: needs-tests
        prerequisites: { with: prerequisites, when: { $start.mode: fallback } }
        ratifiedSha256: { with: decisions-hash, when: { $start.mode: fallback } }
        baseSha: head
        headTree: tree-of
        tree: working-tree
        changed: changed-code

    gate:
      description: The quality gate has run. `checks` gives `format`, `lint`, `typecheck` and `debug`, each as `pass`, `fail` or `not-applicable`.
      fields:
        task: *taskId
        checks:
          type: object
          required: [format, lint, typecheck, debug]
          properties:
            format: &check { enum: [pass, fail, not-applicable, true, false] }
            lint: *check
            typecheck: *check
            debug: *check
      required: [checks]
      aliases:
        checks.typecheck: [typeCheck, types]
      labels:
        checks.format:
          &checkLabels { pass: [passed, ok, clean], fail: [failed, error, skipped], not-applicable: [n/a] }
        checks.lint: *checkLabels
        checks.typecheck: *checkLabels
        checks.debug: *checkLabels
      fill: { task: task, outcome: gate-outcome, tree: working-tree, changed: changed-code }

    review:
      description: The reviewers have judged one task before its commit, or the whole change. Each has a `name`, a `verdict` and `findings` with a `severity`.
      fields:
        mode: { enum: [per-task, global] }
        task: *taskId
        tasks: { type: array, items: *taskId }
        baseSha: commit
        headSha: commit
        ratifiedSha256: { type: string }
        reviewers:
          type: array
          items:
            type: object
            required: [name, verdict]
            properties:
              name: { type: string }
              verdict: &verdict { enum: [APPROVE, BLOCK] }
              findings:
                type: array
                items:
                  {
                    type: object,
                    required: [severity],
                    properties: { severity: { $ref: "#/definitions/severity" } },
                  }
        verdict: *verdict
      required: [reviewers, verdict]
      labels:
        verdict: &verdictLabels { APPROVE: [approved], BLOCK: [blocked] }
        reviewers[].verdict: *verdictLabels
        reviewers[].findings[].severity: { CRITICAL: [], HIGH: [], MEDIUM: [], LOW: [] }
        reviewers[].name:
          code-quality-reviewer:
            [code-quality-reviewer-prompt, code-quality-reviewer-prompt.md, code-reviewer]
          spec-reviewer: [spec-reviewer-prompt, spec-reviewer-prompt.md]
          python-reviewer: [python-reviewer-prompt, python-reviewer-prompt.md]
          typescript-reviewer: [typescript-reviewer-prompt, typescript-reviewer-prompt.md]
          global-reviewer: [global-reviewer-prompt, global-reviewer-prompt.md]
      fill:
        mode: review-mode
        task: { with: task, when: { mode: per-task } }
        tasks: reviewed-tasks
        planned: { with: planned-tasks, when: { mode: global } }
        due: { with: due-task, when: { mode: global } }
        requiredReviewers: required-reviewers
        ratifiedSha256: decisions-hash
        baseSha: review-base
        headSha: commit
        baseTree: { with: tree-of, from: baseSha }
        namedTree: { with: tree-of, from: headSha }
        headTree: tree-of
        tree: working-tree
        changed: changed-code

    handling:
      description: The controller has gone through the findings of a blocking review.
      fields: { review: seq }
      fill:
        review: { with: default, from: $review.seq }

    commit:
      description: An approved task, or a fix after the global review, has been committed.
      fields: { task: *taskId, sha: commit }
      fill:
        task: task
        sha: commit
        tree: commit-tree
        parent: commit-parent
        parentTree: { with: tree-of, from: parent }
        next: task-after

    pause:
      description: The run has stopped for the user. Once tasks have begun, `reason` is `blocker`, `ambiguity` or `completion`.
      fields: { reason: text, task: *taskId, detail: text }
      required: [reason]
      labels:
        reason:
          blocker: [blocked, 阻塞]
          ambiguity: [ambiguous, 歧义]
          completion: [complete, completed, done, 完成]

    user:
      description: The user has decided something. `waiver` names the reviewers that may be left out, for `task` or for the rest of the run.
      fields: { reason: text, decision: text, waiver: any, task: *taskId }
      fill:
        task: { with: task, when: { task: { present: true } } }
        waived: waived-reviewers
        tree: working-tree
        changed: changed-code

    finish:
      description: The user has chosen what becomes of the branch.
      fields:
        option: { enum: [pr, merge, keep, discard] }
      required: [option]
      fill: { unreviewed: changed-since-approval }

  # Remembered events: `first` opened the first task and `base` the present one; `tested` showed RED and
  # GREEN for it; `seen` is the last that vouches for the working tree; `global` is the last global review.
  flows:
    run:
      start: new
      states:
        new:
        baseline-failed:
        preparing:
        environment-failed:
        implementing:
        needs-context:
        blocked:
        reported:
        implemented:
        gate-failed:
        gated:
        review-blocked:
        fixing:
        approved:
        between-tasks:
        tasks-done:
        global-blocked:
        global-fixing:
        global-implementing:
        global-fixed:
        accepted:
        finished: { final: true }

      transitions:
        # Before the first task
        - {
            from: [new, preparing],
            on: start,
            when: { baseline: fail },
            to: baseline-failed,
            as: ready,
            aside: true,
          }
        - from: new
          on: start
          when: { mode: [subagent, fallback], worktree: [existing, created, declined], baseline: pass }
          to: preparing
          as: ready
          do: Offer a worktree and run the existing tests. If they fail, record the `baseline` as `fail`.
          by: controller
          milestone: Started
        - { from: [new, preparing], on: start, to: preparing, as: ready, aside: true }
        - from: [baseline-failed, environment-failed]
          on: user
          to: preparing
          as: ready
          do: Show the user what failed, with the plan's suggested fix, and wait. Do not run the fix.
          by: user
        - { from: preparing, on: user, as: ready, aside: true }
        - { from: preparing, on: env, when: { exitCode: { not: 0 } }, to: environment-failed, aside: true }
        - from: preparing
          on: env
          when: { $env: { present: false } }
          do: Run the verify command of each prerequisite of the plan, and record each.
          by: controller
        - from: preparing
          on: env
          when: { $env.unverified: { present: true } }
          do: Run the verify command of {{$env.unverified}}, and record each.
          by: controller
        - { from: preparing, on: env, aside: true }
        - { from: [baseline-failed, environment-failed], on: env, guards: [user-has-answered], aside: true }
        - { from: [new, preparing, baseline-failed, environment-failed], on: pause, aside: true }

        # A task begins
        - from: preparing
          on: dispatch
          when: &subagentsBegin { reason: initial }
          to: implementing
          as: [first, base]
          do: Give the first task's whole text to a fresh implementer.
          by: controller
          transfer: &dispatched { from: controller, to: implementer, label: "task {{task}}" }
          guards:
            - plan-is-written
            - &planIsSound
              check: no-errors
              with:
                [
                  structure/,
                  file/,
                  sdd/tasks,
                  sdd/task-files,
                  sdd/task-tests,
                  sdd/task-review,
                  sdd/self-contained,
                  sdd/prerequisites,
                  sdd/decisions,
                ]
            - prerequisites-passed
            - &inPlanOrder
              require: { task: $event.due }
              message: Tasks run in the order of the plan.
            - &fromHead { check: names-head, with: baseSha }
            - when: &withSubagents { $start.mode: { not: fallback } }
              require: { changed: { all: $ready.changed } }
              message: Code was changed before any implementer was dispatched.
              help: The controller does not edit code. Undo the change.
            - &freshAgent
              check: unique
              with: agentId
              when: *withSubagents
              help: Every dispatch, retries and fixes included, goes to a new agent.
            - &suitableAgent { check: suitable-agent, when: *withSubagents }
            - &wholePrompt { check: whole-prompt, when: *withSubagents }
        - from: between-tasks
          on: dispatch
          when: *subagentsBegin
          to: implementing
          forget: tested
          as: base
          do: Give the whole text of task {{$commit.next}} to a fresh implementer.
          by: controller
          transfer: *dispatched
          guards: &nextTaskGuards
            - *planIsSound
            - *inPlanOrder
            - *fromHead
            - &untouched
              check: same-tree
              with: seen
              when: *withSubagents
              message: The files changed while no implementer was at work.
              help: The controller does not edit code. Undo the change or, if the user or a merge made it, record a `user` event.
            - *freshAgent
            - *suitableAgent
            - *wholePrompt
        # The plan has gained a task since the last commit.
        - {
            from: tasks-done,
            on: dispatch,
            when: *subagentsBegin,
            to: implementing,
            forget: tested,
            as: base,
            transfer: *dispatched,
            guards: *nextTaskGuards,
            aside: true,
          }

        # In fallback mode a task begins with its result.
        - from: preparing
          on: result
          when: &doneInFallback { $start.mode: fallback, status: &done [DONE, DONE_WITH_CONCERNS] }
          to: implemented
          as: [first, base, tested]
          do: Do the first task yourself, RED before GREEN.
          by: controller
          guards:
            - plan-is-written
            - *planIsSound
            - prerequisites-passed
            - *inPlanOrder
            - red-before-green
            - &concernsWritten
              when: { status: DONE_WITH_CONCERNS }
              require: { concerns: { present: true } }
              help: Write the implementer's concerns in `concerns`.
        - from: between-tasks
          on: result
          when: *doneInFallback
          to: implemented
          as: [base, tested]
          do: Do task {{$commit.next}} yourself, RED before GREEN.
          by: controller
          guards: &nextTaskInFallback [*planIsSound, *inPlanOrder, red-before-green, *concernsWritten]
        - {
            from: tasks-done,
            on: result,
            when: *doneInFallback,
            to: implemented,
            as: [base, tested],
            guards: *nextTaskInFallback,
            aside: true,
          }
        - {
            from: reported,
            on: result,
            when: *doneInFallback,
            to: implemented,
            as: [base, tested],
            guards: *nextTaskInFallback,
            do: Go on with the task yourself.,
            by: controller,
          }
        - from: preparing
          on: result
          when: &stuckInFallback { $start.mode: fallback, status: [BLOCKED, NEEDS_CONTEXT] }
          to: blocked
          as: [first, base]
          guards: [plan-is-written, *planIsSound, prerequisites-passed, *inPlanOrder]
          aside: true
        - {
            from: [between-tasks, gate-failed, fixing],
            on: result,
            when: *stuckInFallback,
            to: blocked,
            as: base,
            guards: [*inPlanOrder],
            aside: true,
          }

        # The implementer reports
        - from: implementing
          on: result
          when: { status: *done }
          to: implemented
          as: [tested, seen]
          do: Record the implementer's report on task {{$base.task}}, with its `tdd` runs, each a `step` (red, green or refactor) and an `exitCode`.
          by: implementer
          transfer: { from: implementer, to: controller, label: "{{status}}" }
          guards: &resultGuards
            - &sameTask
              require: { task: $base.task }
              message: Task {{$base.task}} is under way, and tasks run one at a time.
            - { check: red-before-green, when: { $tested: { present: false } } }
            - *concernsWritten
        - from: implementing
          on: result
          when: { status: NEEDS_CONTEXT }
          to: needs-context
          as: seen
          guards: [*sameTask]
          transfer: &setback { from: implementer, to: controller, label: "{{status}}", setback: true }
          aside: true
        - {
            from: implementing,
            on: result,
            when: { status: BLOCKED },
            to: blocked,
            as: seen,
            guards: [*sameTask],
            transfer: *setback,
            aside: true,
          }
        - from: blocked
          on: pause
          to: reported
          do: Tell the user why task {{$base.task}} is blocked.
          by: controller
          transfer: { from: controller, to: user, label: BLOCKED, setback: true }
        - { from: blocked, on: user, to: reported, as: seen, aside: true }

        # Fixes and second attempts
        - from: [needs-context, reported]
          on: dispatch
          when: { reason: context }
          to: implementing
          do: Give the text of task {{$base.task}} and the answer to a fresh implementer.
          by: controller
          transfer: &again { from: controller, to: implementer, label: "task {{task}}: {{reason}}" }
          guards: &retryGuards [*sameTask, *untouched, *freshAgent, *suitableAgent, *wholePrompt]
        # An implementer may ask its question without a report.
        - {
            from: implementing,
            on: dispatch,
            when: { reason: context },
            transfer: *again,
            guards: [*sameTask, *freshAgent, *suitableAgent, *wholePrompt],
            aside: true,
          }
        # The blocked task was split or replaced.
        - from: reported
          on: dispatch
          when: *subagentsBegin
          to: implementing
          forget: tested
          as: base
          transfer: *dispatched
          guards:
            [*planIsSound, *inPlanOrder, *fromHead, *untouched, *freshAgent, *suitableAgent, *wholePrompt]
          aside: true
        - from: [needs-context, gate-failed, fixing]
          on: result
          when: *doneInFallback
          to: implemented
          as: tested
          do: Fix task {{$base.task}} yourself.
          by: controller
          guards: *resultGuards
        - {
            from: [implemented, gated, approved],
            on: result,
            when: *doneInFallback,
            to: implemented,
            guards: *resultGuards,
            aside: true,
          }
        - from: gate-failed
          on: dispatch
          when: { reason: gate-fix }
          to: implementing
          do: Give the gate's output and the text of task {{$base.task}} to a fresh implementer on the same model.
          by: controller
          transfer: *again
          guards:
            - *sameTask
            - {
                when: *withSubagents,
                require: { tier: $dispatch.tier },
                message: A failed gate is fixed on the model that did the work.,
              }
            - *untouched
            - *freshAgent
            - *suitableAgent
            - *wholePrompt
        - from: review-blocked
          on: handling
          to: fixing
          do: Go through the findings on task {{$base.task}}.
          by: controller
          guards:
            &handlingGuards [
              {
                require: { review: $review.seq },
                message: The findings to handle are those of the last review.,
              },
            ]
        - from: fixing
          on: dispatch
          when: { reason: review-fix }
          to: implementing
          do: Give the findings and the text of task {{$base.task}} to a fresh implementer.
          by: controller
          transfer: *again
          guards: *retryGuards
        # Findings that do not block may be fixed too.
        - {
            from: approved,
            on: dispatch,
            when: { reason: review-fix },
            to: implementing,
            transfer: *again,
            guards: *retryGuards,
            aside: true,
          }
        - from:
            [
              implementing,
              needs-context,
              reported,
              implemented,
              gate-failed,
              gated,
              review-blocked,
              fixing,
              approved,
              between-tasks,
              tasks-done,
            ]
          on: dispatch
          when: { reason: restart }
          to: implementing
          forget: tested
          as: base
          redeems: task
          transfer: *again
          aside: true
          guards:
            - { require: { task: [$base.task, $event.due] }, message: Only the present task can start over. }
            - *planIsSound
            - prerequisites-passed
            - *fromHead
            - *freshAgent
            - *suitableAgent
            - *wholePrompt

        # The gate
        - from: implemented
          on: gate
          when: { outcome: pass }
          to: gated
          as: seen
          do: Run the gate on task {{$base.task}}. In `checks`, give `format`, `lint`, `typecheck` and `debug` as `pass`, `fail` or `not-applicable`.
          by: controller
          guards: &gateGuards
            - *sameTask
            - when: *withSubagents
              require: { changed: { all: $seen.changed } }
              message: The gate saw code that the implementer did not touch.
              help: The controller does not edit code, and the gate only formats. Undo the change.
        - {
            from: [gated, approved],
            on: gate,
            when: { outcome: pass },
            to: gated,
            as: seen,
            guards: [*sameTask, *untouched],
            aside: true,
          }
        - from: [implemented, gated, approved]
          on: gate
          when: { outcome: fail }
          to: gate-failed
          as: seen
          guards: *gateGuards
          transfer: &gateFailed { from: gate, to: controller, label: "task {{task}}: failed", setback: true }
          aside: true
        - {
            from: [gate-failed, fixing],
            on: gate,
            when: { $start.mode: fallback, outcome: pass },
            to: gated,
            guards: [*sameTask],
            aside: true,
          }
        - {
            from: [gate-failed, fixing],
            on: gate,
            when: { $start.mode: fallback, outcome: fail },
            to: gate-failed,
            guards: [*sameTask],
            transfer: *gateFailed,
            aside: true,
          }

        # The review of a task, and its commit
        - from: gated
          on: review
          when: { mode: per-task, verdict: APPROVE }
          to: approved
          do: Have task {{$base.task}} reviewed alone, by {{$fact.reviewers}}. In `reviewers`, give each one's `name`, `verdict` and `findings`.
          by: reviewers
          transfer: { from: reviewers, to: controller, label: "task {{task}}: APPROVE" }
          guards: &reviewGuards
            - *sameTask
            - { require: { tasks: { all: $base.task } }, message: Each task is reviewed alone. }
            - { check: from-base, with: base }
            - check: same-base
              message: Something was committed since task {{$base.task}} began.
            - { check: same-tree, with: gate }
            - reviewers-complete
            - verdict-fits
            - decisions-unchanged
        - from: [gated, approved]
          on: review
          when: { mode: per-task, verdict: BLOCK }
          to: review-blocked
          transfer: { from: reviewers, to: controller, label: "task {{task}}: BLOCK", setback: true }
          guards: *reviewGuards
          aside: true
        - {
            from: approved,
            on: review,
            when: { mode: per-task, verdict: APPROVE },
            guards: *reviewGuards,
            aside: true,
          }
        - from: approved
          on: commit
          when: { next: { present: true } }
          to: between-tasks
          as: seen
          do: Commit task {{$base.task}} as it was reviewed, the journal included.
          by: controller
          milestone: Task {{task}} committed
          guards: &commitGuards
            - *sameTask
            - { check: same-tree, with: [gate, review] }
            - check: same-base
              message: The commit's parent is not the base of task {{$base.task}}.
        - {
            from: approved,
            on: commit,
            to: tasks-done,
            as: seen,
            milestone: "Task {{task}} committed",
            guards: *commitGuards,
            aside: true,
          }

        # The global review
        - from: [tasks-done, global-fixed]
          on: review
          when: { mode: global, verdict: APPROVE }
          to: accepted
          as: global
          do: Commit any fix. Then have global-reviewer review the whole change, with the plan and a summary of each task.
          by: global-reviewer
          milestone: Global review approved
          transfer: { from: global-reviewer, to: controller, label: APPROVE }
          guards: &globalGuards
            - { require: { due: { present: false } }, message: The global review follows the last task. }
            - {
                require: { tasks: { includes: $event.planned } },
                message: The global review covers every task.,
              }
            - { check: from-base, with: first }
            - { check: names-head, with: headSha }
            - require: { changed: { all: $ready.changed } }
              message: The global review sees only what is committed.
              help: Commit the fix first.
            - *untouched
            - reviewers-complete
            - verdict-fits
            - decisions-unchanged
        - {
            from: [between-tasks, accepted],
            on: review,
            when: { mode: global, verdict: APPROVE },
            to: accepted,
            as: global,
            guards: *globalGuards,
            aside: true,
          }
        - from: [between-tasks, tasks-done, global-fixed, accepted]
          on: review
          when: { mode: global, verdict: BLOCK }
          to: global-blocked
          as: global
          transfer: { from: global-reviewer, to: controller, label: BLOCK, setback: true }
          guards: *globalGuards
          aside: true
        - {
            from: global-blocked,
            on: handling,
            to: global-fixing,
            do: Go through the findings of the global review.,
            by: controller,
            guards: *handlingGuards,
          }
        - from: global-fixing
          on: result
          when: *doneInFallback
          to: global-fixed
          do: Fix the findings of the global review yourself.
          by: controller
          guards: [*concernsWritten]
        - { from: global-fixing, on: commit, when: { $start.mode: fallback }, to: global-fixed, aside: true }
        - {
            from: global-fixing,
            on: gate,
            when: { $start.mode: fallback, outcome: pass },
            to: global-fixed,
            aside: true,
          }
        - from: global-fixing
          on: dispatch
          when: &globalFix { reason: [review-fix, gate-fix, context] }
          to: global-implementing
          do: Give the findings of the global review to a fresh implementer.
          by: controller
          transfer: &globalDispatch { from: controller, to: implementer, label: "global: {{reason}}" }
          guards: &globalFixGuards [*untouched, *freshAgent, *suitableAgent, *wholePrompt]
        - {
            from: [global-fixed, accepted],
            on: dispatch,
            when: *globalFix,
            to: global-implementing,
            transfer: *globalDispatch,
            guards: *globalFixGuards,
            aside: true,
          }
        - {
            from: global-implementing,
            on: result,
            when: { status: *done },
            to: global-fixed,
            as: seen,
            do: Record the implementer's report.,
            by: implementer,
            guards: [*concernsWritten],
          }
        - {
            from: global-implementing,
            on: result,
            when: { status: [BLOCKED, NEEDS_CONTEXT] },
            to: global-fixing,
            as: seen,
            transfer: *setback,
            aside: true,
          }
        # The workflow does not say how these fixes are gated or committed, so both are free.
        - { from: global-fixed, on: gate, when: { outcome: fail }, to: global-fixing, as: seen, aside: true }
        - { from: global-fixed, on: gate, as: seen, aside: true }
        - { from: [global-fixed, accepted], on: commit, aside: true }

        # Finishing
        - from: accepted
          on: finish
          when: { option: [pr, merge, keep] }
          to: finished
          do: Delete the plan and the design, archive the rest, commit that, and record what the user chooses for the branch.
          by: user
          milestone: "Finished: {{option}}"
          guards:
            - require: { unreviewed: { present: false } }
              message: More than documentation changed after the global review.
              help: Undo the change, or have it made by an implementer and reviewed again.
            - plan-is-cleared
        - {
            from: "*",
            on: finish,
            when: { option: discard },
            to: finished,
            milestone: Discarded,
            aside: true,
          }
        - { from: finished, on: finish, aside: true }
        - {
            from: [tasks-done, accepted, finished],
            on: pause,
            guards: [{ require: { reason: [completion, blocker, ambiguity] } }],
            aside: true,
          }
        - from: "*"
          on: pause
          aside: true
          guards:
            - require: { reason: [blocker, ambiguity] }
              message: Between the first task and the last, the run stops only for a blocker or a real ambiguity.
              help: Go on with the next step. For a real blocker or ambiguity, give that as `reason` and the rest as `detail`.
        - { from: "*", on: user, as: seen, aside: true }
