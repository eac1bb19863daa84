# Records a report every night, and fails if a requirement fails against the reference run.
# The history lives on a branch, because a cache is evicted after 7 idle days.
# In a public repository, GitHub stops a schedule after 60 days without activity.
name: Marksheet nightly
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      accept:
        description: Make this run the reference
        type: boolean
        default: false

env:
  # Makes the predictions that marksheet.yaml names. Install what it needs in a step before the one that runs it.
  PREDICT: make predictions

permissions: {}

concurrency: marksheet-nightly

jobs:
  report:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Predict
        run: bash -eo pipefail -c "$PREDICT"
      - name: Fetch the history, or start it
        run: |
          found=$(git ls-remote origin refs/heads/marksheet-history)
          if [ -n "$found" ]; then
            git fetch --depth 1 origin refs/heads/marksheet-history
            git worktree add -B marksheet-history marksheet-history FETCH_HEAD
          else
            git worktree add --detach marksheet-history
            git -C marksheet-history switch --orphan marksheet-history
          fi
      - uses: OWNER/marksheet@main
        with:
          config: marksheet.yaml
          record: true
          accept: ${{ inputs.accept || false }}
          comment: false
      - name: Keep the run, even if a requirement failed
        if: ${{ !cancelled() && hashFiles('marksheet-history/index.html') != '' }}
        working-directory: marksheet-history
        run: |
          git add --all
          git diff --cached --quiet && exit 0
          git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --message "Record a run"
          git push origin HEAD:refs/heads/marksheet-history

  # Pages is public even for a private repository. To opt in, choose GitHub Actions as the source under
  # Settings > Pages, and then set the repository variable PUBLISH_REPORTS to true.
  publish:
    needs: report
    if: ${{ !cancelled() && vars.PUBLISH_REPORTS == 'true' }}
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: read
      pages: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: marksheet-history
          persist-credentials: false
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
      - uses: actions/deploy-pages@v5
