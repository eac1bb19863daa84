covers = Dieser Abschnitt gilt für die { $n } der { $total } { $unit }, die einen Score haben.

curves-heading-two =
    In { PERCENT($auc) } der Paarvergleiche liegt ein Fall der Klasse { FORM($label, "bare") } vor einem Fall der
    anderen Klasse
curves-heading-even = Die Scores trennen alle Klassen gleich gut
curves-heading-many = Die Scores trennen { $label } am schlechtesten vom Rest
curves-guide =
    Die [ROC- und die Precision-Recall-Kurve](curves) zeigen, was jeder [Schwellenwert](threshold) bewirken würde. Je
    weiter über der gestrichelten Zufallslinie, desto besser.
    .undrawn = { "" }
curves-key-two = Der Ring ist der aktuelle Schwellenwert.
    .undrawn = { "" }
curves-key-points = Die gefüllten Punkte sind die unten aufgeführten [Arbeitspunkte](operating_point).
    .undrawn = { "" }
curves-key-all = Die kräftige Linie zeigt { $label } gegen den Rest, die hellen zeigen die anderen Klassen.
    .undrawn = { "" }
curves-key-weakest =
    Die kräftige Linie zeigt { $label } gegen den Rest, die hellen zeigen die Klassen mit der nächstniedrigen
    ROC-AUC.
    .undrawn = { "" }
roc-description = ROC-Kurve
roc-y = ROC-Kurve: Recall
roc-x = [Falsch-positiv-Rate](error_rates)
precision_recall-description = Precision-Recall-Kurve
precision_recall-y = Precision-Recall-Kurve: Precision
precision_recall-x = Recall

metrics = Kennzahlen der Scores
note-means = ROC-AUC und Average Precision sind Mittelwerte über die Klassen, jede gegen den Rest.
note-tiny_classes =
    Die Average Precision hat hier kein Konfidenzintervall, da sie bei Klassen mit weniger als 10 Beobachtungen
    verzerrt ist.
note-softmax =
    Die Scores liegen teils außerhalb des Bereichs von 0 bis 1; sie werden daher als Logits gelesen und nach Softmax
    geordnet. Da die Konfiguration das nicht angibt, entfallen Log-Loss, Brier-Score und [Kalibrierung](calibration).
note-unscaled-one =
    Die Scores liegen teils außerhalb des Bereichs von 0 bis 1 und sind daher keine Wahrscheinlichkeiten. Gemessen
    wird nur ihre Rangfolge.
note-unscaled-many =
    Die Scores summieren sich nicht zu 1 und sind daher keine Wahrscheinlichkeiten. Gemessen wird nur ihre Rangfolge.
note-unscaled-low =
    Ein niedriger Score steht für { $label }; der Schwellenwert ist also der höchste Score, der noch dazu zählt.
    Gemessen wird nur die Rangfolge.

calibration-heading-too_few = Zu wenige { $unit }, um die Kalibrierung zu beurteilen
calibration-heading-not_clearly_off =
    Die Wahrscheinlichkeiten zeigen keinen [signifikanten](significant) Kalibrierungsfehler
calibration-heading-too_high = Die Wahrscheinlichkeiten sind zu hoch
calibration-heading-too_low = Die Wahrscheinlichkeiten sind zu niedrig
calibration-heading-some_too_high = Manche Wahrscheinlichkeiten sind zu hoch
calibration-heading-some_too_low = Manche Wahrscheinlichkeiten sind zu niedrig
calibration-heading-both = Die Wahrscheinlichkeiten sind teils zu hoch, teils zu niedrig
calibration-guide =
    Bei guter [Kalibrierung](calibration) sind die Wahrscheinlichkeiten verlässlich, und die Punkte liegen
    auf der gestrichelten Linie.
    .undrawn =
        Bei guter [Kalibrierung](calibration) entspricht die vorhergesagte Wahrscheinlichkeit der beobachteten
        Häufigkeit.
calibration-example-positive =
    { $n } { $unit } hatten eine Wahrscheinlichkeit von etwa { PERCENT($stated) }; davon gehörten
    { PERCENT($observed) } zu { $label }.
calibration-example-top_answer =
    Von den { $n } Vorhersagen mit einer Wahrscheinlichkeit von etwa { PERCENT($stated) } waren
    { PERCENT($observed) } richtig.
calibration-possible_error = Eine Abweichung um bis zu { $size } in einem Bereich lässt sich nicht ausschließen.
calibration-description = Kalibrierungsdiagramm, dessen Zahlen in der Tabelle stehen
calibration-stated = Vorhergesagte Wahrscheinlichkeit
calibration-observed = Beobachtete Häufigkeit
calibration-count = Anzahl

thresholds-heading = Was andere Schwellenwerte bewirken würden
thresholds-guide =
    Jede Zeile zeigt das Ergebnis, wenn { $label } für jeden Score { $side ->
        [low] bis einschließlich zum
       *[high] ab dem
    } Schwellenwert vorhergesagt wird.
thresholds-threshold = [Schwellenwert](threshold)
thresholds-cost = [Kosten](cost)
thresholds-cost-in_use = [Kosten](cost) pro { $n } in der Praxis
threshold-as_predicted = Wie vorhergesagt
threshold-flag_nothing = Nie positiv
threshold-current = { $name } (aktuell)
threshold-cheapest = { $name } (am günstigsten)
threshold-both = { $name } (aktuell und am günstigsten)

labels-heading = Ein Schwellenwert für jedes Label
labels-guide =
    Der beste [Schwellenwert](threshold) ist der mit dem höchsten [F1-Wert](f1) in diesem Test. Bei neuen Daten ist
    ein niedrigerer F1-Wert zu erwarten, vor allem bei einem seltenen Label.
labels-part = Gezeigt werden die { $n } Labels, die am meisten profitieren würden. Der JSON-Bericht enthält alle.
labels-now = Aktueller Schwellenwert
labels-f1_now = F1 aktuell
labels-best = Bester Schwellenwert
labels-f1_best = F1 damit
