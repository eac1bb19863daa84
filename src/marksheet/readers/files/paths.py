"""From the paths, folders and globs in a config to files."""

import glob
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from marksheet.config.schema import Evaluation
from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.spelling import natural_order, path_as_text, text_as_path

_NULL_PARTITION = "__HIVE_DEFAULT_PARTITION__"
# Such a table keeps the files of its earlier versions beside the current ones.
_VERSIONED_TABLES = {"_delta_log": "Delta", ".hoodie": "Hudi"}


class Shard(NamedTuple):
    path: Path
    partitions: Mapping[str, str]  # from folders such as region=north
    is_part: bool  # found in a folder or by a glob, and not named on its own


def input_paths(evaluations: Iterable[Evaluation], folder: Path) -> list[Path]:
    """Every existing file that the evaluations name."""
    every = (source for each in evaluations for source in (each.predictions, each.truth, each.choosing_rows.path))
    sources = [source for source in every if isinstance(source, File)]
    return [shard.path for source in sources for pattern in source.path for shard in _matching(pattern, folder)]


def is_absent(source: File, folder: Path) -> bool:
    return not any(_matching(pattern, folder) for pattern in source.path)


def find_paths(source: File, folder: Path) -> list[Path]:
    return [shard.path for shard in find_shards(source, folder)]


def find_shards(source: File, folder: Path) -> list[Shard]:
    shards = []
    for pattern in source.path:
        found = _matching(pattern, folder)
        if not found and (folder / text_as_path(pattern)).is_dir():
            raise MarksheetError(f"{folder / pattern} holds no files, but for any whose names start with _ or a dot.")
        if not found:
            _refuse_dangling(folder / text_as_path(pattern))
            raise MarksheetError(f"{folder / pattern}: there is no such file. Paths in a config are relative to it.")
        shards += found
    for path, times in Counter(shard.path.resolve() for shard in shards).items():
        if times > 1:
            raise MarksheetError(f"{path.name} is named {times} times in one source, which would count its rows again.")
    return shards


def _matching(pattern: str, folder: Path) -> list[Shard]:
    """The name of an existing file or folder is never a glob."""
    named = folder / text_as_path(pattern)
    if named.is_file():
        return [Shard(named, {}, is_part=False)]
    if named.is_dir():
        root, paths = named, set(_files_in(named))
    else:
        parts = text_as_path(pattern).parts
        wild = list(dropwhile(lambda part: not glob.has_magic(part), parts))
        root = folder.joinpath(*parts[: len(parts) - len(wild)])
        paths = set(_globbed(root, wild))
    in_order = sorted(paths, key=lambda path: natural_order(str(path)))
    return [Shard(path, _partitions(path.relative_to(root)), is_part=True) for path in in_order]


def _files_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name in _VERSIONED_TABLES:
            raise MarksheetError(
                f"{folder} is a {_VERSIONED_TABLES[path.name]} table, whose files may hold rows of earlier versions. "
                "Write its current rows to plain Parquet."
            )
        if not _is_hidden(path.name):
            _refuse_dangling(path)
            if path.is_dir():
                yield from _files_in(path)
            elif path.is_file():
                yield path


def _globbed(root: Path, parts: list[str]) -> Iterator[Path]:
    """A hidden name is taken only where the glob spells out its first character, as a shell does with a dot."""
    spelled_out = [part for part in parts if _is_hidden(part)]

    def is_shown(name: str) -> bool:
        return not _is_hidden(name) or any(fnmatchcase(name, part) for part in spelled_out)

    for depth in range(1, len(parts) + 1):
        for name in glob.glob(str(Path(*parts[:depth])), root_dir=root, recursive=True):  # noqa: PTH207
            path, is_match = root / name, depth == len(parts)
            if not all(map(is_shown, Path(name).parts)):
                continue
            # On the way down, a glob would pass over a partition that is a dangling link.
            if is_match or _is_partition(path.name):
                _refuse_dangling(path)
            if is_match and path.is_file():
                yield path
            elif is_match and path.is_dir() and _is_partition(path.name):
                yield from _files_in(path)


def _is_partition(name: str) -> bool:
    return "=" in name[1:]


def _is_hidden(name: str) -> bool:
    """As in Spark, the partitions of a column such as `_day` are not."""
    return name.startswith(".") or (name.startswith("_") and not _is_partition(name))


def _partitions(relative: Path) -> dict[str, str]:
    pairs = (path_as_text(name).split("=", 1) for name in relative.parent.parts if _is_partition(name))
    return {unquote(key): "" if value == _NULL_PARTITION else unquote(value) for key, value in pairs}


def _refuse_dangling(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise MarksheetError(f"{path} is a link to {path.readlink()}, which is not there. Restore that, or remove it.")
