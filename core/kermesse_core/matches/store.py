"""Heads in PostgreSQL, a cache in front of them, and the commit that many steps share."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

import msgspec
from prometheus_client import Histogram

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core import crashpoints
from kermesse_core.background import Background
from kermesse_core.batching import Batcher
from kermesse_core.database import Database, Row
from kermesse_core.errors import NotFound
from kermesse_core.events import outbox
from kermesse_core.instants import Instant
from kermesse_core.matches import payments, showing
from kermesse_core.matches.catalog import Catalog
from kermesse_core.matches.game import OWN_SERVICE, Seat
from kermesse_core.matches.head import Change, Head
from kermesse_core.telemetry import tracing

MAX_CACHED = 50_000
# Of the states as they are stored. In memory they take several times more.
MAX_CACHED_BYTES = 64 * 1024 * 1024

STEPS = Histogram(
    "kermesse_commit_steps", "Steps that shared one commit", buckets=(1, 2, 5, 10, 25, 50, 100, 200)
)


class _StepRow(msgspec.Struct, omit_defaults=True):
    """One element of `commit_steps`' argument. Bytes go as base64."""

    id: str
    seq: int
    at: Instant
    state_version: int
    state: bytes
    away: tuple[str, ...]
    outages: int
    check_at: Instant | None
    account_id: str | None
    command_id: str | None
    input: bytes
    records: bytes
    traceparent: str | None = None
    opening: dict[str, Any] | None = None
    seats: tuple[Seat, ...] | None = None
    outcome: bytes | None = None
    events: list[tuple[str, bytes]] | None = None
    saga: dict[str, Any] | None = None
    jobs: list[str] | None = None


class Store:
    def __init__(self, db: Database, catalog: Catalog, background: Background) -> None:
        self._db = db
        self._catalog = catalog
        self._cache: OrderedDict[str, Head] = OrderedDict()
        self._sizes: dict[str, int] = {}
        self._cached_bytes = 0
        self._reads = Batcher(background, self._read, max_batch=200, max_waiting=10_000)
        self._commits = Batcher(background, self._write, max_batch=200, max_waiting=10_000)

    async def likely(self, match_id: str) -> Head:
        """Possibly stale: good to try a step on, never to refuse or to show from."""
        return self._cache.get(match_id) or await self.latest(match_id)

    async def latest(self, match_id: str) -> Head:
        cached = self._cache.get(match_id)
        row = await self._reads.submit((match_id, cached.seq if cached else 0))
        if row is None:
            if cached is None:
                raise NotFound("MATCH_NOT_FOUND")
            return cached
        edition = await self._catalog.edition(row.ruleset_id)
        head = Head(
            id=match_id,
            edition=edition,
            mode=row.mode,
            seed=row.seed,
            host_id=row.host_id,
            started_at=row.started_at,
            seats=msgspec.convert(row.seats, tuple[Seat, ...]),
            seq=row.seq,
            state=edition.read_state(row.state, row.state_version),
            away=tuple(row.away),
            outages=row.outages,
            finished=row.finished_at is not None,
        ).derived()
        self._remember(head, len(row.state))
        return head

    async def in_play(self, game: str, modes: Sequence[str], most: int) -> list[Head]:
        """The newest first."""
        rows = await self._db.rows(
            """
            SELECT id FROM matches
            WHERE finished_at IS NULL AND starts_with(id, %(prefix)s) AND mode = ANY (%(modes)s)
            ORDER BY number DESC LIMIT %(most)s
            """,
            {"prefix": f"{game}-", "modes": list(modes), "most": most},
        )
        heads = await asyncio.gather(*(self.latest(row.id) for row in rows))
        return [head for head in heads if not head.finished]

    async def commit(self, change: Change) -> bool:
        """False when another step came first, or the command's id has been used."""
        crashpoints.reach("step.before_commit")
        row = _row(change)
        committed = False
        try:
            committed = await self._commits.submit(row)
        finally:
            if committed:
                self._remember(change.after, len(row.state))
            else:
                self._forget(row.id)
        return committed

    async def abandon(self, match_id: str, ruleset_id: str, now: Instant) -> bool:
        """False if the match has started."""
        seq: int = await self._db.value(
            """
            INSERT INTO matches (id, mode, ruleset_id, seed, host_id, started_at, seats, seq,
                                 state_version, state, away, outages, finished_at, outcome)
            VALUES (%(id)s, '', %(ruleset)s, '', '', %(now)s, '[]', 0, 0, '', '[]', 0, %(now)s, '')
            ON CONFLICT (id) DO UPDATE SET seq = matches.seq RETURNING seq
            """,
            {"id": match_id, "ruleset": ruleset_id, "now": now},
        )
        return seq == 0

    async def _read(self, known: Sequence[tuple[str, int]]) -> list[Row | None]:
        """For each match and `seq`, the head if it is newer."""
        oldest = dict(sorted(known, reverse=True))
        rows = await self._db.rows(
            """
            SELECT head.* FROM json_each_text(%(known)s::json) AS known, LATERAL (
                SELECT id, ruleset_id, mode, seed, host_id, started_at, seats, seq, state_version,
                       state, away, outages, finished_at
                FROM matches WHERE id = known.key AND seq > known.value::bigint LIMIT 1
            ) AS head
            """,
            {"known": msgspec.json.encode(oldest).decode()},
        )
        found = {row.id: row for row in rows}
        return [row if (row := found.get(id)) and row.seq > seq else None for id, seq in known]

    async def _write(self, rows: Sequence[_StepRow]) -> list[bool]:
        steps = msgspec.json.encode(sorted(rows, key=lambda row: row.id)).decode()
        taken = await self._db.value(
            "SELECT ARRAY(SELECT commit_steps(%(steps)s::json))", {"steps": steps}
        )
        STEPS.observe(len(rows))
        matches = set(taken)
        return [row.id in matches for row in rows]

    def _remember(self, head: Head, size: int) -> None:
        cached = self._forget(head.id)
        newest = cached if cached and cached.seq > head.seq else head
        if not newest.finished:
            self._cache[head.id], self._sizes[head.id] = newest, size
            self._cached_bytes += size
        while len(self._cache) > MAX_CACHED or self._cached_bytes > MAX_CACHED_BYTES:
            self._forget(next(iter(self._cache)))

    def _forget(self, match_id: str) -> Head | None:
        self._cached_bytes -= self._sizes.pop(match_id, 0)
        return self._cache.pop(match_id, None)


def _row(change: Change) -> _StepRow:
    head, step = change.after, change.step
    jobs = head.jobs()
    row = _StepRow(
        id=head.id,
        seq=head.seq,
        at=change.at,
        state_version=head.edition.kind.state_version,
        state=msgspec.msgpack.encode(head.state),
        away=head.away,
        outages=head.outages,
        check_at=head.check_at(change.at, awaits_job=bool(jobs)),
        account_id=change.account_id,
        command_id=change.command_id,
        input=change.input,
        records=msgspec.json.encode([record.body for record in step.records]),
    )
    if jobs:
        row.jobs = [f"{job.queue} {job.key}" for job in jobs if job.queue != OWN_SERVICE]
    events = list(step.events)
    if head.seq == 1:
        row.opening = {
            "mode": head.mode,
            "ruleset_id": head.edition.id,
            "seed": head.seed,
            "host_id": head.host_id,
        }
    if head.seq == 1 or head.seats is not change.before.seats:
        row.seats = head.seats
    if step.outcome:
        row.outcome = msgspec.json.encode(step.outcome)
        summary = showing.summary(
            head.id, head.mode, head.seats, head.started_at, change.at, step.outcome
        )
        events.append(pb.MatchFinished(summary=summary))
    if events:
        row.events = [outbox.encode(event) for event in events]
    if step.payments or step.outcome:
        row.saga = payments.saga(change)
    if row.events or row.saga:
        row.traceparent = tracing.traceparent()
    return row
