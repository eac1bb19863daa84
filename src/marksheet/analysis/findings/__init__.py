"""What is true and worth saying. A new finding is a class in kinds.py, a function, and a line in `FINDERS`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from marksheet.analysis.finding import Finding
from marksheet.analysis.findings import changes, data, kinds, model, sampling
from marksheet.analysis.findings.kinds import DamagedRuns, EvaluationAbsent
from marksheet.analysis.report import EvaluationReport, Report
from marksheet.config.schema import Acknowledgement
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.stats.task import Need


class Finder(NamedTuple):
    find: Callable[[EvaluationReport], Iterable[Finding]]
    needs: Need = "nothing"  # of the task
    covers_baselines: bool = False  # a baseline's own weaknesses are no news, but gaps in its rows bear on a comparison
    needs_labels: bool = True


FINDERS = [
    Finder(data.rows_left_out, covers_baselines=True, needs_labels=False),
    Finder(data.biased_labels, covers_baselines=True),
    Finder(data.drifted, needs_labels=False),
    Finder(data.unused_threshold, covers_baselines=True),
    Finder(data.threshold_chosen_on_test, covers_baselines=True),
    Finder(data.same_predictions, needs_labels=False),
    Finder(data.background),
    Finder(data.one_class_only, "one_class"),
    Finder(data.no_mistakes),
    Finder(data.thin_test),
    Finder(data.assumed_threshold),
    Finder(sampling.sampling_design),
    Finder(sampling.too_few_clusters),
    Finder(sampling.unused_columns),
    Finder(model.against_guessing, "one_class"),
    Finder(model.against_guessing_labels, "sets"),
    Finder(model.against_guessing_on_cost),
    Finder(model.ignored_classes),
    Finder(model.false_alarms, "one_class"),
    Finder(model.unlucky_weakest),
    Finder(model.groups_behind, "one_class"),
    Finder(model.groups_behind_on_labels, "sets"),
    Finder(model.found_segments),
    Finder(model.miscalibration),
    Finder(changes.falls),
    Finder(changes.fallen_groups),
    Finder(changes.changed_test),
    Finder(changes.fall_since_last_run),
]


def refuse_unknown_kinds(acknowledged: Sequence[Acknowledgement]) -> None:
    known = [each.kind for each in vars(kinds).values() if hasattr(each, "serial")]
    for kind in (each.kind for each in acknowledged if each.kind not in known):
        raise MarksheetError(f"acknowledge: {quoted(kind)} is not a kind of finding. {suggestion(kind, known)}")


def find_findings(report: Report, acknowledged: Sequence[Acknowledgement]) -> tuple[Finding, ...]:
    """Most serious first. Within a kind, each finder's own order holds."""
    findings: list[Finding] = [
        EvaluationAbsent(name=each.name, evaluation=each.name) for each in report.absent if not each.is_replaced
    ]
    if report.damaged_runs:
        findings.append(DamagedRuns(n=len(report.damaged_runs), runs=list(report.damaged_runs)))
    for evaluation, (find, needs, covers_baselines, needs_labels) in product(report.evaluations, FINDERS):
        is_possible = evaluation.performance.task.has(needs) and (evaluation.has_labels or not needs_labels)
        if is_possible and (covers_baselines or evaluation in report.featured):
            findings += [replace(each, evaluation=evaluation.name) for each in find(evaluation)]
    reasons = {each.kind: each.reason for each in acknowledged}
    findings = [
        replace(each, acknowledged=reasons[each.kind]) if each.kind in reasons and each.level != "bad" else each
        for each in findings
    ]
    return tuple(sorted(findings, key=lambda finding: finding.rank))
