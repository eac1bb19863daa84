"""Files in, Counts out. Work that grows with the rows stays inside DuckDB."""
