"""Where a build's documents go, and putting them there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from marksheet.analysis.report import Report
from marksheet.config.loading import CONFIG_SUFFIXES, stem_of
from marksheet.config.schema import Config
from marksheet.errors import MarksheetError, quoted, suggestion
from marksheet.render.formats import SUFFIXES, render_format
from marksheet.render.theme import Look
from marksheet.sources.files.paths import input_paths
from marksheet.storage import replace_files

Targets = dict[str, Path]


@dataclass(frozen=True)
class Written:
    documents: Mapping[str, bytes]
    failures: tuple[str, ...]  # why a format was not written


def plan_outputs(config: Config, path: Path, out: Path | None, formats: Sequence[str] | None) -> Targets:
    if out is None:
        out = path.parent / config.output.dir if path.suffix.lower() in CONFIG_SUFFIXES else config.output.dir
    inputs = {each.resolve() for each in input_paths(config.evaluations, path.parent)}
    chosen = config.output.formats if formats is None else map(_format, formats)
    targets = {name: out / (stem_of(path) + SUFFIXES[name]) for name in chosen}
    for target in targets.values():
        if target.resolve() in inputs:
            raise MarksheetError(f"The report would replace its own input, {target}. Choose another folder with --out.")
    return targets


def write_outputs(targets: Targets, report: Report, look: Look, say: Callable[[str], None]) -> Written:
    """A format that fails does not stop the others, but its old file must not pass for the new one."""
    html_name = targets["html"].name if "html" in targets else None
    documents, failures = {}, {}
    for name in targets:
        say(f"Writing the {name.upper()}")
        try:
            documents[name] = render_format(name, report, look, html_name)
        except MarksheetError as error:
            failures[name] = str(error)
    replace_files({targets[name]: document for name, document in documents.items()})
    for name in failures:
        targets[name].unlink(missing_ok=True)
    return Written(documents, tuple(dict.fromkeys(failures.values())))


def _format(name: str) -> str:
    if name not in SUFFIXES:
        raise MarksheetError(f"--format: {quoted(name)} is not a format. {suggestion(name, SUFFIXES)}")
    return name
