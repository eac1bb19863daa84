accuracy =
    { $place ->
        [group] En { $group }, el modelo
        [use] Con una [prevalencia](prevalence) del { $prevalence }, el modelo
       *[test] El modelo
    } acierta en el **{ $value }** del total de { $unit } ([exactitud](accuracy)){ $change ->
        [down] , por debajo del { $before } de { $baseline }.
        [up] , por encima del { $before } de { $baseline }.
        [same] , igual que { $baseline }.
       *[none] .
    }
recall =
    { $place ->
        [group] En { $group }, el modelo
       *[test] El modelo
    } detecta el **{ $value }** del total de { $unit } de la clase { FORM($label, "bare") } ([sensibilidad](recall)){ $change ->
        [down] , por debajo del { $before } de { $baseline }.
        [up] , por encima del { $before } de { $baseline }.
        [same] , igual que { $baseline }.
       *[none] .
    }
precision =
    { $place ->
        [group] En { $group }, cuando
        [use] Con una [prevalencia](prevalence) del { $prevalence }, cuando
       *[test] Cuando
    } el modelo predice { $label }, acierta el **{ $value }** de las veces ([precisión](precision)){ $change ->
        [down] , por debajo del { $before } de { $baseline }.
        [up] , por encima del { $before } de { $baseline }.
        [same] , igual que { $baseline }.
       *[none] .
    }
specificity =
    { $place ->
        [group] En { $group }, el modelo
       *[test] El modelo
    } descarta correctamente el **{ $value }** del total de { $unit } que no son de la clase { FORM($label, "bare") }
    ([especificidad](specificity)){ $change ->
        [down] , por debajo del { $before } de { $baseline }.
        [up] , por encima del { $before } de { $baseline }.
        [same] , igual que { $baseline }.
       *[none] .
    }
micro_recall =
    { $place ->
        [group] En { $group }, el modelo
       *[test] El modelo
    } detecta el **{ $value }** de las etiquetas que debería asignar ([sensibilidad micro](micro)){ $change ->
        [down] , por debajo del { $before } de { $baseline }.
        [up] , por encima del { $before } de { $baseline }.
        [same] , igual que { $baseline }.
       *[none] .
    }
micro_precision =
    { $place ->
        [group] En { $group }, cuando
       *[test] Cuando
    } el modelo asigna una etiqueta, acierta el **{ $value }** de las veces ([precisión micro](micro)){ $change ->
        [down] , por debajo del { $before } de { $baseline }.
        [up] , por encima del { $before } de { $baseline }.
        [same] , igual que { $baseline }.
       *[none] .
    }
cost =
    { $place ->
        [group] En { $group }, los errores del modelo cuestan
        [use] Con una [prevalencia](prevalence) del { $prevalence }, los errores del modelo costarían
       *[test] Los errores del modelo cuestan
    } **{ $value }** [por { $per }](cost), en promedio sobre el total de { $unit }{ $change ->
        [down] . Es menos que con { $baseline } ({ $before }).
        [up] . Es más que con { $baseline } ({ $before }).
        [same] . Es lo mismo que con { $baseline }.
       *[none] .
    }
psi =
    { $place ->
        [group] En { $group }, la
       *[test] La
    } deriva de las predicciones respecto a la línea base es de **{ $value }**
    ([PSI](psi), donde 0 es ningún cambio y menos de 0,1, un cambio pequeño).
other =
    { FORM($measure, "subject") } ({ $gloss }) es de **{ $value }**{ $change ->
        [down] , menos que con { $baseline } ({ $before }).
        [up] , más que con { $baseline } ({ $before }).
        [same] , igual que con { $baseline }.
       *[none] .
    }
count =
    { FORM($measure, "subject") } es **{ $value }**{ $change ->
        [down] , menos que con { $baseline } ({ $before }).
        [up] , más que con { $baseline } ({ $before }).
        [same] , igual que con { $baseline }.
       *[none] .
    }
infinite = { FORM($measure, "subject") } tiene un valor infinito en esta prueba.
undefined = { FORM($measure, "subject") } no se puede medir en esta prueba.
at_their_mix = El resultado está ajustado por la distinta distribución de clases.
comparable_part = Esto se refiere a la parte de la prueba en la que ambos pueden compararse.

accuracy_in_full =
    La [exactitud](accuracy) es del **{ $result }**: { $correct } { $correct ->
        [one] acierto
       *[other] aciertos
    } en { $total } { $unit }.
headline = { FORM($measure, "subject") } ({ $gloss }) es de **{ $result }**.
at_a_point = { FORM($metric, "subject") } es de { $result }.
no_errors = El modelo no cometió errores en esta prueba.
majority = Predecir siempre { $label } daría un { PERCENT($share) } de aciertos.
majority-any = Predecir siempre una misma clase, cualquiera que sea, daría un { PERCENT($share) } de aciertos.
positive =
    El modelo detectó { $found } de { $support } { $unit } de la clase { FORM($label, "bare") }, { $false_positives ->
        [0] sin falsas alarmas
        [one] con una falsa alarma
       *[other] con { $false_positives } falsas alarmas
    }.
weakest =
    La clase con menor [sensibilidad](recall) es { FORM($label, "bare") }: el modelo detectó { $found } de { $support }
    ({ PERCENT($recall) }).
weakest-sizeable =
    Entre las clases de 10 casos o más, { $label } tiene la menor [sensibilidad](recall): el modelo detectó { $found }
    de { $support } ({ PERCENT($recall) }).
even = El modelo detecta la misma proporción de cada clase ([sensibilidad](recall) del { PERCENT($recall) }).
even-sizeable =
    El modelo detecta la misma proporción de cada clase de 10 casos o más ([sensibilidad](recall) del
    { PERCENT($recall) }).
labels =
    Cada caso puede tener una etiqueta, varias o ninguna. En el conjunto de { $unit } hay { $true } etiquetas reales, y el modelo
    detectó { $found }. { $given ->
        [0] No predijo ninguna
       *[other] { $added ->
            [0] No añadió ninguna etiqueta errónea
            [one] Además, añadió una etiqueta errónea
           *[other] Además, añadió { $added } etiquetas erróneas
        }
    }.
chosen-recall =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, buscando una [sensibilidad](recall) del { $target }{ $sure ->
        [yes] , con un margen al alza para tener en cuenta el azar
       *[no] { "" }
    }. Ese objetivo solo fija el umbral; no es un requisito.
chosen-specificity =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, buscando una [especificidad](specificity) del { $target }{ $sure ->
        [yes] , con un margen al alza para tener en cuenta el azar
       *[no] { "" }
    }. Ese objetivo solo fija el umbral; no es un requisito.
chosen-precision =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, buscando una [precisión](precision) del { $target }.
chosen-flagged =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, para marcar como máximo { $target } de esos casos.
chosen-cost =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, para obtener el menor [costo](cost).
chosen-f1 =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, para obtener el mayor [F1](f1).
chosen-youden =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } si es de { $digits ->
        [some] aproximadamente { $threshold }
       *[all] { $threshold }
    } o { $side ->
        [low] menos
       *[high] más
    }. Ese [umbral](threshold) se eligió { $rows ->
        [test] con esta prueba
        [shared] de antemano, con { $n } { $unit }
       *[other] de antemano, con un conjunto aparte de { $n } { $unit }
    }, para obtener la mayor suma de [sensibilidad](recall) y [especificidad](specificity) (J de Youden).
top_k =
    La clase real está entre las { $k } primeras opciones del modelo en el { PERCENT($share) } del total de { $unit }
    ([exactitud top-{ $k }](top_k)).
within_one = El modelo acierta o [se desvía un solo grado](within_one) en el { PERCENT($share) } del total de { $unit }.
lean-too_high = Tiende a sobrestimar el grado: { $high } por encima, frente a { $low } por debajo.
lean-too_low = Tiende a subestimar el grado: { $low } por debajo, frente a { $high } por encima.
unanswered_grades = Una predicción ausente cuenta como el grado más lejano.
