title = Berichtshistorie
too_new = Die Läufe in { NAME($folder) } erfordern eine neuere Marksheet-Version und sind nicht aufgeführt.
damaged = **Beschädigt und nicht berücksichtigt:** { $runs }.
latest = Neuester Lauf: { $date }.
latest-labelled = Neuester Lauf mit Labels: { $date }.
see_every_run = Trend und alle Läufe ansehen.
every_run = Alle Läufe: { $name }
result =
    Im neuesten Lauf kommt { NAME($name) } bei der Kennzahl { $metric } auf { $result }, ermittelt über { $n }
    { $unit }.
result-unlabelled = Im neuesten Lauf hat { NAME($name) } { $n } { $unit } und noch keine Labels.
the_reference =
    { $form ->
        [dative] dem
       *[other] der
    } Referenzlauf
verdict-better = Das ist signifikant besser als { $baseline }.
verdict-worse = Das ist signifikant schlechter als { $baseline }.
verdict-mixed = Gegenüber { FORM($baseline, "dative") } ist das Modell teils besser, teils schlechter.
verdict-unclear = Gegenüber { FORM($baseline, "dative") } ist das kein signifikanter Unterschied.
over_runs = { NAME($name) } über { $n } Läufe, mit 95-%-Konfidenzintervallen
over_runs-psi = Drift von { NAME($name) } über { $n } Läufe
superseded = (ersetzter Lauf)
runs =
    { $n } { $n ->
        [one] Lauf
       *[other] Läufe
    }
time = { $date }, { $time }

failing-since = **Nicht erfüllt seit dem { $since }:** { $runs ->
        [one] bisher ein Lauf
       *[other] { $runs } Läufe in Folge
    }.
failing-throughout =
    { $runs ->
        [one] In diesem Lauf
       *[other] In allen diesen Läufen
    } nicht erfüllt: { $requirement }.
failing-own_start =
    Nicht erfüllt seit dem { $since } ({ $runs ->
        [one] ein Lauf
       *[other] { $runs } Läufe
    }): { $requirement }.
failing-at_least =
    Nicht erfüllt spätestens seit dem { $since } (mindestens { $runs ->
        [one] ein Lauf
       *[other] { $runs } Läufe
    }): { $requirement }.
failing-parts = Das betrifft { $parts }.
failing-part = **{ NAME($name) }** seit dem { $since } ({ $runs ->
        [one] ein Lauf
       *[other] { $runs } Läufe
    })

chart-classes = Recall je Klasse
chart-groups = { $Metric } nach { $column }
chart-change = Änderung: { $metric }
chart-limit = Die gestrichelte Linie ist der Grenzwert.
chart-limit-zero = Die gestrichelte Linie steht für keine Änderung.
chart-cross = Ein Kreuz markiert einen nicht bestandenen Lauf.
chart-small =
    Jede Linie reicht vom { $first } bis zum { $last }, auf einer Skala von { $low } bis { $high }. Die Zahl ist der
    neueste Wert.
chart-part = Gezeigt werden { $shown } davon, die nicht erfüllten zuerst.
chart-since = Nicht erfüllt seit { $since }

older-title-failed = Mindestens eine Anforderung nicht erfüllt
older-title-passed =
    { $n ->
        [one] Die einzige geprüfte Anforderung ist
       *[other] Die { $n } geprüften Anforderungen sind
    } erfüllt
older-title-unchecked = Keine Anforderung geprüft
older-reason-failed =
    Dieser Lauf stammt von einer älteren Marksheet-Version. Öffnen Sie ihn, um zu sehen, was nicht erfüllt war.
older-reason-passed =
    Dieser Lauf stammt von einer älteren Marksheet-Version, die nicht beurteilt hat, ob das Ergebnis unklar ist.
older-reason-unchecked =
    Dieser Lauf stammt von einer älteren Marksheet-Version. Öffnen Sie ihn, um die Befunde zu sehen.
older-skipped =
    { $n ->
        [one] Eine Anforderung wurde
       *[other] { $n } Anforderungen wurden
    } nicht geprüft.

column-date = Datum
column-metric_of = { $metric }: { $name }
column-notes = Anmerkungen
column-files = Auch als
status-none = Keine festgelegt
status-partly = Teils geprüft
detail-more = und { $n } weitere
detail-skipped = { $n } nicht geprüft
detail-bad_finding = mit schwerwiegendem Befund
detail-failures_not_kept = Lauf öffnen, um zu sehen, was nicht erfüllt war
detail-doubts_not_judged = möglicherweise unklar
note-reference = Referenz
note-former_reference = frühere Referenz
note-no_labels = keine Labels
note-some_labels = { PERCENT($share) } mit Label
note-biased_labels = Labels nicht repräsentativ
note-test_set_changed = Testdaten geändert
note-labels_changed = Klassen geändert
note-same_predictions = identische Vorhersagen
