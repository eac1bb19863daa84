# The shortest useful config. The columns have usual names, so they need no mention.
title: The textbook example
labels: [0, 1, 2]
predictions: data/textbook.csv
output: {dir: ../reports}
