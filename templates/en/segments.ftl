### The search for where the model is weak.

condition = { $column } is { NAME($value) }
condition-empty = { $column } is empty
of_a_class = { $name }, for { $label }
introduction =
    The search covered { $n } { $n ->
        [one] [segment](segment)
       *[other] [segments](segment)
    }: each value of { $columns }{ $how ->
        [pairs] , and each pair of values
       *[alone] { "" }
    }. A column of many different numbers is cut into ranges, and segments that are too small to name are left out.
unpaired =
    The examples are not [paired](paired) with those of { $baseline }, so there was no search for segments that got
    worse.

heading-weak_segment =
    { $n ->
        [0] No weak segment was found
        [one] The model is weak in one segment
       *[other] The model is weak in { $n } segments
    }
heading-segment_fell =
    { $n ->
        [0] No segment stands out as worse than for { $baseline }
        [one] One segment is worse than for { $baseline }
       *[other] { $n } segments are worse than for { $baseline }
    }
none-weak_segment =
    The search found no [segment](segment) in which the model does [significantly](significant) worse than in the
    rest.
none-segment_fell =
    The search found no [segment](segment) that dropped [significantly](significant) from { $baseline }, and by more
    than the rest did.
visible-weak_segment =
    In a segment that holds { STATED($share) } of the test, it would probably have found a gap in accuracy of
    { $gap } or more. A smaller gap, or a smaller segment, could be missed.
visible-segment_fell =
    In a segment that holds { STATED($share) } of the test, it would probably have found a drop in accuracy of
    { $gap } or more. A smaller drop, or a smaller segment, could be missed.
no_candidates = There was nothing to compare, as no segment is large enough to name and smaller than the whole test.
too_small =
    That says little, as even a segment of a tenth of the test that was always wrong would not stand out here.

corner = Segment
gap-weak_segment = Gap to the rest, in [points](points)
gap-segment_fell = Change, in [points](points)
errors-weak_segment = Share of errors
errors-segment_fell = Share of broken
guide =
    Each is [statistically significant](significant), [corrected](holm) for the whole search. At most { $most } are
    listed, from the most extra errors. The bars are [95% confidence intervals](confidence_interval) that do not
    allow for the search, so expect smaller gaps on new data.
    .undrawn =
        Each is [statistically significant](significant), [corrected](holm) for the whole search. At most
        { $most } are listed. The intervals do not allow for the search, so expect smaller gaps on new data.
