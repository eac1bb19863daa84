"""Recorded runs in plain files. docs/history.md describes the format."""
