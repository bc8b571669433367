"""A hex grid that wraps both ways. Each row lies half a cell to the right of the one above."""

from collections.abc import Callable

from msgspec import Struct

Cell = int

_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Torus(Struct, frozen=True):
    width: int
    height: int

    @property
    def cells(self) -> range:
        return range(self.width * self.height)

    def cell(self, x: int, y: int) -> Cell:
        return y % self.height * self.width + x % self.width

    def position(self, cell: Cell, origin: Cell = 0) -> tuple[int, int]:
        width = self.width
        return (cell - origin) % width, (cell // width - origin // width) % self.height

    def neighbours(self, cell: Cell) -> list[Cell]:
        width, height = self.width, self.height
        y, x = divmod(cell, width)
        return [(y + down) % height * width + (x + right) % width for right, down in _STEPS]

    def distance(self, one: Cell, other: Cell) -> int:
        x, y = self.position(other, one)
        return min(
            max(abs(right), abs(down), abs(right + down))
            for right in (x, x - self.width)
            for down in (y, y - self.height)
        )

    def walk(
        self, start: Cell, most: int, is_open: Callable[[Cell], bool] = lambda _: True
    ) -> dict[Cell, int]:
        """The fewest steps to each open cell that is within `most` of them, nearest first."""
        found, edge = {start: 0}, [start]
        for steps in range(1, most + 1):
            reached = []
            for cell in edge:
                for near in self.neighbours(cell):
                    if near not in found and is_open(near):
                        found[near] = steps
                        reached.append(near)
            if not (edge := reached):
                break
        return found
