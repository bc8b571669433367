"""The questions. The answer is drawn first, evenly, and then a sum that comes to it."""

from collections.abc import Callable, Collection
from typing import Literal

from msgspec import Struct

from kermesse_core.matches.draws import Draws

LEAST, MOST = 1, 16
_TRIES = 200

Kind = Literal[
    "addition", "subtraction", "tables", "division", "two_steps", "brackets", "squares", "missing"
]


class Sum(Struct, frozen=True):
    """`text` is the same in every language. It holds `?` when a term is missing."""

    text: str
    kind: Kind
    answer: int


# Draws a number between two bounds, both included.
Roll = Callable[[int, int], int]
# A sum that comes to this answer, or None when the numbers drawn make a silly one.
Form = Callable[[int, Roll], str | None]


def _add(n: int, roll: Roll) -> str | None:
    a = roll(1, max(n - 1, 1))
    return f"{a} + {n - a}" if a < n else None


def _subtract(n: int, roll: Roll) -> str | None:
    b = roll(1, min(9, 20 - n))
    return f"{n + b} − {b}"


def _subtract_tens(n: int, roll: Roll) -> str | None:
    b = roll(6, 24)
    return f"{n + b} − {b}"


def _multiply(n: int, roll: Roll) -> str | None:
    factors = [a for a in range(2, n) if n % a == 0]
    a = factors[roll(0, len(factors) - 1)] if factors else 0
    return f"{a} × {n // a}" if a else None


def _divide_small(n: int, roll: Roll) -> str | None:
    b = roll(2, 5 if n <= 10 else 3)
    return f"{n * b} ÷ {b}"


def _divide(n: int, roll: Roll) -> str | None:
    b = roll(4, 9) if n <= 10 else roll(3, 5)
    return f"{n * b} ÷ {b}"


def _add_subtract(n: int, roll: Roll) -> str | None:
    a, c = roll(2, 12), roll(2, 9)
    b = n + c - a
    return f"{a} + {b} − {c}" if 2 <= b <= 14 and c not in (a, b) else None


def _missing_term(n: int, roll: Roll) -> str | None:
    a = roll(4, 19)
    return (f"? + {a} = {n + a}", f"{a} + ? = {n + a}", f"{n + a} − ? = {a}")[roll(0, 2)]


def _product_less(n: int, roll: Roll) -> str | None:
    a, b = roll(2, 7), roll(3, 7)
    return f"{a} × {b} − {a * b - n}" if 0 < a * b - n <= 30 else None


def _less_product(n: int, roll: Roll) -> str | None:
    a, b = roll(2, 6), roll(3, 6)
    return f"{n + a * b} − {a} × {b}"


def _quotient_and(n: int, roll: Roll) -> str | None:
    quotient, b = roll(2, 9), roll(2, 8)
    sign = "+" if n > quotient else "−"
    return f"{quotient * b} ÷ {b} {sign} {abs(n - quotient)}" if n != quotient else None


def _missing_factor(n: int, roll: Roll) -> str | None:
    a = roll(3, 9) if n <= 10 else roll(3, 5)
    return (f"? × {a} = {n * a}", f"{n * a} ÷ ? = {a}")[roll(0, 1)]


def _bracket_divided(n: int, roll: Roll) -> str | None:
    c, b = roll(2, 7 if n <= 10 else 4), roll(3, 19)
    if roll(0, 1):
        return f"({n * c + b} − {b}) ÷ {c}"
    return f"({n * c - b} + {b}) ÷ {c}" if n * c > b else None


def _less_bracket(n: int, roll: Roll) -> str | None:
    b, c = roll(5, 17), roll(2, 9)
    if roll(0, 1):
        return f"{n + b + c} − ({b} + {c})"
    return f"{n + b - c} − ({b} − {c})" if b > c else None


def _square_and(n: int, roll: Roll) -> str | None:
    a = roll(2, 8)
    return f"{a}² {'+' if n > a * a else '−'} {abs(n - a * a)}" if n != a * a else None


def _square_less_product(n: int, roll: Roll) -> str | None:
    ways = [
        (a, b, (a * a - n) // b)
        for a in range(4, 11)
        for b in range(2, 10)
        if (a * a - n) % b == 0 and 2 <= (a * a - n) // b <= 12
    ]
    return "{}² − {} × {}".format(*ways[roll(0, len(ways) - 1)])


def _square_divided(n: int, roll: Roll) -> str | None:
    a, c = roll(3, 9), roll(2, 6)
    b = n * c - a * a
    return f"({a}² {'+' if b > 0 else '−'} {abs(b)}) ÷ {c}" if 0 < abs(b) <= 20 else None


def _bracket_product_less(n: int, roll: Roll) -> str | None:
    a, b, c = roll(3, 6), roll(2, 6), roll(2, 9)
    return f"{a} × ({b + c} − {c}) − {a * b - n}" if a * b > n else None


def _missing_in_two_steps(n: int, roll: Roll) -> str | None:
    a, b = roll(2, 7 if n <= 10 else 4), roll(2, 9)
    return (f"{a} × ? + {b} = {a * n + b}", f"(? + {b}) × {a} = {(n + b) * a}")[roll(0, 1)]


_TIERS: tuple[dict[Form, Kind], ...] = (
    {_add: "addition", _subtract: "subtraction"},
    {_multiply: "tables", _divide_small: "division", _subtract_tens: "subtraction"},
    {
        _multiply: "tables",
        _divide: "division",
        _add_subtract: "two_steps",
        _missing_term: "missing",
    },
    {
        _product_less: "two_steps",
        _less_product: "two_steps",
        _quotient_and: "two_steps",
        _missing_factor: "missing",
    },
    {
        _bracket_divided: "brackets",
        _less_bracket: "brackets",
        _square_and: "squares",
        _missing_factor: "missing",
    },
    {
        _square_less_product: "squares",
        _square_divided: "squares",
        _bracket_product_less: "brackets",
        _missing_in_two_steps: "missing",
    },
)


def draw_sum(tier: int, draws: Draws, asked: Collection[str] = ()) -> Sum:
    """Unless the tier has no other for its answer, it is none of those already `asked`."""

    def roll(least: int, most: int) -> int:
        return least + draws.below(most - least + 1)

    answer, forms = roll(LEAST, MOST), list(_TIERS[tier - 1].items())
    found = None
    for _ in range(_TRIES):
        form, kind = forms[roll(0, len(forms) - 1)]
        if text := form(answer, roll):
            found = Sum(text, kind, answer)
            if text not in asked:
                break
    assert found, "every tier has a form that fits any answer"
    return found
