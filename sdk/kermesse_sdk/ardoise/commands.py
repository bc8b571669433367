"""Ardoise's commands. Slots, offers and answers count from 1. docs/ardoise.md explains each."""

from msgspec import Struct

__all__ = [
    "Abandon",
    "Answer",
    "Buy",
    "CloseLounge",
    "CloseShop",
    "Command",
    "Continue",
    "Foresee",
    "GiveOrder",
    "Move",
    "NextQuestion",
    "NextRound",
    "Pinned",
    "Remove",
    "Reroll",
    "Sell",
    "SetDoor",
    "StartFocus",
    "StartLounge",
    "Train",
]


class Pinned(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # The view's `turn`, if the command must not land on a later one.
    turn: int | None = None


class StartFocus(Pinned, frozen=True, tag="start_focus"):
    pass


class Answer(Struct, frozen=True, tag="answer"):
    value: int
    turn: int


class NextQuestion(Pinned, frozen=True, tag="next_question"):
    pass


class Buy(Pinned, frozen=True, tag="buy"):
    offer: int
    slot: int | None = None


class Sell(Pinned, frozen=True, tag="sell"):
    slot: int


class Move(Pinned, frozen=True, tag="move"):
    slot: int
    to: int


class Reroll(Pinned, frozen=True, tag="reroll"):
    pass


class Train(Pinned, frozen=True, tag="train"):
    slot: int


class CloseShop(Pinned, frozen=True, tag="close_shop"):
    pass


class GiveOrder(Pinned, frozen=True, tag="give_order"):
    order: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 7, 8)


class Foresee(Pinned, frozen=True, tag="foresee"):
    order: tuple[int, ...]


class Continue(Pinned, frozen=True, tag="continue"):
    pass


class Abandon(Struct, frozen=True, tag="abandon"):
    pass


class StartLounge(Struct, frozen=True, tag="start_lounge"):
    pass


class NextRound(Struct, frozen=True, tag="next_round"):
    round: int


class SetDoor(Struct, frozen=True, tag="set_door"):
    open: bool


class Remove(Struct, frozen=True, tag="remove"):
    seat: int


class CloseLounge(Struct, frozen=True, tag="close_lounge"):
    pass


Command = (
    StartFocus
    | Answer
    | NextQuestion
    | Buy
    | Sell
    | Move
    | Reroll
    | Train
    | CloseShop
    | GiveOrder
    | Foresee
    | Continue
    | Abandon
    | StartLounge
    | NextRound
    | SetDoor
    | Remove
    | CloseLounge
)
