"""Measures each cost on a stack of its own."""

import asyncio
import os
import random
import secrets
import statistics
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager
from itertools import islice
from typing import Any, cast

import msgspec
import psutil

from bench import results
from bench.capacity.costs import Costs, GameCosts, Usage
from bench.capacity.meters import NEWS_SUBJECT, Meters, TestStack, divided, metering
from bench.capacity.model import HOSTS
from bench.options import say
from bench.pods import meet_the_hard_bot, peak_mib
from bench.processes import BenchError, cpu_seconds
from kermesse_cli.load import players
from kermesse_cli.load.pacing import Pacer
from kermesse_cli.load.scenarios import SCENARIOS
from kermesse_cli.load.table import Table
from kermesse_cli.load.tally import Counts, Tally
from kermesse_cli.players import ardoise
from kermesse_cli.registry import PARTS
from kermesse_core.bus import News
from kermesse_core.matches import vitals
from kermesse_core.telemetry.vitals import Vitals
from kermesse_sdk import Client
from kermesse_sdk.filya import FILYA

# Each table plays one match to warm up, and one that is measured.
PLAYERS = {"filya": 240, "ardoise": 24, "boufbowl": 24, "etherlords": 30}
COMMANDS_A_SECOND = 150
CONSUMERS = ("matchmaking", "social")
SOCKETS = 1000
IDLE_SECONDS = 15
# Social notes each player as online once in this time.
SOCKET_SECONDS = 30
SIGN_INS, TICKETS, NEWS_ITEMS, SCANS = 20, 40, 5000, 50
_SETTLE_SECONDS = 90
_DEAF_TO_SOCKETS = {part.name for part in PARTS} - {"gateway", "social"}
_QUIET_MICROSECONDS = 2000


def measure() -> Costs:
    players.allow_sockets(SOCKETS)
    stack = TestStack()
    with stack.exits:
        stack.start()
        return asyncio.run(_measure(stack))


async def _measure(stack: TestStack) -> Costs:
    pids = {name: pid for pid, name in stack.pids().items()}
    async with metering(stack) as meters:
        await meet_the_hard_bot(stack.url)
        # The worker loads that bot's code in the background, which is no idle cost.
        while (await meters.each_second(2))["cards-worker"] > _QUIET_MICROSECONDS:
            pass
        await _until_settled(meters)
        idle = await meters.each_second(IDLE_SECONDS)
        say("idle, a second", idle)
        games = {game: await _game(stack, meters, game, idle) for game in PLAYERS}
        peaks = {name: peak_mib(pid) for name, pid in pids.items()}
        a_sign_in = await _sign_in(stack, meters, idle)
        a_ticket_queued = await _queue(stack, meters, idle)
        a_news = await _news(meters, idle)

        gateway = psutil.Process(pids["gateway"])
        rss = gateway.memory_info().rss
        # Again, since the sockets' cost is small beside its drift.
        idle = await meters.each_second(IDLE_SECONDS)
        async with _watching(stack):
            await _until_settled(meters)
            socket = divided(await meters.each_second(SOCKET_SECONDS, idle), SOCKETS)
            socket_kib = (gateway.memory_info().rss - rss) / 1024 / SOCKETS
            a_match_scanned = _scan(meters)
        socket |= {"host": socket[HOSTS["ardoise"]], **dict.fromkeys(_DEAF_TO_SOCKETS, 0)}
        say("a socket, a second", socket)
    return Costs(
        machine=results.machine(),
        load_average=round(os.getloadavg()[1], 1),
        idle_a_second=idle,
        games=games,
        socket_a_second=socket,
        socket_kib=round(socket_kib, 1),
        a_sign_in=a_sign_in,
        a_ticket_queued=a_ticket_queued,
        a_news=a_news,
        a_match_scanned=a_match_scanned,
        peak_mib=peaks,
    )


@asynccontextmanager
async def _crowd(stack: TestStack, count: int) -> AsyncIterator[list[Client]]:
    clients = [Client(stack.url, player.token) for player in stack.enrol(count)]
    try:
        yield clients
    finally:
        await players.close(clients)


async def _play(clients: Sequence[Client], game: str) -> Counts:
    """One whole match at each table. They start over a few seconds, as they would end."""
    tally, bank, unseated = Tally(), players.Bank(None), iter(clients)
    tally.began = time.monotonic()
    kinds = list(SCENARIOS[game].seat(len(clients)))

    async def play(number: int, table: Table) -> None:
        await asyncio.sleep(5 * number / len(kinds))
        await table.play_one()

    async with asyncio.TaskGroup() as tables:
        for number, kind in enumerate(kinds):
            pacer = Pacer(len(kinds) / COMMANDS_A_SECOND, random.Random(number))
            seats = list(islice(unseated, kind.players))
            tables.create_task(play(number, Table(kind, seats, bank.fund, tally, pacer)))
    counts = sum(tally.take().values(), Counts())
    if counts.errors:
        raise BenchError(f"{game} met errors: {dict(counts.errors)}")
    return counts


async def _game(stack: TestStack, meters: Meters, game: str, idle: Usage) -> GameCosts:
    host = HOSTS[game]
    async with _crowd(stack, PLAYERS[game]) as clients:
        for client in clients:
            await players.Bank(None).fund(client)
            await client.connect()
        an_event = await _backlog(stack, meters, clients, game, idle)
        stored, events = await meters.stored_bytes(), _head(meters, host)
        before = await meters.read()
        counts = await _play(clients, game)
        await _until_settled(meters)
        used = await meters.since(before, idle)
        used["stored_bytes"] = await meters.stored_bytes() - stored
    # The other games' services did nothing for it, and show only the error in their idle cost.
    used |= dict.fromkeys({*HOSTS.values()} - {host}, 0)
    costs = GameCosts(
        commands=counts.commands,
        matches=counts.matches,
        players_a_match=round(PLAYERS[game] / counts.matches, 2),
        a_command=divided(used, counts.commands),
        events_a_command=round((_head(meters, host) - events) / counts.commands, 4),
        an_event=an_event,
    )
    say(game, msgspec.structs.asdict(costs))
    return costs


async def _backlog(
    stack: TestStack, meters: Meters, clients: Sequence[Client], game: str, idle: Usage
) -> dict[str, float]:
    """Holds each consumer's position while matches are played, then meters it catching up."""
    host = HOSTS[game]
    costs: dict[str, float] = {}
    first = _head(meters, host)
    with ExitStack() as exits:
        holders = {name: exits.enter_context(stack.database()) for name in CONSUMERS}
        for name, holder in holders.items():
            holder.execute("BEGIN")
            holder.execute(
                f"INSERT INTO {name}.positions AS held VALUES (%s, 0)"
                " ON CONFLICT (producer) DO UPDATE SET position = held.position".encode(),
                [host],
            )
        await _play(clients, game)
        await _until(lambda: not _unfinished_work(meters), "The matches were not settled")
        for name, holder in holders.items():
            before = await meters.read()
            holder.execute("COMMIT")
            await _until_caught_up(meters, name, host)
            used = await meters.since(before, idle)
            costs[name] = round((used[name] + used["postgres"]) / (_head(meters, host) - first))
    await _until_settled(meters)
    return costs


def _head(meters: Meters, producer: str) -> float:
    return meters.value(f"SELECT coalesce(max(position), 0) FROM {producer}.events")


def _unfinished_work(meters: Meters) -> float:
    schemas = {*HOSTS.values(), *CONSUMERS}
    counts = [f"(SELECT count(*) FROM {s}.{t})" for s in schemas for t in ("sagas", "outbox")]
    return meters.value(f"SELECT {' + '.join(counts)}")


async def _until_caught_up(meters: Meters, consumer: str, producer: str) -> None:
    head = _head(meters, producer)
    position = f"SELECT coalesce(max(position), 0) FROM {consumer}.positions WHERE producer = %s"
    await _until(lambda: meters.value(position, producer) >= head, f"{consumer} stayed behind")


async def _until_settled(meters: Meters) -> None:
    await _until(lambda: not _unfinished_work(meters), "The matches were not settled")
    for host in set(HOSTS.values()):
        for consumer in CONSUMERS:
            await _until_caught_up(meters, consumer, host)


async def _until(condition: Callable[[], bool], complaint: str) -> None:
    deadline = time.monotonic() + _SETTLE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise BenchError(f"{complaint} for {_SETTLE_SECONDS} seconds.")
        await asyncio.sleep(0.1)


async def _sign_in(stack: TestStack, meters: Meters, idle: Usage) -> Usage:
    name, password = "Early Bird", secrets.token_urlsafe()
    async with Client(stack.url) as client:
        await client.sign_up(name, password)
        await _until_settled(meters)
        before = await meters.read()
        for _ in range(SIGN_INS):
            await client.sign_in(name, password)
    return divided(await meters.since(before, idle), SIGN_INS)


async def _queue(stack: TestStack, meters: Meters, idle: Usage) -> float:
    """A new ticket, less the same request again, which is answered before the queue is locked."""
    spent: tuple[list[float], list[float]] = ([], [])
    async with _crowd(stack, 1) as (client,):
        await players.Bank(None).fund(client)
        for _ in range(TICKETS):
            for each in spent:
                before = await meters.read()
                ticket = await client.ask_for_seat(FILYA, "four")
                used = await meters.since(before, idle)
                each.append(used["matchmaking"] + used["postgres"])
            await client.cancel(ticket.ticket_id)
    return round(statistics.median(spent[0]) - statistics.median(spent[1]))


async def _news(meters: Meters, idle: Usage) -> float:
    news = msgspec.msgpack.encode(News(["someone on another gateway"], "wallet"))
    before = await meters.read()
    for _ in range(NEWS_ITEMS):
        await meters.nats.publish(NEWS_SUBJECT, news)
        await asyncio.sleep(0.0005)
    return round((await meters.since(before, idle))["gateway"] / NEWS_ITEMS, 1)


@asynccontextmanager
async def _watching(stack: TestStack) -> AsyncIterator[None]:
    """Each sits in the shop of an Ardoise run, where no clock runs."""
    async with _crowd(stack, SOCKETS) as clients:
        queue = iter(clients)

        async def work() -> None:
            for client in queue:
                run = await client.ardoise.start("free")
                await client.watch(ardoise.STYLE.game, run.match_id)

        await asyncio.gather(*(work() for _ in range(8)))
        yield


def _scan(meters: Meters) -> float:
    """Runs the very queries behind a replica's gauges of matches and jobs."""
    queries: list[tuple[str, Mapping[str, object]]] = []

    class Recorder:
        def watch(self, query: str, *_: object, params: Mapping[str, object], **__: Any) -> None:
            queries.append((query, {"now": 0, **params}))

    vitals.watch(cast(Vitals, Recorder()), (), ())
    db = meters.db
    db.execute(f"SET search_path = {HOSTS['ardoise']}".encode())
    in_play = meters.value("SELECT count(*) FROM matches WHERE finished_at IS NULL")
    before = cpu_seconds(db.info.backend_pid)
    for query, params in queries * SCANS:
        db.execute(query.encode(), params)
    return round((cpu_seconds(db.info.backend_pid) - before) * 1e6 / SCANS / in_play, 2)
