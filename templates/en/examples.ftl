### Single rows of the test.

no_prediction = no prediction
no_labels = no label
confidence = confidence { DECIMAL($confidence) }
value = **{ $column }:** { $value }
name-row = **Row { $n }**
name-none = **A row with no prediction**
name-in_repeat = { $name }, in repeat { NAME($repeat) }
picture-of = The picture of { $name }
picture-missing = Picture missing
picture-unreadable = Picture cannot be read
answers-wrong = actual: { $actual } · predicted: { $predicted }
answers-broken = actual: { $actual } · now: { $predicted }
answers-fixed = actual: { $actual } · before: { $before }
is_broken = **broken:** the baseline got it right

guide-surest = Each list starts with the predictions that the model was most confident of, which are not typical.
guide-first = Each list has the first such rows in the data.
guide-weighted =
    The numbers here count rows, where the confusion matrix adds up their weights. Rows of weight 0 are left out.
guide-numbered = Rows are numbered from 1, not counting the header or blank rows.
guide-unpaired = The rows are not paired with those of { $baseline }, so none is shown as broken or fixed.
guide-doubted =
    In { $n ->
        [one] one row
       *[other] { $n } rows
    }, the model disagrees with the actual class, and is at least as confident as in half of its correct predictions. Either the label or the model may be wrong.

heading-broken =
    Broken: { $n } that { $baseline } got right { $n ->
        [one] is
       *[other] are
    } now wrong
heading-fixed =
    Fixed: { $n } that { $baseline } got wrong { $n ->
        [one] is
       *[other] are
    } now right
heading-confused = { $actual } predicted as { $predicted }: { $n }
heading-unanswered = { $actual } with no prediction: { $n }
heading-missed = { $actual } missed: { $n }
heading-added = { $predicted } wrongly added: { $n }
heading-some = { $heading } ({ $n } shown)
heading-rarer =
    { $n ->
        [one] One more kind
       *[other] { $n } more kinds
    } of error
heading-doubted = Labels worth checking
