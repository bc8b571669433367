"""Where PostgreSQL, NATS, Redis and gRPC, or their libraries, do other than one would assume."""

import asyncio
from contextlib import asynccontextmanager, suppress

import psutil
import psycopg
import pytest
from nats.aio.client import Client

from kermesse.core.v1 import events_pb2, link_pb2
from kermesse.core.v1.events_pb2_grpc import EventsStub
from kermesse_cli.chaos.proxy import Proxy, Tap
from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.database import Database
from kermesse_core.errors import Invalid, Unavailable
from kermesse_core.rpc import client, wire
from kermesse_core.rpc.identity import Identity
from kermesse_gateway.links.replicas import Replicas
from tests.core.pair import note, open_pair
from tests.support.problems import refusal
from tests.support.servers import free_port, run_sql
from tests.support.waiting import eventually

LIST_EVENTS = "/kermesse.core.v1.Events/ListEvents"


@pytest.fixture(scope="module")
async def pair(servers):
    async with open_pair(servers) as opened:
        opened.north = await opened.start("north")
        yield opened


@asynccontextmanager
async def bus_at(url):
    background = Background()
    bus = Bus(url, "servers", background)
    try:
        await eventually(lambda: bus.connected)
        yield bus
    finally:
        await background.stop()
        await bus.close()


async def hears_itself(bus, heard):
    heard.clear()
    await eventually(lambda: bus.send("echo", b"hello") or heard)


def answering(pair, monkeypatch, handler):
    routes = pair.north.backend.rpc._dispatcher.routes
    monkeypatch.setitem(routes, LIST_EVENTS, (routes[LIST_EVENTS][0], handler))


async def test_the_bus_comes_back_after_an_error_that_closes_its_client_for_good(servers):
    heard = []

    async def hear(message):
        heard.append(message)

    async with bus_at(servers.urls.nats) as bus:
        await bus.listen("echo", hear)
        await hears_itself(bus, heard)
        first = bus._client
        first._transport.write(b"PUB servers.echo 99999999\r\n")  # a Maximum Payload Violation
        await eventually(lambda: first.is_closed)
        await hears_itself(bus, heard)


async def test_the_bus_keeps_trying_when_a_firewall_refuses_it(servers, pair, monkeypatch):
    refusals, greet = [PermissionError()], Client._process_connect_init

    async def behind_a_firewall(client):
        if refusals and client is not pair.north.bus._client:
            raise refusals.pop()
        await greet(client)

    monkeypatch.setattr(Client, "_process_connect_init", behind_a_firewall)
    async with bus_at(servers.urls.nats):
        assert not refusals


async def test_a_flush_ends_only_once_nats_has_the_subscription(servers):
    sent = bytearray()

    class Recording(Tap):
        def request(self, data):
            sent.extend(data)

    port = servers.ports["nats"]
    async with (
        Proxy([port], Recording) as proxy,
        bus_at(servers.urls.nats.replace(f":{port}", f":{proxy.port}")) as bus,
    ):
        await bus.listen("news", print)
        await bus.flush()
        assert b"PING" in sent.partition(b"SUB servers.news")[2]


async def test_a_session_keeps_its_isolation_and_durability_whatever_the_servers_defaults(pair):
    defaults = {"default_transaction_isolation": "serializable", "synchronous_commit": "off"}
    for name, value in defaults.items():
        await pair.site.sql("north", f"ALTER DATABASE {pair.site.name} SET {name} = '{value}'")
    db = Database(pair.north.settings.required("database_url"), "north", 2)
    await db.open()
    found = [await db.value(f"SHOW {name}") for name in defaults]
    await db.close()
    await pair.site.sql("north", f"ALTER DATABASE {pair.site.name} RESET ALL")
    assert found == ["read committed", "on"]


async def test_a_transaction_that_swallows_an_error_does_not_pass_for_committed(pair):
    told = []
    with pytest.raises(RuntimeError, match="savepoint"):
        async with pair.north.backend.db.transaction() as tx:
            tx.after_commit(lambda: told.append("done"))
            with suppress(psycopg.DataError):
                await tx.execute("SELECT 1 / 0")
    assert not told


async def test_a_primary_that_turns_read_only_is_an_outage_and_its_connections_are_left(pair):
    db = Database(pair.north.settings.required("database_url"), "north", 2)
    await db.open()

    async def demote(both):
        async with db.transaction() as tx:
            await tx.execute("SET default_transaction_read_only = on")
            await both.wait()

    both = asyncio.Barrier(2)
    await asyncio.gather(demote(both), demote(both))
    with pytest.raises(Unavailable):
        await note(db, "refused")
    await asyncio.gather(note(db, "written"), note(db, "written"))
    await db.close()
    assert await pair.notes("north") == ["written"] * 2


async def test_one_dead_connection_has_all_of_the_pool_replaced(pair):
    db = Database(pair.north.settings.required("database_url"), "north", 8)
    await db.open()
    all_eight = asyncio.Barrier(8)

    async def backend():
        async with db.transaction() as tx:
            await all_eight.wait()
            return await tx.value("SELECT pg_backend_pid()")

    pids = await asyncio.gather(*(backend() for _ in range(8)))
    ending = "SELECT pg_terminate_backend(pid) FROM unnest(%s::int[]) AS pid"
    await run_sql(pair.site.superuser_url, "north", ending, [pids])
    await eventually(lambda: not any(map(psutil.pid_exists, pids)))
    with pytest.raises(Unavailable):
        await db.value("SELECT 1")
    assert [await db.value("SELECT 1") for _ in range(8)] == [1] * 8
    await db.close()


async def test_a_redis_that_has_become_a_replica_is_connected_to_afresh(pair):
    redis = pair.north.redis
    before = await redis.client_id()
    await redis.execute_command("REPLICAOF", "127.0.0.1", free_port())
    try:
        await asyncio.gather(redis.set("servers", 1, ex=1), return_exceptions=True)
    finally:
        await redis.execute_command("REPLICAOF", "NO", "ONE")
    assert await redis.client_id() != before


async def test_a_refusal_past_grpcs_usual_16_kib_of_metadata_arrives(pair, monkeypatch):
    headings = ["я" * 60] * 200

    async def refuse(*_):
        raise Invalid("WHICH_COLUMN", headings=headings)

    answering(pair, monkeypatch, refuse)
    with refusal("WHICH_COLUMN", headings=headings):
        await EventsStub(pair.peers.channel("north")).ListEvents(events_pb2.ListEventsRequest())


async def test_calls_and_answers_that_together_pass_grpcs_limit_do_not_end_their_stream(
    pair, monkeypatch
):
    def padded(mebibytes):
        event = events_pb2.Event(payload=bytes(mebibytes << 20))
        return events_pb2.ListEventsResponse(events=[event])

    together = asyncio.Barrier(4)

    async def answer(request, _):
        await together.wait()
        return padded(request.after)

    answering(pair, monkeypatch, answer)
    background, settings = Background(), pair.north.settings
    address = [("127.0.0.1", settings.grpc_port)]
    replicas = Replicas("north", address, Identity(settings, "gateway"), background)
    background.start()
    stream = await eventually(lambda: replicas.choose(""))
    # A field that the request does not have is carried, and passed over.
    ballast = b"\x7a\x80\x80\xc0\x04" + bytes(9 << 20)
    requests = [events_pb2.ListEventsRequest(after=size) for size in (11, 11, 11, 32)]
    calls = [
        link_pb2.Call(method=LIST_EVENTS, request=each.SerializeToString() + ballast)
        for each in requests
    ]
    answers = await asyncio.gather(*(stream.send(call, float("inf")) for call in calls))
    await background.stop()
    assert [len(each.response) >> 20 for each in answers] == [11, 11, 11, 0]
    assert answers[3].problem.reason == "INTERNAL"


class NameServer(asyncio.DatagramProtocol):
    """Knows no name until it is `ready`, and then answers every IPv4 question with loopback."""

    ready = False

    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, query, asker):
        question = query[12 : query.index(0, 12) + 5]
        is_answered = self.ready and question.endswith(b"\0\1\0\1")
        record = b"\xc0\x0c\0\1\0\1\0\0\0\0\0\4\x7f\0\0\1" if is_answered else b""
        head = bytes([0x85, 0x80 if self.ready else 0x83, 0, 1, 0, is_answered, 0, 0, 0, 0])
        self.transport.sendto(query[:2] + head + question + record, asker)


async def test_a_name_that_led_nowhere_is_looked_up_again_without_grpcs_backoff(pair, monkeypatch):
    loop = asyncio.get_running_loop()
    transport, names = await loop.create_datagram_endpoint(NameServer, ("127.0.0.1", 0))
    port, wanted = transport.get_extra_info("sockname")[1], pair.north.settings.grpc_port
    monkeypatch.setattr(client, "_target", lambda _: f"dns://127.0.0.1:{port}/north.test.:{wanted}")
    monkeypatch.setattr(client, "LOOK_UP_SECONDS", 0)
    peers = client.Peers(pair.north.settings, "south")
    events = EventsStub(peers.channel("north"))
    with pytest.raises(Unavailable):
        await events.ListEvents(events_pb2.ListEventsRequest())
    names.ready = True
    assert (await events.ListEvents(events_pb2.ListEventsRequest())).head == 0
    await peers.close()
    transport.close()


async def test_a_connection_between_services_has_a_maximum_age(pair, monkeypatch):
    age = "grpc.max_connection_age_ms"
    shortened = [(name, 100 if name == age else value) for name, value in wire.SERVER_OPTIONS]
    monkeypatch.setattr(wire, "SERVER_OPTIONS", shortened)
    port, used = (await pair.start("south")).settings.grpc_port, set()

    async def call():
        await pair.parked("south")
        connections = psutil.Process().net_connections()
        used.update(each.laddr.port for each in connections if port in each.raddr)
        return len(used) > 1

    await eventually(call, seconds=10)
