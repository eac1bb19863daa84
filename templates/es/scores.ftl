covers = Esta sección abarca { $n } de { $total } { $unit }: la parte que tiene puntuación.

curves-heading-two = Un caso de { $label } puntúa más alto que uno de la otra clase el { PERCENT($auc) } de las veces
curves-heading-even = Las puntuaciones separan todas las clases igual de bien
curves-heading-many = La clase que las puntuaciones separan peor es { FORM($label, "bare") }
curves-guide =
    Las [curvas ROC y de precisión-sensibilidad](curves) muestran el efecto de cada [umbral](threshold). Cuanto más por
    encima de la línea discontinua del azar, mejor.
    .undrawn = { "" }
curves-key-two = El anillo es el umbral actual.
    .undrawn = { "" }
curves-key-points = Los puntos rellenos son los [puntos de operación](operating_point) de más abajo.
    .undrawn = { "" }
curves-key-all = La línea gruesa es { $label } frente al resto, y las claras son las demás clases.
    .undrawn = { "" }
curves-key-weakest =
    La línea gruesa es { $label } frente al resto, y las claras son las siguientes clases con menor AUC ROC.
    .undrawn = { "" }
roc-description = Curva ROC
roc-y = Curva ROC: sensibilidad
roc-x = [Tasa de falsos positivos](error_rates)
precision_recall-description = Curva de precisión-sensibilidad
precision_recall-y = Curva de precisión-sensibilidad: precisión
precision_recall-x = Sensibilidad

metrics = Métricas de las puntuaciones
note-means = El AUC ROC y la precisión media son promedios de las clases, cada una frente al resto.
note-tiny_classes =
    Aquí la precisión media no tiene intervalo de confianza, porque está sesgada en las clases de menos de 10 ejemplos.
note-softmax =
    Las puntuaciones se salen del rango de 0 a 1, así que se toman como logits y se ordenan tras aplicar softmax. Como
    la configuración no lo indica, no hay pérdida logarítmica, puntuación de Brier ni [calibración](calibration).
note-unscaled-one = Las puntuaciones se salen del rango de 0 a 1, así que no son probabilidades. Solo se mide su orden.
note-unscaled-many = Las puntuaciones no suman 1, así que no son probabilidades. Solo se mide su orden.
note-unscaled-low =
    Una puntuación baja indica { $label }, así que el umbral es la puntuación más alta que cuenta como tal. Solo se
    mide el orden.

calibration-heading-too_few = El número de { $unit } no basta para juzgar la calibración
calibration-heading-not_clearly_off =
    Las probabilidades no muestran un error de calibración [significativo](significant)
calibration-heading-too_high = Las probabilidades son demasiado altas
calibration-heading-too_low = Las probabilidades son demasiado bajas
calibration-heading-some_too_high = Algunas probabilidades son demasiado altas
calibration-heading-some_too_low = Algunas probabilidades son demasiado bajas
calibration-heading-both = Las probabilidades son demasiado altas en unos tramos y demasiado bajas en otros
calibration-guide =
    Con una buena [calibración](calibration), las probabilidades pueden tomarse al pie de la letra, y los puntos caen
    sobre la línea discontinua.
    .undrawn = Con una buena [calibración](calibration), la probabilidad predicha es igual a la frecuencia observada.
calibration-example-positive =
    De { $n } { $unit } con una probabilidad cercana al { PERCENT($stated) }, el { PERCENT($observed) } era de la clase
    { FORM($label, "bare") }.
calibration-example-top_answer =
    De las { $n } predicciones con una probabilidad cercana al { PERCENT($stated) }, acertó el { PERCENT($observed) }.
calibration-possible_error = No se puede descartar un error de hasta { $size } en un tramo.
calibration-description = Gráfico de calibración, cuyas cifras están en la tabla
calibration-stated = Probabilidad predicha
calibration-observed = Frecuencia observada
calibration-count = Recuento

thresholds-heading = Qué pasaría con otros umbrales
thresholds-guide =
    Cada fila muestra el resultado de predecir { $label } para toda puntuación igual o { $side ->
        [low] inferior
       *[high] superior
    } al umbral.
thresholds-threshold = [Umbral](threshold)
thresholds-cost = [Costo](cost)
thresholds-cost-in_use = [Costo](cost) por cada { $n } en uso real
threshold-as_predicted = Según lo predicho
threshold-flag_nothing = Nunca positivo
threshold-current = { $name } (actual)
threshold-cheapest = { $name } (más barato)
threshold-both = { $name } (actual y más barato)

labels-heading = Un umbral para cada etiqueta
labels-guide =
    El mejor [umbral](threshold) es el que da el mayor [F1](f1) en esta prueba. Cabe esperar un F1 menor con datos
    nuevos,
    sobre todo en una etiqueta poco frecuente.
labels-part = Estas son las { $n } etiquetas que más mejorarían. El informe JSON las incluye todas.
labels-now = Umbral actual
labels-f1_now = F1 actual
labels-best = Mejor umbral
labels-f1_best = F1 con ese umbral
