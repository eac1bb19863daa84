### „Genauigkeit“ is avoided, as it can mean accuracy or precision. A metric's name is never declined: it follows „Kennzahl“, a colon or a bracket.

title = Glossar
guide = Alle Begriffe dieses Berichts, jeweils mit einem Rechenbeispiel aus dem Bericht.
guide-named = Alle Begriffe dieses Berichts, jeweils mit einem Rechenbeispiel aus den Zahlen von { NAME($name) }.
sum-labelled = { $label }: { $sum }
sum-undefined = { $sum }, also nicht definiert

operand-tp = { $number } TP
operand-fp = { $number } FP
operand-fn = { $number } FN
operand-tn = { $number } TN
operand-examples = { $number } insgesamt
operand-answered = { $number } vorhergesagt
operand-correct = { $number } richtig
operand-real = { $number } tatsächlich
operand-found = { $number } TP
operand-precision = { $number } Precision-Summe
operand-recall = { $number } Recall-Summe
operand-all_recall = { $number } Recall-Summe
operand-f1 = { $number } F1-Summe
operand-weighted_precision = { $number } fallzahlgewichtete Precision-Summe
operand-weighted_f1 = { $number } fallzahlgewichtete F1-Summe
operand-classes =
    { $number } gemittelte { $number ->
        [one] Klasse
       *[other] Klassen
    }
operand-classes_with_support =
    { $number } { $number ->
        [one] Klasse
       *[other] Klassen
    }
operand-largest_support = { $number } dieser Klasse
operand-labels = { $number } Labels
operand-distance = { $number } Abstandssumme
operand-squared_distance = { $number } Abstandsquadratsumme
operand-chance_distance = { $number } über alle Paare
operand-chance_squared_distance = { $number } über alle Paare
operand-total-accuracy = { $number } vollständig richtig
operand-total-hamming_loss = { $number } übersehen oder hinzugefügt
operand-total-samples = { $number } F1-Summe
operand-total-within_one = { $number } innerhalb ±1
operand-total-mean_distance = { $number } Abstandssumme
operand-total-top_k = { $number } darunter
operand-total-cost = { $number } Gesamtkosten
operand-selected = { $number } ausgewählt
operand-selection_rate = { $number } Auswahlrate
operand-of_the_reference = { $number } in der Referenzgruppe
operand-miss_rate = { $number } Falsch-negativ-Rate
operand-flagged = { $number } markiert
operand-auc = { $number } ROC-AUC
operand-observed = { $number } beobachtet
operand-expected = { $number } erwartet
operand-accuracy = { $number } Accuracy
operand-by_chance = { $number } durch Zufall
operand-actual_variety = { $number } für A
operand-predicted_variety = { $number } für B
operand-fixed = { $number } verbessert
operand-broken = { $number } verschlechtert
operand-pairs_won =
    { $number } richtig { $number ->
        [one] geordnetes Paar
       *[other] geordnete Paare
    }
operand-positives = { $number } positiv
operand-negatives = { $number } negativ
operand-precisions = { $number } Precision-Summe
operand-log = { $number } Verlustsumme
operand-squared = { $number } Quadratsumme
operand-hits = { $number } eingetroffen
operand-price = { $number } je Fehler
operand-accuracies = { $number } Accuracy-Summe
operand-repeats = { $number } Wiederholungen
operand-prevalence = { $number } Prävalenz
operand-share_found = { $number } Recall
operand-the_rest = { $number } übrige
operand-false_alarm_rate = { $number } Falsch-positiv-Rate

class =
    { $task ->
        [multilabel] Label
       *[multiclass] Klasse
    }
    .meaning =
        { $task ->
            [multilabel] Etwas, das auf eine Beobachtung zutreffen kann, etwa ein Schlagwort. Eine Beobachtung kann
                beliebig viele Labels haben; jedes wird als eigene Klasse ausgewertet.
           *[multiclass] Eine der Kategorien, aus denen das Modell wählt. Die tatsächliche Klasse ist die, die
                wirklich zutrifft; die vorhergesagte ist die Wahl des Modells.
        }

confusion_matrix = Konfusionsmatrix
    .meaning =
        Eine Häufigkeitstabelle mit einer Zeile je tatsächlicher und einer Spalte je vorhergesagter Klasse. Auf der
        Diagonale stehen die richtigen Vorhersagen, jede andere Zelle ist eine Fehlerart.

classification_report = Klassifikationsbericht
    .meaning = Die Tabelle mit Precision, Recall, F1 und Fallzahl jeder Klasse samt ihren Mittelwerten.

positive = Positive Klasse
    .meaning =
        Die Klasse, nach der gesucht wird. Alle anderen sind negativ. Mit „gut“ oder „schlecht“ hat das nichts zu tun.

tp = Richtig positiv (TP)
    .meaning = Eine vom Modell erkannte Beobachtung der Klasse.

fp = Falsch positiv (FP)
    .meaning = Eine Beobachtung, für die fälschlich die Klasse vorhergesagt wurde: ein Fehlalarm oder Fehler 1. Art.

fn = Falsch negativ (FN)
    .meaning = Eine vom Modell übersehene Beobachtung der Klasse: ein Fehler 2. Art.

tn = Richtig negativ (TN)
    .meaning = Eine vom Modell zu Recht ausgeschlossene Beobachtung einer anderen Klasse.

support = Fallzahl (Support)
    .meaning =
        Die Anzahl der { $unit }, die tatsächlich zur Klasse gehören. Je kleiner sie ist, desto unsicherer sind die
        Ergebnisse der Klasse.

scored = Anzahl der ausgewerteten Zeilen
    .inline = Anzahl der ausgewerteten Zeilen

unlabelled = Anzahl der Zeilen ohne tatsächliche Klasse
    .inline = Anzahl der Zeilen ohne tatsächliche Klasse

unanswered = Anzahl der Zeilen ohne Vorhersage
    .inline = Anzahl der Zeilen ohne Vorhersage
    .title = Keine Vorhersage oder keine tatsächliche Klasse
    .meaning =
        Eine Zeile ohne verwertbare Vorhersage zählt als Fehler, damit ein Modell nichts gewinnt, wenn es schwierige
        Fälle auslässt. Eine Zeile ohne tatsächliche Klasse bleibt unberücksichtigt.

clusters = Anzahl der Cluster
    .inline = Anzahl der Cluster
    .title = Cluster
    .meaning =
        Zeilen, die zusammengehören, etwa die Bilder eines Patienten. Sie sind oft gemeinsam richtig oder falsch und
        daher weniger aussagekräftig als ebenso viele unabhängige Zeilen.
    .sum =
        { $rows } Zeilen in { $n } { $n ->
            [one] Cluster
           *[other] Clustern
        } sind für die Accuracy so viel wert wie { $worth } unabhängige Zeilen.

weight = Gewicht
    .meaning = Gibt an, wie stark eine Zeile zählt; meist die Anzahl der realen Fälle, für die sie steht.
    .sum =
        { $rows } Zeilen zählen als { $total } und sind für die Accuracy so viel wert wie { $worth } gleich
        gewichtete Zeilen.
    .caution = Gewichte erhöhen die Aussagekraft nicht. Ungleiche Gewichte verbreitern die Konfidenzintervalle.

repeat = Wiederholung
    .meaning =
        Eines von mehreren Trainings eines Verfahrens: mit anderer Aufteilung der Daten (Fold) oder anderem
        Zufallsstartwert (Seed). Die Standardabweichung ist der typische Abstand einer Wiederholung vom Mittelwert.
    .caution =
        Die Konfidenzintervalle eines einzelnen Modells lassen diese Streuung außer Acht. Vergleiche berücksichtigen
        sie.

background = Hintergrundklasse
    .meaning =
        Eine Klasse wie „keine“, die nicht in die Mittelwerte eingeht, sodass Treffer dort nichts einbringen. Sie mit
        einer anderen Klasse zu verwechseln, bleibt ein Fehler.

precision = Precision
    .inline = Precision
    .gloss = wie oft die Vorhersage einer Klasse stimmt
    .meaning =
        Betrachtet werden alle { $unit }, für die eine Klasse vorhergesagt wird: Die Precision ist der Anteil, der
        wirklich zu ihr gehört. Sie heißt auch positiver prädiktiver Wert (PPV).
    .caution = Sie ist niedriger, wenn die Klasse seltener ist als in diesem Test.

recall = Recall
    .inline = Recall
    .gloss = Anteil einer Klasse, den das Modell erkennt
    .meaning =
        Betrachtet werden alle { $unit }, die wirklich zu einer Klasse gehören: Der Recall ist der Anteil, den das
        Modell erkennt. Er heißt auch Sensitivität.
    .caution = Ein Modell, das immer diese Klasse vorhersagt, erreicht 100 %.

f1 = F1
    .gloss = Maß, das ohne übersehene Fälle und Fehlalarme 100 % erreicht
    .title = F1-Wert
    .meaning =
        Das harmonische Mittel aus Precision und Recall. Es ist niedrig, sobald einer der beiden Werte niedrig ist.
    .caution = Ein übersehener Fall und ein Fehlalarm gelten als gleich teuer.

specificity = Spezifität
    .inline = Spezifität
    .gloss = Anteil der Fälle außerhalb der Klasse, bei denen das Modell keinen Fehlalarm auslöst
    .meaning =
        Betrachtet werden alle { $unit }, die nicht zu einer Klasse gehören: Die Spezifität ist der Anteil, den das
        Modell zu Recht ausschließt.
    .caution = Bei vielen Klassen ist sie selbst für ein schlechtes Modell hoch.

npv = NPV
    .gloss = wie oft das Modell richtigliegt, wenn es eine Klasse ausschließt
    .title = Negativer prädiktiver Wert (NPV)
    .meaning =
        Betrachtet werden alle { $unit }, für die eine Klasse nicht vorhergesagt wird: Der NPV ist der Anteil, der
        wirklich nicht zu ihr gehört.
    .caution = Bei einer seltenen Klasse ist er hoch, ganz gleich, was das Modell tut.

error_rates = Falsch-negativ- und Falsch-positiv-Rate
    .meaning =
        Der Anteil einer Klasse, der übersehen wird, und der Anteil der übrigen Fälle, für den sie fälschlich
        vorhergesagt wird. Bei beiden ist 0 % der Bestwert.

false_positive_rate = Falsch-positiv-Rate
    .inline = Falsch-positiv-Rate

false_negative_rate = Falsch-negativ-Rate
    .inline = Falsch-negativ-Rate

psi = Drift (PSI)
    .inline = Drift (PSI)
    .gloss = Verschiebung der Vorhersagen gegenüber der Baseline; 0 = keine, unter 0,1 = gering
    .title = Population Stability Index (PSI)
    .meaning =
        Gibt an, wie weit sich die Vorhersagen gegenüber der Baseline verschoben haben. Als Bereiche dienen die
        Zehntel der Baseline-Scores oder sonst die vorhergesagten Klassen. Jeder Bereich trägt die Änderung seines
        Anteils bei, multipliziert mit dem Logarithmus des Verhältnisses seiner Anteile. Werte unter 0,1 gelten meist
        als gering.
    .sum =
        { $name }: ({ DECIMAL($now) } − { DECIMAL($before) }) × ln({ DECIMAL($now) } ÷ { DECIMAL($before) }) =
        { DECIMAL($term) }. Die Summe über { $n } { $n ->
            [one] Bereich
           *[other] Bereiche
        } ist { DECIMAL($psi) }.
    .caution = Der PSI braucht keine Labels und kann daher nicht zeigen, ob das Modell noch richtigliegt.

selection_rate = Auswahlrate
    .inline = Auswahlrate
    .meaning = Der Anteil einer Gruppe, für den das Modell die positive Klasse vorhersagt, ob zu Recht oder nicht.

ratio = Verhältnis zur Referenzgruppe
    .meaning =
        Die Rate einer Gruppe geteilt durch die der Referenzgruppe; 1 heißt also gleich. Bei der Auswahlrate spricht
        man auch von der Impact Ratio.
    .caution = Ein Verhältnis zeigt einen Unterschied, aber weder seine Ursache noch, ob er gerechtfertigt ist.

ratio_of = { $name } (Verhältnis)
    .inline = { $name } (Verhältnis)
    .gloss = { $name } einer Gruppe geteilt durch den Wert der Referenzgruppe; 1 heißt also gleich

prevalence = Prävalenz
    .meaning =
        Der Anteil der positiven Klasse an den realen Fällen. In einem Test ist er oft weit höher. Je seltener die
        Klasse, desto höher der Anteil der Fehlalarme an ihren Alarmen.
    .caution = Die Konfidenzintervalle behandeln die angegebene Prävalenz als exakt.

accuracy = Accuracy
    .inline = Accuracy
    .gloss =
        { $task ->
            [multilabel] Anteil der Fälle, bei denen alle Labels stimmen
           *[multiclass] Anteil der richtigen Vorhersagen
        }
    .meaning =
        { $task ->
            [multilabel] Der Anteil der { $unit }, deren Labels vollständig stimmen. Er heißt auch Exact Match.
           *[multiclass] Der Anteil der richtigen Vorhersagen, auch Korrektklassifikationsrate genannt.
        }
    .caution =
        { $task ->
            [multilabel] Ein einziger Fehler macht die ganze Labelmenge falsch; daher sinkt die Accuracy mit
                wachsender Zahl der Labels.
           *[multiclass] Die Accuracy kann hoch sein, obwohl eine seltene Klasse übersehen wird.
        }

majority_accuracy = Accuracy der Mehrheitsklasse
    .inline = Accuracy der Mehrheitsklasse
    .gloss = Accuracy, wenn immer die häufigste Klasse vorhergesagt wird
    .meaning =
        { $task ->
            [multilabel] Das Ergebnis, wenn man die Eingabe ignoriert und immer dieselben häufigen Labels vorhersagt.
           *[multiclass] Die Accuracy, wenn man die Eingabe ignoriert und immer die häufigste Klasse vorhersagt.
        } Diesen Wert gilt es zu übertreffen.

balanced_accuracy = Balanced Accuracy
    .inline = Balanced Accuracy
    .gloss = Accuracy, wenn alle Klassen gleich häufig wären
    .meaning = Der mittlere Recall der Klassen. So hoch wäre die Accuracy, wenn alle Klassen gleich häufig wären.

kappa = Cohens Kappa
    .gloss = Übereinstimmung über den Zufall hinaus; 0 ist Zufall, 1 perfekt
    .meaning =
        Gibt an, wo die Accuracy zwischen Zufallsniveau und perfektem Ergebnis liegt. Das Zufallsniveau ist
        die Accuracy derselben Vorhersagen in zufälliger Reihenfolge. 0 ist Zufall, 1 der Bestwert.
    .caution = Der Wert hängt von der Klassenverteilung ab.

mcc = Matthews-Korrelation (MCC)
    .inline = Matthews-Korrelation (MCC)
    .gloss = Korrelation mit den tatsächlichen Klassen; 0 ist Zufall, 1 perfekt
    .meaning =
        Die Korrelation zwischen vorhergesagten und tatsächlichen Klassen, von −1 bis 1. In der Rechnung ist A die
        Wahrscheinlichkeit, dass sich zwei zufällig gewählte { $unit } in der tatsächlichen Klasse unterscheiden, und
        B die entsprechende für die vorhergesagte Klasse.

micro = Mikro-Mittel
    .meaning = Die Häufigkeiten aller Klassen werden addiert, bevor dividiert wird.
    .caution =
        { $task ->
            [multilabel] Häufige Labels bestimmen den Wert und verdecken ein Versagen bei seltenen.
           *[multiclass] Der Wert entspricht der Accuracy, sofern keine Vorhersagen fehlen und es keine
                Hintergrundklasse gibt.
        }

micro_precision = Mikro-Precision
    .inline = Mikro-Precision
    .gloss = richtiger Anteil aller vorhergesagten Zuordnungen

micro_recall = Mikro-Recall
    .inline = Mikro-Recall
    .gloss = erkannter Anteil aller tatsächlichen Zuordnungen

micro_f1 = Mikro-F1
    .inline = Mikro-F1
    .gloss =
        Wert bis 100: je weniger übersehene Fälle und Fehlalarme, desto höher; häufige { $task ->
            [multilabel] Labels
           *[multiclass] Klassen
        } zählen mehr als seltene

macro = Makro-Mittel
    .meaning = Der einfache Mittelwert über die Klassen; eine seltene Klasse zählt also so viel wie eine häufige.
    .caution = Wenige Fälle in einer sehr kleinen Klasse können den Wert stark verschieben.

macro_precision = Makro-Precision
    .inline = Makro-Precision
    .gloss = wie oft eine Vorhersage stimmt, gemittelt über die Klassen

macro_recall = Makro-Recall
    .inline = Makro-Recall
    .gloss = erkannter Anteil, gemittelt über die Klassen

macro_f1 = Makro-F1
    .inline = Makro-F1
    .gloss =
        Wert bis 100: je weniger übersehene Fälle und Fehlalarme, desto höher; seltene { $task ->
            [multilabel] Labels
           *[multiclass] Klassen
        } zählen so viel wie häufige

weighted = Gewichtetes Mittel
    .meaning = Der Mittelwert über die Klassen, in den jede mit ihrer Fallzahl eingeht.
    .caution = Große Klassen verdecken ein Versagen bei kleinen.

weighted_precision = Gewichtete Precision
    .inline = Gewichtete Precision
    .gloss = wie oft eine Vorhersage stimmt, gewichtet nach Klassengröße

weighted_recall = Gewichteter Recall
    .inline = Gewichteter Recall
    .gloss = erkannter Anteil, gewichtet nach Klassengröße

weighted_f1 = Gewichteter F1-Wert
    .inline = Gewichteter F1-Wert
    .gloss = Maß, das ohne übersehene Fälle und Fehlalarme 100 % erreicht; gewichtet nach Klassengröße

samples = Fallweises Mittel
    .meaning = Die Labelmenge jeder Beobachtung wird für sich bewertet, dann werden die Werte gemittelt.
    .caution = Eine Beobachtung ohne Labels erhält 0, auch wenn das Modell zu Recht keines vorhersagt.

samples_precision = Fallweise Precision
    .inline = Fallweise Precision
    .gloss = mittlerer Anteil richtiger Labels unter den für eine Beobachtung vorhergesagten

samples_recall = Fallweiser Recall
    .inline = Fallweiser Recall
    .gloss = mittlerer Anteil erkannter Labels je Beobachtung

samples_f1 = Fallweiser F1-Wert
    .inline = Fallweiser F1-Wert
    .gloss = Maß, das ohne übersehene oder hinzugefügte Labels 100 % erreicht; gemittelt über die Beobachtungen

hamming_loss = Hamming-Loss
    .gloss = Anteil der falschen Ja-Nein-Entscheidungen über Labels
    .meaning =
        Jedes Label jeder Beobachtung ist eine Entscheidung. Dies ist der Anteil der falschen; 0 % ist also der
        Bestwert.
    .caution = Sind Labels selten, schneidet gut ab, wer gar keine vorhersagt.

quadratic_kappa = Quadratisches Kappa
    .inline = Quadratisches Kappa
    .gloss = Übereinstimmung der Stufen; 0 ist Zufall, 1 perfekt, und große Fehler zählen am meisten
    .meaning =
        Cohens Kappa für Stufen, quadratisch gewichtet: Ein Fehler um zwei Stufen wiegt viermal so schwer wie einer
        um eine Stufe. 0 ist Zufall, 1 der Bestwert.
    .caution = Es ist höher, wenn die tatsächlichen Stufen breit streuen.

linear_kappa = Lineares Kappa
    .inline = Lineares Kappa
    .gloss = Übereinstimmung der Stufen; 0 ist Zufall, 1 perfekt
    .meaning =
        Cohens Kappa für Stufen, linear gewichtet: Ein Fehler wiegt so schwer, wie er groß ist. 0 ist Zufall, 1 der
        Bestwert.

within_one = Accuracy ±1 Stufe
    .inline = Accuracy ±1 Stufe
    .gloss = Anteil, der stimmt oder um eine Stufe abweicht
    .meaning = Der Anteil der { $unit }, die die richtige oder eine benachbarte Stufe erhalten.
    .caution = Bei wenigen Stufen schneidet gut ab, wer stets die mittlere vorhersagt.

mean_distance = Mittlerer Abstand
    .inline = Mittlerer Abstand
    .gloss = um wie viele Stufen eine Vorhersage im Mittel abweicht
    .meaning =
        Gibt an, um wie viele Stufen eine Vorhersage im Mittel von der tatsächlichen Stufe abweicht. 0 ist der Bestwert.
    .caution = Die Schritte zwischen den Stufen gelten als gleich groß.

top_k = Top-{ $k }-Accuracy
    .inline = Top-{ $k }-Accuracy
    .gloss = wie oft die tatsächliche Klasse unter den ersten { $k } Vorschlägen ist
    .title = Top-k-Accuracy
    .meaning = Der Anteil der { $unit }, deren tatsächliche Klasse unter den ersten k Vorschlägen des Modells ist.
    .caution = Sie ist nur von Belang, wenn jemand mehr als den ersten Vorschlag ansieht.

confidence_interval = Konfidenzintervall (KI)
    .meaning =
        Die Werte, die der Test nicht ausschließen kann. Bei neuen Testdaten dieses Umfangs würden 95 % solcher
        Intervalle den wahren Wert enthalten. Mit viermal so vielen Daten ist ein Intervall halb so breit.
    .caution = Es berücksichtigt den Zufall, nicht aber falsche Labels, Beinahe-Duplikate oder sich ändernde Daten.

requirement = Anforderung
    .meaning =
        Ein vorab festgelegter Grenzwert. Auch ein Ergebnis, das ihn einhält, gilt als unklar, wenn der Grenzwert im
        Konfidenzintervall liegt. Ein Ergebnis ohne Wert erfüllt die Anforderung nicht.
    .caution =
        „Kein signifikanter Rückgang“ beweist nicht, dass es keinen gibt. Das Ergebnis ist unklar, wenn sich ein
        Rückgang um 5 Prozentpunkte (bei Kosten oder Verhältnissen eine Verschlechterung um ein Fünftel) nicht
        ausschließen lässt.

baseline = Baseline
    .meaning = Das Modell oder der frühere Lauf, mit dem verglichen wird.

paired = Gepaart, verbessert und verschlechtert
    .meaning =
        Zwei Modelle sind gepaart, wenn sie Vorhersagen für dieselben { $unit } getroffen haben; so werden viel
        kleinere Unterschiede sichtbar. Verbessert sind die Fälle, bei denen nur das neue Modell richtigliegt,
        verschlechtert die, bei denen nur die Baseline richtigliegt.

points = Prozentpunkte
    .meaning = Die Differenz zweier Prozentwerte: Von 80 % auf 83 % sind es 3 Prozentpunkte.

significant = Statistisch signifikant
    .meaning = Ein Unterschied dieser Größe entstünde nur selten durch Zufall: Der p-Wert beträgt höchstens 0,05.
    .caution = „Signifikant“ heißt nicht unbedingt „relevant“, und „nicht signifikant“ heißt nicht „gleich“.

p_value = p-Wert
    .meaning =
        Gibt an, wie oft der Zufall allein einen mindestens so großen Unterschied ergäbe, wenn zwei Modelle gleich gut
        wären.

group = Gruppe
    .meaning =
        Alle { $unit } mit demselben Wert in einer Spalte. Gruppen werden Klasse für Klasse verglichen, damit keine
        im Nachteil ist, nur weil eine schwierige Klasse in ihr häufiger vorkommt.
    .caution = Ein Unterschied zeigt, wo man hinsehen sollte, aber nicht den Grund.

segment = Segment
    .meaning =
        Alle { $unit } mit demselben Wert in einer oder zwei Spalten. Eine Suche testet jedes Segment Klasse für
        Klasse gegen den Rest und meldet nur jene, die auch unter so vielen auffallen.
    .caution =
        Ein Segment wurde ausgewählt, weil es am schlechtesten abschnitt. Bei neuen Daten ist daher ein kleinerer
        Abstand zu erwarten.

holm = Korrektur für multiples Testen
    .meaning =
        Unter vielen Klassen, Gruppen oder Modellen fällt eines schon durch Zufall auf. Die Korrekturen nach Holm und
        Bonferroni verlangen kleinere p-Werte, damit das Risiko auch nur eines falschen Befunds höchstens 5 %
        beträgt.

tie = Gleichauf (nicht unterscheidbar)
    .meaning =
        Zwei Modelle einer Rangliste liegen gleichauf, wenn sie sich nicht signifikant unterscheiden. Ein Modell kann
        mit zwei anderen gleichauf liegen, für die das untereinander nicht gilt.
    .caution = Das zeigt nicht, dass zwei Modelle gleich gut sind; ein größerer Test kann einen Unterschied aufdecken.

reference = Referenzlauf
    .meaning =
        Ein Lauf ist eine gespeicherte Ausgabe dieses Berichts. Referenz ist der erste bestandene Lauf, bis jemand
        einen anderen übernimmt. Der Vergleich mit ihm verhindert, dass eine schleichende Verschlechterung Schritt
        für Schritt durch die Prüfung kommt.

threshold = Schwellenwert
    .meaning =
        Ein Score gibt an, wie stark das Modell zu einer Klasse neigt. Der Schwellenwert ist der Score, ab dem es die
        Klasse vorhersagt. Wird er gelockert, erkennt das Modell mehr, löst aber auch mehr Fehlalarme aus.

curves = ROC- und Precision-Recall-Kurve
    .meaning =
        Jeder Punkt ist ein Schwellenwert. Die ROC-Kurve trägt den Recall gegen die Falsch-positiv-Rate auf; ihr
        Optimum liegt oben links. Das der Precision-Recall-Kurve liegt oben rechts.

roc_auc = ROC-AUC
    .gloss = wie gut die Scores die Klassen trennen; 0,5 ist Zufall, 1 perfekt
    .meaning =
        Die Fläche unter der ROC-Kurve: die Wahrscheinlichkeit, dass eine positive Beobachtung einen höheren Score
        hat als eine negative. 0,5 ist Zufall, 1 der Bestwert.
    .caution = Bei einer seltenen Klasse kann sie hoch sein, obwohl die meisten Alarme Fehlalarme sind.

average_precision = Average Precision
    .inline = Average Precision
    .gloss = Precision über alle Schwellenwerte; 1 ist perfekt
    .meaning =
        Man geht die Liste vom höchsten Score an durch, notiert bei jeder positiven Beobachtung die Precision und
        bildet den Mittelwert. 1 ist der Bestwert.
    .caution = Zufällige Scores ergäben etwa den Anteil der Klasse an den Daten.

log_loss = Log-Loss
    .inline = Log-Loss
    .gloss = Strafwert für Fehler mit hoher Konfidenz; 0 ist perfekt
    .meaning =
        Der Mittelwert von −ln(p), wobei p die Wahrscheinlichkeit der tatsächlichen Klasse ist. 0 ist der Bestwert.
    .caution = Wenige Fehler mit hoher Konfidenz können alles andere überwiegen.

brier = Brier-Score
    .inline = Brier-Score
    .gloss = quadratischer Fehler der Wahrscheinlichkeiten; 0 ist perfekt
    .meaning =
        Der Mittelwert von (Wahrscheinlichkeit − Ausgang)², wobei der Ausgang 1 oder 0 ist. Bei mehr als zwei Klassen
        wird über diese summiert. 0 ist der Bestwert.
    .caution = Bei einer seltenen Klasse schneidet eine konstant niedrige Wahrscheinlichkeit gut ab.

calibration = Kalibrierung
    .meaning =
        Gibt an, ob Wahrscheinlichkeiten halten, was sie versprechen: Von den Vorhersagen mit 80 % sollten etwa 80 %
        eintreffen.
    .caution = Ein Modell kann gut kalibriert sein und die Fälle dennoch schlecht ordnen.

confidence = Konfidenz und Enthaltung
    .meaning =
        Gibt an, wie sicher sich das Modell nach eigener Einschätzung bei einer Vorhersage ist. Enthält es sich
        unterhalb einer Mindestkonfidenz, bleiben diese Fälle einem Menschen überlassen, und die übrigen Vorhersagen
        stimmen meist häufiger.

cost =
    Kosten pro { $per }{ $place ->
        [use] { " " }in der Praxis
       *[test] { "" }
    }
    .inline = Kosten pro { $per }
    .gloss = Gesamtkosten der Fehler, umgelegt auf alle Fälle
    .title = Kosten
    .meaning =
        Für jede Fehlerart ist ein Kostensatz angegeben. Für die mittleren Kosten werden die Kosten aller Fehler
        addiert und durch die Anzahl der { $unit } geteilt.
    .caution = Das Konfidenzintervall behandelt die Kostensätze als exakt.

operating_point = Arbeitspunkt
    .meaning =
        Ein Schwellenwert, der danach benannt ist, was er erreicht, etwa 90 % Spezifität oder die 100 höchsten
        Scores. So lassen sich Modelle unter gleichen Bedingungen vergleichen.
    .caution = Für den Betrieb an diesem Punkt sollte der Schwellenwert anhand anderer Daten gewählt werden.

at-recall = { $name } bei { $target } Recall
    .gloss =
        { $base ->
            [recall] Anteil der erkannten positiven Fälle
            [specificity] Anteil der übrigen Fälle ohne Fehlalarm
            [precision] Anteil der zutreffenden Alarme
           *[lift] Faktor, um den die Alarme besser sind als der Zufall
        }, wenn der Schwellenwert so gesetzt ist, dass { $target } der positiven Fälle erkannt werden

at-specificity = { $name } bei { $target } Spezifität
    .gloss =
        { $base ->
            [recall] Anteil der erkannten positiven Fälle
            [specificity] Anteil der übrigen Fälle ohne Fehlalarm
            [precision] Anteil der zutreffenden Alarme
           *[lift] Faktor, um den die Alarme besser sind als der Zufall
        }, wenn der Schwellenwert so gesetzt ist, dass { $target } der übrigen Fälle keinen Fehlalarm auslösen

at-flagged = { $name } in den Top { $target }
    .gloss =
        { $base ->
            [recall] Anteil der erkannten positiven Fälle
            [specificity] Anteil der übrigen Fälle ohne Fehlalarm
            [precision] Anteil der zutreffenden Alarme
           *[lift] Faktor, um den die Alarme besser sind als der Zufall
        }, wenn nur die { $target } mit den höchsten Scores markiert werden

lift = Lift
    .inline = Lift
    .meaning =
        Der Faktor, um den positive Beobachtungen unter den markierten häufiger sind als in einer gleich großen
        Zufallsauswahl. 1 ist Zufall.
    .caution = Der Lift kann nur hoch sein, wenn die Klasse selten ist.

gains = Kumulierte Gains
    .meaning =
        Der Anteil der positiven Klasse, der erfasst wird, wenn man das oberste Zehntel der Scores markiert, die
        obersten zwei Zehntel und so weiter. Jedes Zehntel ist ein Dezil.

ks = Kolmogorow-Smirnow (KS)
    .inline = KS
    .gloss = größter Abstand zwischen den markierten Anteilen der beiden Klassen; 0 ist Zufall, 1 perfekt
    .meaning =
        Der größte Betrag, um den der Recall bei irgendeinem Schwellenwert die Falsch-positiv-Rate übersteigt. 0 ist
        Zufall, 1 der Bestwert.
    .caution = Der Wert beschreibt einen einzigen Schwellenwert, der weit vom verwendeten entfernt sein kann.

gini = Gini-Koeffizient
    .inline = Gini-Koeffizient
    .gloss = wie gut die Scores die Klassen trennen; 0 ist Zufall, 1 perfekt
    .meaning = Die ROC-AUC auf einer Skala, auf der 0 Zufall und 1 der Bestwert ist.

positive_likelihood_ratio = Positive Likelihood-Ratio
    .inline = Positive Likelihood-Ratio
    .gloss = Faktor, mit dem eine positive Vorhersage die Odds multipliziert; höher ist besser
    .title = Positive Likelihood-Ratio (LR+)
    .meaning =
        Der Recall geteilt durch die Falsch-positiv-Rate. Eine positive Vorhersage multipliziert die Odds der Klasse
        mit diesem Wert. 1 sagt nichts aus, höher ist besser.
    .caution = Ohne falsch positive Fälle ist sie unendlich, und nur ihre untere Grenze ist aussagekräftig.

negative_likelihood_ratio = Negative Likelihood-Ratio
    .inline = Negative Likelihood-Ratio
    .gloss = Faktor, mit dem eine negative Vorhersage die Odds multipliziert; niedriger ist besser
    .title = Negative Likelihood-Ratio (LR−)
    .meaning =
        Die Falsch-negativ-Rate geteilt durch die Spezifität. Eine negative Vorhersage multipliziert die Odds der
        Klasse mit diesem Wert. 1 sagt nichts aus, 0 ist der Bestwert.

calibration_slope = Kalibrierungssteigung
    .inline = Kalibrierungssteigung
    .gloss = zeigt, ob die Wahrscheinlichkeiten zu extrem (unter 1) oder zu vorsichtig (über 1) sind
    .meaning =
        Die Steigung einer logistischen Regression des Ausgangs auf die Log-Odds des Modells. 1 ist der Bestwert;
        unter 1 sind die Wahrscheinlichkeiten zu extrem.
    .sum =
        Verdoppelt das Modell die Odds, ändern sich die realen Odds um den Faktor 2 hoch { DECIMAL($slope) }, also
        { DECIMAL($factor) }.

calibration_intercept = Kalibrierungskonstante
    .inline = Kalibrierungskonstante
    .gloss = zeigt, ob die Wahrscheinlichkeiten zu hoch (unter 0) oder zu niedrig (über 0) sind
    .meaning =
        Was zu den Log-Odds des Modells addiert werden muss, damit sich bei einer festen Steigung von 1 die
        beobachtete Anzahl der Fälle ergibt. 0 ist der Bestwert.
    .sum = Die realen Odds sind die Odds des Modells, multipliziert mit e hoch { DECIMAL($intercept) }, also mit
        { DECIMAL($factor) }.

observed_to_expected = Beobachtet ÷ erwartet
    .inline = Beobachtet ÷ erwartet
    .gloss = Anzahl der positiven Fälle geteilt durch die laut den Wahrscheinlichkeiten erwartete; 1 ist ideal
    .meaning =
        Die Anzahl der positiven Beobachtungen geteilt durch die Summe der Wahrscheinlichkeiten. Unter 1 überschätzt
        das Modell das Risiko.

net_benefit = Nettonutzen und Entscheidungskurve
    .meaning =
        Richtig positive abzüglich der gewichteten falsch positiven Fälle, bezogen auf alle { $unit }. Wer ab einem
        Risiko von 20 % handelt, nimmt für einen erkannten Fall vier Fehlalarme in Kauf; jeder zählt also ein
        Viertel.
    .caution = Die Wahrscheinlichkeiten werden dabei als zutreffend vorausgesetzt.
