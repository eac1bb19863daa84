"""The Python API. It only makes a Config, and runs the same pipeline as the command line."""

from marksheet.api.functions import build, compare, evaluate
from marksheet.api.planning import Plan, plan
from marksheet.api.results import Built, Evaluated, Result

__all__ = ["Built", "Evaluated", "Plan", "Result", "build", "compare", "evaluate", "plan"]
