"""Takes steps: asks the game, commits, and only then tells anyone."""

import asyncio
import secrets
from collections.abc import Callable
from weakref import WeakValueDictionary

import msgspec
from prometheus_client import Counter

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core import crashpoints, noticeboard
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.errors import Forbidden, Refused, Throttled
from kermesse_core.matches import cues, history, showing
from kermesse_core.matches.catalog import Edition
from kermesse_core.matches.game import SPECTATOR, Actor, Back, Expired, Notice, Setup
from kermesse_core.matches.head import Change, Head
from kermesse_core.matches.heartbeat import Heartbeat
from kermesse_core.matches.jobs import Jobs
from kermesse_core.matches.naming import push_subject
from kermesse_core.matches.payments import Payer
from kermesse_core.matches.store import Store
from kermesse_core.rpc.context import Context

MAX_RACES = 50
SEED_BYTES = 32

MATCHES = Counter("kermesse_matches_total", "Matches started and finished", ["game", "event"])


class Runtime:
    def __init__(
        self,
        backend: Backend,
        bus: Bus,
        store: Store,
        heartbeat: Heartbeat,
        jobs: Jobs,
        payer: Payer,
    ) -> None:
        self._backend = backend
        self._clock = backend.clock
        self._bus = bus
        self._store = store
        self._heartbeat = heartbeat
        self._jobs = jobs
        self._payer = payer
        # These only spare this replica from racing itself: `seq` is the real lock.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def start(self, match_id: str, edition: Edition, setup: Setup, host_id: str) -> None:
        """Does nothing if the match exists, and raises `NotFound` if it was abandoned."""
        # Counts any outage that is ending now, so that the match is not told of it.
        if self._clock.now() - self._heartbeat.reachable_at > 1000:
            await self._heartbeat.beat()
        seed, now = secrets.token_bytes(SEED_BYTES), self._clock.now()
        step = edition.game.start(setup, seed, now)
        empty = Head(
            id=match_id,
            edition=edition,
            mode=setup.mode,
            seed=seed,
            host_id=host_id,
            started_at=now,
            seats=setup.seats,
            seq=0,
            state=None,
            away=(),
            outages=self._heartbeat.outages,
            finished=False,
        ).derived()
        async with self._lock(match_id):
            change = Change(empty, empty.after(step), step, now, msgspec.json.encode(setup))
            if await self._commit(change):
                MATCHES.labels(edition.kind.name, "started").inc()
            else:
                await self._store.latest(match_id)

    async def command(
        self, match_id: str, command_id: str, document: bytes, context: Context
    ) -> pb.Match:
        account_id = context.caller.account_id
        head = await self._store.likely(match_id)
        if head.actor(account_id) is SPECTATOR:
            head = await self._store.latest(match_id)
            if head.actor(account_id) is SPECTATOR:
                raise Forbidden("NOT_SEATED")
        command = head.edition.read_command(document)
        canonical = msgspec.json.encode(command, order="deterministic")

        async with self._lock(match_id):
            context.require_time()
            for _ in range(MAX_RACES):
                head = await self._catch_up(await self._store.likely(match_id), reachable=True)
                actor, now = head.actor(account_id), self._clock.now()
                refusal = None
                try:
                    if head.finished:
                        raise Refused("MATCH_FINISHED")
                    step = head.edition.game.apply(head.state, actor, command, now)
                    if step.needs:
                        await self._payer.require(head, step.needs)
                except Refused as refused:
                    refusal = refused
                else:
                    after = head.after(step)
                    change = Change(head, after, step, now, canonical, account_id, command_id)
                    if await self._commit(change):
                        return showing.match(after, actor, now, step.records)

                # Refused, outrun or repeated: only the database can say which.
                earlier = await history.receipt(self._backend.db, match_id, account_id, command_id)
                latest = await self._store.latest(match_id)
                if earlier == canonical:
                    return showing.match(latest, actor, self._clock.now())
                if earlier is not None:
                    raise Refused("REQUEST_ID_REUSED")
                if refusal and latest.seq == head.seq and not await self._welcome(head, actor):
                    raise refusal
        raise Throttled("BUSY")

    async def notify(self, match_id: str, notice_for: Callable[[Head], Notice | None]) -> Head:
        """Delivers the notice that the match's present state calls for, if any."""
        async with self._lock(match_id):
            for _ in range(MAX_RACES):
                head = await self._store.likely(match_id)
                refusal = None
                if not head.finished and (notice := notice_for(head)):
                    try:
                        change = self._told(head, notice)
                    except Refused as refused:
                        refusal = refused
                    else:
                        if await self._commit(change):
                            return change.after
                if (await self._store.latest(match_id)).seq == head.seq:
                    if refusal:
                        raise refusal
                    return head
        raise Throttled("BUSY")

    async def check(self, match_id: str) -> Head:
        """Delivers the outages and expiries that are due."""
        async with self._lock(match_id):
            return await self._catch_up(await self._store.latest(match_id), reachable=False)

    async def _welcome(self, head: Head, actor: Actor) -> bool:
        """Even a refused command shows a player who is there. True if that is news to the game."""
        if head.finished or actor.seat is None:
            return False
        change = self._told(head, Back(actor.seat))
        if change.step.state == head.state:
            return False
        await self._commit(change)
        return True

    async def _catch_up(self, head: Head, *, reachable: bool) -> Head:
        """`reachable` says that a player has just got through to us."""
        for _ in range(MAX_RACES):
            deadline = head.deadline()
            due = deadline is not None and deadline <= self._heartbeat.reachable_at
            if reachable and not due and deadline is not None and deadline <= self._clock.now():
                await self._heartbeat.beat()
                due = True
            notice: Notice
            if not head.finished and head.outages < self._heartbeat.outages:
                notice = await self._heartbeat.outage(head.outages + 1)
            elif due:
                notice = Expired()
            else:
                return head
            change = self._told(head, notice)
            assert not isinstance(notice, Expired) or change.after.deadline() != deadline
            head = change.after if await self._commit(change) else await self._store.latest(head.id)
        raise Throttled("BUSY")

    def _told(self, head: Head, notice: Notice) -> Change:
        now = max(self._clock.now(), self._heartbeat.reachable_at)
        step = head.edition.game.notify(head.state, notice, now)
        return Change(head, head.after(step, notice), step, now, msgspec.json.encode(notice))

    async def _commit(self, change: Change) -> bool:
        head = change.after
        # Built first, so that a state that cannot be shown is never stored.
        push = showing.push(change)
        if not await self._store.commit(change):
            return False
        crashpoints.reach("step.before_push")
        self._bus.send(push_subject(head.id), push)
        if told := cues.to_tell(change):
            self._bus.tell(told, noticeboard.TOPIC, head.id)
        if jobs := head.jobs():
            asked = {job.key for job in change.before.jobs()}
            self._jobs.ask(head.id, [job for job in jobs if job.key not in asked])
        if change.step.events or head.finished:
            self._backend.outbox.wake()
        if change.step.payments or head.finished:
            self._backend.sagas.wake()
        if head.finished:
            MATCHES.labels(head.edition.kind.name, "finished").inc()
        return True

    def _lock(self, match_id: str) -> asyncio.Lock:
        return self._locks.get(match_id) or self._locks.setdefault(match_id, asyncio.Lock())
