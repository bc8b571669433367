"""The Python client of Kermesse. It retries and resumes by itself."""

from kermesse_sdk.client import Client
from kermesse_sdk.errors import KermesseError, Problem, Unreachable
from kermesse_sdk.live import Game, LiveMatch

__all__ = ["Client", "Game", "KermesseError", "LiveMatch", "Problem", "Unreachable"]
