"""The strongest bot: puts a situation to the compiled tree search, and reads its answer."""

import time
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from kermesse_cards.filya.bots import tree
from kermesse_cards.filya.bots.playout import appetites, bits_for
from kermesse_cards.filya.bots.sampler import distinct_cards
from kermesse_cards.filya.bots.situation import Situation, chance_for, hidden_hands
from kermesse_cards.filya.bots.worth import nets_for
from kermesse_cards.filya.rules.cards import HAND_SIZE
from kermesse_cards.filya.rules.ruleset import Causes, Silver

# Effort is counted in imagined cards, so that a situation has one answer. Only a machine
# several times slower than ours meets the limit of time first.
CARDS_PER_MOVE = 240_000
MAX_DEALS = 16_000
MAX_CPU_SECONDS = 0.04
DEALS_PER_ROUND = 500


def best_card(situation: Situation) -> str:
    began = time.thread_time()
    bits = bits_for(situation.trump)
    candidates = distinct_cards(situation, bits, situation.legal)
    if len(candidates) == 1:
        return candidates[0]

    deals = min(CARDS_PER_MOVE // (len(situation.hand) * situation.seats), MAX_DEALS)
    rounds = deals // DEALS_PER_ROUND
    nodes = tree.seedling(rounds * DEALS_PER_ROUND)
    position = _position(situation, bits.set_of(candidates))
    ends = _ends(situation.causes, situation.silver, situation.pairs, situation.sides)
    chance = chance_for(situation)
    for _ in range(rounds):
        tree.grow(nodes, DEALS_PER_ROUND, chance.getrandbits(62) + 1, ends, *position)
        if time.thread_time() - began > MAX_CPU_SECONDS:
            break
    visits = tree.root_visits(nodes)
    return max(candidates, key=lambda card: visits.get(bits.of[card], 0))


def _position(situation: Situation, candidates: int) -> list[NDArray[np.int64]]:
    """`tree.grow`'s last arguments."""
    bits = bits_for(situation.trump)
    fined, eager = (sum(1 << n for n in counts) for counts in appetites(situation.causes))
    own = bits.set_of(situation.hand)
    facts = [situation.seat, situation.seats, own, candidates, bits.mamka, fined, eager]
    # The seat with the least choice is served first, so that the others rarely run short.
    hidden = sorted(
        (len(hand.possible) - hand.size, seat, hand.size, bits.set_of(hand.possible))
        for seat, hand in hidden_hands(situation).items()
    )
    unseen = (1 << len(bits.of)) - 1 - own - bits.set_of(situation.gone + situation.trick)
    weakest_first = sorted(bits.suit)
    return [
        np.array(values, np.int64)
        for values in (
            [*facts, unseen],
            [row[1:] for row in hidden],
            [bits.of[card] for card in situation.trick],
            situation.taken,
            [bits.suit[bit] for bit in weakest_first],
            [bits.beating[bit] for bit in weakest_first],
        )
    ]


@lru_cache(maxsize=16)
def _ends(causes: Causes, silver: Silver, pairs: bool, sides: int) -> NDArray[np.float64]:
    """Each side's silver, scaled to a range of 1, by the sides' tricks as decimal digits."""
    nets = nets_for(causes, silver, pairs)
    ends = np.zeros((10**sides, sides))
    for first in product(range(HAND_SIZE + 1), repeat=sides - 1):
        if sum(first) <= HAND_SIZE:
            tricks = (*first, HAND_SIZE - sum(first))
            ends[int("".join(map(str, tricks)))] = nets[tricks][:sides]
    ends /= max(float(np.ptp(ends)), 1)
    return ends
