section = Comparación de los modelos
heading =
    { $part ->
        [all] Los { $n } modelos
       *[best] Los { $shown } mejores de { $n } modelos
    }, ordenados según { FORM($metric, "the") }
name = { $rank }. { $name }
guide =
    Cada punto es la diferencia entre un modelo y el líder, y su barra, el [intervalo de confianza del
    95 %](confidence_interval). Si la barra alcanza la línea discontinua, el modelo podría ser en realidad tan bueno
    como el líder.
    .undrawn = Si el intervalo de una diferencia incluye el 0, el modelo podría ser en realidad tan bueno como el líder. Las diferencias se calculan antes de redondear.
guide-ties = Hay empate técnico si la diferencia no es [estadísticamente significativa](significant).
guide-adjusted = Las pruebas y los intervalos de las diferencias [tienen en cuenta el azar](holm): entre { $n } modelos, uno podría quedar primero por casualidad.
guide-part = Solo se indican los empates entre los { $n } mejores.
more =
    Hay { $n ->
        [one] uno
       *[other] { $n }
    } más en la sección [Comparación de los modelos](#models).
gap =
    Diferencia con el líder ({ $worse ->
        [plus] positivo
       *[minus] negativo
    } es peor)
gap-points =
    Diferencia con el líder, en [puntos](points) ({ $worse ->
        [plus] positivo
       *[minus] negativo
    } es peor)
standing = Situación
standing-best = **Líder**
standing-tied = Podría ser el mejor
standing-behind = Por detrás del líder
ties = [Empata con](tie)
ties-none = ninguno
facts = Acerca de cada modelo

title-alone = { NAME($best) } es el mejor en { $metric }
title-some_tied = Empate técnico entre { $n } de los modelos
title-all_tied = Empate técnico entre los { $n } modelos
reason-alone =
    { NAME($best) } obtiene **{ $value }** en { $metric } ({ $gloss }), un resultado [significativamente](significant)
    mejor que el de todos los demás modelos. Le sigue { NAME($second) }, con { $next }.
reason-tied =
    { NAME($best) } obtiene el mejor resultado en { $metric } ({ $gloss }): **{ $value }**. Su ventaja sobre { $tied }
    no es [estadísticamente significativa](significant): podría deberse al azar.
reason-level = { $level } obtienen el mejor resultado en { $metric } ({ $gloss }): **{ $value }** cada uno.

grid-heading = { $Metric } por modelo y clase
grid-guide =
    El mejor de cada columna está en negrita. Tres tonos de rojo señalan los resultados que quedan al menos 5, 10 y 20 [puntos](points)
    por debajo. Estas diferencias no se contrastan.
    .undrawn = El mejor de cada columna está en negrita. Las diferencias no se contrastan.
grid-part = De las { $classes } clases, estas son las { $n } en las que más difieren los modelos.

others = Hallazgos de los demás modelos
others-more = El informe JSON incluye { $n } más.
others-bad =
    { $n ->
        [one] Otro modelo tiene
       *[other] Otros { $n } modelos tienen
    } [hallazgos graves](#other-models): { $names }.
