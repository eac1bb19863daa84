"""Single rows. Nothing else in a report names one, and the history never sees these."""
