#!/usr/bin/env bash
# The step of action.yml that fetches history and checks the runs.
set -euo pipefail

recursive=(node "$(dirname "$0")/../bin/recursive.js")
scope=()
strict=()

if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
  git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)"
fi
if [ -n "${BASE:-}" ]; then
  git fetch --quiet --no-tags origin "+refs/heads/$BASE:refs/remotes/origin/$BASE"
  scope=(--base "origin/$BASE")
fi
if [ "${STRICT:-}" = true ]; then strict=(--strict); fi

# The last command gives the verdict.
"${recursive[@]}" status ${scope[@]+"${scope[@]}"} --format markdown >>"${GITHUB_STEP_SUMMARY:-/dev/null}" || true
if [ -n "${SARIF_FILE:-}" ]; then
  "${recursive[@]}" lint ${scope[@]+"${scope[@]}"} --format sarif --output "$SARIF_FILE" >/dev/null || true
fi
"${recursive[@]}" lint ${scope[@]+"${scope[@]}"} ${strict[@]+"${strict[@]}"} --format github
