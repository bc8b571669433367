"""Etherlords as `Client.play` and `Client.watch` take it."""

from kermesse_sdk.etherlords.commands import Command, GiveOrders, RecordWinner
from kermesse_sdk.etherlords.records import Record
from kermesse_sdk.etherlords.views import View
from kermesse_sdk.live import Game

__all__ = ["ETHERLORDS"]


ETHERLORDS: Game[View, Command, Record] = Game(
    "etherlords",
    View,
    Command,
    Record,
    is_move=lambda command: isinstance(command, GiveOrders | RecordWinner),
)
