# Several rows for each person. Set `cluster: false` to see how sure the same figures would falsely look.
title: Who would lose their temper?
about:
  purpose: >
    Predicts whether a person would curse, scold or shout in a frustrating situation. Version 1 knows only the situation.
    Version 2 also knows the person's gender and anger score.
  data: >
    The verbal aggression questionnaire of K. Vansteelandt, as published by P. De Boeck and M. Wilson.
    No model was tested on a person that it had been trained on.
unit: answers
cluster_unit: people
labels: {N: Stays calm, Y: May lose temper}
positive: Y
predictions: data/survey.csv
columns: {actual: answer, cluster: person}
evaluations:
  - {name: version 1, columns: {predicted: question_only}}
  - {name: version 2, columns: {predicted: with_temper}, baseline: version 1}
output: {dir: ../reports}
