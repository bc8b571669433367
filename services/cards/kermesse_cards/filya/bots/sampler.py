"""Imagines the hidden hands, plays each card out in them, and keeps the one worth most."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kermesse_cards.filya.bots.playout import Bits, bits_for, play_out
from kermesse_cards.filya.bots.situation import Situation, chance_for, hidden_hands, unseen_cards
from kermesse_cards.filya.bots.worth import Worth
from kermesse_cards.filya.rules.cards import Cards

# Effort is counted in imagined cards, not in time, so that a situation has one answer.
CARDS_PER_MOVE = 5000
MAX_DEALS_PER_ROUND = 48
TRIES_TO_FIT = 8


def best_card(situation: Situation, cards: Cards, worth: Worth) -> str:
    bits = bits_for(situation.trump)
    candidates = distinct_cards(situation, bits, cards)
    earned = dict.fromkeys(candidates, 0)
    deals = _imagined_deals(situation, bits)
    cards_left = len(situation.hand) * situation.seats

    # Each round tries the same deals on every candidate, then drops the worse half.
    rounds = (len(candidates) - 1).bit_length()
    for _ in range(rounds):
        count = CARDS_PER_MOVE // (rounds * len(candidates) * cards_left)
        sample = list(islice(deals, min(count, MAX_DEALS_PER_ROUND)))
        for card in candidates:
            earned[card] += _earnings(situation, bits, card, sample, worth)
        candidates.sort(key=earned.__getitem__, reverse=True)
        del candidates[(len(candidates) + 1) // 2 :]
    return candidates[0]


def distinct_cards(situation: Situation, bits: Bits, cards: Cards) -> list[str]:
    """The cards, with one standing for neighbours that no live card lies between."""
    live = bits.set_of(unseen_cards(situation)) | bits.set_of(situation.trick)
    distinct = {}
    for card in cards:
        bit = bits.of[card]
        # The mamka is never like her neighbours: a trump lead forces her out.
        distinct[bits.suit[bit], bits.beating[bit] & live, bit == bits.mamka] = card
    return list(distinct.values())


def _imagined_deals(situation: Situation, bits: Bits) -> Iterator[list[int]]:
    """Hands by seat, without end, that agree with the play so far."""
    chance = chance_for(situation)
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


def _earnings(
    situation: Situation, bits: Bits, card: str, deals: Sequence[list[int]], worth: Worth
) -> int:
    seat, seats = situation.seat, situation.seats
    taken = situation.taken
    leader = (seat - len(situation.trick)) % seats
    opening = [bits.of[played] for played in (*situation.trick, card)]

    total = 0
    for deal in deals:
        hands = deal.copy()
        hands[seat] ^= opening[-1]
        tricks = play_out(bits, situation.causes, hands, taken.copy(), leader, opening)
        total += worth(tricks)
    return total
