"""What every service's gRPC port does, whatever it serves."""

import asyncio

import grpc
import psycopg
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.core.v1 import options_pb2
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse_core.errors import Unavailable
from kermesse_core.rpc.identity import Identity
from tests.core.booth import open_booth
from tests.support.problems import refusal
from tests.support.servers import SERVICE_KEY
from tests.support.waiting import eventually

GAME = pb.GetGameRequest(game="bids")


@pytest.fixture(scope="module")
async def booth(servers):
    async with open_booth(servers) as booth:
        booth.one = await booth.replica()
        yield booth


@pytest.fixture
async def bare(booth):
    async with grpc.aio.insecure_channel(f"127.0.0.1:{booth.site.ports['booth']}") as channel:
        yield channel


async def test_a_call_without_a_services_proof_is_refused(booth, bare):
    meant_for_another = Identity(booth.one.process.settings, "test").credentials("ledger")
    for metadata in ((), (("authorization", meant_for_another),)):
        with pytest.raises(grpc.aio.AioRpcError) as caught:
            await MatchesStub(bare).GetGame(GAME, metadata=metadata)
        assert caught.value.code() is grpc.StatusCode.UNAUTHENTICATED


async def test_any_listed_key_is_accepted_and_no_other(booth):
    new_key = "another key that has more than 32 characters"
    rotating = await booth.second_replica(service_keys=f"{new_key},{SERVICE_KEY}")
    assert (await rotating.stub().GetGame(GAME)).game == "bids"
    await rotating.stop()
    stranger = booth.site.peers(service_keys=new_key)
    with refusal("UNAVAILABLE", cause="SERVICE_NOT_RECOGNISED"):
        await MatchesStub(stranger.channel("booth")).GetGame(GAME)
    await stranger.close()


async def test_the_service_checks_the_callers_role_itself(booth):
    request = pb.GetMatchRequest(match_id="bids-any")
    with refusal("TOKEN_REQUIRED"):
        await booth.one.stub().GetMatch(request)
    clerk = Caller(account_id="clerk", roles=[options_pb2.ROLE_FINANCE])
    with refusal("ROLE_REQUIRED", roles=["guest"]):
        await MatchesStub(booth.one.peers.channel("booth", clerk)).GetMatch(request)


async def test_the_service_checks_a_fields_limits_itself(booth):
    with refusal("FIELD_HAS_NUL", field="match_id"):
        await booth.one.get("bids-\0")
    with refusal("FIELD_TOO_LONG", field="name", max=200):
        await booth.one.stub().CreateMatch(
            pb.CreateMatchRequest(match_id="bids-a", mode="free", players=[pb.Seat(name="n" * 201)])
        )


async def test_health_and_reflection_are_open(bare):
    health = await health_pb2_grpc.HealthStub(bare).Check(health_pb2.HealthCheckRequest())
    assert health.status == health_pb2.HealthCheckResponse.SERVING
    ask = reflection_pb2.ServerReflectionRequest
    questions = [ask(list_services=""), ask(file_containing_symbol="kermesse.core.v1.Matches")]
    call = reflection_pb2_grpc.ServerReflectionStub(bare).ServerReflectionInfo(iter(questions))
    listed, file = [answer async for answer in call]
    assert "kermesse.core.v1.Matches" in [s.name for s in listed.list_services_response.service]
    assert b"SendCommand" in file.file_descriptor_response.file_descriptor_proto[0]


async def test_after_many_abandoned_calls_every_connection_is_available_again(booth):
    match_id = await booth.one.create()
    request = pb.GetMatchRequest(match_id=match_id)
    async with await psycopg.AsyncConnection.connect(booth.site.owner_url) as blocker:
        await blocker.execute("LOCK TABLE booth.matches")
        calls = [booth.one.stub("ann").GetMatch(request, timeout=0.3) for _ in range(100)]
        answers = await asyncio.gather(*calls, return_exceptions=True)
    assert all(isinstance(answer, Unavailable) for answer in answers)
    stats = booth.one.process.backend.db._pool.get_stats
    await eventually(lambda: stats()["pool_available"] == stats()["pool_size"])
    assert (await booth.one.get(match_id)).match_id == match_id
