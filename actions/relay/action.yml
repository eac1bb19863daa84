name: Marksheet for forks
description: In a workflow_run workflow, post the comments that a fork's workflow could only save.

inputs:
  token:
    description: A token that may read actions and write to pull requests.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        update-environment: false

    # Before anything of the fork's is on the disk. Its token can write, so it trusts no cache.
    - id: install
      name: Install Marksheet
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: bash "$GITHUB_ACTION_PATH/../install.sh"

    - id: download
      uses: actions/download-artifact@v8
      with:
        pattern: marksheet-comment-*
        merge-multiple: true
        path: ${{ runner.temp }}/marksheet-comments
        run-id: ${{ github.event.workflow_run.id }}
        github-token: ${{ inputs.token }}

    - id: relay
      name: Post the comments
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
      run: |
        "$RUNNER_TEMP/marksheet/python" -m marksheet relay "$RUNNER_TEMP/marksheet-comments"
