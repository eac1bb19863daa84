"""Worked sums that come out right on a calculator as printed."""

import ast
import math
import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from marksheet.render.numbers import count, decimal, rounded

_AS_PYTHON = str.maketrans({"×": "*", "÷": "/", "−": "-", "√": "sqrt", ",": None})
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def worked(form: str, *operands: float, result: float | None) -> str:
    """`form` with its `{}` filled in, and the result. Operands get as many decimals as that result needs."""
    answer = decimal(result)
    places = len(answer.partition(".")[2])
    for digits in range(3, 15):
        printed = form.format(*(_operand(float(operand), digits) for operand in operands))
        try:
            calculated = _calculate(ast.parse(printed.translate(_AS_PYTHON), mode="eval").body)
        except ArithmeticError:
            continue
        if result is not None and rounded(calculated, places) == rounded(result, places):
            return f"{printed} = {answer}"
    return form.format(*(_operand(float(operand), 3) for operand in operands))


def _operand(value: float, digits: int) -> str:
    if value == int(value):
        return count(value)
    if abs(value) > 1 and (2 * value).is_integer():
        return decimal(value, 1)
    # Rounding away from zero as a last resort settles a result that lies exactly on a half.
    return decimal(math.copysign(abs(value) + 10**-digits / 2, value) if digits == 9 else value, digits)


def _calculate(node: ast.expr) -> Decimal:
    match node:
        case ast.BinOp(left, operation, right):
            return Decimal(_OPERATORS[type(operation)](_calculate(left), _calculate(right)))
        case ast.UnaryOp(operand=operand):
            return -_calculate(operand)
        case ast.Call(args=[argument]):
            return _calculate(argument).sqrt()
    return Decimal(ast.unparse(node))
