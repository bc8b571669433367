"""A nation's bots. Each hero makes for the prize that pays the most for the turns it takes."""

from collections.abc import Iterator
from typing import NamedTuple

from kermesse_campaign.etherlords.jobs import BotCall
from kermesse_campaign.etherlords.rules import duels
from kermesse_campaign.etherlords.rules.fog import Champion, Enemy, Territory
from kermesse_campaign.etherlords.rules.names import HeroName
from kermesse_campaign.etherlords.rules.orders import Order, Verb
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.torus import Cell, Torus

# What a defeat costs a hero, in turns of taking ordinary land.
DEFEAT = 0.8
# Of what an enemy's land yields, how much his loss of it counts beside our gain.
SPITE = 0.5
# How likely a hero is to meet an enemy whom he sees there, and one who is next door.
MEETING, PASSING = 0.3, 0.15
# How likely a hero who attacks is to catch his man.
CATCHING = 0.5


class _Venture(NamedTuple):
    worth: float
    order: Order
    # No two heroes go for the same.
    prize: Cell | HeroName


def give_orders(call: BotCall) -> list[Order]:
    land = _Land(call)
    heroes = [hero for hero in call.sight.heroes if hero.name in call.heroes]
    purchases = [Order(hero.name, "buy", level=hero.army + 1) for hero in heroes if hero.can_buy]
    taken = {order.target or land.cells.get(order.territory) for order in call.standing}
    actions: dict[HeroName, Order] = {}
    ventures = [venture for hero in heroes for venture in land.ventures(hero)]
    for _, order, prize in sorted(ventures, key=lambda venture: -venture.worth):
        if order.hero not in actions and prize not in taken:
            actions[order.hero] = order
            taken.add(prize)
    return [*purchases, *(actions.get(hero.name, Order(hero.name, "rest")) for hero in heroes)]


class _Land:
    def __init__(self, call: BotCall) -> None:
        self._call, self._settings = call, call.settings
        self._torus = torus = Torus(call.settings.width, call.settings.height)
        self._known = {torus.cell(each.x, each.y): each for each in call.sight.territories}
        self.cells: dict[int | None, Cell] = {t.number: cell for cell, t in self._known.items()}
        self._own = {cell for cell, each in self._known.items() if each.owner == call.nation}
        self._enemies = {
            self.cells[each.territory]: each for each in call.sight.enemies if each.now
        }
        # Their armies are hidden, and are taken to be as good as ours.
        self._enemy_level = round(sum(hero.army for hero in call.sight.heroes) / 4)
        # The home counts too, so that there is always something to go by.
        seen = [each for each in call.sight.territories if each.sight != "heard"]
        self._ordinary = max(1.0, sum(map(self._yield, seen)) / len(seen))

    def ventures(self, hero: Champion) -> Iterator[_Venture]:
        torus, steps = self._torus, self._settings.own_land_steps
        level, here = hero.level + hero.can_buy, self.cells[hero.territory]
        turns_left = self._settings.turns - self._call.turn + 1
        for cell in torus.neighbours(here):
            if (enemy := self._enemies.get(cell)) and not self._known[cell].home:
                yield self._defence(hero, level, cell, enemy, turns_left)

        # For each cell of our land, nearest first: where this turn's move towards it ends.
        way: dict[Cell, Cell] = {}
        weighed: set[Cell] = set()
        walked = torus.walk(here, steps * min(turns_left - 1, 4), self._own.__contains__)
        for cell, distance in walked.items():
            around = torus.neighbours(cell)
            if distance <= steps:
                way[cell] = cell
            else:
                way[cell] = next(way[near] for near in around if walked.get(near) == distance - 1)
            delay = -(-distance // steps)
            for prize in around:
                if prize in self._own or prize in weighed or self._known[prize].home:
                    continue
                weighed.add(prize)
                worth = self._worth(prize, level) * (turns_left - delay) / (1 + delay)
                goal = self._known[way[cell] if delay else prize]
                if worth > 0:
                    verb: Verb = "hunt" if goal.native else "move"
                    yield _Venture(worth, Order(hero.name, verb, goal.number), prize)
        yield from self._ways_out(hero, here, weighed)

    def _ways_out(self, hero: Champion, here: Cell, weighed: set[Cell]) -> Iterator[_Venture]:
        """For a hero with no prize within a few turns: towards the nearest border."""
        if weighed:
            return
        borders = [c for c, each in self._known.items() if c not in self._own and not each.home]
        if borders:
            prize = min(borders, key=lambda cell: self._torus.distance(here, cell))
            own = [number for number in hero.moves if self.cells[number] in self._own]
            if own:
                nearest = min(own, key=lambda n: self._torus.distance(self.cells[n], prize))
                yield _Venture(0, Order(hero.name, "move", nearest), hero.name)

    def _worth(self, cell: Cell, level: int) -> float:
        """Points a turn that stepping on it is likely to bring."""
        territory, settings = self._known[cell], self._settings
        if territory.sight == "heard":
            gain = self._ordinary
            beats_native = duels.chance(level, (1 + settings.strongest_native) // 2, settings)
            chance = 1 - settings.native_percent / 100 * (1 - beats_native)
        else:
            gain = self._yield(territory) * (1 + SPITE * bool(territory.owner))
            chance = duels.chance(level, territory.native, settings) if territory.native else 1
        threat = MEETING * (cell in self._enemies)
        threat += PASSING * any(near in self._enemies for near in self._torus.neighbours(cell))
        chance *= 1 - threat * duels.chance(self._enemy_level, level, settings)
        # Land with our own on many sides is easier to keep.
        shelter = sum(near in self._own for near in self._torus.neighbours(cell))
        return chance * gain * (1 + shelter / 50) - (1 - chance) * DEFEAT * self._ordinary

    def _defence(
        self, hero: Champion, level: int, cell: Cell, enemy: Enemy, turns_left: int
    ) -> _Venture:
        """Attacking one who could step onto our land: worth what he would take, and his defeat."""
        exposed = [self._known[near] for near in self._torus.neighbours(cell) if near in self._own]
        at_stake = max((self._yield(each) for each in exposed if not each.home), default=0)
        chance = duels.chance(level, self._enemy_level, self._settings)
        fight = chance * (at_stake * (1 + SPITE) + SPITE * DEFEAT * self._ordinary)
        fight -= (1 - chance) * DEFEAT * self._ordinary
        # If he is gone, we step onto the land that he has left.
        left = self._worth(cell, level)
        worth = (CATCHING * fight + (1 - CATCHING) * left) * turns_left
        return _Venture(worth, Order(hero.name, "attack", target=enemy.name), enemy.name)

    def _yield(self, territory: Territory) -> int:
        yields = Resources(territory.primary, territory.secondary, territory.major)
        return yields.worth(self._settings.points)
