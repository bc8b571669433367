"""Whom a bot sends out, and where."""

from random import Random

from kermesse_battle.boufbowl.jobs import BotCall
from kermesse_battle.boufbowl.rules import placement
from kermesse_battle.boufbowl.rules.hexes import CENTRE, distance
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.rules.players import Player
from kermesse_battle.boufbowl.rules.ruleset import ZoneName

# What each zone wants of earth, fire, air and water. The zones choose in this order.
_WANTS: dict[ZoneName, tuple[float, float, float, float]] = {
    "arc": (0.4, 0.4, 0.3, 0.6),
    "back": (1.0, 0.1, 0.0, 0.5),
    "half_back": (1.0, 0.2, 0.0, 0.4),
    "upper_wing": (0.2, 0.3, 0.4, 0.8),
    "lower_wing": (0.2, 0.3, 0.4, 0.8),
}


def choose(call: BotCall) -> tuple[Spot, ...]:
    rules, chance = call.rules, Random(call.seed)
    zones = {z.name: z.cells for z in placement.zones(call.scene.attacks[call.team], rules)}
    whim = 2.0 if call.level == "hard" else 8.0
    picked: list[Player] = []
    spots = []
    for name in (name for name in _WANTS if name in zones):
        merits = {player.id: _merit(player, name) + whim * chance.random() for player in call.club}
        others = sorted(
            (player for player in call.club if player not in picked),
            key=lambda player: (not player.hp, -merits[player.id]),
        )
        picked = placement.pick([*picked, *others], rules)[: len(picked) + 1]
        eager = 3.0 if name == "arc" else 0.5
        cell = min(zones[name], key=lambda c: eager * distance(c, CENTRE) + 2 * chance.random())
        spots.append(Spot(picked[-1].id, cell))
    return tuple(spots)


def _merit(player: Player, zone: ZoneName) -> float:
    earth, fire, air, water = _WANTS[zone]
    stats = player.stats
    fitness = min(player.hp, 10) - 10 + bool(player.charges)
    return earth * stats.earth + fire * stats.fire + air * stats.air + water * stats.water + fitness
