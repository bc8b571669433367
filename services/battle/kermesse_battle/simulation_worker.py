"""The `simulation-worker` process: Boufbowl's turns and bots."""

from kermesse_battle.boufbowl.jobs import QUEUE
from kermesse_battle.boufbowl.tasks import TASKS
from kermesse_core.matches.worker import work
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings


async def build(process: Process[Settings]) -> None:
    await work(process, TASKS)


SERVICE = Service(QUEUE, Settings, build)
