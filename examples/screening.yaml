# Two classes, with scores, groups, costs and gates.
title: Breast tumour screening
about:
  author: The Marksheet examples
  summary: Choose the threshold from the costs before any further test. At 0.5 it misses too many malignant tumours.
  purpose: Flags tumours that may be malignant, from four measurements of the cell nuclei in a biopsy.
  data: >
    The Wisconsin Diagnostic Breast Cancer data set, by W. Wolberg, N. Street and O. Mangasarian.
    Each prediction comes from five-fold cross-validation.
  limitations: A demonstration of the report, not a medical device.
unit: tumours
labels: {B: Benign, M: Malignant}
positive: M
columns: {actual: diagnosis, score: risk}
slices: [nucleus size]
costs: {false_positive: 1, false_negative: 20, unit: hours}
evaluations:
  - name: logistic regression
    predictions: data/screening.csv
    gates:
      - {metric: accuracy, min: 0.90}
      - {metric: recall, class: M, min: 0.85}
output: {dir: ../reports}
