heading-behind = El modelo rinde [significativamente](significant) peor en { $group }
heading-none_behind =
    Por { $column }, ningún grupo tiene un resultado [significativamente](significant) peor que el resto
heading-too_small = Por { $column }, los grupos son demasiado pequeños para compararlos
heading-only_one = Por { $column }, solo hay un grupo
heading-no_shared_class = Por { $column }, los grupos no comparten ninguna clase, así que no se pueden comparar
guide =
    Cada [grupo](group) figura con su tamaño entre paréntesis, y cada resultado, con su [intervalo de confianza del
    95 %](confidence_interval). La línea vertical discontinua es el resultado de todos los grupos juntos.
    .undrawn = Cada [grupo](group) figura con su tamaño.
all = **Todos los grupos**
weakest = De los { $groups } grupos, se muestran los { $shown } con peor resultado. El informe JSON los incluye todos.
hollow = Un punto hueco es un grupo de menos de 30 casos, cuyos resultados son muy inciertos.
    .undrawn = Los resultados de un grupo de menos de 30 casos son muy inciertos.
pooled = Los grupos más pequeños se reúnen y no se nombran, porque un nombre podría identificar a una persona.
unnamed = Un grupo no se nombra si tiene tan pocas personas que su nombre podría identificar a alguna.
error_rates =
    Las [tasas de falsos negativos y de falsos positivos](error_rates) se refieren a { $label }; cuanto más bajas,
    mejor.
false_negative_rate = [Tasa de falsos negativos](error_rates)
false_positive_rate = [Tasa de falsos positivos](error_rates)
possible_gap =
    Con la misma distribución de clases, la exactitud en { $group } aún podría estar hasta { $size } por debajo de la
    de los demás grupos.
all_small =
    Cada uno de los { $n } [grupos](group) tiene menos de 30 { $unit }, lo que no basta para ordenarlos. El informe
    JSON incluye sus resultados.
gaps =
    Estas diferencias son [estadísticamente significativas](significant), con [corrección](holm) por el número de
    comparaciones:
more_gaps = El informe JSON incluye { $n } más.

changes-heading-fell = El modelo es significativamente peor que la línea base en { $group }
changes-heading-class_fell =
    La sensibilidad para { $label } es significativamente peor que la de la línea base en { $group }
changes-heading-none = Por { $column }, ningún grupo empeora significativamente respecto a la línea base
changes-guide =
    La tabla compara { FORM($metric, "the") } de cada grupo con su valor en { $baseline }, empezando por el peor
    cambio. Las conclusiones están [corregidas](holm) por el número de grupos.
changes-possible = El resultado en { $group } podría ser en realidad hasta { $size } peor.
changes-at_their_mix =
    Si la distribución de clases de un grupo ha cambiado, su exactitud se ajusta a la distribución anterior.
changes-fell = Significativamente peor
changes-class_fell =
    La sensibilidad para { $label } bajó significativamente, del { PERCENT($before) } al { PERCENT($now) }
changes-none = Sin empeoramiento significativo
