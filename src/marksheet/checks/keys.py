"""Keys of the config that the classes or the columns turn out to give nothing to act on."""

from marksheet.errors import MarksheetError, quoted
from marksheet.examples.table import ExampleTable
from marksheet.stats.costs import Prices


def refuse_unusable_keys(table: ExampleTable, prices: Prices | None) -> None:
    settings, name, source = table.settings, quoted(table.settings.name), table.sources.predictions
    for key in ("prevalence", "fairness"):
        if getattr(settings, key) and table.positive is None:
            raise MarksheetError(f"`{key}` of {name} needs two classes, and one of them as `positive`.")
    if settings.prevalence and prices and not prices.two:
        raise MarksheetError(f"With `prevalence`, {name} needs `labels` to list only two classes.")
    if table.task.top_k and not source.score_roles and "ranked" not in source.columns:
        raise MarksheetError(f"`top_k` of {name} needs columns.class_scores or columns.ranked.")
    if settings.threshold is not None and not source.score_roles:
        raise MarksheetError(f"`threshold` of {name} needs a score to apply to. Name columns.score.")
