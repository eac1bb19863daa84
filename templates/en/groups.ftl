heading-behind = The model does [significantly](significant) worse { FORM($group, "where") }
heading-none_behind = By { $column }, no group does [significantly](significant) worse than the rest
heading-too_small = By { $column }, the groups are too small to compare
heading-only_one = By { $column }, there is only one group
heading-no_shared_class = By { $column }, the groups share no class, so they cannot be compared
guide =
    Each [group](group) is shown with its size in brackets, and each result with its [95% confidence
    interval](confidence_interval). The vertical dashed line is the result for all groups together.
    .undrawn = Each [group](group) is shown with its size.
all = **All groups**
weakest = These are the { $shown } weakest of { $groups } groups. The JSON report has them all.
hollow = A hollow dot is a group of fewer than 30, whose results are very uncertain.
    .undrawn = The results of a group of fewer than 30 are very uncertain.
pooled = The smallest groups are taken together, and not named, as a name could identify a person.
unnamed = A group is not named if it holds so few people that its name could identify one.
error_rates = The [false negative and false positive rates](error_rates) are for { $label }, and lower is better.
false_negative_rate = [False negative rate](error_rates)
false_positive_rate = [False positive rate](error_rates)
possible_gap =
    On the same mix of classes, accuracy { FORM($group, "where") } could still be up to { $size } below that of the other
    groups.
all_small =
    All { $n } [groups](group) have fewer than 30 { $unit }, which is too few to rank them. The JSON report has
    their results.
gaps =
    These differences are [statistically significant](significant), [corrected](holm) for the number of comparisons:
more_gaps = The JSON report lists { $n } more.

changes-heading-fell = The model is significantly worse than the baseline { FORM($group, "where") }
changes-heading-class_fell = Recall for { $label } is significantly worse than the baseline { FORM($group, "where") }
changes-heading-none = By { $column }, no group is significantly worse than the baseline
changes-guide =
    The table compares each group’s { $metric } with that of { $baseline }, from the worst change. The conclusions
    are [corrected](holm) for the number of groups.
changes-possible = The result { FORM($group, "where") } could really be up to { $size } worse.
changes-at_their_mix = Where a group’s mix of classes has changed, its accuracy is adjusted to the earlier mix.
changes-fell = Significantly worse
changes-class_fell = Recall for { $label } fell significantly, from { PERCENT($before) } to { PERCENT($now) }
changes-none = Not significantly worse
