"""Worked sums that name each number, and come out right on a calculator as printed."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from marksheet.document import numbers
from marksheet.document.text import Numeral, Printed, Styled, Text, say

_OPERATORS: dict[str, tuple[Callable[[Any, Any], Any], int]] = {
    "+": (operator.add, 1),
    "−": (operator.sub, 1),
    "×": (operator.mul, 2),
    "÷": (operator.truediv, 2),
}
_TIGHTEST = 3
_DIGITS_TO_TRY = range(3, 15)
# A result that lies exactly on a half needs its operands rounded up, however many digits they have.
_DIGITS_ROUNDED_UP = 9


class Expression(ABC):
    """Arithmetic on these builds a sum, so a metric's own formula can be given them in place of numbers."""

    binding = _TIGHTEST

    @abstractmethod
    def calculated(self, digits: int) -> Decimal:
        """From the operands as printed with so many decimals."""

    @abstractmethod
    def printed(self, digits: int) -> Text: ...

    def __add__(self, other: "Expression | float") -> "Expression":
        return _Operation(self, "+", _lifted(other))

    def __sub__(self, other: "Expression | float") -> "Expression":
        return _Operation(self, "−", _lifted(other))

    def __mul__(self, other: "Expression | float") -> "Expression":
        return _Operation(self, "×", _lifted(other))

    def __truediv__(self, other: "Expression | float") -> "Expression":
        return _Operation(self, "÷", _lifted(other))

    def __radd__(self, other: float) -> "Expression":
        return _lifted(other) + self

    def __rsub__(self, other: float) -> "Expression":
        return _lifted(other) - self

    def __rmul__(self, other: float) -> "Expression":
        return _lifted(other) * self

    def __rtruediv__(self, other: float) -> "Expression":
        return _lifted(other) / self


@dataclass(frozen=True)
class Number(Expression):
    value: float
    name: str = ""  # its key under `operand` in the glossary's wording
    is_share: bool = False

    def calculated(self, digits: int) -> Decimal:
        value = float(self.value)
        if value.is_integer():
            return Decimal(int(value))
        if abs(value) > 1 and (2 * value).is_integer():
            return numbers.rounded(value, 1)
        if digits == _DIGITS_ROUNDED_UP:
            value += math.copysign(10**-digits / 2, value)
        return numbers.rounded(value, digits)

    def printed(self, digits: int) -> Text:
        value = self.calculated(digits).scaleb(2 * self.is_share)
        number = Numeral(value, max(-int(value.as_tuple().exponent), 0), is_percent=self.is_share)
        return say(f"glossary.operand.{self.name}", number=number) if self.name else number


@dataclass(frozen=True)
class Root(Expression):
    inner: Expression

    def calculated(self, digits: int) -> Decimal:
        return self.inner.calculated(digits).sqrt()

    def printed(self, digits: int) -> Text:
        return Printed("√("), self.inner.printed(digits), Printed(")")


class _Operation(Expression):
    def __init__(self, left: Expression, sign: str, right: Expression) -> None:
        self._left, self._sign, self._right = left, sign, right
        self._operate, self.binding = _OPERATORS[sign]

    def calculated(self, digits: int) -> Decimal:
        return Decimal(self._operate(self._left.calculated(digits), self._right.calculated(digits)))

    def printed(self, digits: int) -> Text:
        left = _bracketed(self._left.printed(digits), self._left.binding < self.binding)
        right = _bracketed(self._right.printed(digits), self._right.binding <= self.binding)
        return left, Printed(f" {self._sign} "), right


def worked(expression: Expression, result: float | None, is_share: bool = True, answer: Numeral | None = None) -> Text:
    """The sum and its result. Operands get as many decimals as that result needs."""
    if result is None:
        return say("glossary.sum.undefined", sum=expression.printed(_DIGITS_TO_TRY[0]))
    answer = answer or replace(
        numbers.fixed(result, 1, 100) if is_share else numbers.fixed(result, 3), is_percent=is_share
    )
    places = answer.digits + 2 * answer.is_percent
    digits = next((each for each in _DIGITS_TO_TRY if _comes_to(expression, each, result, places)), _DIGITS_TO_TRY[-1])
    return Styled("sum", (expression.printed(digits), Printed(" = "), answer))


def _comes_to(expression: Expression, digits: int, result: float, places: int) -> bool:
    try:
        return numbers.rounded(expression.calculated(digits), places) == numbers.rounded(result, places)
    except ArithmeticError:
        return False


def _lifted(value: Expression | float) -> Expression:
    return value if isinstance(value, Expression) else Number(value)


def _bracketed(text: Text, is_needed: bool) -> Text:
    return (Printed("("), text, Printed(")")) if is_needed else text
