from kermesse_bids.game import JUDGE, WORKER
from kermesse_core.matches.worker import work
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings


async def build(process: Process[Settings]) -> None:
    await work(process, [JUDGE])


SERVICE = Service(WORKER, Settings, build)
