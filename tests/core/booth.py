"""A service that hosts Bids, with its worker and the ledger, all in the test's own process."""

import asyncio
import json
import time
from contextlib import AsyncExitStack, asynccontextmanager

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.core.v1 import options_pb2
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse.core.v1.operations_pb2_grpc import OperationsStub
from kermesse_bids.game import BIDS, JUDGE, WORKER
from kermesse_core.ids import new_id
from kermesse_core.matches.hosting import HostSettings, host
from kermesse_core.matches.naming import new_match_id
from kermesse_core.matches.worker import work
from kermesse_core.parked import OPERATOR
from kermesse_core.service import Service, running
from kermesse_core.settings import Settings
from tests.support.servers import free_port
from tests.support.waiting import eventually


def person(account_id):
    return Caller(account_id=account_id, name=account_id, roles=[options_pb2.ROLE_PLAYER])


def view(match):
    return json.loads(match.view)


class Replica:
    """`reachable` stands for a gateway that keeps pinging it."""

    def __init__(self, site):
        self.site = site
        self.reachable = True
        self.exits = AsyncExitStack()

    async def start(self, game=BIDS, **changes):
        async def build(process):
            self.matches = await host(process, [game], workers=[WORKER])
            process.background.every(0.05, "gateway", self._ping)

        service = Service("booth", HostSettings, build, ("kermesse_core", "kermesse_core.matches"))
        settings = await self.site.settings(service, **changes)
        self.process = await self.exits.enter_async_context(running(service, settings))
        self.peers = self.site.peers(services={"booth": f"127.0.0.1:{settings.grpc_port}"})
        self.exits.push_async_callback(self.peers.close)
        self.operations = OperationsStub(self.peers.channel("booth", OPERATOR))
        return self

    async def stop(self):
        await self.exits.aclose()

    async def _ping(self):
        if self.reachable:
            self.process.backend.rpc.gateway_heard_at = time.monotonic()

    def stub(self, account_id=None):
        return MatchesStub(self.peers.channel("booth", account_id and person(account_id)))

    async def create(self, mode="free", match_id=None, host_id="", players=("ann", "bob")):
        match_id = match_id or new_match_id("bids")
        game = await self.stub().GetGame(pb.GetGameRequest(game="bids"))
        await self.stub().CreateMatch(
            pb.CreateMatchRequest(
                match_id=match_id,
                mode=mode,
                players=[pb.Seat(account_id=who, name=who) for who in players],
                ruleset_id=game.ruleset_id,
                host_id=host_id,
            )
        )
        return match_id

    async def get(self, match_id, who="ann"):
        return await self.stub(who).GetMatch(pb.GetMatchRequest(match_id=match_id))

    async def bid(self, match_id, who, amount, round=1, id=None):
        command = json.dumps({"type": "bid", "round": round, "amount": amount}).encode()
        request = pb.SendCommandRequest(match_id=match_id, id=id or new_id(), command=command)
        return await self.stub(who).SendCommand(request)

    async def until(self, match_id, condition, who="ann"):
        async def met():
            match = await self.get(match_id, who)
            return match if condition(match) else None

        return await eventually(met)

    async def until_round(self, match_id, number):
        return await self.until(match_id, lambda match: view(match)["round"] == number)

    async def play_out(self, match_id):
        """Ann wins both rounds."""
        for number in (1, 2):
            await self.until_round(match_id, number)
            await asyncio.gather(
                self.bid(match_id, "ann", 9, number, id=f"last-{number}"),
                self.bid(match_id, "bob", 1, number),
            )
        return await self.until(match_id, lambda match: match.finished)

    async def settled(self, match_id):
        async def inspect():
            found = await self.stub().InspectMatch(pb.InspectMatchRequest(match_id=match_id))
            return found if found.settled else None

        return await eventually(inspect)


class Booth:
    def __init__(self, site, exits):
        self.site = site
        self.exits = exits

    async def replica(self, game=BIDS, **changes):
        replica = Replica(self.site)
        self.exits.push_async_callback(replica.stop)
        return await replica.start(game, **changes)

    async def second_replica(self, **changes):
        return await self.replica(grpc_port=free_port(), **changes)

    async def start(self, service, **changes):
        settings = await self.site.settings(service, **changes)
        return await self.exits.enter_async_context(running(service, settings))

    async def worker(self, task=JUDGE):
        return await self.start(Service(WORKER, Settings, lambda process: work(process, [task])))

    async def sql(self, query, params=None):
        return await self.site.sql("booth", query, params)

    async def inputs(self, match_id):
        rows = await self.sql(
            "SELECT input FROM match_log WHERE match_id = %s ORDER BY seq", [match_id]
        )
        return [json.loads(row[0]).get("type", "setup") for row in rows]

    async def move_clock(self, ms):
        await self.sql("UPDATE clock SET offset_ms = offset_ms + %s", [ms])


@asynccontextmanager
async def open_booth(servers):
    async with AsyncExitStack() as exits:
        yield Booth(servers.installation("booth", games={"bids": "booth"}), exits)
