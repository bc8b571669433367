"""Filya's commands. A card is its rank and suit, such as `QC` or `TH`."""

from msgspec import Struct

__all__ = ["CallOut", "Command", "Play", "Resume"]


class Play(Struct, frozen=True, tag="play", omit_defaults=True):
    card: str
    # The view's `move`, if the card must not land on a later turn.
    move: int | None = None


class Resume(Struct, frozen=True, tag="resume"):
    """Takes your seat back from the bot."""


class CallOut(Struct, frozen=True, tag="call_out", omit_defaults=True):
    """At a pro table, accuses the opponent in `seat` of having broken the rules of play."""

    seat: int
    # Your false calls so far, if this one must not be made after another.
    false_calls: int | None = None


Command = Play | Resume | CallOut
