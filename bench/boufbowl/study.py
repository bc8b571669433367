"""Whole matches between bots, under the real rules: python -m bench.boufbowl.study"""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import mean, stdev

import numpy as np

from bench.boufbowl import RULES, matches
from bench.options import table
from kermesse_battle.boufbowl.bots.plans import Skills
from kermesse_battle.boufbowl.rules import clubs, events
from kermesse_battle.boufbowl.rules.clubs import Club, Member
from kermesse_battle.boufbowl.rules.ruleset import CLASS_NAMES, ClassName
from kermesse_battle.boufbowl.rules.state import Level

COUNTED = ("Throws", "Catches", "Interceptions", "Fights", "Falls", "Knocked out")
BEST_CLUBS = 10
# The clubs that are left in each heat, and the matches of each, for a study of 1,000.
HEATS = ((120, 20), (40, 60), (16, 150))


@dataclass(frozen=True)
class Side:
    level: Level
    club: Club
    skills: Skills = Skills.ALL


@dataclass(frozen=True)
class Played:
    sides: tuple[Side, Side]
    score: tuple[int, int]
    counts: Counter[str]

    def points(self, team: int) -> float:
        lead = self.score[team] - self.score[1 - team]
        return 0.5 if not lead else float(lead > 0)


Fixture = tuple[str, Side, Side]
Player = Callable[[Iterable[Fixture]], Iterable[Played]]


def any_club(chance: Random) -> Club:
    """Any legal one. A class may come several times."""
    while True:
        classes = chance.choices(CLASS_NAMES, k=RULES.team.club_size)
        club = Club("Any", "cania", tuple(map(Member, RULES.defaults.names, classes)))
        if clubs.is_legal(club, RULES):
            return club


def play_one(fixture: Fixture) -> Played:
    seed, a, b = fixture
    counts: Counter[str] = Counter()
    given = (a.level, b.level), (a.club, b.club), (a.skills, b.skills)
    for _, turn, match in matches.play(RULES, seed.encode(), *given):
        counts.update(filter(None, map(_counted, turn.events)))
        score = match.teams[0].score, match.teams[1].score
    return Played((a, b), score, counts)


def _counted(event: events.Event) -> str | None:
    match event:
        case events.Thrown():
            return "Throws"
        case events.Tested(kind="catch", success=True):
            return "Catches"
        case events.Tested(kind="intercept", success=True):
            return "Interceptions"
        case events.Fought():
            return "Fights"
        case events.Moved(fell=True):
            return "Falls"
        case events.Status(hp=0):
            return "Knocked out"
    return None


def _fixtures(name: str, count: int, a: partial[Side], b: partial[Side]) -> Iterator[Fixture]:
    """Each pair of clubs meets twice, and the bots change ends with their clubs."""
    chance = Random(name)
    for number in range(count // 2):
        first, second = a(any_club(chance)), b(any_club(chance))
        yield f"{name} {number}", first, second
        yield f"{name} {number} back", second, first


def _share(points: Sequence[float]) -> str:
    error = 1.96 * stdev(points) / math.sqrt(len(points))
    return f"{100 * mean(points):.1f}% ± {100 * error:.1f}"


def equals(play: Player, level: Level, count: int) -> list[object]:
    side = partial(Side, level)
    played = list(play(_fixtures(level, count, side, side)))
    decided = [each.points(0) for each in played if each.points(0) != 0.5]
    counts = sum((each.counts for each in played), Counter[str]())
    return [
        level,
        len(played),
        f"{mean(sum(each.score) for each in played):.2f}",
        f"{1 - len(decided) / len(played):.0%}",
        _share(decided),
        *(f"{counts[name] / len(played):.1f}" for name in COUNTED),
    ]


def duel(play: Player, name: str, count: int, a: partial[Side], b: partial[Side]) -> list[object]:
    points = [each.points(n % 2) for n, each in enumerate(play(_fixtures(name, count, a, b)))]
    return [name, len(points), *map(points.count, (1, 0.5, 0)), _share(points)]


def best_clubs(play: Player, scale: float) -> Iterator[str]:
    """Drawn clubs meet drawn clubs, and the best go on. A heat's ranking starts afresh."""
    chance = Random("clubs")
    field = [any_club(chance) for _ in range(HEATS[0][0])]
    every: list[Played] = []
    for heat, (left, count) in enumerate(HEATS):
        field, each = field[:left], max(round(count * scale), 2)
        fixtures: list[Fixture] = []
        for n, club in enumerate(club for club in field for _ in range(each)):
            own, other, seed = (
                Side("easy", club),
                Side("easy", any_club(chance)),
                f"heat {heat} {n}",
            )
            fixtures.append((seed, other, own) if n % 2 else (seed, own, other))
        played = list(play(fixtures))
        points: dict[Club, list[float]] = {club: [] for club in field}
        for n, match in enumerate(played):
            points[match.sides[n % 2].club].append(match.points(n % 2))
        field.sort(key=lambda club: -mean(points[club]))
        every += played
    best = field[:BEST_CLUBS]
    yield table(
        ["Best clubs", "Score"],
        ([" ".join(sorted(_classes(club).elements())), _share(points[club])] for club in best),
    )
    yield table(
        ["Class", "In the best clubs", "Points of score for each in a club"],
        (
            [name, sum(name in _classes(club) for club in best), f"{100 * effect:+.1f}"]
            for effect, name in sorted(zip(_effects(every), CLASS_NAMES, strict=True), reverse=True)
        ),
    )


def _classes(club: Club) -> Counter[ClassName]:
    return Counter(member.class_name for member in club.players)


def _effects(played: Sequence[Played]) -> list[float]:
    """By least squares, against the mean class."""
    counts = [[_classes(side.club) for side in each.sides] for each in played]
    leads = np.array([[a[name] - b[name] for name in CLASS_NAMES] for a, b in counts], dtype=float)
    points = np.array([each.points(0) - 0.5 for each in played])
    return [float(effect) for effect in np.linalg.lstsq(leads, points, rcond=1e-9)[0]]


def study(count: int, hard_count: int, processes: int) -> Iterator[str]:
    easy, hard = partial(Side, "easy"), partial(Side, "hard")
    duels = [
        ("easy against one that only runs", count, easy, partial(Side, "runner")),
        ("easy against one that never tackles", count, easy, partial(easy, skills=~Skills.TACKLES)),
        ("easy against one that never passes", count, easy, partial(easy, skills=~Skills.PASSES)),
        ("hard against easy", hard_count, hard, easy),
    ]
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        play: Player = partial(pool.map, play_one, chunksize=10)
        yield table(
            ["Duel", "Matches", "Won", "Drawn", "Lost", "Score"], (duel(play, *d) for d in duels)
        )
        yield from best_clubs(play, count / 1000)
        yield table(
            ["Bots", "Matches", "Touchdowns", "Draws", "First side's share of wins", *COUNTED],
            [equals(play, "easy", count), equals(play, "hard", hard_count)],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = range(20, 100_001)
    parser.add_argument("--matches", type=int, default=1000, choices=sizes, metavar="N")
    parser.add_argument("--hard-matches", type=int, default=200, choices=sizes, metavar="N")
    parser.add_argument("--processes", type=int, default=2, choices=range(1, 65), metavar="N")
    given = parser.parse_args()
    for found in study(given.matches, given.hard_matches, given.processes):
        print(found, end="\n\n", flush=True)


if __name__ == "__main__":
    main()
