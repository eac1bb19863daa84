"""Files and data frames as one kind of table."""
