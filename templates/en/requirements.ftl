### Requirements, which the config also calls gates.

heading = Requirements
guide = The dot is the result, and its bar is the [95% confidence interval](confidence_interval). Green shading marks the allowed range.
    .undrawn = { "" }
gloss-recall = [Recall](recall) is the share of the real { $label } { $unit } that the model finds.
column-status = Status
column-requirement = [Requirement](requirement)
column-scale = Against the limit
column-notes = Notes
more =
    { $n ->
        [one] One more is
       *[other] { $n } more are
    } under [More on the requirements](#checks).
more-in_json =
    { $n ->
        [one] One more is
       *[other] { $n } more are
    } in the JSON report.
section = More on the requirements
section-guide =
    These are the requirements that page one had no room for, and up to { $most } failures of each that covers
    several classes or groups.

status-passed = Passed
status-failed = Failed
status-doubtful = Inconclusive
status-skipped = Not checked

## $worse is "drop", or "rise" for a metric where lower is better

rule-min =
    { $measure }: minimum { $limit }{ $sure ->
        [yes] , with 95% confidence
       *[no] { "" }
    }
rule-max =
    { $measure }: maximum { $limit }{ $sure ->
        [yes] , with 95% confidence
       *[no] { "" }
    }
rule-max_drop =
    { $measure }: must be no more than { $limit } { $worse ->
        [rise] above
       *[drop] below
    } { $baseline }{ $sure ->
        [yes] , with 95% confidence
       *[no] { "" }
    }
rule-no_drop =
    { $measure }: no { $worse ->
        [rise] rise
       *[drop] drop
    } from { $baseline }{ $sure ->
        [yes] , with 95% confidence
       *[no] { "" }
    }
rule-no_clear_drop =
    { $measure }: must have no [statistically significant](significant) { $worse ->
        [rise] rise
       *[drop] drop
    } from { $baseline }

scale-min = min { $limit }
scale-max = max { $limit }
scale-limit = limit { $limit }
scale-rough = limit
scale-zero = baseline

result = Result: { $result }.
no_change = no change
whose = for { $label }

## What follows the result in the verdict

reason-limit_min =
    The required minimum is { $limit }{ $scope ->
        [classes] { " " }for every class
        [groups] { " " }for every { $column }
       *[one] { "" }
    }.
reason-limit_max =
    The allowed maximum is { $limit }{ $scope ->
        [classes] { " " }for every class
        [groups] { " " }for every { $column }
       *[one] { "" }
    }.
reason-close_min =
    This reaches the required minimum of { $limit }, but the test is too small to be sure: the true value could be
    as low as { $low }.
reason-close_max = This is within the allowed maximum of { $limit }, but the test is too small to be sure: the true value could be as high as { $high }.
reason-close_for_some =
    { $measure } { $rule ->
        [min] reaches the required minimum
       *[max] is within the allowed maximum
    } of { $limit }, but the test is too small to be sure for { $doubts }. The result for { $which } is **{ $value }**,
    and its true value could be { $rule ->
        [min] as low as { $low }
       *[max] as high as { $high }
    }.
reason-close_for_some-recall =
    The model must find { $limit } of each class ([recall](recall)). It did in this test, but there are too few cases of
    { $doubts } to be sure. For { $which } it found **{ $value }**, and the true value could be as low as { $low }.
reason-unsure_min =
    The minimum of { $limit } must hold with 95% confidence, but the true value could be as low as { $low }.
reason-unsure_max =
    The maximum of { $limit } must hold with 95% confidence, but the true value could be as high as { $high }.
reason-large_drop = That is { $size } worse, and the allowed maximum is { $limit }.
reason-any_drop = That is { $size } worse, and no worsening is allowed.
reason-allowed_drop = That is { $size } worse, which is within the maximum of { $limit }.
reason-close_drop =
    With a test set of this size it could really be up to { $largest } worse, and the allowed maximum is { $limit }.
reason-significant_drop = The change is [statistically significant](significant): unlikely to be chance.
reason-possible_drop =
    No [significant](significant) worsening was found, but with a test set of this size it could really be up to
    { $largest } worse.
reason-small_drop = The change is not [statistically significant](significant): it could be chance.
reason-no_drop =
    As required, it has not { $worse ->
        [rise] risen
       *[drop] dropped
    }.

## Remarks on a result

worst-failed =
    { $failed ->
        [one] Of the { $total } { $scope ->
            [classes] classes
            [groups] groups
           *[checks] checks
        }, one fails: { $which }.
       *[other] Of the { $total } { $scope ->
            [classes] classes
            [groups] groups
           *[checks] checks
        }, { $failed } fail. The result shown is the worst, for { $which }.
    }
worst-doubtful =
    Of the { $total } { $scope ->
        [classes] classes
        [groups] groups
       *[checks] checks
    }, { $doubtful } { $doubtful ->
        [one] is
       *[other] are
    } inconclusive: { $doubts }.{ $doubtful ->
        [one] { "" }
       *[other] { " " }The result shown is for { $which }.
    }
worst-passed =
    The result shown is the worst of { $total } { $scope ->
        [classes] classes
        [groups] groups
       *[checks] checks
    }, for { $which }.
settle =
    About { $n } more { $of ->
        [class] { $label } { $unit }
       *[all] { $unit }
    }{ $scope ->
        [group] { " " }{ FORM($group, "where") }
       *[whole] { "" }
    }{ $place ->
        [clusters] , from new { $clusters },
       *[rows] { "" }
    } would probably settle it.
settle-step =
    Test on about { $n } more { $of ->
        [class] { $label } { $unit }
       *[all] { $unit }
    }{ $scope ->
        [group] { " " }{ FORM($group, "where") }
       *[whole] { "" }
    }{ $place ->
        [clusters] , from new { $clusters }
       *[rows] { "" }
    }. If the results stay as they are, that will probably settle it.
settle-each =
    Test on more cases of { $doubts }. For { $first }, about { $n } more should be enough{ $place ->
        [clusters] , from new { $clusters }.
       *[rows] .
    }
settle-classes = Test on about { $parts }.
settle-of_class = { $n } more cases of { $label }
settle-never = It is too near the limit for a larger test to settle.
settle-never-step = Improve the model or review the limit, as the result is too near it for a larger test to settle.
remark-close = The true value could be on either side of the limit.
remark-chance_allowed =
    A small { $worse ->
        [rise] rise
       *[drop] drop
    } is allowed if it could be due to chance.
remark-chance_allowed-up_to =
    A { $worse ->
        [rise] rise
       *[drop] drop
    } of up to about { $size } would still pass, as it could be chance.
remark-possible_drop = It could really be up to { $largest } worse.
remark-nightly =
    The change is not significant at the stricter level of { EXACT($level) } that applies to nightly tests.
remark-no_interval = This test gives no confidence interval for it.
remark-infinite = An infinite ratio is judged by the lower end of its confidence interval, which is { $low }.
remark-infinite-ratio =
    The reference group’s rate is 0, so the ratio is infinite. Its true value could be as low as { $low }.
remark-identical =
    The { $same ->
        [scores] scores
       *[predictions] predictions
    } are identical to the baseline’s.
remark-lost_everything = Five or more were right before, and now none is.
unchecked-class_absent = Not checked for { $which }, where a class that it needs does not occur.
unchecked-no_baseline_value = Not checked for { $which }, where the baseline has no value.
unchecked-no_ratio = Not checked for { $which }, where the ratio has no value.
unchecked-other_mix = Not checked for { $which }, where the mix of classes has changed.
unchecked-untestable = Not checked for { $which }, where the change cannot be tested.

lack-absent = A prediction file that it needs is absent, as when there is no [baseline](baseline) yet.
lack-is_baseline = This model is the baseline.
lack-first_run = There is no reference run to compare with yet.
lack-accepted = This run is accepted as the new reference, so it is not compared with the old one.
lack-damaged = The reference run is damaged or missing, so nothing can be compared with it.
lack-untestable =
    The result is worse, but the change cannot be tested, as one of the two models has no confidence interval.
lack-no_ratio =
    No group has a ratio to the reference group. Either there is no other group, or the rates are undefined or both
    0.
lack-no_labels = It needs labels, and there are none yet.
lack-unlabelled_baseline =
    The baseline has no labels, so it has no result to compare with. In a history, accept a run with labels as the
    reference.
lack-no_groups = The baseline has none of these groups.
lack-other_mix =
    The two tests differ in their mix of classes or their size, so a change in this metric need not be due to the
    model.
lack-not_recorded =
    The reference run did not measure this, or did so at another prevalence. Accept a new reference to check it.

undefined-never_occurs = The class does not occur in the test.
undefined-never_predicted = The model never predicts that class.
undefined-one_side = One of the two models has no value.
undefined-no_probabilities = The scores are not probabilities.
undefined-no_slope = It needs probabilities, and classes that overlap in them.
undefined-no_clusters = The rows have no clusters.
undefined-zero_by_zero = Its formula comes to 0 ÷ 0.

## JUnit. Its test names always come from the English messages

test-built = The report is built, with no requirements to check
test-repeated = { $requirement } ({ $n })
test-outcome = { $status }. { $requirement }. { $outcome }
test-failure = { $requirement }. { $outcome }
