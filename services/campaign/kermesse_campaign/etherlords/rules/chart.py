"""The map as it is at the start. It is kept in columns, since every step stores it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from kermesse_campaign.etherlords.rules.names import NATIONS, Nation
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.torus import Cell, Torus


class Plot(NamedTuple):
    """One territory, as a map file gives it."""

    number: int
    primary: int
    secondary: int
    major: int
    native: int
    x: int
    y: int
    home: Nation | None


class Chart(Struct, frozen=True):
    torus: Torus
    homes: dict[Nation, Cell]
    # By cell.
    numbers: tuple[int, ...]
    primary: tuple[int, ...]
    secondary: tuple[int, ...]
    major: tuple[int, ...]
    natives: tuple[int, ...]

    @classmethod
    def of(cls, torus: Torus, plots: Sequence[Plot]) -> "Chart":
        """From one plot for each cell."""
        by_cell = sorted(plots, key=lambda plot: (plot.y, plot.x))
        homes = {plot.home: torus.cell(plot.x, plot.y) for plot in plots if plot.home}
        numbers, primary, secondary, major, natives, *_ = zip(*by_cell, strict=True)
        in_order = {nation: homes[nation] for nation in NATIONS}
        return cls(torus, in_order, numbers, primary, secondary, major, natives)

    def plots(self) -> list[Plot]:
        """By number."""
        homes = {cell: nation for nation, cell in self.homes.items()}
        columns = (self.numbers, self.primary, self.secondary, self.major, self.natives)
        return sorted(
            Plot(number, primary, secondary, major, native, *self.torus.position(at), homes.get(at))
            for at, (number, primary, secondary, major, native) in enumerate(
                zip(*columns, strict=True)
            )
        )

    def yields(self, cells: Sequence[Cell]) -> Resources:
        return Resources(
            sum(map(self.primary.__getitem__, cells)),
            sum(map(self.secondary.__getitem__, cells)),
            sum(map(self.major.__getitem__, cells)),
        )
