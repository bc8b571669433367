"""Asking for a seat: in a queue, at a table, or at a new private one."""

import asyncio
from dataclasses import dataclass

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import NotFound, Refused, Unavailable
from kermesse_core.ids import new_id
from kermesse_matchmaking import tables, tickets
from kermesse_matchmaking.games import Games, Terms
from kermesse_matchmaking.seating import Seating

_SETTLEMENT_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5)


@dataclass(frozen=True)
class Wish:
    terms: Terms
    table_id: str = ""
    seat: int | None = None
    opens_table: bool = False

    def is_met_by(self, ticket: Row) -> bool:
        if self.table_id:
            return bool(ticket.table_id == self.table_id)
        if (ticket.game, ticket.mode) != (self.terms.game, self.terms.mode):
            return False
        return bool(
            ticket.opener_id == ticket.account_id if self.opens_table else ticket.from_queue
        )


@dataclass(frozen=True)
class Desk:
    backend: Backend
    bus: Bus
    games: Games
    seating: Seating

    async def ask(self, caller: Caller, wish: Wish) -> Row:
        db, terms = self.backend.db, wish.terms
        last = await tickets.latest(db, caller.account_id)
        holds_one = last is not None and last.state in tickets.OPEN
        if last and last.state == "seated":
            holds_one = not await self.release_if_over(last.match_id)
        if terms.stake and not holds_one:
            try:
                await self.backend.ledger.check_stake(
                    caller.account_id, terms.currency, terms.stake
                )
            except Refused:
                # His own request, sent twice at once, may just have staked the money.
                newest = await tickets.latest(db, caller.account_id)
                if not (newest and newest.state in tickets.OPEN):
                    raise

        async with db.transaction() as tx:
            ticket_id = await self._place(tx, caller, wish)
        ticket = await tickets.find(db, caller.account_id, ticket_id)
        if ticket.state == "seating":
            await self.seating.wait(ticket.match_id)
            ticket = await tickets.find(db, caller.account_id, ticket_id)

        kept_at = last.table_id if last and last.state in ("seated", "played") else None
        for table_id in {wish.table_id, kept_at or ""} - {""}:
            await tables.announce(db, self.bus, table_id, self.backend.clock.now())
        return ticket

    async def release_if_over(self, match_id: str) -> bool:
        """Players see the end before our event comes, and may ask for a seat at once."""
        for pause in _SETTLEMENT_PAUSES:
            try:
                match = await self.games.inspect(match_id)
            except NotFound:  # still being seated
                return False
            if not match.finished:
                return False
            if match.settled:
                async with self.backend.db.transaction() as tx:
                    await tables.release(
                        tx, self.bus, match_id, match.carry, self.backend.clock.now()
                    )
                return True
            await asyncio.sleep(pause)
        raise Unavailable("UNAVAILABLE", service="ledger")

    async def _place(self, tx: Transaction, caller: Caller, wish: Wish) -> str:
        terms, now = wish.terms, self.backend.clock.now()
        await tx.execute(
            "SELECT pg_advisory_xact_lock(hashtext(%(who)s))", {"who": f"asker:{caller.account_id}"}
        )
        table = await tables.lock(tx, wish.table_id) if wish.table_id else None
        last = await tickets.latest(tx, caller.account_id)
        if last and last.state in tickets.OPEN:
            return await self._repeat(tx, last, wish, table)

        table_id, seat = None, None
        if table:
            table_id = table.id
            seat = await tables.choose_seat(tx, table, caller.account_id, wish.seat, now)
        elif wish.opens_table or terms.players == 1:  # one who plays alone need not queue
            table_id, seat = new_id(), 0
            opener_id = caller.account_id if wish.opens_table else None
            await tables.create(tx, table_id, terms, opener_id, now)
        else:
            await self.seating.lock_queue(tx, terms)
        if last and last.kept_until:
            await tickets.leave_table(tx, caller.account_id, last.table_id, now)

        ticket_id = new_id()
        await tx.execute(
            """
            INSERT INTO tickets
                (id, account_id, name, game, mode, from_queue, state, table_id, seat, created_at)
            VALUES (%(id)s, %(account)s, %(name)s, %(game)s, %(mode)s, %(from_queue)s, 'waiting',
                    %(table)s, %(seat)s, %(now)s)
            """,
            {
                "id": ticket_id,
                "account": caller.account_id,
                "name": caller.name,
                "game": terms.game,
                "mode": terms.mode,
                "from_queue": not (table or wish.opens_table),
                "table": table_id,
                "seat": seat,
                "now": now,
            },
        )
        if table_id:
            await self.seating.fill_table(tx, table_id, terms)
        else:
            await self.seating.fill_from_queue(tx, terms)
        return ticket_id

    async def _repeat(self, tx: Transaction, ticket: Row, wish: Wish, table: Row | None) -> str:
        """The same wish gets the same ticket, moved to another seat if he now names one."""
        if not wish.is_met_by(ticket):
            if ticket.state == "seated":
                raise Refused("ALREADY_PLAYING", match_id=ticket.match_id)
            raise Refused("ALREADY_WAITING", ticket_id=ticket.id)
        if table and ticket.state == "waiting" and wish.seat not in (None, ticket.seat):
            now = self.backend.clock.now()
            seat = await tables.choose_seat(tx, table, ticket.account_id, wish.seat, now)
            await tx.execute(
                "UPDATE tickets SET seat = %(seat)s WHERE id = %(id)s AND state = 'waiting'",
                {"id": ticket.id, "seat": seat},
            )
        return str(ticket.id)
