heading-behind = In { $group } schneidet das Modell [signifikant](significant) schlechter ab
heading-none_behind =
    Aufteilung nach { $column }: Keine Gruppe schneidet [signifikant](significant) schlechter ab als der Rest
heading-too_small = Aufteilung nach { $column }: Die Gruppen sind für einen Vergleich zu klein
heading-only_one = Aufteilung nach { $column }: Es gibt nur eine Gruppe
heading-no_shared_class =
    Aufteilung nach { $column }: Die Gruppen haben keine Klasse gemeinsam und sind daher nicht vergleichbar
guide =
    Bei jeder [Gruppe](group) steht ihre Größe in Klammern, bei jedem Ergebnis sein [95-%-Konfidenzintervall](confidence_interval).
    Die senkrechte gestrichelte Linie ist das Ergebnis aller Gruppen zusammen.
    .undrawn = Bei jeder [Gruppe](group) steht ihre Größe.
all = **Alle Gruppen**
weakest = Gezeigt werden die { $shown } schwächsten von { $groups } Gruppen. Der JSON-Bericht enthält alle.
hollow = Ein leerer Punkt steht für eine Gruppe mit weniger als 30 Fällen, deren Ergebnisse sehr unsicher sind.
    .undrawn = Die Ergebnisse einer Gruppe mit weniger als 30 Fällen sind sehr unsicher.
pooled =
    Die kleinsten Gruppen sind zusammengefasst und werden nicht genannt, da ein Name eine Person identifizieren
    könnte.
unnamed =
    Eine Gruppe wird nicht genannt, wenn sie so wenige Personen umfasst, dass ihr Name eine davon identifizieren
    könnte.
error_rates =
    Die [Falsch-negativ- und die Falsch-positiv-Rate](error_rates) gelten für { $label }; niedriger ist besser.
false_negative_rate = [Falsch-negativ-Rate](error_rates)
false_positive_rate = [Falsch-positiv-Rate](error_rates)
possible_gap =
    Bei gleicher Klassenverteilung könnte die Accuracy in { $group } dennoch um bis zu { $size } niedriger sein als in
    den anderen Gruppen.
all_small =
    Alle { $n } [Gruppen](group) umfassen weniger als 30 { $unit }, zu wenige für eine Rangfolge. Ihre Ergebnisse
    stehen im JSON-Bericht.
gaps =
    Diese Unterschiede sind [statistisch signifikant](significant), [korrigiert](holm) für die Anzahl der Vergleiche:
more_gaps =
    Der JSON-Bericht nennt { $n } { $n ->
        [one] weiteren
       *[other] weitere
    }.

changes-heading-fell = In { $group } ist das Modell signifikant schlechter als die Baseline
changes-heading-class_fell = In { $group } ist der Recall für { $label } signifikant schlechter als bei der Baseline
changes-heading-none = Aufteilung nach { $column }: Keine Gruppe ist signifikant schlechter als bei der Baseline
changes-guide =
    Die Tabelle vergleicht für jede Gruppe die Kennzahl { $metric } mit { FORM($baseline, "dative") }; die
    ungünstigste Änderung steht oben. Die Bewertungen sind für die Anzahl der Gruppen [korrigiert](holm).
changes-possible = In { $group } könnte das Ergebnis in Wahrheit um bis zu { $size } schlechter sein.
changes-at_their_mix =
    Hat sich die Klassenverteilung einer Gruppe geändert, ist ihre Accuracy auf die frühere Verteilung umgerechnet.
changes-fell = Signifikant schlechter
changes-class_fell = Recall für { $label } signifikant gesunken, von { PERCENT($before) } auf { PERCENT($now) }
changes-none = Nicht signifikant schlechter
