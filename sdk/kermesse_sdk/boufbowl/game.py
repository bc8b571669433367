"""Boufbowl as `Client.play` and `Client.watch` take it."""

from kermesse_sdk.boufbowl.commands import Command, GiveUp
from kermesse_sdk.boufbowl.records import Record
from kermesse_sdk.boufbowl.views import View
from kermesse_sdk.live import Game

__all__ = ["BOUFBOWL"]


BOUFBOWL: Game[View, Command, Record] = Game(
    "boufbowl", View, Command, Record, is_move=lambda command: not isinstance(command, GiveUp)
)
