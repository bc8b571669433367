"""A slate: two rows of four slots. Here slots count from 0; players see them from 1."""

from itertools import permutations, product
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, Struct

UnitName = Literal[
    "plus", "moins", "pair", "impair", "retenue",
    "boulier", "carre", "zero", "premier", "jumeau",
    "double", "modulo", "delta", "diviseur", "moyenne",
    "puissance", "sigma", "fibo", "pi", "moitie",
]  # fmt: skip
UNITS: tuple[UnitName, ...] = get_args(UnitName)
SUPPORTS: tuple[UnitName, ...] = ("plus", "double", "puissance")
POWERLESS: tuple[UnitName, ...] = ("retenue", "diviseur", "fibo", "pi", "moitie")

COLUMNS = 4
SLOTS = 2 * COLUMNS
MAX_LEVEL = 3

Held = TypeVar("Held")


class Unit(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    unit: UnitName
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)] = 1


Slate = Annotated[tuple[Unit | None, ...], Meta(min_length=SLOTS, max_length=SLOTS)]
# For each slot, the slot whose unit goes there.
Order = tuple[int, ...]

EMPTY: Slate = (None,) * SLOTS
AS_RECORDED: Order = tuple(range(SLOTS))
ORDERS: tuple[Order, ...] = tuple(
    (*front, *((slot + COLUMNS) % SLOTS for slot in front))
    for columns in permutations(range(COLUMNS))
    for flips in product((0, COLUMNS), repeat=COLUMNS)
    for front in [[column + flip for column, flip in zip(columns, flips, strict=True)]]
)


def arranged(slate: Slate, order: Order) -> Slate:
    return tuple(slate[slot] for slot in order)


def put(row: tuple[Held, ...], place: int, held: Held) -> tuple[Held, ...]:
    return (*row[:place], held, *row[place + 1 :])


def default_slot(slate: Slate, unit: UnitName) -> int | None:
    first = COLUMNS if unit in SUPPORTS else 0
    slots = ((first + step) % SLOTS for step in range(SLOTS))
    return next((slot for slot in slots if slate[slot] is None), None)
