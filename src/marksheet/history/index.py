"""What the history's index lists: every report's runs."""

from pathlib import Path

from marksheet.history.runs import ListedEvaluation, ListedRun, Listing
from marksheet.history.series import NewerVersionError, Run, Series, is_series
from marksheet.spelling import USUAL_UNIT
from marksheet.stats.metrics import ACCURACY, metric_named


def listings(history: Path, own: Series) -> list[Listing]:
    """`own` is the report that this build has already read."""
    folders = filter(is_series, sorted(history.iterdir()))
    return [_listing(folder, own if folder == own.folder else None) for folder in folders]


def _listing(folder: Path, earlier: Series | None) -> Listing:
    try:
        series = Series(folder, earlier)
    except NewerVersionError:
        # Another report's upgrade is no reason to fail this one.
        return Listing(folder.name, is_too_new=True)
    runs = series.runs()
    references = {name: series.reference(name) for run in runs[-1:] for name in run.manifest.evaluations}
    terms = {name: each.terms for run in runs for name, each in run.manifest.evaluations.items() if each.has_labels}
    return Listing(folder.name, tuple(_listed(run, references, terms) for run in runs), series.damaged)


def _listed(run: Run, references: dict[str, str | None], terms: dict[str, dict[str, str]]) -> ListedRun:
    """`terms` are those of each evaluation's latest run."""
    manifest = run.manifest
    evaluations = {
        name: ListedEvaluation(
            unit=None if stored.unit == USUAL_UNIT else stored.unit,
            examples=stored.examples,
            point=run.point(name, references.get(name)).on_terms(terms.get(name, {})),
            # A later release may have led with a metric that this one lacks.
            headline=metric_named(stored.headline) or ACCURACY,
            was_made_reference=stored.is_reference,
            verdict=stored.verdict,
            charts=stored.charts,
            min_group=stored.min_group,
            labelled_share=stored.labelled_share,
            has_biased_labels=stored.has_biased_labels,
            baseline=None if stored.baseline == stored.reference else stored.baseline,
        )
        for name, stored in manifest.evaluations.items()
    }
    return ListedRun(
        name=run.name,
        title=manifest.title,
        date=run.date,
        passed=manifest.passed,
        gates_checked=manifest.gates_checked,
        gates_skipped=manifest.gates_skipped,
        files=tuple(manifest.files),
        evaluations=evaluations,
        conclusion=manifest.conclusion,
        supersedes=manifest.supersedes,
    )
