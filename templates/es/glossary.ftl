### A metric's .inline starts with -la or -el, which give its article in the forms "subject" (La exactitud) and "the" (la exactitud).

-la =
    { $form ->
        [subject] { "La " }
        [the] { "la " }
       *[other] { "" }
    }
-el =
    { $form ->
        [subject] { "El " }
        [the] { "el " }
       *[other] { "" }
    }
-name =
    { $form ->
        [subject] { FORM($name, "subject") }
        [the] { FORM($name, "the") }
       *[other] { $name }
    }
-in_use =
    { $form ->
        [subject] { $place ->
            [use] { " " }en uso real
           *[test] { "" }
        }
       *[other] { "" }
    }

title = Glosario
guide = Los términos de este informe, con su cálculo a partir de las cifras que contiene.
guide-named = Los términos de este informe, con su cálculo a partir de las cifras de { NAME($name) }.
sum-labelled = { $label }: { $sum }
sum-undefined = { $sum }, que no está definido

operand-tp = { $number } VP
operand-fp = { $number } FP
operand-fn = { $number } FN
operand-tn = { $number } VN
operand-examples = { $number } en total
operand-answered =
    { $number ->
        [one] { $number } predicción
       *[other] { $number } predicciones
    }
operand-correct =
    { $number ->
        [one] { $number } acierto
       *[other] { $number } aciertos
    }
operand-real =
    { $number ->
        [one] { $number } real
       *[other] { $number } reales
    }
operand-found = { $number } VP
operand-precision = { $number } de precisión sumada
operand-recall = { $number } de sensibilidad sumada
operand-all_recall = { $number } de sensibilidad sumada
operand-f1 = { $number } de F1 sumado
operand-weighted_precision = { $number } de precisión sumada, ponderada por soporte
operand-weighted_f1 = { $number } de F1 sumado, ponderado por soporte
operand-classes =
    { $number } { $number ->
        [one] clase promediada
       *[other] clases promediadas
    }
operand-classes_with_support =
    { $number } { $number ->
        [one] clase
       *[other] clases
    }
operand-largest_support = { $number } de esa clase
operand-labels =
    { $number } { $number ->
        [one] etiqueta
       *[other] etiquetas
    }
operand-distance = { $number } de distancia sumada
operand-squared_distance = { $number } de distancia cuadrática sumada
operand-chance_distance = { $number } en todos los pares
operand-chance_squared_distance = { $number } en todos los pares
operand-total-accuracy =
    { $number } { $number ->
        [one] coincidencia exacta
       *[other] coincidencias exactas
    }
operand-total-hamming_loss =
    { $number } { $number ->
        [one] omitida o añadida
       *[other] omitidas o añadidas
    }
operand-total-samples = { $number } de F1 sumado
operand-total-within_one = { $number } a un grado o menos
operand-total-mean_distance = { $number } de distancia sumada
operand-total-top_k = { $number } entre ellas
operand-total-cost = { $number } de precios sumados
operand-selected =
    { $number } { $number ->
        [one] seleccionado
       *[other] seleccionados
    }
operand-selection_rate = { $number } de tasa de selección
operand-of_the_reference = { $number } en el grupo de referencia
operand-miss_rate = { $number } de tasa de FN
operand-flagged =
    { $number } { $number ->
        [one] marcado
       *[other] marcados
    }
operand-auc = { $number } de AUC ROC
operand-observed =
    { $number } { $number ->
        [one] observado
       *[other] observados
    }
operand-expected =
    { $number } { $number ->
        [one] esperado
       *[other] esperados
    }
operand-accuracy = { $number } de exactitud
operand-by_chance = { $number } por azar
operand-actual_variety = { $number } de A
operand-predicted_variety = { $number } de B
operand-fixed =
    { $number } { $number ->
        [one] corregido
       *[other] corregidos
    }
operand-broken =
    { $number } { $number ->
        [one] empeorado
       *[other] empeorados
    }
operand-pairs_won =
    { $number } { $number ->
        [one] par
       *[other] pares
    } en el orden correcto
operand-positives =
    { $number } { $number ->
        [one] positivo
       *[other] positivos
    }
operand-negatives =
    { $number } { $number ->
        [one] negativo
       *[other] negativos
    }
operand-precisions = { $number } de precisión sumada
operand-log = { $number } de penalización sumada
operand-squared = { $number } de cuadrados sumados
operand-hits =
    { $number } { $number ->
        [one] cumplida
       *[other] cumplidas
    }
operand-price = { $number } cada uno
operand-accuracies = { $number } de exactitud sumada
operand-repeats = { $number } repeticiones
operand-prevalence = { $number } de prevalencia
operand-share_found = { $number } de sensibilidad
operand-the_rest = { $number } del resto
operand-false_alarm_rate = { $number } de tasa de FP

class =
    { $task ->
        [multilabel] Etiqueta
       *[multiclass] Clase
    }
    .meaning =
        { $task ->
            [multilabel] Algo que puede ser cierto de un ejemplo, como su tema. Un ejemplo puede tener cualquier número de etiquetas, y cada una se evalúa como una clase aparte.
           *[multiclass] Una de las categorías entre las que elige el modelo. La clase real es la verdadera, y la predicha, la que elige el modelo.
        }

confusion_matrix = Matriz de confusión
    .meaning =
        Tabla de recuentos con una fila por cada clase real y una columna por cada clase predicha. La diagonal contiene
        los aciertos, y cada una de las demás celdas, un tipo de error.

classification_report = Informe de clasificación
    .meaning = Tabla con la precisión, la sensibilidad, el F1 y el soporte de cada clase, y sus promedios.

positive = Clase positiva
    .meaning = La clase que se busca. Todas las demás son negativas. Estas palabras no significan bueno y malo.

tp = Verdadero positivo (VP)
    .meaning = Un ejemplo que es de la clase y que el modelo detectó.

fp = Falso positivo (FP)
    .meaning = Un ejemplo asignado por error a la clase: una falsa alarma, o error de tipo I.

fn = Falso negativo (FN)
    .meaning = Un ejemplo que es de la clase y que el modelo no detectó: una omisión, o error de tipo II.

tn = Verdadero negativo (VN)
    .meaning = Un ejemplo de otra clase que el modelo descartó correctamente.

support = Soporte
    .meaning =
        El número de { $unit } que realmente son de la clase. Cuanto menor es, más inciertos son los resultados de la
        clase.

scored = Número de filas evaluadas
    .inline = { -el }número de filas evaluadas

unlabelled = Número de filas sin clase real
    .inline = { -el }número de filas sin clase real

unanswered = Número de filas sin predicción
    .inline = { -el }número de filas sin predicción
    .title = Sin predicción o sin clase real
    .meaning =
        Una fila sin predicción utilizable cuenta como error, para que el modelo no gane nada saltándose los casos
        difíciles. Una fila sin clase real se excluye.

clusters = Número de conglomerados
    .inline = { -el }número de conglomerados
    .title = Conglomerado
    .meaning =
        Filas relacionadas entre sí, como las imágenes de un paciente. Suelen acertarse o fallarse juntas, así que
        aportan menos evidencia que otras tantas filas independientes.
    .sum =
        Para la exactitud, { $rows } filas en { $n } { $n ->
            [one] conglomerado
           *[other] conglomerados
        } equivalen a { $worth } { $worth ->
            [one] fila independiente
           *[other] filas independientes
        }.

weight = Peso
    .meaning = Cuánto cuenta una fila; por lo general, el número de casos reales que representa.
    .sum =
        { $rows } filas cuentan como { $total } y, para la exactitud, equivalen a { $worth } { $worth ->
            [one] fila
           *[other] filas
        } de igual peso.
    .caution = Los pesos no añaden evidencia. Si son desiguales, amplían los intervalos de confianza.

repeat = Repetición
    .meaning =
        Uno de varios entrenamientos de un método: con otra partición de los datos (un pliegue) o con otro inicio
        aleatorio (una semilla). La desviación estándar es la distancia típica de una repetición a la media de todas.
    .caution = Los intervalos de confianza de un solo modelo no incluyen esta variación. Las comparaciones, sí.

background = Clase de fondo
    .meaning =
        Una clase, como «ninguno», que se excluye de los promedios para que acertarla no sume. Confundirla con otra
        clase sigue siendo un error.

precision = Precisión
    .inline = { -la }precisión
    .gloss = la frecuencia con que se acierta al predecir una clase
    .meaning =
        Del total de { $unit } que el modelo asigna a una clase, la proporción que realmente es de ella. También se
        llama valor predictivo positivo (VPP).
    .caution = Es menor cuando la clase es menos frecuente que en esta prueba.

recall = Sensibilidad
    .inline = { -la }sensibilidad
    .gloss = la proporción de una clase que el modelo detecta
    .meaning =
        Del total de { $unit } que realmente son de una clase, la proporción que el modelo detecta. También se llama
        exhaustividad o «recall».
    .caution = Un modelo que siempre predice la clase obtiene un 100 %.

f1 = F1
    .inline = { -el }F1
    .gloss = una medida en la que 100 % significa que no hay omisiones ni falsas alarmas
    .title = F1
    .meaning = La media armónica de la precisión y la sensibilidad. Es baja si cualquiera de las dos lo es.
    .caution = Considera igual de costosas una omisión y una falsa alarma.

specificity = Especificidad
    .inline = { -la }especificidad
    .gloss = la proporción de casos ajenos a la clase en los que el modelo no da una falsa alarma
    .meaning = Del total de { $unit } que no son de una clase, la proporción que el modelo descarta correctamente.
    .caution = Con muchas clases, es alta incluso en un mal modelo.

npv = VPN
    .inline = { -el }VPN
    .gloss = la frecuencia con que el modelo acierta al descartar una clase
    .title = Valor predictivo negativo (VPN)
    .meaning = Del total de { $unit } que el modelo no asigna a una clase, la proporción que realmente no es de ella.
    .caution = En una clase poco frecuente, es alto haga lo que haga el modelo.

error_rates = Tasas de falsos negativos y de falsos positivos
    .meaning =
        La proporción de una clase que se omite y la proporción del resto que se le asigna por error. En ambas, lo
        mejor es 0 %.

false_positive_rate = Tasa de falsos positivos
    .inline = { -la }tasa de falsos positivos

false_negative_rate = Tasa de falsos negativos
    .inline = { -la }tasa de falsos negativos

psi = Deriva (PSI)
    .inline = { -la }deriva (PSI)
    .gloss =
        la medida en que las predicciones se han alejado de las de la línea base, donde 0 es ningún cambio y menos de
        0,1, un cambio pequeño
    .title = Índice de estabilidad poblacional (PSI)
    .meaning =
        Cuánto se han alejado las predicciones de las de la línea base. Los tramos son los deciles de las puntuaciones
        de la línea base o, en su defecto, las clases predichas. Cada tramo suma el cambio de su proporción
        multiplicado por el logaritmo de la razón entre sus proporciones. Menos de 0,1 suele considerarse poco.
    .sum =
        { $name }: ({ DECIMAL($now) } − { DECIMAL($before) }) × ln({ DECIMAL($now) } ÷ { DECIMAL($before) }) =
        { DECIMAL($term) }. { $n ->
            [one] El único tramo suma
           *[other] Los { $n } tramos suman
        } { DECIMAL($psi) }.
    .caution = No necesita etiquetas, así que no puede indicar si el modelo sigue acertando.

selection_rate = Tasa de selección
    .inline = { -la }tasa de selección
    .meaning = La proporción de un grupo que el modelo asigna a la clase positiva, acierte o no.

ratio = Razón respecto al grupo de referencia
    .meaning =
        La tasa de un grupo dividida por la del grupo de referencia, de modo que 1 indica igualdad. Para la tasa de
        selección, también se llama razón de impacto.
    .caution = Una razón muestra una diferencia, pero no su causa ni si está justificada.

ratio_of = { $name } (razón)
    .inline = { -la }razón de { $name }
    .gloss = la { $name } de un grupo dividida por la del grupo de referencia, de modo que 1 indica igualdad

prevalence = Prevalencia
    .meaning =
        La proporción de casos reales que son de la clase positiva. En una prueba, esa proporción suele ser mucho mayor.
        Cuanto menos
        frecuente es la clase, mayor es la proporción de sus alertas que son falsas.
    .caution = Los intervalos de confianza toman como exacta la prevalencia indicada.

accuracy = Exactitud
    .inline = { -la }exactitud
    .gloss =
        { $task ->
            [multilabel] la proporción de casos con todas las etiquetas correctas
           *[multiclass] la proporción de predicciones correctas
        }
    .meaning =
        { $task ->
            [multilabel] La proporción de { $unit } cuyo conjunto de etiquetas es correcto por completo. También se llama coincidencia exacta.
           *[multiclass] La proporción de todas las predicciones que son correctas.
        }
    .caution =
        { $task ->
            [multilabel] Un solo fallo invalida todo el conjunto, así que baja cuando hay muchas etiquetas.
           *[multiclass] Puede ser alta aunque se omita una clase poco frecuente.
        }

majority_accuracy = Exactitud de la clase mayoritaria
    .inline = { -la }exactitud de la clase mayoritaria
    .gloss = la exactitud de predecir siempre la clase más frecuente
    .meaning =
        { $task ->
            [multilabel] El resultado de ignorar la entrada y predecir siempre las mismas etiquetas frecuentes.
           *[multiclass] La exactitud de ignorar la entrada y predecir siempre la clase más frecuente.
        } Es la cifra que hay que superar.

balanced_accuracy = Exactitud equilibrada
    .inline = { -la }exactitud equilibrada
    .gloss = la exactitud que habría si todas las clases fueran igual de frecuentes
    .meaning = La sensibilidad media de las clases. Es la exactitud que habría si fueran igual de frecuentes.

kappa = Kappa de Cohen
    .inline = { -el }kappa de Cohen
    .gloss = la concordancia más allá del azar, donde 0 es el azar y 1, la perfección
    .meaning =
        Qué parte del camino entre el azar y la perfección cubre la exactitud. El azar es la exactitud de las mismas
        predicciones en orden aleatorio. 0 equivale al azar y 1 es lo mejor.
    .caution = Depende de la distribución de clases.

mcc = Correlación de Matthews (MCC)
    .inline = { -la }correlación de Matthews
    .gloss = la correlación con la realidad, donde 0 es el azar y 1, la perfección
    .meaning =
        La correlación entre las clases predichas y las reales, de −1 a 1. En el cálculo, A es la probabilidad de que
        dos { $unit } al azar difieran en la clase real, y B, en la predicha.

micro = Promedio micro
    .meaning = Se suman los recuentos de todas las clases antes de dividir.
    .caution =
        { $task ->
            [multilabel] Lo determinan las etiquetas frecuentes, que ocultan los fallos en las poco frecuentes.
           *[multiclass] Coincide con la exactitud, salvo que falten predicciones o haya una clase de fondo.
        }

micro_precision = Precisión micro
    .inline = { -la }precisión micro
    .gloss =
        la proporción de todas las { $task ->
            [multilabel] etiquetas
           *[multiclass] clases
        } predichas que son correctas

micro_recall = Sensibilidad micro
    .inline = { -la }sensibilidad micro
    .gloss =
        la proporción de todas las { $task ->
            [multilabel] etiquetas
           *[multiclass] clases
        } reales que se detectan

micro_f1 = F1 micro
    .inline = { -el }F1 micro
    .gloss =
        un índice sobre 100 que penaliza tanto omisiones como falsas alarmas y en el que las { $task ->
            [multilabel] etiquetas
           *[multiclass] clases
        } frecuentes cuentan más que las poco frecuentes

macro = Promedio macro
    .meaning = La media simple de las clases, de modo que una poco frecuente cuenta tanto como una frecuente.
    .caution = Unos pocos casos de una clase muy pequeña pueden alterarlo mucho.

macro_precision = Precisión macro
    .inline = { -la }precisión macro
    .gloss = la frecuencia con que acierta una predicción, promediada entre las clases

macro_recall = Sensibilidad macro
    .inline = { -la }sensibilidad macro
    .gloss = la proporción detectada, promediada entre las clases

macro_f1 = F1 macro
    .inline = { -el }F1 macro
    .gloss =
        un índice sobre 100 que penaliza tanto omisiones como falsas alarmas y en el que las { $task ->
            [multilabel] etiquetas
           *[multiclass] clases
        } poco frecuentes cuentan tanto como las frecuentes

weighted = Promedio ponderado
    .meaning = La media de las clases, en la que cada una cuenta según su soporte.
    .caution = Las clases grandes ocultan los fallos en las pequeñas.

weighted_precision = Precisión ponderada
    .inline = { -la }precisión ponderada
    .gloss = la frecuencia con que acierta una predicción, promediada según el tamaño de las clases

weighted_recall = Sensibilidad ponderada
    .inline = { -la }sensibilidad ponderada
    .gloss = la proporción detectada, promediada según el tamaño de las clases

weighted_f1 = F1 ponderado
    .inline = { -el }F1 ponderado
    .gloss =
        una medida en la que 100 % significa que no hay omisiones ni falsas alarmas, promediada según el tamaño de las
        clases

samples = Promedio por caso
    .meaning = El conjunto de etiquetas de cada ejemplo se evalúa por separado, y se promedian los resultados.
    .caution = Un ejemplo sin etiquetas obtiene 0, aunque el modelo acierte al no predecir ninguna.

samples_precision = Precisión por caso
    .inline = { -la }precisión por caso
    .gloss = la proporción media de las etiquetas predichas de un ejemplo que son correctas

samples_recall = Sensibilidad por caso
    .inline = { -la }sensibilidad por caso
    .gloss = la proporción media de las etiquetas de un ejemplo que se detectan

samples_f1 = F1 por caso
    .inline = { -el }F1 por caso
    .gloss = una medida en la que 100 % significa que no se omiten ni se añaden etiquetas, promediada entre los ejemplos

hamming_loss = Pérdida de Hamming
    .inline = { -la }pérdida de Hamming
    .gloss = la proporción de errores en las decisiones de asignar o no cada etiqueta
    .meaning =
        Cada etiqueta de cada ejemplo es una decisión. Esta es la proporción de decisiones erróneas, así que lo mejor
        es 0 %.
    .caution = Si las etiquetas son poco frecuentes, no predecir ninguna da buen resultado.

quadratic_kappa = Kappa cuadrático
    .inline = { -el }kappa cuadrático
    .gloss = la concordancia en los grados, donde 0 es el azar, 1 es la perfección y los errores grandes cuentan más
    .meaning =
        El kappa de Cohen para grados, en el que un error de dos grados cuesta cuatro veces lo que un error de uno. 0
        equivale al azar y 1 es lo mejor.
    .caution = Es mayor cuando los grados reales están muy dispersos.

linear_kappa = Kappa lineal
    .inline = { -el }kappa lineal
    .gloss = la concordancia en los grados, donde 0 es el azar y 1, la perfección
    .meaning = El kappa de Cohen para grados, en el que un error cuesta en proporción a su distancia. 0 equivale al azar y 1 es lo mejor.

within_one = Exactitud a ±1 grado
    .inline = { -la }exactitud a ±1 grado
    .gloss = la proporción de predicciones que aciertan o se desvían un solo grado
    .meaning = La proporción de { $unit } que reciben el grado correcto o uno contiguo.
    .caution = Con pocos grados, predecir siempre el central da buen resultado.

mean_distance = Distancia media
    .inline = { -la }distancia media
    .gloss = el número medio de grados que se desvía una predicción
    .meaning = Cuántos grados separan, en promedio, una predicción del grado real. Lo mejor es 0.
    .caution = Supone que los saltos entre grados son iguales.

top_k = Exactitud top-{ $k }
    .inline = { -la }exactitud top-{ $k }
    .gloss = la frecuencia con que la clase real está entre las { $k } primeras opciones
    .title = Exactitud top-k
    .meaning = La proporción de { $unit } cuya clase real está entre las k primeras opciones del modelo.
    .caution = Solo importa si alguien mira más allá de la primera opción.

confidence_interval = Intervalo de confianza (IC)
    .meaning =
        Los valores que la prueba no permite descartar. Con nuevos conjuntos de prueba de este tamaño, el 95 % de estos
        intervalos contendría el valor verdadero. Con el cuádruple de datos, el intervalo se reduce a la mitad.
    .caution = Tiene en cuenta el azar, pero no las etiquetas erróneas, los casos casi duplicados ni los cambios en los datos.

requirement = Requisito
    .meaning =
        Un límite fijado de antemano. Un resultado que lo cumple no es concluyente si el límite queda dentro de su
        intervalo de confianza. Un resultado que no se puede calcular no lo cumple.
    .caution =
        «Sin caída significativa» no demuestra que no haya caída. No es concluyente si no se puede descartar una caída
        de 5 puntos (en un costo o una razón, un empeoramiento de una quinta parte).

baseline = Línea base
    .meaning = El modelo, o la ejecución anterior, que sirve de término de comparación.

paired = Emparejados, corregidos y empeorados
    .meaning =
        Dos modelos están emparejados si se evaluaron con el mismo conjunto de { $unit }, lo que permite detectar
        diferencias mucho menores. Los casos corregidos son los que solo acierta el modelo nuevo, y los empeorados, los
        que solo
        acierta la línea base.

points = Puntos
    .meaning = La diferencia entre dos porcentajes: del 80 % al 83 % hay 3 puntos.

significant = Estadísticamente significativo
    .meaning = Mayor de lo que el azar suele producir por sí solo: el valor p es 0,05 o menos.
    .caution = Puede ser demasiado pequeño para importar, y «no significativo» no quiere decir igual.

p_value = Valor p
    .meaning =
        La frecuencia con que el mero azar daría una diferencia al menos tan grande como esta si los dos modelos fueran
        igual de buenos.

group = Grupo
    .meaning =
        El conjunto de { $unit } que comparten un valor en una columna. Los grupos se comparan clase por clase, para no
        perjudicar al que tenga más casos de una clase difícil.
    .caution = Una brecha indica dónde mirar, pero no el porqué.

segment = Segmento
    .meaning =
        El conjunto de { $unit } que comparten un valor en una columna, o en dos. La búsqueda contrasta cada segmento
        con el resto, clase por clase, y solo señala los que destacan entre tantos.
    .caution = El segmento se eligió por ser el peor, así que cabe esperar una brecha menor con datos nuevos.

holm = Corrección por comparaciones múltiples
    .meaning =
        Entre muchas clases, grupos o modelos, alguno parecerá distinto por azar. Las correcciones de Holm y de
        Bonferroni exigen valores p menores, para que el riesgo de algún hallazgo falso no supere el 5 %.

tie = Empate técnico
    .meaning =
        Dos modelos de un ranking están en empate técnico si no difieren significativamente. Un modelo puede empatar
        con dos que no empatan entre sí.
    .caution = Un empate no demuestra que dos modelos sean iguales, y una prueba más grande podría separarlos.

reference = Ejecución de referencia
    .meaning =
        Una ejecución es una edición registrada de este informe. La de referencia es la primera que cumplió los
        requisitos, hasta que
        alguien acepte otra. Comparar con ella impide que un deterioro lento se vaya dando por bueno poco a poco.

threshold = Umbral
    .meaning =
        La puntuación indica cuánto se inclina el modelo por una clase. El umbral es la puntuación a partir de la cual
        la predice. Un umbral menos exigente detecta más casos, pero da más falsas alarmas.

curves = Curvas ROC y de precisión-sensibilidad
    .meaning =
        Cada punto es un umbral. La curva ROC representa la sensibilidad frente a la tasa de falsos positivos, y lo
        mejor está arriba a la izquierda. En la de precisión-sensibilidad, lo mejor está arriba a la derecha.

roc_auc = AUC ROC
    .inline = { -el }AUC ROC
    .gloss = la capacidad de las puntuaciones para separar las clases, donde 0,5 es el azar y 1, la perfección
    .meaning =
        El área bajo la curva ROC: la probabilidad de que un ejemplo positivo tenga mayor puntuación que uno negativo.
        0,5 equivale al azar y 1 es lo mejor.
    .caution = En una clase poco frecuente, puede ser alto aunque la mayoría de las alertas sean falsas.

average_precision = Precisión media
    .inline = { -la }precisión media
    .gloss = la precisión en el conjunto de los umbrales, donde 1 es la perfección
    .meaning =
        Se recorre la lista desde la puntuación más alta, se anota la precisión en cada ejemplo positivo y se calcula
        la media. Lo mejor es 1.
    .caution = Unas puntuaciones al azar obtendrían aproximadamente la proporción de la clase en los datos.

log_loss = Pérdida logarítmica
    .inline = { -la }pérdida logarítmica
    .gloss = una penalización por errar con mucha confianza, donde 0 es la perfección
    .meaning = La media de −ln(p), donde p es la probabilidad de la clase real. Lo mejor es 0.
    .caution = Unos pocos errores con mucha confianza pueden pesar más que todo lo demás.

brier = Puntuación de Brier
    .inline = { -la }puntuación de Brier
    .gloss = el error cuadrático de las probabilidades, donde 0 es la perfección
    .meaning =
        La media de (probabilidad − resultado)², donde el resultado es 1 o 0. Con más de dos clases, se suma sobre
        todas ellas. Lo mejor es 0.
    .caution = En una clase poco frecuente, una probabilidad baja y constante da buen resultado.

calibration = Calibración
    .meaning =
        Indica si las probabilidades significan lo que dicen: de las predicciones del 80 %, debería cumplirse cerca del
        80 %.
    .caution = Un modelo puede estar bien calibrado y aun así ordenar mal los casos.

confidence = Confianza y abstención
    .meaning =
        La seguridad que el modelo declara tener en una predicción. Abstenerse por debajo de un punto de corte deja esos
        casos en manos de una persona y suele mejorar la exactitud en el resto.

cost =
    Costo por { $per }{ $place ->
        [use] { " " }en uso real
       *[test] { "" }
    }
    .inline = { -el }costo por { $per }{ -in_use }
    .gloss = el costo total de los errores, repartido entre todos los casos
    .title = Costo
    .meaning =
        Cada tipo de error tiene un precio asignado. El costo medio es la suma de los precios de todos los errores
        dividida por el número de { $unit }.
    .caution = El intervalo de confianza toma los precios como exactos.

operating_point = Punto de operación
    .meaning =
        Un umbral definido por lo que logra, como un 90 % de especificidad o las 100 puntuaciones más altas. Permite
        comparar modelos en igualdad de condiciones.
    .caution = Para operar en ese punto, elija el umbral con otros datos.

at-recall = { $name } al { $target } de sensibilidad
    .inline = { -name } al { $target } de sensibilidad
    .gloss =
        { $base ->
            [recall] la proporción de casos positivos detectados
            [specificity] la proporción de los demás casos que no dan una falsa alarma
            [precision] la proporción de alertas correctas
           *[lift] el factor en que las alertas superan al azar
        } cuando el umbral se fija para detectar el { $target } de los casos positivos

at-specificity = { $name } al { $target } de especificidad
    .inline = { -name } al { $target } de especificidad
    .gloss =
        { $base ->
            [recall] la proporción de casos positivos detectados
            [specificity] la proporción de los demás casos que no dan una falsa alarma
            [precision] la proporción de alertas correctas
           *[lift] el factor en que las alertas superan al azar
        } cuando el umbral se fija para que el { $target } de los demás casos no dé una falsa alarma

at-flagged = { $name } en el top { $target }
    .inline = { -name } en el top { $target }
    .gloss =
        { $base ->
            [recall] la proporción de casos positivos detectados
            [specificity] la proporción de los demás casos que no dan una falsa alarma
            [precision] la proporción de alertas correctas
           *[lift] el factor en que las alertas superan al azar
        } cuando solo se marca el top { $target } por puntuación

lift = Lift
    .inline = { -el }lift
    .meaning =
        El número de ejemplos positivos entre los marcados, como múltiplo de los que habría en una selección al azar
        del mismo tamaño. 1 equivale al azar.
    .caution = Solo puede ser alto si la clase es poco frecuente.

gains = Ganancias acumuladas
    .meaning =
        La proporción de la clase positiva que se capta al marcar la décima parte con mayor puntuación, las dos décimas
        partes, y así sucesivamente. Cada décima parte es un decil.

ks = Kolmogórov-Smirnov (KS)
    .inline = { -el }KS
    .gloss = la mayor diferencia entre las proporciones marcadas en las dos clases, donde 0 es el azar y 1, la perfección
    .meaning =
        El mayor margen por el que la sensibilidad supera a la tasa de falsos positivos en algún umbral. 0 equivale al
        azar y 1 es lo mejor.
    .caution = Describe un solo umbral, que puede estar lejos del que se usa.

gini = Coeficiente de Gini
    .inline = { -el }coeficiente de Gini
    .gloss = la capacidad de las puntuaciones para separar las clases, donde 0 es el azar y 1, la perfección
    .meaning = El AUC ROC en una escala en la que 0 equivale al azar y 1 es lo mejor.

positive_likelihood_ratio = Razón de verosimilitud positiva
    .inline = { -la }razón de verosimilitud positiva
    .gloss = el factor por el que una predicción positiva multiplica las odds; cuanto mayor, mejor
    .title = Razón de verosimilitud positiva (RV+)
    .meaning =
        La sensibilidad dividida por la tasa de falsos positivos. Una predicción positiva multiplica por ella las odds
        de la clase. Un valor de 1 no aporta información; cuanto mayor, mejor.
    .caution = Sin falsos positivos es infinita, y solo su límite inferior es informativo.

negative_likelihood_ratio = Razón de verosimilitud negativa
    .inline = { -la }razón de verosimilitud negativa
    .gloss = el factor por el que una predicción negativa multiplica las odds; cuanto menor, mejor
    .title = Razón de verosimilitud negativa (RV−)
    .meaning =
        La tasa de falsos negativos dividida por la especificidad. Una predicción negativa multiplica por ella las odds
        de la clase. Un valor de 1 no aporta información, y lo mejor es 0.

calibration_slope = Pendiente de calibración
    .inline = { -la }pendiente de calibración
    .gloss = un indicador de si las probabilidades son demasiado extremas (menos de 1) o demasiado prudentes (más de 1)
    .meaning =
        La pendiente de una regresión logística del resultado sobre el logaritmo de las odds que da el modelo. Lo mejor
        es 1; por debajo de 1, las probabilidades son demasiado extremas.
    .sum =
        Cuando el modelo duplica las odds, las reales se multiplican por 2 elevado a { DECIMAL($slope) }, es decir, por
        { DECIMAL($factor) }.

calibration_intercept = Intercepto de calibración
    .inline = { -el }intercepto de calibración
    .gloss = un indicador de si las probabilidades son demasiado altas (menos de 0) o demasiado bajas (más de 0)
    .meaning =
        Lo que hay que sumar al logaritmo de las odds del modelo para obtener el número de casos observado, con la
        pendiente fija en 1. Lo mejor es 0.
    .sum =
        Las odds reales son las del modelo multiplicadas por e elevado a { DECIMAL($intercept) }, es decir, por
        { DECIMAL($factor) }.

observed_to_expected = Observados ÷ esperados
    .inline = { -la }razón observados ÷ esperados
    .gloss = el número de casos positivos dividido por el que prevén las probabilidades, donde 1 es lo ideal
    .meaning =
        El número de ejemplos positivos dividido por la suma de las probabilidades. Por debajo de 1, el modelo
        sobrestima el riesgo.

net_benefit = Beneficio neto y curva de decisión
    .meaning =
        Los verdaderos positivos menos los falsos positivos ponderados, como proporción del total de { $unit }. Quien
        actúa ante un riesgo del 20 % acepta cuatro falsas alarmas por caso detectado, así que cada una cuenta un
        cuarto.
    .caution = Toma las probabilidades al pie de la letra.
