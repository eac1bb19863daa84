"""Every refusal of rows that can be read, but would be counted into a wrong number.

A guard stops a build only for input that is far more likely wrong than right. It names the likeliest cause, and a key
that settles it.
"""
