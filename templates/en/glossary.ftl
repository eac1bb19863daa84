### A term has a title and a .meaning, and may have a .caution.
### A metric also has its name within a sentence (.inline), and a few plain words (.gloss).

title = Glossary
guide = Each term that this report uses, with its sum worked in the report’s own numbers.
guide-named = Each term that this report uses, with its sum worked in the numbers of { NAME($name) }.
sum-labelled = { $label }: { $sum }
sum-undefined = { $sum }, which has no value

## What each number in a worked sum is

operand-tp = { $number } TP
operand-fp = { $number } FP
operand-fn = { $number } FN
operand-tn = { $number } TN
operand-examples = { $number } in all
operand-answered = { $number } predicted
operand-correct = { $number } right
operand-real = { $number } actual
operand-found = { $number } TP
operand-precision = { $number } summed precision
operand-recall = { $number } summed recall
operand-all_recall = { $number } summed recall
operand-f1 = { $number } summed F1
operand-weighted_precision = { $number } summed precision, weighted by support
operand-weighted_f1 = { $number } summed F1, weighted by support
operand-classes =
    { $number } averaged { $number ->
        [one] class
       *[other] classes
    }
operand-classes_with_support =
    { $number } { $number ->
        [one] class
       *[other] classes
    }
operand-largest_support = { $number } of that class
operand-labels = { $number } labels
operand-distance = { $number } summed distance
operand-squared_distance = { $number } summed squared distance
operand-chance_distance = { $number } over all pairs
operand-chance_squared_distance = { $number } over all pairs
operand-total-accuracy = { $number } exact matches
operand-total-hamming_loss = { $number } missed or added
operand-total-samples = { $number } summed F1
operand-total-within_one = { $number } within one
operand-total-mean_distance = { $number } summed distance
operand-total-top_k = { $number } among them
operand-total-cost = { $number } summed prices
operand-selected = { $number } selected
operand-selection_rate = { $number } selection rate
operand-of_the_reference = { $number } in the reference group
operand-miss_rate = { $number } false negative rate
operand-flagged = { $number } flagged
operand-auc = { $number } ROC AUC
operand-observed = { $number } observed
operand-expected = { $number } expected
operand-accuracy = { $number } accuracy
operand-by_chance = { $number } by chance
operand-actual_variety = { $number } for A
operand-predicted_variety = { $number } for B
operand-fixed = { $number } fixed
operand-broken = { $number } broken
operand-pairs_won =
    { $number } { $number ->
        [one] pair
       *[other] pairs
    } in order
operand-positives = { $number } positive
operand-negatives = { $number } negative
operand-precisions = { $number } summed precision
operand-log = { $number } summed penalty
operand-squared = { $number } summed squares
operand-hits = { $number } came true
operand-price = { $number } each
operand-accuracies = { $number } summed accuracy
operand-repeats = { $number } repeats
operand-prevalence = { $number } prevalence
operand-share_found = { $number } recall
operand-the_rest = { $number } others
operand-false_alarm_rate = { $number } false positive rate

## Counts

class =
    { $task ->
        [multilabel] Label
       *[multiclass] Class
    }
    .meaning =
        { $task ->
            [multilabel] Something that can be true of an example, such as a tag. An example can have any number of labels, and each is scored as a class of its own.
           *[multiclass] One of the categories that the model chooses from. The actual class is the true one, and the predicted class is the model’s choice.
        }

confusion_matrix = Confusion matrix
    .meaning =
        A table of counts, with a row for each actual class and a column for each predicted class. The diagonal is
        correct, and every other cell is one kind of error.

classification_report = Classification report
    .meaning = The table of each class’s precision, recall, F1 and support, with their averages.

positive = Positive class
    .meaning = The class that is being looked for. All others are negative. The words do not mean good and bad.

tp = True positive (TP)
    .meaning = An example of the class that the model found.

fp = False positive (FP)
    .meaning = An example that was wrongly predicted as the class: a false alarm, or type I error.

fn = False negative (FN)
    .meaning = An example of the class that the model missed: a type II error.

tn = True negative (TN)
    .meaning = An example of another class that the model correctly ruled out.

support = Support
    .meaning =
        The number of { $unit } that actually are the class. The smaller it is, the less certain the class’s results
        are.

scored = The number of rows scored
    .inline = the number of rows scored

unlabelled = The number of rows with no actual class
    .inline = the number of rows with no actual class

unanswered = The number of rows with no prediction
    .inline = the number of rows with no prediction
    .title = No prediction, or no actual class
    .meaning =
        A row with no usable prediction counts as an error, so that a model gains nothing by skipping hard cases. A
        row with no actual class is left out.

clusters = The number of clusters
    .inline = the number of clusters
    .title = Cluster
    .meaning =
        Rows that belong together, such as one patient’s images. They tend to be right or wrong together, so they
        are less evidence than as many independent rows.
    .sum =
        { $rows } rows in { $n } { $n ->
            [one] cluster
           *[other] clusters
        } are worth { $worth } independent rows for accuracy.

weight = Weight
    .meaning = How much a row counts, usually the number of real cases that it stands for.
    .sum = { $rows } rows count as { $total }, and are worth { $worth } equal rows for accuracy.
    .caution = Weights add no evidence. Uneven weights widen the confidence intervals.

repeat = Repeat
    .meaning =
        One of several trainings of a method: on another split of the data (a fold), or from another random start (a
        seed). The standard deviation is a repeat’s typical distance from their mean.
    .caution = One model’s confidence intervals leave out this variation. Comparisons include it.

background = Background
    .meaning =
        A class such as “none” that the averages leave out, so that getting it right earns nothing. Confusing it
        with another class is still an error.

## Metrics of one class

precision = Precision
    .inline = precision
    .gloss = how often a prediction of a class is right
    .meaning =
        Of the { $unit } that are predicted as a class, the share that really are. It is also called the positive
        predictive value (PPV).
    .caution = It is lower where the class is rarer than in this test.

recall = Recall
    .inline = recall
    .gloss = the share of a class’s real cases that the model finds
    .meaning =
        Of the { $unit } that really are a class, the share that the model finds. It is also called sensitivity.
    .caution = A model that always predicts the class has 100%.

f1 = F1
    .gloss = a score where 100% means no misses and no false alarms
    .title = F1 score
    .meaning = The harmonic mean of precision and recall. It is low if either is low.
    .caution = It treats a miss and a false alarm as equally costly.

specificity = Specificity
    .inline = specificity
    .gloss = the share of the cases that are not the class for which the model raises no false alarm
    .meaning = Of the { $unit } that are not a class, the share that the model correctly rules out.
    .caution = With many classes, it is high even for a poor model.

npv = NPV
    .gloss = how often the model is right when it rules a class out
    .title = Negative predictive value (NPV)
    .meaning = Of the { $unit } that are not predicted as a class, the share that really are not.
    .caution = For a rare class, it is high whatever the model does.

error_rates = False negative and false positive rates
    .meaning =
        The share of a class that is missed, and the share of the rest that is wrongly predicted as it. For both, 0%
        is best.

false_positive_rate = False positive rate
    .inline = false positive rate

false_negative_rate = False negative rate
    .inline = false negative rate

psi = Drift (PSI)
    .inline = drift (PSI)
    .gloss =
        how far the predictions have shifted from the baseline’s, where 0 is not at all and under 0.1 is little
    .title = Population stability index (PSI)
    .meaning =
        How far the predictions have shifted from the baseline’s. The scores are put into the baseline’s tenths, or
        else the predicted classes are the bins. Each bin adds its change in share, times the logarithm of the ratio
        of its shares. Under 0.1 is usually taken as little.
    .sum =
        { $name }: ({ DECIMAL($now) } − { DECIMAL($before) }) × ln({ DECIMAL($now) } ÷ { DECIMAL($before) }) = { DECIMAL($term) }. All { $n } { $n ->
            [one] bin adds
           *[other] bins add
        } up to { DECIMAL($psi) }.
    .caution = It needs no labels, and so cannot show whether the model is still right.

selection_rate = Selection rate
    .inline = selection rate
    .meaning = The share of a group that the model predicts as the positive class, whether or not it is right.

ratio = Ratio to the reference group
    .meaning =
        A group’s rate divided by that of the reference group, so 1 means equal. For the selection rate, it is also
        called the impact ratio.
    .caution = A ratio shows a difference, and not its cause, nor whether it is justified.

ratio_of = { $name } ratio
    .inline = { $name } ratio
    .gloss = a group’s { $name } divided by the reference group’s, so 1 means equal

prevalence = Prevalence
    .meaning =
        The share of real cases that are the positive class. A test often holds far more of them. The rarer the
        class, the more of its alerts are false.
    .caution = The confidence intervals take the stated prevalence as exact.

## Metrics of the whole model

accuracy = Accuracy
    .inline = accuracy
    .gloss =
        { $task ->
            [multilabel] the share with every label right
           *[multiclass] the share of predictions that are right
        }
    .meaning =
        { $task ->
            [multilabel] The share of { $unit } whose whole set of labels is right. It is also called exact match.
           *[multiclass] The share of all predictions that are right.
        }
    .caution =
        { $task ->
            [multilabel] One slip makes a whole set wrong, so it falls as labels grow many.
           *[multiclass] It can be high while a rare class is missed.
        }

majority_accuracy = Majority-class accuracy
    .inline = majority-class accuracy
    .gloss = the accuracy of always predicting the most common class
    .meaning =
        { $task ->
            [multilabel] The result of ignoring the input, and always predicting the same common labels.
           *[multiclass] The accuracy of ignoring the input, and always predicting the most common class.
        } It is the figure to beat.

balanced_accuracy = Balanced accuracy
    .inline = balanced accuracy
    .gloss = what accuracy would be if all classes were equally common
    .meaning = The average recall of the classes. It is what accuracy would be if they were equally common.

kappa = Cohen’s kappa
    .gloss = agreement beyond chance, where 0 is chance and 1 is perfect
    .meaning =
        How far accuracy is from chance towards perfect, where chance is the accuracy of the same predictions
        shuffled. 0 is chance, and 1 is best.
    .caution = It depends on the mix of classes.

mcc = Matthews correlation (MCC)
    .inline = the Matthews correlation (MCC)
    .gloss = correlation with the truth, where 0 is chance and 1 is perfect
    .meaning =
        The correlation between predicted and actual classes, from −1 to 1. In the sum, A is the chance that two
        random { $unit } differ in actual class, and B in predicted class.

micro = Micro average
    .meaning = The counts of all classes are added up before anything is divided. It gives overall recall and precision.
    .caution =
        { $task ->
            [multilabel] Common labels decide it, and hide failure on rare ones.
           *[multiclass] It equals accuracy, unless predictions are missing or a class is background.
        }

micro_precision = Overall precision
    .inline = overall precision
    .gloss =
        the share of all predicted { $task ->
            [multilabel] labels
           *[multiclass] classes
        } that are right

micro_recall = Overall recall
    .inline = overall recall
    .gloss =
        { $task ->
            [multilabel] the share of the true labels that the model finds
           *[multiclass] the share that the model finds, counting all classes together
        }

micro_f1 = Micro F1
    .inline = micro F1
    .gloss =
        one score for all { $task ->
            [multilabel] labels
           *[multiclass] classes
        } together, where 100% means no misses and no false alarms

macro = Macro average
    .meaning = The plain mean over the classes, so that a rare class counts as much as a common one.
    .caution = A few cases in a tiny class can move it a long way.

macro_precision = Macro precision
    .inline = macro precision
    .gloss = how often a prediction is right, averaged over the classes

macro_recall = Macro recall
    .inline = macro recall
    .gloss = the share found, averaged over the classes

macro_f1 = Macro F1
    .inline = macro F1
    .gloss =
        a score for avoiding both misses and false alarms, counting each { $task ->
            [multilabel] label
           *[multiclass] class
        } equally; 100% is perfect

weighted = Weighted average
    .meaning = The mean over the classes, in which each counts by its support.
    .caution = Large classes hide failure on small ones.

weighted_precision = Weighted precision
    .inline = weighted precision
    .gloss = how often a prediction is right, averaged by class size

weighted_recall = Weighted recall
    .inline = weighted recall
    .gloss = the share found, averaged by class size

weighted_f1 = Weighted F1
    .inline = weighted F1
    .gloss = a score where 100% means no misses and no false alarms, averaged by class size

samples = Samples average
    .meaning = Each example’s set of labels is scored on its own, and the scores are averaged.
    .caution = An example with no labels scores 0, even where the model correctly predicts none.

samples_precision = Samples precision
    .inline = samples precision
    .gloss = the share of an example’s predicted labels that are right, on average

samples_recall = Samples recall
    .inline = samples recall
    .gloss = the share of an example’s labels that are found, on average

samples_f1 = Samples F1
    .inline = samples F1
    .gloss = a score where 100% means no missed or added labels, averaged over the examples

hamming_loss = Hamming loss
    .gloss = the share of yes-or-no label decisions that are wrong
    .meaning = Each label of each example is one decision. This is the share of them that are wrong, so 0% is best.
    .caution = Where labels are rare, predicting none scores well.

quadratic_kappa = Quadratic kappa
    .inline = quadratic kappa
    .gloss = agreement in grades, where 0 is chance, 1 is perfect, and large errors count most
    .meaning =
        Cohen’s kappa for grades, in which an error of two grades costs four times as much as an error of one. 0 is
        chance, and 1 is best.
    .caution = It is higher where the actual grades are widely spread.

linear_kappa = Linear kappa
    .inline = linear kappa
    .gloss = agreement in grades, where 0 is chance and 1 is perfect
    .meaning = Cohen’s kappa for grades, in which an error costs as much as it is off. 0 is chance, and 1 is best.

within_one = Within-one accuracy
    .inline = within-one accuracy
    .gloss = the share that is right or one grade off
    .meaning = The share of { $unit } that get the right grade, or the one next to it.
    .caution = With few grades, always predicting the middle one scores well.

mean_distance = Mean distance
    .inline = mean distance
    .gloss = how many grades a prediction is off, on average
    .meaning = How many grades a prediction is from the actual one, on average. 0 is best.
    .caution = It takes the steps between grades as equal.

top_k = Top-{ $k } accuracy
    .inline = top-{ $k } accuracy
    .gloss = how often the actual class is among the first { $k } choices
    .title = Top-k accuracy
    .meaning = The share of { $unit } whose actual class is among the model’s first k choices.
    .caution = It matters only where someone looks past the first choice.

## Uncertainty and comparisons

confidence_interval = Confidence interval (CI)
    .meaning =
        The values that the test cannot rule out. With new test sets of this size, 95% of such intervals would hold
        the true value. With four times the data, an interval is half as wide.
    .caution = It allows for chance, and not for wrong labels, near-duplicates or changing data.

requirement = Requirement
    .meaning =
        A limit that was set beforehand. A result that meets it is inconclusive if the limit lies inside its
        confidence interval. A result with no value fails.
    .caution =
        “No significant drop” does not prove that there is none. It is inconclusive if a drop of 5 points (for a
        cost or a ratio, a worsening by a fifth) cannot be ruled out.

baseline = Baseline
    .meaning = The model, or the earlier run, that this one is compared with.

paired = Paired, fixed and broken
    .meaning =
        Two models are paired if they predicted the same { $unit }, which reveals much smaller differences. Fixed
        counts those that only the new model gets right, and broken those that only the baseline does.

points = Points
    .meaning = The difference between two percentages: from 80% to 83% is 3 points.

significant = Statistically significant
    .meaning = Larger than chance alone would often produce: the p-value is 0.05 or less.
    .caution = It need not be large enough to matter, and “not significant” does not mean equal.

p_value = p-value
    .meaning = If two models were equally good, how often chance alone would give a difference at least this large.

group = Group
    .meaning =
        The { $unit } that share a value in one column. Groups are compared class by class, so that having more of a
        hard class does not count against one.
    .caution = A gap shows where to look, and not why.

segment = Segment
    .meaning =
        The { $unit } that share a value in one column, or in two. A search tests every segment against the rest,
        class by class, and reports only those that stand out from so many.
    .caution = A segment was picked for being the worst, so expect a smaller gap on new data.

holm = Correction for multiple comparisons
    .meaning =
        Among many classes, groups or models, one will look different by chance. Holm’s and Bonferroni’s corrections
        demand smaller p-values, so that the risk of any false finding stays within 5%.

tie = Too close to call (tied)
    .meaning =
        Two models in a ranking are tied if they do not differ significantly. One model can be tied with two that
        are not tied with each other.
    .caution = A tie does not show that two models are equal, and a larger test may part them.

reference = Reference run
    .meaning =
        A run is one recorded edition of this report. The reference is the first that passed, until someone accepts
        another. Comparing with it stops a slow decline from passing a little at a time.

## Scores

threshold = Threshold
    .meaning =
        A score says how strongly the model leans towards a class. The threshold is the score from which it predicts
        the class. Relaxing it finds more, with more false alarms.

curves = ROC and precision-recall curves
    .meaning =
        Each point is one threshold. The ROC curve plots recall against the false positive rate, and is best at the
        top left. The precision-recall curve is best at the top right.

roc_auc = ROC AUC
    .gloss = how well the scores separate the classes, where 0.5 is chance and 1 is perfect
    .meaning =
        The area under the ROC curve: the chance that a positive example has a higher score than a negative one. 0.5
        is chance, and 1 is best.
    .caution = For a rare class, it can be high while most alerts are false.

average_precision = Average precision
    .inline = average precision
    .gloss = precision over all thresholds, where 1 is perfect
    .meaning =
        Go down the list from the highest score, note the precision at each positive example, and take the mean. 1
        is best.
    .caution = Random scores would get about the class’s share of the data.

log_loss = Log loss
    .inline = log loss
    .gloss = a penalty for confident errors, where 0 is perfect
    .meaning = The mean of −ln(p), where p is the probability of the actual class. 0 is best.
    .caution = A few confident errors can outweigh all the rest.

brier = Brier score
    .inline = the Brier score
    .gloss = the squared error of the probabilities, where 0 is perfect
    .meaning =
        The mean of (probability − outcome)², where the outcome is 1 or 0. With more than two classes, it is summed
        over them. 0 is best.
    .caution = For a rare class, a constant low probability scores well.

calibration = Calibration
    .meaning = Whether probabilities mean what they say: of the predictions of 80%, about 80% should come true.
    .caution = A model can be well calibrated and still rank poorly.

confidence = Confidence and abstaining
    .meaning =
        How sure the model says it is of a prediction. Abstaining below a cut-off leaves those cases to a person,
        and usually makes the rest more accurate.

cost =
    Cost of errors per { $per }{ $place ->
        [use] { " " }in real use
       *[test] { "" }
    }
    .inline = cost of errors per { $per }
    .gloss = the total cost of all errors, divided by the number of predictions
    .title = Cost
    .meaning =
        Each kind of error has a stated price. The average cost adds up the prices of all errors, and divides by
        the number of { $unit }.
    .caution = The confidence interval takes the prices as exact.

## Decisions

operating_point = Operating point
    .meaning =
        A threshold that is named by what it achieves, such as 90% specificity or the 100 highest scores. It
        compares models on equal terms.
    .caution = To run at that point, choose the threshold on other data.

at-recall = { $name } at { $target } recall
    .gloss =
        { $base ->
            [recall] the share of positive cases found
            [specificity] the share of other cases that raise no false alarm
            [precision] the share of alerts that are right
           *[lift] how many times better than chance the alerts are
        } when the threshold is set to find { $target } of the positive cases

at-specificity = { $name } at { $target } specificity
    .gloss =
        { $base ->
            [recall] the share of positive cases found
            [specificity] the share of other cases that raise no false alarm
            [precision] the share of alerts that are right
           *[lift] how many times better than chance the alerts are
        } when the threshold is set so that { $target } of the other cases raise no false alarm

at-flagged = { $name } in the top { $target }
    .gloss =
        { $base ->
            [recall] the share of positive cases found
            [specificity] the share of other cases that raise no false alarm
            [precision] the share of alerts that are right
           *[lift] how many times better than chance the alerts are
        } when only the top { $target } by score are flagged

lift = Lift
    .inline = lift
    .meaning =
        How many times as many positive examples the flags hold as a random pick of the same size would. 1 is
        chance.
    .caution = It can be high only where the class is rare.

gains = Cumulative gains
    .meaning =
        The share of the positive class that is captured by flagging the top tenth of the scores, the top two
        tenths, and so on. Each tenth is a decile.

ks = Kolmogorov–Smirnov (KS)
    .inline = KS
    .gloss = the widest gap between the shares flagged in the two classes, where 0 is chance and 1 is perfect
    .meaning =
        The most by which recall exceeds the false positive rate at any threshold. 0 is chance, and 1 is best.
    .caution = It describes one threshold, which may be far from the one in use.

gini = Gini coefficient
    .inline = the Gini coefficient
    .gloss = how well the scores separate the classes, where 0 is chance and 1 is perfect
    .meaning = ROC AUC on a scale where 0 is chance and 1 is best.

positive_likelihood_ratio = Positive likelihood ratio
    .inline = the positive likelihood ratio
    .gloss = the factor by which a positive prediction multiplies the odds, where higher is better
    .title = Positive likelihood ratio (LR+)
    .meaning =
        Recall over the false positive rate. A positive prediction multiplies the odds of the class by it. 1 tells
        nothing, and higher is better.
    .caution = With no false positives it is infinite, and only its lower limit is informative.

negative_likelihood_ratio = Negative likelihood ratio
    .inline = the negative likelihood ratio
    .gloss = the factor by which a negative prediction multiplies the odds, where lower is better
    .title = Negative likelihood ratio (LR−)
    .meaning =
        The false negative rate over specificity. A negative prediction multiplies the odds of the class by it. 1
        tells nothing, and 0 is best.

calibration_slope = Calibration slope
    .inline = the calibration slope
    .gloss = a check on whether the probabilities are too extreme (below 1) or too cautious (above 1)
    .meaning =
        The slope of a logistic regression of the outcome on the log odds that the model gives. 1 is best, and below
        1 the probabilities are too extreme.
    .sum =
        Where the model doubles the odds, the real odds grow by 2 to the power of { DECIMAL($slope) }, or
        { DECIMAL($factor) } times.

calibration_intercept = Calibration intercept
    .inline = the calibration intercept
    .gloss = a check on whether the probabilities are too high (below 0) or too low (above 0)
    .meaning =
        What must be added to the model’s log odds to give the observed number of cases, with the slope fixed at 1.
        0 is best.
    .sum =
        The real odds are e to the power of { DECIMAL($intercept) }, or { DECIMAL($factor) } times the model’s.

observed_to_expected = Observed ÷ expected
    .inline = observed ÷ expected
    .gloss = the number of positive cases over the number that the probabilities predict, where 1 is ideal
    .meaning =
        The number of positive examples, over the sum of the probabilities. Below 1, the model overstates the risk.

net_benefit = Net benefit and decision curve
    .meaning =
        True positives less weighted false positives, as a share of all { $unit }. Someone who acts at a risk of 20%
        accepts four false alarms for one case found, so each counts a quarter.
    .caution = It takes the probabilities at face value.
