"""Rows to tallies. Work that grows with the rows stays inside DuckDB."""
