# Compares a pull request with its target branch, comments, and fails if a requirement fails.
name: Marksheet
on: pull_request

env:
  # Makes the predictions that marksheet.yaml names. Install what it needs in a step before the first that runs it.
  PREDICT: make predictions

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: marksheet-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  evaluate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      # What is tested is a merge into the target branch. The event's base.sha can be older than that merge.
      - id: target
        name: Find the commit that this was merged into
        run: |
          commit=$(git rev-parse --verify HEAD^1)
          echo "commit=$commit" >>"$GITHUB_OUTPUT"
      - name: Predict with this branch
        run: bash -eo pipefail -c "$PREDICT"
      - uses: actions/checkout@v7
        with:
          ref: ${{ steps.target.outputs.commit }}
          path: marksheet-baseline
          persist-credentials: false
      - name: Predict with the target branch, if it has the config yet
        working-directory: marksheet-baseline
        run: if [ -f marksheet.yaml ]; then bash -eo pipefail -c "$PREDICT"; fi
      - uses: OWNER/marksheet@main
        with:
          config: marksheet.yaml
