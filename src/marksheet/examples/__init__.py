"""The table of examples: select the rows, join the truth, match values to classes, and align two evaluations.

Each step is a function from one relation to the next. No table is altered once it is made.
"""
