section = The models compared
heading =
    { $part ->
        [all] All { $n } models
       *[best] The best { $shown } of { $n } models
    }, ranked by { $metric }
name = { $rank }. { $name }
guide =
    Each dot is a model’s gap to the leader, and its bar is the plausible range, or [95% confidence interval](confidence_interval) (CI). If
    the bar reaches the dashed line, the model could really be as good as the leader.
    .undrawn = Where the interval of a gap includes 0, the model could really be as good as the leader. Gaps are worked out before rounding.
guide-ties = Two models are too close to call if their difference is not [statistically significant](significant).
guide-adjusted = The tests, and the intervals of the gaps to the leader, are [adjusted](holm) for comparing { $n } models at once.
guide-part = Close calls are listed among the best { $n } only.
more =
    { $n ->
        [one] One more is
       *[other] { $n } more are
    } under [The models compared](#models).
gap =
    Difference from the leader ({ $worse ->
        [plus] plus
       *[minus] minus
    } is worse)
gap-points =
    Difference from the leader, in [points](points) ({ $worse ->
        [plus] plus
       *[minus] minus
    } is worse)
standing = Standing
standing-best = **Leader**
standing-tied = Could be the best
standing-behind = Behind the leader
ties = [Too close to call against](tie)
ties-none = none
facts = About each model

title-alone = { NAME($best) } has the best { $metric }
title-some_tied = Too close to call between { $n } of the models
title-all_tied = Too close to call between all { $n } models
reason-alone =
    { NAME($best) } scores **{ $value }** on { $metric } ({ $gloss }), [significantly](significant) better than
    every other model. Next is { NAME($second) }, with { $next }.
reason-tied =
    { NAME($best) } scores best on { $metric } ({ $gloss }), with **{ $value }**. Its lead over { $tied } is
    not [statistically significant](significant): it could be luck.
reason-level = { $level } score best on { $metric } ({ $gloss }), with **{ $value }** each.

grid-heading = { $Metric } by model and class
grid-guide =
    The best in each column is bold. Three shades of red mark results at least 5, 10 and 20 [points](points) below
    it. These gaps are not tested.
    .undrawn = The best in each column is bold. The gaps are not tested.
grid-part = These are the { $n } of { $classes } classes on which the models differ most.

others = Findings for the other models
others-more = The JSON report has { $n } more.
others-bad =
    { $n ->
        [one] Another model has
       *[other] { $n } other models have
    } [serious findings](#other-models): { $names }.
