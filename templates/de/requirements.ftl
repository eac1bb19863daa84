heading = Anforderungen
guide = Der Punkt ist das Ergebnis, der Balken sein [95-%-Konfidenzintervall](confidence_interval). Grün ist der zulässige Bereich.
    .undrawn = { "" }
gloss-recall = Der [Recall](recall) ist der Anteil der { $unit } der Klasse { FORM($label, "bare") }, den das Modell erkennt.
column-status = Status
column-requirement = [Anforderung](requirement)
column-scale = Lage zum Grenzwert
column-notes = Anmerkungen
more =
    { $n ->
        [one] Eine weitere steht
       *[other] { $n } weitere stehen
    } unter „[Mehr zu den Anforderungen](#checks)“.
more-in_json =
    { $n ->
        [one] Eine weitere steht
       *[other] { $n } weitere stehen
    } im JSON-Bericht.
section = Mehr zu den Anforderungen
section-guide =
    Hier stehen die Anforderungen, für die auf der ersten Seite kein Platz war, sowie bis zu { $most } Verstöße je
    Anforderung, die mehrere Klassen oder Gruppen betrifft.

status-passed = Erfüllt
status-failed = Nicht erfüllt
status-doubtful = Unklar
status-skipped = Nicht geprüft

rule-min =
    { $measure }: mindestens { $limit }{ $sure ->
        [yes] , mit 95 % Sicherheit
       *[no] { "" }
    }
rule-max =
    { $measure }: höchstens { $limit }{ $sure ->
        [yes] , mit 95 % Sicherheit
       *[no] { "" }
    }
rule-max_drop =
    { $measure }: { $worse ->
        [rise] Anstieg
       *[drop] Rückgang
    } um höchstens { $limit } gegenüber { FORM($baseline, "dative") }{ $sure ->
        [yes] , mit 95 % Sicherheit
       *[no] { "" }
    }
rule-no_drop =
    { $measure }: kein { $worse ->
        [rise] Anstieg
       *[drop] Rückgang
    } gegenüber { FORM($baseline, "dative") }{ $sure ->
        [yes] , mit 95 % Sicherheit
       *[no] { "" }
    }
rule-no_clear_drop =
    { $measure }: kein [signifikanter](significant) { $worse ->
        [rise] Anstieg
       *[drop] Rückgang
    } gegenüber { FORM($baseline, "dative") }

scale-min = min. { $limit }
scale-max = max. { $limit }
scale-limit = Grenzwert { $limit }
scale-rough = Grenze
scale-zero = Baseline

result = Ergebnis: { $result }.
no_change = unverändert
whose = bei { $label }

reason-limit_min =
    Das geforderte Minimum beträgt { $limit }{ $scope ->
        [classes] { " " }für jede Klasse
        [groups] { " " }für jede Gruppe nach { $column }
       *[one] { "" }
    }.
reason-limit_max =
    Das zulässige Maximum beträgt { $limit }{ $scope ->
        [classes] { " " }für jede Klasse
        [groups] { " " }für jede Gruppe nach { $column }
       *[one] { "" }
    }.
reason-close_min =
    Gefordert sind mindestens { $limit }, doch bei diesem Testumfang könnte der wahre Wert auch nur { $low } betragen.
reason-close_max =
    Zulässig sind höchstens { $limit }, doch bei diesem Testumfang könnte der wahre Wert bis zu { $high } betragen.
reason-close_for_some =
    { $measure }: Das { $rule ->
        [min] Minimum
       *[max] Maximum
    } von { $limit } ist eingehalten, doch bei { $doubts } ist der Test zu klein, um das zu bestätigen. Bei { $which }
    beträgt das Ergebnis **{ $value }**, und der wahre Wert könnte bei { $rule ->
        [min] nur { $low }
       *[max] bis zu { $high }
    } liegen.
reason-close_for_some-recall =
    Für { $doubts } gibt es zu wenige Testfälle, um sicher zu sein, dass das Modell die geforderten { $limit } erkennt
    ([Recall](recall)). Bei { $which } erkannte es **{ $value }**, doch der wahre Wert könnte bei nur { $low } liegen.
reason-unsure_min =
    Das Minimum von { $limit } muss mit 95 % Sicherheit erreicht sein, doch der wahre Wert könnte auch nur { $low }
    betragen.
reason-unsure_max =
    Das Maximum von { $limit } muss mit 95 % Sicherheit eingehalten sein, doch der wahre Wert könnte bis zu { $high }
    betragen.
reason-large_drop = Die Verschlechterung beträgt { $size }, das zulässige Maximum { $limit }.
reason-any_drop = Die Verschlechterung beträgt { $size }; zulässig ist keine.
reason-allowed_drop = Die Verschlechterung beträgt { $size } und bleibt im zulässigen Rahmen (höchstens { $limit }).
reason-close_drop =
    Bei diesem Testumfang könnte der Wert in Wahrheit um bis zu { $largest } schlechter sein; das zulässige Maximum
    beträgt { $limit }.
reason-significant_drop =
    Die Änderung ist [statistisch signifikant](significant), also kaum durch Zufall zu erklären.
reason-possible_drop =
    Eine [signifikante](significant) Verschlechterung wurde nicht festgestellt, doch bei diesem Testumfang könnte der
    Wert in Wahrheit um bis zu { $largest } schlechter sein.
reason-small_drop = Die Änderung ist nicht [statistisch signifikant](significant), könnte also Zufall sein.
reason-no_drop =
    Wie gefordert, gibt es keinen { $worse ->
        [rise] Anstieg
       *[drop] Rückgang
    }.

worst-failed =
    Nicht erfüllt bei { $failed } von { $total } { $scope ->
        [classes] Klassen
        [groups] Gruppen
       *[checks] Prüfungen
    }. Gezeigt wird das schlechteste Ergebnis (bei { $which }).
worst-doubtful =
    Unklar bei { $doubtful } von { $total } { $scope ->
        [classes] Klassen
        [groups] Gruppen
       *[checks] Prüfungen
    }, nämlich bei { $doubts }. Gezeigt wird das Ergebnis bei { $which }.
worst-passed =
    Gezeigt wird das schlechteste Ergebnis von { $total } { $scope ->
        [classes] Klassen
        [groups] Gruppen
       *[checks] Prüfungen
    } (bei { $which }).
settle =
    Etwa { $n } weitere { $unit }{ $of ->
        [class] { " " }der Klasse { FORM($label, "bare") }
       *[all] { "" }
    }{ $scope ->
        [group] { " " }in { $group }
       *[whole] { "" }
    }{ $place ->
        [clusters] , verteilt auf neue { $clusters },
       *[rows] { "" }
    } brächten wahrscheinlich Klarheit.
settle-step =
    Testen Sie etwa { $n } weitere { $unit }{ $of ->
        [class] { " " }der Klasse { FORM($label, "bare") }
       *[all] { "" }
    }{ $scope ->
        [group] { " " }in { $group }
       *[whole] { "" }
    }{ $place ->
        [clusters] , verteilt auf neue { $clusters }
       *[rows] { "" }
    }. Bleiben die Ergebnisse so, bringt das wahrscheinlich Klarheit.
settle-each =
    Testen Sie bei { $doubts } mehr Fälle. Bei { $first } sind etwa { $n } weitere nötig{ $place ->
        [clusters] , verteilt auf neue { $clusters }.
       *[rows] .
    }
settle-classes = Testen Sie etwa { $parts }. Das dürfte die Frage klären.
settle-of_class = { $n } weitere Fälle von { $label }
settle-never = Das Ergebnis liegt zu nah am Grenzwert, als dass ein größerer Test Klarheit brächte.
settle-never-step =
    Verbessern Sie das Modell oder überprüfen Sie den Grenzwert: Das Ergebnis liegt zu nah daran, als dass ein
    größerer Test Klarheit brächte.
remark-close = Der wahre Wert könnte über oder unter dem Grenzwert liegen.
remark-chance_allowed =
    Ein kleiner { $worse ->
        [rise] Anstieg
       *[drop] Rückgang
    } ist zulässig, wenn er Zufall sein könnte.
remark-chance_allowed-up_to =
    Ein { $worse ->
        [rise] Anstieg
       *[drop] Rückgang
    } um bis zu etwa { $size } könnte Zufall sein und ist zulässig.
remark-possible_drop = Der Wert könnte in Wahrheit um bis zu { $largest } schlechter sein.
remark-nightly =
    Auf dem strengeren Signifikanzniveau von { EXACT($level) }, das für nächtliche Tests gilt, ist die Änderung nicht
    signifikant.
remark-no_interval = Dieser Test liefert dafür kein Konfidenzintervall.
remark-infinite =
    Ein unendliches Verhältnis wird nach der unteren Grenze seines Konfidenzintervalls beurteilt, hier { $low }.
remark-infinite-ratio =
    Die Rate der Referenzgruppe ist 0, das Verhältnis daher unendlich. Sein wahrer Wert könnte auch nur { $low }
    betragen.
remark-identical =
    Die { $same ->
        [scores] Scores
       *[predictions] Vorhersagen
    } sind mit denen der Baseline identisch.
remark-lost_everything = Zuvor waren mindestens fünf Fälle richtig, jetzt keiner mehr.
unchecked-class_absent = Nicht geprüft bei { FORM($which, "dative") }, da dort eine benötigte Klasse nicht vorkommt.
unchecked-no_baseline_value = Nicht geprüft bei { FORM($which, "dative") }, da die Baseline dort keinen Wert hat.
unchecked-no_ratio = Nicht geprüft bei { FORM($which, "dative") }, da das Verhältnis dort nicht definiert ist.
unchecked-other_mix = Nicht geprüft bei { FORM($which, "dative") }, da sich dort die Klassenverteilung geändert hat.
unchecked-untestable = Nicht geprüft bei { FORM($which, "dative") }, da sich die Änderung dort nicht testen lässt.

lack-absent = Eine benötigte Vorhersagedatei fehlt, etwa weil es noch keine [Baseline](baseline) gibt.
lack-is_baseline = Dieses Modell ist die Baseline.
lack-first_run = Es gibt noch keinen Referenzlauf zum Vergleich.
lack-accepted = Dieser Lauf wird als neue Referenz übernommen und daher nicht mit der alten verglichen.
lack-damaged = Der Referenzlauf ist beschädigt oder fehlt; ein Vergleich mit ihm ist daher nicht möglich.
lack-untestable =
    Das Ergebnis ist schlechter, doch die Änderung lässt sich nicht testen, da eines der beiden Modelle kein
    Konfidenzintervall hat.
lack-no_ratio =
    Für keine Gruppe gibt es ein Verhältnis zur Referenzgruppe. Entweder gibt es keine andere Gruppe, oder die Raten
    sind nicht definiert oder beide 0.
lack-no_labels = Dafür sind Labels nötig, und es gibt noch keine.
lack-unlabelled_baseline =
    Die Baseline hat keine Labels und damit kein Ergebnis zum Vergleich. Übernehmen Sie in einer Historie einen Lauf
    mit Labels als Referenz.
lack-no_groups = Die Baseline enthält keine dieser Gruppen.
lack-other_mix =
    Die beiden Tests unterscheiden sich in Klassenverteilung oder Umfang; eine Änderung dieser Kennzahl liegt daher
    nicht unbedingt am Modell.
lack-not_recorded =
    Der Referenzlauf hat dies nicht oder bei einer anderen Prävalenz gemessen. Übernehmen Sie eine neue Referenz, um
    es zu prüfen.

undefined-never_occurs = Die Klasse kommt im Test nicht vor.
undefined-never_predicted = Das Modell sagt diese Klasse nie vorher.
undefined-one_side = Für eines der beiden Modelle gibt es keinen Wert.
undefined-no_probabilities = Die Scores sind keine Wahrscheinlichkeiten.
undefined-no_slope = Dafür sind Wahrscheinlichkeiten nötig, in denen sich die Klassen überlappen.
undefined-no_clusters = Die Zeilen haben keine Cluster.
undefined-zero_by_zero = Die Formel ergibt 0 ÷ 0.

test-built = Der Bericht ist erstellt; es gibt keine Anforderungen zu prüfen
test-repeated = { $requirement } ({ $n })
test-outcome = { $status }. { $requirement }. { $outcome }
test-failure = { $requirement }. { $outcome }
