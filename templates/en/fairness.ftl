### Groups against a reference group. No message may say that a model is fair, unfair or lawful.

statement =
    { FORM($group, "Where") }, { $kind ->
        [selection_rate] the model predicts { $label } for { PERCENT($rate) } of the { $unit } ({ $metric })
        [recall] the model finds { PERCENT($rate) } of the { $label } { $unit } ({ $metric })
        [false_negative_rate] the model misses { PERCENT($rate) } of the { $label } { $unit } ({ $metric })
        [false_positive_rate] the model wrongly predicts { $label } for { PERCENT($rate) } of the other { $unit } ({ $metric })
       *[precision] the model is right { PERCENT($rate) } of the time that it predicts { $label } ({ $metric })
    }, against { PERCENT($other) } in the reference group, { NAME($reference) }.{ $size ->
        [infinite] { "" }
       *[finite] { " " }That is a [ratio](ratio) of { $ratio }.
    }
introduction =
    This section compares how the model treats each group, where being predicted as { $label } counts as being
    selected. It states differences. It does not say whether they are fair or lawful.

selection = Selection rates by { $column }
reference-named = The reference group is { NAME($reference) }, as the config states.
reference-highest =
    The reference group is { NAME($reference) }, which has the highest selection rate among the groups of 30 or more
    whose { $column } is known. That suits a benefit, such as a job or a loan. Where being selected is an
    accusation, name another reference.
reference-largest =
    The reference group is { NAME($reference) }, which is the largest. No group has 30 or more, so every ratio is
    very uncertain.
reference-none = No group is large enough to name, so there is no reference group, and there are no ratios.
marked = { $name } (reference)
column-count = Count
column-selected = Selected
column-impact_ratio = [Impact ratio](ratio)
column-base_rate = Base rate
largest = These are the { $shown } largest of { $groups } groups. The JSON report has them all.
summed = The number selected counts { $unit }.
unlabelled = Selection rates include the { $unit } that have no actual class. The other rates cannot.
dropped =
    The rates leave out { $n } { $n ->
        [one] prediction
       *[other] predictions
    } with no actual class, as the config has “partial”. That can change them greatly.
in_the_test = All rates are at the mix of classes in this test, and not that of real use.

errors = Error rates by { $column }
errors-guide =
    The base rate is the share of a group that actually is the positive class. The [false negative
    rate](error_rates) is 100% less recall. A dash is 0 ÷ 0.
ratios = Ratios to { NAME($reference) }, by { $column }
ratios-guide =
    Each dot is a group’s rate divided by the reference group’s, with its [95% confidence
    interval](confidence_interval). Where a bar reaches the dashed line at 1, the two rates could really be equal.
    The scale is logarithmic, so half and double are equally far from the line.
    .undrawn =
        Each ratio is a group’s rate divided by the reference group’s. Where its interval includes 1, the two
        rates could really be equal.

definitions = Which ratio matters
definitions-text =
    Three common definitions of fairness ask for equal selection rates (demographic parity), equal [recall](recall)
    and [false positive rates](error_rates) (equalised odds), or equal [precision](precision) (predictive parity).
    Where the groups’ base rates differ, a useful model that makes errors cannot in general meet more than one of
    them. Which one matters depends on what being predicted as { $label } does to a person, and this report picks
    none. The error rates also take the actual classes as correct, so they cannot show a bias in those.
