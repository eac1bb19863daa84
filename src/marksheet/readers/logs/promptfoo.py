"""promptfoo: its output as JSON or JSON Lines. Each provider, with each prompt, is a model."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from marksheet.config.sources import File
from marksheet.errors import MarksheetError
from marksheet.readers.logs.answers import Answer, LogRecord, as_marked, check_accuracy, is_json_with, json_records

_ASSERTIONS = ("equals", "icontains", "contains", "starts-with")  # whose value can be a class, from the likeliest


def recognises(start: str) -> bool:
    return is_json_with(start, "evalId", "results") or is_json_with(start, "testIdx", "promptIdx", "provider")


def read(path: Path, options: File) -> Iterator[Answer]:
    results = list(json_records(path, options))
    if "results" in results[0]:
        stats, results = results[0]["results"].get("stats"), results[0]["results"]["results"]
        if stats:
            tests = stats["successes"] + stats["failures"] + stats.get("errors", 0)
            check_accuracy(path, stats["successes"] / (tests or 1), [each["success"] for each in results])
    prompts = defaultdict(set)
    for result in results:
        prompts[_provider(result)].add(result.get("promptIdx", 0))
    for result in results:
        own = sorted(prompts[_provider(result)])
        prompt = f", prompt {own.index(result['promptIdx']) + 1}" if len(own) > 1 else ""
        actual, is_right = _expected(path, result)
        reply = (result.get("response") or {}).get("output")
        yield Answer(result["testIdx"], actual, as_marked(reply, actual, is_right), _provider(result) + prompt)


def _provider(result: LogRecord) -> str:
    return str(result["provider"].get("label") or result["provider"]["id"])


def _expected(path: Path, result: LogRecord) -> tuple[object, bool | None]:
    """The class, and whether promptfoo found it in the reply. A test's `success` also rests on its other assertions."""
    variables = result.get("vars") or {}
    marked = (result.get("gradingResult") or {}).get("componentResults") or ()
    marks = [(each.get("assertion") or {}, each["pass"]) for each in marked]
    marks = marks or [(each, None) for each in result.get("testCase", {}).get("assert", ())]
    for kind in _ASSERTIONS:
        if (
            len(found := [each for each in marks if each[0].get("type") == kind and each[0].get("value") is not None])
            == 1
        ):
            assertion, is_right = found[0]
            value = re.sub(r"\{\{\s*(\w+)\s*\}\}", lambda name: str(variables[name[1]]), str(assertion["value"]))
            if not re.search(r"\{[{%]|^file://", value):
                return value, is_right
    if len(named := [value for name, value in variables.items() if name.lower().startswith("expected")]) == 1:
        return named[0], None
    raise MarksheetError(
        f"{path}: promptfoo's test {result['testIdx']} does not say which class is right. Give each test one `equals` "
        "assertion, or one variable called `expected`."
    )
