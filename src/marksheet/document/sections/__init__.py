"""One module for each section of the full report."""
