"""Reading a map file into a whole map, and writing one. A file holds figures, and no names."""

from collections.abc import Iterator, Sequence
from itertools import product

from kermesse_campaign.etherlords.maps import fields, lines, tables
from kermesse_campaign.etherlords.rules import typed
from kermesse_campaign.etherlords.rules.chart import Chart, Plot
from kermesse_campaign.etherlords.rules.names import NATIONS, Nation
from kermesse_campaign.etherlords.rules.settings import MAX_SIDE
from kermesse_campaign.etherlords.rules.torus import Torus
from kermesse_core.errors import Invalid
from kermesse_core.files import text_of

MAX_BYTES = 1024 * 1024
# Any narrower, and a territory would not have six neighbours.
MIN_SIDE = 3
MAX_TITLE_LINES = 50
FORMATS = ("lines", "csv")


def read(saved: bytes) -> Chart:
    return assemble(plots(saved))


def plots(saved: bytes) -> list[tuple[int, Plot]]:
    """Each with its line. Form only."""
    found = []
    for line, values in _rows(text_of(saved)):
        found.append((line, fields.plot(line, values)))
        if len(found) > MAX_SIDE**2:
            raise Invalid("MAP_TOO_LARGE", line=line, max=MAX_SIDE)
    if not found:
        raise Invalid("MAP_EMPTY", line=1)
    return found


def assemble(listed: Sequence[tuple[int, Plot]]) -> Chart:
    lines_of: dict[int, int] = {}
    numbers_at: dict[tuple[int, int], int] = {}
    homes: set[Nation] = set()
    for line, plot in listed:
        number, x, y = plot.number, plot.x, plot.y
        if max(x, y) >= MAX_SIDE:
            raise Invalid("MAP_TOO_LARGE", line=line, max=MAX_SIDE)
        if (first := lines_of.setdefault(number, line)) != line:
            raise Invalid("MAP_REPEATED_NUMBER", line=line, territory=number, first=first)
        if (other := numbers_at.setdefault((x, y), number)) != number:
            raise Invalid("MAP_SHARED_CELL", line=line, territory=number, other=other, x=x, y=y)
        if plot.home in homes:
            raise Invalid("MAP_REPEATED_HOME", line=line, nation=plot.home)
        if plot.home and plot.native:
            raise Invalid("MAP_NATIVE_AT_HOME", line=line, territory=number)
        if plot.home:
            homes.add(plot.home)

    width, height = (1 + max(side) for side in zip(*numbers_at, strict=True))
    for y, x in product(range(height), range(width)):
        if (x, y) not in numbers_at:
            raise Invalid("MAP_HOLE", x=x, y=y)
    if min(width, height) < MIN_SIDE:
        raise Invalid("MAP_TOO_SMALL", min=MIN_SIDE)
    if homeless := [nation for nation in NATIONS if nation not in homes]:
        raise Invalid("MAP_MISSING_HOME", nation=homeless[0])
    return Chart.of(Torus(width, height), [plot for _, plot in listed])


def written(chart: Chart, form: str) -> str:
    if form not in FORMATS:
        raise Invalid("UNKNOWN_MAP_FORMAT", formats=list(FORMATS))
    if form == "csv":
        return "\r\n".join([tables.HEADER, *map(tables.written, chart.plots()), ""])
    return "\n".join([*map(lines.written, chart.plots()), ""])


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Whatever stands above the header, or above the first territory, is a title."""
    every = typed.lines_of(text)
    rows = [(line, row) for line, row in enumerate(every, 1) if not fields.is_nothing(row)]
    # A title can read like a header that lacks a column, so a fault waits for a better one.
    fault, start = None, 0
    for place, (line, row) in enumerate(rows[:MAX_TITLE_LINES]):
        if header := tables.header(line, row):
            if (fault := header.fault()) is None:
                return header.rows(every)
        elif not lines.is_title(row):
            fault, start = None if "@" in row else fault, place
            break
    if fault:
        raise fault
    # With no territory in sight, the first line gets the blame.
    return ((line, lines.values(line, row)) for line, row in rows[start:])
