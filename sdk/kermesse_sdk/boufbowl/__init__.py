"""Boufbowl: its `commands`, `views`, `records` and `hexes`. Routes are `client.boufbowl`."""

from kermesse_sdk.boufbowl.routes import BOUFBOWL

__all__ = ["BOUFBOWL"]
