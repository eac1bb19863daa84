heading-first = Only one run has a value for { $metric }: { $now }
heading =
    Over { $runs } runs, { $metric } { $course ->
        [level] starts and ends at { $now }
       *[moved] has gone from { $start } to { $now }
    }{ $test_set ->
        [changed] , across a change of test set
       *[same] { "" }
    }
guide =
    Each [run](reference) is drawn with its [95% confidence interval](confidence_interval), and the last is this
    one.
description = { $name } over { $runs } runs, from { $start } to { $now }
guide-psi = Each [run](reference) is compared with the reference of its time, and the last is this one.
since_last = Since the last run
key-failed = A cross marks a run that failed a requirement: { $n } of { $runs }.
key-reference = A diamond marks the reference run, of { $date }.
key-replaced = Diamonds mark the reference run of { $date }, and this run, which replaces it.
change-test_set = a change of test set on { $date }
change-classes = a change of classes on { $date }
change-both = a change of test set and classes on { $date }
breaks-drawn = A dashed line marks { $changes }.
breaks-many = The test set or the classes changed in { $n } of these { $runs } runs.
breaks-not_alike = Results on either side of a change are not like for like.
