"""A row of names, indexed so that finding a thousand columns in it does not mean reading it a thousand times."""

from collections import defaultdict
from collections.abc import Sequence

from marksheet.readers.names import Wanted
from marksheet.spelling import loose_name


class Headings:
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for index, name in enumerate(names):
            self._by_key[loose_name(name)].append(index)

    def find(self, wanted: Wanted) -> list[int]:
        """The same positions as `wanted.among(names)`."""
        if wanted.name is None:
            return wanted.among(self._names)
        similar = self._by_key.get(loose_name(wanted.name), [])
        return [similar[at] for at in wanted.among([self._names[index] for index in similar])]
