"""Plays an imagined deal to its end, quickly, with every hand known and a rule of thumb.

A set of cards is an integer with one bit for each card. Plain cards lie in the low bits by
rank, with the suits interleaved, and trumps above them. So the highest bit of any hand is
its card most likely to take a trick, and the lowest its least likely.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from kermesse_cards.filya.notation import Suit
from kermesse_cards.filya.rules.cards import (
    HAND_SIZE,
    MAMKA,
    SUIT_IN_PLAY,
    SUITS,
    plain_cards,
    trumps,
)
from kermesse_cards.filya.rules.ruleset import Causes


class Bits:
    """The deck as bits, under one trump."""

    def __init__(self, trump: Suit) -> None:
        plain = [plain_cards(suit) for suit in SUITS if suit != trump]
        by_rank = [cards[place] for place in range(8) for cards in plain if place < len(cards)]
        weakest_first = reversed([*trumps(trump), *by_rank])
        self.of = {card: 1 << place for place, card in enumerate(weakest_first)}
        self.mamka = self.of[MAMKA]
        self.trumps = self.set_of(trumps(trump))

        suit_of = SUIT_IN_PLAY[trump]
        # By a card's bit: the cards of its suit in play, and those that would beat it.
        self.suit = {
            bit: self.set_of(other for other in self.of if suit_of[other] == suit_of[card])
            for card, bit in self.of.items()
        }
        self.beating = {bit: (suit | self.trumps) & -(bit << 1) for bit, suit in self.suit.items()}

    def set_of(self, cards: Iterable[str]) -> int:
        return sum(self.of[card] for card in cards)


bits_for = cache(Bits)


@cache
def appetites(causes: Causes) -> tuple[frozenset[int], frozenset[int]]:
    """The counts of tricks that are fined, and the counts that want a trick while a side is.

    A fined side takes a trick to escape, and one that is past all fines takes it to stop that.
    Every other side ducks, which keeps its own zero and spoils another's.
    """
    fined = frozenset({causes.horn_tricks, causes.tryukha_tricks})
    return fined, fined.union(range(max(fined), HAND_SIZE))


def play_out(
    bits: Bits,
    causes: Causes,
    hands: list[int],
    taken: list[int],
    leader: int,
    opening: Sequence[int],
) -> tuple[int, ...]:
    """Each side's tricks at the end. Uses up `hands` (by seat) and `taken` (by side).

    `opening` holds the cards of the open trick, which are no longer in `hands`.
    This is the bot's inner loop, which is why the choice of a card is not a function.
    """
    seats, sides = len(hands), len(taken)
    suit_of, beating_of, trump_cards, mamka = bits.suit, bits.beating, bits.trumps, bits.mamka

    led, beating, winner = suit_of[opening[0]], beating_of[opening[0]], leader
    for place, card in enumerate(opening):
        if card & beating:
            beating, winner = beating_of[card], (leader + place) % seats
    played = len(opening)
    left = hands[leader].bit_count() + 1
    fined, eager = appetites(causes)
    taking = fined if fined.isdisjoint(taken) else eager

    while True:
        for place in range(played, seats):
            seat = (leader + place) % seats
            hand = hands[seat]
            legal = mamka if led == trump_cards and hand & mamka else hand & led or hand
            winning = legal & beating
            losing = legal ^ winning
            side = seat % sides
            ours = winner % sides == side
            if taken[side] in taking:
                if winning and not (ours and losing):
                    last = place == seats - 1
                    card = winning & -winning if last else 1 << winning.bit_length() - 1
                else:
                    card = losing & -losing
            elif ours or (not losing and place == seats - 1):
                # The trick is ours anyway, so it is the time to shed a dangerous card.
                card = 1 << legal.bit_length() - 1
            elif losing:
                card = 1 << losing.bit_length() - 1
            else:
                card = winning & -winning
            hands[seat] = hand ^ card
            if card & beating:
                beating, winner = beating_of[card], seat

        side = winner % sides
        taken[side] += 1
        left -= 1
        if not left:
            return tuple(taken)
        taking = fined if fined.isdisjoint(taken) else eager
        leader, played = winner, 1
        hand = hands[leader]
        card = 1 << hand.bit_length() - 1 if taken[side] in taking else hand & -hand
        hands[leader] = hand ^ card
        led, beating = suit_of[card], beating_of[card]
