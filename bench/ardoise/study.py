"""Whole runs between bots, under the real rules: python -m bench.ardoise.study [--runs N]"""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from random import Random
from statistics import mean, stdev

from bench.ardoise import RULES
from bench.options import table
from kermesse_battle.ardoise.bots import careers, shoppers
from kermesse_battle.ardoise.rules import shop
from kermesse_battle.ardoise.rules.combat import Arena
from kermesse_battle.ardoise.rules.player import Player
from kermesse_battle.ardoise.rules.slates import ORDERS, UNITS, Slate, UnitName, arranged

ACCURACIES = (50, 65, 80, 90, 100)
USUAL = 80
# How many orders a player tries, the shop's own among them.
EFFORTS = (1, 2, 4, 8, 384)
USUAL_EFFORT = 4

ARENA = Arena(RULES.units, RULES.combat)
Careers = list[list[Player]]


@dataclass
class Tally:
    """`scores` holds each run's combats, as 1, 0.5 or 0."""

    scores: list[list[float]] = field(default_factory=list)
    # By unit: the score of each combat that it was in, with the round.
    fought: dict[UnitName, list[tuple[int, float]]] = field(
        default_factory=lambda: defaultdict(list)
    )

    @property
    def score(self) -> float:
        return mean(score for run in self.scores for score in run)

    @property
    def runs_won(self) -> float:
        return mean(run.count(1) >= RULES.run.wins for run in self.scores)

    def points(self) -> tuple[float, float]:
        """The Elo gap that gives this score, and its 95% interval, with a run as one sample."""
        score, length = self.score, mean(map(len, self.scores))
        spread = stdev(sum(run) - score * len(run) for run in self.scores) / length
        error = 1.96 * spread / math.sqrt(len(self.scores))
        slope = 400 / math.log(10) / (score * (1 - score))
        return 400 * math.log10(score / (1 - score)), error * slope


def shop_through(name: str, count: int, accuracy: int, shopper: shoppers.Shopper) -> Careers:
    """No result changes a purse, so a bot's slates can be bought before its combats are fought."""
    each = (careers.career(f"{name} {n}", accuracy, shopper, RULES) for n in range(count))
    return [list(islice(career, RULES.run.rounds)) for career in each]


def play(players: Careers, ghosts: Sequence[Sequence[Slate]], effort: int) -> Tally:
    tally, rivals, tries = Tally(), Random(1), Random(2)
    for career in players:
        scores: list[float] = []
        drawn = [rivals.choice(ghosts)[round] for round in range(len(career))]
        for round, (player, ghost) in enumerate(zip(career, drawn, strict=True)):
            if effort == len(ORDERS):
                score = {"win": 1, "draw": 0.5, "loss": 0}[ARENA.best(player.slate, ghost).verdict]
            else:
                orders = [ORDERS[0], *tries.sample(ORDERS[1:], effort - 1)]
                met = ARENA.meet([arranged(player.slate, order) for order in orders], [ghost])
                score = (int(met[:, 0, 0].max()) + 1) / 2
            scores.append(score)
            for unit in {unit.unit for unit in player.slate if unit}:
                tally.fought[unit].append((round, score))
            if scores.count(1) >= RULES.run.wins or scores.count(0) >= RULES.run.losses:
                break
        tally.scores.append(scores)
    return tally


def _slates(players: Careers) -> list[list[Slate]]:
    return [[player.slate for player in career] for career in players]


def _results(tally: Tally) -> list[str]:
    return [
        f"{tally.score:.1%}",
        "{:+.0f} ± {:.0f}".format(*tally.points()),
        f"{tally.runs_won:.1%}",
    ]


def _units(played: Sequence[tuple[Careers, Tally]]) -> Iterator[list[object]]:
    seen: Counter[str] = Counter()
    bought: Counter[str] = Counter()
    by_round: dict[int, list[float]] = defaultdict(list)
    for players, tally in played:
        for career, scores in zip(players, tally.scores, strict=True):
            held: Counter[str] = Counter()
            for round, (player, score) in enumerate(zip(career, scores, strict=False)):
                by_round[round].append(score)
                draws = range(player.rerolls + 1)
                offered = {
                    u
                    for n in draws
                    for u in shop.offers_for(player.offer_seed, round + 1, n, RULES)
                }
                now: Counter[str] = Counter(unit.unit for unit in player.slate if unit)
                seen.update(offered)
                bought.update(offered & (now - held).keys())
                held = now
    usual = {round: mean(scores) for round, scores in by_round.items()}
    for unit in UNITS:
        fought = [each for _, tally in played for each in tally.fought[unit]]
        yield [
            unit,
            RULES.units[unit].rank,
            f"{bought[unit] / seen[unit]:.0%}",
            f"{len(fought):,}",
            f"{mean(score == 1 for _, score in fought):.0%}",
            f"{100 * mean(score - usual[round] for round, score in fought):+.1f}",
        ]


def study(runs: int) -> Iterator[str]:
    careful, each = careers.careful_shopper(RULES), runs // len(ACCURACIES)
    ghosts = _slates(shop_through("ghost", each // 2, USUAL, careful))
    players = {accuracy: shop_through("player", each, accuracy, careful) for accuracy in ACCURACIES}
    tallies = {accuracy: play(own, ghosts, USUAL_EFFORT) for accuracy, own in players.items()}
    results = ["Score", "In rating points", "Runs won"]
    yield table(
        ["Right answers", "Gold a round", *results],
        (
            [f"{a}%", f"{mean(p.income for own in players[a] for p in own):.1f}", *_results(tally)]
            for a, tally in tallies.items()
        ),
    )
    yield table(
        ["Orders tried", *results],
        ([effort, *_results(play(players[USUAL], ghosts, effort))] for effort in EFFORTS),
    )
    hasty = shop_through("hasty", each, USUAL, partial(shoppers.hasty, RULES))
    house = careers.house_careers(RULES)
    yield table(
        ["Against the house", *results],
        (
            [f"{name} shopper, {effort} tried", *_results(play(own, house, effort))]
            for name, own in (("Hasty", hasty), ("Careful", players[USUAL]))
            for effort in (1, USUAL_EFFORT)
        ),
    )
    yield table(
        ["Unit", "Rank", "Bought", "Combats", "Won", "Score against the round's"],
        _units([(players[accuracy], tallies[accuracy]) for accuracy in ACCURACIES]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--runs", type=int, default=10_000, choices=range(500, 100_001), metavar="N"
    )
    for found in study(parser.parse_args().runs):
        print(found, end="\n\n", flush=True)


if __name__ == "__main__":
    main()
