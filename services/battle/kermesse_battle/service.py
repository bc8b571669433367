"""The `battle` service: Ardoise and Boufbowl, on the shared runtime."""

from functools import partial

import msgspec

from kermesse.battle.v1 import ardoise_pb2, boufbowl_pb2
from kermesse.matchmaking.v1.runs_pb2 import FindGhostRequest
from kermesse.matchmaking.v1.runs_pb2_grpc import RunsStub
from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_battle import MIGRATIONS
from kermesse_battle.ardoise import jobs
from kermesse_battle.ardoise.game import ARDOISE
from kermesse_battle.ardoise.rpcs import Reports
from kermesse_battle.boufbowl import clubhouse
from kermesse_battle.boufbowl.game import BOUFBOWL
from kermesse_battle.boufbowl.jobs import QUEUE as SIMULATION_QUEUE
from kermesse_battle.boufbowl.terraces import Terraces
from kermesse_core.matches.hosting import HostSettings, host
from kermesse_core.process import Process
from kermesse_core.rpc import protojson
from kermesse_core.service import Service

GAMES = (ARDOISE, BOUFBOWL)
WORKERS = (jobs.QUEUE, SIMULATION_QUEUE)


async def build(process: Process[HostSettings]) -> None:
    backend = process.backend
    matchmaking = RunsStub(backend.peers.channel("matchmaking"))

    async def find_ghost(call: jobs.GhostCall) -> bytes:
        found = await matchmaking.FindGhost(FindGhostRequest(**msgspec.structs.asdict(call)))
        return protojson.dumps(found.ghost) if found.HasField("ghost") else b"null"

    preparations = {BOUFBOWL.name: partial(clubhouse.bring_clubs, backend.db)}
    matches = await host(process, GAMES, {jobs.GHOST: find_ghost}, preparations, workers=WORKERS)
    backend.rpc.add(ardoise_pb2.DESCRIPTOR.services_by_name["Combats"], Reports(matches))
    services = boufbowl_pb2.DESCRIPTOR.services_by_name
    backend.rpc.add(services["Clubs"], clubhouse.Clubs(backend.db, matches.catalog))
    terraces = Terraces(matches)
    backend.rpc.add(services["Terraces"], terraces)
    matches.board.attractions.append(terraces.attractions)
    matches.board.distinctions.append(partial(clubhouse.distinctions, backend.db))
    await backend.inbox.on("social", StandingChanged, clubhouse.forget_the_deleted)


SERVICE = Service("battle", HostSettings, build, MIGRATIONS)
