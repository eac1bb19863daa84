"""Counts in, numbers out. Nothing here reads a file or holds a sentence."""
