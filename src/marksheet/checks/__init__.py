"""Checks on input that can be read, but would be counted into a wrong number. None of them changes a number.

Each stops a build only for input that is far more likely wrong than right, or is truly ambiguous. It names the
likeliest cause, and a key that settles it. `counting/` calls each after the step whose result it looks at.
"""
