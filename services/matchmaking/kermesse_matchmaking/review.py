"""When a player moves, is barred or changes his name, what we hold of him is looked at again."""

from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core.database import Transaction
from kermesse_core.ids import new_id
from kermesse_core.sagas import Run
from kermesse_matchmaking import tickets
from kermesse_matchmaking.ardoise import careers
from kermesse_matchmaking.asking import Desk

SAGA = "review"


class Review:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._backend = desk.backend

    async def follow(self) -> None:
        self._backend.sagas.define(SAGA, str, self._review)
        await self._backend.inbox.on("social", StandingChanged, self._changed)

    async def _changed(self, tx: Transaction, event: StandingChanged) -> None:
        """The event may be older than his ticket, so it only prompts the question."""
        if await tx.value(
            """
            SELECT EXISTS (SELECT FROM tickets WHERE account_id = %(id)s)
                OR EXISTS (SELECT FROM entrants WHERE account_id = %(id)s)
                OR EXISTS (SELECT FROM careers WHERE account_id = %(id)s)
            """,
            {"id": event.account_id},
        ):
            key, lane = f"{SAGA}:{new_id()}", f"{SAGA}:{event.account_id}"
            await self._backend.sagas.start(tx, SAGA, key, event.account_id, lane=lane)

    async def _review(self, run: Run[str]) -> None:
        ticket = await tickets.latest(self._backend.db, run.plan)
        standing = await self._desk.town.standing(run.plan)
        await self._backend.db.execute(
            """
            WITH renamed AS (
                UPDATE tickets SET name = %(name)s WHERE account_id = %(id)s AND name <> %(name)s
            )
            UPDATE entrants SET name = %(name)s WHERE account_id = %(id)s AND name <> %(name)s
            """,
            {"id": run.plan, "name": standing.seat.name},
        )
        async with self._backend.db.transaction() as tx:
            await careers.follow(tx, run.plan, standing)
        if ticket and ticket.state == "waiting":
            await self._desk.end_if_ineligible(ticket, standing)
