"""Columns that hold lists: sets of labels, or a ranking of the classes."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection

from marksheet.commands.starter.draft import Model
from marksheet.commands.starter.hints import Hint, actual_hint, names_score, predicted_hint
from marksheet.commands.starter.samples import Column, Sample
from marksheet.commands.starter.sides import Sides
from marksheet.config.values import PLACEHOLDER
from marksheet.counting.lists import ITEMS, likely_separator
from marksheet.errors import quoted
from marksheet.sources.joined_columns import OFF, ON
from marksheet.spelling import loosest, unquoted

_MOST_RANKS = 5


def sides_of_sets(sample: Sample, truth: Sample | None) -> Sides | None:
    """None unless the likeliest truth holds sets of labels."""
    actual = max(filter(_could_hold_classes, (truth or sample).columns), key=_as_truth, default=None)
    if actual is None or not holds_sets(actual) or not _as_truth(actual):
        return None
    labels = set(_every_item(actual))
    answers = [each for each in sample.columns if each is not actual and labels.intersection(_every_item(each))]
    answers = [each for each in answers if _are_lists(each) == _are_lists(actual)]
    return Sides(actual, max(answers, key=predicted_hint, default=None))


def patterns_of_labels(sample: Sample) -> dict[str, str]:
    """The roles in a file with a 0/1 column for each true label, such as `true_law`, and answers named likewise."""
    families: defaultdict[str, dict[str, Column]] = defaultdict(dict)
    for column in sample.columns:
        for mark in re.finditer(r"[_.:\- ]", column.heading):
            start, end = column.heading[: mark.start()], column.heading[mark.end() :]
            families[start + mark[0] + PLACEHOLDER][end] = column
            families[PLACEHOLDER + mark[0] + end][start] = column

    def first(fits: Callable[[Column], object], labels: Collection[str] = ()) -> str | None:
        alike = (
            each for each, found in families.items() if len(found) > 1 and found.keys() == (labels or found.keys())
        )
        return next((each for each in alike if all(map(fits, families[each].values()))), None)

    if not (actual := first(lambda each: _holds_bits(each) and actual_hint(each))):
        return {}
    labels = families[actual].keys()
    answers = {
        "predicted": first(lambda each: _holds_bits(each) and predicted_hint(each), labels),
        "class_scores": first(lambda each: each.holds_fractions and names_score(each), labels),
    }
    found = {role: pattern for role, pattern in answers.items() if pattern}
    return {"actual": actual, **found} if found else {}


def holds_sets(column: Column) -> bool:
    return _are_lists(column) or likely_separator(column.values) is not None


def settle_sets(model: Model) -> None:
    model.keys["task"] = "multilabel"
    if model.actual is None:
        model.guesses.append(f"Each column {quoted(model.columns['actual'])} says whether an example has that label.")
    elif not _are_lists(model.actual):
        model.keys["separator"] = likely_separator(model.actual.values)
        model.guesses.append(f"Each value of {quoted(model.actual.name)} is a set of labels, and not one class.")


def settle_ranking(model: Model) -> None:
    """A column of lists whose items are the classes, beside a truth of single ones."""
    if model.actual is None or model.has_scores:
        return
    for column in filter(_are_lists, model.spare_columns):
        rankings = [_items(value, None) for value in column.values if value]
        are_classes = sum(bool(each) and each[0] in model.actual.classes for each in rankings)
        if 2 * are_classes > len(rankings) and (longest := max(map(len, rankings))) > 1:
            model.columns["ranked"] = column.name
            model.keys["top_k"] = [str(min(longest, _MOST_RANKS))]
            model.guesses.append(f"Column {quoted(column.name)} ranks the classes, best first.")
            return


def _as_truth(column: Column) -> Hint:
    """A column of `tags` is the truth unless another has a plainer name for it."""
    if predicted_hint(column) >= Hint.STRONG:
        return Hint.NONE
    return actual_hint(column) or (
        Hint.WEAK if column.words & {"tags", "topics", "genres", "categories"} else Hint.NONE
    )


def _holds_bits(column: Column) -> bool:
    return bool(column.classes) and set(column.values) <= {*OFF, *ON}


def _could_hold_classes(column: Column) -> bool:
    """The items of a list are columns too, with names such as `labels.0`."""
    return bool(column.classes) and not re.search(r"\.[0-9]+(\.|$)", column.heading)


def _are_lists(column: Column) -> bool:
    return column.holds_structures and not any(value.startswith(("{", "[{", "[[")) for value in column.values)


def _every_item(column: Column) -> list[str]:
    separator = None if _are_lists(column) else likely_separator(column.values)
    return [item for value in set(column.values) for item in _items(value, separator)]


def _items(value: str, separator: str | None) -> list[str]:
    if value.startswith("["):
        return [loosest(unquoted(item)) for item in re.findall(ITEMS, value[1:-1])]
    return [loosest(item.strip()) for item in (value.split(separator) if separator else [value]) if item]
