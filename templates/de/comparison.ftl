summary-better =
    Bei der Kennzahl { $Metric } ist das Modell besser als { $baseline }: { $now } gegenüber { $before }. Das ist [statistisch
    signifikant](significant), also kaum durch Zufall zu erklären.
summary-worse =
    Bei der Kennzahl { $Metric } ist das Modell schlechter als { $baseline }: { $now } gegenüber { $before }. Das ist [statistisch
    signifikant](significant), also kaum durch Zufall zu erklären.
summary-unclear =
    Die Kennzahl { $Metric } beträgt { $now } gegenüber { $before } bei { FORM($baseline, "dative") }. Der Unterschied
    ist nicht [statistisch signifikant](significant), könnte also Zufall sein.
summary-unchanged = Die Kennzahl { $Metric } beträgt { $now }, wie bei { FORM($baseline, "dative") }.
summary-mixed_gain =
    Die [Accuracy](accuracy) ist gegenüber { FORM($baseline, "dative") } [signifikant](significant) besser ({ $now }
    statt { $before }). Die [Balanced Accuracy](balanced_accuracy), in der seltene Klassen so viel zählen wie
    häufige, ist jedoch signifikant schlechter.
summary-mixed_loss =
    Die [Accuracy](accuracy) ist gegenüber { FORM($baseline, "dative") } [signifikant](significant) schlechter
    ({ $now } statt { $before }). Die [Balanced Accuracy](balanced_accuracy), in der seltene Klassen so viel zählen
    wie häufige, ist jedoch signifikant besser.
summary-untested =
    Die Kennzahl { $Metric } beträgt { $now } gegenüber { $before } bei { FORM($baseline, "dative") }. Der Unterschied
    lässt sich nicht testen, da einer der beiden Werte kein Konfidenzintervall hat.
summary-confounded =
    Die Kennzahl { $Metric } beträgt { $now } gegenüber { $before } bei { FORM($baseline, "dative") }. Der Unterschied
    wird nicht getestet, da die beiden Tests in Klassenverteilung oder Umfang voneinander abweichen, was
    den Wert unabhängig vom Modell verschiebt.
summary-biased =
    Die Kennzahl { $Metric } beträgt { $now } gegenüber { $before } bei { FORM($baseline, "dative") }. Eine
    echte Änderung ist damit nicht belegt, da die Labels nicht repräsentativ sind.
summary-undefined =
    Bei der Kennzahl { $Metric } ist kein Vergleich mit { FORM($baseline, "dative") } möglich, da einer der beiden
    Werte nicht definiert ist.
summary-identical = Überall, wo beide getestet wurden, trifft das Modell genau dieselbe Vorhersage wie { $baseline }.
significant = Der Unterschied ist [statistisch signifikant](significant), also kaum durch Zufall zu erklären.
not_significant = Der Unterschied ist nicht [statistisch signifikant](significant), könnte also Zufall sein.
size = Die Änderung beträgt { $change }.
size-either_way =
    In diesem Test ist das Modell um { $change } { $direction ->
        [better] besser
       *[worse] schlechter
    }. In Wahrheit könnte es bis zu { $worst } schlechter oder bis zu { $best } besser sein ([95-%-KI](confidence_interval)).
size-better =
    { $level ->
        [cost] Die Einsparung pro { $per }
       *[other] Die Verbesserung
    } beträgt { $change }.
size-worse =
    { $level ->
        [cost] Die Mehrkosten pro { $per } betragen
       *[other] Die Verschlechterung beträgt
    } { $change }.
rounded = Wegen der Rundung gehen die Zahlen nicht immer genau auf.
gain =
    Gegenüber der Baseline beträgt { $level ->
        [cost] die Einsparung pro { $per }
       *[other] die Verbesserung bei der Kennzahl { $Metric }
    } { $change }.
shared = Das gilt für die { $n } { $unit }, die in beiden Tests vorkommen.
among_many = Bei einem einzigen Kandidaten wäre das signifikant, [bei { $n } Kandidaten](holm) aber nicht.
nightly =
    In einem einzelnen Test wäre das signifikant, nicht aber auf dem strengeren Signifikanzniveau für einen Test, der
    jede Nacht wiederholt wird.
repeats = Der Vergleich berücksichtigt die Streuung zwischen den [Wiederholungen](repeat).
repeats-unequal =
    Die beiden haben unterschiedlich viele [Wiederholungen](repeat); jede Vorhersage wird daher mit dem Mittel des
    anderen Modells verglichen.
fixed_and_broken =
    Bei { $fixed } der { $unit } liegt das Modell richtig, während { $baseline } falschlag ([verbessert](paired));
    bei { $broken } ist es umgekehrt ([verschlechtert](paired)).

basis-id =
    Die beiden Modelle sind über die ID [gepaart](paired); verglichen werden die { $n } { $unit }, die in beiden
    vorkommen.
basis-test_set = Die beiden Läufe sind [gepaart](paired), da die Testdaten unverändert sind.
basis-file = Die beiden Modelle sind zeilenweise [gepaart](paired), da sie aus einer Tabelle stammen.
basis-truth =
    Die beiden Modelle sind zeilenweise [gepaart](paired), da ihre tatsächlichen Klassen aus derselben Datei stammen.
basis-actual = Die beiden Modelle sind zeilenweise [gepaart](paired), da ihre tatsächlichen Klassen identisch sind.
basis-stated = Die beiden Modelle sind laut Konfiguration zeilenweise [gepaart](paired).
basis-unpaired =
    Die beiden sind nicht [gepaart](paired) und werden als getrennte Stichproben verglichen ({ $n } und { $theirs }
    { $unit }); Unterschiede sind so schwerer nachzuweisen.
p_value = Der [p-Wert](p_value) für die Kennzahl { $metric } beträgt { $p }.
p_value-tiny = Der [p-Wert](p_value) für die Kennzahl { $metric } liegt unter { $p }.

conclusion-better = Signifikant besser
conclusion-worse = Signifikant schlechter
conclusion-unclear = Nicht signifikant
conclusion-biased = Nicht belegt (Labels nicht repräsentativ)
conclusion-untested = Nicht getestet
note-rounding =
    Änderungen von Prozentwerten sind in [Prozentpunkten](points) angegeben. Sie beruhen auf ungerundeten Werten; die
    letzte Ziffer kann daher von der Differenz der gezeigten Werte abweichen.
note-at_their_mix =
    { $cost ->
        [yes] Accuracy und Kosten sind
       *[no] Die Accuracy ist
    } auf die Klassenverteilung der Baseline umgerechnet. Für Precision, F1, Kappa und MCC gilt das nicht; sie
    ändern sich daher auch mit der Verteilung.
note-candidates = Die Bewertungen sind für { $n } Kandidaten [korrigiert](holm), die Anforderungen nicht.
note-nightly =
    Die Bewertungen verlangen einen p-Wert von höchstens { EXACT($level) }, da der Test jede Nacht wiederholt wird.

recall-heading-worse = Der Recall ist für { $classes } gesunken
recall-heading-better = Veränderung des Recalls gegenüber der Baseline
recall-heading-all_better = Der Recall ist für jede Klasse gestiegen
recall-heading-unclear = Der Recall hat sich nicht [signifikant](significant) geändert
recall-guide =
    Der [Recall](recall) ist der Anteil einer Klasse, den das Modell erkennt. Ein leerer Punkt zeigt die Baseline,
    ein gefüllter den neuen Wert.
    .undrawn =
        Der [Recall](recall) ist der Anteil einer Klasse, den das Modell erkennt. Änderungen sind in [Prozentpunkten](points)
        angegeben.
recall-key =
    { $which ->
        [all] Jede dieser Änderungen
       *[some] Eine fett gedruckte Änderung
    } ist [statistisch signifikant](significant), also kaum durch Zufall zu erklären.
recall-part = Gezeigt werden die { $n } Klassen mit der größten Änderung.
positive-heading = Was sich für { $label } geändert hat
positive-guide =
    Ein leerer Punkt zeigt die Baseline, ein gefüllter den neuen Wert. Die [Spezifität](specificity) ist der Anteil
    der übrigen Fälle, die keinen Fehlalarm auslösen.
    .undrawn =
        Die [Spezifität](specificity) ist der Anteil der übrigen Fälle, die keinen Fehlalarm auslösen. Änderungen
        sind in [Prozentpunkten](points) angegeben.
classes-heading = Änderung je Klasse
classes-guide =
    Änderungen sind in [Prozentpunkten](points) angegeben. Fett gedruckte Werte sind [statistisch
    signifikant](significant), [korrigiert](holm) für die Anzahl der Klassen.
classes-all_worse = Der Recall ist für { $names } signifikant gesunken.

matrix-heading = Änderung der Konfusionsmatrix
matrix-description = Einfärbung der Änderungen, deren Größe in der Tabelle steht
matrix-paired =
    Jede Zelle zeigt, wie sich die Anzahl der { $unit } geändert hat. Rot steht für eine Verschlechterung.
    .undrawn = Jede Zelle zeigt, wie sich die Anzahl der { $unit } geändert hat.
matrix-unpaired =
    Jede Zelle zeigt die Änderung ihres Anteils an der Zeile, in [Prozentpunkten](points). Rot steht für eine
    Verschlechterung.
    .undrawn = Jede Zelle zeigt die Änderung ihres Anteils an der Zeile, in [Prozentpunkten](points).
matrix-part = Gezeigt werden die Klassen, deren Zellen sich am stärksten geändert haben.

last_run-unchanged = Die Kennzahl { $Metric } ist seit { FORM($baseline, "dative") } unverändert.
last_run-significant =
    Die Kennzahl { $Metric } hat sich seit { FORM($baseline, "dative") } um { $change } geändert; das ist [statistisch
    signifikant](significant).
last_run-not_significant =
    Die Kennzahl { $Metric } hat sich seit { FORM($baseline, "dative") } um { $change } geändert; das ist nicht [statistisch
    signifikant](significant).
last_run-test_set =
    Die Testdaten haben sich seit dem letzten Lauf geändert; die Ursache liegt also nicht unbedingt beim Modell.
last_run-classes =
    Die Liste der Klassen hat sich seit dem letzten Lauf geändert; die Ursache liegt also nicht unbedingt beim
    Modell.
last_run-both =
    Die Testdaten und die Liste der Klassen haben sich seit dem letzten Lauf geändert; die Ursache liegt also nicht
    unbedingt beim Modell.
