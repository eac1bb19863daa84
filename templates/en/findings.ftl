### One message for each kind of finding, or for each of its cases. A finding must make sense alone.

heading = Findings
labelled =
    { $level ->
        [bad] **Serious.**
        [warning] **Caution.**
       *[note] **Note.**
    } { $text }
section = More findings
more = { $n } more are under [More findings](#findings).
more-in_json = { $n } more are in the JSON report.

## The model

class_never_found =
    { $support ->
        [one] The model missed the one case of { $label }
       *[other] The model found none of the { $support } { $label } { $unit }
    } ([recall](recall) 0%).
weak_class =
    The model misses most { $label } { $unit }: it found only { $found } of { $support } ([recall](recall)
    { PERCENT($recall) }).
mostly_false_alarms-in_the_test =
    Most of the model’s { $label } alerts are false alarms: { $false_positives } of { $predicted }. Only
    { PERCENT($precision) } are right ([precision](precision)).
mostly_false_alarms-in_use =
    The share of { $unit } that are { $label } ([prevalence](prevalence)) is { PERCENT($in_the_test) } in this test,
    and { STATED($prevalence) } in real use. So in real use, { PERCENT($false_share) } of the model’s alerts would
    be false alarms.
class_never_predicted =
    The model never predicts { $classes }, which the test has { $n ->
        [one] once
       *[other] { $n } times
    }.
class_only_predicted =
    The model sometimes predicts { $classes }, which { $n ->
        [one] is
       *[other] are
    } never { $task ->
        [multilabel] an actual label
       *[multiclass] the actual class
    } in this test.
weakest_may_be_unlucky =
    { $size ->
        [many] With { $among } { -classes }, some will score low just by [chance](significant). Even the lowest, { $label }, may only have been unlucky in this test.
       *[few] The lowest recall is for { $label }, but its gap to the other { -classes } may just be [chance](significant).
    }
-classes =
    { $task ->
        [multilabel] labels
       *[multiclass] classes
    }
no_mistakes =
    No error in { $n } { $unit } is unusually good. Check that the test data was not used in training, and that the
    predictions are not a copy of the actual classes.

not_better_than_guessing-worse =
    The model is worse than guessing. It got { $right } of { $total } { $unit } right.
    Simply guessing { $commonest } (the most common) every time would get { $by_guessing } right.
not_better_than_guessing-no_better =
    The model is no better than guessing. It got { $right } of { $total } { $unit } right.
    Simply guessing { $commonest } (the most common) every time would get { $by_guessing } right.
not_better_than_guessing-unclear =
    The model is not [significantly](significant) better than guessing. It got { $right } of { $total } { $unit } right.
    Simply guessing { $commonest } (the most common) every time would get { $by_guessing } right.
not_better_than_guessing-labels_worse =
    The model is worse than guessing. Its [micro F1](micro) is { PERCENT($value) }, and always predicting
    { $classes } would score { PERCENT($guess) }.
not_better_than_guessing-labels_no_better =
    The model is no better than guessing. Its [micro F1](micro) is { PERCENT($value) }, and always predicting
    { $classes } would score { PERCENT($guess) }.
not_better_than_guessing-labels_unclear =
    The model is not [significantly](significant) better than guessing. Its [micro F1](micro) is
    { PERCENT($value) }, and always predicting { $classes } would score { PERCENT($guess) }.

not_better_than_guessing-cost =
    The model saves nothing. Its errors [cost](cost) { $value } per { $per }, and treating every case as { $classes }
    would cost { $guess }.
not_better_than_guessing-cost_unclear =
    The model’s saving could be chance. Its errors [cost](cost) { $value } per { $per }, and treating every case as
    { $classes } would cost { $guess }.
accuracy_misleads-no_more =
    The [accuracy](accuracy) is misleading: always predicting { $commonest } would be at least as accurate as the model.
    Judge the model by how much of each class it finds ([recall](recall)).
accuracy_misleads-unclear =
    The [accuracy](accuracy) is misleading: always predicting { $commonest } would be about as accurate as the model.
    Judge the model by how much of each class it finds ([recall](recall)).
accuracy_misleads-lopsided =
    The model gets { PERCENT($accuracy) } of all { $unit } right ([accuracy](accuracy)), but that says little, as
    always predicting { $commonest } would already get { PERCENT($by_guessing) }. Of the { $others } { $unit } that
    are not { $commonest }, the model gets { $others_right } right.
accuracy_misleads-scores =
    The predictions are not [significantly](significant) more accurate than guessing, although the scores do
    separate the classes ([ROC AUC](roc_auc) { DECIMAL($auc) }).

miscalibrated-too_high-positive =
    The model also gives each case a probability of being { $label }. Those probabilities do not match reality (they are poorly [calibrated](calibration)): { $part ->
        [all] it says { PERCENT($stated) } on average, but
       *[some] for example, where it says about { PERCENT($stated) },
    } only { PERCENT($observed) } of the { $unit } turn out to be { $label }. Do not quote them as real odds.
miscalibrated-too_low-positive =
    The model also gives each case a probability of being { $label }. Those probabilities do not match reality (they are poorly [calibrated](calibration)): { $part ->
        [all] it says { PERCENT($stated) } on average, but
       *[some] for example, where it says about { PERCENT($stated) },
    } { PERCENT($observed) } of the { $unit } turn out to be { $label }. Do not quote them as real odds.
miscalibrated-too_high-top_answer =
    The model is overconfident ([calibration](calibration)). Its probabilities add up to { $expected } correct
    predictions, and there were { $seen }.
miscalibrated-too_low-top_answer =
    The model is underconfident ([calibration](calibration)). Its probabilities add up to { $expected } correct
    predictions, and there were { $seen }.
miscalibrated-some_too_high =
    Some of the model’s probabilities are too high ([calibration](calibration)). Of { $size } cases that it gave a
    probability of about { PERCENT($stated) }, { $hits } came true ({ PERCENT($observed) }).
miscalibrated-some_too_low =
    Some of the model’s probabilities are too low ([calibration](calibration)). Of { $size } cases that it gave a
    probability of about { PERCENT($stated) }, { $hits } came true ({ PERCENT($observed) }).
miscalibrated-both =
    The model’s probabilities are too high in places, and too low in others ([calibration](calibration)). Of
    { $size } cases that it gave a probability of about { PERCENT($stated) }, { $hits } came true
    ({ PERCENT($observed) }).

## Groups

group_behind-overall =
    { FORM($group, "Where") }, the model gets { PERCENT($share) } of the { $unit } right, against { PERCENT($other_share) } for all other { $unit }{ $mix ->
        [adjusted] , after adjusting for a different mix of classes
       *[own] { "" }
    }. The gap is [statistically significant](significant): unlikely to be chance.
group_behind-improved =
    { FORM($group, "Where") }, the model gets { PERCENT($share) } of the { $unit } right, against { PERCENT($other_share) } for all other { $unit }{ $mix ->
        [adjusted] , after adjusting for a different mix of classes
       *[own] { "" }
    }. The gap is [statistically significant](significant), although the result is still a gain on the baseline’s { PERCENT($before) }.
group_behind-shared_classes =
    { FORM($group, "Where") }, the model gets { PERCENT($share) } right in the classes that other groups have
    too, [significantly](significant) less than their { PERCENT($other_share) }.
group_behind-one_class =
    { FORM($group, "Where") }, the model finds { $right } of { $total } { $label } { $unit } ([recall](recall)
    { PERCENT($share) }), against { $other_right } of { $other_total } in the rest of the test ({ PERCENT($other_share) }). The gap
    is [unlikely to be chance](significant).
group_behind-false_alarms =
    False alarms are more common { FORM($group, "where") }: the model wrongly flags { $wrong } of { $total } { $label }
    { $unit } ({ PERCENT($rate) }), against { $other_wrong } of { $other_total } in the rest of the test
    ({ PERCENT($other_rate) }). The gap is [unlikely to be chance](significant).
group_behind-labels =
    { FORM($group, "Where") }, [micro F1](micro) is { PERCENT($f1) }, [significantly](significant) less than the
    { PERCENT($others) } of the other groups on the same labels.
group_behind-one_label =
    { FORM($group, "Where") }, [F1](f1) for { $label } is { PERCENT($f1) }, [significantly](significant) less than the
    { PERCENT($others) } in the other groups.
weak_segment =
    Where { $where }{ $part ->
        [some] , and counting only the classes that occur elsewhere too
       *[all] { "" }
    }, the model { $of ->
        [class] finds { PERCENT($share) } of the { $label } { $unit } ([recall](recall))
       *[all] gets { PERCENT($share) } of the { $unit } right
    }, against { PERCENT($other_share) } elsewhere{ $mix ->
        [adjusted] , after adjusting for a different mix of classes
       *[own] { "" }
    }. That [segment](segment) has { $n } of { $of ->
        [class] them
       *[all] the { $unit }
    } ({ PERCENT($size) }), and { PERCENT($errors) } of all { $of ->
        [class] the misses
       *[all] errors
    }.
segment_fell =
    Where { $where }, the model gets { PERCENT($share) } of the { $unit } right, down from { PERCENT($other_share) }
    for { $baseline }. That [segment](segment) has { $n } of the { $unit } ({ PERCENT($size) }), and
    { PERCENT($errors) } of all that are [broken](paired).

## Changes. The first three follow a statement of the result

significant = The change is [statistically significant](significant): unlikely to be chance.
trade_off =
    { $gain ->
        [cost] In return for the lower cost, the model
        [yes] In return for the better { $headline }, the model
       *[no] The model
    } is [significantly](significant) worse than { $versus } on { $names }. { -accuracy_traded }
trade_off-false_alarms =
    { $gain ->
        [cost] In return for the lower cost, the model
        [yes] In return for the better { $headline }, the model
       *[no] The model
    } raises more false alarms than { $versus }: { $false_now } against { $false_before }. { -accuracy_traded }
trade_off-misses =
    { $gain ->
        [cost] In return for the lower cost, the model
        [yes] In return for the better { $headline }, the model
       *[no] The model
    } misses more { $label } { $unit } than { $versus }: { $missed_now } against { $missed_before }. { -accuracy_traded }
-accuracy_traded =
    { $errors ->
        [cheaper] It makes more errors overall ([accuracy](accuracy) { $now }, against { $before } for the baseline), but they cost less.
       *[other] It gets { $now } of all { $unit } right ([accuracy](accuracy)), where the baseline gets { $before }.
    }
may_be_bias = The labels so far are not a fair sample, which may be the cause.
significant-small = The change is [statistically significant](significant), but small.
not_significant = The change is not [statistically significant](significant), but it would matter if it is real.
fell_since_last_run-classes = [Recall](recall) for { $classes } has fallen [significantly](significant) since { $baseline }.
test_set_changed-alone = The test set has changed since { $versus }, so the comparison is not like for like.
test_set_changed-or_repeats =
    The test set or its number of repeats has changed since { $versus }, so the two are not [paired](paired).
truth_changed =
    { $n } of the { $unit } { $n ->
        [one] has
       *[other] have
    } a different actual class than in { $versus }. Both models are scored against the newer one.
hard_examples_missing =
    The model was not scored on { $rows } of the harder { $unit }, so its results may be too high. The accuracy of
    { $versus } is { PERCENT($accuracy) } on those, and { PERCENT($other_accuracy) } on the rest.
class_mix_differs-alone =
    The mix of classes differs from that of { $versus }, so accuracy is adjusted to the same mix for the comparison.
class_mix_differs-with_new_classes =
    The comparison of accuracy leaves out { $n } of the { $unit }, as { $versus } was not tested on { $classes }.
    The rest are adjusted to the same mix of classes.
class_mix_differs-explains_fall-alone =
    Accuracy fell from { PERCENT($before) } to { PERCENT($now) }, and the mix of classes changed. At the same mix as
    for { $versus }, it would be { PERCENT($adjusted) }, which is no [significant](significant) drop.
class_mix_differs-explains_fall-with_new_classes =
    Accuracy fell from { PERCENT($before) } to { PERCENT($now) }, and the test now includes { $classes }. On the
    same classes and mix as for { $versus }, there is no [significant](significant) drop.
same_predictions = The prediction file is identical to that of the last run. The job that makes it may have failed.
damaged_runs =
    The history has { $n ->
        [one] a damaged run, which is
       *[other] { $n } damaged runs, which are
    } left out: { $runs }.
evaluation_absent = The prediction file is absent, so this model is left out, and nothing is compared with it.

## The test

small_test = With only { $n } { $unit } in the test, another sample could give quite different results.
few_clusters =
    The test rests on only { $n } { $clusters }. With fewer than 20, even its wide confidence intervals may be too
    narrow.
one_class_only = The test has only { $label } { $unit }, so it cannot show whether the model tells classes apart.
small_classes =
    { $task ->
        [multilabel] { $n ->
            [one] One label has
           *[other] { $n } labels have
        }
       *[multiclass] { $n ->
            [one] One class has
           *[other] { $n } classes have
        }
    } fewer than 10 { $unit } in the test: { $classes }.
class_untested = The test has no { $unit } of { $classes }.
unanswered-empty = { $n } of the { $unit } got [no prediction](unanswered), which counts as an error.
unanswered-off_list =
    { $n } of the { $unit } got a reply that is [not one of the classes](unanswered), which counts as an error.
unanswered-partly_off_list =
    { $n } of the { $unit } got [no usable prediction](unanswered), which counts as an error. Of those,
    { $off_list } got a reply that is not one of the classes.
unanswered-priced = Each is priced as the most costly error for its class.
unlabelled =
    { $n } of the { $unit } { $n ->
        [one] has
       *[other] have
    } [no actual class](unanswered), and { $n ->
        [one] is
       *[other] are
    } left out.
unlabelled-bounds =
    { $n } of the { $unit } { $n ->
        [one] has
       *[other] have
    } [no actual class](unanswered), and { $n ->
        [one] is
       *[other] are
    } left out. Accuracy on all the { $unit } is { PERCENT($low) } if every one of those is wrong, and { PERCENT($high) } if every one is right.
labels_biased =
    Whether a case has a label depends on what the model predicted: { PERCENT($most_share) } of those predicted as
    { $most } have one, against { PERCENT($least_share) } for { $least }. So the results could change greatly once
    the rest are labelled.
prediction_drift = Drift alone does not show that the model is less accurate.
partly_scored =
    Only part of the data was scored. Left out are { $truths } { $truths ->
        [one] actual class
       *[other] actual classes
    } with no prediction, and { $predictions } { $predictions ->
        [one] prediction
       *[other] predictions
    } with no actual class.
rows_not_chosen =
    The test uses only the rows of the data in which { $chosen }. The { $n ->
        [one] one other row is
       *[other] { $n } other rows are
    } not part of it.
rows_not_chosen-choosing =
    The data was divided in two. { $n } rows were used to choose the [threshold](threshold), and all results come
    from the rest.
rows_not_chosen-condition = the column { NAME($column) } is { $values }
background =
    The averages leave out { $classes } as [background](background). Accuracy and the confusion matrix include { $n ->
        [one] it
       *[other] them
    }.
threshold_unused =
    The [threshold](threshold) of { EXACT($threshold) } was not used, as the file has predictions of its own, which
    differ from it.
threshold_chosen_on_test =
    The [threshold](threshold) was chosen on the same { $unit } that test it, so expect somewhat worse results on
    new data.
threshold_chosen_on_test-shared =
    { $n } of the test’s rows { $n ->
        [one] shares
       *[other] share
    } an id or a [cluster](clusters) with the rows that chose the [threshold](threshold), so expect somewhat worse results on new data.
threshold_assumed-alone = The [threshold](threshold) in use, 0.5, is simply the default value.
threshold_assumed-with_another =
    No [threshold](threshold) was set, so the usual 0.5 was used. On this test, { EXACT($threshold) } would find { $other_found } { $label } { $unit } instead of { $found }, with { $other_false_positives } { $other_false_positives ->
        [one] false alarm
       *[other] false alarms
    } instead of { $false_positives }.
unused_column-weight =
    The column { NAME($column) } was not used, so every row counts the same. If it holds sampling weights, name it
    as columns.weight.
unused_column-repeat =
    The column { NAME($column) } was not used. If the same { $unit } recur under each of its values, the confidence
    intervals are too narrow: name it as columns.repeat.

## Clusters, weights and repeats

clustered-declared = The { $examples } { $unit } come from { $n } [{ $clusters }](clusters).
clustered-usual_name =
    The { $examples } { $unit } come from { $n } [{ $clusters }](clusters), going by the column { NAME($column) }.
clustered-id =
    The { $rows } rows hold only { $examples } different { $unit }, going by the column { NAME($column) }, so they
    are [not independent](clusters).
weighted =
    The { $unit } are [weighted](weight), so the counts in this report are sums of weights: { $rows } { $rows ->
        [one] row counts
       *[other] rows count
    } as { $total }.
widening-little =
    The confidence intervals account for { $cause ->
        [both] the weights and the clusters
       *[one] this
    }, and hardly change.
widening-much =
    { $cause ->
        [clusters] That is weaker evidence than if they came from { $examples } different { $clusters }. The confidence intervals and conclusions in this report already account for this.
        [both] The confidence intervals account for the weights and the clusters. The one for accuracy is { $times } times as wide.
       *[one] The confidence intervals account for this. The one for accuracy is { $times } times as wide.
    }
repeat_incomplete =
    The [repeat](repeat) { NAME($name) } has only { $size } of the { $examples } { $unit }. If it stopped early, its
    results may be too high.
repeated-same =
    The same { $examples } { $unit } were predicted in { $repeats } [repeats](repeat), with an accuracy of { $spread ->
        [level] { PERCENT($lowest) } in each
       *[spread] { PERCENT($lowest) } to { PERCENT($highest) }
    }. Counts add up the repeats, and confidence intervals account for them.
repeated-overlapping =
    The { $repeats } [repeats](repeat) share some of the { $examples } { $unit }, and have an accuracy of { $spread ->
        [level] { PERCENT($lowest) } each
       *[spread] { PERCENT($lowest) } to { PERCENT($highest) }
    }. Counts add up the repeats, and confidence intervals account for them.
repeated-different =
    The test has { $repeats } parts ([repeats](repeat)) with different { $unit }, which are counted together. Their accuracy is { $spread ->
        [level] { PERCENT($lowest) } in each
       *[spread] { PERCENT($lowest) } to { PERCENT($highest) }
    }.

## The rest of a long run of findings of one kind

rest-class_never_found =
    The model also found none of { $n } more { $task ->
        [multilabel] labels
       *[multiclass] classes
    }: { $names }.
rest-weak_class =
    The model also misses most of { $n } more { $task ->
        [multilabel] labels
       *[multiclass] classes
    }: { $names }.
rest-metric_fell = The model is also [significantly](significant) worse than { $versus } on { $names }.
rest-class_fell =
    { $Metric } also fell [significantly](significant) for { $n } more { $task ->
        [multilabel] labels
       *[multiclass] classes
    }: { $names }.
rest-group_fell = The model is also [significantly](significant) worse than { $versus } in { $names }.
rest-group_behind = The model also does [significantly](significant) worse than elsewhere in { $names }.
rest-weak_segment = The model is also weak in { $n } more [segments](segment).
rest-segment_fell = The model is also worse than { $baseline } in { $n } more [segments](segment).
rest-prediction_drift = The predictions have also drifted in { $names }.
rest-same_in_groups = { $measure } is also [significantly](significant) worse in { $names }.

## Notes that are not findings

confidence-would =
    If the model kept only its { PERCENT($share) } most [confident](confidence) predictions, their accuracy would be
    { $result }, against { PERCENT($everything) } for all. That cut-off of { EXACT($confidence) } comes from this
    test, so check it on new data.
confidence-some =
    The model abstains below a [confidence](confidence) of { EXACT($confidence) }. It answers { PERCENT($share) } of
    the { $unit }, with an accuracy of { $result }.
confidence-all =
    No prediction is below the [confidence](confidence) of { EXACT($confidence) }, so the model never abstains.
confidence-none =
    Every prediction is below the [confidence](confidence) of { EXACT($confidence) }, so the model always abstains.
