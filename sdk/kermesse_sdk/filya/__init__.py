"""Filya: its `commands`, `views` and `records`."""

from kermesse_sdk.filya import commands, records, views
from kermesse_sdk.filya.game import FILYA

__all__ = ["FILYA", "commands", "records", "views"]
