in_use =
    Precision, Lift und der markierte Anteil gelten für eine [Prävalenz](prevalence) von { STATED($prevalence) }.

point-recall = { $target } Recall
point-specificity = { $target } Spezifität
point-flagged = Top { $target }
points-heading = Ergebnisse je Arbeitspunkt
points-corner = [Arbeitspunkt](operating_point)
points-guide =
    Jede Zeile verschiebt den Schwellenwert für { $label }, bis eine Kennzahl den angegebenen Wert hat, und zeigt, wo
    die anderen dann liegen.
points-note =
    Die Konfidenzintervalle berücksichtigen, dass der Schwellenwert aus diesem Test geschätzt ist. Fällt ein Punkt
    auf mehrere gleiche Scores, wird für seine Ergebnisse ein zufälliger Teil davon markiert; sein Schwellenwert ist
    dann der nächstgelegene, der das Ziel erreicht. Schwellenwerte sind gerundet.

gains-heading =
    Die 10 % mit den höchsten Scores enthalten { PERCENT($found) } der { $unit } der Klasse { FORM($label, "bare") }
gains-guide =
    Das [Gains-Diagramm](gains) geht die Liste absteigend durch, beginnend mit dem Fall, der am ehesten zu { $label }
    gehört. Die gestrichelte Linie zeigt eine zufällige Reihenfolge, die helle eine perfekte.
    .undrawn = { "" }
gains-description = Diagramm der kumulierten Gains, dessen Zahlen in der Tabelle stehen
gains-x = Markierter Anteil aller { $unit }
gains-y = Erfasster Anteil von { $label }
gains-table = Gains und Lift nach Dezil
gains-table-guide =
    Jede Zeile schließt die Zeilen darüber ein. Endet ein Dezil inmitten gleicher Scores, enthält es einen zufälligen
    Teil davon.
gains-corner = Markiert
gains-captured = Erfasst ([Recall](recall))
gains-separation = Wie gut die Scores die beiden Klassen trennen

diagnostic-heading = Sensitivität, Spezifität und prädiktive Werte für { $label }
diagnostic-threshold = Der [Schwellenwert](threshold) beträgt { EXACT($threshold) }.
diagnostic-counts = Anzahl
diagnostic-recall = Sensitivität ([Recall](recall))
diagnostic-specificity = [Spezifität](specificity)
diagnostic-precision = Positiver prädiktiver Wert ([Precision](precision))
diagnostic-npv = Negativer prädiktiver Wert ([NPV](npv))

chance-heading = Wahrscheinlichkeit für { $label } vor und nach der Vorhersage
chance-guide =
    Der erste Balken ist die [Prävalenz](prevalence) { $place ->
        [use] in der Praxis
       *[test] in diesem Test
    }. Mit den Likelihood-Ratios ergeben sich daraus die beiden anderen.
    .undrawn =
        Die erste Zeile ist die [Prävalenz](prevalence) { $place ->
            [use] in der Praxis
           *[test] in diesem Test
        }. Mit den Likelihood-Ratios ergeben sich daraus die beiden anderen.
chance-before = Vor der Vorhersage
chance-positive = Nach positiver Vorhersage
chance-negative = Nach negativer Vorhersage

calibration-heading = [Kalibrierung](calibration) der Wahrscheinlichkeiten
covers = Diese Werte und die Entscheidungskurve gelten für die { $n } { $unit } mit Score.
calibration-undefined = keine endliche Schätzung
calibration-in_the_test = Diese Werte gelten für die Klassenverteilung in diesem Test, nicht für die in der Praxis.

curve-heading =
    In diesem Test hat das Modell bei Risikoschwellen von { STATED($low) } bis { STATED($high) } den höchsten
    Nettonutzen
curve-heading-one =
    In diesem Test hat das Modell nur bei einer Risikoschwelle von { STATED($low) } den höchsten Nettonutzen
curve-heading-none =
    In diesem Test hat das Modell nie einen höheren Nettonutzen als „alle behandeln“ oder „niemanden behandeln“
curve-guide =
    Die [Entscheidungskurve](net_benefit) zeigt den Nettonutzen, wenn man für alle { $unit } tätig wird, deren
    Wahrscheinlichkeit für { $label } eine Schwelle erreicht. Die kräftige Linie ist das Modell, die gestrichelte
    steht für „alle behandeln“, die helle bei 0 für „niemanden behandeln“. Höher ist besser; die Unterschiede sind
    nicht getestet.
curve-in_use = Sie gilt für eine [Prävalenz](prevalence) von { STATED($prevalence) }.
curve-description = Entscheidungskurve
curve-x = Risikoschwelle: Wahrscheinlichkeit, ab der man handeln würde
curve-y = Nettonutzen
