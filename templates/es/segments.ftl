condition = { $column } es { NAME($value) }
condition-empty = { $column } está en blanco
of_a_class = { $name }, para { $label }
introduction =
    La búsqueda abarcó { $n } { $n ->
        [one] [segmento](segment)
       *[other] [segmentos](segment)
    }: cada valor de { $columns }{ $how ->
        [pairs] , y cada par de valores
       *[alone] { "" }
    }. Las columnas con muchos números distintos se dividen en tramos, y se excluyen los segmentos demasiado pequeños
    para nombrarlos.
unpaired =
    Los ejemplos no están [emparejados](paired) con los de { $baseline }, así que no se buscaron segmentos que hayan
    empeorado.

heading-weak_segment =
    { $n ->
        [0] No se halló ningún segmento débil
        [one] El modelo es débil en un segmento
       *[other] El modelo es débil en { $n } segmentos
    }
heading-segment_fell =
    { $n ->
        [0] Ningún segmento destaca por empeorar respecto a { $baseline }
        [one] Un segmento empeora respecto a { $baseline }
       *[other] { $n } segmentos empeoran respecto a { $baseline }
    }
none-weak_segment =
    La búsqueda no halló ningún [segmento](segment) en el que el modelo rinda [significativamente](significant) peor
    que en el resto.
none-segment_fell =
    La búsqueda no halló ningún [segmento](segment) que haya caído [significativamente](significant) respecto a
    { $baseline }, y más que el resto.
visible-weak_segment =
    En un segmento con el { STATED($share) } de la prueba, probablemente habría hallado una brecha de exactitud de
    { $gap } o más. Una brecha menor o un segmento más pequeño podrían pasar inadvertidos.
visible-segment_fell =
    En un segmento con el { STATED($share) } de la prueba, probablemente habría hallado una caída de exactitud de
    { $gap } o más. Una caída menor o un segmento más pequeño podrían pasar inadvertidos.
no_candidates =
    No había nada que comparar, porque ningún segmento es lo bastante grande para nombrarlo y, a la vez, menor que toda
    la prueba.
too_small =
    Eso dice poco, porque aquí no destacaría ni siquiera un segmento con la décima parte de la prueba en el que el
    modelo fallara siempre.

corner = Segmento
gap-weak_segment = Diferencia con el resto, en [puntos](points)
gap-segment_fell = Cambio, en [puntos](points)
errors-weak_segment = Proporción de errores
errors-segment_fell = Proporción de empeorados
guide =
    Cada uno es [estadísticamente significativo](significant), con una [corrección](holm) que abarca toda la búsqueda.
    Se muestran
    como máximo { $most }, empezando por el de más errores adicionales. Las barras son [intervalos de confianza del
    95 %](confidence_interval) que no tienen en cuenta la búsqueda, así que cabe esperar brechas menores con datos
    nuevos.
    .undrawn =
        Cada uno es [estadísticamente significativo](significant), con una [corrección](holm) que abarca toda la
        búsqueda. Se
        muestran como máximo { $most }. Los intervalos no tienen en cuenta la búsqueda, así que cabe esperar brechas
        menores con datos nuevos.
