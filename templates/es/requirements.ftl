heading = Requisitos
guide = El punto es el resultado, y su barra, el [intervalo de confianza del 95 %](confidence_interval). El verde señala lo permitido.
    .undrawn = { "" }
gloss-recall = La [sensibilidad](recall) es la parte del total de { $unit } de la clase { FORM($label, "bare") } que el modelo detecta.
column-status = Estado
column-requirement = [Requisito](requirement)
column-scale = Frente al límite
column-notes = Notas
more =
    Hay { $n ->
        [one] uno
       *[other] { $n }
    } más en la sección [Más sobre los requisitos](#checks).
more-in_json =
    Hay { $n ->
        [one] uno
       *[other] { $n }
    } más en el informe JSON.
section = Más sobre los requisitos
section-guide =
    Estos son los requisitos que no cupieron en la primera página, y hasta { $most } incumplimientos de cada uno de los
    que abarcan varias clases o grupos.

status-passed = Cumple
status-failed = No cumple
status-doubtful = No concluyente
status-skipped = Sin comprobar

rule-min =
    { $measure }: mínimo de { $limit }{ $sure ->
        [yes] , con un 95 % de confianza
       *[no] { "" }
    }
rule-max =
    { $measure }: máximo de { $limit }{ $sure ->
        [yes] , con un 95 % de confianza
       *[no] { "" }
    }
rule-max_drop =
    { $measure }: { $worse ->
        [rise] subida
       *[drop] caída
    } máxima de { $limit } respecto a { $baseline }{ $sure ->
        [yes] , con un 95 % de confianza
       *[no] { "" }
    }
rule-no_drop =
    { $measure }: sin { $worse ->
        [rise] subida
       *[drop] caída
    } respecto a { $baseline }{ $sure ->
        [yes] , con un 95 % de confianza
       *[no] { "" }
    }
rule-no_clear_drop =
    { $measure }: sin { $worse ->
        [rise] subida
       *[drop] caída
    } [significativa](significant) respecto a { $baseline }

scale-min = mín. { $limit }
scale-max = máx. { $limit }
scale-limit = límite { $limit }
scale-rough = límite
scale-zero = línea base

result = Resultado: { $result }.
no_change = sin cambio
whose = en { $label }

reason-limit_min =
    El mínimo exigido es de { $limit }{ $scope ->
        [classes] { " " }para cada clase
        [groups] { " " }para cada grupo de { $column }
       *[one] { "" }
    }.
reason-limit_max =
    El máximo permitido es de { $limit }{ $scope ->
        [classes] { " " }para cada clase
        [groups] { " " }para cada grupo de { $column }
       *[one] { "" }
    }.
reason-close_min =
    El mínimo es de { $limit } y, con un conjunto de prueba de este tamaño, el valor verdadero podría ser de solo
    { $low }.
reason-close_max =
    El máximo es de { $limit } y, con un conjunto de prueba de este tamaño, el valor verdadero podría llegar a
    { $high }.
reason-close_for_some =
    { FORM($measure, "subject") } cumple el { $rule ->
        [min] mínimo
       *[max] máximo
    } de { $limit }, pero la prueba es demasiado pequeña para confirmarlo en { $doubts }. En { $which }, el resultado
    es **{ $value }**, y el valor verdadero podría { $rule ->
        [min] ser de solo { $low }
       *[max] llegar a { $high }
    }.
reason-close_for_some-recall =
    Hay muy pocos casos de { $doubts } para confirmar que el modelo detecta el { $limit } exigido ([sensibilidad](recall)).
    En { $which } detectó el **{ $value }**, pero el valor verdadero podría ser de solo { $low }.
reason-unsure_min =
    El mínimo de { $limit } debe cumplirse con un 95 % de confianza, pero el valor verdadero podría ser de solo
    { $low }.
reason-unsure_max =
    El máximo de { $limit } debe cumplirse con un 95 % de confianza, pero el valor verdadero podría llegar a { $high }.
reason-large_drop = Es un empeoramiento de { $size }, y el máximo permitido es de { $limit }.
reason-any_drop = Es un empeoramiento de { $size }, y no se permite ninguno.
reason-allowed_drop = Es un empeoramiento de { $size }, que no supera el máximo de { $limit }.
reason-close_drop =
    Con un conjunto de prueba de este tamaño, en realidad podría haber empeorado hasta { $largest }, y el máximo
    permitido es de { $limit }.
reason-significant_drop =
    El cambio es [estadísticamente significativo](significant): es poco probable que se deba al azar.
reason-possible_drop =
    No se halló un empeoramiento [significativo](significant), pero, con un conjunto de prueba de este tamaño, en
    realidad podría haber uno de hasta { $largest }.
reason-small_drop = El cambio no es [estadísticamente significativo](significant): podría deberse al azar.
reason-no_drop =
    Como se exige, no ha { $worse ->
        [rise] subido
       *[drop] bajado
    }.

worst-failed =
    { $failed } de { $total } { $scope ->
        [classes] clases
        [groups] grupos
       *[checks] comprobaciones
    } no { $failed ->
        [one] cumple
       *[other] cumplen
    }. Se muestra el peor resultado, para { $which }.
worst-doubtful =
    { $doubtful } de { $total } { $scope ->
        [classes] clases
        [groups] grupos
       *[checks] comprobaciones
    } no { $doubtful ->
        [one] es concluyente
       *[other] son concluyentes
    }: { $doubts }. Se muestra el resultado para { $which }.
worst-passed =
    Se muestra el peor resultado entre { $total } { $scope ->
        [classes] clases
        [groups] grupos
       *[checks] comprobaciones
    }, para { $which }.
settle =
    Para aclararlo, probablemente bastaría con alrededor de { $n } { $of ->
        [class] { $unit } más de la clase { FORM($label, "bare") }
       *[all] { $unit } más
    }{ $scope ->
        [group] { " " }en { $group }
       *[whole] { "" }
    }{ $place ->
        [clusters] , de { $clusters } adicionales
       *[rows] { "" }
    }.
settle-step =
    Amplíe la prueba con alrededor de { $n } { $of ->
        [class] { $unit } más de la clase { FORM($label, "bare") }
       *[all] { $unit } más
    }{ $scope ->
        [group] { " " }en { $group }
       *[whole] { "" }
    }{ $place ->
        [clusters] , de { $clusters } adicionales
       *[rows] { "" }
    }. Si los resultados se mantienen, probablemente bastará para aclararlo.
settle-each =
    Amplíe la prueba para { $doubts }. Para { $first }, probablemente bastarán unos { $n } casos más{ $place ->
        [clusters] , de { $clusters } adicionales.
       *[rows] .
    }
settle-classes = Amplíe la prueba con unos { $parts }. Probablemente bastará.
settle-of_class = { $n } casos más de { $label }
settle-never = Está demasiado cerca del límite para que una prueba más grande lo aclare.
settle-never-step =
    Mejore el modelo o revise el límite, porque el resultado está demasiado cerca de él para que una prueba más grande
    lo aclare.
remark-close = El valor verdadero podría estar a uno u otro lado del límite.
remark-chance_allowed =
    Se permite una pequeña { $worse ->
        [rise] subida
       *[drop] caída
    } si puede deberse al azar.
remark-chance_allowed-up_to =
    Una { $worse ->
        [rise] subida
       *[drop] caída
    } de hasta aprox. { $size } puede deberse al azar y se permite.
remark-possible_drop = En realidad podría haber un empeoramiento de hasta { $largest }.
remark-nightly =
    El cambio no es significativo al nivel más estricto, de { EXACT($level) }, que se aplica a las pruebas nocturnas.
remark-no_interval = Esta prueba no da un intervalo de confianza para este resultado.
remark-infinite = Una razón infinita se juzga por el extremo inferior de su intervalo de confianza, que es { $low }.
remark-infinite-ratio =
    La tasa del grupo de referencia es 0, así que la razón es infinita. Su valor verdadero podría ser de solo { $low }.
remark-identical =
    Las { $same ->
        [scores] puntuaciones
       *[predictions] predicciones
    } son idénticas a las de la línea base.
remark-lost_everything = Antes había cinco aciertos o más, y ahora no hay ninguno.
unchecked-class_absent = Sin comprobar para { $which }, donde no aparece una clase necesaria.
unchecked-no_baseline_value = Sin comprobar para { $which }, donde la línea base no tiene valor.
unchecked-no_ratio = Sin comprobar para { $which }, donde la razón no tiene valor.
unchecked-other_mix = Sin comprobar para { $which }, donde ha cambiado la distribución de clases.
unchecked-untestable = Sin comprobar para { $which }, donde el cambio no se puede contrastar.

lack-absent = Falta un archivo de predicciones necesario, como ocurre cuando aún no hay [línea base](baseline).
lack-is_baseline = Este modelo es la línea base.
lack-first_run = Aún no hay una ejecución de referencia con la que comparar.
lack-accepted = Esta ejecución se acepta como nueva referencia, así que no se compara con la anterior.
lack-damaged = La ejecución de referencia falta o está dañada, así que no se puede comparar nada con ella.
lack-untestable =
    El resultado es peor, pero el cambio no se puede contrastar, porque uno de los dos modelos no tiene intervalo de
    confianza.
lack-no_ratio =
    No se puede calcular la razón de ningún grupo respecto al de referencia: o no hay otro grupo, o las tasas no están
    definidas o son
    ambas 0.
lack-no_labels = Hacen falta etiquetas, y aún no las hay.
lack-unlabelled_baseline =
    La línea base no tiene etiquetas, así que no ofrece un resultado con el que comparar. En un historial, acepte como
    referencia una ejecución con etiquetas.
lack-no_groups = La línea base no tiene ninguno de estos grupos.
lack-other_mix =
    Las dos pruebas difieren en la distribución de clases o en el tamaño, así que un cambio en esta métrica puede no
    deberse al modelo.
lack-not_recorded =
    La ejecución de referencia no midió esto, o lo hizo con otra prevalencia. Acepte una nueva referencia para
    comprobarlo.

undefined-never_occurs = La clase no aparece en la prueba.
undefined-never_predicted = El modelo nunca predice esa clase.
undefined-one_side = Uno de los dos modelos no tiene valor en esta métrica.
undefined-no_probabilities = Las puntuaciones no son probabilidades.
undefined-no_slope = Hacen falta probabilidades que se solapen entre las clases.
undefined-no_clusters = Las filas no tienen conglomerados.
undefined-zero_by_zero = Su fórmula da 0 ÷ 0.

test-built = El informe se generó, sin requisitos que comprobar
test-repeated = { $requirement } ({ $n })
test-outcome = { $status }. { $requirement }. { $outcome }
test-failure = { $requirement }. { $outcome }
