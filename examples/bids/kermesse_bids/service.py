from kermesse_bids import MIGRATIONS
from kermesse_bids.game import BIDS, WORKER
from kermesse_core.matches.hosting import HostSettings, host
from kermesse_core.process import Process
from kermesse_core.service import Service

GAMES = (BIDS,)


async def build(process: Process[HostSettings]) -> None:
    await host(process, GAMES, workers=[WORKER])


SERVICE = Service("bids", HostSettings, build, MIGRATIONS)
