"""Everything that a stack has used so far, read at one moment."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import psycopg
from nats.aio.client import Client as Nats
from nats.aio.msg import Msg
from redis.asyncio import Redis

from bench.capacity.costs import Usage
from bench.ours import Kermesse
from kermesse_core.bus import NEWS

NEWS_SUBJECT = f"kermesse.{NEWS}"


class TestStack(Kermesse):
    """In test mode, so that the players fund themselves."""

    def start(self) -> None:
        up = [sys.executable, "-m", "kermesse_cli", "up", "--test-mode", "--port", str(self.port)]
        self.until_said("is ready", self.spawn([*up, "--data", str(self.folder.path)]))


class Meters:
    def __init__(self, stack: TestStack, db: psycopg.Connection, nats: Nats, redis: Redis) -> None:
        self.db = db
        self.nats = nats
        self._redis = redis
        self._cpu = stack.meter()
        self._heard = Counter(nats_messages=0, nats_bytes=0, news=0)

    async def hear(self, message: Msg) -> None:
        self._heard.update(
            nats_messages=1, nats_bytes=len(message.data), news=message.subject == NEWS_SUBJECT
        )

    def value(self, query: str, *params: object) -> float:
        ((value,),) = self.db.execute(query.encode(), params or None).fetchall()
        return float(value)

    async def read(self) -> Usage:
        await self.nats.flush()
        redis = await self._redis.info("stats")
        return {
            **self._cpu.read(),
            **self._heard,
            "seconds": time.monotonic(),
            "redis_commands": redis["total_commands_processed"],
            "redis_bytes": redis["total_net_input_bytes"] + redis["total_net_output_bytes"],
            # Only a transaction that writes takes a number.
            "commits": self.value("SELECT pg_snapshot_xmax(pg_current_snapshot())::text"),
            "wal_bytes": self.value("SELECT pg_current_wal_insert_lsn() - '0/0'"),
            "entries": self.value("SELECT count(*) FROM ledger.entries"),
        }

    async def since(self, before: Usage, standing: Usage | None = None) -> Usage:
        """What was used since then, beyond what is used each second in any case."""
        used = {name: value - before[name] for name, value in (await self.read()).items()}
        rates = (standing or {}) | {"seconds": 0}
        return {name: max(0, used[name] - rates.get(name, 0) * used["seconds"]) for name in used}

    async def each_second(self, seconds: float, standing: Usage | None = None) -> Usage:
        before = await self.read()
        await asyncio.sleep(seconds)
        used = await self.since(before, standing)
        return divided(used, used["seconds"])

    async def stored_bytes(self) -> float:
        """Tables and indexes, with no dead row and no slack."""
        await asyncio.to_thread(self.db.execute, "VACUUM FULL")
        return self.value("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables")


def divided(usage: Usage, by: float) -> Usage:
    return {name: round(value / by, 4) for name, value in usage.items() if name != "seconds"}


@asynccontextmanager
async def metering(stack: TestStack) -> AsyncIterator[Meters]:
    urls, nats = stack.urls(), Nats()
    await nats.connect(urls.nats)
    try:
        async with Redis.from_url(urls.redis) as redis:
            with stack.database() as db:
                meters = Meters(stack, db, nats, redis)
                await nats.subscribe(">", cb=meters.hear)
                yield meters
    finally:
        await nats.close()
