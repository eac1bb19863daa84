report = Informe: { $title }
details = Detalles
full_report = Abrir el informe completo
more_evaluations =
    El informe completo incluye { $n } { $n ->
        [one] evaluación
       *[other] evaluaciones
    } más.
weakest = Las { $shown } clases con menor sensibilidad, de un total de { $classes }
moved = Sensibilidad de las clases que más cambiaron
author-whole = **{ $heading }:** { $words }
author-cut = **{ $heading }:** { $words }… El resto está en el informe completo.
examples-broken = **{ $shown } de { $n } { $n ->
        [one] caso empeorado
       *[other] casos empeorados
    }:**
examples-fixed = **{ $shown } de { $n } { $n ->
        [one] caso corregido
       *[other] casos corregidos
    }:**

emoji-failed = ❌
emoji-passed = ✅
emoji-inconclusive = ⚠️
emoji-attention = ⚠️
emoji-information = ℹ️
sign-failed = [x]
sign-passed = [ok]
sign-inconclusive = [?]
sign-attention = [!]
sign-information = [i]
status-passed = ✅ Cumple
status-failed = ❌ **No cumple**
status-doubtful = ⚠️ No concluyente
status-skipped = ⏭️ Sin comprobar

requirement = { $status } ({ NAME($name) }). { $requirement }. { $outcome }
unchecked = Sin comprobar: no se pudo comprobar ningún requisito. { $reason }
damaged = La ejecución registrada { $run } falta o está dañada, y se excluyó.
restore = Restaure la ejecución de referencia o elija una nueva con --record --accept.
