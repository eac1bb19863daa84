### The Markdown and the terminal.

report = Report: { $title }
details = Details
full_report = Open the full report
more_evaluations =
    The full report has { $n } more { $n ->
        [one] evaluation
       *[other] evaluations
    }.
weakest = The { $shown } of { $classes } classes with the lowest recall
moved = Recall of the classes that changed most
author-whole = **{ $heading }:** { $words }
author-cut = **{ $heading }:** { $words }… The full report has the rest.
examples-broken = **{ $shown } of the { $n } that are broken:**
examples-fixed = **{ $shown } of the { $n } that are fixed:**

emoji-failed = ❌
emoji-passed = ✅
emoji-inconclusive = ⚠️
emoji-attention = ⚠️
emoji-information = ℹ️
sign-failed = [x]
sign-passed = [ok]
sign-inconclusive = [?]
sign-attention = [!]
sign-information = [i]
status-passed = ✅ Passed
status-failed = ❌ **Failed**
status-doubtful = ⚠️ Inconclusive
status-skipped = ⏭️ Not checked

requirement = { $status } ({ NAME($name) }). { $requirement }. { $outcome }
unchecked = Not checked: no requirement could be checked. { $reason }
damaged = The recorded run { $run } is damaged or missing, and was left out.
restore = Restore the reference run, or choose a new one with --record --accept.
