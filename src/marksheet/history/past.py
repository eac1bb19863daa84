"""What the history says about one evaluation: its reference, its last run and its trend."""

from datetime import datetime

from marksheet.history.series import Series
from marksheet.history.tallies import stored_tally
from marksheet.stats.group_names import UnnamedGroup
from marksheet.stats.runs import Past, PastRun, StoredTally
from marksheet.stats.task import TASKS, Task


def past_of(series: Series, evaluation: str, date: datetime) -> Past:
    reference_name = series.reference(evaluation)
    reference = _load(series, reference_name, evaluation) if reference_name else None
    earlier = (_load(series, run.name, evaluation) for run in reversed(series.runs(evaluation, date)))
    last = next(filter(None, earlier), None)
    # Loading may have shown more runs to be damaged, so they are listed only now.
    points = tuple(run.point(evaluation, reference_name) for run in series.runs(evaluation, date))
    return Past(reference_name, reference, last, points)


def _load(series: Series, run_name: str, evaluation: str) -> PastRun | None:
    loaded = series.load(run_name)
    if loaded is None:
        return None
    run, report = loaded
    data = next(each for each in report["evaluations"] if each["name"] == evaluation)
    task = TASKS[data.get("task", Task.name)]()
    groups: dict[str, dict[str | None, StoredTally]] = {}
    for group in data["slices"]:
        value = UnnamedGroup(group["value"]) if group.get("unnamed") else group["value"]
        groups.setdefault(group["column"], {})[value] = stored_tally(group, task)
    answers = run.manifest.evaluations[evaluation].answers
    point = run.point(evaluation, series.reference(evaluation))
    whole, has_weights = stored_tally(data, task), data["reading"].get("weighted", False)
    return PastRun(run.name, point, whole, groups, run.folder / answers if answers else None, has_weights)
