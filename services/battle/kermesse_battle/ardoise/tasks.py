"""What the battle worker does for Ardoise. Importing this compiles the engine."""

from functools import lru_cache

import msgspec

from kermesse_battle.ardoise import jobs
from kermesse_battle.ardoise.bots.careers import house_careers
from kermesse_battle.ardoise.jobs import Clash, HouseCall
from kermesse_battle.ardoise.rules.combat import VERDICTS, Arena
from kermesse_battle.ardoise.rules.house import House, HouseGhost
from kermesse_battle.ardoise.rules.reports import Fight, Forecast
from kermesse_battle.ardoise.rules.ruleset import Ruleset
from kermesse_battle.ardoise.rules.slates import arranged
from kermesse_core.matches.game import Task


def fight(clash: Clash) -> Fight:
    arena = Arena(clash.units, clash.rules)
    report = arena.report(arranged(clash.slate, clash.order), clash.rival)
    return Fight(_numbers(clash), report, arena.best(clash.slate, clash.rival))


def forecast(clash: Clash) -> Forecast:
    arena = Arena(clash.units, clash.rules)
    met = arena.meet([arranged(clash.slate, clash.order)], [clash.rival])
    verdict, margin, _ = met[0, 0].tolist()
    best = arena.best(clash.slate, clash.rival)
    return Forecast(_numbers(clash), VERDICTS[verdict], margin, best)


def house(call: HouseCall) -> House:
    ghosts = _ghosts_under(msgspec.json.encode(call.rules))
    return tuple(ghosts[round][bot] for round, bot in enumerate(call.picks))


@lru_cache(maxsize=8)
def _ghosts_under(ruleset: bytes) -> list[list[HouseGhost]]:
    """By round and bot."""
    rules = msgspec.json.decode(ruleset, type=Ruleset)
    found = []
    for slates in zip(*house_careers(rules), strict=True):
        share = sum(map(rules.worth, slates)) * rules.ghosts.least_worth_percent
        least_worth = -(-share // (100 * len(slates)))
        found.append([HouseGhost(slate, least_worth) for slate in slates])
    return found


def _numbers(clash: Clash) -> tuple[int, ...]:
    return tuple(slot + 1 for slot in clash.order)


TASKS = (
    Task(jobs.COMBAT, Clash, fight),
    Task(jobs.FORECAST, Clash, forecast),
    Task(jobs.HOUSE, HouseCall, house),
)
