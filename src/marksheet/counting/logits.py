"""SQL that turns logits into probabilities."""

from collections.abc import Sequence

from marksheet.sources.database import Database


def sigmoid(column: str, columns: Sequence[str]) -> str:
    """The probability of the column's class, where there are one or two columns."""
    return f"(1 / (1 + exp(-{margin(column, columns)})))"


def margin(column: str, columns: Sequence[str]) -> str:
    """Of two logits, only the difference means anything."""
    return f"({' - '.join([column, *(other for other in columns if other != column)])})"


def softmax(database: Database, table: str, columns: Sequence[str]) -> list[str]:
    """Each column's probability. The parts that they share are added to the table, so that each is worked out once."""
    # With the highest logit taken off, no power can overflow.
    powers = [f"exp({column} - score_top)" for column in columns]
    shared = {"score_top": f"greatest({', '.join(columns)})", "score_total": f"list_sum([{', '.join(powers)}])"}
    for name, value in shared.items():
        database.rows(f"ALTER TABLE {table} ADD COLUMN {name} DOUBLE")
        database.rows(f"UPDATE {table} SET {name} = {value}")
    return [f"({power} / score_total)" for power in powers]
