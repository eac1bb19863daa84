mark-failed = ×
mark-passed = ✓
mark-inconclusive = ?
mark-attention = !
mark-information = i

title-failed =
    { $total ->
        [one] Die einzige Anforderung ist nicht erfüllt
       *[other] { $failed } von { $total } Anforderungen nicht erfüllt
    }
title-passed =
    { $total ->
        [1] Die einzige Anforderung ist erfüllt
        [2] Beide Anforderungen erfüllt
       *[other] Alle { $total } Anforderungen erfüllt
    }
title-inconclusive =
    { $total ->
        [one] Unklar: Anforderung nicht nachweislich erfüllt
       *[other] Unklar bei { $inconclusive } von { $total } Anforderungen
    }
title-serious =
    { $total ->
        [one] Anforderung
       *[other] Anforderungen
    } erfüllt, aber mit schwerwiegendem Problem
title-serious-inconclusive =
    { $total ->
        [one] Unklar bei der einzigen Anforderung
       *[other] Unklar bei { $inconclusive } von { $total } Anforderungen
    }, dazu ein schwerwiegendes Problem
title-biased = Unklar: Die bisherigen Labels sind nicht repräsentativ
title-partly_checked = { $passed } von { $total } Anforderungen erfüllt, { $skipped } nicht geprüft
title-not_checked =
    { $total ->
        [one] Die Anforderung wurde
       *[other] Die Anforderungen wurden
    } nicht geprüft

title-accuracy = Klassifiziert { $value } der { $unit } richtig
title-positive = Erkennt { $value } der { $unit } der Klasse { FORM($label, "bare") }
title-metric = { $measure }: { $value }
title-cost =
    Fehler { $place ->
        [use] würden in der Praxis { $value } pro { $per } kosten
       *[test] kosten { $value } pro { $per }
    }, ohne Modell { $without }
mean_cost =
    { $value } und { $without } sind [Mittelwerte](cost) über alle { $unit }. „Ohne Modell“ heißt: Alle gelten als { $label }.
title-better =
    { $level ->
        [cost] Günstiger als { $baseline }
        [class] Besser als { $baseline } ({ $metric } für { $label })
       *[other] Besser als { $baseline } ({ $metric })
    }
title-worse =
    { $level ->
        [cost] Etwas teurer als { $baseline }
        [class] Etwas schlechter als { $baseline } ({ $metric } für { $label })
       *[other] Etwas schlechter als { $baseline } ({ $metric })
    }
title-mixed = Teils besser, teils schlechter als { $baseline }
title-unclear =
    { $level ->
        [cost] Nicht nachweislich teurer oder günstiger als { $baseline }
        [class] Nicht nachweislich anders als { $baseline } ({ $metric } für { $label })
       *[other] Nicht nachweislich besser oder schlechter als { $baseline }
    }
title-no_labels = Noch keine Labels, Accuracy daher unbekannt
title-several = { $n } Modelle im Überblick
several-unlabelled = Für { $names } gibt es noch keine Labels; die Accuracy ist dort daher unbekannt.
several = Die Kennzahl { $Metric } reicht von { $low } bei { NAME($lowest) } bis { $high } bei { NAME($highest) }.
several-level = Die Kennzahl { $Metric } beträgt jeweils { $low }.

finding-not_better_than_guessing =
    { $case ->
        [worse] Schlechter als Raten
        [labels_worse] Schlechter als Raten
        [no_better] Nicht besser als Raten
        [labels_no_better] Nicht besser als Raten
        [cost] Nicht günstiger als ohne Modell
        [cost_unclear] Nicht nachweislich günstiger als ohne Modell
       *[other] Nicht nachweislich besser als Raten
    }
finding-class_never_found = Übersieht alle { $unit } der Klasse { FORM($label, "bare") }
finding-weak_class = Übersieht die meisten { $unit } der Klasse { FORM($label, "bare") }
finding-metric_fell =
    { $level ->
        [cost] Teurer
       *[other] Schlechter
    } als die Baseline
finding-class_fell = Bei { $label } schlechter als die Baseline
finding-group_fell = In einer Gruppe schlechter als die Baseline
finding-same_predictions = Die Vorhersagen könnten veraltet sein
finding-damaged_runs = Die Historie ist beschädigt
finding-fell_since_last_run = Schlechter als im letzten Lauf
finding-class_may_have_fallen = Übersieht möglicherweise mehr als die Baseline
finding-mostly_false_alarms =
    { $case ->
        [in_use] In der Praxis wären die meisten Alarme Fehlalarme
       *[other] Die meisten Alarme sind Fehlalarme
    }
finding-worth_it =
    Günstiger als ohne Modell, doch { $case ->
        [in_use] in der Praxis wären die meisten Alarme
       *[other] die meisten Alarme sind
    } Fehlalarme
finding-truth_changed = Einige tatsächliche Klassen haben sich geändert
finding-hard_examples_missing = Ohne die schwierigeren Fälle getestet
finding-labels_biased = Die bisherigen Labels sind nicht repräsentativ
finding-prediction_drift = Die Vorhersagen zeigen Drift
finding-one_class_only = Mit nur einer Klasse getestet
finding-unanswered = Einige Vorhersagen fehlen
finding-partly_scored = Nur mit einem Teil der Daten getestet
finding-repeat_incomplete = Eine Wiederholung ist unvollständig
finding-threshold_unused = Der angegebene Schwellenwert wurde nicht getestet
finding-threshold_chosen_on_test =
    { $case ->
        [shared] Schwellenwert anhand eines Teils der Testdaten gewählt
       *[other] Schwellenwert anhand der Testdaten selbst gewählt
    }
finding-group_behind = Schneidet in manchen Gruppen schlechter ab
finding-weak_segment = Schneidet bei einem Teil der Daten schlechter ab
finding-segment_fell = Bei einem Teil der Daten schlechter als die Baseline
finding-class_never_predicted =
    Sagt manche { $task ->
        [multilabel] Labels
       *[multiclass] Klassen
    } nie vorher
finding-accuracy_misleads = Die Accuracy ist hier irreführend
finding-miscalibrated = Die angegebenen Wahrscheinlichkeiten sind nicht verlässlich
finding-few_clusters = Zu wenige unabhängige Fälle für eine sichere Aussage
finding-small_test = Der Test ist für eine sichere Aussage zu klein
finding-class_mix_differs = Niedrigere Accuracy bei anderer Klassenverteilung

still_pays =
    Dennoch lägen die [Kosten](cost) seiner Fehler bei { $cost }; { $how ->
        [always] immer
       *[never] nie
    } { $label } vorherzusagen, würde dagegen { $without } kosten.
others_met =
    { $n ->
        [one] Auch die andere Anforderung ({ $metrics }) ist
       *[other] Auch die anderen Anforderungen ({ $metrics }) sind
    } erfüllt.
note-none_set = Es wurden keine Anforderungen festgelegt; daher gibt es weder „erfüllt“ noch „nicht erfüllt“.
note-none_checked = Keine der Anforderungen ließ sich prüfen.
note-unchecked =
    { $n ->
        [one] Eine Anforderung wurde
       *[other] { $n } Anforderungen wurden
    } nicht geprüft.
note-cautions = **Zu beachten:** { $title } (siehe die Befunde im Bericht).

next = **Nächster Schritt:** { $step }
step-confusion =
    Prüfen Sie { $n ->
        [one] den einen Fall der Klasse { FORM($label, "bare") }, den
       *[other] die { $n } Fälle der Klasse { FORM($label, "bare") }, die
    } das Modell für { $other } gehalten hat.
step-dearest =
    Prüfen Sie { $n ->
        [one] den einen Fall der Klasse { FORM($label, "bare") }, den das Modell für { $other } gehalten hat; er
            trägt
       *[other] die { $n } Fälle der Klasse { FORM($label, "bare") }, die das Modell für { $other } gehalten hat; sie
            tragen
    } am meisten zu den Kosten bei.
step-misses =
    Prüfen Sie { $n ->
        [one] den einen Fall der Klasse { FORM($label, "bare") }, den
       *[other] die { $n } Fälle der Klasse { FORM($label, "bare") }, die
    } das Modell übersehen hat.
step-misses-threshold =
    Prüfen Sie { $n ->
        [one] den einen Fall der Klasse { FORM($label, "bare") }, den
       *[other] die { $n } Fälle der Klasse { FORM($label, "bare") }, die
    } das Modell übersehen hat, oder ändern Sie seinen [Schwellenwert](threshold) (wie sicher es sein muss, um
    { $label } vorherzusagen) so, dass es mehr erkennt, dafür aber mehr Fehlalarme auslöst.
step-false_positives =
    Prüfen Sie { $n ->
        [one] den einen Fall, den
       *[other] die { $n } Fälle, die
    } das Modell fälschlich für { $label } gehalten hat.
step-false_positives-threshold =
    Prüfen Sie { $n ->
        [one] den einen Fall, den
       *[other] die { $n } Fälle, die
    } das Modell fälschlich für { $label } gehalten hat, oder ändern Sie seinen [Schwellenwert](threshold) (wie
    sicher es sein muss) so, dass es weniger Fehlalarme auslöst, dafür aber mehr übersieht.
step-spread =
    Verbessern Sie das Modell insgesamt, da die Fehler breit gestreut sind. Auf keine Klasse entfallen mehr als
    { $n } der { $misses } übersehenen Fälle.
step-group = Prüfen Sie die Fehler des Modells in { $group }.
step-group-class = Prüfen Sie die Fehler des Modells bei { $label } in { $group }.
step-ratio = Klären Sie, warum sich das Modell in { $group } anders verhält als in der Referenzgruppe.
step-segment = Prüfen Sie die Fehler des Modells in diesem Segment.
step-broken =
    Prüfen Sie { $n ->
        [one] den einen Fall, bei dem
       *[other] die { $n } Fälle, bei denen
    } { $baseline } richtiglag und dieses Modell falschliegt.
step-more_data = Testen Sie mehr { $unit }, um ein verlässlicheres Ergebnis zu erhalten.
step-more_data-class =
    Testen Sie mehr { $unit } der Klasse { FORM($label, "bare") }, um ein verlässlicheres Ergebnis zu erhalten.
step-keep =
    Behalten Sie { FORM($baseline, "accusative") } bei, sofern nicht ein größerer Test eine Verbesserung der Kennzahl
    { $metric } zeigt.
step-choose =
    Wenn nur die Kennzahl { $metric } zählt, ist { NAME($name) } bislang die beste Wahl. Um sicherzugehen, testen Sie
    mehr { $unit }.
step-choose-level =
    Wählen Sie unter den führenden Modellen nach anderen Kriterien, etwa der Geschwindigkeit, oder testen Sie mehr
    { $unit }.
step-accept_false_alarms =
    Prüfen Sie, ob Sie den Fehlalarmen nachgehen können: Es sind etwa { $n } pro { $among } { $unit }.
step-unanswered = Klären Sie, warum es für { $n } der { $unit } keine Vorhersage gab.
step-validate =
    Nutzen Sie separate { $unit } als Validierungsdaten, um den Schwellenwert zu wählen, und testen Sie ihn erneut.
step-threshold-more =
    Lassen Sie das Modell probeweise mehr { $unit } als { $label } einstufen. Das dürfte die Kosten senken (siehe Befunde).
step-threshold-fewer =
    Lassen Sie das Modell probeweise weniger { $unit } als { $label } einstufen. Das dürfte die Kosten senken (siehe Befunde).
step-drift =
    Klären Sie, was sich an den Eingaben des Modells geändert hat, und versehen Sie eine Zufallsstichprobe mit Labels,
    um zu prüfen, ob es noch richtigliegt.
step-drift-labelled = Klären Sie, was sich an den Eingaben des Modells geändert hat.
step-label_at_random =
    Warten Sie die restlichen Labels ab oder vergeben Sie Labels für eine Zufallsstichprobe der { $unit }, die noch
    keines haben.
step-stale = Prüfen Sie, ob der Job, der die Vorhersagen erzeugt, noch läuft.
step-calibrate = Kalibrieren Sie die Wahrscheinlichkeiten neu, bevor sich jemand darauf verlässt.
step-mix = Klären Sie, warum sich die Klassenverteilung geändert hat.
step-other_classes = Nehmen Sie die anderen Klassen in den Test auf.
step-restore = Stellen Sie den Referenzlauf wieder her oder übernehmen Sie einen neuen.
