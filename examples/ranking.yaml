# Several models in one file, ranked.
title: Which model reads digits best?
about:
  data: 1,797 scans of handwritten digits. No model was tested on a scan that it had been trained on.
unit: digits
predictions: data/digits-six-models.csv
evaluations:
  - {name: Naive Bayes, columns: {predicted: bayes}, facts: {Can be explained: Yes}}
  - {name: Decision tree, columns: {predicted: tree}, facts: {Can be explained: Yes}}
  - {name: Logistic regression, columns: {predicted: logistic}, facts: {Can be explained: Yes}}
  - {name: Random forest, columns: {predicted: forest}, facts: {Can be explained: Partly}}
  - {name: Nearest neighbours, columns: {predicted: neighbours}, facts: {Can be explained: Partly}}
  - {name: Support vectors, columns: {predicted: svm}, facts: {Can be explained: No}}
output: {dir: ../reports}
