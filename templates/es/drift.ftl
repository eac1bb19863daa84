unknown = Aún no hay etiquetas, así que se desconoce la exactitud.
mix = El modelo predice { $label } en el { PERCENT($share) } de un total de { $n } { $unit }.
drifted =
    { $place ->
        [group] En { $group }, la
       *[whole] La
    } distribución de { $of ->
        [scores] las puntuaciones del modelo
       *[classes] las predicciones
    } se ha alejado de la de { $baseline } más de lo que explicaría el azar ([PSI](psi) de { $psi }).
small =
    { $place ->
        [group] En { $group }, la
       *[whole] La
    } distribución de { $of ->
        [scores] las puntuaciones del modelo
       *[classes] las predicciones
    } es muy parecida a la de { $baseline } ([PSI](psi) de { $psi }).
by_chance =
    { $place ->
        [group] En { $group }, la
       *[whole] La
    } distribución de { $of ->
        [scores] las puntuaciones del modelo
       *[classes] las predicciones
    } difiere de la de { $baseline } ([PSI](psi) de { $psi }), pero con tan pocos casos podría deberse al azar.
move =
    La proporción { $of ->
        [scores] con una puntuación { $name }
        [none] sin predicción
       *[classes] asignada a { $name }
    } { $way ->
        [up] subió
       *[down] bajó
    } del { PERCENT($before) } al { PERCENT($now) }.

bin-lowest = menor que { $high }
bin-between = de { $low } a { $high }
bin-highest = de { $low } o más
bin-none = sin predicción

figure-unknown = Se desconoce
figure-no_labels = aún no hay etiquetas con las que comprobar las predicciones

guide = El punto hueco es la línea base, y el relleno, el resultado nuevo.
    .undrawn = { "" }
classes-heading = Qué predice el modelo
classes-moved = Estas son las { $n } clases cuya proporción más cambió.
classes-commonest = Estas son las { $n } clases que más se predicen.
scores-heading = Distribución de las puntuaciones
scores-guide =
    Los tramos dividen las puntuaciones de la línea base en deciles, en la medida en que lo permiten los empates.
scores-own = Los tramos dividen las puntuaciones en deciles, en la medida en que lo permiten los empates.

groups-heading = Predicciones por { $column }
groups-guide =
    Un grupo presenta deriva si su [PSI](psi) es de al menos 0,1 y supera lo que daría el azar entre tantos grupos.
groups-part = Se muestran { $shown } de { $groups } grupos. El informe JSON los incluye todos.
column-share = Proporción
column-score = Puntuación
column-predicted = Predicción de { $label }
column-drifted = Deriva
conclusion-drifted = Sí
conclusion-steady = No demostrada
conclusion-none = Sin línea base
