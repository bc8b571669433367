"""The `battle-worker` process: Ardoise's combats and house ghosts.

The engine is compiled as this is imported, so the worker takes no job before it can do it.
"""

from kermesse_battle.ardoise.tasks import TASKS
from kermesse_core.matches.worker import work
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings


async def build(process: Process[Settings]) -> None:
    await work(process, TASKS)


SERVICE = Service("battle-worker", Settings, build)
