"""Whole campaigns between bots, under the real rules: python -m bench.etherlords.study"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from statistics import mean, median

from msgspec.structs import replace

from bench.etherlords import USUAL, campaigns
from bench.etherlords.campaigns import Strategy
from bench.options import table
from kermesse_campaign.etherlords.bots import general
from kermesse_campaign.etherlords.jobs import BotCall
from kermesse_campaign.etherlords.rules.names import NATIONS, Nation
from kermesse_campaign.etherlords.rules.orders import Order
from kermesse_campaign.etherlords.rules.reports import Report
from kermesse_campaign.etherlords.rules.world import World


def never_buys(call: BotCall) -> Sequence[Order]:
    heroes = tuple(replace(hero, can_buy=False) for hero in call.sight.heroes)
    return general.give_orders(replace(call, sight=replace(call.sight, heroes=heroes)))


def ignores_natives(call: BotCall) -> Sequence[Order]:
    open_land = tuple(replace(each, native=0) for each in call.sight.territories)
    return general.give_orders(replace(call, sight=replace(call.sight, territories=open_land)))


def ignores_enemies(call: BotCall) -> Sequence[Order]:
    return general.give_orders(replace(call, sight=replace(call.sight, enemies=())))


RIVALS: dict[str, Callable[[Random], Strategy]] = {
    "Orders at random": campaigns.at_random,
    "Never buys": lambda _: never_buys,
    "Ignores known natives": lambda _: ignores_natives,
    "Ignores enemy heroes": lambda _: ignores_enemies,
}


def wins_of(world: World) -> dict[Nation, float]:
    first = [nation for nation, place in world.places().items() if place == 1]
    return {nation: (nation in first) / len(first) for nation in NATIONS}


def equals(count: int) -> tuple[dict[Nation, float], dict[str, float]]:
    """Each nation's share of the wins, and what a campaign is like."""
    wins, counts = dict.fromkeys(NATIONS, 0.0), Counter[str]()
    bought: dict[int, list[int]] = {2: [], 3: []}
    margins, held = [], 0
    for number in range(count):
        played = list(campaigns.play(campaigns.begun(USUAL, f"equals {number}".encode()), {}))
        halfway, world = played[len(played) // 2 - 1][0].world, played[-1][0].world
        for nation, share in wins_of(world).items():
            wins[nation] += share / count
        *_, second, first = sorted(world.scores().values())
        margins.append(first / second - 1)
        held += wins_of(halfway) == wins_of(world)
        for report in (each for _, told in played for each in told if isinstance(each, Report)):
            for duel in report.duels:
                counts["duels with natives"] += duel.other.hero is None
                counts["duels between heroes"] += duel.nations[1:] == (report.nation,)
            counts["territories taken from a rival"] += len(report.lost)
            for order in (order for hero in report.heroes for order in hero.orders):
                counts["attacks on heroes"] += order.verb == "attack"
                if order.level:
                    bought[order.level].append(report.turn)
    return wins, {
        **{name: total / count for name, total in counts.items()},
        **{f"median turn of buying level {n}": median(turns) for n, turns in bought.items()},
        "winner's median lead, %": 100 * median(margins),
        "leader at half time wins, %": 100 * held / count,
    }


def against(rival: Callable[[Random], Strategy], count: int) -> tuple[float, float]:
    """Two nations each: our bot's share of the wins, and its points for each of the rival's."""
    won, ratios = 0.0, []
    for number in range(count):
        chance = Random(number)
        theirs = chance.sample(NATIONS, 2)
        begun = campaigns.begun(USUAL, f"against {number}".encode())
        *_, (over, _) = campaigns.play(begun, dict.fromkeys(theirs, rival(chance)))
        won += sum(share for nation, share in wins_of(over.world).items() if nation not in theirs)
        scores = over.world.scores()
        lost = sum(scores[nation] for nation in theirs)
        ratios.append((sum(scores.values()) - lost) / lost)
    return won / count, mean(ratios)


def _share(share: float, count: int) -> str:
    return f"{share:.1%} ± {196 * math.sqrt(share * (1 - share) / count):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.etherlords.study", description=__doc__)
    parser.add_argument("--campaigns", type=int, default=400, choices=range(1, 10_001), metavar="N")
    count = parser.parse_args().campaigns
    wins, figures = equals(count)
    print(table(["Nation", "Wins"], ([n, _share(share, count)] for n, share in wins.items())), "\n")
    print(table(["A campaign", ""], ([name, f"{n:.1f}"] for name, n in figures.items())), "\n")
    duels = ((name, *against(rival, count)) for name, rival in RIVALS.items())
    rows = ([name, _share(share, count), f"{ratio:.2f}×"] for name, share, ratio in duels)
    print(table(["Rival", "Our bot wins", "Its points"], rows))


if __name__ == "__main__":
    main()
