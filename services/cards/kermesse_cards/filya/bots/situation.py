"""All that a bot is told, and what it can work out from that."""

from random import Random

import msgspec
from msgspec import Struct

from kermesse_cards.filya.notation import Suit
from kermesse_cards.filya.rules.cards import DECK, HAND_SIZE, MAMKA, SUIT_IN_PLAY, Cards
from kermesse_cards.filya.rules.deal import Deal
from kermesse_cards.filya.rules.modes import Bot
from kermesse_cards.filya.rules.ruleset import Causes, Ruleset, Silver
from kermesse_cards.filya.rules.tricks import legal_cards


class Situation(Struct, frozen=True):
    """The part of a seat's view that bears on its card, and the tricks that it saw.

    Clocks and presence are left out, so that one move always means the same job.
    """

    bot: Bot
    seat: int
    seats: int
    pairs: bool
    trump: Suit
    hand: Cards
    first_leader: int
    gone: Cards
    winners: tuple[int, ...]
    trick: Cards
    causes: Causes
    silver: Silver

    @property
    def legal(self) -> Cards:
        return legal_cards(self.hand, self.trick, self.trump)

    @property
    def sides(self) -> int:
        return 2 if self.pairs else self.seats

    @property
    def side(self) -> int:
        return self.seat % self.sides

    @property
    def taken(self) -> list[int]:
        """Tricks so far, by side."""
        sides = self.sides
        return [sum(winner % sides == side for winner in self.winners) for side in range(sides)]


def chance_for(situation: Situation) -> Random:
    """A bot's only chance, so that a situation has one answer."""
    return Random(msgspec.json.encode(situation))


def situation_of(deal: Deal, rules: Ruleset) -> Situation:
    """For the seat that is to move."""
    seat = deal.turn
    assert seat is not None
    own: Bot = deal.format.opponent or rules.bots.house
    return Situation(
        bot=rules.bots.stand_in if deal.chairs[seat].account_id else own,
        seat=seat,
        seats=len(deal.chairs),
        pairs=deal.pairs,
        trump=deal.trump,
        hand=deal.chairs[seat].hand,
        first_leader=deal.first_leader,
        gone=deal.gone,
        winners=deal.winners,
        trick=deal.trick,
        causes=rules.causes,
        silver=rules.silver,
    )


class HiddenHand(Struct):
    """How many cards another seat holds, and which cards those can be."""

    size: int
    possible: set[str]


def unseen_cards(situation: Situation) -> list[str]:
    seen = {*situation.hand, *situation.gone, *situation.trick}
    return [card for card in DECK if card not in seen]


def hidden_hands(situation: Situation) -> dict[int, HiddenHand]:
    """By seat. Whoever failed to follow a suit has none of it, unless he cheated."""
    seats, suit_of = situation.seats, SUIT_IN_PLAY[situation.trump]
    unseen = unseen_cards(situation)
    hands = {seat: HiddenHand(HAND_SIZE, set(unseen)) for seat in range(seats)}
    played = situation.gone + situation.trick
    for number, leader in enumerate((situation.first_leader, *situation.winners)):
        trick = played[number * seats : (number + 1) * seats]
        for place, card in enumerate(trick):
            hand = hands[(leader + place) % seats]
            hand.size -= 1
            led = suit_of[trick[0]]
            if suit_of[card] != led:
                hand.possible = {other for other in hand.possible if suit_of[other] != led}
            elif place and led == situation.trump:
                hand.possible.discard(MAMKA)
    del hands[situation.seat]
    return hands
