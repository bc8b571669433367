"""Which cards may be played, and which one takes the trick."""

from collections.abc import Sequence

from kermesse_cards.filya.notation import Rule, Suit
from kermesse_cards.filya.rules.cards import MAMKA, PLACE, SUIT_IN_PLAY, Cards
from kermesse_core.errors import Refused


def legal_cards(hand: Cards, trick: Sequence[str], trump: Suit) -> Cards:
    if not trick:
        return hand
    suit_of = SUIT_IN_PLAY[trump]
    led = suit_of[trick[0]]
    if led == trump and MAMKA in hand:
        return (MAMKA,)
    following = [card for card in hand if suit_of[card] == led]
    return tuple(following) or hand


def broken_rule(card: str, hand: Cards, trick: Sequence[str], trump: Suit) -> Rule | None:
    if card in legal_cards(hand, trick, trump):
        return None
    if SUIT_IN_PLAY[trump][trick[0]] != trump:
        return "MUST_FOLLOW_SUIT"
    return "MUST_PLAY_MAMKA" if MAMKA in hand else "MUST_PLAY_TRUMP"


def check_card(card: str, hand: Cards, trick: Sequence[str], trump: Suit) -> None:
    """Refuses a card that `legal_cards` does not list, naming the rule that it breaks."""
    if card not in hand:
        raise Refused("CARD_NOT_IN_HAND", card=card)
    rule = broken_rule(card, hand, trick, trump)
    if rule == "MUST_PLAY_MAMKA":
        raise Refused(rule)
    if rule:
        raise Refused(rule, suit=SUIT_IN_PLAY[trump][trick[0]])


def winning_index(trick: Sequence[str], trump: Suit) -> int:
    suit_of = SUIT_IN_PLAY[trump]
    counting = (suit_of[trick[0]], trump)
    contenders = [card for card in trick if suit_of[card] in counting]
    return trick.index(min(contenders, key=PLACE[trump].__getitem__))
