alternative = { $heading }. { $figures }
alternative-row = { $name }: { $cells }.
alternative-cell = { $heading } { $value }
alternative-gauge = El resultado en una escala, junto al límite ({ $limit })

sheet-summary = Resumen
sheet-key_figures = Cifras clave
fact = { $name }: { $value }
tables = Tablas
tables-guide = Cada tabla tiene su propia hoja. Las celdas muestran el número redondeado y contienen el exacto.

column-low = { $heading }: IC 95 % desde
column-high = { $heading }: IC 95 % hasta
column-whole = De un total de
column-notes = Notas
column-count = Recuento

card-title = Evaluación
