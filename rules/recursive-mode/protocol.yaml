# yaml-language-server: $schema=../schemas/protocol.schema.json
id: recursive-mode
title: Recursive mode
model: recursive-mode
runs: [.recursive/run/*/]

profiles:
  recursive-mode-audit-v2: [closeout, audit, inventory]
  recursive-mode-audit-v1: [closeout, audit]
  memory-phase8: [closeout]
  legacy: []

# Phases stand in their order. Their traits:
#   setup           phase 0; its two files are drafted and locked in either order
#   audited         carries the audit sections, where the profile has `audit`
#   analysis        may give a requirement the bare status `planned`
#   plan            uses the planned statuses, where the profile has `inventory`
#   built           from the implementation on: there is a diff to look at
#   accounts        names every changed file in its Worktree Diff Audit
#   accounts-rows   also names them in its requirement rows
#   settled         leaves no requirement implemented or blocked
#   pins-code       the first phase present with this trait fixes the code
documents:
  - id: 00-requirements
    match: 00-requirements.md
    title: 00 Requirements
    traits: [phase, setup]
    include: [lockable]
    sections:
      - name: Requirements
      - name: Out of Scope
      - name: Constraints

  - id: 00-worktree
    match: 00-worktree.md
    title: 00 Worktree
    traits: [phase, setup]
    include: [lockable, traced]
    sections:
      - name: Directory Selection
      - name: Safety Verification
      - name: Worktree Creation
      - name: Main Branch Protection
      - name: Project Setup
      - name: Test Baseline Verification
      - name: Worktree Context
      - name: Diff Basis For Later Audits
        fields: &diff-basis
          - name: Baseline type
            values: [local commit, local branch, remote ref, merge-base derived]
            when: { capability: audit }
          - { name: Baseline reference, filled: true, when: { capability: audit } }
          - { name: Comparison reference, filled: true, when: { capability: audit } }
          - { name: Normalized baseline, filled: true, when: { capability: audit } }
          - { name: Normalized comparison, filled: true, when: { capability: audit } }
          - { name: Normalized diff command, filled: true, when: { capability: audit } }

  - id: 01-as-is
    match: 01-as-is.md
    title: 01 As-Is
    traits: [phase, audited, analysis]
    reads: [00-requirements]
    include: [lockable, traced, audited, prior-evidence]
    sections:
      - name: Reproduction Steps (Novice-Runnable)
      - name: Current Behavior by Requirement
      - { name: Source Requirement Inventory, when: { capability: inventory } }
      - name: Relevant Code Pointers
      - name: Known Unknowns
      - name: Evidence

  - id: 01.5-root-cause
    match: 01.5-root-cause.md
    title: 01.5 Root Cause
    optional: true
    traits: [phase, audited, analysis]
    reads: [01-as-is]
    include: [lockable, traced, audited]
    sections:
      - name: Error Analysis
      - name: Reproduction Verification
      - name: Recent Changes Analysis
      - name: Evidence Gathering (Multi-Layer if applicable)
      - name: Data Flow Trace
      - name: Pattern Analysis
      - name: Hypothesis Testing
      - name: Root Cause Summary

  - id: 02-to-be-plan
    match: 02-to-be-plan.md
    title: 02 To-Be Plan
    traits: [phase, audited, plan]
    reads: [00-requirements, 01-as-is, 01.5-root-cause]
    include: [lockable, traced, audited, prior-evidence]
    sections:
      - name: Planned Changes by File
      - { name: Requirement Mapping, when: { capability: inventory } }
      - name: Implementation Steps
      - name: Testing Strategy
      - name: Playwright Plan (if applicable)
      - name: Manual QA Scenarios
      - name: Idempotence and Recovery
      - name: Implementation Sub-phases
      - { name: Plan Drift Check, when: { capability: inventory } }

  - id: 03-implementation-summary
    match: 03-implementation-summary.md
    title: 03 Implementation Summary
    traits: [phase, audited, built, accounts, accounts-rows]
    reads: [02-to-be-plan]
    include: [lockable, traced, audited]
    sections:
      - name: Changes Applied
      - name: TDD Compliance Log
      - name: TDD Compliance Log
        when: { capability: audit }
        optional: true
        gate: TDD Compliance
        fields:
          - { name: TDD Mode, values: [strict, pragmatic] }
          - { name: RED Evidence, filled: true, when: &strict { field: TDD Mode, is: [strict] } }
          - { name: GREEN Evidence, filled: true, when: *strict }
      - name: Pragmatic TDD Exception
        when: { capability: audit, field: TDD Mode, is: [pragmatic] }
        fields:
          - { name: Exception reason, filled: true }
          - { name: Compensating validation, filled: true }
      - name: Plan Deviations
      - name: Implementation Evidence

  - id: 03.5-code-review
    match: 03.5-code-review.md
    title: 03.5 Code Review
    optional: true
    traits: [phase, audited, built, accounts, accounts-rows, pins-code, review]
    reads: [02-to-be-plan, 03-implementation-summary]
    include: [lockable, traced, audited]
    sections:
      - name: Review Scope
      - name: Plan Alignment Assessment
      - name: Code Quality Assessment
      - name: Issues Found
      - name: Verdict
      - name: Review Metadata
        fields:
          - name: Review Bundle Path
            filled: true
            anywhere: true
            when: { capability: audit }
            help: Run `recursive bundle`, and write the path that it prints.

  - id: 04-test-summary
    match: 04-test-summary.md
    title: 04 Test Summary
    traits: [phase, audited, built, accounts, accounts-rows, settled, pins-code]
    reads: [02-to-be-plan, 03-implementation-summary, 03.5-code-review]
    include: [lockable, traced, audited, prior-evidence]
    sections:
      - name: Pre-Test Implementation Audit
      - name: Environment
      - name: Execution Mode
      - name: Commands Executed (Exact)
      - name: Results Summary
      - name: Evidence and Artifacts
      - name: Failures and Diagnostics (if any)
      - name: Flake/Rerun Notes

  - id: 05-manual-qa
    match: 05-manual-qa.md
    title: 05 Manual QA
    traits: [phase, built]
    reads: [02-to-be-plan]
    include: [lockable, traced]
    sections:
      - name: QA Execution Record
        fields:
          - name: QA Execution Mode
            values: [human, agent-operated, hybrid]
            anywhere: true
            when: { capability: audit }
          - name: Agent Executor
            filled: true
            anywhere: true
            when: &by-agent { capability: audit, field: QA Execution Mode, is: [agent-operated, hybrid] }
          - { name: Tools Used, filled: true, anywhere: true, when: *by-agent }
      - name: QA Scenarios and Results
      - name: Evidence and Artifacts
      - name: User Sign-Off
        fields:
          - name: Approved by
            filled: true
            when: &by-human { capability: audit, field: QA Execution Mode, is: [human, hybrid] }
          - { name: Date, filled: true, when: *by-human }

  - id: 06-decisions-update
    match: 06-decisions-update.md
    title: 06 Decisions Update
    when: { capability: closeout }
    traits: [phase, audited, built, accounts, settled]
    reads:
      [
        00-requirements,
        00-worktree,
        01-as-is,
        01.5-root-cause,
        02-to-be-plan,
        03-implementation-summary,
        03.5-code-review,
        04-test-summary,
        05-manual-qa,
      ]
    owns: [.recursive/DECISIONS.md]
    include: [lockable, traced, audited]
    sections:
      - name: Decisions Changes Applied
      - name: Rationale
      - name: Resulting Decision Entry

  - id: 07-state-update
    match: 07-state-update.md
    title: 07 State Update
    when: { capability: closeout }
    traits: [phase, audited, built, accounts, settled]
    reads: [06-decisions-update]
    owns: [.recursive/STATE.md]
    include: [lockable, traced, audited, prior-evidence]
    sections:
      - name: State Changes Applied
      - name: Rationale
      - name: Resulting State Summary

  - id: 08-memory-impact
    match: 08-memory-impact.md
    title: 08 Memory Impact
    when: { capability: closeout }
    traits: [phase, audited, built, accounts, settled, memory]
    reads:
      [
        00-requirements,
        00-worktree,
        01-as-is,
        01.5-root-cause,
        02-to-be-plan,
        03-implementation-summary,
        03.5-code-review,
        04-test-summary,
        05-manual-qa,
        06-decisions-update,
        07-state-update,
      ]
    owns: [.recursive/memory]
    include: [lockable, traced, audited, prior-evidence]
    sections:
      - name: Diff Basis
      - name: Changed Paths Review
      - name: Affected Memory Docs
      - name: Run-Local Skill Usage Capture
        when: { capability: audit }
        fields:
          - { name: Skill Usage Relevance, values: [relevant, not-relevant, "yes", "no"] }
          - {
              name: Available Skills,
              when: &skills-idle { field: Skill Usage Relevance, is: [not-relevant, "no"] },
            }
          - name: Available Skills
            filled: true
            when: &skills-used { field: Skill Usage Relevance, is: [relevant, "yes"] }
          - name: Skills Sought
          - { name: Skills Attempted, when: *skills-idle }
          - { name: Skills Attempted, filled: true, when: *skills-used }
          - { name: Skills Used, when: *skills-idle }
          - { name: Skills Used, filled: true, when: *skills-used }
          - name: Worked Well
          - name: Issues Encountered
          - { name: Future Guidance, when: *skills-idle }
          - { name: Future Guidance, filled: true, when: *skills-used }
          - name: Promotion Candidates
      - name: Skill Memory Promotion Review
        when: { capability: audit }
        fields:
          - name: Durable Skill Lessons Promoted
          - name: Generalized Guidance Updated
          - name: Run-Local Observations Left Unpromoted
          - name: Promotion Decision Rationale
      - name: Uncovered Paths
      - name: Router and Parent Refresh
      - name: Final Status Summary

  - id: addendum
    match: addenda/*.addendum-*.md
    include: [lockable]

  - id: bundle
    match: evidence/review-bundles/**/*.md
    fields:
      - { name: Run, filled: true }
      - { name: Phase, filled: true }
      - { name: Role, filled: true }
      - { name: Bundle Path, filled: true }
      - { name: Artifact Path, filled: true }
      - name: Artifact Content Hash
        filled: true
        help: Run `recursive bundle`, which pins the draft that is to be reviewed.
      - { name: Reviewed Content Hash, optional: true }
      - { name: GeneratedAt, filled: true }
    sections:
      - { name: Diff Basis, fields: *diff-basis }
      - { name: Changed Files Reviewed, aliases: [Changed Files] }
      - { name: Upstream Artifacts To Re-read, aliases: [Upstream Artifacts], filled: true }
      - { name: Relevant Addenda, aliases: [Addenda] }
      - name: Prior Recursive Evidence
      - { name: Control-Plane Docs, optional: true }
      - { name: Targeted Code References, filled: true }
      - { name: Evidence References, optional: true }
      - { name: Audit Questions, filled: true }
      - { name: Required Output, filled: true }

  - id: record
    match: subagents/*.md
    sections:
      - name: Metadata
        fields:
          - { name: Subagent ID, filled: true }
          - { name: Run ID, filled: true }
          - { name: Phase, filled: true }
          - { name: Purpose, filled: true }
          - { name: Execution Mode, filled: true }
          - { name: Timestamp, filled: true }
          - { name: Action Record Path, optional: true }
      - name: Inputs Provided
        fields:
          - { name: Current Artifact, filled: true, when: &accepted { capability: accepted } }
          - { name: Artifact Content Hash, filled: true, when: *accepted }
          - { name: Reviewed Content Hash, optional: true }
          - { name: Upstream Artifacts, optional: true }
          - { name: Addenda, optional: true }
          - { name: Review Bundle, aliases: [Review Bundle Path], optional: true }
          - { name: Diff Basis, filled: true, when: *accepted }
          - { name: Code Refs, optional: true }
          - { name: Memory Refs, optional: true }
          - { name: Audit / Task Questions, optional: true }
      - name: Routing
        optional: true
        fields:
          - { name: Router Used, optional: true }
          - { name: Routed Role, optional: true }
          - { name: Routed CLI, optional: true }
          - { name: Routed Model, optional: true }
          - { name: Routing Config Path, optional: true }
          - { name: Routing Discovery Path, optional: true }
          - { name: Routing Resolution Basis, optional: true }
          - { name: Routing Fallback Reason, optional: true }
          - { name: CLI Probe Summary, optional: true }
          - { name: Prompt Bundle Path, optional: true }
          - { name: Invocation Exit Code, optional: true }
          - { name: Output Capture Paths, optional: true }
      - name: Claimed Actions Taken
      - name: Claimed File Impact
        sections:
          - { name: Created, optional: true }
          - { name: Modified, optional: true }
          - { name: Reviewed, optional: true }
          - { name: Relevant but Untouched, optional: true }
      - name: Claimed Artifact Impact
        sections:
          - { name: Read, optional: true }
          - { name: Updated, optional: true }
          - { name: Evidence Used, optional: true }
      - name: Claimed Findings
      - name: Verification Handoff

  - id: memory
    match: /.recursive/memory/**/*.md
    fields:
      - { name: Type, anywhere: true, values: [index, domain, pattern, incident, episode, training] }
      - { name: Status, anywhere: true, values: [CURRENT, SUSPECT, STALE, DEPRECATED, DRAFT] }
      - { name: Scope, anywhere: true }
      - { name: Owns-Paths, anywhere: true, blank: true }
      - { name: Watch-Paths, anywhere: true, blank: true }
      - { name: Source-Runs, anywhere: true, blank: true }
      - { name: Validated-At-Commit, anywhere: true, blank: true }
      - { name: Last-Validated, anywhere: true, blank: true }
      - { name: Tags, anywhere: true, blank: true }

shapes:
  lockable:
    fields:
      - { name: Run, filled: true }
      - { name: Phase, filled: true }
      - name: Status
        values: [DRAFT, LOCKED]
        help: Write `DRAFT`. Only `recursive lock` sets `LOCKED`.
      - { name: LockedAt, optional: true }
      - { name: LockHash, optional: true }
      - { name: Workflow version, optional: true }
      - name: Inputs
      - name: Outputs
      - { name: Scope note, filled: true }
    sections:
      - name: TODO
      - { name: Coverage Gate, gate: Coverage }
      - { name: Approval Gate, gate: Approval }

  traced:
    sections:
      - name: Traceability

  prior-evidence:
    when: { capability: audit }
    sections:
      - name: Prior Recursive Evidence Reviewed

  audited:
    when: { capability: audit }
    sections:
      - name: Audit Context
        fields:
          - { name: Audit Execution Mode, values: [subagent, self-audit] }
          - { name: Subagent Availability, values: [available, unavailable] }
          - name: Subagent Capability Probe
            filled: true
            when: &available { field: Subagent Availability, is: [available] }
          - name: Subagent Capability Probe
            severity: warning
            when: &unavailable { field: Subagent Availability, is: [unavailable] }
          - { name: Delegation Decision Basis, filled: true, when: *available }
          - { name: Delegation Decision Basis, severity: warning, when: *unavailable }
          - { name: Delegation Override Reason, optional: true }
          - { name: Audit Inputs Provided, filled: true }
      - name: Effective Inputs Re-read
      - name: Earlier Phase Reconciliation
      - name: Subagent Contribution Verification
        fields:
          - { name: Reviewed Action Records, when: &delegated { capability: delegated } }
          - { name: Main-Agent Verification Performed, filled: true, when: *delegated }
          - { name: Acceptance Decision, values: [accepted, partially accepted, rejected], when: *delegated }
          - { name: Refresh Handling, when: *delegated }
          - { name: Repair Performed After Verification, when: *delegated }
      - { name: Worktree Diff Audit, fields: *diff-basis }
      - name: Gaps Found
      - name: Repair Work Performed
      - name: Requirement Completion Status
      - { name: Audit Verdict, gate: Audit }
