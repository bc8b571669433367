"""What Ardoise's players send. Slots, offers and answers count from 1; seats count from 0."""

from msgspec import Struct


class Said(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Pinned(Said, frozen=True, kw_only=True):
    """With `turn` taken from the view, a second tap is refused with STALE_TURN {turn}.

    Out of its phase, any of these is refused with WRONG_PHASE {phase}.
    """

    turn: int | None = None


class StartFocus(Pinned, frozen=True, tag="start_focus"):
    """Serves the round's first question, and starts its clock."""


class Answer(Said, frozen=True, tag="answer"):
    """Answers the open question, and serves the Focus's next. A late answer counts as wrong.

    Refusals: ANSWER_OUT_OF_RANGE {min, max}, STALE_TURN {turn}, ANSWER_TOO_LATE.
    """

    value: int
    turn: int


class NextQuestion(Pinned, frozen=True, tag="next_question"):
    """Goes on after a question that ran out. Refusals: QUESTION_OPEN."""


class Buy(Pinned, frozen=True, tag="buy"):
    """Without `slot`, the unit takes its default one.

    Refusals: UNKNOWN_OFFER, OFFER_TAKEN, NOT_ENOUGH_GOLD {needed}, SLATE_FULL, UNKNOWN_SLOT,
    SLOT_TAKEN. Every command of the shop may also get TRAINING_OPEN.
    """

    offer: int
    slot: int | None = None


class Sell(Pinned, frozen=True, tag="sell"):
    """Refusals: UNKNOWN_SLOT, SLOT_EMPTY."""

    slot: int


class Move(Pinned, frozen=True, tag="move"):
    """Swaps with whatever is at `to`. Refusals: UNKNOWN_SLOT, SLOT_EMPTY, TOO_MANY_COMMANDS."""

    slot: int
    to: int


class Reroll(Pinned, frozen=True, tag="reroll"):
    """Refusals: NOT_ENOUGH_GOLD {needed}."""


class Train(Pinned, frozen=True, tag="train"):
    """Serves the Training's question.

    Refusals: TRAINING_USED, UNKNOWN_SLOT, SLOT_EMPTY, LEVEL_AT_MAX.
    """

    slot: int


class CloseShop(Pinned, frozen=True, tag="close_shop"):
    """Records the slate, and asks for an opponent."""


class GiveOrder(Pinned, frozen=True, tag="give_order"):
    """Fights. `order` gives, for each slot, the slot whose unit goes there.

    Refusals: INVALID_ORDER, ORDER_TOO_LATE.
    """

    order: tuple[int, ...] = (1, 2, 3, 4, 5, 6, 7, 8)


class Foresee(Pinned, frozen=True, tag="foresee"):
    """Asks what an order would do. Refusals: TUTORIAL_ONLY, INVALID_ORDER, TOO_MANY_COMMANDS."""

    order: tuple[int, ...]


class Continue(Pinned, frozen=True, tag="continue"):
    """Leaves the result. In most runs it also serves the next round's first question."""


class Abandon(Said, frozen=True, tag="abandon"):
    """Ends a run, or gives up a seat in a lounge that has not begun. Refusals: CANNOT_ABANDON."""


class StartLounge(Said, frozen=True, tag="start_lounge"):
    """This and the next four are the host's, or get HOST_ONLY.

    Refusals: LOUNGE_STARTED, TOO_FEW_PLAYERS {needed}.
    """


class NextRound(Said, frozen=True, tag="next_round"):
    """Cuts short the results of this round. Refusals: WRONG_PHASE {phase}."""

    round: int


class SetDoor(Said, frozen=True, tag="set_door"):
    """Lets latecomers in, or keeps them out."""

    open: bool


class Remove(Said, frozen=True, tag="remove"):
    """Sends a player out for good. Refusals: PLAYER_GONE."""

    seat: int


class CloseLounge(Said, frozen=True, tag="close_lounge"):
    """Ends the lounge as it stands."""


ShopCommand = Buy | Sell | Move | Reroll | Train | CloseShop
PlayerCommand = StartFocus | Answer | NextQuestion | ShopCommand | GiveOrder | Foresee | Continue
HostCommand = StartLounge | NextRound | SetDoor | Remove | CloseLounge
Command = PlayerCommand | Abandon | HostCommand
