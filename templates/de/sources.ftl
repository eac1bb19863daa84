title = Quellen und Methoden
rows =
    { $scored } { $scored ->
        [one] Zeile wurde
       *[other] Zeilen wurden
    } ausgewertet{ $unanswered ->
        [0] .
       *[other] , davon { $unanswered } ohne Vorhersage.
    } { $unlabelled ->
        [0] Keine wurde
        [one] Eine wurde
       *[other] { $unlabelled } wurden
    } wegen fehlender tatsächlicher Klasse ausgelassen.
rows-unlabelled =
    { $unlabelled } { $unlabelled ->
        [one] Zeile wurde
       *[other] Zeilen wurden
    } eingelesen, ohne tatsächliche Klassen.
of = { $names }: { $text }
fact = { $name } { $value }
many_files = Sie stammen aus { $n } Dateien, die der JSON-Bericht aufführt.
joined = Diese Schreibweisen wurden als eine Klasse gelesen: { $spellings }.
spelling = { NAME($value) } als { NAME($label) }
predictions = Vorhersagen: { $name }
truth = Tatsächliche Klassen: { $name }
digest = SHA-256 { $digest }
made_by = Erstellt mit Marksheet { $version } am { $date }.

methods-intervals =
    Die Kennzahlen folgen den Definitionen von scikit-learn. Für Anteile und F1 werden Wilson-Intervalle verwendet,
    für andere häufigkeitsbasierte Kennzahlen Jackknife-Intervalle mit Pseudohäufigkeiten.
methods-tests =
    Gepaarte Anteile werden mit dem exakten McNemar-Test verglichen, unabhängige mit dem exakten Test nach Fisher.
methods-groups = Gruppen werden mit dem Cochran-Mantel-Haenszel-Test verglichen.
methods-fairness =
    Für Verhältnisse zwischen Gruppen wird das Score-Intervall nach Koopman verwendet, ohne Korrektur für die
    Anzahl der Verhältnisse.
methods-segments =
    Ein Segment wird mit dem Cochran-Mantel-Haenszel-Test gegen den Rest getestet, mit [Bonferroni-Korrektur](holm)
    über alle durchsuchten Segmente.
methods-drift = Drift wird mit dem Chi-Quadrat-Richtwert für den PSI nach Yurdakul und Naranjo getestet.
methods-holm = Für Befunde über viele Klassen, Gruppen oder Kandidaten gilt die [Holm-Korrektur](holm).
methods-ranking = Für eine Rangliste gilt die Bonferroni-Korrektur über alle Modellpaare.
methods-scores =
    Intervall und Test der ROC-AUC werden nach DeLong berechnet. Für die Average Precision wird ein Wilson-Intervall
    auf Basis der Anzahl positiver Fälle verwendet, für die Verlustmaße Gamma-Intervalle.
methods-clusters =
    Bei Clustern oder Gewichten wird für Anteile das Intervall nach Korn und Graubard verwendet, und Tests rechnen
    mit effektiven Stichprobenumfängen.
methods-clustered_scores = Die Varianz der ROC-AUC wird dann nach Obuchowski berechnet.
methods-sets = Kennzahlen, die über Labels summieren, behandeln die Labels einer Beobachtung als Cluster.
methods-repeats =
    Bei Wiederholungen bezieht ein Vergleich die Varianz zwischen ihnen ein und verwendet den Welch-Test.
methods-cost = Für die Kosten werden ein Gamma-Intervall und ein gepaarter t-Test verwendet.
methods-points =
    An einem Arbeitspunkt kombiniert das Intervall die Intervalle beider Klassen (MOVER) und berücksichtigt so, dass
    der Schwellenwert geschätzt ist.
methods-sure =
    Der Schwellenwert ergibt sich aus der Ordnungsstatistik nach Tong, Feng und Li, bei einem einseitigen
    Konfidenzniveau von 95 %.
methods-ks =
    Für KS wird das Intervall nach Newcombe verwendet, wegen der Wahl des besten Schwellenwerts nach unten erweitert.
methods-ratios = Für Likelihood-Ratios wird das Score-Intervall nach Koopman verwendet.
methods-recalibration =
    Steigung und Konstante der Kalibrierung stammen aus einer logistischen Regression mit robusten Standardfehlern.
    Für „Beobachtet ÷ erwartet“ wird ein Gamma-Intervall verwendet.
methods-in_use = Werte bei einer gegebenen Prävalenz werden nach dem Satz von Bayes berechnet, mit MOVER-Intervallen.

acknowledged-heading = Zur Kenntnis genommene Befunde
acknowledged = { $finding } **Zur Kenntnis genommen:** { $reason }
acknowledged-elsewhere =
    { $n ->
        [one] Einen Befund
       *[other] { $n } Befunde
    } hat der Autor zur Kenntnis genommen, siehe „[Quellen und Methoden](#provenance)“.
acknowledged-in_json =
    { $n ->
        [one] Einen Befund
       *[other] { $n } Befunde
    } hat der Autor zur Kenntnis genommen, siehe JSON-Bericht.

sign_off = Freigabe
sign_off-role = Rolle
sign_off-name = Name
sign_off-date = Datum
sign_off-signature = Unterschrift
