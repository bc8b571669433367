"""The bot: imagines the hidden hands, plays each card out in them, and keeps the richest.

It is paid in the table's own silver, so chasing a zero, dodging a horn or a tryukha,
spoiling another's zero and helping a partner all follow from the settlement.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

import msgspec

from kermesse_cards.filya.bots.playout import Bits, bits_for, play_out
from kermesse_cards.filya.bots.situation import Situation, hidden_hands, unseen_cards
from kermesse_cards.filya.rules.ruleset import Causes, Silver
from kermesse_cards.filya.rules.settlement import divide_silver
from kermesse_cards.filya.rules.standings import standings
from kermesse_cards.filya.rules.tricks import legal_cards

# Effort is counted in imagined cards, not in time, so that a situation has one answer.
CARDS_PER_MOVE = 5000
MAX_DEALS_PER_ROUND = 48
TRIES_TO_FIT = 8


def choose_card(situation: Situation) -> str:
    bits = bits_for(situation.trump)
    candidates = _distinct_cards(situation, bits)
    earned = dict.fromkeys(candidates, 0)
    deals = _imagined_deals(situation, bits)
    cards_left = len(situation.hand) * situation.seats

    # Each round tries the same deals on every candidate, then drops the worse half.
    rounds = (len(candidates) - 1).bit_length()
    for _ in range(rounds):
        count = CARDS_PER_MOVE // (rounds * len(candidates) * cards_left)
        sample = list(islice(deals, min(count, MAX_DEALS_PER_ROUND)))
        for card in candidates:
            earned[card] += _earnings(situation, bits, card, sample)
        candidates.sort(key=earned.__getitem__, reverse=True)
        del candidates[(len(candidates) + 1) // 2 :]
    return candidates[0]


def _distinct_cards(situation: Situation, bits: Bits) -> list[str]:
    """The legal cards, with one standing for neighbours that no live card lies between."""
    live = bits.set_of(unseen_cards(situation)) | bits.set_of(situation.trick)
    distinct = {}
    for card in legal_cards(situation.hand, situation.trick, situation.trump):
        bit = bits.of[card]
        # The mamka is never like her neighbours: a trump lead forces her out.
        distinct[bits.suit[bit], bits.beating[bit] & live, bit == bits.mamka] = card
    return list(distinct.values())


def _imagined_deals(situation: Situation, bits: Bits) -> Iterator[list[int]]:
    """Hands by seat, without end, that agree with the play so far."""
    chance = Random(msgspec.json.encode(situation))
    unseen = [bits.of[card] for card in unseen_cards(situation)]
    own = bits.set_of(situation.hand)
    # The seat with the least choice is served first, so that the others rarely run short.
    needs = sorted(
        (len(hand.possible) - hand.size, seat, hand.size, bits.set_of(hand.possible))
        for seat, hand in hidden_hands(situation).items()
    )
    misfits = 0
    while True:
        pack = sorted(unseen, key=lambda _: chance.random())
        hands = [own] * situation.seats
        dealt = 0
        for _, seat, size, possible in needs:
            # A deal that will not fit must not hold the move up: it is let off the voids.
            free = (possible if misfits < TRIES_TO_FIT else -1) & ~dealt
            cards = [card for card in pack if card & free][:size]
            if len(cards) < size:
                misfits += 1
                break
            hands[seat] = sum(cards)
            dealt |= hands[seat]
        else:
            misfits = 0
            yield hands


def _earnings(situation: Situation, bits: Bits, card: str, deals: Sequence[list[int]]) -> int:
    seat, seats = situation.seat, situation.seats
    sides = 2 if situation.pairs else seats
    taken = [sum(winner % sides == side for winner in situation.winners) for side in range(sides)]
    leader = (seat - len(situation.trick)) % seats
    opening = [bits.of[played] for played in (*situation.trick, card)]
    nets = _nets(situation.causes, situation.silver, situation.pairs)

    total = 0
    for deal in deals:
        hands = deal.copy()
        hands[seat] ^= opening[-1]
        tricks = play_out(bits, situation.causes, hands, taken.copy(), leader, opening)
        total += nets[tricks][seat]
    return total


class _Nets(dict[tuple[int, ...], list[int]]):
    """Each seat's net silver by the sides' tricks, worked out on first use."""

    def __init__(self, causes: Causes, silver: Silver, pairs: bool) -> None:
        self._causes, self._silver, self._pairs = causes, silver, pairs

    def __missing__(self, side_tricks: tuple[int, ...]) -> list[int]:
        tricks = (*side_tricks, 0, 0) if self._pairs else side_tricks
        silver, _ = divide_silver(standings(tricks, self._pairs, self._causes), self._silver)
        self[side_tricks] = [sum(line.amount for line in lines) for lines in silver]
        return self[side_tricks]


_nets = lru_cache(maxsize=16)(_Nets)
