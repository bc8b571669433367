"""Ardoise as `Client.play` and `Client.watch` take it."""

from kermesse_sdk.ardoise.commands import Command
from kermesse_sdk.ardoise.records import Record
from kermesse_sdk.ardoise.views import View
from kermesse_sdk.live import Game

__all__ = ["ARDOISE"]


ARDOISE: Game[View, Command, Record] = Game("ardoise", View, Command, Record)
