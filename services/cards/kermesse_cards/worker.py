"""The `cards-worker` process: Filya's bots."""

from kermesse_cards.filya.tasks import TASKS
from kermesse_core.matches.worker import work
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings


async def build(process: Process[Settings]) -> None:
    await work(process, TASKS)


SERVICE = Service("cards-worker", Settings, build)
