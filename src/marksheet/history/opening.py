"""Find a report's place in the history."""

import hashlib
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from marksheet.errors import MarksheetError, quoted, quoted_list
from marksheet.history.series import Series, is_series
from marksheet.spelling import path_as_text, text_as_path


@dataclass(frozen=True)
class Shelf:
    history: Path
    folder: Path  # this report's
    config: str  # the config's path from the history
    is_named: bool  # by history_name


def find_shelf(history: Path, path: Path, history_name: str | None) -> Shelf:
    # Configs of one name in different folders are different reports, and a checkout may be anywhere.
    place = Path(os.path.relpath(path, history))
    digest = hashlib.sha256(os.fsencode(place.with_suffix("").as_posix())).hexdigest()[:8]
    name = history_name or f"{re.sub(r'[^A-Za-z0-9_-]+', '_', path.stem)[:60]}-{digest}"
    return Shelf(history, history / text_as_path(name), path_as_text(place.as_posix()), history_name is not None)


def refuse_rival_references(series: Series, evaluations: Sequence[str]) -> None:
    """Dates can be backfilled and clocks differ, so nothing tells which of two branches accepted its reference last."""
    for name in evaluations:
        if len(rivals := series.references(name)) > 1:
            raise MarksheetError(
                f"{quoted(name)} has {len(rivals)} reference runs in {series.folder}, as after a merge of histories: "
                f"{quoted_list(rivals)}. To settle it, build with --record --accept on the predictions that should be "
                "the reference."
            )


def refuse_lost_reference(shelf: Shelf, series: Series, evaluations: Sequence[str], gated: Sequence[str]) -> None:
    """After a move or a new name, gates would be skipped as on a first run, and a regression become the reference."""
    unreferenced = [name for name in gated if series.reference(name) is None]
    if not unreferenced:
        return
    restart = "To start afresh, use --record --accept."
    if runs := series.runs():
        recorded = runs[-1].manifest.evaluations
        gone = recorded.keys() - set(evaluations)
        if gone and (new := [name for name in unreferenced if name not in recorded]):
            raise MarksheetError(
                f"The history has no runs of {quoted(new[0])}, but has runs of {quoted_list(sorted(gone))}. "
                f"If it is the same model, give it that `name`. {restart}"
            )
    elif not shelf.is_named:
        for folder in filter(is_series, sorted(shelf.history.iterdir())):
            for run in Series(folder).runs()[-1:]:
                is_orphan = not Path(os.path.normpath(shelf.history / text_as_path(run.manifest.config))).exists()
                if is_orphan and run.manifest.evaluations.keys() & set(unreferenced):
                    raise MarksheetError(
                        f"{shelf.history} has no runs of this config, but has runs of {run.manifest.config}, which is "
                        f"gone. If this is that config, set `history_name: {folder.name}`. {restart}"
                    )
