title = Historial de informes
too_new = Las ejecuciones de { NAME($folder) } requieren una versión más reciente de Marksheet y no se muestran.
damaged = **Excluidas por estar dañadas:** { $runs }.
latest = Última ejecución: { $date }.
latest-labelled = Última ejecución con etiquetas: { $date }.
see_every_run = Ver su tendencia y todas las ejecuciones.
every_run = Todas las ejecuciones: { $name }
result = En la última ejecución, { NAME($name) } obtiene { $result } en { $metric }, sobre { $n } { $unit }.
result-unlabelled = En la última ejecución, { NAME($name) } tiene { $n } { $unit }, aún sin etiquetas.
the_reference = la ejecución de referencia
verdict-better = Es significativamente mejor que { $baseline }.
verdict-worse = Es significativamente peor que { $baseline }.
verdict-mixed = Frente a { $baseline }, es mejor en un aspecto y peor en otro.
verdict-unclear = No difiere significativamente de { $baseline }.
over_runs = { NAME($name) } en { $n } ejecuciones, con intervalos de confianza del 95 %
over_runs-psi = Deriva de { NAME($name) } en { $n } ejecuciones
superseded = (ejecución sustituida)
runs =
    { $n } { $n ->
        [one] ejecución
       *[other] ejecuciones
    }
time = { $date }, { $time }

failing-since = **No cumple desde el { $since }:** { $runs ->
        [one] una ejecución hasta ahora
       *[other] { $runs } ejecuciones seguidas
    }.
failing-throughout =
    { $runs ->
        [one] Incumplido en esa ejecución
       *[other] Incumplido en todas ellas
    }: { $requirement }.
failing-own_start =
    No cumple desde el { $since } ({ $runs ->
        [one] una ejecución
       *[other] { $runs } ejecuciones
    }): { $requirement }.
failing-at_least =
    No cumple desde el { $since } o antes (al menos { $runs ->
        [one] una ejecución
       *[other] { $runs } ejecuciones
    }): { $requirement }.
failing-parts = No se cumple para { $parts }.
failing-part = **{ NAME($name) }** desde el { $since } ({ $runs ->
        [one] una ejecución
       *[other] { $runs } ejecuciones
    })

chart-classes = Sensibilidad de cada clase
chart-groups = { $Metric } por { $column }
chart-change = Cambio en { FORM($metric, "the") }
chart-limit = La línea discontinua es el límite.
chart-limit-zero = La línea discontinua indica ausencia de cambio.
chart-cross = Una cruz señala una ejecución que no cumplió.
chart-small =
    Cada línea va del { $first } al { $last }, en una escala de { $low } a { $high }. La cifra es la más reciente.
chart-part = Se muestran { $shown }, empezando por los casos que no cumplen, si los hay.
chart-since = No cumple desde el { $since }

older-title-failed = Incumple al menos un requisito
older-title-passed =
    Cumple { $n ->
        [one] el único requisito comprobado
       *[other] los { $n } requisitos comprobados
    }
older-title-unchecked = No se comprobó ningún requisito
older-reason-failed =
    Esta ejecución se registró con una versión anterior de Marksheet. Ábrala para ver qué no se cumplió.
older-reason-passed =
    Esta ejecución se registró con una versión anterior de Marksheet, que no evaluaba si el resultado es concluyente.
older-reason-unchecked =
    Esta ejecución se registró con una versión anterior de Marksheet. Ábrala para ver sus hallazgos.
older-skipped =
    { $n ->
        [one] Un requisito quedó
       *[other] { $n } requisitos quedaron
    } sin comprobar.

column-date = Fecha
column-metric_of = { $metric }: { $name }
column-notes = Notas
column-files = También en
status-none = Sin requisitos
status-partly = Comprobado en parte
detail-more = y { $n } más
detail-skipped = { $n } sin comprobar
detail-bad_finding = tiene un hallazgo grave
detail-failures_not_kept = abra la ejecución para ver qué no se cumplió
detail-doubts_not_judged = puede no ser concluyente
note-reference = referencia
note-former_reference = referencia anterior
note-no_labels = sin etiquetas
note-some_labels = { PERCENT($share) } con etiqueta
note-biased_labels = etiquetas sesgadas
note-test_set_changed = cambió el conjunto de prueba
note-labels_changed = cambiaron las clases
note-same_predictions = mismas predicciones
