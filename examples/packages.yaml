# Any number of labels for each example, and the examples that it gets wrong.
title: Labelling software packages
about:
  purpose: Suggests labels for a software package, from its one-line description.
  data: >
    A sample of the packages in Debian 12, with the labels that Debian's contributors gave them.
    The model was never tested on a package that it had been trained on.
  limitations: Contributors do not add every label that applies, so the count of false alarms may be too high.
unit: packages
task: multilabel
separator: "|"
labels:
  archive: Archives
  audio: Audio
  db: Databases
  file: Files
  image: Images
  mail: Mail
  network-traffic: Network traffic
  text: Text
  video: Video
predictions: data/packages.csv
columns: {actual: tags, id: package}
examples: {show: [description]}
gates:
  - {metric: micro_recall, min: 0.60}
output: {dir: ../reports}
