section = The models compared
heading =
    { $part ->
        [all] All { $n } models
       *[best] The best { $shown } of { $n } models
    }, ranked by { $metric }
name = { $rank }. { $name }
guide =
    The line through each dot is its [95% confidence interval](confidence_interval) (the range of plausible true
    values).
guide-ties =
    “Tied with” gives the ranks of the models that do not differ [significantly](significant) from that one: the gap
    could be chance. With more models, a gap must be larger to count ([correction for multiple comparisons](holm)).
guide-part = Ties are shown among the best { $n } only.
more =
    { $n ->
        [one] One more is
       *[other] { $n } more are
    } under [The models compared](#models).
standing = Standing
standing-best = **Best**
standing-tied = **Could be best**
standing-behind = Behind
ties = [Tied with](tie)
ties-none = none
facts = About each model

title-alone = { NAME($best) } has the best { $metric }
title-some_tied = Any of { $n } models could have the best { $metric }
title-all_tied = The { $n } models do not differ significantly
reason-alone =
    { NAME($best) } scores **{ $value }** on { $metric } ({ $gloss }), [significantly](significant) better than
    every other model. Next is { NAME($second) }, with { $next }.
reason-tied =
    { NAME($best) } scores best on { $metric } ({ $gloss }), with **{ $value }**. Its lead over { $tied } is
    not [statistically significant](significant): it could be chance.
reason-level = { $level } score best on { $metric } ({ $gloss }), with **{ $value }** each.

grid-heading = { $Metric } by model and class
grid-guide =
    The best in each column is bold. Three shades of red mark results at least 5, 10 and 20 [points](points) below
    it. These gaps are not tested.
grid-part = These are the { $n } of { $classes } classes on which the models differ most.

others = Findings for the other models
others-more = The JSON report has { $n } more.
others-bad =
    { $n ->
        [one] Another model has
       *[other] { $n } other models have
    } [serious findings](#other-models): { $names }.
