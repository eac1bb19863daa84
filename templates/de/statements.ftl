accuracy =
    { $place ->
        [group] In { $group } klassifiziert das Modell
        [use] Bei einer [Prävalenz](prevalence) von { $prevalence } klassifiziert das Modell
       *[test] Das Modell klassifiziert
    } **{ $value }** der { $unit } richtig ([Accuracy](accuracy)){ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
recall =
    { $place ->
        [group] In { $group } erkennt das Modell
       *[test] Das Modell erkennt
    } **{ $value }** der { $unit } der Klasse { FORM($label, "bare") } ([Recall](recall)){ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
precision =
    Wenn das Modell{ $place ->
        [group] { " " }in { $group }
        [use] { " " }bei einer [Prävalenz](prevalence) von { $prevalence }
       *[test] { "" }
    } { $label } vorhersagt, liegt es in **{ $value }** der Fälle richtig ([Precision](precision)){ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
specificity =
    { $place ->
        [group] In { $group } schließt das Modell
       *[test] Das Modell schließt
    } **{ $value }** der { $unit }, die nicht zu { $label } gehören, zu Recht aus ([Spezifität](specificity)){ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
micro_recall =
    { $place ->
        [group] In { $group } erkennt das Modell
       *[test] Das Modell erkennt
    } **{ $value }** der Labels, die es vergeben sollte ([Mikro-Recall](micro)){ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
micro_precision =
    Wenn das Modell{ $place ->
        [group] { " " }in { $group }
       *[test] { "" }
    } ein Label vergibt, liegt es in **{ $value }** der Fälle richtig ([Mikro-Precision](micro)){ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
cost =
    { $place ->
        [group] In { $group } kosten die Fehler des Modells
        [use] Bei einer [Prävalenz](prevalence) von { $prevalence } lägen die Fehlerkosten des Modells bei
       *[test] Die Fehler des Modells kosten
    } **{ $value }** [pro { $per }](cost), gemittelt über alle { $unit }{ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
psi =
    { $place ->
        [group] In { $group } beträgt die Drift der Vorhersagen gegenüber der Baseline
       *[test] Die Drift der Vorhersagen gegenüber der Baseline beträgt
    } **{ $value }** ([PSI](psi); 0 = keine, unter 0,1 = gering).
other =
    Die Kennzahl { $measure } ({ $gloss }) beträgt **{ $value }**{ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
count =
    Die { $measure } beträgt **{ $value }**{ $change ->
        [down] . Das ist ein Rückgang gegenüber { FORM($baseline, "dative") } ({ $before }).
        [up] . Das ist ein Anstieg gegenüber { FORM($baseline, "dative") } ({ $before }).
        [same] . Der Wert ist gegenüber { FORM($baseline, "dative") } unverändert.
       *[none] .
    }
infinite = Die Kennzahl { $measure } ist in diesem Test unendlich.
undefined = Die Kennzahl { $measure } lässt sich in diesem Test nicht messen.
at_their_mix = Der Wert ist um die unterschiedliche Klassenverteilung bereinigt.
comparable_part = Das gilt für den Teil des Tests, in dem sich beide vergleichen lassen.

accuracy_in_full =
    Die [Accuracy](accuracy) beträgt **{ $result }**: { $correct } der { $total } { $unit } { $correct ->
        [one] ist
       *[other] sind
    } richtig klassifiziert.
headline = Die Kennzahl { $measure } ({ $gloss }) beträgt **{ $result }**.
at_a_point = Die Kennzahl { $Metric } beträgt { $result }.
no_errors = Das Modell hat in diesem Test keine Fehler gemacht.
majority = Wer stets { $label } vorhersagt, läge zu { PERCENT($share) } richtig.
majority-any = Wer stets dieselbe Klasse vorhersagt, egal welche, läge zu { PERCENT($share) } richtig.
positive =
    Das Modell hat { $support ->
        [one] { $found } von { $support } Fall
       *[other] { $found } der { $support } { $unit }
    } der Klasse { FORM($label, "bare") } erkannt, { $false_positives ->
        [0] ohne Fehlalarm
        [one] bei einem Fehlalarm
       *[other] bei { $false_positives } Fehlalarmen
    }.
weakest =
    Den niedrigsten [Recall](recall) hat die Klasse { FORM($label, "bare") }: Das Modell hat { $found } von
    { $support } erkannt ({ PERCENT($recall) }).
weakest-sizeable =
    Unter den Klassen mit mindestens 10 Fällen hat { $label } den niedrigsten [Recall](recall): Das Modell hat
    { $found } von { $support } erkannt ({ PERCENT($recall) }).
even = Das Modell erkennt von jeder Klasse denselben Anteil ([Recall](recall) { PERCENT($recall) }).
even-sizeable =
    Das Modell erkennt von jeder Klasse mit mindestens 10 Fällen denselben Anteil ([Recall](recall)
    { PERCENT($recall) }).
labels =
    Die { $unit } können jeweils ein Label, mehrere oder keines haben. Insgesamt haben sie { $true } tatsächliche Labels, von denen
    das Modell { $found } erkannt hat. { $given ->
        [0] Es hat kein Label vorhergesagt
       *[other] { $added ->
                [0] Es hat kein falsches Label
                [one] Außerdem hat es ein falsches Label
               *[other] Außerdem hat es { $added } falsche Labels
            } hinzugefügt
    }.
chosen-recall =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, mit dem Ziel eines [Recalls](recall) von { $target }{ $sure ->
        [yes] { " " }und mit einem Sicherheitszuschlag für Zufallsschwankungen
       *[no] { "" }
    }. Dieses Ziel legt nur den Schwellenwert fest und ist keine Anforderung.
chosen-specificity =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, mit dem Ziel einer [Spezifität](specificity) von { $target }{ $sure ->
        [yes] { " " }und mit einem Sicherheitszuschlag für Zufallsschwankungen
       *[no] { "" }
    }. Dieses Ziel legt nur den Schwellenwert fest und ist keine Anforderung.
chosen-precision =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, mit dem Ziel einer [Precision](precision) von { $target }.
chosen-flagged =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, um höchstens { $target } davon zu markieren.
chosen-cost =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, um die [Kosten](cost) zu minimieren.
chosen-f1 =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, um den [F1-Wert](f1) zu maximieren.
chosen-youden =
    Das Modell gibt jedem Fall einen Score{ $scale ->
        [probability] { " " }von 0 bis 1
       *[other] { "" }
    } und sagt { $label } { $side ->
        [low] bis zu
       *[high] ab
    } einem Score von { $digits ->
        [some] etwa { $threshold }
       *[all] { $threshold }
    } vorher. Dieser [Schwellenwert](threshold) wurde { $rows ->
        [test] anhand dieses Tests
        [shared] vorab anhand einer Stichprobe ({ $n } { $unit })
       *[other] vorab anhand einer separaten Stichprobe ({ $n } { $unit })
    } gewählt, um die Summe aus [Recall](recall) und [Spezifität](specificity) zu maximieren (Youden-Index).
top_k =
    Bei { PERCENT($share) } der { $unit } ist die tatsächliche Klasse unter den ersten { $k } Vorschlägen des Modells
    ([Top-{ $k }-Accuracy](top_k)).
within_one =
    Bei { PERCENT($share) } der { $unit } liegt das Modell richtig oder [höchstens eine Stufe daneben](within_one).
lean-too_high = Es stuft eher zu hoch ein: { $high }-mal zu hoch, { $low }-mal zu niedrig.
lean-too_low = Es stuft eher zu niedrig ein: { $low }-mal zu niedrig, { $high }-mal zu hoch.
unanswered_grades = Eine fehlende Vorhersage zählt als die am weitesten entfernte Stufe.
