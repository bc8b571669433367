"""The grid: flat-topped hexes in columns, the odd columns half a cell lower.

Whatever has to choose between two cells does so by their height alone, so that a mirrored pitch
gives mirrored play.
"""

from collections.abc import Callable, Container
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

Coordinate = Annotated[int, Meta(ge=-999, le=999)]
# Column and row.
Cell = tuple[Coordinate, Coordinate]

CENTRE: Cell = (0, 0)

# In columns and half rows.
_AROUND = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


def height(cell: Cell) -> int:
    """In half rows, downwards."""
    return 2 * cell[1] + (cell[0] & 1)


def distance(a: Cell, b: Cell) -> int:
    across = abs(a[0] - b[0])
    down = abs(2 * (a[1] - b[1]) + (a[0] & 1) - (b[0] & 1))
    return (across + down) >> 1 if down > across else across


def facing(cell: Cell, direction: int) -> Cell:
    """The cell itself for direction 1, and its mirror image for -1."""
    return (cell[0] * direction, cell[1])


def around(cell: Cell, direction: int = 1) -> list[Cell]:
    """From the top, then by the side that `direction` points to."""
    x, y = cell[0], height(cell)
    return [(x + dx * direction, (y + dy) >> 1) for dx, dy in _AROUND]


# A turn's paths fit. A larger cache is no faster, and fills so slowly that it looks like a leak.
@lru_cache(maxsize=2**12)
def closer(cell: Cell, goal: Cell) -> tuple[Cell, ...]:
    """The neighbours that begin a shortest path, the upper one first."""
    x, y = cell[0], height(cell)
    across, down = goal[0] - x, height(goal) - y
    ahead = x + 1 if across > 0 else x - 1
    if abs(down) < abs(across):
        return (ahead, (y - 1) >> 1), (ahead, (y + 1) >> 1)
    if not down:
        return ()
    way = 1 if down > 0 else -1
    straight, slanting = (x, cell[1] + way), (ahead, (y + way) >> 1)
    if not across:
        return (straight,)
    if abs(down) == abs(across):
        return (slanting,)
    return (slanting, straight) if way > 0 else (straight, slanting)


def next_cell(
    cell: Cell,
    origin: Cell,
    goal: Cell,
    taken: Container[Cell],
    exists: Callable[[Cell], bool],
    upwards: bool,
) -> Cell | None:
    """A free neighbour on a shortest path: one whose way is open to the end if there is one, then
    the nearer to the straight line from `origin`, then the upper or the lower."""
    free = [step for step in closer(cell, goal) if step not in taken and exists(step)]
    if len(free) < 2:
        return free[0] if free else None
    first, second = free if upwards else reversed(free)
    if _off_line(second, origin, goal) < _off_line(first, origin, goal):
        first, second = second, first
    dead_ends: set[Cell] = set()

    def is_open(step: Cell) -> bool:
        for onward in closer(step, goal):
            if onward == goal:
                return True
            if onward not in taken and onward not in dead_ends and exists(onward):
                if is_open(onward):
                    return True
                dead_ends.add(onward)
        return False

    return first if not taken or is_open(first) or not is_open(second) else second


def line(start: Cell, goal: Cell, exists: Callable[[Cell], bool], upwards: bool) -> list[Cell]:
    """The straightest shortest path, with both its ends."""
    cells = [start]
    while step := next_cell(cells[-1], start, goal, (), exists, upwards):
        cells.append(step)
    return cells


def _off_line(cell: Cell, start: Cell, goal: Cell) -> int:
    top = height(start)
    across, down = goal[0] - start[0], height(goal) - top
    return abs((cell[0] - start[0]) * down - (height(cell) - top) * across)
