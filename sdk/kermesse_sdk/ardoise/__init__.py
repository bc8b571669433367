"""Ardoise: its `commands`, its `views`, and `solve` for its sums. Routes are `client.ardoise`."""

from kermesse_sdk.ardoise.routes import ARDOISE
from kermesse_sdk.ardoise.sums import solve

__all__ = ["ARDOISE", "solve"]
