name: recursive-lint
description: Checks the files that coding agents leave behind against their workflow and against git.
branding: { icon: check-circle, color: green }

inputs:
  base:
    description: The branch to be merged into. Without one, every run is checked.
    default: ${{ github.base_ref }}
  working-directory:
    description: The folder that holds .recursive/.
    default: .
  strict:
    description: Fail on warnings too.
    default: "false"
  sarif-file:
    description: Also write a SARIF report to this file.
    default: ""

runs:
  using: composite
  steps:
    - name: Build recursive-lint
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --no-audit --no-fund
    - name: Check the runs
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        STRICT: ${{ inputs.strict }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action.sh"
