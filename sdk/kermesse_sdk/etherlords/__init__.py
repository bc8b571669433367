"""Etherlords: its `commands`, `views` and `records`. Routes are `client.etherlords`."""

from kermesse_sdk.etherlords.routes import ETHERLORDS

__all__ = ["ETHERLORDS"]
