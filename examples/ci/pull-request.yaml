# The config that the two pull request recipes expect as report.yaml.
evaluations:
  - name: current
    predictions: baseline/predictions.csv
    optional: true  # the first pull request has no baseline
  - name: candidate
    predictions: predictions.csv
    baseline: current
    gates:
      - {metric: accuracy, no_clear_drop: true}
      - {metric: recall, no_clear_drop: true}
