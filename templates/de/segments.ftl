condition = { $column } = { NAME($value) }
condition-empty = { $column } = (leer)
of_a_class = { $name }, für { $label }
introduction =
    Die Suche umfasste { $n } { $n ->
        [one] [Segment](segment)
       *[other] [Segmente](segment)
    }: jeden Wert von { FORM($columns, "dative") }{ $how ->
        [pairs] { " " }sowie jedes Wertepaar
       *[alone] { "" }
    }. Eine Spalte mit vielen verschiedenen Zahlen wird in Bereiche geteilt. Segmente, die zu klein sind, um genannt
    zu werden, bleiben unberücksichtigt.
unpaired =
    Die Beobachtungen sind nicht mit { FORM($baseline, "dative") } [gepaart](paired); daher wurde nicht nach
    Segmenten gesucht, die schlechter geworden sind.

heading-weak_segment =
    { $n ->
        [0] Kein schwaches Segment gefunden
        [one] Das Modell ist in einem Segment schwach
       *[other] Das Modell ist in { $n } Segmenten schwach
    }
heading-segment_fell =
    { $n ->
        [0] Kein Segment fällt gegenüber { FORM($baseline, "dative") } als schlechter auf
        [one] Ein Segment ist gegenüber { FORM($baseline, "dative") } schlechter geworden
       *[other] { $n } Segmente sind gegenüber { FORM($baseline, "dative") } schlechter geworden
    }
none-weak_segment =
    Die Suche hat kein [Segment](segment) gefunden, in dem das Modell [signifikant](significant) schlechter
    abschneidet als im Rest.
none-segment_fell =
    Die Suche hat kein [Segment](segment) gefunden, das sich gegenüber { FORM($baseline, "dative") } [signifikant](significant)
    und stärker als der Rest verschlechtert hat.
visible-weak_segment =
    In einem Segment mit { STATED($share) } der Testdaten hätte sie eine um { $gap } oder mehr niedrigere Accuracy
    wahrscheinlich entdeckt. Ein kleinerer Abstand oder ein kleineres Segment könnte unentdeckt bleiben.
visible-segment_fell =
    In einem Segment mit { STATED($share) } der Testdaten hätte sie einen Rückgang der Accuracy um { $gap } oder mehr
    wahrscheinlich entdeckt. Ein kleinerer Rückgang oder ein kleineres Segment könnte unentdeckt bleiben.
no_candidates =
    Es gab nichts zu vergleichen, da kein Segment groß genug ist, um genannt zu werden, und zugleich kleiner als der
    ganze Test.
too_small =
    Das sagt wenig, denn hier fiele selbst ein Segment nicht auf, das ein Zehntel des Tests umfasst und nur Fehler
    enthält.

corner = Segment
gap-weak_segment = Abstand zum Rest, in [Prozentpunkten](points)
gap-segment_fell = Änderung, in [Prozentpunkten](points)
errors-weak_segment = Anteil an den Fehlern
errors-segment_fell = Anteil an den Verschlechterungen
guide =
    Jeder Abstand ist [statistisch signifikant](significant), [korrigiert](holm) für die gesamte Suche. Aufgeführt sind
    höchstens { $most } Segmente, absteigend nach zusätzlichen Fehlern. Die Balken
    sind [95-%-Konfidenzintervalle](confidence_interval),
    die die Suche nicht berücksichtigen; bei neuen Daten sind daher kleinere Abstände zu erwarten.
    .undrawn =
        Jeder Abstand ist [statistisch signifikant](significant), [korrigiert](holm) für die gesamte Suche. Aufgeführt
        sind höchstens { $most } Segmente. Die Intervalle berücksichtigen die Suche nicht; bei neuen Daten sind daher
        kleinere Abstände zu erwarten.
