"""Where a build's documents go, and putting them there."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from marksheet.analysis.report import Report
from marksheet.config.loading import CONFIG_SUFFIXES, stem_of
from marksheet.config.schema import Config
from marksheet.counting.mistakes.listing import FIRST_BYTES
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.readers.files.paths import input_paths
from marksheet.render.formats import FORMATS, render_figures, render_format
from marksheet.render.pdf_process import PdfPrinter
from marksheet.render.theme import Appearance
from marksheet.spelling import path_as_text
from marksheet.storage import Content, replace_files

Targets = dict[str, Path]
_ENDINGS = {name: each.suffix for name, each in FORMATS.items()} | {"mistakes": "-mistakes.csv", "figures": "-figures"}
_OUR_FIGURES = re.compile(r"[0-9]{2,}-[a-z-]+\.png")


@dataclass(frozen=True)
class Written:
    report: Report
    paths: Mapping[str, Path]
    documents: Mapping[str, bytes]  # those that are one whole report
    failures: tuple[str, ...]  # why a format was not written


def plan_outputs(config: Config, path: Path, out: Path | None, formats: Sequence[str] | None) -> Targets:
    if out is None:
        out = path.parent / config.output.dir if path.suffix.lower() in CONFIG_SUFFIXES else config.output.dir
    inputs = {each.resolve() for each in input_paths(config.evaluations, path.parent)}
    chosen = config.output.formats if formats is None else map(_format, formats)
    targets = {name: out / (stem_of(path) + _ENDINGS[name]) for name in chosen}
    for target in targets.values():
        if target.resolve() in inputs:
            raise MarksheetError(f"The report would replace its own input, {target}. Choose another folder with --out.")
    return targets


def write_outputs(
    targets: Targets,
    report: Report,
    look: Appearance,
    mistakes: Callable[[], Content],
    printer: PdfPrinter,
    say: Callable[[str], None],
) -> Written:
    """A format that fails does not stop the others, but its old files must not pass for new ones."""
    html_name = path_as_text(targets["html"].name) if "html" in targets else None
    files: dict[Path, Content] = {}
    documents, failures = {}, {}
    for name, target in targets.items():
        say(f"Writing {target.name}")
        try:
            if name == "mistakes":
                files[target] = mistakes()
            elif name == "figures":
                files |= {target / file: picture for file, picture in render_figures(report, look).items()}
            else:
                files[target] = documents[name] = render_format(name, report, look, html_name, printer)
        except MarksheetError as error:
            failures[name] = str(error)
    replace_files(files)
    for name, target in targets.items():
        earlier = (
            [each for each in target.glob("*") if _OUR_FIGURES.fullmatch(each.name)] if name == "figures" else [target]
        )
        for path in set(earlier) - files.keys():
            path.unlink(missing_ok=True)
    if "mistakes" not in targets and documents:
        _remove_old_mistakes(targets)
    paths = {name: target for name, target in targets.items() if name not in failures}
    return Written(report, paths, documents, tuple(dict.fromkeys(failures.values())))


def _remove_old_mistakes(targets: Targets) -> None:
    """An earlier list would pass for this report's, and may name rows that the config no longer shows."""
    name, target = next(iter(targets.items()))
    path = target.with_name(target.name.removesuffix(_ENDINGS[name]) + _ENDINGS["mistakes"])
    with suppress(OSError):
        with path.open("rb") as file:
            is_ours = file.readline().startswith(FIRST_BYTES)
        if is_ours:
            path.unlink()


def _format(name: str) -> str:
    if name not in _ENDINGS:
        raise MarksheetError(f"--format: {quoted(name)} is not a format. {suggestion(name, _ENDINGS)}")
    return name
