### The predictions' distribution, which needs no labels.

unknown = There are no labels yet, so accuracy is unknown.
mix = The model predicts { $label } for { PERCENT($share) } of the { $n } { $unit }.
drifted =
    { $place ->
        [group] { FORM($group, "Where") }, the
       *[whole] The
    } { $of ->
        [scores] model’s scores have
       *[classes] mix of predictions has
    } shifted from { $baseline } by more than chance would explain ([PSI](psi) { $psi }).
small =
    { $place ->
        [group] { FORM($group, "Where") }, the
       *[whole] The
    } { $of ->
        [scores] model’s scores are
       *[classes] mix of predictions is
    } much as for { $baseline } ([PSI](psi) { $psi }).
by_chance =
    { $place ->
        [group] { FORM($group, "Where") }, the
       *[whole] The
    } { $of ->
        [scores] model’s scores differ
       *[classes] mix of predictions differs
    } from { $baseline } ([PSI](psi) { $psi }), but on so few cases that could be chance.
move =
    The share { $of ->
        [scores] with a score { $name }
        [none] with no prediction
       *[classes] predicted as { $name }
    } { $way ->
        [up] rose
       *[down] fell
    } from { PERCENT($before) } to { PERCENT($now) }.

bin-lowest = under { $high }
bin-between = from { $low } to { $high }
bin-highest = from { $low } up
bin-none = no prediction

figure-unknown = Unknown
figure-no_labels = there are no labels yet to check the predictions against

guide = A hollow dot is the baseline, and a solid one is new.
    .undrawn = { "" }
classes-heading = What the model predicts
classes-moved = These are the { $n } classes whose share changed most.
classes-commonest = These are the { $n } classes that are predicted most.
scores-heading = The distribution of the scores
scores-guide = The ranges divide the baseline’s scores into tenths, as far as equal scores allow.
scores-own = The ranges divide the scores into tenths, as far as equal scores allow.

groups-heading = Predictions by { $column }
groups-guide =
    A group has drifted if its [PSI](psi) is at least 0.1, and more than chance would give among so many groups.
groups-part = These are { $shown } of { $groups } groups. The JSON report has them all.
column-share = Share
column-score = Score
column-predicted = Predicted as { $label }
column-drifted = Drifted
conclusion-drifted = Yes
conclusion-steady = Not shown
conclusion-none = No baseline
