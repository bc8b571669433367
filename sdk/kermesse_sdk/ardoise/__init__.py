"""Ardoise: its `commands`, `views` and `records`. Its routes are `client.ardoise`."""

from kermesse_sdk.ardoise import commands, records, routes, sums, views
from kermesse_sdk.ardoise.game import ARDOISE

__all__ = ["ARDOISE", "commands", "records", "routes", "sums", "views"]
