title: Version 1
history: history
columns: {id: id, score: p}
slices: [region]
predictions: p.csv
gates:
  - {metric: accuracy, max_drop: 0.1}
  - {metric: accuracy, max_drop: 0.1, slice: region}
