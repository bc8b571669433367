"""Asking for a seat: in a queue, at a table, or at a new private one."""

import asyncio
from dataclasses import dataclass

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.backend import Backend
from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import NotFound, Refused, Unavailable
from kermesse_core.ids import new_id
from kermesse_matchmaking import tables, tickets
from kermesse_matchmaking.games import Games, Terms
from kermesse_matchmaking.seating import Seating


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


class Desk:
    def __init__(
        self, backend: Backend, bus: Bus, background: Background, games: Games, seating: Seating
    ) -> None:
        self.backend = backend
        self.bus = bus
        self.games = games
        self.seating = seating
        self._background = background
        self._releasing: dict[str, asyncio.Task[bool]] = {}

    async def ask(self, caller: Caller, wish: Wish) -> Row:
        db, terms = self.backend.db, wish.terms
        last = await tickets.latest(db, caller.account_id)
        holds_one = last is not None and last.state in tickets.OPEN
        if last and last.state == "seated":
            holds_one = not await self.release_if_over(last.match_id)
        if terms.stake and not holds_one:
            await self._check_stake(caller.account_id, terms)

        async with db.transaction() as tx:
            ticket = await self._place(tx, caller, wish)
        if ticket.state == "seating":
            await self.seating.wait(ticket.match_id)
            ticket = await tickets.find(db, caller.account_id, ticket.id)
        if last and last.state in ("seated", "played") and last.table_id != ticket.table_id:
            await tables.announce(db, self.bus, last.table_id, self.backend.clock.now())
        return ticket

    async def release_if_over(self, match_id: str) -> bool:
        """Players see the end before our event comes, and may all ask for a seat at once."""
        # A "no" from a question asked before ours may be out of date.
        if match_id in self._releasing and await self._releasing[match_id]:
            return True
        if match_id not in self._releasing:
            self._releasing[match_id] = self._background.spawn(self._release_if_over(match_id))
        return await self._releasing[match_id]

    async def _release_if_over(self, match_id: str) -> bool:
        try:
            match = await self.games.inspect(match_id)
        except NotFound:  # still being seated
            return False
        finally:
            del self._releasing[match_id]
        if match.finished and not match.settled:
            raise Unavailable("UNAVAILABLE", service="ledger")
        if match.settled:
            now = self.backend.clock.now()
            tables.tell(self.bus, await tables.release(self.backend.db, match_id, match.carry, now))
        return match.settled

    async def _check_stake(self, account_id: str, terms: Terms) -> None:
        try:
            await self.backend.ledger.check_stake(account_id, terms.currency, terms.stake)
        except Refused:
            # His own request, sent twice at once, may just have staked the money.
            newest = await tickets.latest(self.backend.db, account_id)
            if not (newest and newest.state in tickets.OPEN):
                raise

    async def _place(self, tx: Transaction, caller: Caller, wish: Wish) -> Row:
        terms, now = wish.terms, self.backend.clock.now()
        await tx.execute(
            "SELECT pg_advisory_xact_lock(hashtext(%(who)s))", {"who": f"asker:{caller.account_id}"}
        )
        table = await tables.lock(tx, wish.table_id) if wish.table_id else None
        taken = await tables.occupants(tx, table.id, now) if table else {}
        tx.after_commit(lambda: tables.tell(self.bus, taken.values()))
        last = await tickets.latest(tx, caller.account_id)
        if last and last.state in tickets.OPEN:
            _require_same(last, wish)
            if table and last.state == "waiting" and wish.seat not in (None, last.seat):
                moved_to = tables.choose_seat(table, taken, caller.account_id, wish.seat, last)
                await tickets.move(tx, last.id, moved_to)
            return last

        table_id, seat = None, None
        if table:
            table_id = table.id
            seat = tables.choose_seat(table, taken, caller.account_id, wish.seat, last)
        elif wish.opens_table or terms.players == 1:  # one who plays alone need not queue
            table_id, seat = new_id(), 0
            opener_id = caller.account_id if wish.opens_table else None
            await tables.create(tx, table_id, terms, opener_id, now)
        else:
            await self.seating.lock_queue(tx, terms)

        ticket = await tx.row(
            """
            WITH given_up AS (UPDATE tickets SET kept_until = NULL WHERE id = %(last)s)
            INSERT INTO tickets
                (id, account_id, name, game, mode, from_queue, state, table_id, seat, created_at)
            VALUES (%(id)s, %(account)s, %(name)s, %(game)s, %(mode)s, %(from_queue)s, 'waiting',
                    %(table)s, %(seat)s, %(now)s)
            RETURNING *
            """,
            {
                "last": last.id if last else "",
                "id": new_id(),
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
        assert ticket
        if table_id is None:
            await self.seating.fill_from_queue(tx, terms)
        elif sum(other.state == "waiting" for other in taken.values()) + 1 == terms.players:
            await self.seating.fill_table(tx, table_id, terms)
        else:
            return ticket
        return await tickets.find(tx, caller.account_id, ticket.id)


def _require_same(ticket: Row, wish: Wish) -> None:
    if wish.is_met_by(ticket):
        return
    if ticket.state == "seated":
        raise Refused("ALREADY_PLAYING", match_id=ticket.match_id)
    raise Refused("ALREADY_WAITING", ticket_id=ticket.id)
