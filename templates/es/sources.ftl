title = Fuentes y métodos
rows =
    { $scored ->
        [one] Se evaluó { $scored } fila
       *[other] Se evaluaron { $scored } filas
    }{ $unanswered ->
        [0] .
       *[other] , { $unanswered } de ellas sin predicción.
    } { $unlabelled ->
        [0] No se excluyó ninguna
        [one] Se excluyó una
       *[other] Se excluyeron { $unlabelled }
    } por carecer de clase real.
rows-unlabelled =
    { $unlabelled ->
        [one] Se leyó { $unlabelled } fila
       *[other] Se leyeron { $unlabelled } filas
    }, sin clases reales.
of = { $names }: { $text }
fact = { $name } { $value }
many_files = Proceden de { $n } archivos, que se enumeran en el informe JSON.
joined = Estas grafías se leyeron como una misma clase: { $spellings }.
spelling = { NAME($value) } como { NAME($label) }
predictions = Predicciones: { $name }
truth = Clases reales: { $name }
digest = SHA-256 { $digest }
made_by = Generado con Marksheet { $version } el { $date }.

methods-intervals =
    Las métricas siguen las definiciones de scikit-learn. Las proporciones y el F1 tienen intervalos de Wilson, y las
    demás métricas basadas en recuentos, intervalos jackknife con seudorrecuentos.
methods-tests =
    Las proporciones emparejadas se comparan con la prueba exacta de McNemar, y las independientes, con la de Fisher.
methods-groups = Los grupos se comparan con la prueba de Cochran-Mantel-Haenszel.
methods-fairness = Las razones entre grupos tienen el intervalo score de Koopman, sin corrección por su número.
methods-segments =
    Cada segmento se compara con el resto mediante la prueba de Cochran-Mantel-Haenszel, con la [corrección de
    Bonferroni](holm) sobre todos los examinados.
methods-drift = La deriva se contrasta con el valor de referencia de chi cuadrado que Yurdakul y Naranjo proponen para el PSI.
methods-holm = Los hallazgos sobre muchas clases, grupos o candidatos llevan la [corrección de Holm](holm).
methods-ranking = En un ranking se aplica la de Bonferroni a todos los pares de modelos.
methods-scores =
    El AUC ROC usa el intervalo y la prueba de DeLong. La precisión media tiene un intervalo de Wilson sobre el número
    de positivos, y las pérdidas, intervalos gamma.
methods-clusters =
    Con conglomerados o pesos, las proporciones tienen el intervalo de Korn y Graubard, y los contrastes usan tamaños
    muestrales efectivos.
methods-clustered_scores = En ese caso, el AUC ROC usa la varianza de Obuchowski.
methods-sets = Las métricas que suman etiquetas tratan las de un mismo ejemplo como un conglomerado.
methods-repeats = Con repeticiones, la comparación añade la varianza entre ellas y usa la t de Welch.
methods-cost = El costo tiene un intervalo gamma y una prueba t para datos emparejados.
methods-points =
    En un punto de operación, el intervalo combina los de ambas clases (MOVER), así que tiene en cuenta que el umbral
    es estimado.
methods-sure = El umbral procede del estadístico de orden de Tong, Feng y Li, con una confianza unilateral del 95 %.
methods-ks = El KS tiene el intervalo de Newcombe, cuyo extremo inferior se amplía por la elección del mejor umbral.
methods-ratios = Las razones de verosimilitud tienen el intervalo score de Koopman.
methods-recalibration =
    La pendiente y el intercepto de calibración proceden de una regresión logística, con errores estándar robustos. La
    razón observados ÷ esperados tiene un intervalo gamma.
methods-in_use = Los valores para una prevalencia dada siguen la regla de Bayes, con intervalos MOVER.

acknowledged-heading = Hallazgos reconocidos
acknowledged = { $finding } **Reconocido:** { $reason }
acknowledged-elsewhere =
    El autor reconoce { $n ->
        [one] un hallazgo
       *[other] { $n } hallazgos
    } en [Fuentes y métodos](#provenance).
acknowledged-in_json =
    El autor reconoce { $n ->
        [one] un hallazgo, que figura
       *[other] { $n } hallazgos, que figuran
    } en el informe JSON.

sign_off = Aprobación
sign_off-role = Cargo
sign_off-name = Nombre
sign_off-date = Fecha
sign_off-signature = Firma
