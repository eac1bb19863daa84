### One model's results in detail.

title-results =
    { $whose ->
        [named] Results for { NAME($name) }
       *[alone] Results in detail
    }
title-comparison =
    { $whose ->
        [named] { NAME($name) } compared with { $baseline }
       *[alone] Comparison with { $baseline }
    }
title-examples =
    { $whose ->
        [named] Examples for { NAME($name) }
       *[alone] Examples
    }
title-groups =
    { $whose ->
        [named] Results by group for { NAME($name) }
       *[alone] Results by group
    }
title-fairness =
    { $whose ->
        [named] Groups against a reference for { NAME($name) }
       *[alone] Fairness: groups against a reference
    }
title-segments =
    { $whose ->
        [named] Weak segments of { NAME($name) }
       *[alone] Search for weak segments
    }
title-scores =
    { $whose ->
        [named] Scores for { NAME($name) }
       *[alone] Scores
    }
title-threshold =
    { $whose ->
        [named] Scores and threshold for { NAME($name) }
       *[alone] Scores and threshold
    }
title-diagnostic =
    { $whose ->
        [named] Diagnostic accuracy of { NAME($name) }
       *[alone] Diagnostic accuracy
    }
title-gains =
    { $whose ->
        [named] Gains and lift for { NAME($name) }
       *[alone] Gains and lift
    }
title-drift =
    { $whose ->
        [named] Predictions and drift for { NAME($name) }
       *[alone] Predictions and drift
    }
title-trend =
    { $whose ->
        [named] Trend for { NAME($name) }
       *[alone] Trend
    }

## The confusion matrix

matrix-heading-none = Confusion matrix: no errors
matrix-heading-two =
    Confusion matrix: { $misses } { $misses ->
        [one] miss
       *[other] misses
    } and { $false_positives } { $false_positives ->
        [one] false alarm
       *[other] false alarms
    } in this test
matrix-heading-spread = Confusion matrix: no single kind of error dominates
matrix-heading-confusion = Confusion matrix: the most common error is { $label } predicted as { $other }
matrix-heading-unanswered = Confusion matrix: the most common error is no prediction for { $label }
matrix-description = Shading of the confusion matrix, whose counts are in the table
matrix-guide =
    In a [confusion matrix](confusion_matrix), outlined cells are correct and red cells are errors.
    .undrawn = Each row is an actual class, and each column a predicted one.
matrix-shades =
    A stronger red is a higher error rate.
    .undrawn = { "" }
matrix-guide-grades =
    In a [confusion matrix](confusion_matrix), the outlined cells are correct predictions. Red cells are errors, and
    a stronger red is further from the actual grade.
    .undrawn = Each row is an actual grade, and each column a predicted one.
matrix-part = It shows the { $shown } most confused of the { $classes } classes.
matrix-largest = It shows the { $shown } largest of the { $classes } classes.
matrix-positive = A “[positive](positive)” is a prediction of { $label }.
matrix-keyed = The columns are lettered as the rows are.
    .undrawn = { "" }
matrix-recall = Found ([recall](recall))
matrix-share = **{ PERCENT($share) }** of { $total }
matrix-others = Any other
cell-tp = found
cell-fn = missed
cell-fp =
    { $n ->
        [one] false alarm
       *[other] false alarms
    }
cell-tn = correctly ruled out

errors-heading =
    { $case ->
        [all] All errors, from the most common
       *[some] The { $kinds } most common confusions make up { $listed } of the { $wrong } errors
    }
errors-count = Count
errors-of_class = Share of the class
errors-of_errors = Share of all errors

## The classification report

report = Classification report
report-weakest = Classification report: the { $n } classes with the lowest recall
report-guide =
    In the [classification report](classification_report), [precision](precision) is how often a prediction of the
    class is right, and [recall](recall) is the share of the class that is found. [F1](f1) combines precision and
    recall, and is low if either is low. The column “[Support](support)” counts the class’s examples.
support = [Support](support)
average-micro = [Micro average](micro)
average-macro = [Macro average](macro)
average-weighted = [Weighted average](weighted)
average-samples = [Samples average](samples)
note-micro = The micro average counts each prediction equally.
note-micro-accuracy = The micro average is the share of all predictions that are right, which is [accuracy](accuracy).
note-macro = The macro average counts each class equally.
note-weighted = The weighted average gives larger classes more say.
note-samples = The samples average counts each example equally.
note-dash =
    A dash is 0 ÷ 0, which has no value. It counts as 0 in an average, so that ignoring a class never flatters a
    model.
note-pulled_down =
    The macro average is pulled down by { $classes }, which the model predicts but which { $n ->
        [one] does
       *[other] do
    } not occur.
note-background = The averages leave out the [background](background).
note-absent =
    { $task ->
        [multilabel] The macro average counts 0 for
       *[multiclass] The averages leave out
    } { $classes }, which { $n ->
        [one] does
       *[other] do
    } not occur.
note-every_class = The averages cover all classes.
undefined-never_occurs = does not occur
undefined-never_predicted = never predicted
undefined-never_actual = never actual
undefined-no_other_class = the only class
undefined-always_predicted = always predicted
undefined-one_actual = one actual class
undefined-one_predicted = one predicted class

rest = Each class against the rest
rest-weakest = Each class against the rest: those with the lowest recall
rest-guide =
    These are the counts behind the classification report, with each class in turn as the [positive
    class](positive).
other = Other metrics
other-meaning = What it measures

spread-heading =
    { $n ->
        [0] Every class has a recall of at least 50%
       *[other] { $n } of the { $classes } classes { $n ->
            [one] has
           *[other] have
        } a recall below 50%
    }
spread-guide =
    Each bar counts the classes whose [recall](recall) is in that band. A class on a boundary is in the bar to its
    right.
spread-description = Histogram of the classes by recall
spread-x = Recall
spread-y = Number of classes

## The list of every class

every = Every class
every-whole = The JSON report also has each confidence interval. A dash is 0 ÷ 0.
every-cut =
    These are the { $shown } of { $classes } classes with the lowest recall. The JSON report has them all. A dash is
    0 ÷ 0.
every-found = [Found](tp)
every-predicted_as = Predicted as
every-predicted_for = Predicted in place of

## What the HTML's script adds

tools-sort = Sort by { $column }
tools-search = Find a class
tools-count = { $shown } of { $all }

## Sets of labels

labels-heading-every = Results by label, in order of the number of errors
labels-heading-some = The { $shown } of { $labels } labels with the most errors
labels-heading-largest = The { $shown } most common of { $labels } labels, all without an error
labels-guide =
    A label is found if the model correctly gave it, and missed if the model wrongly left it out. A false alarm is a
    label that was wrongly added.
labels-bars = Counts
labels-tp = [Found](tp)
labels-fn = [Missed](fn)
labels-fp = [False alarms](fp)
swaps-heading =
    { $rank ->
        [tied] One of the most common confusions
       *[alone] The most common confusion
    } is { $added } in place of { $missed }
swaps-heading-none = No label is predicted in place of another
swaps-none = The errors leave labels out or add them, but do not swap them.
swaps-guide = Each row counts the { $unit } in which the model missed the first label and added the second.
swaps-missed = Missed
swaps-added = Added instead
swaps-share = Share of those misses

## Grades

grades-heading-too_high = The model grades too high more often than too low
grades-heading-too_low = The model grades too low more often than too high
grades-heading-unclear = The model has no [significant](significant) tendency to grade too high or too low
grades-heading-neither = Every predicted grade is right
grades-guide = Each bar counts the predictions that are that many grades off.
grades-ends = The outer bars include all that are further off.
grades-description = Bars of the predictions by how many grades they are off
grades-x = Grades too low (−) or too high (+)
grades-y = Number of predictions

## Abstaining

confidence-heading = Accuracy if the model answers only when it is confident
confidence-guide =
    A higher cut-off on [confidence](confidence) leaves fewer predictions, so the left of the line is uncertain. A
    cut-off that is chosen from this plot will do a little worse on new data.
    .undrawn =
        A higher cut-off on [confidence](confidence) leaves fewer predictions. A cut-off that is chosen from
        this table will do a little worse on new data.
confidence-ring = The ring is the cut-off in use.
    .undrawn = { "" }
confidence-description = Accuracy against the share answered, whose figures are in the table
confidence-x = Share answered, from the most confident
confidence-cut_off = Cut-off
confidence-answered = Answered

## Folds and seeds

repeats-heading =
    { $spread ->
        [level] { $Metric } is { $lowest } in each of the { $n } repeats
       *[spread] { $Metric } ranges from { $lowest } to { $highest } over { $n } repeats
    }
repeats-guide =
    Each dot is one [repeat](repeat), a fold or a seed, and the dashed line is their mean. The rest of this report
    counts the repeats together.
    .undrawn = A [repeat](repeat) is a fold or a seed. The other results count the repeats together.
repeats-description = { $name } in each repeat, whose spread is in the table
repeats-x-named = Repeat
repeats-x-numbered = Repeat, in the order of their names, from { NAME($first) }
repeats-mean = Mean
repeats-sd = [Standard deviation](repeat)
repeats-lowest = Lowest
repeats-highest = Highest

## Prevalence and costs

in_use-heading = In this test, and in real use
in_use-guide =
    The values in real use assume the same recall and [false positive rate](error_rates) for { $label }. Only
    its [prevalence](prevalence) differs.
in_use-cost = [Cost](cost) per { $n }
in_use-test = This test ({ PERCENT($share) })
in_use-use = Real use ({ STATED($prevalence) })
in_use-precision =
    In real use, where { STATED($prevalence) } of { $unit } are { $label }
    ([prevalence](prevalence)), [precision](precision) would be { $result }. In this test, where { PERCENT($share) }
    are, it is { PERCENT($here) }.
in_use-baseline = For { $baseline }, it would be { PERCENT($value) }.
in_use-never = The model never predicts { $label }, so in real use it would miss every one.
cost-here =
    At { $false_alarm } for a false alarm and { $miss } for a miss, the model’s errors [cost](cost) { $cost }.
cost-in_use =
    At { $false_alarm } for a false alarm and { $miss } for a miss, the model’s errors would [cost](cost) { $cost }
    per { $n } { $unit } in real use.
cost-baseline = Those of { $baseline } would cost { $cost }.
cost-is_cheapest = No other [threshold](threshold) would cost less on this test.
cost-per_case = { $cost } per { $per }
cost-per = { $cost } per { $n } { $unit } in real use
cost-flag_nothing = Never predicting { $label } would cut the [cost](cost) to { $cost }.
cost-unchecked = Check the requirements again before any change.
cost-cheaper =
    { $move ->
        [down] Lowering the [threshold](threshold) to
        [up] Raising the [threshold](threshold) to
       *[none] A [threshold](threshold) of
    } { EXACT($threshold) } would cut the [cost](cost) { $place ->
        [use] in real use to { $cost }. In this test, which has a different mix of classes,
       *[test] to { $cost }:
    } misses would go from { $misses_now } to { $misses }, and false alarms from { $false_positives_now } to { $false_positives }.
cost-setting =
    The model gives each case a score{ $scale ->
        [probability] { " " }from 0 to 1
       *[other] { "" }
    }, and predicts { $label } at { EXACT($threshold) } or { $side ->
        [low] less
       *[high] more
    } ({ $source ->
        [default] the default [threshold](threshold)
       *[stated] its [threshold](threshold)
    }).
cost-optimistic = On new data, the saving would probably be smaller.
