alternative = { $heading }. { $figures }
alternative-row = { $name }: { $cells }.
alternative-cell = { $heading } { $value }
alternative-gauge = Das Ergebnis auf einer Skala, neben dem Grenzwert ({ $limit })

sheet-summary = Zusammenfassung
sheet-key_figures = Wichtigste Kennzahlen
fact = { $name }: { $value }
tables = Tabellen
tables-guide = Jede Tabelle hat ein eigenes Blatt. Eine Zelle zeigt die gerundete Zahl und enthält die exakte.

column-low = { $heading }: 95-%-KI von
column-high = { $heading }: 95-%-KI bis
column-whole = Von insgesamt
column-notes = Anmerkungen
column-count = Anzahl

card-title = Evaluation
