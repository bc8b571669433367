"""The `battle` service: Ardoise's runs and lounges, on the shared runtime."""

import msgspec

from kermesse.battle.v1 import ardoise_pb2
from kermesse.matchmaking.v1.runs_pb2 import FindGhostRequest
from kermesse.matchmaking.v1.runs_pb2_grpc import RunsStub
from kermesse_battle import MIGRATIONS
from kermesse_battle.ardoise import jobs
from kermesse_battle.ardoise.game import ARDOISE
from kermesse_battle.ardoise.rpcs import Reports
from kermesse_core.matches.hosting import HostSettings, host
from kermesse_core.process import Process
from kermesse_core.rpc import protojson
from kermesse_core.service import Service

GAMES = (ARDOISE,)


async def build(process: Process[HostSettings]) -> None:
    backend = process.backend
    matchmaking = RunsStub(backend.peers.channel("matchmaking"))

    async def find_ghost(call: jobs.GhostCall) -> bytes:
        found = await matchmaking.FindGhost(FindGhostRequest(**msgspec.structs.asdict(call)))
        return protojson.dumps(found.ghost) if found.HasField("ghost") else b"null"

    matches = await host(process, GAMES, errands={jobs.GHOST: find_ghost})
    backend.rpc.add(ardoise_pb2.DESCRIPTOR.services_by_name["Combats"], Reports(matches))


SERVICE = Service("battle", HostSettings, build, MIGRATIONS)
