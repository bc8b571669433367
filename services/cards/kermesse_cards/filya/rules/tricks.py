"""Which cards may be played, and which one takes the trick."""

from collections.abc import Sequence

from kermesse_cards.filya.messages import Suit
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


def check_card(card: str, hand: Cards, trick: Sequence[str], trump: Suit) -> None:
    """Refuses a card that `legal_cards` does not list, naming the rule that it breaks."""
    if card in legal_cards(hand, trick, trump):
        return
    if card not in hand:
        raise Refused("CARD_NOT_IN_HAND", card=card)
    led = SUIT_IN_PLAY[trump][trick[0]]
    if led != trump:
        raise Refused("MUST_FOLLOW_SUIT", suit=led)
    if MAMKA in hand:
        raise Refused("MUST_PLAY_MAMKA")
    raise Refused("MUST_PLAY_TRUMP", suit=trump)


def winning_index(trick: Sequence[str], trump: Suit) -> int:
    suit_of = SUIT_IN_PLAY[trump]
    counting = (suit_of[trick[0]], trump)
    contenders = [card for card in trick if suit_of[card] in counting]
    return trick.index(min(contenders, key=PLACE[trump].__getitem__))
