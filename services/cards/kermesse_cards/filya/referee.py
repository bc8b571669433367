"""The questions that `kermesse referee filya` answers."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from kermesse_cards.filya.notation import Suit
from kermesse_cards.filya.rules.cards import DECK, HAND_SIZE, Cards
from kermesse_cards.filya.rules.ruleset import Ruleset
from kermesse_cards.filya.rules.settlement import settle
from kermesse_cards.filya.rules.tricks import legal_cards, winning_index
from kermesse_core.prizes import split_prizes
from kermesse_core.referee import Ask, BadQuestion

MAX_SEATS = 4
MAX_NUMBER = 2**53 - 1


class Question(Struct, forbid_unknown_fields=True):
    pass


class Legal(Question):
    trump: Suit
    hand: Annotated[Cards, Meta(min_length=1, max_length=HAND_SIZE)]
    trick: Annotated[Cards, Meta(max_length=MAX_SEATS - 1)] = ()


class Trick(Question):
    trump: Suit
    cards: Annotated[Cards, Meta(min_length=1, max_length=MAX_SEATS)]


class Settle(Question):
    tricks: Annotated[
        list[Annotated[int, Meta(ge=0, le=HAND_SIZE)]], Meta(min_length=2, max_length=MAX_SEATS)
    ]
    pairs: bool = False
    dealer: int = 0
    multiplier: Annotated[int, Meta(ge=1, le=1_000_000)] = 1


class Prizes(Question):
    scores: list[Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]]
    prizes: list[Annotated[int, Meta(ge=0, le=MAX_NUMBER)]]


def asks(rules: Ruleset) -> dict[str, Ask]:
    return {
        "legal": Ask(Legal, _legal),
        "trick": Ask(Trick, _trick),
        "settle": Ask(Settle, partial(_settle, rules)),
        "prizes": Ask(Prizes, _prizes),
    }


def _legal(question: Legal) -> dict[str, Any]:
    _check_cards(question.hand + question.trick)
    return {"legal": legal_cards(question.hand, question.trick, question.trump)}


def _trick(question: Trick) -> dict[str, Any]:
    _check_cards(question.cards)
    return {"winner": winning_index(question.cards, question.trump)}


def _settle(rules: Ruleset, question: Settle) -> dict[str, Any]:
    tricks = question.tricks
    if sum(tricks) != HAND_SIZE:
        raise BadQuestion(f"`tricks` must sum to {HAND_SIZE}, not {sum(tricks)}")
    if question.pairs and len(tricks) != MAX_SEATS:
        raise BadQuestion(f"`pairs` needs the tricks of {MAX_SEATS} seats, not {len(tricks)}")
    if not 0 <= question.dealer < len(tricks):
        raise BadQuestion(f"`dealer` must be a seat from 0 to {len(tricks) - 1}")
    result = settle(tricks, question.pairs, question.dealer, rules, question.multiplier)
    return {
        "net": [seat.net for seat in result.seats],
        "burned": result.burned,
        "next_dealer": result.next_dealer,
        "seats": to_builtins(result.seats),
    }


def _prizes(question: Prizes) -> dict[str, Any]:
    return {"awards": split_prizes(question.scores, question.prizes)}


def _check_cards(cards: Cards) -> None:
    for card in cards:
        if card not in DECK:
            raise BadQuestion(
                f"{card[:20]!r} is not a card: write a rank (6 7 8 9 T J Q K A), "
                "then a suit (C S H D)"
            )
        if cards.count(card) > 1:
            raise BadQuestion(f"the card {card} is given twice")
