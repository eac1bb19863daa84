### No message may say that a model is fair, unfair or lawful.

statement =
    In { $group } { $kind ->
        [selection_rate] sagt das Modell für { PERCENT($rate) } der { $unit } { $label } vorher ({ $metric })
        [recall] erkennt das Modell { PERCENT($rate) } der { $unit } der Klasse { FORM($label, "bare") }
            ({ $metric })
        [false_negative_rate] übersieht das Modell { PERCENT($rate) } der { $unit } der Klasse
            { FORM($label, "bare") } ({ $metric })
        [false_positive_rate] sagt das Modell für { PERCENT($rate) } der übrigen { $unit } fälschlich { $label }
            vorher ({ $metric })
       *[precision] liegt das Modell in { PERCENT($rate) } der Fälle richtig, in denen es { $label } vorhersagt
            ({ $metric })
    }, gegenüber { PERCENT($other) } in der Referenzgruppe { NAME($reference) }.{ $size ->
        [infinite] { "" }
       *[finite] { " " }Das ist ein [Verhältnis](ratio) von { $ratio }.
    }
introduction =
    Dieser Abschnitt vergleicht, wie das Modell die einzelnen Gruppen behandelt; als ausgewählt gilt, für wen es
    { $label } vorhersagt. Er stellt Unterschiede fest, sagt aber nicht, ob sie fair oder rechtmäßig sind.

selection = Auswahlraten nach { $column }
reference-named = Referenzgruppe ist laut Konfiguration { NAME($reference) }.
reference-highest =
    Referenzgruppe ist { NAME($reference) }: Sie hat die höchste Auswahlrate unter den Gruppen mit mindestens 30
    Fällen und einer Angabe zu { $column }. Das ist sinnvoll, wenn es um einen Vorteil wie eine Stelle oder einen
    Kredit geht. Kommt die Auswahl einer Anschuldigung gleich, geben Sie eine andere Referenz an.
reference-largest =
    Referenzgruppe ist { NAME($reference) }, die größte Gruppe. Keine Gruppe erreicht 30 Fälle; jedes Verhältnis ist
    daher sehr unsicher.
reference-none =
    Keine Gruppe ist groß genug, um genannt zu werden; daher gibt es weder eine Referenzgruppe noch Verhältnisse.
marked = { $name } (Referenz)
column-count = Anzahl
column-selected = Ausgewählt
column-impact_ratio = [Impact Ratio](ratio)
column-base_rate = Basisrate
largest = Gezeigt werden die { $shown } größten von { $groups } Gruppen. Der JSON-Bericht enthält alle.
summed = Unter „Ausgewählt“ werden { $unit } gezählt.
unlabelled =
    Die Auswahlraten schließen { $unit } ohne tatsächliche Klasse ein. Bei den anderen Raten ist das nicht möglich.
dropped =
    Die Raten lassen { $n } { $n ->
        [one] Vorhersage
       *[other] Vorhersagen
    } ohne tatsächliche Klasse aus, da die Konfiguration „partial“ enthält. Das kann die Raten stark verändern.
in_the_test = Alle Raten gelten für die Klassenverteilung in diesem Test, nicht für die in der Praxis.

errors = Fehlerraten nach { $column }
errors-guide =
    Die Basisrate ist der Anteil einer Gruppe, der tatsächlich zur positiven Klasse gehört. Die [Falsch-negativ-Rate](error_rates)
    ist 100 % minus Recall. Ein Strich steht für 0 ÷ 0.
ratios = Verhältnisse zu { NAME($reference) }, nach { $column }
ratios-guide =
    Jeder Punkt ist die Rate einer Gruppe geteilt durch die der Referenzgruppe, mit [95-%-Konfidenzintervall](confidence_interval).
    Erreicht ein Balken die gestrichelte Linie bei 1, könnten beide Raten in Wahrheit gleich sein. Die Skala ist
    logarithmisch: Die Hälfte und das Doppelte liegen gleich weit von der Linie entfernt.
    .undrawn =
        Jedes Verhältnis ist die Rate einer Gruppe geteilt durch die der Referenzgruppe. Enthält sein Intervall die
        1, könnten beide Raten in Wahrheit gleich sein.

definitions = Auf welches Verhältnis es ankommt
definitions-text =
    Drei gängige Definitionen von Fairness verlangen gleiche Auswahlraten (demografische Parität), gleichen [Recall](recall)
    und gleiche [Falsch-positiv-Raten](error_rates) (Equalized Odds) oder gleiche [Precision](precision) (prädiktive
    Parität). Unterscheiden sich die Basisraten der Gruppen, kann ein nützliches Modell, das Fehler macht, im
    Allgemeinen höchstens eine davon erfüllen. Auf welche es ankommt, hängt davon ab, was es für einen Menschen
    bedeutet, wenn das Modell { $label } vorhersagt; dieser Bericht legt sich auf keine fest. Die Fehlerraten setzen
    zudem voraus, dass die tatsächlichen Klassen stimmen, und können eine Verzerrung darin nicht aufdecken.
