report = Bericht: { $title }
details = Details
full_report = Vollständigen Bericht öffnen
more_evaluations =
    Der vollständige Bericht enthält { $n } weitere { $n ->
        [one] Evaluation
       *[other] Evaluationen
    }.
weakest = Die { $shown } von { $classes } Klassen mit dem niedrigsten Recall
moved = Recall der Klassen mit der größten Änderung
author-whole = **{ $heading }:** { $words }
author-cut = **{ $heading }:** { $words }… Der Rest steht im vollständigen Bericht.
examples-broken = **{ $shown } von { $n } verschlechterten Fällen:**
examples-fixed = **{ $shown } von { $n } verbesserten Fällen:**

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
status-passed = ✅ Erfüllt
status-failed = ❌ **Nicht erfüllt**
status-doubtful = ⚠️ Unklar
status-skipped = ⏭️ Nicht geprüft

requirement = { $status } ({ NAME($name) }). { $requirement }. { $outcome }
unchecked = Nicht geprüft: Keine Anforderung ließ sich prüfen. { $reason }
damaged = Der gespeicherte Lauf { $run } ist beschädigt oder fehlt und blieb unberücksichtigt.
restore = Stellen Sie den Referenzlauf wieder her oder wählen Sie mit --record --accept einen neuen.
