summary-better =
    { FORM($metric, "subject") } es mejor que con { $baseline }: { $now } frente a { $before }. La diferencia es [estadísticamente
    significativa](significant): es poco probable que se deba al azar.
summary-worse =
    { FORM($metric, "subject") } es peor que con { $baseline }: { $now } frente a { $before }. La diferencia es [estadísticamente
    significativa](significant): es poco probable que se deba al azar.
summary-unclear =
    { FORM($metric, "subject") } es de { $now }, frente a { $before } con { $baseline }. La diferencia no es [estadísticamente
    significativa](significant): podría deberse al azar.
summary-unchanged = { FORM($metric, "subject") } es de { $now }, igual que con { $baseline }.
summary-mixed_gain =
    La [exactitud](accuracy) es [significativamente](significant) mejor que con { $baseline } ({ $now } frente a
    { $before }), pero la [exactitud equilibrada](balanced_accuracy), en la que las clases poco frecuentes cuentan
    tanto como las frecuentes, es significativamente peor.
summary-mixed_loss =
    La [exactitud](accuracy) es [significativamente](significant) peor que con { $baseline } ({ $now } frente a
    { $before }), pero la [exactitud equilibrada](balanced_accuracy), en la que las clases poco frecuentes cuentan
    tanto como las frecuentes, es significativamente mejor.
summary-untested =
    { FORM($metric, "subject") } es de { $now }, frente a { $before } con { $baseline }. La diferencia no se puede
    contrastar, porque uno de los dos valores no tiene intervalo de confianza.
summary-confounded =
    { FORM($metric, "subject") } es de { $now }, frente a { $before } con { $baseline }. La diferencia no se contrasta,
    porque las dos pruebas difieren en la distribución de clases o en el número de ejemplos, lo que altera el valor
    haga lo que haga el modelo.
summary-biased =
    { FORM($metric, "subject") } es de { $now }, frente a { $before } con { $baseline }. No se ha demostrado que sea un
    cambio real, porque las etiquetas no son una muestra representativa.
summary-undefined =
    { FORM($metric, "subject") } no se puede comparar con su valor en { $baseline }, porque falta uno de los dos.
summary-identical =
    En todos los casos evaluados en común, el modelo hace exactamente la misma predicción que { $baseline }.
significant = La diferencia es [estadísticamente significativa](significant): es poco probable que se deba al azar.
not_significant = La diferencia no es [estadísticamente significativa](significant): podría deberse al azar.
size = El cambio es de { $change }.
size-either_way =
    En esta prueba, el modelo es { $change } { $direction ->
        [better] mejor
       *[worse] peor
    }, pero en realidad podría ser desde { $worst } peor hasta { $best } mejor ([IC 95 %](confidence_interval)).
size-better =
    { $level ->
        [cost] El ahorro por { $per }
       *[other] La mejora
    } es de { $change }.
size-worse =
    { $level ->
        [cost] El costo adicional por { $per }
       *[other] El empeoramiento
    } es de { $change }.
rounded = Por el redondeo, las cifras pueden no cuadrar exactamente.
gain =
    Frente a la línea base, { $level ->
        [cost] el ahorro por { $per }
       *[other] la mejora en { $metric }
    } es de { $change }.
shared = Esto se refiere a { $n } { $unit } que están en ambas pruebas.
among_many = La diferencia sería significativa con un solo candidato, pero no [entre { $n }](holm).
nightly =
    La diferencia sería significativa en una sola prueba, pero no al nivel más estricto que exige una prueba repetida
    cada noche.
repeats = La comparación tiene en cuenta la variación entre [repeticiones](repeat).
repeats-unequal =
    Los dos modelos tienen distinto número de [repeticiones](repeat), así que cada predicción se compara con el
    promedio del otro.
fixed_and_broken =
    El modelo acierta en { $fixed ->
        [one] un caso
       *[other] { $fixed } { $unit }
    } en que { $baseline } fallaba ([casos corregidos](paired)) y falla en { $broken } en que acertaba ([casos
    empeorados](paired)).

basis-id = Los dos modelos están [emparejados](paired) por id, sobre { $n } { $unit } que tienen en común.
basis-test_set = Las dos ejecuciones están [emparejadas](paired), porque el conjunto de prueba no ha cambiado.
basis-file = Los dos modelos están [emparejados](paired) por fila, porque proceden de una misma tabla.
basis-truth = Los dos modelos están [emparejados](paired) por fila, porque comparten un archivo de clases reales.
basis-actual = Los dos modelos están [emparejados](paired) por fila, porque sus clases reales son idénticas.
basis-stated = Los dos modelos están [emparejados](paired) por fila, según indica la configuración.
basis-unpaired =
    Los dos modelos no están [emparejados](paired) y se comparan como muestras independientes de { $n } y { $theirs }
    { $unit }, lo que dificulta detectar diferencias.
p_value = El [valor p](p_value) para { FORM($metric, "the") } es { $p }.
p_value-tiny = El [valor p](p_value) para { FORM($metric, "the") } es inferior a { $p }.

conclusion-better = Significativamente mejor
conclusion-worse = Significativamente peor
conclusion-unclear = No significativo
conclusion-biased = No demostrado: etiquetas sesgadas
conclusion-untested = Sin contrastar
note-rounding =
    Los cambios en los porcentajes se dan en [puntos](points). Se calculan sin redondear, así que el último dígito puede
    no coincidir con la resta de las cifras mostradas.
note-at_their_mix =
    { $cost ->
        [yes] La exactitud y el costo se ajustan
       *[no] La exactitud se ajusta
    } a la distribución de clases de la línea base. La precisión, el F1, el kappa y el MCC no se ajustan, así que también varían
    con la distribución.
note-candidates = Las conclusiones están [corregidas](holm) para tener en cuenta que hay { $n } candidatos; los requisitos, no.
note-nightly = Las conclusiones exigen un valor p de { EXACT($level) } o menos, porque la prueba se repite cada noche.

recall-heading-worse = La sensibilidad bajó para { $classes }
recall-heading-better = Cambio de la sensibilidad frente a la línea base
recall-heading-all_better = La sensibilidad subió para todas las clases
recall-heading-unclear = La sensibilidad no cambió [significativamente](significant)
recall-guide =
    La [sensibilidad](recall) es la proporción de una clase que el modelo detecta. El punto hueco es la línea base, y el
    relleno, el resultado nuevo.
    .undrawn =
        La [sensibilidad](recall) es la proporción de una clase que el modelo detecta. Los cambios se dan en [puntos](points).
recall-key =
    { $which ->
        [all] Cada uno de estos cambios
       *[some] Un cambio en negrita
    } es [estadísticamente significativo](significant): es poco probable que se deba al azar.
recall-part = Estas son las { $n } clases que más cambiaron.
positive-heading = Qué cambió para { $label }
positive-guide =
    El punto hueco es la línea base, y el relleno, el resultado nuevo. La [especificidad](specificity) es la proporción
    de los demás casos que no dan una falsa alarma.
    .undrawn =
        La [especificidad](specificity) es la proporción de los demás casos que no dan una falsa alarma. Los cambios se
        dan en [puntos](points).
classes-heading = Cambio por clase
classes-guide =
    Los cambios se dan en [puntos](points). Los que están en negrita son [estadísticamente
    significativos](significant), con [corrección](holm) por el número de clases.
classes-all_worse = La sensibilidad bajó significativamente para { $names }.

matrix-heading = Cambio en la matriz de confusión
matrix-description = Sombreado de los cambios, cuyas magnitudes están en la tabla
matrix-paired = Cada celda es el cambio en el número de { $unit }. El rojo indica un empeoramiento.
    .undrawn = Cada celda es el cambio en el número de { $unit }.
matrix-unpaired =
    Cada celda es el cambio en su proporción de la fila, en [puntos](points). El rojo indica un empeoramiento.
    .undrawn = Cada celda es el cambio en su proporción de la fila, en [puntos](points).
matrix-part = Estas son las clases cuyas celdas más cambiaron.

last_run-unchanged = { FORM($metric, "subject") } no ha cambiado desde { $baseline }.
last_run-significant =
    { FORM($metric, "subject") } ha variado { $change } desde { $baseline }, un cambio [estadísticamente
    significativo](significant).
last_run-not_significant =
    { FORM($metric, "subject") } ha variado { $change } desde { $baseline }, un cambio que no es [estadísticamente
    significativo](significant).
last_run-test_set =
    El conjunto de prueba ha cambiado desde la última ejecución, así que la causa puede no ser el modelo.
last_run-classes = La lista de clases ha cambiado desde la última ejecución, así que la causa puede no ser el modelo.
last_run-both =
    El conjunto de prueba y la lista de clases han cambiado desde la última ejecución, así que la causa puede no ser el
    modelo.
