"""The deck, and how its cards rank under each trump."""

from collections.abc import Iterable

from kermesse_cards.filya.notation import Suit

Cards = tuple[str, ...]

SUITS: tuple[Suit, ...] = ("C", "S", "H", "D")
RANKS = "6789TJQKA"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
HAND_SIZE = 9

MAMKA = "QC"
JACKS: Cards = ("JC", "JS", "JH", "JD")

PRINTED_SUIT: dict[str, Suit] = {rank + suit: suit for suit in SUITS for rank in RANKS}


def plain_cards(suit: Suit) -> Cards:
    """A suit without the cards that are always trumps, strongest first."""
    return tuple(rank + suit for rank in "AKQT9876" if rank + suit != MAMKA)


def trumps(trump: Suit) -> Cards:
    """Strongest first."""
    six = "6" + trump
    return (MAMKA, six, *JACKS, *(card for card in plain_cards(trump) if card != six))


def _ranked(trump: Suit) -> Cards:
    plain = (card for suit in SUITS if suit != trump for card in plain_cards(suit))
    return (*trumps(trump), *plain)


# By trump, then by card: the suit that the card follows and leads.
SUIT_IN_PLAY: dict[Suit, dict[str, Suit]] = {
    trump: PRINTED_SUIT | dict.fromkeys(trumps(trump), trump) for trump in SUITS
}
# By trump, then by card: 0 for the mamka. Within a suit in play, the lower place wins.
PLACE: dict[Suit, dict[str, int]] = {
    trump: {card: place for place, card in enumerate(_ranked(trump))} for trump in SUITS
}


def arranged(hand: Iterable[str], trump: Suit) -> Cards:
    """Trumps, then each plain suit, strongest first."""
    return tuple(sorted(hand, key=PLACE[trump].__getitem__))
