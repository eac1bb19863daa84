mark-failed = ×
mark-passed = ✓
mark-inconclusive = ?
mark-attention = !
mark-information = i

title-failed =
    { $total ->
        [one] Incumple su único requisito
       *[other] Incumple { $failed } de { $total } requisitos
    }
title-passed =
    { $total ->
        [1] Cumple su único requisito
        [2] Cumple ambos requisitos
       *[other] Cumple los { $total } requisitos
    }
title-inconclusive =
    { $total ->
        [one] No concluyente: no se demuestra que cumpla el requisito
       *[other] No concluyente en { $inconclusive } de { $total } requisitos
    }
title-serious =
    { $total ->
        [one] Cumple su requisito, pero tiene un problema grave
       *[other] Cumple sus requisitos, pero tiene un problema grave
    }
title-serious-inconclusive =
    No concluyente en { $total ->
        [one] su único requisito
       *[other] { $inconclusive } de { $total } requisitos
    }, y con un problema grave
title-biased = No concluyente: las etiquetas disponibles no son una muestra representativa
title-partly_checked = Cumple { $passed } de { $total } requisitos; { $skipped } sin comprobar
title-not_checked =
    { $total ->
        [one] No se comprobó el requisito
       *[other] No se comprobaron los requisitos
    }

title-accuracy = Acierta en el { $value } del total de { $unit }
title-positive = Detecta el { $value } del total de { $unit } de la clase { FORM($label, "bare") }
title-metric = { FORM($measure, "subject") } es de { $value }
title-cost =
    Los errores { $place ->
        [use] costarían { $value } por { $per } en uso real
       *[test] cuestan { $value } por { $per }
    }, frente a { $without } sin modelo
mean_cost =
    { $value } y { $without } son [promedios](cost) sobre el total de { $unit }. «Sin modelo» significa asignar todo a { $label }.
title-better =
    { $level ->
        [cost] Más barato que { $baseline }
        [class] Mejor que { $baseline } en { $metric } para { $label }
       *[other] Mejor que { $baseline } en { $metric }
    }
title-worse =
    { $level ->
        [cost] Algo más costoso que { $baseline }
        [class] Algo peor que { $baseline } en { $metric } para { $label }
       *[other] Algo peor que { $baseline } en { $metric }
    }
title-mixed = Mejor que { $baseline } en un aspecto y peor en otro
title-unclear =
    { $level ->
        [cost] No se demuestra que cueste más ni menos que { $baseline }
        [class] No se demuestra que difiera de { $baseline } en { $metric } para { $label }
       *[other] No se demuestra que sea mejor ni peor que { $baseline }
    }
title-no_labels = Aún sin etiquetas: se desconoce la exactitud
title-several = { $n } modelos, uno junto a otro
several-unlabelled = Aún no hay etiquetas para { $names }, así que se desconoce su exactitud.
several = { FORM($metric, "subject") } varía entre { $low } con { NAME($lowest) } y { $high } con { NAME($highest) }.
several-level = { FORM($metric, "subject") } es de { $low } en todos.

finding-not_better_than_guessing =
    { $case ->
        [worse] Peor que adivinar
        [labels_worse] Peor que adivinar
        [no_better] No es mejor que adivinar
        [labels_no_better] No es mejor que adivinar
        [cost] No es más barato que no tener modelo
        [cost_unclear] No se demuestra que sea más barato que no tener modelo
       *[other] No se demuestra que sea mejor que adivinar
    }
finding-class_never_found = Omite el total de { $unit } de la clase { FORM($label, "bare") }
finding-weak_class = Omite la mayor parte de { $unit } de la clase { FORM($label, "bare") }
finding-metric_fell =
    { $level ->
        [cost] Más costoso
       *[other] Peor
    } que la línea base
finding-class_fell = Peor que la línea base en { $label }
finding-group_fell = Peor que la línea base en un grupo
finding-same_predictions = Las predicciones pueden estar desactualizadas
finding-damaged_runs = El historial está dañado
finding-fell_since_last_run = Peor que en la última ejecución
finding-class_may_have_fallen = Puede que omita más que la línea base
finding-mostly_false_alarms =
    { $case ->
        [in_use] En uso real, la mayoría de las alertas serían falsas alarmas
       *[other] La mayoría de las alertas son falsas alarmas
    }
finding-worth_it =
    Más barato que no tener modelo, pero { $case ->
        [in_use] en uso real la mayoría de las alertas serían
       *[other] la mayoría de las alertas son
    } falsas alarmas
finding-truth_changed = Algunas clases reales han cambiado
finding-hard_examples_missing = Evaluado sin los casos más difíciles
finding-labels_biased = Las etiquetas disponibles no son una muestra representativa
finding-prediction_drift = Las predicciones presentan deriva
finding-one_class_only = Evaluado con una sola clase
finding-unanswered = Faltan algunas predicciones
finding-partly_scored = Evaluado solo con parte de los datos
finding-repeat_incomplete = Una repetición está incompleta
finding-threshold_unused = No se evaluó el umbral indicado
finding-threshold_chosen_on_test =
    { $case ->
        [shared] El umbral se eligió con parte de la prueba
       *[other] El umbral se eligió con la propia prueba
    }
finding-group_behind = Rinde peor en algunos grupos
finding-weak_segment = Rinde peor en parte de los datos
finding-segment_fell = Peor que la línea base en parte de los datos
finding-class_never_predicted =
    Nunca predice algunas { $task ->
        [multilabel] etiquetas
       *[multiclass] clases
    }
finding-accuracy_misleads = Aquí la exactitud es engañosa
finding-miscalibrated = Las probabilidades no pueden tomarse al pie de la letra
finding-few_clusters = No hay suficientes casos independientes para tener certeza
finding-small_test = La prueba es demasiado pequeña para tener certeza
finding-class_mix_differs = Menos exacto, con otra distribución de clases

still_pays =
    Aun así, sus errores [costarían](cost) { $cost }, mientras que { $how ->
        [always] predecir siempre
       *[never] no predecir nunca
    } { $label } costaría { $without }.
others_met =
    También se { $n ->
        [one] cumple el otro requisito
       *[other] cumplen los demás requisitos
    }, sobre { $metrics }.
note-none_set = No se fijaron requisitos, así que no hay nada que cumplir o incumplir.
note-none_checked = No se pudo comprobar ninguno de los requisitos.
note-unchecked =
    { $n ->
        [one] Un requisito quedó
       *[other] { $n } requisitos quedaron
    } sin comprobar.
note-cautions = **Requiere atención:** { $title } (véanse los hallazgos del informe).

next = **Siguiente paso.** { $step }
step-confusion =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } de { $label } que el modelo asignó a { $other }.
step-dearest =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } de { $label } que el modelo asignó a { $other }: es el error que más aumenta el costo.
step-misses =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } de { $label } que el modelo omitió.
step-misses-threshold =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } de { $label } que el modelo omitió, o cambie su [umbral](threshold) (la seguridad que necesita para predecir
    { $label }) para que detecte más, a costa de más falsas alarmas.
step-false_positives =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } que el modelo asignó por error a { $label }.
step-false_positives-threshold =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } que el modelo asignó por error a { $label }, o cambie su [umbral](threshold) (la seguridad que necesita) para que
    dé menos falsas alarmas, a costa de más omisiones.
step-spread =
    Mejore el modelo en conjunto, porque los errores están muy repartidos. Ninguna clase reúne más de { $n } de las
    { $misses } omisiones.
step-group = Revise los errores del modelo en { $group }.
step-group-class = Revise los errores del modelo para { $label } en { $group }.
step-ratio = Averigüe por qué el modelo actúa de forma distinta con { $group } que con el grupo de referencia.
step-segment = Revise los errores del modelo en ese segmento.
step-broken =
    Revise { $n ->
        [one] el único caso
       *[other] los { $n } casos
    } en que { $baseline } acertaba y este modelo falla.
step-more_data = Amplíe la prueba con más { $unit } para reducir la incertidumbre.
step-more_data-class =
    Amplíe la prueba con más { $unit } de la clase { FORM($label, "bare") } para reducir la incertidumbre.
step-keep = Mantenga { $baseline }, salvo que una prueba más grande muestre una mejora en { FORM($metric, "the") }.
step-choose =
    Si solo importa { FORM($metric, "the") }, { NAME($name) } es la mejor opción por ahora. Para confirmarlo, haga la
    prueba con más { $unit }.
step-choose-level = Elija entre los líderes por otros criterios, como la velocidad, o haga la prueba con más { $unit }.
step-accept_false_alarms =
    Compruebe que puede atender las falsas alarmas: alrededor de { $n } por cada { $among } { $unit }.
step-unanswered =
    Averigüe por qué { $n ->
        [one] un caso quedó
       *[other] { $n } { $unit } quedaron
    } sin predicción.
step-validate = Elija el umbral con un conjunto aparte de { $unit } de validación y vuelva a evaluarlo.
step-threshold-more =
    Pruebe a ajustar el modelo para que marque más { $unit } como { $label }. Debería bajar el costo (véanse los hallazgos).
step-threshold-fewer =
    Pruebe a ajustar el modelo para que marque menos { $unit } como { $label }. Debería bajar el costo (véanse los hallazgos).
step-drift =
    Averigüe qué cambió en las entradas del modelo y etiquete una muestra aleatoria para ver si mantiene su exactitud.
step-drift-labelled = Averigüe qué cambió en las entradas del modelo.
step-label_at_random = Espere las etiquetas restantes o etiquete una muestra aleatoria de { $unit } sin etiqueta.
step-stale = Compruebe que el proceso que genera las predicciones sigue ejecutándose.
step-calibrate = Recalibre las probabilidades antes de que alguien se base en ellas.
step-mix = Averigüe por qué cambió la distribución de clases.
step-other_classes = Añada las demás clases a la prueba.
step-restore = Restaure la ejecución de referencia o acepte una nueva.
