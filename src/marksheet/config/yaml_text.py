"""YAML with every scalar kept as typed, and the line of every key."""

from pathlib import Path
from typing import Any

import yaml

from marksheet import limits
from marksheet.errors import MarksheetError, quoted

KeyPath = tuple[str | int, ...]


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[KeyPath, int] = {}
        self._values = 0
        try:
            root = yaml.compose(self._text(), Loader=yaml.BaseLoader)
            self.data = None if root is None else self._convert(root, ())
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = " Indent with spaces, not tabs." if "'\\t'" in str(error.problem) else ""
            if "\xa0" in self._text():
                hint += " The file has no-break spaces, which YAML does not take for spaces."
            raise MarksheetError(f"{path}, line {line}: this is not valid YAML: {error.problem}.{hint}") from None
        except yaml.YAMLError as error:
            raise MarksheetError(f"{path} is not valid YAML: {str(error).splitlines()[0]}.") from None
        except RecursionError:
            raise MarksheetError(f"{path} is nested too deeply, or an alias refers to itself.") from None

    def where(self, place: KeyPath) -> str:
        """The file, and the line of the place or of the nearest key that holds it."""
        while place and place not in self._lines:
            place = place[:-1]
        return f"{self.path}, line {self._lines[place]}" if place else str(self.path)

    def _text(self) -> str:
        if self.path.stat().st_size > limits.CONFIG_BYTES:
            raise MarksheetError(f"{self.path} is larger than a config may be ({limits.CONFIG_BYTES:,} bytes).")
        try:
            return self.path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise MarksheetError(f"{self.path} is not UTF-8 text. Save it with that encoding.") from None

    def _convert(self, node: yaml.Node, place: KeyPath) -> Any:
        self._values += 1
        if self._values > limits.CONFIG_VALUES:
            raise MarksheetError(f"{self.path} has over {limits.CONFIG_VALUES:,} values once its aliases are expanded.")
        self._lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*place, index)) for index, item in enumerate(node.value)]
        return None if node.value == "" and not getattr(node, "style", None) else node.value

    def _mapping(self, node: yaml.MappingNode, place: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key, value in node.value:
            where = f"{self.path}, line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise MarksheetError(f"{where}: a key must be plain text. Put values with {{ or [ in quotes.")
            if key.value in own:
                first = self._lines[*place, key.value]
                raise MarksheetError(f"{where}: the key {quoted(key.value)} is repeated from line {first}. Keep one.")
            self._lines[*place, key.value] = key.start_mark.line + 1
            own[key.value] = self._convert(value, (*place, key.value))
        merged = own.get("<<")
        parents = merged if isinstance(merged, list) else [merged]
        if all(isinstance(parent, dict) for parent in parents):
            del own["<<"]
            return {key: value for parent in [*reversed(parents), own] for key, value in (parent or {}).items()}
        return own
