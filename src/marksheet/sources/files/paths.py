"""From the paths and globs in a config to files."""

import glob
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from marksheet.config.schema import Evaluation, File
from marksheet.errors import MarksheetError
from marksheet.spelling import natural_order


def matching_paths(pattern: str, folder: Path) -> list[Path]:
    """An existing file's name is never a glob."""
    if (folder / pattern).is_file():
        return [folder / pattern]
    found = sorted(glob.glob(pattern, root_dir=folder, recursive=True), key=natural_order)  # noqa: PTH207
    return [folder / name for name in found if (folder / name).is_file() and Path(name).name != "_SUCCESS"]


def input_paths(evaluations: Iterable[Evaluation], folder: Path) -> list[Path]:
    """Every existing file that the evaluations name."""
    sources = [source for each in evaluations for source in (each.predictions, each.truth) if isinstance(source, File)]
    return [path for source in sources for pattern in source.path for path in matching_paths(pattern, folder)]


def is_absent(source: File, folder: Path) -> bool:
    return not any(matching_paths(pattern, folder) for pattern in source.path)


def find_paths(source: File, folder: Path) -> list[Path]:
    paths = []
    for pattern in source.path:
        found = matching_paths(pattern, folder)
        if not found and (folder / pattern).is_dir():
            raise MarksheetError(f"{folder / pattern} is a folder. Name its files with a glob: {pattern}/part-*.")
        if not found:
            raise MarksheetError(f"{folder / pattern}: there is no such file. Paths in a config are relative to it.")
        paths += found
    for path, times in Counter(path.resolve() for path in paths).items():
        if times > 1:
            raise MarksheetError(f"{path.name} is named {times} times in one source, which would count its rows again.")
    return paths
