heading = Hallazgos
labelled =
    { $level ->
        [bad] **Grave.**
        [warning] **Atención.**
       *[note] **Nota.**
    } { $text }
section = Más hallazgos
more = Hay { $n } más en la sección [Más hallazgos](#findings).
more-in_json = Hay { $n } más en el informe JSON.

class_never_found =
    { $support ->
        [one] El modelo omitió el único caso de { $label }
       *[other] El modelo no detectó ningún caso entre { $support } { $unit } de la clase { FORM($label, "bare") }
    } ([sensibilidad](recall) del 0 %).
weak_class =
    El modelo omite la mayoría de { $unit } de la clase { FORM($label, "bare") }: solo detectó { $found }
    de
    { $support } ([sensibilidad](recall) del { PERCENT($recall) }).
mostly_false_alarms-in_the_test =
    La mayoría de las alertas del modelo para { $label } son falsas alarmas: { $false_positives } de { $predicted }
    ([precisión](precision) del { PERCENT($precision) }).
mostly_false_alarms-in_use =
    La proporción de { $unit } de la clase { FORM($label, "bare") } ([prevalencia](prevalence)) es del
    { PERCENT($in_the_test) } en esta prueba y del { STATED($prevalence) } en uso real. Por eso, en uso real, el
    { PERCENT($false_share) } de las alertas del modelo serían falsas alarmas.
class_never_predicted =
    El modelo nunca predice { $classes }, pese a que hay { $n ->
        [one] un caso
       *[other] { $n } casos
    } en la prueba.
class_only_predicted =
    El modelo a veces predice { $classes }, que en esta prueba nunca { $n ->
        [one] es
       *[other] son
    } { $task ->
        [multilabel] una etiqueta real
       *[multiclass] la clase real
    }.
weakest_may_be_unlucky =
    { $size ->
        [many] Con { $among } { -classes }, algunas puntúan bajo por puro [azar](significant). Incluso la sensibilidad más baja, la de { $label }, podría deberse a él.
       *[few] La sensibilidad más baja es la de { $label }, pero su diferencia con las demás { -classes } podría deberse al [azar](significant).
    }
-classes =
    { $task ->
        [multilabel] etiquetas
       *[multiclass] clases
    }
no_mistakes =
    No cometer ningún error en { $n } { $unit } es un resultado inusualmente bueno. Compruebe que los datos de prueba
    no se usaron en el entrenamiento y que las predicciones no son una copia de las clases reales.

not_better_than_guessing-worse =
    El modelo es peor que adivinar. Acertó en { $right } de { $total } { $unit },
    y predecir siempre { $commonest } acertaría en { $by_guessing }.
not_better_than_guessing-no_better =
    El modelo no es mejor que adivinar. Acertó en { $right } de { $total } { $unit },
    y predecir siempre { $commonest } acertaría en { $by_guessing }.
not_better_than_guessing-unclear =
    El modelo no es [significativamente](significant) mejor que adivinar. Acertó en { $right } de { $total } { $unit },
    y predecir siempre { $commonest } acertaría en { $by_guessing }.
not_better_than_guessing-labels_worse =
    El modelo es peor que adivinar. Su [F1 micro](micro) es del { PERCENT($value) }, y predecir siempre { $classes }
    daría un { PERCENT($guess) }.
not_better_than_guessing-labels_no_better =
    El modelo no es mejor que adivinar. Su [F1 micro](micro) es del { PERCENT($value) }, y predecir siempre
    { $classes } daría un { PERCENT($guess) }.
not_better_than_guessing-labels_unclear =
    El modelo no es [significativamente](significant) mejor que adivinar. Su [F1 micro](micro) es del
    { PERCENT($value) }, y predecir siempre { $classes } daría un { PERCENT($guess) }.
not_better_than_guessing-cost =
    El modelo no ahorra nada. Sus errores [cuestan](cost) { $value } por { $per }, y asignar todos los casos a { $classes }
    costaría { $guess }.
not_better_than_guessing-cost_unclear =
    El ahorro del modelo podría deberse al azar. Sus errores [cuestan](cost) { $value } por { $per }, y asignar todos los
    casos a { $classes } costaría { $guess }.
accuracy_misleads-no_more =
    La [exactitud](accuracy) es engañosa: predecir siempre { $commonest } daría al menos la misma exactitud que el modelo.
    Júzguelo por cuánto detecta de cada clase ([sensibilidad](recall)).
accuracy_misleads-unclear =
    La [exactitud](accuracy) es engañosa: predecir siempre { $commonest } daría una exactitud parecida a la del modelo.
    Júzguelo por cuánto detecta de cada clase ([sensibilidad](recall)).
accuracy_misleads-lopsided =
    El modelo acierta en el { PERCENT($accuracy) } del total de { $unit } ([exactitud](accuracy)), pero eso dice poco,
    porque predecir siempre { $commonest } ya daría un { PERCENT($by_guessing) }. De { $others } { $unit } que no son
    de la clase { FORM($commonest, "bare") }, el modelo acierta en { $others_right }.
accuracy_misleads-scores =
    Las predicciones no son [significativamente](significant) más exactas que adivinar, aunque las puntuaciones sí
    separan las clases ([AUC ROC](roc_auc) de { DECIMAL($auc) }).

miscalibrated-too_high-positive =
    El modelo también da a cada caso una probabilidad de ser de la clase { FORM($label, "bare") }. Esas probabilidades
    no se ajustan a la realidad (están mal [calibradas](calibration)): { $part ->
        [all] indica un { PERCENT($stated) } en promedio, pero
       *[some] por ejemplo, cuando indica cerca del { PERCENT($stated) },
    } solo el { PERCENT($observed) } de { $unit } resulta ser de la clase { FORM($label,
    "bare") }. No las cite como
    probabilidades reales.
miscalibrated-too_low-positive =
    El modelo también da a cada caso una probabilidad de ser de la clase { FORM($label, "bare") }. Esas probabilidades
    no se ajustan a la realidad (están mal [calibradas](calibration)): { $part ->
        [all] indica un { PERCENT($stated) } en promedio, pero
       *[some] por ejemplo, cuando indica cerca del { PERCENT($stated) },
    } el { PERCENT($observed) } de { $unit } resulta ser de la clase { FORM($label,
    "bare") }. No las cite como
    probabilidades reales.
miscalibrated-too_high-top_answer =
    El modelo tiene exceso de confianza ([calibración](calibration)). Según la suma de sus probabilidades, cabía esperar
    { $expected } aciertos,
    y hubo { $seen }.
miscalibrated-too_low-top_answer =
    El modelo muestra menos confianza de la debida ([calibración](calibration)). Según la suma de sus probabilidades,
    cabía esperar { $expected } aciertos, y
    hubo { $seen }.
miscalibrated-some_too_high =
    Algunas probabilidades del modelo son demasiado altas ([calibración](calibration)). De { $size } casos a los que
    dio una probabilidad cercana al { PERCENT($stated) }, la predicción se cumplió en { $hits }
    ({ PERCENT($observed) }).
miscalibrated-some_too_low =
    Algunas probabilidades del modelo son demasiado bajas ([calibración](calibration)). De { $size } casos a los que
    dio una probabilidad cercana al { PERCENT($stated) }, la predicción se cumplió en { $hits }
    ({ PERCENT($observed) }).
miscalibrated-both =
    Las probabilidades del modelo son demasiado altas en unos tramos y demasiado bajas en otros
    ([calibración](calibration)). De { $size } casos a los que dio una probabilidad cercana al { PERCENT($stated) }, la
    predicción se cumplió en { $hits } ({ PERCENT($observed) }).

group_behind-overall =
    En { $group }, el modelo acierta en el { PERCENT($share) } del total de { $unit }, frente al
    { PERCENT($other_share) } en los demás grupos{ $mix ->
        [adjusted] , tras ajustar por la distinta distribución de clases
       *[own] { "" }
    }. La brecha es [estadísticamente significativa](significant): es poco probable que se deba al azar.
group_behind-improved =
    En { $group }, el modelo acierta en el { PERCENT($share) } del total de { $unit }, frente al
    { PERCENT($other_share) } en los demás grupos{ $mix ->
        [adjusted] , tras ajustar por la distinta distribución de clases
       *[own] { "" }
    }. La brecha es [estadísticamente significativa](significant), aunque el resultado supera el { PERCENT($before) }
    de la línea base.
group_behind-shared_classes =
    En { $group }, el modelo acierta un { PERCENT($share) } en las clases que también aparecen en otros
    grupos, [significativamente](significant)
    menos que el { PERCENT($other_share) } de estos.
group_behind-one_class =
    En { $group }, el modelo detecta { $right } de { $total } { $unit } de la clase { FORM($label, "bare") }
    ([sensibilidad](recall) del { PERCENT($share) }), frente a { $other_right } de { $other_total } en los demás grupos
    ({ PERCENT($other_share) }). Es [poco probable que sea azar](significant).
group_behind-false_alarms =
    En { $group }, el modelo da una falsa alarma en { $wrong } de { $total } { $unit } de la clase
    { FORM($label, "bare") } ({ PERCENT($rate) }), frente a { $other_wrong } de { $other_total } en los demás grupos
    ({ PERCENT($other_rate) }). Es [poco probable que sea azar](significant).
group_behind-labels =
    En { $group }, el [F1 micro](micro) es del { PERCENT($f1) }, [significativamente](significant) inferior al
    { PERCENT($others) } de los demás grupos en las mismas etiquetas.
group_behind-one_label =
    En { $group }, el [F1](f1) para { $label } es del { PERCENT($f1) }, [significativamente](significant) inferior al
    { PERCENT($others) } de los demás grupos.
weak_segment =
    Cuando { $where }{ $part ->
        [some] , y contando solo las clases que también aparecen en el resto
       *[all] { "" }
    }, el modelo { $of ->
        [class] detecta el { PERCENT($share) } del total de { $unit } de la clase { FORM($label, "bare") } ([sensibilidad](recall))
       *[all] acierta en el { PERCENT($share) } del total de { $unit }
    }, frente al { PERCENT($other_share) } en el resto{ $mix ->
        [adjusted] , tras ajustar por la distinta distribución de clases
       *[own] { "" }
    }. Ese [segmento](segment) reúne { $n } { $of ->
        [class] de esos casos
       *[all] { $unit }
    } ({ PERCENT($size) }) y el { PERCENT($errors) } de { $of ->
        [class] todas las omisiones
       *[all] todos los errores
    }.
segment_fell =
    Cuando { $where }, el modelo acierta en el { PERCENT($share) } del total de { $unit }, por debajo del
    { PERCENT($other_share) } de { $baseline }. Ese [segmento](segment) reúne { $n } { $unit } ({ PERCENT($size) }) y
    el { PERCENT($errors) } de todos los [casos empeorados](paired).

significant = El cambio es [estadísticamente significativo](significant): es poco probable que se deba al azar.
trade_off =
    { $gain ->
        [cost] A cambio del menor costo, el modelo
        [yes] A cambio de mejorar en { $headline }, el modelo
       *[no] El modelo
    } es [significativamente](significant) peor que { $versus } en { $names }. { -accuracy_traded }
trade_off-false_alarms =
    { $gain ->
        [cost] A cambio del menor costo, el modelo
        [yes] A cambio de mejorar en { $headline }, el modelo
       *[no] El modelo
    } da más falsas alarmas que { $versus }: { $false_now } frente a { $false_before }. { -accuracy_traded }
trade_off-misses =
    { $gain ->
        [cost] A cambio del menor costo, el modelo
        [yes] A cambio de mejorar en { $headline }, el modelo
       *[no] El modelo
    } omite más { $unit } de la clase { FORM($label, "bare") } que { $versus }: { $missed_now } frente a
    { $missed_before }. { -accuracy_traded }
-accuracy_traded =
    { $errors ->
        [cheaper] Comete más errores en total ([exactitud](accuracy) del { $now }, frente al { $before }), pero cuestan menos.
       *[other] Acierta en el { $now } del total de { $unit } ([exactitud](accuracy)), frente al { $before }.
    }
may_be_bias = Las etiquetas disponibles no son una muestra representativa, y esa puede ser la causa.
significant-small = El cambio es [estadísticamente significativo](significant), pero pequeño.
not_significant = El cambio no es [estadísticamente significativo](significant), pero importaría si fuera real.
fell_since_last_run-classes =
    La [sensibilidad](recall) para { $classes } ha bajado [significativamente](significant) desde { $baseline }.
test_set_changed-alone =
    El conjunto de prueba ha cambiado desde { $versus }, así que la comparación no se hace en igualdad de condiciones.
test_set_changed-or_repeats =
    El conjunto de prueba o su número de repeticiones ha cambiado desde { $versus }, así que los resultados no están [emparejados](paired).
truth_changed =
    { $n ->
        [one] Un caso tiene
       *[other] { $n } { $unit } tienen
    } una clase real distinta de la que figura en { $versus }. Ambos modelos se evalúan con la más reciente.
hard_examples_missing =
    El modelo no se evaluó en { $rows ->
        [one] un caso
       *[other] { $rows } { $unit }
    } de mayor dificultad, así que sus resultados pueden estar sobrestimados. La exactitud de { $versus } es del
    { PERCENT($accuracy) } en esa parte y del { PERCENT($other_accuracy) } en el resto.
class_mix_differs-alone =
    La distribución de clases difiere de la de { $versus }, así que, para comparar, la exactitud se ajusta a una misma
    distribución.
class_mix_differs-with_new_classes =
    La comparación de la exactitud excluye { $n ->
        [one] un caso
       *[other] { $n } { $unit }
    }, porque { $versus } no se evaluó en { $classes }. El resto se ajusta a una misma distribución de clases.
class_mix_differs-explains_fall-alone =
    La exactitud bajó del { PERCENT($before) } al { PERCENT($now) }, y la distribución de clases cambió. Con la misma
    distribución que { $versus }, sería del { PERCENT($adjusted) }, lo que no es una caída [significativa](significant).
class_mix_differs-explains_fall-with_new_classes =
    La exactitud bajó del { PERCENT($before) } al { PERCENT($now) }, y la prueba ahora incluye { $classes }. Con las
    mismas clases y la misma distribución que { $versus }, no hay una caída [significativa](significant).
same_predictions =
    El archivo de predicciones es idéntico al de la última ejecución. Puede que haya fallado el proceso que lo genera.
damaged_runs =
    El historial tiene { $n ->
        [one] una ejecución dañada, que se excluye
       *[other] { $n } ejecuciones dañadas, que se excluyen
    }: { $runs }.
evaluation_absent = Falta el archivo de predicciones, así que este modelo se excluye y no se compara nada con él.

small_test =
    Con solo { $n ->
        [one] un caso
       *[other] { $n } { $unit }
    } en la prueba, otra muestra podría dar resultados bastante distintos.
few_clusters =
    La prueba se basa en solo { $n ->
        [one] un conglomerado
       *[other] { $n } { $clusters }
    }. Con menos de 20, incluso sus amplios intervalos de confianza pueden ser demasiado estrechos.
one_class_only =
    La prueba solo contiene { $unit } de la clase { FORM($label, "bare") }, así que no puede mostrar si el modelo
    distingue las clases.
small_classes =
    { $task ->
        [multilabel] { $n ->
            [one] Una etiqueta tiene
           *[other] { $n } etiquetas tienen
        }
       *[multiclass] { $n ->
            [one] Una clase tiene
           *[other] { $n } clases tienen
        }
    } menos de 10 { $unit } en la prueba: { $classes }.
class_untested = La prueba no contiene { $unit } de { $classes }.
unanswered-empty =
    { $n ->
        [one] Un caso quedó
       *[other] { $n } { $unit } quedaron
    } [sin predicción](unanswered), lo que cuenta como error.
unanswered-off_list =
    { $n ->
        [one] Un caso recibió
       *[other] { $n } { $unit } recibieron
    } una respuesta que [no es ninguna de las clases](unanswered), lo que cuenta como error.
unanswered-partly_off_list =
    { $n } { $unit } quedaron [sin predicción utilizable](unanswered), lo que cuenta como error. En { $off_list } de
    esos casos, la respuesta no es ninguna de las clases.
unanswered-priced = A cada caso se le aplica el precio del error más costoso de su clase.
unlabelled =
    { $n ->
        [one] Un caso [no tiene clase real](unanswered) y se excluye
       *[other] { $n } { $unit } [no tienen clase real](unanswered) y se excluyen
    }.
unlabelled-bounds =
    { $n ->
        [one] Un caso [no tiene clase real](unanswered) y se excluye
       *[other] { $n } { $unit } [no tienen clase real](unanswered) y se excluyen
    }. La exactitud sobre el total de { $unit } es del
    { PERCENT($low) } si todos los casos excluidos son errores, y del { PERCENT($high) } si todos son aciertos.
labels_biased =
    Que un caso tenga etiqueta depende de lo que predijo el modelo: la tiene el { PERCENT($most_share) } de los
    asignados a { $most }, frente al { PERCENT($least_share) } de los asignados a { $least }. Por eso, los resultados
    podrían cambiar mucho cuando se etiquete el resto.
prediction_drift = La deriva, por sí sola, no demuestra que el modelo sea menos exacto.
partly_scored =
    Solo se evaluó una parte de los datos. Se excluyen { $truths } { $truths ->
        [one] clase real
       *[other] clases reales
    } sin predicción y { $predictions } { $predictions ->
        [one] predicción
       *[other] predicciones
    } sin clase real.
rows_not_chosen =
    La prueba usa solo las filas de los datos en las que { $chosen }. { $n ->
        [one] La fila restante no forma
       *[other] Las { $n } filas restantes no forman
    } parte de ella.
rows_not_chosen-choosing =
    Los datos se dividieron en dos. Se usaron { $n } filas para elegir el [umbral](threshold), y todos los resultados
    proceden del resto.
rows_not_chosen-condition = la columna { NAME($column) } es { $values }
background =
    Los promedios excluyen { $classes } por ser { $n ->
        [one] [clase de fondo](background). La exactitud y la matriz de confusión sí la incluyen.
       *[other] [clases de fondo](background). La exactitud y la matriz de confusión sí las incluyen.
    }
threshold_unused =
    No se usó el [umbral](threshold) de { EXACT($threshold) }, porque el archivo tiene sus propias predicciones, que no
    coinciden con él.
threshold_chosen_on_test =
    El [umbral](threshold) se eligió con el mismo conjunto de { $unit } con que se evalúa, así que cabe esperar
    resultados algo peores con datos nuevos.
threshold_chosen_on_test-shared =
    { $n ->
        [one] Una fila de la prueba comparte
       *[other] { $n } filas de la prueba comparten
    } id o [conglomerado](clusters) con las usadas para elegir el [umbral](threshold), así que cabe esperar resultados
    algo peores con datos nuevos.
threshold_assumed-alone = El [umbral](threshold) de 0,5 es solo el valor predeterminado, y no se eligió para este modelo.
threshold_assumed-with_another =
    No se fijó ningún [umbral](threshold), así que se usó el habitual de 0,5. En esta prueba, uno de
    { EXACT($threshold) } detectaría { $other_found ->
        [one] un caso
       *[other] { $other_found } { $unit }
    } de la clase { FORM($label, "bare") } en vez de { $found }, con { $other_false_positives } { $other_false_positives ->
        [one] falsa alarma
       *[other] falsas alarmas
    } en vez de { $false_positives }.
unused_column-weight =
    No se usó la columna { NAME($column) }, así que todas las filas cuentan igual. Si contiene pesos muestrales,
    indíquela en columns.weight.
unused_column-repeat =
    No se usó la columna { NAME($column) }. Si con cada uno de sus valores se repite el mismo conjunto de { $unit },
    los intervalos de confianza son demasiado estrechos: indíquela en columns.repeat.

clustered-declared =
    Hay { $examples } { $unit } que proceden de { $n } [{ $clusters }](clusters), así que no son independientes.
clustered-usual_name =
    Según la columna { NAME($column) }, hay { $examples } { $unit } que proceden de { $n } [{ $clusters }](clusters),
    así que no son independientes.
clustered-id =
    Según la columna { NAME($column) }, las { $rows } filas contienen solo { $examples } { $unit } diferentes, así que [no
    son independientes](clusters).
weighted =
    El conjunto de { $unit } está [ponderado](weight), así que los recuentos de este informe son sumas de pesos:
    { $rows } { $rows ->
        [one] fila cuenta
       *[other] filas cuentan
    } como { $total }.
widening-little =
    Los intervalos de confianza { $cause ->
        [both] tienen en cuenta los pesos y los conglomerados
       *[one] lo tienen en cuenta
    }, y apenas cambian.
widening-much =
    { $cause ->
        [clusters] Eso aporta menos evidencia que si procedieran de { $examples } { $clusters } diferentes. El veredicto y los intervalos de confianza ya lo tienen en cuenta.
        [both] Los intervalos de confianza tienen en cuenta los pesos y los conglomerados. La amplitud del de la exactitud se multiplica por { $times }.
       *[one] Los intervalos de confianza lo tienen en cuenta. La amplitud del de la exactitud se multiplica por { $times }.
    }
repeat_incomplete =
    La [repetición](repeat) { NAME($name) } solo tiene { $size } de { $examples } { $unit }. Si se detuvo antes de
    tiempo, sus resultados pueden estar sobrestimados.
repeated-same =
    El mismo conjunto de { $examples } { $unit } se predijo en { $repeats } [repeticiones](repeat), con una exactitud { $spread ->
        [level] del { PERCENT($lowest) } en cada una
       *[spread] de entre el { PERCENT($lowest) } y el { PERCENT($highest) }
    }. Los recuentos suman las repeticiones, y los intervalos de confianza las tienen en cuenta.
repeated-overlapping =
    Las { $repeats } [repeticiones](repeat) comparten parte del total de { $examples } { $unit } y tienen una exactitud
    { $spread ->
        [level] del { PERCENT($lowest) } en cada una
       *[spread] de entre el { PERCENT($lowest) } y el { PERCENT($highest) }
    }. Los recuentos suman las repeticiones, y los intervalos de confianza las tienen en cuenta.
repeated-different =
    La prueba tiene { $repeats } partes ([repeticiones](repeat)) con { $unit } diferentes, que se cuentan en conjunto.
    Su exactitud es { $spread ->
        [level] del { PERCENT($lowest) } en cada una
       *[spread] de entre el { PERCENT($lowest) } y el { PERCENT($highest) }
    }.

rest-class_never_found =
    El modelo tampoco detectó ningún caso de otras { $n } { $task ->
        [multilabel] etiquetas
       *[multiclass] clases
    }: { $names }.
rest-weak_class =
    El modelo también omite la mayor parte de otras { $n } { $task ->
        [multilabel] etiquetas
       *[multiclass] clases
    }: { $names }.
rest-metric_fell = El modelo también es [significativamente](significant) peor que { $versus } en { $names }.
rest-class_fell =
    { FORM($metric, "subject") } también bajó [significativamente](significant) para otras { $n } { $task ->
        [multilabel] etiquetas
       *[multiclass] clases
    }: { $names }.
rest-group_fell = El modelo también es [significativamente](significant) peor que { $versus } en { $names }.
rest-group_behind = El modelo también rinde [significativamente](significant) peor en { $names } que en el resto.
rest-weak_segment = El modelo también es débil en otros { $n } [segmentos](segment).
rest-segment_fell = El modelo también es peor que { $baseline } en otros { $n } [segmentos](segment).
rest-prediction_drift = Las predicciones también presentan deriva en { $names }.
rest-same_in_groups = { FORM($measure, "subject") } también es [significativamente](significant) peor en { $names }.

confidence-would =
    Si el modelo conservara solo sus predicciones de mayor [confianza](confidence) (el { PERCENT($share) }), su
    exactitud sería del { $result }, frente al { PERCENT($everything) } con todas. Ese punto de corte de
    { EXACT($confidence) } procede de esta prueba, así que compruébelo con datos nuevos.
confidence-some =
    El modelo se abstiene por debajo de una [confianza](confidence) de { EXACT($confidence) }. Responde en el
    { PERCENT($share) } del total de { $unit }, con una exactitud del { $result }.
confidence-all =
    Ninguna predicción tiene una [confianza](confidence) inferior a { EXACT($confidence) }, así que el modelo nunca se
    abstiene.
confidence-none =
    Todas las predicciones tienen una [confianza](confidence) inferior a { EXACT($confidence) }, así que el modelo
    siempre se abstiene.
