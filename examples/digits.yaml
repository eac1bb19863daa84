# Ten classes: is the candidate more accurate than the current model?
title: Reading handwritten digits
about:
  purpose: Reads one handwritten digit from an 8 × 8 scan.
  data: >
    The Optical Recognition of Handwritten Digits data set, by E. Alpaydin and C. Kaynak.
    No model was tested on a scan that it had been trained on.
unit: digits
labels: {0: Zero, 1: One, 2: Two, 3: Three, 4: Four, 5: Five, 6: Six, 7: Seven, 8: Eight, 9: Nine}
columns: {id: id}
evaluations:
  - name: Naive Bayes
    predictions: data/digits-naive-bayes.csv
  - name: Logistic regression
    predictions: data/digits-logistic.csv
    baseline: Naive Bayes
    gates:
      - {metric: accuracy, no_clear_drop: true}
      - {metric: macro_f1, max_drop: 0.01}
      - {metric: recall, min: 0.90}
output: {dir: ../reports}
