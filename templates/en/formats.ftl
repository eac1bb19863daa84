### Word, Excel and the model card.

# Of a picture, for a reader who cannot see it.
alternative = { $heading }. { $figures }
alternative-row = { $name }: { $cells }.
alternative-cell = { $heading } { $value }
alternative-gauge = The result on a scale, beside the limit ({ $limit })

# Sheets' names, of at most 25 characters.
sheet-summary = Summary
sheet-key_figures = Key figures
fact = { $name }: { $value }
tables = Tables
tables-guide = Each table has its own sheet. A cell shows a rounded number, and holds the exact one.

column-low = { $heading }: 95% CI from
column-high = { $heading }: 95% CI to
column-whole = Out of
column-notes = Notes
column-count = Count

card-title = Evaluation
