title-results =
    { $whose ->
        [named] Resultados de { NAME($name) }
       *[alone] Resultados en detalle
    }
title-comparison =
    { $whose ->
        [named] { NAME($name) } frente a { $baseline }
       *[alone] Comparación con { $baseline }
    }
title-examples =
    { $whose ->
        [named] Ejemplos de { NAME($name) }
       *[alone] Ejemplos
    }
title-groups =
    { $whose ->
        [named] Resultados de { NAME($name) } por grupo
       *[alone] Resultados por grupo
    }
title-fairness =
    { $whose ->
        [named] Grupos frente a una referencia en { NAME($name) }
       *[alone] Equidad: grupos frente a una referencia
    }
title-segments =
    { $whose ->
        [named] Segmentos débiles de { NAME($name) }
       *[alone] Búsqueda de segmentos débiles
    }
title-scores =
    { $whose ->
        [named] Puntuaciones de { NAME($name) }
       *[alone] Puntuaciones
    }
title-threshold =
    { $whose ->
        [named] Puntuaciones y umbral de { NAME($name) }
       *[alone] Puntuaciones y umbral
    }
title-diagnostic =
    { $whose ->
        [named] Exactitud diagnóstica de { NAME($name) }
       *[alone] Exactitud diagnóstica
    }
title-gains =
    { $whose ->
        [named] Ganancias y lift de { NAME($name) }
       *[alone] Ganancias y lift
    }
title-drift =
    { $whose ->
        [named] Predicciones y deriva de { NAME($name) }
       *[alone] Predicciones y deriva
    }
title-trend =
    { $whose ->
        [named] Tendencia de { NAME($name) }
       *[alone] Tendencia
    }

matrix-heading-none = Matriz de confusión: sin errores
matrix-heading-two =
    Matriz de confusión: { $misses } { $misses ->
        [one] omisión
       *[other] omisiones
    } y { $false_positives } { $false_positives ->
        [one] falsa alarma
       *[other] falsas alarmas
    } en esta prueba
matrix-heading-spread = Matriz de confusión: no predomina ningún tipo de error
matrix-heading-confusion = Matriz de confusión: el error más frecuente es predecir { $other } en vez de { $label }
matrix-heading-unanswered = Matriz de confusión: el error más frecuente es dejar { $label } sin predicción
matrix-description = Sombreado de la matriz de confusión, cuyos recuentos están en la tabla
matrix-guide =
    En una [matriz de confusión](confusion_matrix), las celdas con borde son aciertos. Las rojas son errores.
    .undrawn = Cada fila es una clase real, y cada columna, una predicha.
matrix-shades =
    A rojo más intenso, mayor proporción de la fila.
    .undrawn = { "" }
matrix-guide-grades =
    En una [matriz de confusión](confusion_matrix), las celdas con borde son aciertos. Las rojas son errores: a rojo
    más intenso, mayor distancia al grado real.
    .undrawn = Cada fila es un grado real, y cada columna, uno predicho.
matrix-part = Se muestran las { $shown } clases que más se confunden, de un total de { $classes }.
matrix-largest = De las { $classes } clases, se muestran las { $shown } más grandes.
matrix-positive = Aquí, «[positivo](positive)» se refiere a { $label }.
matrix-keyed = Las columnas llevan las mismas letras que las filas.
    .undrawn = { "" }
matrix-recall = [Sensibilidad](recall)
matrix-share = **{ PERCENT($share) }** de { $total }
matrix-others = Otras
cell-tp = detectados
cell-fn = omitidos
cell-fp =
    { $n ->
        [one] falsa alarma
       *[other] falsas alarmas
    }
cell-tn = descartados

errors-heading =
    { $case ->
        [all] Todos los errores, de más a menos frecuente
       *[some] Las { $kinds } confusiones más frecuentes suman { $listed } de los { $wrong } errores
    }
errors-count = Recuento
errors-of_class = Proporción de la clase
errors-of_errors = Proporción de los errores

report = Informe de clasificación
report-weakest = Informe de clasificación: las { $n } clases con menor sensibilidad
report-guide =
    En el [informe de clasificación](classification_report), la [precisión](precision) es la frecuencia con que se
    acierta al predecir la clase, y la [sensibilidad](recall), la proporción de la clase que se detecta. El [F1](f1) es
    un promedio de ambas que solo es alto si las dos lo son. El [soporte](support) es el tamaño de la clase.
support = [Soporte](support)
average-micro = [Promedio micro](micro)
average-macro = [Promedio macro](macro)
average-weighted = [Promedio ponderado](weighted)
average-samples = [Promedio por caso](samples)
note-micro = En el promedio micro, todas las predicciones cuentan igual.
note-micro-accuracy = El promedio micro es la proporción de predicciones correctas, es decir, la [exactitud](accuracy).
note-macro = En el promedio macro, todas las clases cuentan igual.
note-weighted = En el promedio ponderado, las clases grandes cuentan más.
note-samples = En el promedio por caso, todos los ejemplos cuentan igual.
note-dash =
    Un guion indica 0 ÷ 0, que no está definido. En un promedio cuenta como 0, para que ignorar una clase nunca
    favorezca
    al modelo.
note-pulled_down =
    El promedio macro baja a causa de { $classes }, que el modelo predice pero que no { $n ->
        [one] aparece
       *[other] aparecen
    }.
note-background = Los promedios excluyen la [clase de fondo](background).
note-absent =
    { $task ->
        [multilabel] El promedio macro cuenta como 0
       *[multiclass] Los promedios excluyen
    } { $classes }, que no { $n ->
        [one] aparece
       *[other] aparecen
    }.
note-every_class = Los promedios abarcan todas las clases.
undefined-never_occurs = no aparece
undefined-never_predicted = nunca predicha
undefined-never_actual = nunca real
undefined-no_other_class = única clase
undefined-always_predicted = siempre predicha
undefined-one_actual = una sola clase real
undefined-one_predicted = una sola clase predicha

rest = Cada clase frente al resto
rest-weakest = Cada clase frente al resto: las de menor sensibilidad
rest-guide =
    Estos son los recuentos en que se basa el informe de clasificación, tomando cada clase, por turno, como [clase
    positiva](positive).
other = Otras métricas
other-meaning = Qué mide

spread-heading =
    { $n ->
        [0] Todas las clases tienen una sensibilidad de al menos el 50 %
        [one] Una de las { $classes } clases tiene una sensibilidad inferior al 50 %
       *[other] { $n } de las { $classes } clases tienen una sensibilidad inferior al 50 %
    }
spread-guide =
    Cada barra cuenta las clases cuya [sensibilidad](recall) está en ese tramo. Una clase situada justo en el límite se
    cuenta en la barra de su derecha.
spread-description = Histograma de las clases por sensibilidad
spread-x = Sensibilidad
spread-y = Número de clases

every = Todas las clases
every-whole = El informe JSON incluye además cada intervalo de confianza. Un guion indica 0 ÷ 0.
every-cut =
    De las { $classes } clases, estas son las { $shown } con menor sensibilidad. El informe JSON las incluye todas. Un
    guion indica 0 ÷ 0.
every-found = [Detectados](tp)
every-predicted_as = Clasificada como
every-predicted_for = Predicha en vez de

tools-sort = Ordenar por { $column }
tools-search = Buscar una clase
tools-count = { $shown } de { $all }

labels-heading-every = Resultados por etiqueta, según el número de errores
labels-heading-some = Las { $shown } etiquetas con más errores, de un total de { $labels }
labels-heading-largest = Las { $shown } etiquetas más frecuentes de un total de { $labels }, todas sin errores
labels-guide =
    Una etiqueta se detecta si el modelo la asigna correctamente, y se omite si la deja fuera por error. Una falsa
    alarma es una etiqueta añadida por error.
labels-bars = Recuentos
labels-tp = [Detectadas](tp)
labels-fn = [Omitidas](fn)
labels-fp = [Falsas alarmas](fp)
swaps-heading =
    { $rank ->
        [tied] Una de las confusiones más frecuentes
       *[alone] La confusión más frecuente
    } es { $added } en vez de { $missed }
swaps-heading-none = No se predice ninguna etiqueta en vez de otra
swaps-none = Los errores omiten o añaden etiquetas, pero no las intercambian.
swaps-guide = Cada fila da el número de { $unit } en que el modelo omitió la primera etiqueta y añadió la segunda.
swaps-missed = Omitida
swaps-added = Añadida en su lugar
swaps-share = Proporción de esas omisiones

grades-heading-too_high = El modelo sobrestima el grado más veces de las que lo subestima
grades-heading-too_low = El modelo subestima el grado más veces de las que lo sobrestima
grades-heading-unclear =
    El modelo no tiene una tendencia [significativa](significant) a sobrestimar ni a subestimar el grado
grades-heading-neither = Todos los grados predichos son correctos
grades-guide = Cada barra cuenta las predicciones que se desvían ese número de grados.
grades-ends = Las barras de los extremos incluyen todas las que se desvían más.
grades-description = Barras de las predicciones según cuántos grados se desvían
grades-x = Grados de menos (−) o de más (+)
grades-y = Número de predicciones

confidence-heading = Exactitud si el modelo solo responde cuando tiene confianza
confidence-guide =
    Un punto de corte de [confianza](confidence) más alto deja menos predicciones, así que la parte izquierda de la
    línea es incierta. Un punto de corte elegido con este gráfico rendirá algo peor con datos nuevos.
    .undrawn =
        Un punto de corte de [confianza](confidence) más alto deja menos predicciones. Un punto de corte elegido con
        esta tabla rendirá algo peor con datos nuevos.
confidence-ring = El anillo es el punto de corte en uso.
    .undrawn = { "" }
confidence-description = Exactitud frente a la proporción respondida, cuyas cifras están en la tabla
confidence-x = Proporción respondida, de mayor a menor confianza
confidence-cut_off = Punto de corte
confidence-answered = Respondidos

repeats-heading =
    { $spread ->
        [level] { FORM($metric, "subject") } es de { $lowest } en cada una de las { $n } repeticiones
       *[spread] { FORM($metric, "subject") } varía entre { $lowest } y { $highest } en { $n } repeticiones
    }
repeats-guide =
    Cada punto es una [repetición](repeat) (un pliegue o una semilla), y la línea discontinua es su media. El resto del
    informe cuenta las repeticiones en conjunto.
    .undrawn =
        Una [repetición](repeat) es un pliegue o una semilla. Los demás resultados cuentan las repeticiones en
        conjunto.
repeats-description = { $name } en cada repetición, cuya dispersión está en la tabla
repeats-x-named = Repetición
repeats-x-numbered = Repetición, por orden de nombre, desde { NAME($first) }
repeats-mean = Media
repeats-sd = [Desviación estándar](repeat)
repeats-lowest = Mínimo
repeats-highest = Máximo

in_use-heading = En esta prueba y en uso real
in_use-guide =
    Los valores en uso real suponen la misma sensibilidad y la misma [tasa de falsos positivos](error_rates) para
    { $label }. Solo cambia su [prevalencia](prevalence).
in_use-cost = [Costo](cost) por cada { $n }
in_use-test = Esta prueba ({ PERCENT($share) })
in_use-use = Uso real ({ STATED($prevalence) })
in_use-precision =
    En uso real, donde el { STATED($prevalence) } del total de { $unit } es de la clase { FORM($label, "bare") }
    ([prevalencia](prevalence)), la [precisión](precision) sería del { $result }. En esta prueba, donde lo es el
    { PERCENT($share) }, es del { PERCENT($here) }.
in_use-baseline = Con { $baseline }, sería del { PERCENT($value) }.
in_use-never = El modelo nunca predice { $label }, así que en uso real omitiría todos sus casos.
cost-here =
    A { $false_alarm } por falsa alarma y { $miss } por omisión, los errores del modelo [cuestan](cost) { $cost }.
cost-in_use =
    A { $false_alarm } por falsa alarma y { $miss } por omisión, los errores del modelo [costarían](cost) { $cost } por
    cada { $n } { $unit } en uso real.
cost-baseline = Los de { $baseline } costarían { $cost }.
cost-is_cheapest = Ningún otro [umbral](threshold) costaría menos en esta prueba.
cost-per_case = { $cost } por { $per }
cost-per = { $cost } por cada { $n } { $unit } en uso real
cost-flag_nothing = No predecir nunca { $label } reduciría el [costo](cost) a { $cost }.
cost-unchecked = No se ha comprobado si ese cambio cumple los requisitos.
cost-cheaper =
    { $move ->
        [down] Bajar el [umbral](threshold) a
        [up] Subir el [umbral](threshold) a
       *[none] Un [umbral](threshold) de
    } { EXACT($threshold) } reduciría el [costo](cost) { $place ->
        [use] en uso real a { $cost }. En esta prueba, con otra mezcla de clases,
       *[test] a { $cost }:
    } las omisiones pasarían de { $misses_now } a { $misses }, y las falsas alarmas, de { $false_positives_now } a { $false_positives }.
cost-setting =
    El modelo da a cada caso una puntuación{ $scale ->
        [probability] { " " }de 0 a 1
       *[other] { "" }
    } y predice { $label } con { EXACT($threshold) } o { $side ->
        [low] menos
       *[high] más
    } ({ $source ->
        [default] el [umbral](threshold) predeterminado
       *[stated] su [umbral](threshold)
    }).
cost-optimistic = Con datos nuevos, el ahorro probablemente sería menor.
