"""What a service with a database stands on."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from functools import cached_property, partial

import msgspec
from prometheus_client import Gauge

from kermesse.core.v1 import events_pb2, operations_pb2
from kermesse.core.v1.link_pb2 import Caller
from kermesse_core import database, migrations, requests
from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.clock import Clock
from kermesse_core.database import Database, Transaction
from kermesse_core.errors import Unavailable
from kermesse_core.events.inbox import Inbox
from kermesse_core.events.outbox import Outbox
from kermesse_core.ledger import Ledger
from kermesse_core.parked import Parking
from kermesse_core.rpc.client import Peers
from kermesse_core.rpc.server import RpcServer
from kermesse_core.sagas import Sagas
from kermesse_core.settings import SettingError, Settings
from kermesse_core.telemetry.logs import log
from kermesse_core.telemetry.pulse import REACHED
from kermesse_core.telemetry.vitals import Vitals

CLOCK_KEEPER = "social"

PARKED = Gauge("kermesse_parked", "Events, sagas and jobs set aside", ["kind"])
UNSENT = Gauge("kermesse_outbox_events", "Committed events that are not yet published")
SAGAS = Gauge("kermesse_sagas", "Unfinished sagas, neither parked nor behind a parked one")
SAGA_AGE = Gauge("kermesse_saga_age_seconds", "Age of the oldest of those sagas")


class Backend:
    def __init__(
        self,
        name: str,
        settings: Settings,
        background: Background,
        bus: Bus,
        resources: AsyncExitStack,
    ) -> None:
        self._name = name
        self._settings = settings
        self._background = background
        self.db = Database(settings.required("database_url"), name, settings.database_pool)
        self.peers = Peers(settings, name)
        resources.push_async_callback(self.db.close)
        resources.push_async_callback(self.peers.close)

        self.clock = Clock(self.db)
        self.vitals = Vitals(self.db, self.clock, background)
        self.parking = Parking(self.db, self.log_staff)
        self.outbox = Outbox(name, self.db, bus, background)
        self.inbox = Inbox(name, self.db, bus, self.peers, self.parking, background)
        self.sagas = Sagas(self.db, self.parking, background)
        self.rpc = RpcServer(name, settings, background)
        self.rpc.add(events_pb2.DESCRIPTOR.services_by_name["Events"], self.outbox)
        self.rpc.add(operations_pb2.DESCRIPTOR.services_by_name["Operations"], self.parking)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.peers, self._background)

    async def log_staff(
        self, tx: Transaction, member: Caller, action: str, target: str, /, **detail: object
    ) -> None:
        """Puts an act in the staff log, if and only if its transaction commits."""
        acted = events_pb2.StaffActed(
            account_id=member.account_id,
            name=member.name,
            action=action,
            target=target,
            detail=msgspec.json.encode(detail),
            at=self.clock.now(),
        )
        await self.outbox.add(tx, acted)

    async def open(self, packages: Sequence[str]) -> None:
        """Waits for as long as PostgreSQL is away."""
        await self.db.open()
        while not self.rpc.ready:
            try:
                await migrations.require_fit(self.db, packages)
                await self._check()
            except Unavailable as problem:
                if refusal := await database.refusal(self._settings.required("database_url")):
                    raise SettingError(f"KERMESSE_DATABASE_URL: {refusal}") from None
                log.warning("waiting for PostgreSQL", cause=str(problem.__cause__))
                await asyncio.sleep(0.2)
        test_mode = self._settings.test_mode
        self._background.every(0.25 if test_mode else 1, "clock", self._check)
        self._background.every(60, "old requests", partial(requests.sweep, self.db))
        self._watch()
        if test_mode and self._name != CLOCK_KEEPER:
            await self.inbox.on(CLOCK_KEEPER, events_pb2.ClockMoved, self.clock.follow)

    def _watch(self) -> None:
        REACHED.labels("postgres").set_function(lambda: self.rpc.ready)
        self.vitals.watch(
            "SELECT kind, count(*) FROM parked GROUP BY kind",
            PARKED,
            always=[("event",), ("saga",), ("job",)],
        )
        self.vitals.watch(
            """
            SELECT (SELECT count(*) FROM outbox) AS unsent, count(*) AS sagas,
                   extract(epoch FROM now() - min(started_at)) AS age
            FROM sagas AS saga WHERE due_at < 'infinity' AND NOT EXISTS (
                SELECT FROM sagas WHERE lane = saga.lane AND id < saga.id AND due_at = 'infinity'
            )
            """,
            UNSENT,
            SAGAS,
            SAGA_AGE,
        )

    async def _check(self) -> None:
        try:
            await self.clock.sync()
        except Unavailable:
            await self.rpc.set_ready(False)
            raise
        if not self.rpc.ready:
            await self.rpc.set_ready(True)
