no_prediction = keine Vorhersage
no_labels = kein Label
confidence = Konfidenz { DECIMAL($confidence) }
value = **{ $column }:** { $value }
name-row = **Zeile { $n }**
name-none = **Eine Zeile ohne Vorhersage**
name-in_repeat = { $name }, in Wiederholung { NAME($repeat) }
picture-of = Bild zu { $name }
picture-missing = Bild fehlt
picture-unreadable = Bild nicht lesbar
answers-wrong = tatsächlich: { $actual } · vorhergesagt: { $predicted }
answers-broken = tatsächlich: { $actual } · jetzt: { $predicted }
answers-fixed = tatsächlich: { $actual } · vorher: { $before }
is_broken = **verschlechtert:** die Baseline lag richtig

guide-surest =
    Jede Liste beginnt mit den Vorhersagen, bei denen sich das Modell am sichersten war; diese sind nicht typisch.
guide-first = Jede Liste zeigt die ersten passenden Zeilen aus den Daten.
guide-weighted =
    Hier werden Zeilen gezählt, während die Konfusionsmatrix ihre Gewichte summiert. Zeilen mit dem Gewicht 0 bleiben
    unberücksichtigt.
guide-numbered = Die Zeilen sind ab 1 nummeriert, ohne Kopfzeile und Leerzeilen.
guide-unpaired =
    Die Zeilen sind nicht mit { FORM($baseline, "dative") } gepaart; daher erscheint keine als verschlechtert oder
    verbessert.
guide-doubted =
    In { $n ->
        [one] einer Zeile
       *[other] { $n } Zeilen
    } widerspricht das Modell der tatsächlichen Klasse und ist sich dabei mindestens so sicher wie bei der Hälfte
    seiner richtigen Vorhersagen. Der Fehler kann beim Label oder beim Modell liegen.

heading-broken = Verschlechtert: { $n } jetzt falsch, bei { FORM($baseline, "dative") } richtig
heading-fixed = Verbessert: { $n } jetzt richtig, bei { FORM($baseline, "dative") } falsch
heading-confused = { $actual } als { $predicted } vorhergesagt: { $n }
heading-unanswered = { $actual } ohne Vorhersage: { $n }
heading-missed = { $actual } übersehen: { $n }
heading-added = { $predicted } fälschlich hinzugefügt: { $n }
heading-some = { $heading } ({ $n } gezeigt)
heading-rarer =
    { $n ->
        [one] Eine weitere Fehlerart
       *[other] { $n } weitere Fehlerarten
    }
heading-doubted = Labels, deren Prüfung sich lohnt
