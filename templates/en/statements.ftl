### One result in plain words, with its term. The verdict and the findings use these.
### $place is "test", "group" or "use". $change is "down", "up" or "same" where there is a baseline, and else "none".

accuracy =
    { $place ->
        [group] { FORM($group, "Where") }, the model
        [use] At a [prevalence](prevalence) of { $prevalence }, the model
       *[test] The model
    } gets **{ $value }** of the { $unit } right ([accuracy](accuracy)){ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
recall =
    { $place ->
        [group] { FORM($group, "Where") }, the model
       *[test] The model
    } finds **{ $value }** of the { $label } { $unit } ([recall](recall)){ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
precision =
    { $place ->
        [group] { FORM($group, "Where") }, when
        [use] At a [prevalence](prevalence) of { $prevalence }, when
       *[test] When
    } the model predicts { $label }, it is right **{ $value }** of the time ([precision](precision)){ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
specificity =
    { $place ->
        [group] { FORM($group, "Where") }, the model
       *[test] The model
    } correctly rules out **{ $value }** of the { $unit } that are not { $label } ([specificity](specificity)){ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
micro_recall =
    { $place ->
        [group] { FORM($group, "Where") }, the model
       *[test] The model
    } finds **{ $value }** of the labels that it should give ([overall recall](micro)){ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
micro_precision =
    { $place ->
        [group] { FORM($group, "Where") }, when
       *[test] When
    } the model gives a label, it is right **{ $value }** of the time ([overall precision](micro)){ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
cost =
    { $place ->
        [group] { FORM($group, "Where") }, the model’s errors cost
        [use] At a [prevalence](prevalence) of { $prevalence }, the model’s errors would cost
       *[test] The model’s errors cost
    } **{ $value }** [per { $per }](cost), averaged over all { $unit }{ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
psi =
    { $place ->
        [group] { FORM($group, "Where") }, the
       *[test] The
    } predictions’ drift from the baseline is **{ $value }** ([PSI](psi), where 0 is none and under 0.1 is little).
other =
    { $measure } ({ $gloss }) is **{ $value }**{ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
count =
    { $measure } is **{ $value }**{ $change ->
        [down] , down from { $before } for { $baseline }.
        [up] , up from { $before } for { $baseline }.
        [same] , the same as { $baseline }.
       *[none] .
    }
infinite = { $measure } is infinite on this test.
undefined = { $measure } cannot be measured on this test.
at_their_mix = That is after adjusting for a different mix of classes.
comparable_part = That is on the part of the test that the two can be compared on.

## A model's results in brief

accuracy_in_full = [Accuracy](accuracy) is **{ $result }**: { $correct } of { $total } { $unit } are right.
headline = { $measure } ({ $gloss }) is **{ $result }**.
at_a_point = { $Metric } is { $result }.
no_errors = The model made no errors on this test.
majority = Always predicting { $label } would get { PERCENT($share) } right.
majority-any = Always predicting any one class would get { PERCENT($share) } right.
positive =
    The model found { $found } of { $support } { $label } { $unit }, with { $false_positives ->
        [0] no false alarms
        [one] one false alarm
       *[other] { $false_positives } false alarms
    }.
weakest =
    The class with the lowest [recall](recall) is { $label }: the model found { $found } of { $support }
    ({ PERCENT($recall) }).
weakest-sizeable =
    Among classes of 10 or more, { $label } has the lowest [recall](recall): the model found { $found } of
    { $support } ({ PERCENT($recall) }).
even = The model finds the same share of every class ([recall](recall) { PERCENT($recall) }).
even-sizeable = The model finds the same share of every class of 10 or more ([recall](recall) { PERCENT($recall) }).
labels =
    Each of the { $unit } can have one label, several or none. Added up over all { $unit }, there { $true ->
        [one] was one label
       *[other] were { $true } labels
    } to find, and the model found { $found }. It { $given ->
        [0] predicted none
       *[other] { $added ->
            [0] added no wrong label
            [one] also added a wrong label once
           *[other] also added a wrong label { $added } times
        }
    }.
chosen-recall =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, aiming for a [recall](recall) of { $target }{ $sure ->
        [yes] , and erring on the high side to allow for chance
       *[no] { "" }
    }. That aim only sets the threshold, and is not a requirement.
chosen-specificity =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, aiming for a [specificity](specificity) of { $target }{ $sure ->
        [yes] , and erring on the high side to allow for chance
       *[no] { "" }
    }. That aim only sets the threshold, and is not a requirement.
chosen-precision =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, aiming for a [precision](precision) of { $target }.
chosen-flagged =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, to flag at most { $target } of them.
chosen-cost =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, to give the lowest [cost](cost).
chosen-f1 =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, to give the highest [F1](f1).
chosen-youden =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { $digits ->
        [some] about { $threshold }
       *[all] { $threshold }
    } or { $side ->
        [low] less
       *[high] more
    }. That [threshold](threshold) was chosen { $rows ->
        [test] on this test
        [shared] beforehand, on { $n } { $unit }
       *[other] beforehand, on a separate set of { $n } { $unit }
    }, to give the highest sum of [recall](recall) and [specificity](specificity) (Youden’s J).
top_k =
    The actual class is among the model’s first { $k } choices for { PERCENT($share) } of the { $unit } ([top-{ $k }
    accuracy](top_k)).
within_one = The model is right or [within one grade](within_one) for { PERCENT($share) } of the { $unit }.
lean-too_high = It tends to grade too high: { $high } too high, against { $low } too low.
lean-too_low = It tends to grade too low: { $low } too low, against { $high } too high.
unanswered_grades = A missing prediction counts as the furthest grade.
