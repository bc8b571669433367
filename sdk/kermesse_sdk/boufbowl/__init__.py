"""Boufbowl: its `commands`, `views` and `records`. Its routes are `client.boufbowl`."""

from kermesse_sdk.boufbowl import commands, hexes, records, routes, views
from kermesse_sdk.boufbowl.game import BOUFBOWL

__all__ = ["BOUFBOWL", "commands", "hexes", "records", "routes", "views"]
