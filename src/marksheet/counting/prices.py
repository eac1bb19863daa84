"""The config's `costs`, matched to an evaluation's classes."""

from itertools import permutations

from marksheet.errors import MarksheetError, quoted
from marksheet.examples.classes import label_for
from marksheet.examples.table import ExampleTable
from marksheet.stats.costs import Prices, TwoPrices


def prices_for(table: ExampleTable) -> Prices | None:
    if (costs := table.settings.costs) is None:
        return None
    names, positive, where = table.matching.names, table.positive, f"`costs` of {quoted(table.settings.name)}"
    if costs.false_positive and costs.false_negative:
        if positive is None:
            raise MarksheetError(
                f"{where} needs two classes, and one of them as `positive`. For more classes, give `costs.matrix`."
            )
        return Prices.of_two(
            TwoPrices(costs.false_positive, costs.false_negative), positive, list(names), costs.unit, costs.per
        )

    listed: dict[tuple[str, str | None], float] = {}
    highest = dict.fromkeys(names, 0.0)
    for row, prices in costs.matrix.items():
        for column, price in prices.items():
            actual, said = (label_for(names, each, "A class of `costs.matrix`") for each in (row, column))
            if actual != said:
                listed[actual, said], highest[actual] = price, max(price, highest[actual])
            elif price:
                raise MarksheetError(f"{where} has a price for predicting {quoted(row)} correctly, which must be 0.")
    if costs.default is None and (gap := next((each for each in permutations(names, 2) if each not in listed), None)):
        raise MarksheetError(
            f"{where} has no price for {quoted(gap[0])} predicted as {quoted(gap[1])}. "
            "Add it to `costs.matrix`, or set `costs.default`."
        )
    default = costs.default or 0.0
    if positive is not None and len(names) == 2:
        (negative,) = names.keys() - {positive}
        two = TwoPrices(listed.get((negative, positive), default), listed.get((positive, negative), default))
        return Prices.of_two(two, positive, list(names), costs.unit, costs.per)
    # No prediction costs as much as the class's dearest error, so that skipping hard cases gains nothing.
    listed |= {(label, None): max(price, default) for label, price in highest.items()}
    return Prices(listed, dict.fromkeys(names, default), costs.unit, per=costs.per)
