# Copy to .github/workflows/. Replace OWNER with where Marksheet is hosted, and `make predictions` with your command.
name: Evaluate
on: pull_request

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: evaluate-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  evaluate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: baseline
          persist-credentials: false
      - name: Predict with this branch
        run: make predictions
      - name: Predict with the target branch, if it has a report yet
        run: if [ -f baseline/report.yaml ]; then make -C baseline predictions; fi
      - uses: OWNER/marksheet@main
