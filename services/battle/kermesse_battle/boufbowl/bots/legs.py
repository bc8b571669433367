"""How a bot gets one player where it wants him."""

from dataclasses import dataclass
from random import Random

from kermesse_battle.boufbowl.rules import chances, hexes
from kermesse_battle.boufbowl.rules.elements import NONE, Elements, allocations
from kermesse_battle.boufbowl.rules.hexes import Cell, distance
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.players import Player
from kermesse_battle.boufbowl.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Gait:
    """A way to share out the orders, with the cells that it covers safely and at most."""

    elements: Elements
    safe: int
    most: int


class Legs:
    def __init__(self, rules: Ruleset, chance: Random) -> None:
        self._rules = rules
        self._chance = chance
        self._gaits = [
            Gait(
                each,
                chances.cells(chances.reference(rules, each)),
                chances.cells(chances.maximum(rules, each)),
            )
            for each in allocations(rules.team.orders)
        ]

    def gait(self, player: Player, far: int, likes: Elements, needs: Elements = NONE) -> Gait:
        """The one with the most of what he `likes`, less a price for each cell that it is short.
        He gives up what he `needs` only to get up."""
        water = self._rules.rise.water_orders if player.down else 0

        def worth(gait: Gait) -> float:
            each = gait.elements
            liked = likes.earth * each.earth + likes.fire * each.fire
            liked += likes.air * each.air + likes.water * each.water
            lacking = (each.earth < needs.earth) + (each.fire < needs.fire) + (each.air < needs.air)
            short = max(far - gait.safe, 0)
            return liked - 2 * short - 50 * lacking - 200 * (each.water < water)

        return max(self._gaits, key=worth)

    def towards(self, player: Player, goal: Cell, gait: Gait, stretch: int = 0) -> Order:
        """As far as is safe, and `stretch` cells more."""
        pitch = self._rules.pitch
        column = min(max(goal[0], -pitch.half_length), pitch.half_length)
        row = min(max(goal[1], -pitch.half_width), pitch.half_width)
        way = hexes.line(player.at, (column, row), pitch.holds, self._chance.random() < 0.5)
        to = way[min(gait.safe + stretch, gait.most, len(way) - 1)]
        return Order(player.id, gait.elements, to)

    def go(self, player: Player, goal: Cell, likes: Elements, needs: Elements = NONE) -> Order:
        gait = self.gait(player, distance(player.at, goal), likes, needs)
        return self.towards(player, goal, gait)
