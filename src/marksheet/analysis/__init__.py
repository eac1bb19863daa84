"""Tallies to a Report: comparisons, gates and findings."""
