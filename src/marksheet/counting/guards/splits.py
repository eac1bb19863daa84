"""Training rows among the test rows, which would flatter the model."""

from marksheet.config.schema import Evaluation
from marksheet.counting.spelling_in_sql import is_blank
from marksheet.counting.staging import examples_in_each
from marksheet.errors import Question, quoted
from marksheet.sources.columns import Sources
from marksheet.sources.names import is_training
from marksheet.spelling import clean

_MOST_VALUES = 100


def refuse_training_rows(sources: Sources, table: str, settings: Evaluation) -> None:
    """`table` has the joined rows."""
    database = sources.predictions.database
    for source, role in ((each, role) for each in sources.all for role in each.columns if role.startswith("split")):
        name = source.names[source.columns[role]]
        is_scored = "true" if sources.is_multilabel else f"NOT {is_blank('actual', database, settings.blank)}"
        sizes = database.rows(
            f"""SELECT {role}, sum({examples_in_each(sources.predictions)}) AS rows FROM {table} WHERE {is_scored}
            GROUP BY 1 ORDER BY rows DESC, 1 LIMIT {_MOST_VALUES}"""
        )
        training, held_out = (
            [(clean(value), n) for value, n in sizes if is_training(name, value) is side] for side in (True, False)
        )
        if training and held_out:
            test = next((value for value, _ in held_out if "test" in value.lower()), held_out[0][0])
            every = [value for value, _ in [*training, *held_out]]
            raise Question(
                f"{source.where(role)} marks {sum(n for _, n in training):,} training rows and "
                f"{sum(n for _, n in held_out):,} held-out rows. Scored together, they would flatter the model. Set "
                f"`only: {{{name}: {test}}}` or, to score them all, `only: {{{name}: [{', '.join(every)}]}}`.",
                {f"Score only {quoted(test)}": {"only": {name: [test]}}, "Score them all": {"only": {name: every}}},
            )
