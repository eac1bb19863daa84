unknown = Es gibt noch keine Labels; die Accuracy ist daher unbekannt.
mix = Für { PERCENT($share) } der { $n } { $unit } sagt das Modell { $label } vorher.
drifted =
    { $of ->
        [scores] Die Scores des Modells haben
       *[classes] Die Verteilung der Vorhersagen hat
    } sich{ $place ->
        [group] { " " }in { $group }
       *[whole] { "" }
    } gegenüber { FORM($baseline, "dative") } stärker verschoben, als durch Zufall zu erklären wäre ([PSI](psi)
    { $psi }).
small =
    { $of ->
        [scores] Die Scores des Modells sind
       *[classes] Die Verteilung der Vorhersagen ist
    }{ $place ->
        [group] { " " }in { $group }
       *[whole] { "" }
    } gegenüber { FORM($baseline, "dative") } kaum verändert ([PSI](psi) { $psi }).
by_chance =
    { $of ->
        [scores] Die Scores des Modells sind
       *[classes] Die Verteilung der Vorhersagen ist
    }{ $place ->
        [group] { " " }in { $group }
       *[whole] { "" }
    } gegenüber { FORM($baseline, "dative") } verändert ([PSI](psi) { $psi }), doch bei so wenigen Fällen könnte das
    Zufall sein.
move =
    Der Anteil { $of ->
        [scores] mit einem Score { $name }
        [none] ohne Vorhersage
       *[classes] mit der Vorhersage { $name }
    } ist von { PERCENT($before) } auf { PERCENT($now) } { $way ->
        [up] gestiegen
       *[down] gesunken
    }.

bin-lowest = unter { $high }
bin-between = zwischen { $low } und { $high }
bin-highest = ab { $low }
bin-none = keine Vorhersage

figure-unknown = Unbekannt
figure-no_labels = noch keine Labels, an denen sich die Vorhersagen prüfen ließen

guide = Ein leerer Punkt zeigt die Baseline, ein gefüllter den neuen Wert.
    .undrawn = { "" }
classes-heading = Was das Modell vorhersagt
classes-moved = Gezeigt werden die { $n } Klassen, deren Anteil sich am stärksten geändert hat.
classes-commonest = Gezeigt werden die { $n } am häufigsten vorhergesagten Klassen.
scores-heading = Verteilung der Scores
scores-guide = Die Bereiche teilen die Scores der Baseline in Zehntel, soweit gleiche Scores das zulassen.
scores-own = Die Bereiche teilen die Scores in Zehntel, soweit gleiche Scores das zulassen.

groups-heading = Vorhersagen nach { $column }
groups-guide =
    Eine Gruppe zeigt Drift, wenn ihr [PSI](psi) mindestens 0,1 beträgt und höher ist, als bei so vielen Gruppen
    durch Zufall zu erwarten wäre.
groups-part = Gezeigt werden { $shown } von { $groups } Gruppen. Der JSON-Bericht enthält alle.
column-share = Anteil
column-score = Score
column-predicted = Als { $label } vorhergesagt
column-drifted = Drift
conclusion-drifted = Ja
conclusion-steady = Nicht belegt
conclusion-none = Keine Baseline
