"""Turn a classifier's predictions into an evaluation report."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from marksheet.errors import MarksheetError
from marksheet.version import __version__

if TYPE_CHECKING:
    from marksheet.api.functions import evaluate
    from marksheet.api.planning import Plan, plan
    from marksheet.api.results import Built, Evaluated, Result

__all__ = [
    "Built",
    "Evaluated",
    "MarksheetError",
    "Plan",
    "Result",
    "__version__",
    "build",
    "compare",
    "evaluate",
    "plan",
]


def __getattr__(name: str) -> Any:
    # The command line imports this package too, and --help should not wait for NumPy.
    if name in __all__:
        return getattr(import_module("marksheet.api"), name)
    raise AttributeError(f"module 'marksheet' has no attribute {name!r}")
