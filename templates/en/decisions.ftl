### Operating points, gains and the diagnostic section.

in_use = Precision, lift and the share flagged are at a [prevalence](prevalence) of { STATED($prevalence) }.

point-recall = { $target } recall
point-specificity = { $target } specificity
point-flagged = Top { $target }
points-heading = Results at each operating point
points-corner = [Operating point](operating_point)
points-guide =
    Each row moves the threshold for { $label } until one figure has the stated value, and shows what the others
    then are.
points-note =
    The confidence intervals allow for the threshold being estimated from this test. Where a point falls among equal
    scores, its results are for flagging a random part of them, and its threshold is the nearest that meets the
    target. Thresholds are rounded.

gains-heading = The top 10% by score hold { PERCENT($found) } of the { $label } { $unit }
gains-guide =
    The [gains chart](gains) goes down the list from the most likely { $label }. The dashed line is a random order,
    and the light line a perfect one.
    .undrawn = { "" }
gains-description = Cumulative gains chart, whose figures are in the table
gains-x = Share of all { $unit } flagged
gains-y = Share of { $label } captured
gains-table = Gains and lift by decile
gains-table-guide =
    Each row includes the rows above it. Where a decile ends among equal scores, it takes a random part of them.
gains-corner = Flagged
gains-captured = Captured ([recall](recall))
gains-separation = How well the scores separate the two classes

diagnostic-heading = Sensitivity, specificity and predictive values for { $label }
diagnostic-threshold = The [threshold](threshold) is { EXACT($threshold) }.
diagnostic-counts = Counts
diagnostic-recall = Sensitivity ([recall](recall))
diagnostic-specificity = [Specificity](specificity)
diagnostic-precision = Positive predictive value ([precision](precision))
diagnostic-npv = Negative predictive value ([NPV](npv))

chance-heading = The chance of { $label }, before and after the prediction
chance-guide =
    The first bar is the [prevalence](prevalence) { $place ->
        [use] in real use
       *[test] in this test
    }. The likelihood ratios turn it into the other two.
    .undrawn =
        The first row is the [prevalence](prevalence) { $place ->
            [use] in real use
           *[test] in this test
        }. The likelihood ratios turn it into the other two.
chance-before = Before the prediction
chance-positive = After a positive prediction
chance-negative = After a negative prediction

calibration-heading = [Calibration](calibration) of the probabilities
covers = These and the decision curve cover the { $n } { $unit } that have a score.
calibration-undefined = no finite fit
calibration-in_the_test = These are at the mix of classes in this test, and not that of real use.

curve-heading =
    On this test, the model has the highest net benefit at risk thresholds from { STATED($low) } to
    { STATED($high) }
curve-heading-one = On this test, the model has the highest net benefit only at a risk threshold of { STATED($low) }
curve-heading-none = On this test, the model never has a higher net benefit than treating all or none
curve-guide =
    The [decision curve](net_benefit) shows the net benefit of acting on the { $unit } whose probability of
    { $label } reaches a threshold. The heavy line is the model, the dashed line is treating all, and the light line
    at 0 is treating none. Higher is better, and the differences are not tested.
curve-in_use = It is at a [prevalence](prevalence) of { STATED($prevalence) }.
curve-description = Decision curve
curve-x = Risk threshold: the probability at which one would act
curve-y = Net benefit
