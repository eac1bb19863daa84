"""Tallies, metrics, ranges and tests. No I/O and no prose."""
