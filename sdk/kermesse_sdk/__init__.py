"""The Python client of Kermesse. It retries and resumes by itself.

Its public names are those in each module's `__all__`.
"""

from kermesse_sdk import ardoise, boufbowl, etherlords, filya, models, tournaments
from kermesse_sdk.client import Client
from kermesse_sdk.errors import KermesseError, Problem, Unreachable
from kermesse_sdk.live import Game, LiveMatch

__all__ = [
    "Client",
    "Game",
    "KermesseError",
    "LiveMatch",
    "Problem",
    "Unreachable",
    "ardoise",
    "boufbowl",
    "etherlords",
    "filya",
    "models",
    "tournaments",
]
