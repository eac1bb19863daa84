"""Tallies, metrics, intervals and tests. No I/O and no prose."""
