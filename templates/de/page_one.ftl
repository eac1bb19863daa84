kicker = Bericht zur Modellevaluation
previous_run = Vorheriger Lauf
all_runs = Alle Läufe
next_run = Nächster Lauf
contents = Inhalt
footer = Seite { $page } von { $pages }

title-ranking = Rangliste von { $n } Modellen
title-several = Evaluation von { $n } Modellen
title-compared = { NAME($name) } im Vergleich mit { FORM($baseline, "dative") }
title-named = Evaluation von { NAME($name) }
title-positive = { $unit } einordnen: { $label } oder { $other }
title-unlabelled = Vorhersagen eines Klassifikators (ohne Labels)
title-unnamed =
    Evaluation eines Klassifikators mit { $n } { $task ->
        [multilabel] { $n ->
                [one] Label
               *[other] Labels
            }
       *[multiclass] { $n ->
                [one] Klasse
               *[other] Klassen
            }
    }

fact-model = Modell
fact-file = Vorhersagedatei
fact-models = Modelle
fact-baseline = [Baseline](baseline)
fact-test_set = Testdaten
fact-date = Datum
fact-author = Erstellt von
fact-reference = Lauf vom { $date }
test_set =
    { $n } { $unit }, { $classes } { $kind ->
        [grades] { $classes ->
                [one] Stufe
               *[other] Stufen
            }
        [labels] { $classes ->
                [one] Label
               *[other] Labels
            }
       *[classes] { $classes ->
                [one] Klasse
               *[other] Klassen
            }
    }
test_set-unlabelled = { $n } { $unit }, ohne Labels
test_set-clustered =
    { $n } { $unit } ({ $size } { $clusters }), { $classes } { $kind ->
        [grades] { $classes ->
                [one] Stufe
               *[other] Stufen
            }
        [labels] { $classes ->
                [one] Label
               *[other] Labels
            }
       *[classes] { $classes ->
                [one] Klasse
               *[other] Klassen
            }
    }

summary-signed = Einschätzung von { $author }
summary-unsigned = Einschätzung des Autors
summary-title = Einschätzung des Autors
summary-later = Die [Einschätzung des Autors](#summary) folgt nach dieser Seite.
about = Über diesen Test
about-purpose = Zweck
about-data = Testdaten
about-limitations = Einschränkungen

figures-of = Wichtigste Kennzahlen für { NAME($name) }
figures-guide =
    Ein 95-%-KI ([Konfidenzintervall](confidence_interval)) ist der Bereich, in dem der wahre Wert bei diesem
    Testumfang plausibel liegt.
figure-weakest =
    niedrigster Wert der { $n } { $task ->
        [multilabel] Labels
       *[multiclass] Klassen
    }
figure-recall = { $found } von { $support } erkannt
figure-micro_recall = { $found } von { $true } Labels erkannt
figure-micro_precision = { $found } von { $given } vergebenen Labels richtig
figure-precision = { $found } von { $predicted } Vorhersagen für { $label } richtig
figure-precision-in_use = Anteil der Alarme, die zuträfen
figure-specificity = { $ruled_out } der { $rest } übrigen zu Recht ausgeschlossen
figure-accuracy = { $correct } von { $total } richtig
figure-baseline = Baseline: { $value }
figure-in_the_test = In diesem Test: { $value }
figure-majority =
    Immer { $label } zu [raten](majority_accuracy), { $kind ->
        [accuracy] wäre zu { $value } richtig
        [cost] würde { $value } pro { $per } kosten
       *[other] ergäbe { $value } ({ $metric })
    }
figure-changes = Gegenüber der Baseline
figure-changes-value = { $fixed } [verbessert](paired), { $broken } [verschlechtert](paired)
figure-changes-fixed = Verbessert: Nur dieses Modell liegt richtig
figure-changes-broken = Verschlechtert: Nur die Baseline liegt richtig
figure-cost = [Kosten](cost) der Fehler
figure-cost-in_use = Erwartete [Kosten](cost) pro { $n } { $unit } in der Praxis
figure-cost-misses =
    { $n } { $n ->
        [one] übersehener Fall zu
       *[other] übersehene Fälle zu je
    } { $price }
figure-cost-false_alarms =
    { $n } { $n ->
        [one] Fehlalarm zu
       *[other] Fehlalarme zu je
    } { $price }
figure-cost-prices = Ein übersehener Fall kostet { $miss }, ein Fehlalarm { $false_alarm }
figure-cost-guess =
    { $how ->
        [always] Immer
       *[never] Nie
    } { $label } vorherzusagen, würde { $without } kosten
figure-cost-guess-in_use =
    { $how ->
        [always] Immer
       *[never] Nie
    } { $label } vorherzusagen, würde { $without } pro { $n } kosten
figure-cost-no_saving = **Dieses Modell kostet mehr als gar kein Modell**

weakest-every = Recall je Klasse, aufsteigend
weakest-some = Die { $shown } von { $classes } Klassen mit dem niedrigsten Recall
weakest-sizeable =
    Die { $shown } Klassen mit dem niedrigsten Recall unter denen, die mindestens 10 { $unit } umfassen
weakest-largest = Die { $shown } größten von { $classes } Klassen, alle vollständig erkannt
weakest-guide = Der [Recall](recall) ist der Anteil einer Klasse, den das Modell erkennt.

costs-heading = { $Metric }: Niedriger ist besser
costs-guide = „Ohne Modell“ heißt: Alle { $unit } gelten als { $label }.
costs-model = Dieses Modell
costs-baseline = [Baseline](baseline)
costs-guess = Ohne Modell
groups-heading = { $measure }: Unterschiede nach { $column }
groups-guide = Ein roter Balken liegt [nicht nur zufällig](significant) unter den übrigen.

models = Die Modelle in der angegebenen Reihenfolge
models-majority = [Durch Raten](majority_accuracy)
models-weakest = [Niedrigster Recall](recall)
models-weakest-class = { $label }: { PERCENT($recall) }
models-weakest-none = keine Fehler
models-more =
    { $n ->
        [one] Ein weiteres steht
       *[other] { $n } weitere stehen
    } im JSON-Bericht.
models-against_baseline = Gegenüber seiner [Baseline](baseline)
models-verdict-baseline = Ist die Baseline
models-verdict-better = Signifikant besser
models-verdict-worse = Signifikant schlechter
models-verdict-mixed = Gemischt
models-verdict-unclear = Keine signifikante Änderung
