### Messages model-translated from English. Neutral Spanish, with «usted».
### Nothing may agree with $unit or $clusters, and «de» or «a» may not precede $group or a metric with its article.

quoted = «{ $name }»
gap = { " " }
attributed = { NAME($name) }: { $text }
examples = ejemplos
case = caso
predictions = predicciones
weighted = { $unit } [con ponderación](weight)
clusters = conglomerados
clusters-named =
    { $noun ->
        [patient] pacientes
        [subject] sujetos
        [participant] participantes
        [person] personas
        [speaker] hablantes
        [user] usuarios
        [customer] clientes
        [client] clientes
        [author] autores
        [student] estudiantes
        [household] hogares
        [conversation] conversaciones
        [session] sesiones
        [document] documentos
        [video] videos
        [recording] grabaciones
        [slide] láminas
       *[other] { $noun }s
    }
# The form "bare" is for messages that already say «la clase».
numbered_class =
    { $form ->
        [bare] { NAME($name) }
       *[other] la clase { NAME($name) }
    }
reference_run = la [ejecución de referencia](reference) del { $date }
last_run = la ejecución del { $date }
baseline = la [línea base](baseline)
named_baseline = { baseline } { NAME($name) }
others = { $n } más
logo = Logotipo
back = Volver al punto anterior

group = el grupo de { $column } { NAME($value) }
group-empty = el grupo sin valor de { $column }
group-pooled = los grupos más pequeños de { $column }
group-name-empty = (vacío)
group-name-pooled = (grupos más pequeños)
group-name-unnamed = (sin nombre { $n })
group-sized = { $name } ({ $n })
metric_for = { $metric } para { $label }
class_in_group = { $label } en { $group }

# In the form "subject", a measure starts a sentence, and so has its article.
measure-whole-overall =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    }
measure-whole-group =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } en { $group }
measure-whole-every_group =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } en cada grupo de { $column }
measure-class-overall =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } para { $label }
measure-class-group =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } para { $label } en { $group }
measure-class-every_group =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } para { $label } en cada grupo de { $column }
measure-every_class-overall =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } para cada clase
measure-every_class-every_group =
    { $form ->
        [subject] { FORM($metric, "subject") }
       *[other] { $Metric }
    } para cada clase en cada grupo de { $column }
measure-in_use =
    { $form ->
        [subject] { FORM($measure, "subject") }
       *[other] { $measure }
    } con una [prevalencia](prevalence) del { $prevalence }
gloss = { FORM($metric, "subject") } es { $gloss }.

points =
    { $size } [{ $size ->
        [one] punto
       *[other] puntos
    }](points)
of = { $part } de { $whole }
interval = { $low } a { $high }
interval-short = { $low }–{ $high }
interval-labelled = [IC 95 %](confidence_interval): { $low } a { $high }
interval-heading = [IC 95 %](confidence_interval)
with_interval = { $value } ([IC 95 %](confidence_interval): { $low } a { $high })
with_range = { $value } ([IC 95 %](confidence_interval): { $low } a { $high })
unit-before = { $sign }{ $amount }{ "\u00A0" }{ $unit }
unit-after = { $amount } { $unit }

metric = Métrica
result = Resultado
class = Clase
label = Etiqueta
model = Modelo
group-heading = [Grupo](group)
before = Línea base
now = Nuevo
change = [Cambio](points)
conclusion = [Conclusión](significant)
actual = Real
predicted = Predicción
no_prediction = Sin predicción
tp = [Verd. positivos](tp)
fp = [Falsos positivos](fp)
fn = [Falsos negativos](fn)
tn = [Verd. negativos](tn)
