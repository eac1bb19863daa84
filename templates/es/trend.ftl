heading-first = Solo una ejecución tiene un valor de { $metric }: { $now }
heading =
    En { $runs } ejecuciones, { FORM($metric, "the") } { $course ->
        [level] empieza y termina en { $now }
       *[moved] ha pasado de { $start } a { $now }
    }{ $test_set ->
        [changed] , con un cambio de conjunto de prueba entre ellas
       *[same] { "" }
    }
guide =
    Cada [ejecución](reference) se representa con su [intervalo de confianza del 95 %](confidence_interval), y la
    última es la actual.
description = { $name } en { $runs } ejecuciones, de { $start } a { $now }
guide-psi = Cada [ejecución](reference) se compara con la referencia de su momento, y la última es la actual.
since_last = Desde la última ejecución
key-failed = Una cruz señala una ejecución que incumplió algún requisito: { $n } de { $runs }.
key-reference = Un rombo señala la ejecución de referencia, del { $date }.
key-replaced = Los rombos señalan la ejecución de referencia del { $date } y la actual, que la sustituye.
change-test_set = un cambio de conjunto de prueba el { $date }
change-classes = un cambio de clases el { $date }
change-both = un cambio de conjunto de prueba y de clases el { $date }
breaks-drawn = Una línea discontinua señala { $changes }.
breaks-many = El conjunto de prueba o las clases cambiaron en { $n } de estas { $runs } ejecuciones.
breaks-not_alike = Los resultados de antes y después de un cambio no son directamente comparables.
