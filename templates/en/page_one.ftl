kicker = Model evaluation report
previous_run = Previous run
all_runs = All runs
next_run = Next run
contents = Contents
footer = Page { $page } of { $pages }

## For a report that has no title

title-ranking = Ranking of { $n } models
title-several = Evaluation of { $n } models
title-compared = { NAME($name) } compared with { $baseline }
title-named = Evaluation of { NAME($name) }
title-positive = Classifying { $unit } as { $label } or { $other }
title-unlabelled = Predictions of a classifier, without labels
title-unnamed =
    Evaluation of a classifier with { $n } { $task ->
        [multilabel] { $n ->
            [one] label
           *[other] labels
        }
       *[multiclass] { $n ->
            [one] class
           *[other] classes
        }
    }

fact-model = Model
fact-file = Prediction file
fact-models = Models
fact-baseline = [Baseline](baseline)
fact-test_set = Test set
fact-date = Date
fact-author = Author
fact-reference = Run of { $date }
test_set =
    { $n } { $unit }, { $classes } { $kind ->
        [grades] { $classes ->
            [one] grade
           *[other] grades
        }
        [labels] { $classes ->
            [one] possible label
           *[other] possible labels
        }
       *[classes] { $classes ->
            [one] class
           *[other] classes
        }
    }
test_set-unlabelled = { $n } { $unit }, with no labels
test_set-clustered =
    { $n } { $unit } from { $size } { $clusters }, { $classes } { $kind ->
        [grades] { $classes ->
            [one] grade
           *[other] grades
        }
        [labels] { $classes ->
            [one] possible label
           *[other] possible labels
        }
       *[classes] { $classes ->
            [one] class
           *[other] classes
        }
    }

summary-signed = From the author, { $author }
summary-unsigned = From the author
summary-title = The author’s summary
summary-later = [The author’s summary](#summary) follows this page.
about = About this test
about-purpose = Purpose
about-data = Test data
about-limitations = Limitations

## Key figures

figures-of = Key figures for { NAME($name) }
figures-guide =
    A 95% CI ([confidence interval](confidence_interval)) is the range of plausible true values, given the size of
    the test set.
figure-weakest =
    the lowest of the { $n } { $task ->
        [multilabel] labels
       *[multiclass] classes
    }
figure-recall = { $found } of { $support } found
figure-micro_recall = found { $found } of the { $true } labels it should give
figure-micro_precision = { $found } of the { $given } labels it gave were right
figure-precision = { $found } of its { $predicted } { $label } predictions were right
figure-precision-in_use = the share of alerts that would be right
figure-specificity = { $ruled_out } of { $rest } others correctly ruled out
figure-accuracy = { $correct } of { $total } right
figure-baseline = Baseline: { $value }
figure-in_the_test = In this test: { $value }
figure-majority =
    { $kind ->
        [accuracy] Always [guessing](majority_accuracy) the most common class would get { $value } right
        [cost] Always [guessing](majority_accuracy) { $label } would cost { $value } per { $per }
       *[other] Always [guessing](majority_accuracy) { $label } would score { $value } on { $metric }
    }
figure-changes = Changes from the baseline
figure-changes-value = { $fixed } [fixed](paired), { $broken } [broken](paired)
figure-changes-fixed = fixed: were wrong, and are now right
figure-changes-broken = broken: were right, and are now wrong
figure-cost = [Cost](cost) of the errors
figure-cost-in_use = Expected [cost](cost) per { $n } { $unit } in real use
figure-cost-misses =
    { $n } { $n ->
        [one] miss
       *[other] misses
    }, costing { $price } each
figure-cost-false_alarms =
    { $n } { $n ->
        [one] false alarm
       *[other] false alarms
    }, costing { $price } each
figure-cost-prices = A miss costs { $miss }, and a false alarm { $false_alarm }
figure-cost-guess =
    For comparison, { $how ->
        [always] calling every case
       *[never] never predicting
    } { $label } would cost { $without }
figure-cost-guess-in_use =
    For comparison, { $how ->
        [always] calling every case
       *[never] never predicting
    } { $label } would cost { $without } per { $n }
figure-cost-no_saving = **This model costs more than having no model**

## The weakest classes, where there are too many for a confusion matrix

weakest-every = Recall of each class, from the lowest
weakest-some = The { $shown } classes with the lowest recall, out of { $classes }
weakest-sizeable = The { $shown } classes with the lowest recall, among those with 10 or more { $unit }
weakest-largest = The { $shown } largest of { $classes } classes, all found in full
weakest-guide = [Recall](recall) is the share of a class’s real cases that the model finds.

## Where the model is judged by its cost

costs-heading = { $Metric }: lower is better
costs-guide = “No model” means treating all { $unit } as { $label }.
costs-model = This model
costs-baseline = [Baseline](baseline)
costs-guess = No model

## Where a group is behind

groups-heading = { $measure } varies with { $column }
groups-guide = Red marks a group that does worse than the others, by more than [chance](significant) would explain.

## Several models that are not ranked

models = The models, in the order given
models-majority = [By guessing](majority_accuracy)
models-weakest = [Lowest recall](recall)
models-weakest-class = { $label }: { PERCENT($recall) }
models-weakest-none = no errors
models-more =
    { $n ->
        [one] One more is
       *[other] { $n } more are
    } in the JSON report.
models-against_baseline = Against its [baseline](baseline)
models-verdict-baseline = Is the baseline
models-verdict-better = Significantly better
models-verdict-worse = Significantly worse
models-verdict-mixed = Mixed
models-verdict-unclear = No significant change
