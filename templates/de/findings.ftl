heading = Befunde
labelled =
    { $level ->
        [bad] **Schwerwiegend.**
        [warning] **Achtung.**
       *[note] **Hinweis.**
    } { $text }
section = Weitere Befunde
more =
    { $n } { $n ->
        [one] weiterer steht
       *[other] weitere stehen
    } unter „[Weitere Befunde](#findings)“.
more-in_json =
    { $n } { $n ->
        [one] weiterer steht
       *[other] weitere stehen
    } im JSON-Bericht.

class_never_found =
    { $support ->
        [one] Das Modell hat den einzigen Fall der Klasse { FORM($label, "bare") } übersehen
       *[other] Das Modell hat alle { $support } { $unit } der Klasse { FORM($label, "bare") } übersehen
    } ([Recall](recall) 0 %).
weak_class =
    Das Modell übersieht die meisten { $unit } der Klasse { FORM($label, "bare") }: Es hat nur { $found } von
    { $support } erkannt ([Recall](recall) { PERCENT($recall) }).
mostly_false_alarms-in_the_test =
    Die meisten Alarme des Modells für { $label } sind Fehlalarme: { $false_positives } von { $predicted }
    ([Precision](precision) { PERCENT($precision) }).
mostly_false_alarms-in_use =
    Der Anteil der { $unit }, die zur Klasse { FORM($label, "bare") } gehören ([Prävalenz](prevalence)), beträgt in
    diesem Test { PERCENT($in_the_test) }, in der Praxis { STATED($prevalence) }. In der Praxis wären daher
    { PERCENT($false_share) } der Alarme des Modells Fehlalarme.
class_never_predicted =
    Das Modell sagt { $classes } nie vorher, obwohl der Test { $n ->
        [one] einen solchen Fall
       *[other] { $n } solche Fälle
    } enthält.
class_only_predicted =
    Das Modell sagt manchmal { $classes } vorher. { $task ->
        [multilabel] { $n ->
                [one] Dieses Label kommt
               *[other] Diese Labels kommen
            }
       *[multiclass] { $n ->
                [one] Diese Klasse kommt
               *[other] Diese Klassen kommen
            }
    } in diesem Test in Wirklichkeit nie vor.
weakest_may_be_unlucky =
    { $size ->
        [many] Bei { $among } { -classes } schneiden einige rein [zufällig](significant) schlecht ab. Selbst der niedrigste Recall (bei { $label }) könnte Zufall sein.
       *[few] Der Recall ist bei { $label } am niedrigsten, doch der Abstand zu den übrigen { -classes } könnte [Zufall](significant) sein.
    }
-classes =
    { $task ->
        [multilabel] Labels
       *[multiclass] Klassen
    }
no_mistakes =
    Kein einziger Fehler, obwohl der Test { $n } { $unit } umfasst: Das ist ungewöhnlich gut. Stellen Sie sicher,
    dass die Testdaten nicht zum Training verwendet wurden und die Vorhersagen keine Kopie der tatsächlichen Klassen
    sind.

not_better_than_guessing-worse =
    Das Modell ist schlechter als Raten. Es hat { $right } der { $total } { $unit } richtig klassifiziert; wer stets
    { $commonest } vorhersagt, käme auf { $by_guessing }.
not_better_than_guessing-no_better =
    Das Modell ist nicht besser als Raten. Es hat { $right } der { $total } { $unit } richtig klassifiziert; wer stets
    { $commonest } vorhersagt, käme auf { $by_guessing }.
not_better_than_guessing-unclear =
    Das Modell ist nicht [signifikant](significant) besser als Raten. Es hat { $right } der { $total } { $unit } richtig
    klassifiziert; wer stets { $commonest } vorhersagt, käme auf { $by_guessing }.
not_better_than_guessing-labels_worse =
    Das Modell ist schlechter als Raten. Sein [Mikro-F1-Wert](micro) beträgt { PERCENT($value) }; wer stets { $classes }
    vorhersagt, käme auf { PERCENT($guess) }.
not_better_than_guessing-labels_no_better =
    Das Modell ist nicht besser als Raten. Sein [Mikro-F1-Wert](micro) beträgt { PERCENT($value) }; wer
    stets { $classes } vorhersagt, käme auf { PERCENT($guess) }.
not_better_than_guessing-labels_unclear =
    Das Modell ist nicht [signifikant](significant) besser als Raten. Sein [Mikro-F1-Wert](micro) beträgt
    { PERCENT($value) }; wer stets { $classes } vorhersagt, käme auf { PERCENT($guess) }.

not_better_than_guessing-cost =
    Das Modell spart nichts ein. Seine Fehler [kosten](cost) { $value } pro { $per }; jeden Fall als { $classes } zu
    behandeln, würde { $guess } kosten.
not_better_than_guessing-cost_unclear =
    Die Einsparung durch das Modell könnte Zufall sein. Seine Fehler [kosten](cost) { $value } pro { $per }; jeden Fall
    als { $classes } zu behandeln, würde { $guess } kosten.
accuracy_misleads-no_more =
    Die [Accuracy](accuracy) führt in die Irre: Wer stets { $commonest } vorhersagt, läge mindestens so oft richtig wie das
    Modell. Aussagekräftiger ist, wie viel es von jeder Klasse erkennt ([Recall](recall)).
accuracy_misleads-unclear =
    Die [Accuracy](accuracy) führt in die Irre: Wer stets { $commonest } vorhersagt, läge etwa so oft richtig wie das
    Modell. Aussagekräftiger ist, wie viel es von jeder Klasse erkennt ([Recall](recall)).
accuracy_misleads-lopsided =
    Das Modell klassifiziert { PERCENT($accuracy) } aller { $unit } richtig ([Accuracy](accuracy)). Das sagt aber
    wenig, denn wer stets { $commonest } vorhersagt, käme schon auf { PERCENT($by_guessing) }. { $others } { $unit }
    gehören nicht zu { $commonest }; davon klassifiziert das Modell { $others_right } richtig.
accuracy_misleads-scores =
    Die Vorhersagen stimmen nicht [signifikant](significant) häufiger als beim Raten, obwohl die Scores die Klassen
    durchaus trennen ([ROC-AUC](roc_auc) { DECIMAL($auc) }).

miscalibrated-too_high-positive =
    Das Modell gibt für jeden Fall auch eine Wahrscheinlichkeit für { $label } an. Diese Werte entsprechen nicht der
    Wirklichkeit (sie sind schlecht [kalibriert](calibration)): { $part ->
        [all] Im Mittel nennt das Modell { PERCENT($stated) }, doch tatsächlich gehören
       *[some] Nennt das Modell beispielsweise rund { PERCENT($stated) }, gehören tatsächlich
    } nur { PERCENT($observed) } der { $unit } zu { $label }. Geben Sie die Werte nicht als echte
    Wahrscheinlichkeiten weiter.
miscalibrated-too_low-positive =
    Das Modell gibt für jeden Fall auch eine Wahrscheinlichkeit für { $label } an. Diese Werte entsprechen nicht der
    Wirklichkeit (sie sind schlecht [kalibriert](calibration)): { $part ->
        [all] Im Mittel nennt das Modell { PERCENT($stated) }, doch tatsächlich gehören
       *[some] Nennt das Modell beispielsweise rund { PERCENT($stated) }, gehören tatsächlich
    } { PERCENT($observed) } der { $unit } zu { $label }. Geben Sie die Werte nicht als echte Wahrscheinlichkeiten
    weiter.
miscalibrated-too_high-top_answer =
    Das Modell überschätzt sich ([Kalibrierung](calibration)). Seine Wahrscheinlichkeiten lassen { $expected }
    richtige Vorhersagen erwarten, tatsächlich waren es { $seen }.
miscalibrated-too_low-top_answer =
    Das Modell unterschätzt sich ([Kalibrierung](calibration)). Seine Wahrscheinlichkeiten lassen { $expected }
    richtige Vorhersagen erwarten, tatsächlich waren es { $seen }.
miscalibrated-some_too_high =
    Manche Wahrscheinlichkeiten des Modells sind zu hoch ([Kalibrierung](calibration)). Von { $size } Fällen, für die
    es etwa { PERCENT($stated) } angab, { $hits ->
        [one] traf
       *[other] trafen
    } { $hits } ein ({ PERCENT($observed) }).
miscalibrated-some_too_low =
    Manche Wahrscheinlichkeiten des Modells sind zu niedrig ([Kalibrierung](calibration)). Von { $size } Fällen, für
    die es etwa { PERCENT($stated) } angab, { $hits ->
        [one] traf
       *[other] trafen
    } { $hits } ein ({ PERCENT($observed) }).
miscalibrated-both =
    Die Wahrscheinlichkeiten des Modells sind teils zu hoch, teils zu niedrig ([Kalibrierung](calibration)). Von
    { $size } Fällen, für die es etwa { PERCENT($stated) } angab, { $hits ->
        [one] traf
       *[other] trafen
    } { $hits } ein ({ PERCENT($observed) }).

group_behind-overall =
    In { $group } klassifiziert das Modell { PERCENT($share) } der { $unit } richtig, in den anderen Gruppen
    { PERCENT($other_share) }{ $mix ->
        [adjusted] { " " }(bereinigt um die unterschiedliche Klassenverteilung)
       *[own] { "" }
    }. Der Abstand ist [statistisch signifikant](significant), also kaum durch Zufall zu erklären.
group_behind-improved =
    In { $group } klassifiziert das Modell { PERCENT($share) } der { $unit } richtig, in den anderen Gruppen
    { PERCENT($other_share) }{ $mix ->
        [adjusted] { " " }(bereinigt um die unterschiedliche Klassenverteilung)
       *[own] { "" }
    }. Der Abstand ist [statistisch signifikant](significant), auch wenn das Ergebnis über den { PERCENT($before) }
    der Baseline liegt.
group_behind-shared_classes =
    In { $group } klassifiziert das Modell bei den Klassen, die auch in anderen Gruppen vorkommen,
    { PERCENT($share) } richtig, [signifikant](significant) weniger als dort ({ PERCENT($other_share) }).
group_behind-one_class =
    In { $group } erkennt das Modell { $right } von { $total } Fällen der Klasse { FORM($label, "bare") }
    ([Recall](recall) { PERCENT($share) }); für die übrigen { $unit } dieser Klasse sind es { $other_right } von
    { $other_total } ({ PERCENT($other_share) }). Der Abstand ist [kaum Zufall](significant).
group_behind-false_alarms =
    In { $group } löst das Modell bei { $wrong } von { $total } Fällen der Klasse { FORM($label, "bare") } einen
    Fehlalarm aus ({ PERCENT($rate) }); für die übrigen { $unit } dieser Klasse sind es { $other_wrong } von
    { $other_total } ({ PERCENT($other_rate) }). Der Abstand ist [kaum Zufall](significant).
group_behind-labels =
    In { $group } beträgt der [Mikro-F1-Wert](micro) { PERCENT($f1) }, [signifikant](significant) weniger als in den
    anderen Gruppen bei denselben Labels ({ PERCENT($others) }).
group_behind-one_label =
    In { $group } beträgt der [F1-Wert](f1) für { $label } { PERCENT($f1) }, [signifikant](significant) weniger als
    in den anderen Gruppen ({ PERCENT($others) }).
weak_segment =
    Bei { $where } { $of ->
        [class] erkennt das Modell { PERCENT($share) } der { $unit } der Klasse { FORM($label, "bare") }
            ([Recall](recall))
       *[all] klassifiziert das Modell { PERCENT($share) } der { $unit } richtig
    }, sonst { PERCENT($other_share) }{ $mix ->
        [adjusted] { " " }(bereinigt um die unterschiedliche Klassenverteilung)
       *[own] { "" }
    }.{ $part ->
        [some] { " " }Dabei zählen nur die Klassen, die auch anderswo vorkommen.
       *[all] { "" }
    } Auf dieses [Segment](segment) entfallen { $n } { $of ->
        [class] davon
       *[all] der { $unit }
    } ({ PERCENT($size) }) und { PERCENT($errors) } aller { $of ->
        [class] übersehenen Fälle
       *[all] Fehler
    }.
segment_fell =
    Bei { $where } klassifiziert das Modell { PERCENT($share) } der { $unit } richtig, weniger als { $baseline }
    ({ PERCENT($other_share) }). Auf dieses [Segment](segment) entfallen { $n } der { $unit } ({ PERCENT($size) })
    und { PERCENT($errors) } aller [verschlechterten](paired) Fälle.

significant = Die Änderung ist [statistisch signifikant](significant), also kaum durch Zufall zu erklären.
trade_off =
    { $gain ->
        [cost] Im Gegenzug für die niedrigeren Kosten ist das Modell
        [yes] Im Gegenzug für den besseren Wert der Kennzahl { $headline } ist das Modell
       *[no] Das Modell ist
    } in folgender Hinsicht [signifikant](significant) schlechter als { $versus }: { $names }. { -accuracy_traded }
trade_off-false_alarms =
    { $gain ->
        [cost] Im Gegenzug für die niedrigeren Kosten löst das Modell
        [yes] Im Gegenzug für den besseren Wert der Kennzahl { $headline } löst das Modell
       *[no] Das Modell löst
    } mehr Fehlalarme aus als { $versus }: { $false_now } statt { $false_before }. { -accuracy_traded }
trade_off-misses =
    { $gain ->
        [cost] Im Gegenzug für die niedrigeren Kosten übersieht das Modell
        [yes] Im Gegenzug für den besseren Wert der Kennzahl { $headline } übersieht das Modell
       *[no] Das Modell übersieht
    } mehr { $unit } der Klasse { FORM($label, "bare") } als { $versus }: { $missed_now } statt { $missed_before }.
    { -accuracy_traded }
-accuracy_traded =
    { $errors ->
        [cheaper] Es macht insgesamt mehr Fehler ([Accuracy](accuracy) { $now } statt { $before }), die aber weniger kosten.
       *[other] Es klassifiziert { $now } aller { $unit } richtig ([Accuracy](accuracy)) statt { $before }.
    }
may_be_bias = Das kann daran liegen, dass die bisherigen Labels nicht repräsentativ sind.
significant-small = Die Änderung ist [statistisch signifikant](significant), aber klein.
not_significant =
    Die Änderung ist nicht [statistisch signifikant](significant), wäre aber relevant, falls sie tatsächlich besteht.
fell_since_last_run-classes =
    Der [Recall](recall) für { $classes } ist seit { FORM($baseline, "dative") } [signifikant](significant) gesunken.
test_set_changed-alone =
    Die Testdaten haben sich gegenüber { FORM($versus, "dative") } geändert; der Vergleich erfolgt also nicht unter
    gleichen Bedingungen.
test_set_changed-or_repeats =
    Die Testdaten oder die Anzahl der Wiederholungen haben sich gegenüber { FORM($versus, "dative") } geändert; die
    beiden sind daher nicht [gepaart](paired).
truth_changed =
    Bei { $n } der { $unit } hat sich die tatsächliche Klasse gegenüber { FORM($versus, "dative") } geändert. Beide
    Modelle werden an der neueren gemessen.
hard_examples_missing =
    Für { $rows } der schwierigeren { $unit } wurde das Modell nicht ausgewertet; seine Ergebnisse können daher zu
    hoch sein. Dort erreicht { $versus } eine Accuracy von { PERCENT($accuracy) }, bei den übrigen
    { PERCENT($other_accuracy) }.
class_mix_differs-alone =
    Die Klassenverteilung hat sich gegenüber { FORM($versus, "dative") } geändert; die Accuracy wird für den
    Vergleich daher auf dieselbe Verteilung umgerechnet.
class_mix_differs-with_new_classes =
    Der Vergleich der Accuracy lässt { $n } der { $unit } aus, da { $versus } nicht für { $classes } getestet wurde.
    Die übrigen werden auf dieselbe Klassenverteilung umgerechnet.
class_mix_differs-explains_fall-alone =
    Die Accuracy ist von { PERCENT($before) } auf { PERCENT($now) } gesunken, und die Klassenverteilung hat sich
    geändert. Bei derselben Verteilung wie bei { FORM($versus, "dative") } läge sie bei { PERCENT($adjusted) };
    das ist kein [signifikanter](significant) Rückgang.
class_mix_differs-explains_fall-with_new_classes =
    Die Accuracy ist von { PERCENT($before) } auf { PERCENT($now) } gesunken, und der Test enthält jetzt auch
    { $classes }. Bei denselben Klassen und derselben Verteilung wie bei { FORM($versus, "dative") } gibt es
    keinen [signifikanten](significant) Rückgang.
same_predictions =
    Die Vorhersagedatei ist mit der des letzten Laufs identisch. Möglicherweise ist der Job fehlgeschlagen, der sie
    erzeugt.
damaged_runs =
    Die Historie enthält { $n ->
        [one] einen beschädigten Lauf, der unberücksichtigt bleibt
       *[other] { $n } beschädigte Läufe, die unberücksichtigt bleiben
    }: { $runs }.
evaluation_absent =
    Die Vorhersagedatei fehlt. Dieses Modell bleibt daher unberücksichtigt, und nichts wird mit ihm verglichen.

small_test = Der Test umfasst nur { $n } { $unit }; eine andere Stichprobe könnte deutlich andere Ergebnisse liefern.
few_clusters =
    Der Test stützt sich auf nur { $n } { $clusters }. Bei weniger als 20 können selbst seine breiten
    Konfidenzintervalle zu schmal sein.
one_class_only =
    Der Test enthält nur { $unit } der Klasse { FORM($label, "bare") } und kann daher nicht zeigen, ob das Modell
    Klassen unterscheidet.
small_classes =
    Für { $task ->
        [multilabel] { $n ->
                [one] ein Label
               *[other] { $n } Labels
            }
       *[multiclass] { $n ->
                [one] eine Klasse
               *[other] { $n } Klassen
            }
    } enthält der Test weniger als 10 { $unit }: { $classes }.
class_untested = Für { $classes } enthält der Test keine { $unit }.
unanswered-empty = Für { $n } der { $unit } gab es [keine Vorhersage](unanswered); das zählt als Fehler.
unanswered-off_list =
    Für { $n } der { $unit } gab es eine Antwort, die [keine der Klassen](unanswered) ist; das zählt als Fehler.
unanswered-partly_off_list =
    Für { $n } der { $unit } gab es [keine verwertbare Vorhersage](unanswered); das zählt als Fehler. Bei
    { $off_list } davon war die Antwort keine der Klassen.
unanswered-priced = Angesetzt wird jeweils der teuerste Fehler der betreffenden Klasse.
unlabelled =
    { $n } der { $unit } { $n ->
        [one] hat
       *[other] haben
    } [keine tatsächliche Klasse](unanswered) und { $n ->
        [one] bleibt
       *[other] bleiben
    } unberücksichtigt.
unlabelled-bounds =
    { $n } der { $unit } { $n ->
        [one] hat
       *[other] haben
    } [keine tatsächliche Klasse](unanswered) und { $n ->
        [one] bleibt
       *[other] bleiben
    } unberücksichtigt. Über alle { $unit } beträgt die Accuracy { PERCENT($low) }, falls das Modell dort immer
    falschliegt, und { PERCENT($high) }, falls es dort immer richtigliegt.
labels_biased =
    Ob ein Fall ein Label hat, hängt von der Vorhersage des Modells ab: Wird { $most } vorhergesagt, haben
    { PERCENT($most_share) } ein Label, bei { $least } sind es { PERCENT($least_share) }. Die Ergebnisse könnten
    sich daher stark ändern, sobald die übrigen Labels vorliegen.
prediction_drift = Drift allein zeigt nicht, dass das Modell seltener richtigliegt.
partly_scored =
    Nur ein Teil der Daten wurde ausgewertet. Unberücksichtigt bleiben { $truths } tatsächliche { $truths ->
        [one] Klasse
       *[other] Klassen
    } ohne Vorhersage und { $predictions } { $predictions ->
        [one] Vorhersage
       *[other] Vorhersagen
    } ohne tatsächliche Klasse.
rows_not_chosen =
    Der Test verwendet nur die Datenzeilen, in denen { $chosen }. Die { $n ->
        [one] eine übrige Zeile gehört
       *[other] { $n } übrigen Zeilen gehören
    } nicht dazu.
rows_not_chosen-choosing =
    Die Daten wurden zweigeteilt. { $n } Zeilen dienten zur Wahl des [Schwellenwerts](threshold); alle Ergebnisse
    stammen aus den übrigen.
rows_not_chosen-condition = die Spalte { NAME($column) } den Wert { $values } hat
background =
    Die Mittelwerte lassen { $classes } als { $n ->
        [one] [Hintergrundklasse](background)
       *[other] [Hintergrundklassen](background)
    } aus. Accuracy und Konfusionsmatrix beziehen sie ein.
threshold_unused =
    Der [Schwellenwert](threshold) { EXACT($threshold) } wurde nicht verwendet, da die Datei eigene, davon
    abweichende Vorhersagen enthält.
threshold_chosen_on_test =
    Der [Schwellenwert](threshold) wurde anhand derselben { $unit } gewählt, mit denen er getestet wird. Bei neuen
    Daten sind daher etwas schlechtere Ergebnisse zu erwarten.
threshold_chosen_on_test-shared =
    { $n } der Testzeilen { $n ->
        [one] hat
       *[other] haben
    } eine ID oder ein [Cluster](clusters) mit den Zeilen gemeinsam, anhand deren der [Schwellenwert](threshold)
    gewählt wurde. Bei neuen Daten sind daher etwas schlechtere Ergebnisse zu erwarten.
threshold_assumed-alone = Der [Schwellenwert](threshold) 0,5 ist nur die Voreinstellung und wurde nicht für dieses Modell gewählt.
threshold_assumed-with_another =
    Da kein [Schwellenwert](threshold) festgelegt war, wurde der übliche Wert 0,5 verwendet. Mit
    { EXACT($threshold) } würde das Modell in diesem Test { $other_found } statt { $found } { $unit } der Klasse
    { FORM($label, "bare") } erkennen; die Anzahl der Fehlalarme läge bei { $other_false_positives } statt
    { $false_positives }.
unused_column-weight =
    Die Spalte { NAME($column) } wurde nicht verwendet, jede Zeile zählt also gleich. Falls sie Stichprobengewichte
    enthält, geben Sie sie als columns.weight an.
unused_column-repeat =
    Die Spalte { NAME($column) } wurde nicht verwendet. Falls unter jedem ihrer Werte dieselben { $unit }
    wiederkehren, sind die Konfidenzintervalle zu schmal: Geben Sie die Spalte dann als columns.repeat an.

clustered-declared =
    Die { $examples } { $unit } verteilen sich auf { $n } [{ $clusters }](clusters) und sind daher nicht unabhängig.
clustered-usual_name =
    Die { $examples } { $unit } verteilen sich laut der Spalte { NAME($column) } auf { $n } [{ $clusters }](clusters)
    und sind daher nicht unabhängig.
clustered-id =
    Die { $rows } Zeilen enthalten laut der Spalte { NAME($column) } nur { $examples } verschiedene { $unit } und
    sind daher [nicht unabhängig](clusters).
weighted =
    Die { $unit } sind [gewichtet](weight); die Anzahlen in diesem Bericht sind daher Summen von Gewichten: { $rows } { $rows ->
        [one] Zeile zählt
       *[other] Zeilen zählen
    } als { $total }.
widening-little =
    Die Konfidenzintervalle berücksichtigen { $cause ->
        [both] die Gewichte und die Cluster
       *[one] das
    } und ändern sich kaum.
widening-much =
    { $cause ->
        [clusters] Das ist weniger aussagekräftig, als wenn es { $examples } verschiedene { $clusters } wären. Das Urteil und die Konfidenzintervalle berücksichtigen das bereits.
        [both] Die Konfidenzintervalle berücksichtigen die Gewichte und die Cluster. Das der Accuracy ist dadurch { $times }-mal so breit.
       *[one] Die Konfidenzintervalle berücksichtigen das. Das der Accuracy ist dadurch { $times }-mal so breit.
    }
repeat_incomplete =
    Die [Wiederholung](repeat) { NAME($name) } enthält nur { $size } der { $examples } { $unit }. Falls sie vorzeitig
    abgebrochen wurde, können ihre Ergebnisse zu hoch sein.
repeated-same =
    Dieselben { $examples } { $unit } wurden in { $repeats } [Wiederholungen](repeat) klassifiziert, mit einer
    Accuracy von { $spread ->
        [level] jeweils { PERCENT($lowest) }
       *[spread] { PERCENT($lowest) } bis { PERCENT($highest) }
    }. Die Anzahlen sind über die Wiederholungen summiert, und die Konfidenzintervalle berücksichtigen das.
repeated-overlapping =
    Die { $repeats } [Wiederholungen](repeat) haben einen Teil der { $examples } { $unit } gemeinsam und erreichen
    eine Accuracy von { $spread ->
        [level] jeweils { PERCENT($lowest) }
       *[spread] { PERCENT($lowest) } bis { PERCENT($highest) }
    }. Die Anzahlen sind über die Wiederholungen summiert, und die Konfidenzintervalle berücksichtigen das.
repeated-different =
    Der Test hat { $repeats } Teile ([Wiederholungen](repeat)), die verschiedene { $unit } enthalten und
    zusammengezählt werden. Ihre Accuracy beträgt { $spread ->
        [level] jeweils { PERCENT($lowest) }
       *[spread] { PERCENT($lowest) } bis { PERCENT($highest) }
    }.

rest-class_never_found =
    Auch bei { $n } weiteren { $task ->
        [multilabel] Labels
       *[multiclass] Klassen
    } hat das Modell keinen Fall erkannt: { $names }.
rest-weak_class =
    Auch bei { $n } weiteren { $task ->
        [multilabel] Labels
       *[multiclass] Klassen
    } übersieht das Modell die meisten Fälle: { $names }.
rest-metric_fell =
    Auch bei diesen Kennzahlen ist das Modell [signifikant](significant) schlechter als { $versus }: { $names }.
rest-class_fell =
    Die Kennzahl { $Metric } ist auch bei { $n } weiteren { $task ->
        [multilabel] Labels
       *[multiclass] Klassen
    } [signifikant](significant) gesunken: { $names }.
rest-group_fell =
    Auch in { FORM($names, "dative") } ist das Modell [signifikant](significant) schlechter als { $versus }.
rest-group_behind =
    Auch in { FORM($names, "dative") } schneidet das Modell [signifikant](significant) schlechter ab als anderswo.
rest-weak_segment = Das Modell ist auch in { $n } weiteren [Segmenten](segment) schwach.
rest-segment_fell = Das Modell ist auch in { $n } weiteren [Segmenten](segment) schlechter als { $baseline }.
rest-prediction_drift = Auch in { FORM($names, "dative") } zeigen die Vorhersagen Drift.
rest-same_in_groups =
    Die Kennzahl { $measure } ist auch in { FORM($names, "dative") } [signifikant](significant) schlechter.

confidence-would =
    Behielte das Modell nur die { PERCENT($share) } seiner Vorhersagen mit der höchsten [Konfidenz](confidence), läge
    deren Accuracy bei { $result }, gegenüber { PERCENT($everything) } für alle. Diese Mindestkonfidenz von
    { EXACT($confidence) } stammt aus diesem Test; prüfen Sie sie daher an neuen Daten.
confidence-some =
    Unterhalb einer [Konfidenz](confidence) von { EXACT($confidence) } enthält sich das Modell. Es antwortet bei
    { PERCENT($share) } der { $unit }, mit einer Accuracy von { $result }.
confidence-all =
    Keine Vorhersage liegt unter der [Konfidenz](confidence) von { EXACT($confidence) }; das Modell enthält sich also
    nie.
confidence-none =
    Jede Vorhersage liegt unter der [Konfidenz](confidence) von { EXACT($confidence) }; das Modell enthält sich also
    immer.
