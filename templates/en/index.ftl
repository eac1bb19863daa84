### The history's index.

title = Report history
too_new = The runs in { NAME($folder) } need a newer Marksheet, and are not listed.
damaged = **Damaged, and left out:** { $runs }.
latest = Latest run: { $date }.
latest-labelled = Latest run with labels: { $date }.
see_every_run = See its trend and every run.
every_run = Every run: { $name }
result = In the latest run, { NAME($name) } has { $result } for { $metric }, on { $n } { $unit }.
result-unlabelled = In the latest run, { NAME($name) } has { $n } { $unit }, and no labels yet.
the_reference = the reference run
verdict-better = That is significantly better than { $baseline }.
verdict-worse = That is significantly worse than { $baseline }.
verdict-mixed = Against { $baseline }, it is better in one way and worse in another.
verdict-unclear = That does not differ significantly from { $baseline }.
over_runs = { NAME($name) } over { $n } runs, with 95% confidence intervals
over_runs-psi = Drift of { NAME($name) } over { $n } runs
superseded = (superseded run)
runs =
    { $n } { $n ->
        [one] run
       *[other] runs
    }
time = { $date }, { $time }

failing-since = **Failing since { $since }:** { $runs ->
        [one] one run so far
       *[other] { $runs } runs in a row
    }.
failing-throughout =
    { $runs ->
        [one] Failed in that run
       *[other] Failed in all of them
    }: { $requirement }.
failing-own_start =
    Failing since { $since } ({ $runs ->
        [one] one run
       *[other] { $runs } runs
    }): { $requirement }.
failing-at_least =
    Failing since { $since } or earlier (at least { $runs ->
        [one] one run
       *[other] { $runs } runs
    }): { $requirement }.
failing-parts = It fails for { $parts }.
failing-part = **{ NAME($name) }** since { $since } ({ $runs ->
        [one] one run
       *[other] { $runs } runs
    })

## Charts

chart-classes = Recall of each class
chart-groups = { $Metric } by { $column }
chart-change = Change in { $metric }
chart-limit = The dashed line is the limit.
chart-limit-zero = The dashed line is no change.
chart-cross = A cross marks a run that failed.
chart-small =
    Each line runs from { $first } to { $last }, on a scale from { $low } to { $high }. The number is the latest.
chart-part = These are { $shown } of them, with any that fail first.
chart-since = Failing since { $since }

## For a run that version 0.1.0 recorded

older-title-failed = Fails at least one requirement
older-title-passed =
    Meets the { $n ->
        [one] one requirement that was
       *[other] { $n } requirements that were
    } checked
older-title-unchecked = No requirement was checked
older-reason-failed = An earlier Marksheet recorded this run. Open it to see what failed.
older-reason-passed = An earlier Marksheet recorded this run, and did not judge whether the result is inconclusive.
older-reason-unchecked = An earlier Marksheet recorded this run. Open it to see what it found.
older-skipped =
    { $n ->
        [one] One requirement was
       *[other] { $n } requirements were
    } not checked.

## The table of runs

column-date = Date
column-metric_of = { $metric }: { $name }
column-notes = Notes
column-files = Also as
status-none = None set
status-partly = Partly checked
detail-more = and { $n } more
detail-skipped = { $n } not checked
detail-bad_finding = has a serious finding
detail-failures_not_kept = open the run to see what failed
detail-doubts_not_judged = may be inconclusive
note-reference = reference
note-former_reference = former reference
note-no_labels = no labels
note-some_labels = { PERCENT($share) } labelled
note-biased_labels = biased labels
note-test_set_changed = test set changed
note-labels_changed = classes changed
note-same_predictions = same predictions
