### A model against its baseline.

summary-better =
    { $Metric } is better: { $now } for this model, against { $before } for { $baseline }. That is [statistically
    significant](significant): unlikely to be chance.
summary-worse =
    { $Metric } is worse: { $now } for this model, against { $before } for { $baseline }. That is [statistically
    significant](significant): unlikely to be chance.
summary-unclear =
    { $Metric } is { $now }, against { $before } for { $baseline }. The difference is not [statistically
    significant](significant): it could be chance.
summary-unchanged = { $Metric } is { $now }, the same as for { $baseline }.
summary-mixed_gain =
    The model’s [accuracy](accuracy) is [significantly](significant) better: { $now }, against { $before } for { $baseline }.
    But its [balanced accuracy](balanced_accuracy), in which rare classes count as much as common ones, is significantly worse.
summary-mixed_loss =
    The model’s [accuracy](accuracy) is [significantly](significant) worse: { $now }, against { $before } for { $baseline }.
    But its [balanced accuracy](balanced_accuracy), in which rare classes count as much as common ones, is significantly better.
summary-untested =
    { $Metric } is { $now }, against { $before } for { $baseline }. The difference cannot be tested, as one of the
    two has no confidence interval.
summary-confounded =
    { $Metric } is { $now }, against { $before } for { $baseline }. The difference is not tested, as the two tests
    have a different mix of classes or number of examples, which moves it whatever the model does.
summary-biased =
    { $Metric } is { $now }, against { $before } for { $baseline }. That is not shown to be a real change, as the
    labels are not a fair sample.
summary-undefined = { $Metric } cannot be compared with that of { $baseline }, as one of the two has no value.
summary-identical = Wherever both were tested, the model makes exactly the same prediction as { $baseline }.
significant = The difference is [statistically significant](significant): unlikely to be chance.
not_significant = The difference is not [statistically significant](significant): it could be chance.
size = The change is { $change }.
size-either_way =
    This model is { $change } { $direction ->
        [better] better
       *[worse] worse
    } in this test, but could really be anywhere from { $worst } worse to { $best } better ([95% CI](confidence_interval)).
size-better =
    { $level ->
        [cost] The saving per { $per } is
       *[other] The improvement is
    } { $change }.
size-worse =
    { $level ->
        [cost] The extra cost per { $per } is
       *[other] It is worse by
    } { $change }.
rounded = Figures are rounded, so they may not add up exactly.
gain =
    { $level ->
        [cost] Against the baseline, the saving per { $per } is
       *[other] Against the baseline, { $metric } is better by
    } { $change }.
shared = That is on the { $n } { $unit } that are in both tests.
among_many = It would be significant for one candidate, but not [among { $n }](holm).
nightly =
    It would be significant in a single test, but not at the stricter level for a test that is repeated every night.
repeats = The comparison accounts for the variation between [repeats](repeat).
repeats-unequal =
    The two have different numbers of [repeats](repeat), so each prediction is compared with the other model’s
    average.
fixed_and_broken =
    The model gets { $fixed } of the { $unit } right that { $baseline } got wrong ([fixed](paired)), and { $broken }
    wrong that it got right ([broken](paired)).

basis-id = The two models are [paired](paired) by id, on the { $n } { $unit } that both have.
basis-test_set = The two runs are [paired](paired), as the test set is unchanged.
basis-file = The two models are [paired](paired) by row, as they come from one table.
basis-truth = The two models are [paired](paired) by row, as they share one file of actual classes.
basis-actual = The two models are [paired](paired) by row, as their actual classes are identical.
basis-stated = The two models are [paired](paired) by row, as the config states.
basis-unpaired =
    The two are not [paired](paired), and are compared as separate samples of { $n } and { $theirs } { $unit },
    which is less sensitive.
p_value = The [p-value](p_value) for { $metric } is { $p }.
p_value-tiny = The [p-value](p_value) for { $metric } is below { $p }.

conclusion-better = Significantly better
conclusion-worse = Significantly worse
conclusion-unclear = Not significant
conclusion-biased = Not shown, on biased labels
conclusion-untested = Not tested
note-rounding =
    Changes in percentages are in [points](points). They come from unrounded values, so the last digit may differ
    from a subtraction.
note-at_their_mix =
    { $cost ->
        [yes] Accuracy and the cost are
       *[no] Accuracy is
    } adjusted to the baseline’s mix of classes. Precision, F1, kappa and MCC are not, so they also move with the mix.
note-candidates = The conclusions are [corrected](holm) for there being { $n } candidates. Requirements are not.
note-nightly = The conclusions need a p-value of { EXACT($level) } or less, as the test is repeated every night.

## By class

recall-heading-worse = Recall fell for { $classes }
recall-heading-better = How recall changed from the baseline
recall-heading-all_better = Recall rose for every class
recall-heading-unclear = No [statistically significant](significant) change in recall
recall-guide = [Recall](recall) is the share of a class’s real cases that the model finds. A hollow dot is the baseline, and a solid one is
    this model.
    .undrawn = [Recall](recall) is the share of a class’s real cases that the model finds. Changes are in [points](points).
recall-key =
    { $which ->
        [all] Each of these changes is [statistically significant](significant): unlikely to be chance.
       *[some] Changes in bold are [statistically significant](significant). Any other change could be chance.
    }
recall-part = These are the { $n } classes that changed most.
positive-heading = What changed for { $label }
positive-guide =
    A hollow dot is the baseline, and a solid one is this model. [Specificity](specificity) is the share of the other cases
    that raise no false alarm.
    .undrawn = [Specificity](specificity) is the share of the other cases that raise no false alarm. Changes are
        in [points](points).
classes-heading = Change by class
classes-guide =
    Changes are in [points](points). Those in bold are [statistically significant](significant), [corrected](holm)
    for the number of classes.
classes-all_worse = Recall fell significantly for { $names }.

matrix-heading = Change in the confusion matrix
matrix-description = Shading of the changes, whose sizes are in the table
matrix-paired = Each cell is the change in the number of { $unit }. Red is a change for the worse.
    .undrawn = Each cell is the change in the number of { $unit }.
matrix-unpaired = Each cell is the change in its share of the row, in [points](points). Red is a change for the worse.
    .undrawn = Each cell is the change in its share of the row, in [points](points).
matrix-part = These are the classes whose cells changed most.

## Since the last recorded run

last_run-unchanged = { $Metric } is unchanged since { $baseline }.
last_run-significant =
    { $Metric } has changed by { $change } since { $baseline }, which is [statistically significant](significant).
last_run-not_significant =
    { $Metric } has changed by { $change } since { $baseline }, which is not [statistically
    significant](significant).
last_run-test_set = The test set has changed since the last run, so the model may not be the cause.
last_run-classes = The list of classes has changed since the last run, so the model may not be the cause.
last_run-both =
    The test set and the list of classes have changed since the last run, so the model may not be the cause.
