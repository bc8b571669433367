"""The `cards` service: Filya's deals, on the shared runtime."""

from kermesse_cards import MIGRATIONS
from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.tasks import QUEUE
from kermesse_core.matches.hosting import HostSettings, host
from kermesse_core.process import Process
from kermesse_core.service import Service

GAMES = (FILYA,)


async def build(process: Process[HostSettings]) -> None:
    await host(process, GAMES, workers=[QUEUE])


SERVICE = Service("cards", HostSettings, build, MIGRATIONS)
