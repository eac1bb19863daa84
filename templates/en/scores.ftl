covers = This section covers the { $n } of { $total } { $unit } that have a score.

curves-heading-two = A { $label } case ranks above a case of the other class { PERCENT($auc) } of the time
curves-heading-even = The scores separate every class equally well
curves-heading-many = The scores separate { $label } least well
curves-guide =
    The [ROC and precision-recall curves](curves) show what every [threshold](threshold) would do. The further above
    the dashed line of chance, the better.
    .undrawn = { "" }
curves-key-two = The ring is the current threshold.
    .undrawn = { "" }
curves-key-points = The solid dots are the [operating points](operating_point) below.
    .undrawn = { "" }
curves-key-all = The heavy line is { $label } against the rest, and the light ones are the other classes.
    .undrawn = { "" }
curves-key-weakest =
    The heavy line is { $label } against the rest, and the light ones are the classes with the next lowest ROC AUC.
    .undrawn = { "" }
roc-description = ROC curve
roc-y = ROC curve: recall
roc-x = [False positive rate](error_rates)
precision_recall-description = Precision-recall curve
precision_recall-y = Precision-recall curve: precision
precision_recall-x = Recall

metrics = Metrics of the scores
note-means = ROC AUC and average precision are means over the classes, each against the rest.
note-tiny_classes =
    Average precision has no confidence interval here, as it is biased in classes of fewer than 10 examples.
note-softmax =
    The scores go outside 0 to 1, so they are taken for logits, and ranked after softmax. As the config does not
    state that, there is no log loss, Brier score or [calibration](calibration).
note-unscaled-one = The scores go outside 0 to 1, so they are not probabilities. Only their ranking is measured.
note-unscaled-many = The scores do not add up to 1, so they are not probabilities. Only their ranking is measured.
note-unscaled-low =
    A low score stands for { $label }, so the threshold is the highest score that counts as it. Only the ranking is
    measured.

calibration-heading-too_few = There are too few { $unit } to judge the calibration
calibration-heading-not_clearly_off = The probabilities show no [significant](significant) calibration error
calibration-heading-too_high = The probabilities are too high
calibration-heading-too_low = The probabilities are too low
calibration-heading-some_too_high = Some of the probabilities are too high
calibration-heading-some_too_low = Some of the probabilities are too low
calibration-heading-both = The probabilities are too high in places, and too low in others
calibration-guide =
    With good [calibration](calibration), probabilities can be taken at face value, and the dots lie on the dashed
    line.
    .undrawn = With good [calibration](calibration), the predicted probability equals the observed frequency.
calibration-example-positive =
    Of the { $n } { $unit } with a probability of about { PERCENT($stated) }, { PERCENT($observed) } were
    { $label }.
calibration-example-top_answer =
    Of the { $n } predictions with a probability of about { PERCENT($stated) }, { PERCENT($observed) } were right.
calibration-possible_error = An error of up to { $size } in one bin cannot be ruled out.
calibration-description = Calibration plot, whose figures are in the table
calibration-stated = Predicted probability
calibration-observed = Observed frequency
calibration-count = Count

thresholds-heading = What other thresholds would do
thresholds-guide =
    Each row shows the result of predicting { $label } for every score { $side ->
        [low] at or below
       *[high] at or above
    } the threshold.
thresholds-threshold = [Threshold](threshold)
thresholds-cost = [Cost](cost)
thresholds-cost-in_use = [Cost](cost) per { $n } in real use
threshold-as_predicted = As predicted
threshold-flag_nothing = Never positive
threshold-current = { $name } (current)
threshold-cheapest = { $name } (cheapest)
threshold-both = { $name } (current and cheapest)

labels-heading = A threshold for each label
labels-guide =
    The best [threshold](threshold) is the one with the highest [F1](f1) on this test. Expect less on new data,
    above all for a rare label.
labels-part = These are the { $n } labels that it would help most. The JSON report has them all.
labels-now = Threshold now
labels-f1_now = F1 now
labels-best = Best threshold
labels-f1_best = F1 there
