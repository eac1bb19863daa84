### No message may say that a model is fair, unfair or lawful.

statement =
    En { $group }, { $kind ->
        [selection_rate] el modelo predice { $label } en el { PERCENT($rate) } del total de { $unit } ({ $metric })
        [recall] el modelo detecta el { PERCENT($rate) } del total de { $unit } de la clase { FORM($label, "bare") } ({ $metric })
        [false_negative_rate] el modelo omite el { PERCENT($rate) } del total de { $unit } de la clase { FORM($label, "bare") } ({ $metric })
        [false_positive_rate] el modelo predice { $label } por error en el { PERCENT($rate) } del resto de { $unit } ({ $metric })
       *[precision] el modelo acierta el { PERCENT($rate) } de las veces que predice { $label } ({ $metric })
    }, frente al { PERCENT($other) } en el grupo de referencia, { NAME($reference) }.{ $size ->
        [infinite] { "" }
       *[finite] { " " }La [razón](ratio) entre ambas tasas es de { $ratio }.
    }
introduction =
    Esta sección compara cómo trata el modelo a cada grupo; recibir la predicción de { $label } cuenta como ser
    seleccionado. Expone diferencias, sin decir si son justas o legales.

selection = Tasas de selección por { $column }
reference-named = El grupo de referencia es { NAME($reference) }, según indica la configuración.
reference-highest =
    El grupo de referencia es { NAME($reference) }, que tiene la mayor tasa de selección entre los grupos de 30 casos o
    más con un valor conocido de { $column }. Esto es adecuado para un beneficio, como un empleo o un préstamo. Si ser
    seleccionado supone una acusación, indique otra referencia.
reference-largest =
    El grupo de referencia es { NAME($reference) }, el más grande. Ningún grupo llega a 30 casos, así que todas las
    razones
    son muy inciertas.
reference-none = Ningún grupo es lo bastante grande para nombrarlo, así que no hay grupo de referencia ni razones entre tasas.
marked = { $name } (referencia)
column-count = Recuento
column-selected = Seleccionados
column-impact_ratio = [Razón de impacto](ratio)
column-base_rate = Tasa base
largest = De los { $groups } grupos, se muestran los { $shown } más grandes. El informe JSON los incluye todos.
summed = El número de seleccionados es un recuento de { $unit }.
unlabelled = Las tasas de selección incluyen { $unit } sin clase real. Las demás tasas no pueden incluir esos casos.
dropped =
    Las tasas excluyen { $n } { $n ->
        [one] predicción
       *[other] predicciones
    } sin clase real, porque la configuración contiene «partial». Eso puede alterarlas mucho.
in_the_test = Todas las tasas corresponden a la distribución de clases de esta prueba, no a la del uso real.

errors = Tasas de error por { $column }
errors-guide =
    La tasa base es la proporción de un grupo que realmente es de la clase positiva. La [tasa de falsos
    negativos](error_rates) es el 100 % menos la sensibilidad. Un guion indica 0 ÷ 0.
ratios = Razones respecto a { NAME($reference) }, por { $column }
ratios-guide =
    Cada punto es la tasa de un grupo dividida por la del grupo de referencia, con su [intervalo de confianza del
    95 %](confidence_interval). Si una barra alcanza la línea discontinua del 1, las dos tasas podrían ser en realidad
    iguales. La escala es logarítmica, así que la mitad y el doble quedan a igual distancia de la línea.
    .undrawn =
        Cada razón es la tasa de un grupo dividida por la del grupo de referencia. Si su intervalo incluye el 1, las
        dos tasas podrían ser en realidad iguales.

definitions = Qué razón entre tasas importa
definitions-text =
    Tres definiciones habituales de equidad exigen iguales tasas de selección (paridad demográfica);
    igual [sensibilidad](recall)
    e iguales [tasas de falsos positivos](error_rates) (igualdad de tasas de error, o «equalized odds»); o
    igual [precisión](precision)
    (paridad predictiva). Si las tasas base de los grupos difieren, un modelo útil que comete errores no puede, en
    general, cumplir más de una. Cuál importa depende de lo que suponga para una persona recibir la predicción de
    { $label }, y este informe no elige ninguna. Además, las tasas de error dan por correctas las clases reales, así
    que no pueden revelar un sesgo en ellas.
