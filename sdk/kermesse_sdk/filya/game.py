"""Filya as `Client.play` and `Client.watch` take it."""

from kermesse_sdk.filya.commands import CallOut, Command, Play
from kermesse_sdk.filya.records import Record
from kermesse_sdk.filya.views import View
from kermesse_sdk.live import Game

__all__ = ["FILYA"]


def _pin(view: View, command: Command) -> Command:
    if isinstance(command, CallOut) and view.call_outs and view.seat is not None:
        return CallOut(command.seat, view.call_outs.false_calls[view.seat])
    return Play(command.card, view.move) if isinstance(command, Play) else command


FILYA: Game[View, Command, Record] = Game("filya", View, Command, Record, _pin)
