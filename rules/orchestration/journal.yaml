journal:
  covers: the scale, the order of calls, reviews and approvals, and what was committed
  # Plans are ticked, and task files removed, between a check and its commit.
  outsideTree: [docs/plans]

  events:
    call:
      description: A specialist returned. Give its name as `agent`, and what it returned as `result`.
      fields:
        agent: text
        caller: text
        description: text
        mode: text
        task: text
        inputs: object
        prompt: text
        result: any
        outcome: text
        artifacts: artifacts
      required: [agent]
      usual: [result]
      aliases:
        agent: [subagent_type]
        inputs.correction_findings: [requiredFixes]
        result.findings: [qualityFindings]
      labels:
        returned: &outcomes
          approved: [pass, passed, approved_with_conditions, NO_CONFLICTS]
          needs_revision: [needs-improvement, needs-redesign, CONFLICTS_FOUND]
          blocked: [escalation_needed]
          rejected: []
          stub_detected: []
          verification_incomplete: []
        outcome: *outcomes
      fill:
        returned: verdict
        outcome: { with: default, from: returned }
        lane: lane
        artifacts:
          with: subjects
          from:
            - result.paths
            - result.path
            - result.generatedFiles
            - result.metadata.targets
            - result.summary.documentPath
            - inputs.document_path
            - inputs.targets
            - inputs.target
        kind: kind
        source: { with: sync-source, when: { agent: design-sync } }
        task: { with: task, from: inputs.task_file }
        findings: findings
        passed: passed
        tasks: { with: plan-tasks, when: { agent: task-decomposer } }
        changedTests:
          { with: changed-tests, when: { agent: &executors [task-executor, task-executor-frontend] } }
        uncommitted: { with: uncommitted, when: { agent: &fixers [quality-fixer, quality-fixer-frontend] } }
        tree:
          with: working-tree
          when: { agent: [quality-fixer, quality-fixer-frontend, code-reviewer, security-reviewer] }

    scale:
      description: The requirements have converged, and the scale is judged.
      fields:
        scale: { enum: [small, medium, large] }
        layers: texts
        productScopeChanged: flag
        convergence: object
        outcome: text
        paths: texts
        verification: text
      required: [scale]
      labels:
        scale: { small: [小型, 小規模], medium: [中型, 中規模], large: [大型, 大規模] }
        layers[]: { backend: [server, api], frontend: [client, ui] }
      fill: { head: head, task: open-tasks }

    approval:
      description: The user decided at a stop.
      fields:
        gate: { enum: [requirements, prd, ui-spec, adr, design, plan, gap, irreversible, resume] }
        decision: { enum: [approved, rejected] }
        artifacts: artifacts
        existing: flag
      required: [gate, decision]
      labels:
        decision:
          approved: [approve, accepted, accept, confirmed, authorized, authorised, "yes"]
          rejected: [reject, declined, denied, "no"]
      fill:
        artifacts: approved-subjects
        kind: { with: copy, from: gate, when: { gate: &kinds [prd, ui-spec, adr, design, plan] } }
        tasks: { with: plan-tasks, when: { gate: plan } }
        gaps: { with: plan-gaps, when: { gate: plan } }

    disposition:
      description: A reviewer's finding is to be applied or declined.
      fields:
        review: seq
        id: text
        disposition: { enum: [apply, decline, user_decision_required] }
        evidence: any
        reason: text
      required: [review, id, disposition, evidence]
      labels:
        disposition: { apply: [applied], decline: [declined] }
      fill:
        findings: disposed
        passed: all-declined
        agent: reviewed-agent
        task: reviewed-task
        artifacts: reviewed-artifacts
        kind: kind

    commit:
      description: A task was committed.
      fields: { task: text, sha: commit }
      fill:
        sha: commit
        tree: commit-tree
        task: task
        changes: commit-changes

    stop:
      description: Work halts for the user. List the tasks that no longer hold as `invalidated`.
      fields:
        reason: { enum: [requirement-change, irreversible, user] }
        invalidated: texts
      required: [reason]
      fill: { task: { with: named-tasks, from: invalidated } }

    report:
      description: The final report to the user.
      fields:
        status: { enum: [complete, incomplete] }
        remaining: list
        declined: list
        limitations: list
      required: [status]
      labels:
        status: { complete: [completed] }
      fill: { tree: working-tree, uncommitted: uncommitted }

  # `status` proposes the first step of the first flow that is waiting, so the narrow flows come first.
  flows:
    # What holds for every call, and the stops that halt all work.
    session:
      start: running
      states: { running: { final: true }, stopped: null, unauthorised: null }
      transitions:
        - { from: "*", on: stop, when: { reason: irreversible }, to: unauthorised, aside: true }
        - { from: unauthorised, on: stop, aside: true }
        - { from: "*", on: stop, to: stopped, aside: true, milestone: "Stopped: {{reason}}" }
        - from: running
          on: call
          when: { outcome: rejected }
          to: stopped
          milestone: "Rejected by {{agent}}"
        - from: running
          on: call
          guards:
            - when: { caller: { present: true } }
              require: { caller: orchestrator }
              message: Only the orchestrator calls specialists.
            - when: { returned: [needs_revision, blocked, rejected, stub_detected, verification_incomplete] }
              require: { outcome: { not: approved } }
              message: The result says `{{returned}}`.
            - filled-prompt
            - feedback-answered
        - { from: running, on: commit }
        - { from: running, on: approval }
        - { from: running, on: report }
        - from: stopped
          on: approval
          when: { gate: [resume, requirements, plan], decision: approved }
          to: running
          do: Wait for the user to decide how the work goes on.
          by: user
        - from: unauthorised
          on: approval
          when: { gate: irreversible }
          to: running
          do: Ask the user to authorise the irreversible action.
          by: user
        - { from: stopped, on: approval, when: { decision: rejected }, aside: true }
        - { from: stopped, on: call, when: { agent: requirement-analyzer }, aside: true }
        - { from: [stopped, unauthorised], on: report, when: { status: incomplete }, aside: true }

    # Review resolution. A finding is known as `<seq of its review>:<its id>`.
    finding:
      per: findings.touched
      start: unknown
      states:
        unknown: null
        undecided: null
        applying: null
        corrected: null
        declined: { final: true }
        resolved: { final: true }
      transitions:
        - { from: unknown, on: call, to: undecided, as: raiser }
        - from: undecided
          on: disposition
          when: { review: $raiser.seq, id: $fact.findingId, disposition: user_decision_required }
          aside: true
        - from: [undecided, applying, corrected]
          on: disposition
          when: { disposition: decline }
          to: declined
          aside: true
          guards:
            - &evidence { require: { evidence: { present: true } } }
            - { require: { reason: { present: true } }, message: A declined finding needs a reason. }
        - from: undecided
          on: disposition
          when: { id: $fact.findingId, disposition: [apply, decline] }
          to: applying
          do: Apply or decline finding {{$fact.findingId}} of {{$raiser.agent}} (review {{$raiser.seq}}), with evidence.
          by: orchestrator
          guards: [*evidence]
        - from: applying
          on: call
          when: { findings.corrected: $key }
          to: corrected
          do: Pass finding {{$fact.findingId}} of {{$raiser.agent}} to its owner as `correction_findings`.
          by: the author or executor
        - { from: corrected, on: call, when: { findings.corrected: $key }, aside: true }
        - { from: corrected, on: call, when: { findings.maintained: $key }, to: applying, aside: true }
        # The flow of the document, the task or the final review proposes the re-review, after its other checks.
        - { from: corrected, on: call, when: { findings.resolved: $key }, to: resolved, aside: true }

    # One document, from its author to the user.
    document:
      per: artifacts[].path
      only: { kind: *kinds }
      start: unwritten
      states:
        unwritten: null
        written: null
        faulted: null
        reviewed: null
        conflicted: null
        ready: { final: true }
        approved: { final: true }
      transitions:
        - from: faulted
          on: call
          when: { agent: $author.agent }
          to: written
          unseal: &seals [reviewed, approved]
          do: Revise {{$key}}.
          by: "{{$author.agent}}"
          guards: [owner, decided]
        - from: "*"
          on: call
          when:
            agent:
              &authors [
                prd-creator,
                ui-spec-designer,
                technical-designer,
                technical-designer-frontend,
                work-planner,
              ]
          to: written
          as: author
          unseal: *seals
          aside: true
          guards: [owner, decided]
        - { from: [written, reviewed, conflicted], on: call, when: { outcome: blocked }, aside: true }
        - from: written
          on: call
          when: { agent: code-verifier, $author.kind: design, $count.verifications: 0 }
          count: verifications
          do: Verify {{$key}} against the code.
          by: code-verifier
          guards: &verifierInputs
            - require: { inputs.code_paths: { present: false } }
              message: At the design stage, code-verifier finds the code itself.
        - { from: "*", on: call, when: { agent: code-verifier }, aside: true, guards: *verifierInputs }
        - from: [written, faulted, reviewed, conflicted, ready, approved]
          on: call
          when: { agent: document-reviewer, passed: false }
          to: faulted
          unseal: reviewed
          aside: true
          guards: &reviewable
            - require: { outcome: [approved, needs_revision, rejected] }
              help: &labelled Pass the result as it is, or say what it means as `outcome`.
            - when: { kind: design }
              require: { $count.verifications: { atLeast: 1 } }
              message: A design goes to code-verifier before document-reviewer.
          transfer: { from: document-reviewer, to: "{{$author.agent}}", label: "{{outcome}}", setback: true }
        # Once tasks have begun, a design that has no counterpart needs no design-sync.
        - from: [written, reviewed]
          on: call
          when: { agent: document-reviewer, $author.kind: design, $fact.needsSync: true }
          to: reviewed
          seal: reviewed
          aside: true
          guards: *reviewable
        - from: written
          on: call
          when: { agent: document-reviewer, passed: true }
          to: ready
          seal: reviewed
          do: Review {{$key}}.
          by: document-reviewer
          guards: *reviewable
        - from: [ready, approved]
          on: call
          when: { agent: document-reviewer, passed: true }
          guards: [&isReviewed { check: sealed, with: reviewed }]
        - from: [reviewed, conflicted]
          on: call
          when: { agent: design-sync, passed: false }
          to: conflicted
          aside: true
        - from: [reviewed, conflicted]
          on: call
          when: { agent: design-sync, $state.stages: { not: backend-design } }
          to: ready
          do: Check the designs against each other.
          by: design-sync
          guards: [*isReviewed]
        - { from: [ready, approved], on: call, when: { agent: design-sync } }
        # A review whose findings are all declined has passed.
        - from: faulted
          on: disposition
          when: { passed: true, kind: design }
          to: reviewed
          seal: reviewed
          aside: true
        - { from: faulted, on: disposition, when: { passed: true }, to: ready, seal: reviewed, aside: true }
        - { from: conflicted, on: disposition, when: { passed: true }, to: ready, aside: true }
        - { from: "*", on: disposition, aside: true }
        - from: [unwritten, approved]
          on: approval
          when: { existing: true }
          to: approved
          seal: *seals
          aside: true
          guards: [sound]
        - { from: [ready, approved], on: approval, when: { decision: rejected, kind: adr }, to: approved }
        - from: [written, faulted, reviewed, conflicted, ready, approved]
          on: approval
          when: { decision: rejected }
          to: faulted
          aside: true
        - from: [ready, approved]
          on: approval
          to: approved
          seal: approved
          guards: [*isReviewed, sound]

    # One task: executor, follow-up, quality-fixer, commit.
    task:
      per: task
      start: pending
      states:
        pending: null
        returned: null
        tests-due: null
        tests-faulted: null
        built: null
        checked: null
        unproven: null
        committed: { final: true }
        # Committed with a limit on its proof, before and after the one retry.
        retry-due: { final: true }
        limited: { final: true }
        invalidated: { final: true }
      transitions:
        - { from: "*", on: stop, to: invalidated, aside: true }
        - { from: "*", on: scale, to: invalidated, aside: true }
        - from: "*"
          on: call
          when: { agent: *executors, outcome: blocked }
          to: returned
          as: build
          aside: true
          guards: &executable
            - task-ready
            - decided
            - { check: settled, with: document }
            - { check: unchanged, with: *seals }
        - from: tests-faulted
          on: call
          when: { agent: $build.agent }
          to: tests-due
          do: Correct the tests of task {{$key}}.
          by: "{{$build.agent}}"
          guards: *executable
        - from:
            &executing [
              pending,
              returned,
              tests-due,
              built,
              checked,
              unproven,
              committed,
              retry-due,
              limited,
              invalidated,
            ]
          on: call
          when: { agent: *executors, result.requiresTestReview: true }
          to: tests-due
          as: build
          forget: [blockedReviews, limits]
          aside: true
          guards: *executable
          transfer: &dispatch { from: orchestrator, to: "{{agent}}", label: "{{task}}" }
        - from: returned
          on: call
          when: { agent: $build.agent }
          to: built
          do: Go on with task {{$key}}.
          by: "{{$build.agent}}"
          guards: *executable
        - from: *executing
          on: call
          when: { agent: *executors }
          to: built
          as: build
          forget: limits
          aside: true
          guards:
            - task-ready
            - decided
            - { check: settled, with: document }
            - { check: unchanged, with: *seals }
            - require: { changedTests: { present: false } }
              severity: warning
              message: Integration or end-to-end tests changed, and `requiresTestReview` is not set.
          transfer: *dispatch
        - from: tests-due
          on: call
          when: { agent: integration-test-reviewer, outcome: blocked, $count.blockedReviews: 0 }
          count: blockedReviews
          aside: true
        - from: tests-due
          on: call
          when: { agent: integration-test-reviewer, outcome: blocked }
          to: built
          count: skippedReviews
          aside: true
          milestone: The test review of {{task}} was not run
        - from: [tests-due, built]
          on: call
          when: { agent: integration-test-reviewer, passed: false }
          to: tests-faulted
          aside: true
          guards: [{ require: { outcome: [approved, needs_revision] }, help: *labelled }]
          transfer:
            { from: integration-test-reviewer, to: "{{$build.agent}}", label: "{{outcome}}", setback: true }
        - from: tests-due
          on: call
          when: { agent: integration-test-reviewer }
          to: built
          do: Review the tests of task {{$key}}.
          by: integration-test-reviewer
        - { from: built, on: call, when: { agent: integration-test-reviewer }, aside: true }
        - { from: tests-faulted, on: disposition, when: { passed: true }, to: built, aside: true }
        - { from: "*", on: disposition, aside: true }
        - from: &checkable [built, checked, unproven, retry-due]
          on: call
          when: { agent: $fact.fixer, outcome: stub_detected }
          to: returned
          aside: true
          transfer: { from: "{{agent}}", to: "{{$build.agent}}", label: stub_detected, setback: true }
        - from: [built, checked, unproven]
          on: call
          when: { agent: $fact.fixer, outcome: blocked }
          to: built
          aside: true
        - { from: retry-due, on: call, when: { agent: $fact.fixer, outcome: blocked } }
        - from: retry-due
          on: call
          when: { agent: $fact.fixer, outcome: approved, uncommitted: false }
          to: committed
        - from: retry-due
          on: call
          when: { agent: $fact.fixer, outcome: verification_incomplete, uncommitted: false }
          to: limited
        - from: *checkable
          on: call
          when: { agent: $fact.fixer, outcome: verification_incomplete }
          to: unproven
          as: check
          count: limits
          aside: true
        - from: built
          on: call
          when: { agent: $fact.fixer }
          to: checked
          as: check
          do: Run the quality checks of task {{$key}} on the whole working tree.
          by: "{{$fact.fixer}}"
          guards: &approved [{ require: { outcome: approved }, help: *labelled }]
        - from: *checkable
          on: call
          when: { agent: $fact.fixer }
          to: checked
          as: check
          aside: true
          guards: *approved
        - from: checked
          on: commit
          to: committed
          count: commits
          do: Commit task {{$key}} as it was checked.
          by: orchestrator
          guards: [&asChecked { check: same-tree, with: check }]
          milestone: Committed {{task}}
        - from: unproven
          on: commit
          when: { $count.limits: 1 }
          to: retry-due
          count: commits
          do: &commitUnproven Commit task {{$key}}, whose verification is incomplete.
          by: orchestrator
          guards: &unproven
            - *asChecked
            - require: { $check.outcome: approved }
              severity: warning
              message: Task {{task}} was committed with its verification incomplete.
          milestone: Committed {{task}}, not fully verified
        - from: unproven
          on: commit
          to: limited
          count: commits
          do: *commitUnproven
          by: orchestrator
          guards: *unproven

    # Each of the two reviews of the finished implementation.
    review:
      per: agent
      only: { agent: &finalReviewers [code-reviewer, security-reviewer] }
      start: due
      states: { due: null, passed: { final: true } }
      transitions:
        - { from: "*", on: call, when: { outcome: blocked }, to: due, aside: true }
        - from: "*"
          on: call
          when: { passed: false }
          to: due
          aside: true
          guards:
            - { require: { outcome: [approved, needs_revision] }, help: *labelled }
            - when: { outcome: approved }
              require: { findings.raised: { present: false } }
              message: A passing review has no findings.
              help: Record it with the `outcome` `needs_revision`, and give each finding a disposition.
          transfer: { from: "{{agent}}", to: orchestrator, label: "{{outcome}}", setback: true }
        - from: "*"
          on: call
          to: passed
          do: "Run {{$key}} again."
          by: "{{$key}}"
          milestone: "Passed {{agent}}"
        - { from: due, on: disposition, when: { passed: true }, to: passed, aside: true }
        - { from: "*", on: disposition, aside: true }

    # The stages of the small, medium, large and cross-layer flows, with their stops.
    stages:
      start: new
      states:
        new: null
        analyzed: null
        scaled: null
        prd: null
        analysis: null
        ui-spec: null
        adr: null
        design: null
        backend-design: null
        designed: null
        tests: null
        planning: null
        decomposition: null
        implementing: null
        done: { final: true }
      transitions:
        # Requirements, at every scale.
        - from: new
          on: call
          when: { agent: requirement-analyzer }
          to: analyzed
          do: Pass the user's request to requirement-analyzer.
          by: requirement-analyzer
        - from: analyzed
          on: scale
          to: scaled
          do: Converge the requirements, and judge the scale.
          by: orchestrator
          guards: &scaleGuards
            - when: { scale: small }
              require:
                { outcome: { present: true }, paths: { present: true }, verification: { present: true } }
              message: The one approval of small work covers its outcome, paths and verification.
              help: Give all three, as `outcome` (text), `paths` (a list of files) and `verification` (text).
        - from:
            &underWay [
              scaled,
              prd,
              analysis,
              ui-spec,
              adr,
              design,
              backend-design,
              designed,
              tests,
              planning,
              decomposition,
              implementing,
            ]
          on: scale
          to: scaled
          aside: true
          guards: *scaleGuards
        - { from: analyzed, on: call, when: { agent: requirement-analyzer }, aside: true }
        - { from: *underWay, on: call, when: { agent: requirement-analyzer }, aside: true }
        - from: scaled
          on: approval
          when: { gate: requirements, decision: approved, $scale.scale: large }
          to: prd
          do: &confirm Ask the user to confirm the requirements and the scale.
          by: user
          milestone: &confirmed "Requirements approved: {{$scale.scale}}"
        - from: scaled
          on: approval
          when: { gate: requirements, decision: approved, $scale.productScopeChanged: true }
          to: prd
          do: *confirm
          by: user
          milestone: *confirmed
        - from: scaled
          on: approval
          when: { gate: requirements, decision: approved, $scale.scale: medium }
          to: analysis
          do: *confirm
          by: user
          milestone: *confirmed
        - from: scaled
          on: approval
          when: { gate: requirements, decision: approved }
          to: implementing
          as: batch
          do: Ask the user to approve the outcome, the paths and the verification.
          by: user
          milestone: *confirmed
        # The user may order task files to be run that an earlier session made.
        - from: new
          on: approval
          when: { gate: plan, decision: approved, existing: true }
          to: implementing
          as: batch
          aside: true
          guards: [has-task-files, no-errors]

        # An author that could not finish wrote nothing.
        - from:
            &documenting [
              prd,
              analysis,
              ui-spec,
              adr,
              design,
              backend-design,
              designed,
              tests,
              planning,
              decomposition,
              implementing,
            ]
          on: call
          when: { agent: *authors, outcome: blocked }
          aside: true

        # The PRD: large work, and any change of the product's scope.
        - from: prd
          on: call
          when: { agent: prd-creator, $fact.written: { not: prd } }
          do: Write or update the PRD.
          by: prd-creator
          guards:
            - &wrote
              require: { kind: { present: true } }
              message: The call names no document of the workflow.
              help: Give the paths that it wrote as `artifacts`.
        - from:
            [prd, analysis, ui-spec, adr, design, backend-design, designed, tests, planning, decomposition]
          on: call
          when: { agent: prd-creator }
          to: prd
          aside: true
          guards: [*wrote]
        - from: prd
          on: approval
          when: { gate: prd, decision: approved, $scale.scale: small }
          to: implementing
          as: [batch, prd]
          do: &approvePrd Ask the user to approve the PRD.
          by: user
          guards: &prdGuards
            - &covers
              require: { artifacts: { present: true } }
              message: There is no reviewed document to approve.
            - &noFindings { check: settled, with: finding }
            - prd-updated
          milestone: PRD approved
        - from: prd
          on: approval
          when: { gate: prd, decision: approved }
          to: analysis
          as: prd
          do: *approvePrd
          by: user
          guards: *prdGuards
          milestone: PRD approved

        # Medium and large work: the analysis, then a UI Spec and ADRs where they apply.
        - { from: analysis, on: call, when: { agent: codebase-analyzer, outcome: blocked }, aside: true }
        - from: analysis
          on: call
          when: { agent: codebase-analyzer }
          to: design
          as: analysis
          do: Analyse the codebase.
          by: codebase-analyzer
          guards: &oneSource
            - when: { inputs.prd_path: { present: true } }
              require: { inputs.requirements: { present: false } }
              message: codebase-analyzer takes one governing source.
            - when: { $prd: { present: true } }
              require: { inputs.requirements: { present: false } }
              message: The approved PRD is the governing source, as `prd_path`.
        - from: [design, designed]
          on: call
          when:
            agent: codebase-analyzer
            $scale.layers: { not: &bothLayers { includes: [backend, frontend] } }
          as: analysis
          aside: true
          guards: *oneSource
        - from: [analysis, ui-spec, design, backend-design]
          on: call
          when: { agent: ui-analyzer }
          aside: true
        - from: design
          on: call
          when: { agent: ui-spec-designer, $scale.layers: frontend, $fact.written: { not: ui-spec } }
          to: ui-spec
          do: Write the UI Spec, unless no UI decision is open.
          by: ui-spec-designer
          guards: [*wrote]
        - from: [ui-spec, design, backend-design, designed, tests, planning, decomposition]
          on: call
          when: { agent: ui-spec-designer }
          to: ui-spec
          aside: true
          guards: [*wrote]
        - from: ui-spec
          on: approval
          when: { gate: ui-spec, decision: approved }
          to: design
          do: Ask the user to approve the UI Spec.
          by: user
          guards: &approvable [*covers, *noFindings]
          milestone: UI Spec approved
        - from: [adr, design, backend-design, designed, tests, planning, decomposition]
          on: call
          when: { agent: &designers [technical-designer, technical-designer-frontend], kind: adr }
          to: adr
          aside: true
        - { from: adr, on: call, when: { agent: document-reviewer }, aside: true, guards: [whole-batch] }
        - from: adr
          on: approval
          when: { gate: adr }
          to: design
          do: Ask the user to accept or reject the ADRs, then set their status.
          by: user
          guards: *approvable
          milestone: ADRs {{decision}}
        - { from: design, on: approval, when: { gate: adr }, aside: true }

        # The design. Across layers, the backend design is verified and reviewed before the frontend one is written.
        - from: design
          on: call
          when: { agent: technical-designer, $scale.layers: *bothLayers }
          to: backend-design
          as: backend
          do: Write the backend Design Doc, after the ADRs if a decision needs one.
          by: technical-designer
          guards: &designable
            - *wrote
            - { check: all-approved, with: [prd, ui-spec, adr] }
            - { check: no-errors, with: orchestration/adr-decision }
        - from: backend-design
          on: call
          when: { agent: technical-designer }
          as: backend
          aside: true
          guards: *designable
        - from: backend-design
          on: call
          when: { agent: technical-designer-frontend }
          to: designed
          as: frontend
          do: Write the frontend Design Doc.
          by: technical-designer-frontend
          guards:
            - *wrote
            - *noFindings
            - require: { $fact.backendDesign: reviewed }
              message: The backend design is verified and reviewed before the frontend design is written.
            - require: { "artifacts[].path": { not: { all: "$backend.artifacts[].path" } } }
              message: Each layer has its own design.
        - from: design
          on: call
          when: { agent: *designers, $scale.layers: { not: *bothLayers } }
          to: designed
          do: Write the Design Doc, after the ADRs if a decision needs one.
          by: technical-designer
          guards: *designable
        - from: [designed, tests, planning, decomposition]
          on: call
          when: { agent: *designers }
          to: designed
          aside: true
          guards: *designable
        - from: designed
          on: call
          when: { agent: design-sync }
          aside: true
          guards:
            - &synced { require: { outcome: [approved, needs_revision, blocked] }, help: *labelled }
            - when: { $frontend: { present: true }, source: { present: true } }
              require: { source: "$frontend.artifacts[].path" }
              message: Across layers, design-sync starts from the frontend design.
        - from: designed
          on: approval
          when: { gate: design, decision: approved }
          to: tests
          as: design
          do: Ask the user to approve the design.
          by: user
          guards: *approvable
          milestone: Design approved
        - { from: tests, on: approval, when: { gate: design }, aside: true }

        # The plan.
        - from: tests
          on: call
          when: { agent: acceptance-test-generator }
          to: planning
          as: skeletons
          do: Generate the test skeletons.
          by: acceptance-test-generator
          guards: [&grounded { check: all-approved, with: [prd, ui-spec, adr, design] }, unchanged]
        - { from: planning, on: call, when: { agent: acceptance-test-generator }, as: skeletons, aside: true }
        - from: planning
          on: call
          when: { agent: work-planner, $fact.written: { not: plan } }
          do: Write the Work Plan.
          by: work-planner
          guards: &plannable [*wrote, *grounded, unchanged]
        - from: [tests, planning, decomposition]
          on: call
          when: { agent: work-planner, $skeletons: { present: true } }
          to: planning
          aside: true
          guards: *plannable
        - from: [planning, implementing]
          on: approval
          when: { gate: gap, decision: approved }
          seal: confirmed
          aside: true
        - from: planning
          on: approval
          when: { gate: plan, decision: approved }
          to: decomposition
          as: batch
          do: Ask the user to approve the plan, and with it the whole implementation.
          by: user
          guards:
            - *covers
            - *noFindings
            - unchanged
            - &gapsConfirmed
              when: { gaps: { atLeast: 1 } }
              check: sealed
              with: confirmed
              message: The plan has gaps.
              help: Show each to the user, and record an approval with the gate `gap` first.
          milestone: Plan approved
        - from: decomposition
          on: call
          when: { agent: task-decomposer }
          to: implementing
          as: batch
          do: Write a task file for each task.
          by: task-decomposer
          guards: &decomposed [has-task-files, unchanged, no-errors]

        # The implementation. The task flow judges each call; the steps with a `do` only say what is due.
        - from: implementing
          on: call
          when: { task: { present: true } }
          to: implementing
          aside: true
        - from: implementing
          on: call
          when: { agent: $fact.nextTask.executor, $fact.nextTask: { present: true } }
          do: Carry out task {{$fact.nextTask.id}}.
          by: "{{$fact.nextTask.executor}}"
        - from: implementing
          on: call
          when: { agent: $fact.retry.fixer, $fact.retry: { present: true } }
          do: Retry the verification of task {{$fact.retry.id}}, once.
          by: "{{$fact.retry.fixer}}"
        - from: implementing
          on: commit
          when: { task: { present: true } }
          aside: true
          guards:
            - &staysSmall
              when: { $scale.scale: small }
              require: { changes.newDocuments: { present: false } }
              message: "Small work adds no ADR, design, plan or task file."
              help: Take it out of the commit, or record a `scale` of medium or large.
        - from: implementing
          on: commit
          aside: true
          guards:
            - *staysSmall
            - require: { changes.code: false }
              message: Code is committed only as a task that passed its quality check.
        - from:
            [
              analyzed,
              scaled,
              prd,
              analysis,
              ui-spec,
              adr,
              design,
              backend-design,
              designed,
              tests,
              planning,
              decomposition,
            ]
          on: commit
          aside: true
          guards:
            - require: { changes.code: false }
              message: No code is committed before the implementation is approved.
        - from: implementing
          on: call
          when: { agent: code-reviewer, $codeReview: { present: false }, $scale.scale: { not: small } }
          as: [codeReview, lastReview]
          do: Review the implementation.
          by: code-reviewer
          guards: &reviewDue [tasks-done, { check: settled, with: document }]
        - from: implementing
          on: call
          when:
            { agent: security-reviewer, $securityReview: { present: false }, $scale.scale: { not: small } }
          as: [securityReview, lastReview]
          do: Review the implementation for security.
          by: security-reviewer
          guards: *reviewDue
        - from: implementing
          on: call
          when: { agent: *finalReviewers }
          as: lastReview
          aside: true
          guards: *reviewDue
        # A technical correction of a document goes through its checks, and needs no new approval.
        - from: implementing
          on: call
          when: { agent: *authors, $scale.scale: { not: small } }
          aside: true
          guards:
            - *wrote
            - when: { kind: design, $design: { present: true } }
              require: { "artifacts[].path": { all: "$design.artifacts[].path" } }
              message: A correction updates the design that exists.
        - from: implementing
          on: call
          when: { agent: document-reviewer, passed: true }
          seal: approved
          aside: true
        - from: implementing
          on: call
          when: { agent: task-decomposer, $scale.scale: { not: small } }
          as: batch
          aside: true
          guards: *decomposed
        - from: implementing
          on: approval
          when: { gate: plan, decision: approved, $scale.scale: { not: small } }
          as: batch
          aside: true
          guards: [*covers, *gapsConfirmed]
        - { from: implementing, on: approval, when: { gate: [prd, ui-spec, adr, design] }, aside: true }
        - from: implementing
          on: report
          when: { status: complete }
          to: done
          do: Report to the user.
          by: orchestrator
          guards:
            - tasks-done
            - { check: settled, with: [finding, document, task, review] }
            - when: { $scale.scale: { not: small } }
              require: { $codeReview.agent: code-reviewer, $securityReview.agent: security-reviewer }
              message: Both reviews of the implementation come before the report.
            - when: { $scale.scale: { not: small } }
              check: same-tree
              with: lastReview
              help: Commit the change as a correction, and run the reviewer whose concern it is again.
            - when: { $scale.scale: small }
              check: same-tree
              with: commit
              help: After a change of code or a merge, take the task through its executor, its quality check and `commit` again.
            - { require: { uncommitted: false }, message: Everything is committed before the report. }
            - when: { $fact.limitations: { present: true } }
              require: { limitations: { present: true } }
              message: "The report has to say what was not proved: {{$fact.limitations}}."
            - unchanged
            - no-errors
          milestone: Complete

        # At any stage.
        - from: *documenting
          on: call
          when: { agent: [code-verifier, document-reviewer] }
          aside: true
          guards:
            - &reviews
              require: { kind: { present: true } }
              message: The call names no document that this run wrote.
              help: Give the paths that it read as `artifacts`.
        - from: implementing
          on: call
          when: { agent: design-sync }
          aside: true
          guards: [*synced, *reviews]
        - { from: *underWay, on: approval, when: { decision: rejected }, aside: true }
        - { from: *documenting, on: approval, when: { gate: requirements }, aside: true }
        - { from: "*", on: approval, when: { gate: [irreversible, resume] }, aside: true }
        - from:
            [
              analyzed,
              scaled,
              prd,
              analysis,
              ui-spec,
              adr,
              design,
              backend-design,
              designed,
              tests,
              planning,
              decomposition,
              implementing,
            ]
          on: report
          when: { status: incomplete }
          aside: true
          guards:
            [{ require: { remaining: { present: true } }, message: An incomplete report lists what remains. }]
          milestone: Reported incomplete
