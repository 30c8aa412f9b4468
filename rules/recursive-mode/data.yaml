data:
  # What Requirement Completion Status needs for each status. A nested list is a choice: one of its keys.
  statuses:
    implemented: { paths: [Changed Files, Implementation Evidence] }
    verified: { paths: [Changed Files, Implementation Evidence, Verification Evidence] }
    deferred: { text: [Rationale], paths: [[Deferred By, Addendum]] }
    out-of-scope: { text: [Rationale], paths: [[Scope Decision, Addendum]] }
    blocked: { text: [Rationale], paths: [Blocking Evidence] }
    superseded by approved addendum: { paths: [Addendum] }
    planned: { text: &surfaces [Implementation Surface, Verification Surface, QA Surface] }
    planned-via-merge:
      &reasoned { text: [Implementation Surface, Verification Surface, QA Surface, Rationale] }
    planned-indirectly: *reasoned

  # What Requirement Mapping needs for each coverage.
  coverages:
    direct: { text: *surfaces }
    merged: &merged
      text: [Implementation Surface, Verification Surface, QA Surface, [Merge Rationale, Rationale]]
    indirect: *merged
    deferred: &explained { text: [[Rationale, Merge Rationale]] }
    out-of-scope: *explained
    blocked: *explained

  dispositions: [in-scope, out-of-scope, constraint, quality-gate]

  # The phases that each role suits, by number, and its other names.
  roles:
    analyst: { phases: [1, 1.5], aliases: [phase-auditor] }
    planner: { phases: [2], aliases: [traceability-auditor] }
    implementer: { phases: [3], aliases: [bounded-implementer] }
    code-reviewer: { phases: [3, 3.5, 4], aliases: [] }
    tester: { phases: [4], aliases: [test-reviewer] }
    memory-auditor: { phases: [8], aliases: [] }

  # Caches and editor litter, which are never a run's changes. Compared without regard to case.
  litter:
    folders:
      [
        __pycache__,
        .pytest_cache,
        .mypy_cache,
        .ruff_cache,
        .hypothesis,
        .tox,
        .nox,
        .target,
        .playwright-mcp,
        .cargo-target-dir,
        node_modules,
      ]
    files: [.ds_store, thumbs.db, desktop.ini, .eslintcache]
    suffixes: [.pyc, .pyo, .pyd, .swp, .swo, "~"]
