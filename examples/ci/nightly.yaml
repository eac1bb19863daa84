# The config that the schedules expect as report.yaml.
history: history
evaluations:
  - name: model
    predictions: predictions.csv
    gates:
      - {metric: accuracy, no_clear_drop: true}
