### Names and labels that other messages are given as values. docs/development.md describes the format.

quoted = “{ $name }”
# Between two sentences.
gap = { " " }
attributed = { NAME($name) }: { $text }
examples = examples
case = case
predictions = predictions
weighted = [weighted](weight) { $unit }
clusters = clusters
# $noun is the English word that the column is named after, such as "patient".
clusters-named = { $noun }s
numbered_class = class { NAME($name) }
reference_run = the [reference run](reference) of { $date }
last_run = the run of { $date }
baseline = the [baseline](baseline)
named_baseline = { baseline } ({ NAME($name) })
others = { $n } more
logo = Logo
back = Back to where you were

## Groups. In the forms "Where" and "where", a group says where a result holds

group =
    { $form ->
        [Where] Where the { $column } is { NAME($value) }
        [where] where the { $column } is { NAME($value) }
       *[noun] the group whose { $column } is { NAME($value) }
    }
group-empty =
    { $form ->
        [Where] Where the { $column } is empty
        [where] where the { $column } is empty
       *[noun] the group with no { $column }
    }
group-pooled =
    { $form ->
        [Where] In the smallest groups by { $column }
        [where] in the smallest groups by { $column }
       *[noun] the smallest groups by { $column }
    }
group-name-empty = (empty)
group-name-pooled = (smallest groups)
group-name-unnamed = (unnamed { $n })
group-sized = { $name } ({ $n })
metric_for = { $metric } for { $label }
class_in_group = { $label } { FORM($group, "where") }

## What was measured

measure-whole-overall = { $Metric }
measure-whole-group = { $Metric } { FORM($group, "where") }
measure-whole-every_group = { $Metric } in each { $column } group
measure-class-overall = { $Metric } for { $label }
measure-class-group = { $Metric } for { $label } { FORM($group, "where") }
measure-class-every_group = { $Metric } for { $label } in each { $column } group
measure-every_class-overall = { $Metric } for every class
measure-every_class-every_group = { $Metric } for every class in each { $column } group
measure-in_use = { $measure } at a [prevalence](prevalence) of { $prevalence }
gloss = { $Metric } is { $gloss }.

## Numbers

points =
    { $size } [{ $size ->
        [one] point
       *[other] points
    }](points)
of = { $part } of { $whole }
interval = { $low } to { $high }
interval-short = { $low }–{ $high }
interval-labelled = [95% CI](confidence_interval) { $low } to { $high }
interval-heading = [95% CI](confidence_interval)
with_interval = { $value } ([95% CI](confidence_interval) { $low } to { $high })
with_range = { $value }, and could really be anywhere from { $low } to { $high } ([95% CI](confidence_interval))
unit-before = { $sign }{ $unit }{ $amount }
unit-after = { $amount } { $unit }

## Headings that several tables share

metric = Metric
result = Result
class = Class
label = Label
model = Model
group-heading = [Group](group)
before = Baseline
now = New
change = [Change](points)
conclusion = [Conclusion](significant)
actual = Actual
predicted = Predicted
no_prediction = No prediction
tp = [True positives](tp)
fp = [False positives](fp)
fn = [False negatives](fn)
tn = [True negatives](tn)
