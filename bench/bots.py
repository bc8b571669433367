"""Filya's bots against each other: silver per deal, with a 95% interval, and CPU per move.

python -m bench.bots [--deals N] [--seed N] [--mode MODE] [--characters]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from kermesse_cards.filya.bots.players import PLAYERS
from kermesse_cards.filya.bots.situation import Situation, chance_for, situation_of
from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.rules.deal import shuffle_and_deal
from kermesse_cards.filya.rules.modes import FORMATS, HOMES
from kermesse_cards.filya.rules.play import play_card
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.tasks import compile_search
from kermesse_cards.filya.views import SeatResult
from kermesse_core import rulesets
from kermesse_core.matches.game import Seat

Player = Callable[[Situation], str]

RULES = rulesets.load("filya", Ruleset, FILYA.built_in_ruleset, None)
MODES = ("two", "three", "four", "pairs")
MAX_CPU_MS = 50


def at_random(situation: Situation) -> str:
    return chance_for(situation).choice(situation.legal)


LADDER: dict[str, Player] = {
    "random": at_random,
    "easy": PLAYERS["easy"],
    "normal": PLAYERS["normal"],
    "hard": PLAYERS["hard"],
}


@dataclass
class Contest:
    """For each shuffle, `gains` has the silver that the player won a deal, over its seatings."""

    gains: list[float] = field(default_factory=list)
    results: list[SeatResult] = field(default_factory=list)
    cpu_ms: list[float] = field(default_factory=list)

    @property
    def gain(self) -> float:
        return statistics.fmean(self.gains)

    @property
    def margin(self) -> float:
        return float(1.96 * statistics.stdev(self.gains) / len(self.gains) ** 0.5)

    def mean(self, of: Callable[[SeatResult], float]) -> float:
        return statistics.fmean(map(of, self.results))


def measure(mode: str, player: Player, rival: Player, deals: int, seed: int) -> Contest:
    """Each shuffle is played once for each side, with `player` on that side."""
    table, contest = FORMATS[mode], Contest()
    sides = 2 if table.pairs else table.seats
    seats = [Seat(f"account-{number}") for number in range(table.seats)]

    def timed(situation: Situation) -> str:
        began = time.thread_time()
        card = player(situation)
        contest.cpu_ms.append(1000 * (time.thread_time() - began))
        return card

    for shuffle in range(-(-deals // sides)):
        gain = 0.0
        for side in range(sides):
            deal = shuffle_and_deal(mode, seats, None, f"{seed}:{shuffle}".encode())
            while (turn := deal.turn) is not None:
                card = (timed if turn % sides == side else rival)(situation_of(deal, RULES))
                deal = play_card(deal, turn, card, RULES, now=0).state
            assert deal.result is not None
            nets = [seat.net for seat in deal.result.seats[:sides]]
            # Silver that burns is nobody's gain, so it is measured from the table's mean.
            gain += (nets[side] - statistics.fmean(nets)) / sides
            contest.results.append(deal.result.seats[side])
        contest.gains.append(gain)
    return contest


def _row(mode: str, name: str, rival: str, found: Contest) -> str:
    shares = (
        found.mean(lambda result: result.verdict == "win"),
        found.mean(lambda result: result.verdict == "loss"),
        found.mean(lambda result: result.side_tricks == 0),
    )
    return (
        f"| {mode} | {name} | {rival} | {found.gain:+.0f} ± {found.margin:.0f} | "
        + " | ".join(f"{share:.0%}" for share in shares)
        + f" | {found.mean(lambda result: result.side_tricks):.1f}"
        + f" | {statistics.fmean(found.cpu_ms):.1f} ({max(found.cpu_ms):.1f}) |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="for each row")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mode", choices=MODES, default="two", help="a bot game is played as two")
    parser.add_argument("--characters", action="store_true", help="each against the easy bot")
    options = parser.parse_args()
    if options.deals < 8:
        parser.error("an interval needs at least 8 deals")
    compile_search()

    players = LADDER | {str(name): PLAYERS[name] for name in HOMES}
    rows = [(name, below) for below, name in pairwise(LADDER)]
    if options.characters:
        rows = [(name, "easy") for name in HOMES]
    print("| Mode | Bot | Rivals | Silver a deal | Won | Lost | Zeros | Tricks | CPU ms (max) |")
    print("|---" * 9 + "|")
    missed = []
    for name, rival in rows:
        found = measure(options.mode, players[name], players[rival], options.deals, options.seed)
        print(_row(options.mode, name, rival, found), flush=True)
        if name in LADDER and found.gain <= found.margin:
            missed.append(f"{name} is not shown to win silver from {rival}")
        if max(found.cpu_ms) > MAX_CPU_MS:
            missed.append(f"{name} took over {MAX_CPU_MS} ms of CPU for a move")
    if missed:
        raise SystemExit("; ".join(missed))


if __name__ == "__main__":
    main()
