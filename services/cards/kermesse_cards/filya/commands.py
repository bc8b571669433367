"""What Filya's players send."""

from typing import Annotated

from msgspec import Meta, Struct

from kermesse_cards.filya.notation import Card


class Play(Struct, frozen=True, tag="play", forbid_unknown_fields=True, omit_defaults=True):
    """Play a card.

    Refusals: NOT_YOUR_TURN, CARD_NOT_IN_HAND {card}, MUST_FOLLOW_SUIT {suit},
    MUST_PLAY_TRUMP {suit}, MUST_PLAY_MAMKA, STALE_MOVE {move}, MOVE_TIMED_OUT.
    A pro table takes any card in hand.
    With `move` taken from the view, a late card cannot land on a later turn.
    """

    card: Card
    move: Annotated[int, Meta(ge=0, le=1000)] | None = None


class Resume(Struct, frozen=True, tag="resume", forbid_unknown_fields=True):
    """Take your seat back from the bot. Refusals: NOT_ON_AUTOPILOT."""


class CallOut(Struct, frozen=True, tag="call_out", forbid_unknown_fields=True, omit_defaults=True):
    """Accuse the opponent in `seat` of having broken the rules of play in this deal.

    Refusals: NOT_A_PRO_TABLE, NOT_AN_OPPONENT, CHECK_IN_PROGRESS, STALE_CALL,
    CANNOT_AFFORD_CALL_OUT {needed}. With `false_calls`, the number of your own that the
    view counts, a second click cannot make a second call.
    """

    seat: Annotated[int, Meta(ge=0, le=3)]
    false_calls: Annotated[int, Meta(ge=0, le=1_000_000)] | None = None


Command = Play | Resume | CallOut
