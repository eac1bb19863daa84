in_use =
    La precisión, el lift y la proporción marcada corresponden a una [prevalencia](prevalence) del
    { STATED($prevalence) }.

point-recall = Sensibilidad del { $target }
point-specificity = Especificidad del { $target }
point-flagged = Top { $target }
points-heading = Resultados en cada punto de operación
points-corner = [Punto de operación](operating_point)
points-guide =
    Cada fila mueve el umbral de { $label } hasta que una cifra alcanza el valor indicado, y muestra cómo quedan las
    demás.
points-note =
    Los intervalos de confianza tienen en cuenta que el umbral se estima con esta prueba. Si un punto cae entre
    puntuaciones iguales, sus resultados corresponden a marcar una parte de ellas al azar, y su umbral es el más
    cercano que cumple el objetivo. Los umbrales están redondeados.

gains-heading =
    El 10 % con mayor puntuación reúne el { PERCENT($found) } del total de { $unit } de la clase
    { FORM($label, "bare") }
gains-guide =
    El [gráfico de ganancias](gains) recorre la lista desde el caso con más probabilidad de ser de la clase
    { FORM($label, "bare") }. La línea discontinua es un orden al azar, y la clara, un orden perfecto.
    .undrawn = { "" }
gains-description = Gráfico de ganancias acumuladas, cuyas cifras están en la tabla
gains-x = Proporción marcada del total de { $unit }
gains-y = Proporción captada de { $label }
gains-table = Ganancias y lift por decil
gains-table-guide =
    Cada fila incluye las anteriores. Si un decil termina entre puntuaciones iguales, toma una parte de ellas al azar.
gains-corner = Marcados
gains-captured = Captados ([sensibilidad](recall))
gains-separation = Capacidad de las puntuaciones para separar las dos clases

diagnostic-heading = Sensibilidad, especificidad y valores predictivos para { $label }
diagnostic-threshold = El [umbral](threshold) es { EXACT($threshold) }.
diagnostic-counts = Recuentos
diagnostic-recall = [Sensibilidad](recall)
diagnostic-specificity = [Especificidad](specificity)
diagnostic-precision = Valor predictivo positivo ([precisión](precision))
diagnostic-npv = Valor predictivo negativo ([VPN](npv))

chance-heading = Probabilidad de { $label }, antes y después de la predicción
chance-guide =
    La primera barra es la [prevalencia](prevalence) { $place ->
        [use] en uso real
       *[test] en esta prueba
    }. Las razones de verosimilitud la convierten en las otras dos.
    .undrawn =
        La primera fila es la [prevalencia](prevalence) { $place ->
            [use] en uso real
           *[test] en esta prueba
        }. Las razones de verosimilitud la convierten en las otras dos.
chance-before = Antes de la predicción
chance-positive = Tras una predicción positiva
chance-negative = Tras una predicción negativa

calibration-heading = [Calibración](calibration) de las probabilidades
covers = Estas cifras y la curva de decisión abarcan { $n } { $unit } que tienen puntuación.
calibration-undefined = sin ajuste finito
calibration-in_the_test = Estas cifras corresponden a la distribución de clases de esta prueba, no a la del uso real.

curve-heading =
    En esta prueba, el modelo tiene el mayor beneficio neto con umbrales de riesgo del { STATED($low) } al
    { STATED($high) }
curve-heading-one =
    En esta prueba, el modelo solo tiene el mayor beneficio neto con un umbral de riesgo del { STATED($low) }
curve-heading-none = En esta prueba, el modelo nunca supera el beneficio neto de tratar a todos o a ninguno
curve-guide =
    La [curva de decisión](net_benefit) muestra el beneficio neto de actuar sobre { $unit } cuya probabilidad de ser de
    la clase { FORM($label, "bare") } alcanza un umbral. La línea gruesa es el modelo; la discontinua, tratar a todos;
    y la clara, en 0, no tratar a ninguno. Cuanto más alto, mejor. Las diferencias no se contrastan.
curve-in_use = Corresponde a una [prevalencia](prevalence) del { STATED($prevalence) }.
curve-description = Curva de decisión
curve-x = Umbral de riesgo: probabilidad a partir de la cual se actuaría
curve-y = Beneficio neto
