title-results =
    { $whose ->
        [named] Ergebnisse für { NAME($name) }
       *[alone] Ergebnisse im Detail
    }
title-comparison =
    { $whose ->
        [named] { NAME($name) } im Vergleich mit { FORM($baseline, "dative") }
       *[alone] Vergleich mit { FORM($baseline, "dative") }
    }
title-examples =
    { $whose ->
        [named] Beispiele für { NAME($name) }
       *[alone] Beispiele
    }
title-groups =
    { $whose ->
        [named] Ergebnisse nach Gruppe für { NAME($name) }
       *[alone] Ergebnisse nach Gruppe
    }
title-fairness =
    { $whose ->
        [named] Gruppen im Vergleich zur Referenz für { NAME($name) }
       *[alone] Fairness: Gruppen im Vergleich zur Referenz
    }
title-segments =
    { $whose ->
        [named] Schwache Segmente von { NAME($name) }
       *[alone] Suche nach schwachen Segmenten
    }
title-scores =
    { $whose ->
        [named] Scores für { NAME($name) }
       *[alone] Scores
    }
title-threshold =
    { $whose ->
        [named] Scores und Schwellenwert für { NAME($name) }
       *[alone] Scores und Schwellenwert
    }
title-diagnostic =
    { $whose ->
        [named] Diagnostische Güte von { NAME($name) }
       *[alone] Diagnostische Güte
    }
title-gains =
    { $whose ->
        [named] Gains und Lift für { NAME($name) }
       *[alone] Gains und Lift
    }
title-drift =
    { $whose ->
        [named] Vorhersagen und Drift für { NAME($name) }
       *[alone] Vorhersagen und Drift
    }
title-trend =
    { $whose ->
        [named] Trend für { NAME($name) }
       *[alone] Trend
    }

matrix-heading-none = Konfusionsmatrix: keine Fehler
matrix-heading-two =
    Konfusionsmatrix: { $misses } { $misses ->
        [one] übersehener Fall
       *[other] übersehene Fälle
    } und { $false_positives } { $false_positives ->
        [one] Fehlalarm
       *[other] Fehlalarme
    } in diesem Test
matrix-heading-spread = Konfusionsmatrix: Keine einzelne Fehlerart dominiert
matrix-heading-confusion = Konfusionsmatrix: Am häufigsten wird { $label } für { $other } gehalten
matrix-heading-unanswered = Konfusionsmatrix: Der häufigste Fehler ist eine fehlende Vorhersage bei { $label }
matrix-description = Einfärbung der Konfusionsmatrix, deren Zahlen in der Tabelle stehen
matrix-guide =
    In der [Konfusionsmatrix](confusion_matrix) zeigen umrandete Zellen richtige Vorhersagen, rote Zellen Fehler.
    .undrawn = Jede Zeile ist eine tatsächliche Klasse, jede Spalte eine vorhergesagte.
matrix-shades =
    Je kräftiger das Rot, desto größer der Anteil an der Zeile.
    .undrawn = { "" }
matrix-guide-grades =
    In der [Konfusionsmatrix](confusion_matrix) zeigen umrandete Zellen richtige Vorhersagen, rote Zellen Fehler.
    Je kräftiger das Rot, desto größer der Abstand zur tatsächlichen Stufe.
    .undrawn = Jede Zeile ist eine tatsächliche Stufe, jede Spalte eine vorhergesagte.
matrix-part = Von den { $classes } Klassen werden die { $shown } am häufigsten verwechselten gezeigt.
matrix-largest = Gezeigt werden die { $shown } größten der { $classes } Klassen.
matrix-positive = „[Positiv](positive)“ bedeutet hier { $label }.
matrix-keyed = Die Spalten tragen dieselben Buchstaben wie die Zeilen.
    .undrawn = { "" }
matrix-recall = Erkannt ([Recall](recall))
matrix-share = **{ PERCENT($share) }** von { $total }
matrix-others = Alle anderen
cell-tp = erkannt
cell-fn = übersehen
cell-fp =
    { $n ->
        [one] Fehlalarm
       *[other] Fehlalarme
    }
cell-tn = zu Recht ausgeschlossen

errors-heading =
    { $case ->
        [all] Alle Fehler, nach Häufigkeit
       *[some] Die { $kinds } häufigsten Verwechslungen machen { $listed } der { $wrong } Fehler aus
    }
errors-count = Anzahl
errors-of_class = Anteil an der Klasse
errors-of_errors = Anteil an allen Fehlern

report = Klassifikationsbericht
report-weakest = Klassifikationsbericht: die { $n } Klassen mit dem niedrigsten Recall
report-guide =
    Im [Klassifikationsbericht](classification_report) gibt die [Precision](precision) an, wie oft die Vorhersage der
    Klasse stimmt, und der [Recall](recall), welcher Anteil der Klasse erkannt wird. [F1](f1) ist ein Mittel aus
    beiden, das nur hoch ist, wenn beide hoch sind. Die [Fallzahl](support) ist die Größe der Klasse.
support = [Fallzahl](support)
average-micro = [Mikro-Mittel](micro)
average-macro = [Makro-Mittel](macro)
average-weighted = [Gewichtetes Mittel](weighted)
average-samples = [Fallweises Mittel](samples)
note-micro = Im Mikro-Mittel zählt jede Vorhersage gleich.
note-micro-accuracy = Das Mikro-Mittel ist der Anteil der richtigen Vorhersagen, also die [Accuracy](accuracy).
note-macro = Im Makro-Mittel zählt jede Klasse gleich.
note-weighted = Im gewichteten Mittel zählen größere Klassen mehr.
note-samples = Im fallweisen Mittel zählt jede Beobachtung gleich.
note-dash =
    Ein Strich steht für 0 ÷ 0, was nicht definiert ist. In Mittelwerten zählt er als 0, damit ein Modell nie besser
    dasteht, weil es eine Klasse ignoriert.
note-pulled_down =
    Das Makro-Mittel wird durch { $classes } gedrückt: Das Modell sagt diese { $n ->
        [one] Klasse vorher, sie kommt
       *[other] Klassen vorher, sie kommen
    } aber nicht vor.
note-background = Die Mittelwerte lassen die [Hintergrundklasse](background) aus.
note-absent =
    { $task ->
        [multilabel] Das Makro-Mittel zählt { $classes } mit dem Wert 0, da { $n ->
                [one] dieses Label nicht vorkommt
               *[other] diese Labels nicht vorkommen
            }
       *[multiclass] Die Mittelwerte lassen { $classes } aus, da { $n ->
                [one] diese Klasse nicht vorkommt
               *[other] diese Klassen nicht vorkommen
            }
    }.
note-every_class = Die Mittelwerte umfassen alle Klassen.
undefined-never_occurs = kommt nicht vor
undefined-never_predicted = nie vorhergesagt
undefined-never_actual = trifft nie zu
undefined-no_other_class = einzige Klasse
undefined-always_predicted = immer vorhergesagt
undefined-one_actual = nur eine tatsächliche Klasse
undefined-one_predicted = nur eine vorhergesagte Klasse

rest = Jede Klasse gegen den Rest
rest-weakest = Jede Klasse gegen den Rest: Klassen mit dem niedrigsten Recall
rest-guide =
    Auf diesen Zahlen beruht der Klassifikationsbericht; jede Klasse ist dabei einmal die [positive
    Klasse](positive).
other = Weitere Kennzahlen
other-meaning = Was sie misst

spread-heading =
    { $n ->
        [0] Jede Klasse hat einen Recall von mindestens 50 %
       *[other] { $n } der { $classes } Klassen { $n ->
                [one] hat
               *[other] haben
            } einen Recall unter 50 %
    }
spread-guide =
    Jeder Balken zählt die Klassen, deren [Recall](recall) in diesem Bereich liegt. Eine Klasse auf einer Grenze
    zählt zum Balken rechts davon.
spread-description = Histogramm der Klassen nach Recall
spread-x = Recall
spread-y = Anzahl der Klassen

every = Alle Klassen
every-whole = Der JSON-Bericht enthält auch alle Konfidenzintervalle. Ein Strich steht für 0 ÷ 0.
every-cut =
    Gezeigt werden die { $shown } von { $classes } Klassen mit dem niedrigsten Recall. Der JSON-Bericht enthält alle.
    Ein Strich steht für 0 ÷ 0.
every-found = [Erkannt](tp)
every-predicted_as = Vorhergesagt als
every-predicted_for = Vorhergesagt statt

tools-sort = Nach { $column } sortieren
tools-search = Klasse suchen
tools-count = { $shown } von { $all }

labels-heading-every = Ergebnisse je Label, nach Anzahl der Fehler
labels-heading-some = Die { $shown } von { $labels } Labels mit den meisten Fehlern
labels-heading-largest = Die { $shown } häufigsten von { $labels } Labels, alle fehlerfrei
labels-guide =
    Ein Label ist erkannt, wenn das Modell es zu Recht vergeben hat, und übersehen, wenn es fälschlich fehlt. Ein
    Fehlalarm ist ein fälschlich hinzugefügtes Label.
labels-bars = Anzahl
labels-tp = [Erkannt](tp)
labels-fn = [Übersehen](fn)
labels-fp = [Fehlalarme](fp)
swaps-heading =
    { $rank ->
        [tied] Eine der häufigsten Verwechslungen
       *[alone] Die häufigste Verwechslung
    } ist { $added } statt { $missed }
swaps-heading-none = Kein Label wird anstelle eines anderen vorhergesagt
swaps-none = Bei den Fehlern fehlen Labels oder kommen hinzu, werden aber nicht vertauscht.
swaps-guide =
    Jede Zeile zählt die { $unit }, bei denen das Modell das erste Label übersehen und das zweite hinzugefügt hat.
swaps-missed = Übersehen
swaps-added = Stattdessen hinzugefügt
swaps-share = Anteil an den übersehenen Fällen

grades-heading-too_high = Das Modell stuft häufiger zu hoch als zu niedrig ein
grades-heading-too_low = Das Modell stuft häufiger zu niedrig als zu hoch ein
grades-heading-unclear =
    Das Modell zeigt keine [signifikante](significant) Tendenz, zu hoch oder zu niedrig einzustufen
grades-heading-neither = Jede vorhergesagte Stufe stimmt
grades-guide = Jeder Balken zählt die Vorhersagen, die um die jeweilige Zahl von Stufen abweichen.
grades-ends = Die äußeren Balken schließen alle größeren Abweichungen ein.
grades-description = Balkendiagramm der Vorhersagen nach ihrer Abweichung in Stufen
grades-x = Stufen zu niedrig (−) oder zu hoch (+)
grades-y = Anzahl der Vorhersagen

confidence-heading = Accuracy, wenn das Modell nur bei hoher Konfidenz antwortet
confidence-guide =
    Je höher die verlangte [Konfidenz](confidence), desto weniger Vorhersagen bleiben; der linke Teil der Linie ist
    daher unsicher. Eine anhand dieses Diagramms gewählte Mindestkonfidenz schneidet bei neuen Daten etwas schlechter
    ab.
    .undrawn =
        Je höher die verlangte [Konfidenz](confidence), desto weniger Vorhersagen bleiben. Eine anhand dieser Tabelle
        gewählte Mindestkonfidenz schneidet bei neuen Daten etwas schlechter ab.
confidence-ring = Der Ring ist die verwendete Mindestkonfidenz.
    .undrawn = { "" }
confidence-description = Accuracy gegen den beantworteten Anteil; die Zahlen stehen in der Tabelle
confidence-x = Beantworteter Anteil, höchste Konfidenz zuerst
confidence-cut_off = Mindestkonfidenz
confidence-answered = Beantwortet

repeats-heading =
    { $spread ->
        [level] { $Metric }: { $lowest } in jeder der { $n } Wiederholungen
       *[spread] { $Metric }: { $lowest } bis { $highest } in { $n } Wiederholungen
    }
repeats-guide =
    Jeder Punkt ist eine [Wiederholung](repeat), also ein Fold oder ein Seed; die gestrichelte Linie ist ihr
    Mittelwert. Im übrigen Bericht sind die Wiederholungen zusammengezählt.
    .undrawn =
        Eine [Wiederholung](repeat) ist ein Fold oder ein Seed. In den anderen Ergebnissen sind die Wiederholungen
        zusammengezählt.
repeats-description = { $name } je Wiederholung; die Streuung steht in der Tabelle
repeats-x-named = Wiederholung
repeats-x-numbered = Wiederholung, nach Namen geordnet, ab { NAME($first) }
repeats-mean = Mittelwert
repeats-sd = [Standardabweichung](repeat)
repeats-lowest = Minimum
repeats-highest = Maximum

in_use-heading = In diesem Test und in der Praxis
in_use-guide =
    Die Werte für die Praxis setzen für { $label } denselben Recall und dieselbe [Falsch-positiv-Rate](error_rates)
    voraus. Nur die [Prävalenz](prevalence) ist anders.
in_use-cost = [Kosten](cost) pro { $n }
in_use-test = Dieser Test ({ PERCENT($share) })
in_use-use = Praxis ({ STATED($prevalence) })
in_use-precision =
    In der Praxis, wo { STATED($prevalence) } der { $unit } zu { $label } gehören ([Prävalenz](prevalence)), läge die [Precision](precision)
    bei { $result }. In diesem Test, wo es { PERCENT($share) } sind, beträgt sie { PERCENT($here) }.
in_use-baseline = Für { FORM($baseline, "accusative") } läge sie bei { PERCENT($value) }.
in_use-never = Das Modell sagt { $label } nie vorher und würde in der Praxis daher jeden solchen Fall übersehen.
cost-here =
    Bei { $false_alarm } je Fehlalarm und { $miss } je übersehenem Fall [kosten](cost) die Fehler des Modells
    { $cost }.
cost-in_use =
    Bei { $false_alarm } je Fehlalarm und { $miss } je übersehenem Fall würden die Fehler des Modells in der Praxis
    { $cost } pro { $n } { $unit } [kosten](cost).
cost-baseline = Für { FORM($baseline, "accusative") } wären es { $cost }.
cost-is_cheapest = Kein anderer [Schwellenwert](threshold) wäre in diesem Test günstiger.
cost-per_case = { $cost } pro { $per }
cost-per = { $cost } pro { $n } { $unit } in der Praxis
cost-flag_nothing = Nie { $label } vorherzusagen, würde die [Kosten](cost) auf { $cost } senken.
cost-unchecked = Diese Änderung wurde nicht anhand der Anforderungen geprüft.
cost-cheaper =
    { $move ->
        [down] Ein niedrigerer [Schwellenwert](threshold)
        [up] Ein höherer [Schwellenwert](threshold)
       *[none] Ein [Schwellenwert](threshold)
    } von { EXACT($threshold) } würde die [Kosten](cost) { $place ->
        [use] in der Praxis auf { $cost } senken. Im Test, mit anderer Klassenverteilung, übersehene
       *[test] auf { $cost } senken. Übersehene
    } Fälle: { $misses } statt { $misses_now }; Fehlalarme: { $false_positives } statt { $false_positives_now }.
cost-setting =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis
       *[high] ab
    } { EXACT($threshold) } vorher ({ $source ->
        [default] voreingestellter [Schwellenwert](threshold)
       *[stated] [Schwellenwert](threshold)
    }).
cost-optimistic = Bei neuen Daten wäre die Einsparung wahrscheinlich geringer.
