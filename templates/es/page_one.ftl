kicker = Informe de evaluación de modelos
previous_run = Ejecución anterior
all_runs = Todas las ejecuciones
next_run = Ejecución siguiente
contents = Contenido
footer = Página { $page } de { $pages }

title-ranking = Ranking de { $n } modelos
title-several = Evaluación de { $n } modelos
title-compared = { NAME($name) } frente a { $baseline }
title-named = Evaluación de { NAME($name) }
title-positive = Clasificación de { $unit } como { $label } o { $other }
title-unlabelled = Predicciones de un clasificador, sin etiquetas
title-unnamed =
    Evaluación de un clasificador de { $n } { $task ->
        [multilabel] { $n ->
            [one] etiqueta
           *[other] etiquetas
        }
       *[multiclass] { $n ->
            [one] clase
           *[other] clases
        }
    }

fact-model = Modelo
fact-file = Archivo de predicciones
fact-models = Modelos
fact-baseline = [Línea base](baseline)
fact-test_set = Conjunto de prueba
fact-date = Fecha
fact-author = Autor
fact-reference = Ejecución del { $date }
test_set =
    { $n } { $unit }, { $classes } { $kind ->
        [grades] { $classes ->
            [one] grado
           *[other] grados
        }
        [labels] { $classes ->
            [one] etiqueta
           *[other] etiquetas
        }
       *[classes] { $classes ->
            [one] clase
           *[other] clases
        }
    }
test_set-unlabelled = { $n } { $unit }, sin etiquetas
test_set-clustered =
    { $n } { $unit } de { $size } { $clusters }, { $classes } { $kind ->
        [grades] { $classes ->
            [one] grado
           *[other] grados
        }
        [labels] { $classes ->
            [one] etiqueta
           *[other] etiquetas
        }
       *[classes] { $classes ->
            [one] clase
           *[other] clases
        }
    }

summary-signed = Nota de { $author }
summary-unsigned = Nota del autor
summary-title = Resumen del autor
summary-later = [El resumen del autor](#summary) sigue a esta página.
about = Acerca de esta prueba
about-purpose = Propósito
about-data = Datos de prueba
about-limitations = Limitaciones

figures-of = Cifras clave de { NAME($name) }
figures-guide =
    El IC 95 % ([intervalo de confianza](confidence_interval)) es el rango en que es plausible que esté el valor
    verdadero, dado el
    tamaño del conjunto de prueba.
figure-weakest =
    la más baja entre { $n } { $task ->
        [multilabel] etiquetas
       *[multiclass] clases
    }
figure-recall = { $found } de { $support } detectados
figure-micro_recall = { $found } de { $true } etiquetas detectadas
figure-micro_precision = { $found } de { $given } etiquetas asignadas son correctas
figure-precision = { $found } de { $predicted } predicciones de { $label } correctas
figure-precision-in_use = proporción de alertas que serían correctas
figure-specificity = { $ruled_out } bien descartados de los { $rest } restantes
figure-accuracy =
    { $correct } { $correct ->
        [one] acierto
       *[other] aciertos
    } de { $total }
figure-baseline = Línea base: { $value }
figure-in_the_test = En esta prueba: { $value }
figure-majority = [Predecir siempre](majority_accuracy) { $label } { $kind ->
        [accuracy] acertaría el { $value }
        [cost] costaría { $value } por { $per }
       *[other] daría { $value } en { $metric }
    }
figure-changes = Frente a la línea base
figure-changes-value =
    { $fixed } { $fixed ->
        [one] [corregido](paired)
       *[other] [corregidos](paired)
    }, { $broken } { $broken ->
        [one] [empeorado](paired)
       *[other] [empeorados](paired)
    }
figure-changes-fixed = corregidos: solo los acierta este modelo
figure-changes-broken = empeorados: solo los acierta la línea base
figure-cost = [Costo](cost) de los errores
figure-cost-in_use = [Costo](cost) esperado por cada { $n } { $unit } en uso real
figure-cost-misses =
    { $n } { $n ->
        [one] omisión, que cuesta { $price }
       *[other] omisiones, a { $price } cada una
    }
figure-cost-false_alarms =
    { $n } { $n ->
        [one] falsa alarma, que cuesta { $price }
       *[other] falsas alarmas, a { $price } cada una
    }
figure-cost-prices = Una omisión cuesta { $miss }, y una falsa alarma, { $false_alarm }
figure-cost-guess =
    { $how ->
        [always] Predecir siempre
       *[never] No predecir nunca
    } { $label } costaría { $without }
figure-cost-guess-in_use =
    { $how ->
        [always] Predecir siempre
       *[never] No predecir nunca
    } { $label } costaría { $without } por cada { $n }
figure-cost-no_saving = **Este modelo cuesta más que no tener modelo**

weakest-every = Sensibilidad de cada clase, de menor a mayor
weakest-some = Las { $shown } clases con menor sensibilidad, de un total de { $classes }
weakest-sizeable = Las { $shown } clases con menor sensibilidad, entre las que tienen 10 o más { $unit }
weakest-largest = Las { $shown } clases más grandes de un total de { $classes }, todas detectadas por completo
weakest-guide = La [sensibilidad](recall) es la proporción de una clase que el modelo detecta.

costs-heading = { $Metric }: cuanto menor, mejor
costs-guide = «Sin modelo» significa asignar el total de { $unit } a { $label }.
costs-model = Este modelo
costs-baseline = [Línea base](baseline)
costs-guess = Sin modelo
groups-heading = { FORM($measure, "subject") } varía según { $column }
groups-guide = Una barra roja queda por debajo del resto [más de lo que explica el azar](significant).

models = Los modelos, en el orden indicado
models-majority = [Al adivinar](majority_accuracy)
models-weakest = [Menor sensibilidad](recall)
models-weakest-class = { FORM($label, "bare") }: { PERCENT($recall) }
models-weakest-none = sin errores
models-more =
    Hay { $n ->
        [one] uno
       *[other] { $n }
    } más en el informe JSON.
models-against_baseline = Frente a su [línea base](baseline)
models-verdict-baseline = Es la línea base
models-verdict-better = Significativamente mejor
models-verdict-worse = Significativamente peor
models-verdict-mixed = Resultado dispar
models-verdict-unclear = Sin cambio significativo
