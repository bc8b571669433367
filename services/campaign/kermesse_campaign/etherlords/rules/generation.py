"""Fair maps. At each distance, every home is dealt the same lands, each in an order of its own."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kermesse_campaign.etherlords.rules.chart import Chart, Plot
from kermesse_campaign.etherlords.rules.names import NATIONS, Nation
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.torus import Cell, Torus
from kermesse_core.errors import Invalid
from kermesse_core.matches.draws import Draws

# A yield is a whole number of these parts of the richest.
_PARTS = 12


class _Land(NamedTuple):
    primary: int
    secondary: int
    major: int
    native: int


_BARREN = _Land(0, 0, 0, 0)


def generate(settings: Settings, seed: bytes) -> Chart:
    require_room(settings)
    torus, draws = Torus(settings.width, settings.height), Draws(seed, "map")
    left, top = draws.below(torus.width), draws.below(torus.height)
    spots = [
        torus.cell(left + right, top + down)
        for right in (0, torus.width // 2)
        for down in (0, torus.height // 2)
    ]
    homes: dict[Cell, Nation] = dict(zip(draws.shuffled(spots), NATIONS, strict=True))
    home = settings.home
    lands = dict.fromkeys(homes, _Land(home.primary, home.secondary, home.major, 0))
    lands.update(_deal(torus, list(homes), settings, draws))
    numbers = draws.shuffled(range(1, len(torus.cells) + 1))
    plots = [Plot(numbers[c], *lands[c], *torus.position(c), homes.get(c)) for c in torus.cells]
    return Chart.of(torus, plots)


def require_room(settings: Settings) -> None:
    """Homes any closer would have more than the rims of their surroundings in common."""
    least = max(5, 4 * settings.fair_steps)
    for side in ("width", "height"):
        if getattr(settings, side) < least:
            detail = f"Expected at least {least}, with `fair_steps` at {settings.fair_steps}"
            raise Invalid("INVALID_SETTINGS", field=side, detail=detail, min=least)


def _deal(
    torus: Torus, homes: list[Cell], settings: Settings, draws: Draws
) -> Iterator[tuple[Cell, _Land]]:
    walks = [torus.walk(home, torus.width + torus.height) for home in homes]
    # By distance: the cells that are nearest to each home, and last those that are as near to two.
    rings: dict[int, list[list[Cell]]] = defaultdict(lambda: [[] for _ in range(len(homes) + 1)])
    for cell in torus.cells:
        steps = [walk[cell] for walk in walks]
        if least := min(steps):
            rings[least][steps.index(least) if steps.count(least) == 1 else -1].append(cell)

    for distance, (*own, between) in sorted(rings.items()):
        dealt = [_land(settings, draws, distance) for _ in range(min(map(len, own)))]
        if distance == settings.fair_steps and not any(land.major for land in dealt):
            dealt[0] = dealt[0]._replace(major=1)
        for cells in map(draws.shuffled, own):
            yield from zip(cells, dealt, strict=False)
            between.extend(cells[len(dealt) :])
        for cell in between:
            is_near = distance <= settings.fair_steps
            yield cell, _BARREN if is_near else _land(settings, draws, distance)


def _land(settings: Settings, draws: Draws, distance: int) -> _Land:
    """A native guards more than open land holds, and the strong ones live away from the homes."""
    is_guarded = draws.below(100) < settings.native_percent
    native = 1 + draws.below(min(distance, settings.strongest_native)) if is_guarded else 0
    fewest = 1 + _PARTS * 2 * native // (3 * settings.strongest_native)
    spread = min(_PARTS * 2 // 3, _PARTS - fewest + 1)
    richest = settings.richest
    primary = richest.primary * (fewest + draws.below(spread)) // _PARTS
    secondary = richest.secondary * (fewest + draws.below(spread)) // _PARTS
    has_major = draws.below(_PARTS) < fewest + native
    most = max(1, richest.major * native // settings.strongest_native)
    return _Land(primary, secondary, 1 + draws.below(most) if has_major else 0, native)
