"""Data that is already in Python, as a table. Imported only when there is some."""
