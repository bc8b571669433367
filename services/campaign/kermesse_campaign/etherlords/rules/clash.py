"""A turn whose orders are carried out, and whose duels are being fought."""

from collections import defaultdict
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from kermesse_campaign.etherlords.rules import duels, marches
from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.duels import Duel, Fighter
from kermesse_campaign.etherlords.rules.marches import March
from kermesse_campaign.etherlords.rules.names import HeroName
from kermesse_campaign.etherlords.rules.orders import Plans
from kermesse_campaign.etherlords.rules.settings import Settings
from kermesse_campaign.etherlords.rules.torus import Cell
from kermesse_campaign.etherlords.rules.world import Hero, World
from kermesse_core.matches.draws import Draws


class Clash(Struct, frozen=True):
    # With their new armies, where they were before they marched.
    heroes: dict[HeroName, Hero]
    marches: dict[HeroName, March]
    fought: tuple[Duel, ...] = ()
    # The duels that wait for people: one at most for each territory.
    open: tuple[Duel, ...] = ()
    wave: int = 0

    def beaten(self) -> set[HeroName]:
        return {hero for duel in self.fought if (hero := duel.beaten)}

    def gatherings(self) -> dict[Cell, list[HeroName]]:
        """Where the heroes ended their marches."""
        gathered = defaultdict(list)
        for name, march in self.marches.items():
            gathered[march.cell].append(name)
        return gathered


def begin(chart: Chart, world: World, plans: Plans, settings: Settings) -> Clash:
    heroes = marches.equipped(world, plans, settings)
    return Clash(heroes, marches.march(chart, world, plans, settings))


def next_wave(
    clash: Clash,
    chart: Chart,
    world: World,
    settings: Settings,
    seed: bytes,
    waits: Callable[[Duel], bool],
) -> Clash:
    """Draws what is still open, then fights on in each territory until a duel `waits`."""

    def draws(purpose: str, territory: int) -> Draws:
        # A draw belongs to its place in the turn, so that replaying the turn repeats it.
        earlier = sum(duel.territory == territory for duel in fought)
        return Draws(seed, f"{purpose}:{world.turn + 1}:{territory}:{earlier}")

    def decide(duel: Duel) -> None:
        is_known = duel.winner is not None
        fought.append(
            duel if is_known else duels.drawn(duel, settings, draws("duel", duel.territory))
        )

    def next_on(cell: Cell, names: list[HeroName]) -> Duel | None:
        number = chart.numbers[cell]
        there = [duel for duel in fought if duel.territory == number]
        left = [name for name in names if all(duel.beaten != name for duel in there)]
        is_slain = any(duel.other.hero is None and not duel.beaten for duel in there)
        native = 0 if is_slain else world.native(chart, cell)
        if len(left) < 2 and not native:
            return None
        present = [_fighter(name, clash.heroes[name], settings) for name in left]
        return duels.next_duel(number, present, native, settings, draws("ties", number))

    fought, waiting = list(clash.fought), []
    for listed in clash.open:
        decide(listed)
    for cell, names in sorted(clash.gatherings().items(), key=lambda at: chart.numbers[at[0]]):
        while (duel := next_on(cell, names)) and not waits(duel):
            decide(duel)
        if duel:
            waiting.append(duel)
    return replace(clash, fought=tuple(fought), open=tuple(waiting), wave=clash.wave + 1)


def _fighter(name: HeroName, hero: Hero, settings: Settings) -> Fighter:
    return Fighter(name, hero.level(settings), weak=hero.weak_turns > 0)
