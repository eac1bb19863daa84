"""The only way that single rows get into a report or a file. The history is given the report from before."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from marksheet.analysis.assembly import Analysis
from marksheet.analysis.report import Report
from marksheet.counting.evaluations import EvaluationCounts
from marksheet.counting.mistakes.choosing import choose_examples
from marksheet.counting.mistakes.listing import list_mistakes, refuse_unlistable
from marksheet.counting.mistakes.table import Mistakes


class MistakeLister:
    def __init__(self, analysis: Analysis, counted: Mapping[str, EvaluationCounts]) -> None:
        self._report, self._counted = analysis.report, counted
        self._mistakes = cache(lambda name: Mistakes(counted[name], analysis.pairings.get(name)))

    def report_with_examples(self, folder: Path) -> Report:
        """The very same report, where none are asked for."""
        report = self._report
        wanting = [each for each in report.detailed if self._counted[each.name].settings.examples]
        if not wanting:
            return report
        evaluations = (
            replace(each, examples=choose_examples(self._mistakes(each.name), folder)) if each in wanting else each
            for each in report.evaluations
        )
        return replace(report, evaluations=tuple(evaluations))

    def as_csv(self) -> Iterator[bytes]:
        for each in self._counted.values():
            refuse_unlistable(each)
        return list_mistakes([self._mistakes(name) for name in self._counted])
