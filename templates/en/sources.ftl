title = Sources and methods
rows =
    { $scored } { $scored ->
        [one] row was
       *[other] rows were
    } scored{ $unanswered ->
        [0] .
       *[other] , of which { $unanswered } had no prediction.
    } { $unlabelled ->
        [0] None was left out
        [one] One was left out
       *[other] { $unlabelled } were left out
    } for having no actual class.
rows-unlabelled =
    { $unlabelled } { $unlabelled ->
        [one] row was
       *[other] rows were
    } read, with no actual classes.
of = { $names }: { $text }
fact = { $name } { $value }
many_files = They come from { $n } files, which the JSON report lists.
joined = These spellings were read as one class: { $spellings }.
spelling = { NAME($value) } as { NAME($label) }
predictions = Predictions: { $name }
truth = Actual classes: { $name }
digest = SHA-256 { $digest }
made_by = Made by Marksheet { $version } on { $date }.

methods-intervals =
    Metrics follow scikit-learn’s definitions. Proportions and F1 have Wilson intervals, and other metrics of the
    counts have jackknife intervals with pseudo-counts.
methods-tests = Paired proportions are compared by McNemar’s exact test, and independent ones by Fisher’s.
methods-groups = Groups are compared by the Cochran–Mantel–Haenszel test.
methods-fairness = Ratios between groups have Koopman’s score interval, with no correction for their number.
methods-segments =
    A segment is compared with the rest by the Cochran–Mantel–Haenszel test, with [Bonferroni’s correction](holm)
    over all that were searched.
methods-drift = Drift is tested by the chi-squared benchmark for the PSI of Yurdakul and Naranjo.
methods-holm = Findings over many classes, groups or candidates have [Holm’s correction](holm).
methods-ranking = A ranking has Bonferroni’s, over every pair of models.
methods-scores =
    ROC AUC has DeLong’s interval and test. Average precision has a Wilson interval on the number of positives, and
    the losses have gamma intervals.
methods-clusters =
    With clusters or weights, proportions have Korn and Graubard’s interval, and tests use effective sample sizes.
methods-clustered_scores = ROC AUC then has Obuchowski’s variance.
methods-sets = Metrics that add up labels treat the labels of one example as a cluster.
methods-repeats = With repeats, a comparison adds the variance between them, and uses Welch’s t.
methods-cost = The cost has a gamma interval, and a paired t-test.
methods-points =
    At an operating point, the interval combines those of both classes (MOVER), so it allows for the threshold being
    estimated.
methods-sure = The threshold comes from the order statistic of Tong, Feng and Li, with one-sided 95% confidence.
methods-ks = KS has Newcombe’s interval, whose lower end is widened for the choice of the best threshold.
methods-ratios = Likelihood ratios have Koopman’s score interval.
methods-recalibration =
    The calibration slope and intercept come from logistic regression, with robust standard errors. Observed ÷
    expected has a gamma interval.
methods-in_use = Values at a prevalence follow Bayes’ rule, with MOVER intervals.

acknowledged-heading = Acknowledged findings
acknowledged = { $finding } **Acknowledged:** { $reason }
acknowledged-elsewhere =
    { $n ->
        [one] One finding is
       *[other] { $n } findings are
    } acknowledged by the author, under [Sources and methods](#provenance).
acknowledged-in_json =
    { $n ->
        [one] One finding is
       *[other] { $n } findings are
    } acknowledged by the author, and listed in the JSON report.

sign_off = Sign-off
sign_off-role = Role
sign_off-name = Name
sign_off-date = Date
sign_off-signature = Signature
