no_prediction = sin predicción
no_labels = sin etiqueta
confidence = confianza de { DECIMAL($confidence) }
value = **{ $column }:** { $value }
name-row = **Fila { $n }**
name-none = **Una fila sin predicción**
name-in_repeat = { $name }, en la repetición { NAME($repeat) }
picture-of = Imagen de { $name }
picture-missing = Falta la imagen
picture-unreadable = Imagen ilegible
answers-wrong = real: { FORM($actual, "bare") } · predicción: { FORM($predicted, "bare") }
answers-broken = real: { FORM($actual, "bare") } · ahora: { FORM($predicted, "bare") }
answers-fixed = real: { FORM($actual, "bare") } · antes: { FORM($before, "bare") }
is_broken = **empeorado:** la línea base acertaba

guide-surest = Cada lista empieza por las predicciones en las que el modelo tenía más confianza, que no son las típicas.
guide-first = Cada lista contiene las primeras filas de ese tipo en los datos.
guide-weighted =
    Aquí se cuentan filas, mientras que la matriz de confusión suma sus pesos. Se excluyen las filas de peso 0.
guide-numbered = Las filas se numeran desde 1, sin contar el encabezado ni las filas en blanco.
guide-unpaired =
    Las filas no están emparejadas con las de { $baseline }, así que ninguna figura como empeorada o corregida.
guide-doubted =
    En { $n ->
        [one] una fila
       *[other] { $n } filas
    }, el modelo discrepa de la clase real con al menos tanta confianza como en la mitad de sus aciertos. El error
    puede estar en la etiqueta o en el modelo.

heading-broken =
    Empeorados: { $n ->
        [one] un acierto de { $baseline } que ahora es un error
       *[other] { $n } aciertos de { $baseline } que ahora son errores
    }
heading-fixed =
    Corregidos: { $n ->
        [one] un error de { $baseline } que ahora es un acierto
       *[other] { $n } errores de { $baseline } que ahora son aciertos
    }
heading-confused = Casos de { $actual } asignados a { $predicted }: { $n }
heading-unanswered = Casos de { $actual } sin predicción: { $n }
heading-missed = Omisiones de { $actual }: { $n }
heading-added = Casos en que se añadió { $predicted } por error: { $n }
heading-some =
    { $heading } (se { $n ->
        [one] muestra
       *[other] muestran
    } { $n })
heading-rarer =
    { $n ->
        [one] Otro tipo
       *[other] Otros { $n } tipos
    } de error
heading-doubted = Etiquetas que conviene revisar
