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
guide-letters =
    Models that share a letter are not shown to differ [significantly](significant). The test [allows for](holm) the
    flukes that come with comparing many models.
guide-part = Only the best { $n } have letters.
more =
    { $n ->
        [one] One more is
       *[other] { $n } more are
    } under [The models compared](#models).
standing = Standing
standing-best = **Best**
standing-tied = **Could be best**
standing-behind = Behind
letters = [Tie group](tie_group)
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
