heading-first = Nur ein Lauf hat einen Wert für die Kennzahl { $metric }: { $now }
heading =
    { $metric } über { $runs } Läufe: { $course ->
        [level] am Anfang wie am Ende { $now }
       *[moved] von { $start } auf { $now }
    }{ $test_set ->
        [changed] , bei zwischenzeitlich geänderten Testdaten
       *[same] { "" }
    }
guide =
    Jeder [Lauf](reference) ist mit seinem [95-%-Konfidenzintervall](confidence_interval) dargestellt; der letzte ist
    der aktuelle.
description = { $name } über { $runs } Läufe, von { $start } auf { $now }
guide-psi = Jeder [Lauf](reference) wird mit der damaligen Referenz verglichen; der letzte ist der aktuelle.
since_last = Seit dem letzten Lauf
key-failed = Ein Kreuz markiert einen Lauf, der eine Anforderung nicht erfüllt hat: { $n } von { $runs }.
key-reference = Eine Raute markiert den Referenzlauf vom { $date }.
key-replaced = Rauten markieren den Referenzlauf vom { $date } und diesen Lauf, der ihn ersetzt.
change-test_set = eine Änderung der Testdaten am { $date }
change-classes = eine Änderung der Klassen am { $date }
change-both = eine Änderung der Testdaten und Klassen am { $date }
breaks-drawn = Eine gestrichelte Linie markiert { $changes }.
breaks-many = In { $n } dieser { $runs } Läufe haben sich die Testdaten oder die Klassen geändert.
breaks-not_alike = Ergebnisse vor und nach einer Änderung sind nicht direkt vergleichbar.
