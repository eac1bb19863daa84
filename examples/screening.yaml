# Two classes, with scores, groups, costs and gates.
title: Breast tumour screening
about:
  author: Jane Doe
  summary: The model is worth a larger test, but it misses most malignant tumours whose cell nuclei are small.
  purpose: Flags tumours that may be malignant, from four measurements of the cell nuclei in a biopsy.
  data: >
    The Wisconsin Diagnostic Breast Cancer data set, by W. Wolberg, N. Street and O. Mangasarian.
    The model was never tested on a tumour that it had been trained on.
  limitations: A demonstration of the report, not a medical device. The costs are invented.
unit: tumours
labels: {B: Benign, M: Malignant}
positive: M
columns: {actual: diagnosis, score: risk}
slices: [nucleus size]
costs: {false_positive: 200, false_negative: 2000, unit: €}
evaluations:
  - name: logistic regression
    predictions: data/screening.csv
    gates:
      - {metric: accuracy, min: 0.90}
      - {metric: recall, class: M, min: 0.85}
output: {dir: ../reports}
