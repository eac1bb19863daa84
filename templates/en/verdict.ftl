### The verdict, which every format starts with, and its next step.

mark-failed = ×
mark-passed = ✓
mark-inconclusive = ?
mark-attention = !
mark-information = i

title-failed =
    { $total ->
        [one] Fails its one requirement
       *[other] Fails { $failed } of { $total } requirements
    }
title-passed =
    { $total ->
        [1] Meets its one requirement
        [2] Meets both requirements
       *[other] Meets all { $total } requirements
    }
title-inconclusive =
    { $total ->
        [one] Inconclusive on its one requirement
       *[other] Inconclusive on { $inconclusive } of { $total } requirements
    }
title-serious =
    { $total ->
        [one] Meets its requirement, but has a serious problem
       *[other] Meets its requirements, but has a serious problem
    }
title-serious-inconclusive =
    { $total ->
        [one] Inconclusive on its one requirement, and has a serious problem
       *[other] Inconclusive on { $inconclusive } of { $total } requirements, and has a serious problem
    }
title-biased = Inconclusive: the labels so far are not a fair sample
title-partly_checked =
    Meets { $passed } of { $total } requirements; { $skipped } { $skipped ->
        [one] was
       *[other] were
    } not checked
title-not_checked =
    { $total ->
        [one] The requirement was not checked
       *[other] The requirements were not checked
    }

## Without requirements, the title is the main result

title-accuracy = Gets { $value } of the { $unit } right
title-positive = Finds { $value } of the { $label } { $unit }
title-metric = { $measure } is { $value }
title-cost =
    { $place ->
        [use] In real use, errors would cost { $value } per { $per }
       *[test] Errors cost { $value } per { $per }
    }, against { $without } with no model
mean_cost =
    The { $value } and { $without } are [averages](cost) over all { $unit }. “No model” means treating every case as
    { $label }.
title-better =
    { $level ->
        [cost] Cheaper than { $baseline }
        [class] Better than { $baseline } on { $metric } for { $label }
       *[other] Better than { $baseline } on { $metric }
    }
title-worse =
    { $level ->
        [cost] Slightly more costly than { $baseline }
        [class] Slightly worse than { $baseline } on { $metric } for { $label }
       *[other] Slightly worse than { $baseline } on { $metric }
    }
title-mixed = Better than { $baseline } in one way, and worse in another
title-unclear =
    { $level ->
        [cost] No clear difference in cost from { $baseline }
        [class] No clear difference from { $baseline } in { $metric } for { $label }
       *[other] No clear difference from { $baseline }
    }
title-no_labels = No labels yet, so accuracy is unknown
title-several = { $n } models, side by side
several-unlabelled = There are no labels yet for { $names }, so accuracy is unknown there.
several = { $Metric } ranges from { $low } for { NAME($lowest) } to { $high } for { NAME($highest) }.
several-level = { $Metric } is { $low } for each.

## Or the most serious finding

finding-not_better_than_guessing =
    { $case ->
        [worse] Worse than guessing
        [labels_worse] Worse than guessing
        [no_better] No better than guessing
        [labels_no_better] No better than guessing
        [cost] No cheaper than having no model
        [cost_unclear] Not shown to be cheaper than having no model
       *[other] Not shown to be better than guessing
    }
finding-class_never_found = Misses all the { $label } { $unit }
finding-weak_class = Misses most of the { $label } { $unit }
finding-metric_fell =
    { $level ->
        [cost] More costly
       *[other] Worse
    } than the baseline
finding-class_fell = Worse than the baseline for { $label }
finding-group_fell = Worse than the baseline for a group
finding-same_predictions = The predictions may be stale
finding-damaged_runs = The history is damaged
finding-fell_since_last_run = Worse than in the last run
finding-class_may_have_fallen = May miss more than the baseline
finding-mostly_false_alarms =
    { $case ->
        [in_use] In real use, most alerts would be false alarms
       *[other] Most alerts are false alarms
    }
finding-worth_it =
    Cheaper than having no model, but { $case ->
        [in_use] in real use most alerts would be
       *[other] most alerts are
    } false alarms
finding-truth_changed = Some actual classes have changed
finding-hard_examples_missing = Tested without the harder cases
finding-labels_biased = The labels so far are not a fair sample
finding-prediction_drift = The predictions have drifted
finding-one_class_only = Tested on only one class
finding-unanswered = Some predictions are missing
finding-partly_scored = Tested on only part of the data
finding-repeat_incomplete = A repeat is incomplete
finding-threshold_unused = The stated threshold was not tested
finding-threshold_chosen_on_test =
    { $case ->
        [shared] The threshold was chosen on part of the test
       *[other] The threshold was chosen on the test itself
    }
finding-group_behind = Works less well for some groups
finding-weak_segment = Works less well on part of the data
finding-segment_fell = Worse than the baseline on part of the data
finding-class_never_predicted =
    Never predicts some { $task ->
        [multilabel] labels
       *[multiclass] classes
    }
finding-accuracy_misleads = Accuracy is misleading here
finding-miscalibrated = The probabilities cannot be taken at face value
finding-few_clusters = Too few independent cases to be sure
finding-small_test = The test is too small to be sure
finding-class_mix_differs = Less accurate, on a different mix of classes

still_pays =
    Even so, its errors would [cost](cost) { $cost }, while { $how ->
        [always] always
       *[never] never
    } predicting { $label } would cost { $without }.
others_met =
    { $n ->
        [one] The other requirement, on { $metrics }, is
       *[other] The other requirements, on { $metrics }, are
    } met too.
note-none_set = No requirements were set, so there is no pass or fail.
note-none_checked = None of the requirements could be checked.
note-unchecked =
    { $n ->
        [one] One requirement was
       *[other] { $n } requirements were
    } not checked.
note-cautions = **Needs attention:** { $title } (see the report’s findings).

next = **Next step:** { $step }
step-confusion =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } of { $label } that the model predicted as { $other }.
step-dearest =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } of { $label } that the model predicted as { $other }, which add most to the cost.
step-misses =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } of { $label } that the model missed.
step-misses-threshold =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } of { $label } that the model missed, or change its [threshold](threshold) (how sure it must be to predict { $label }) so that it finds more, at the price of more false alarms.
step-false_positives =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } that the model wrongly predicted as { $label }.
step-false_positives-threshold =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } that the model wrongly predicted as { $label }, or change its [threshold](threshold) (how sure it must be) so that it raises fewer false alarms, at the price of more misses.
step-spread =
    Improve the model as a whole, as the errors are spread widely. No class accounts for more than { $n } of the
    { $misses } misses.
step-group = Review the model’s errors { FORM($group, "where") }.
step-group-class = Review the model’s errors for { $label } { FORM($group, "where") }.
step-ratio = Find out why the model treats { $group } differently from the reference group.
step-segment = Review the model’s errors in that segment.
step-broken =
    Review the { $n ->
        [one] one case
       *[other] { $n } cases
    } that { $baseline } got right and this model gets wrong.
step-more_data = Test on more { $unit } to get a more certain result.
step-more_data-class = Test on more { $label } { $unit } to get a more certain result.
step-keep = Keep { $baseline }, unless a larger test shows a gain in { $metric }.
step-choose =
    If only { $metric } matters, { NAME($name) } is the best choice so far. To be sure, test on more { $unit }.
step-choose-level = Choose among the leaders on other grounds, such as speed, or test on more { $unit }.
step-accept_false_alarms = Check that you can follow up the false alarms: about { $n } for every { $among } { $unit }.
step-unanswered = Find out why { $n } of the { $unit } got no prediction.
step-validate = Choose the threshold on separate validation { $unit }, and test it again.
step-threshold-more =
    Try setting the model to flag more { $unit } as { $label }. That should lower the cost (see the findings).
step-threshold-fewer =
    Try setting the model to flag fewer { $unit } as { $label }. That should lower the cost (see the findings).
step-drift =
    Find out what changed in the model’s inputs, and label a random sample to see whether it is still accurate.
step-drift-labelled = Find out what changed in the model’s inputs.
step-label_at_random = Wait for the remaining labels, or label a random sample of the { $unit } that have none.
step-stale = Check that the job that makes the predictions still runs.
step-calibrate = Recalibrate the probabilities before anyone relies on them.
step-mix = Find out why the mix of classes changed.
step-other_classes = Add the other classes to the test.
step-restore = Restore the reference run, or accept a new one.
