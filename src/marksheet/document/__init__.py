"""A Report as sections of typed blocks. Python chooses what is shown, and the wording files say it."""
