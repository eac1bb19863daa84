section = Die Modelle im Vergleich
heading =
    { $part ->
        [all] Alle { $n } Modelle
       *[best] Die besten { $shown } von { $n } Modellen
    }, geordnet nach der Kennzahl { $metric }
name = { $rank }. { $name }
guide =
    Jeder Punkt ist der Abstand eines Modells zum Spitzenreiter, der Balken
    sein [95-%-Konfidenzintervall](confidence_interval). Erreicht der Balken die gestrichelte Linie, könnte das Modell in
    Wahrheit so gut sein wie der Spitzenreiter.
    .undrawn = Enthält das Intervall eines Abstands die 0, könnte das Modell in Wahrheit so gut sein wie der Spitzenreiter. Die Abstände sind vor dem Runden berechnet.
guide-ties = Modelle liegen gleichauf, wenn ihr Abstand nicht [statistisch signifikant](significant) ist.
guide-adjusted = Die Tests und die Intervalle der Abstände [berücksichtigen Zufallstreffer](holm): Unter { $n } Modellen könnte eines zufällig vorn liegen.
guide-part = Welche Modelle gleichauf liegen, ist nur für die besten { $n } angegeben.
more =
    { $n ->
        [one] Ein weiteres steht
       *[other] { $n } weitere stehen
    } unter „[Die Modelle im Vergleich](#models)“.
gap =
    Abstand zum Spitzenreiter ({ $worse ->
        [plus] plus
       *[minus] minus
    } ist schlechter)
gap-points =
    Abstand zum Spitzenreiter, in [Prozentpunkten](points) ({ $worse ->
        [plus] plus
       *[minus] minus
    } ist schlechter)
standing = Einordnung
standing-best = **Spitzenreiter**
standing-tied = Könnte das beste sein
standing-behind = Hinter dem Spitzenreiter
ties = [Gleichauf mit](tie)
ties-none = keinem
facts = Zu den einzelnen Modellen

title-alone = { NAME($best) } liegt vorn ({ $metric })
title-some_tied = Kein klarer Sieger: { $n } der Modelle liegen gleichauf
title-all_tied = Kein klarer Sieger unter den { $n } Modellen
reason-alone =
    { NAME($best) } kommt bei der Kennzahl { $metric } ({ $gloss }) auf **{ $value }** und ist damit [signifikant](significant)
    besser als jedes andere Modell. Es folgt { NAME($second) } mit { $next }.
reason-tied =
    { NAME($best) } schneidet bei der Kennzahl { $metric } ({ $gloss }) mit **{ $value }** am besten ab. Der
    Vorsprung auf { $tied } ist nicht [statistisch signifikant](significant), könnte also Zufall sein.
reason-level =
    { $level } schneiden bei der Kennzahl { $metric } ({ $gloss }) mit jeweils **{ $value }** am besten ab.

grid-heading = { $Metric } nach Modell und Klasse
grid-guide =
    Der beste Wert jeder Spalte ist fett gedruckt. Drei Rottöne markieren Ergebnisse, die mindestens 5, 10
    und 20 [Prozentpunkte](points) darunter liegen. Diese Abstände sind nicht getestet.
    .undrawn = Der beste Wert jeder Spalte ist fett gedruckt. Die Abstände sind nicht getestet.
grid-part =
    Gezeigt werden die { $n } von { $classes } Klassen, bei denen sich die Modelle am stärksten unterscheiden.

others = Befunde zu den anderen Modellen
others-more =
    Der JSON-Bericht enthält { $n } { $n ->
        [one] weiteren
       *[other] weitere
    }.
others-bad =
    Zu { $n ->
        [one] einem anderen Modell
       *[other] { $n } anderen Modellen
    } gibt es [schwerwiegende Befunde](#other-models): { $names }.
