"""Etherlords: its `commands`, `views` and `records`. Its routes are `client.etherlords`."""

from kermesse_sdk.etherlords import commands, records, routes, views
from kermesse_sdk.etherlords.game import ETHERLORDS

__all__ = ["ETHERLORDS", "commands", "records", "routes", "views"]
