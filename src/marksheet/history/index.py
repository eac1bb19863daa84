"""index.html: the latest verdict, the trends and a link to each run, for every report in the history."""

from pathlib import Path

from marksheet.history.series import NewerVersionError, Series, is_series, trend_points
from marksheet.render.theme import Look
from marksheet.storage import replace_files


def write_index(history: Path, look: Look) -> None:
    from marksheet.render.html import render_page

    reports, too_new = [], []
    for folder in filter(is_series, sorted(history.iterdir())):
        try:
            reports.append(Series(folder))
        except NewerVersionError:
            # Another report's upgrade is no reason to fail this one.
            too_new.append(folder.name)
    page = render_page("history.html", look, reports=reports, too_new=too_new, trend_points=trend_points)
    replace_files({history / "index.html": page.encode()})
