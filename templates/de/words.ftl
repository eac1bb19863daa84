### Model-translated from English. $unit and $clusters never stand in the dative, groups always do; the form "bare" follows the word „Klasse“.

quoted = „{ $name }“
gap = { " " }
attributed = { NAME($name) }: { $text }
examples = Beobachtungen
case = Fall
predictions = Vorhersagen
weighted = { $unit } ([gewichtet](weight))
clusters = Cluster
clusters-named =
    { $noun ->
        [patient] Patienten
        [subject] Probanden
        [participant] Teilnehmer
        [person] Personen
        [speaker] Sprecher
        [user] Nutzer
        [customer] Kunden
        [client] Klienten
        [author] Autoren
        [student] Lernende
        [household] Haushalte
        [conversation] Gespräche
        [session] Sitzungen
        [document] Dokumente
        [video] Videos
        [recording] Aufnahmen
        [slide] Präparate
       *[other] Cluster ({ $noun })
    }
numbered_class =
    { $form ->
        [bare] { NAME($name) }
       *[other] Klasse { NAME($name) }
    }
reference_run =
    { $form ->
        [dative] dem
        [accusative] den
       *[other] der
    } [Referenzlauf](reference) vom { $date }
last_run =
    { $form ->
        [dative] dem
        [accusative] den
       *[other] der
    } Lauf vom { $date }
baseline =
    { $form ->
        [dative] der
       *[other] die
    } [Baseline](baseline)
named_baseline = { baseline } { NAME($name) }
others =
    { $n } { $form ->
        [dative] weiteren
       *[other] weitere
    }
logo = Logo
back = Zurück zur vorherigen Stelle

group = der Gruppe { $column } = { NAME($value) }
group-empty = der Gruppe ohne Angabe zu { $column }
group-pooled = den kleinsten Gruppen nach { $column }
group-name-empty = (leer)
group-name-pooled = (kleinste Gruppen)
group-name-unnamed = (unbenannt { $n })
group-sized = { $name } ({ $n })
metric_for = { $metric } für { $label }
class_in_group = { $label } in { $group }

measure-whole-overall = { $Metric }
measure-whole-group = { $Metric } in { $group }
measure-whole-every_group = { $Metric } in jeder Gruppe nach { $column }
measure-class-overall = { $Metric } für { $label }
measure-class-group = { $Metric } für { $label } in { $group }
measure-class-every_group = { $Metric } für { $label } in jeder Gruppe nach { $column }
measure-every_class-overall = { $Metric } für jede Klasse
measure-every_class-every_group = { $Metric } für jede Klasse in jeder Gruppe nach { $column }
measure-in_use = { $measure } bei einer [Prävalenz](prevalence) von { $prevalence }
gloss = { $Metric }: { $gloss }.

points =
    { $size } [{ $size ->
        [one] Prozentpunkt
       *[other] Prozentpunkte
    }](points)
of = { $part } von { $whole }
interval = { $low } bis { $high }
interval-short = { $low }–{ $high }
interval-labelled = [95-%-KI](confidence_interval) { $low } bis { $high }
interval-heading = [95-%-KI](confidence_interval)
with_interval = { $value } ([95-%-KI](confidence_interval) { $low } bis { $high })
with_range = { $value } ([95-%-KI](confidence_interval) { $low } bis { $high })
unit-before = { $sign }{ $amount }{ "\u00A0" }{ $unit }
unit-after = { $amount } { $unit }

metric = Kennzahl
result = Ergebnis
class = Klasse
label = Label
model = Modell
group-heading = [Gruppe](group)
before = Baseline
now = Neu
change = [Änderung](points)
conclusion = [Bewertung](significant)
actual = Tatsächlich
predicted = Vorhergesagt
no_prediction = Keine Vorhersage
tp = [Richtig positiv](tp)
fp = [Falsch positiv](fp)
fn = [Falsch negativ](fn)
tn = [Richtig negativ](tn)
