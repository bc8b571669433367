"""Works out the questions, such as `(7 + 5) ÷ 3` or `? × 4 = 28`."""

import ast
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

__all__ = ["solve"]

_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "²": "**2", "?": "x"})
_OPERATIONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def solve(text: str) -> int:
    """Raises `ValueError` unless exactly one of 1 to 16 is the answer."""
    sides = (text if "=" in text else f"{text} = ?").translate(_SIGNS).split(" = ")
    left, right = (ast.parse(side, mode="eval").body for side in sides)
    (answer,) = (x for x in range(1, 17) if _value(left, x) == _value(right, x))
    return answer


def _value(node: ast.expr, x: int) -> Fraction:
    match node:
        case ast.BinOp(left=left, op=sign, right=right):
            return Fraction(_OPERATIONS[type(sign)](_value(left, x), _value(right, x)))
        case ast.Constant(value=int(number)):
            return Fraction(number)
        case ast.Name():
            return Fraction(x)
    raise ValueError(f"not a sum: {ast.unparse(node)}")
