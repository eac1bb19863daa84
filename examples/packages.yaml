# Any number of labels for each example, and the examples that it gets wrong.
title: Tagging software packages
about:
  purpose: Suggests tags for a software package, from its one-line description.
  data: >
    One in four of the programs in Debian 12, with the tags that Debian's contributors gave them.
    Each prediction comes from a model that was trained without that program.
  limitations: Contributors do not add every tag that applies, so the count of false alarms may be too high.
unit: programs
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
