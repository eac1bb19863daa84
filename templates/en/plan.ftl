### What `marksheet plan` prints.

needed =
    You need { $n } { $of ->
        [recall] examples of the class
        [specificity] examples of the other classes
        [precision] examples that the model predicts as the class
        [npv] examples that the model does not predict as the class
       *[accuracy] examples
    }.
clusters =
    They must come from { $n } clusters of { $size }, with a correlation of at most { EXACT($correlation) } within
    each.
examples = At a prevalence of { STATED($prevalence) }, that takes about { $n } examples in all.
aim-min =
    If { $metric } is really { STATED($expected) }, a test of at least that size has a chance of { STATED($power) }
    or more of showing that it is at least { STATED($min) }, with 95% confidence.
aim-max =
    If { $metric } is really { STATED($expected) }, a test of at least that size has a chance of { STATED($power) }
    or more of showing that it is at most { STATED($max) }, with 95% confidence.
aim-baseline =
    If { $metric } is really { STATED($expected) } against the baseline’s { STATED($baseline) }, a test of at least
    that size has a chance of { STATED($power) } or more of showing a statistically significant gain.
aim-max_drop =
    If { $metric } is really { STATED($expected) } against the baseline’s { STATED($baseline) }, a test of at least
    that size has a chance of { STATED($power) } or more of ruling out a drop of more than { $drop }, with 95%
    confidence.
disagreement-stated =
    Both models are tested on the same examples, of which { PERCENT($share) } are right for only one of them.
disagreement-assumed =
    Both models are tested on the same examples. Their errors are taken as independent, so { PERCENT($share) } are
    right for only one of them. Similar models disagree less and need fewer examples: state the disagreement if you
    know it.
