"""Filya's bot against simple players: silver per deal, with a 95% interval.

python -m bench.filya_bots [--deals N] [--seed N]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from kermesse_cards.filya.bots.player import choose_card
from kermesse_cards.filya.bots.situation import Situation, situation_of
from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.messages import SeatResult
from kermesse_cards.filya.rules.cards import PLACE, RANKS, SUIT_IN_PLAY
from kermesse_cards.filya.rules.deal import shuffle_and_deal
from kermesse_cards.filya.rules.play import play_card
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.rules.tricks import legal_cards, winning_index
from kermesse_core import rulesets
from kermesse_core.matches.game import Seat

Player = Callable[[Situation, Random], str]

RULES = rulesets.load("filya", Ruleset, FILYA.built_in_ruleset, None)
# A bot game is played as `two` is.
SEATS = {"two": 2, "three": 3, "four": 4, "pairs": 4}


def bot(situation: Situation, chance: Random) -> str:
    return choose_card(situation)


def at_random(situation: Situation, chance: Random) -> str:
    return chance.choice(legal_cards(situation.hand, situation.trick, situation.trump))


def greedy(situation: Situation, chance: Random) -> str:
    """Looks one trick ahead: takes it while on a horn or a tryukha, and otherwise ducks it."""
    trick, trump = situation.trick, situation.trump

    def strength(card: str) -> int:
        return (
            100 - PLACE[trump][card] if SUIT_IN_PLAY[trump][card] == trump else RANKS.index(card[0])
        )

    legal = sorted(legal_cards(situation.hand, trick, trump), key=strength)
    sides = 2 if situation.pairs else situation.seats
    taken = sum(winner % sides == situation.seat % sides for winner in situation.winners)
    winning = [card for card in legal if winning_index((*trick, card), trump) == len(trick)]
    losing = [card for card in legal if card not in winning]
    if taken in (situation.causes.horn_tricks, situation.causes.tryukha_tricks):
        return winning[-1] if winning else legal[0]
    return losing[-1] if losing else legal[0]


def play_deal(mode: str, player: Player, rival: Player, seat: int, seed: bytes) -> SeatResult:
    """The result of `player` in one seat, with its partner's too in pairs."""
    seats = [Seat(f"account-{number}") for number in range(SEATS[mode])]
    ours = {seat, (seat + 2) % 4} if mode == "pairs" else {seat}
    chance = Random(seed)
    deal = shuffle_and_deal(mode, seats, None, seed)
    while (turn := deal.turn) is not None:
        card = (player if turn in ours else rival)(situation_of(deal, RULES), chance)
        deal = play_card(deal, turn, card, RULES, now=0).state
    assert deal.result is not None
    return deal.result.seats[seat]


@dataclass(frozen=True)
class Strength:
    """`gain` is the bot's silver per deal over what a rival makes of the same cards."""

    net: float
    gain: float
    margin: float
    wins: float
    losses: float


def measure(mode: str, rival: Player, deals: int, seed: int, player: Player = bot) -> Strength:
    results, gains = [], []
    for number in range(deals):
        seat, deal_seed = number % SEATS[mode], f"{seed}:{number}".encode()
        result = play_deal(mode, player, rival, seat, deal_seed)
        results.append(result)
        gains.append(result.net - play_deal(mode, rival, rival, seat, deal_seed).net)
    return Strength(
        net=statistics.fmean(result.net for result in results),
        gain=statistics.fmean(gains),
        margin=1.96 * statistics.stdev(gains) / deals**0.5,
        wins=statistics.fmean(result.verdict == "win" for result in results),
        losses=statistics.fmean(result.verdict == "loss" for result in results),
    )


class TimedBot:
    def __init__(self) -> None:
        self.seconds: list[float] = []

    def __call__(self, situation: Situation, chance: Random) -> str:
        began = time.process_time()
        card = choose_card(situation)
        self.seconds.append(time.process_time() - began)
        return card


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="for each mode and rival")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("an interval needs at least 2 deals")

    print("| Mode | Rivals | Net silver | Gain | Won | Lost | CPU ms a move (p99) |")
    print("|---|---|---|---|---|---|---|")
    for mode in SEATS:
        for name, rival in (("random", at_random), ("greedy", greedy)):
            timed = TimedBot()
            found = measure(mode, rival, options.deals, options.seed, timed)
            mean = 1000 * statistics.fmean(timed.seconds)
            p99 = 1000 * statistics.quantiles(timed.seconds, n=100)[-1]
            print(
                f"| {mode} | {name} | {found.net:+.0f} | {found.gain:+.0f} ± {found.margin:.0f} "
                f"| {found.wins:.0%} | {found.losses:.0%} | {mean:.1f} ({p99:.1f}) |",
                flush=True,
            )


if __name__ == "__main__":
    main()
