"""Asking for a seat: in a queue, at a table, or at a new private one."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1.town_pb2 import Standing
from kermesse_core.backend import Backend
from kermesse_core.background import Background
from kermesse_core.bus import Bus
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import NotFound, Refused, Unavailable
from kermesse_matchmaking import claims, eligibility, tables, tickets
from kermesse_matchmaking.games import Games, Terms
from kermesse_matchmaking.seating import Seating
from kermesse_matchmaking.town import Town


class Contest(Protocol):
    """A tournament's own queue, in place of the public one."""

    @property
    def tournament_id(self) -> str: ...

    async def admit(self, tx: Transaction, account_id: str) -> None:
        """Locks the queue. Raises `Refused`."""

    async def fill(self, tx: Transaction) -> None: ...


@dataclass(frozen=True)
class Wish:
    terms: Terms
    table: Row | None = None
    seat: int | None = None
    opens_table: bool = False
    contest: Contest | None = None

    @property
    def tournament_id(self) -> str:
        return self.contest.tournament_id if self.contest else ""

    def is_met_by(self, ticket: Row) -> bool:
        if self.table:
            return bool(ticket.table_id == self.table.id)
        wished = self.terms.game, self.terms.name, self.tournament_id
        if (ticket.game, ticket.mode, ticket.tournament_id) != wished:
            return False
        return bool(
            ticket.opener_id == ticket.account_id if self.opens_table else ticket.from_queue
        )


class Desk:
    def __init__(
        self,
        backend: Backend,
        bus: Bus,
        background: Background,
        games: Games,
        town: Town,
        seating: Seating,
    ) -> None:
        self.backend = backend
        self.bus = bus
        self.games = games
        self.town = town
        self.seating = seating
        self._background = background
        self._releasing: dict[str, asyncio.Task[bool]] = {}

    async def ask(self, caller: Caller, wish: Wish) -> Row:
        db, terms = self.backend.db, wish.terms
        last = await tickets.latest(db, caller.account_id)
        standing = await self.town.standing(caller.account_id)
        place = wish.table.place if wish.table else eligibility.place_for(terms, standing)
        holds_one = last is not None and last.state in tickets.OPEN
        if last and last.state == "seated":
            holds_one = not await self.release_if_over(last.match_id)
        elif last and last.state == "waiting":
            # He may have moved a moment ago, and be here before social's event.
            holds_one = not await self.end_if_ineligible(last, standing)
        if not holds_one:
            eligibility.require(standing, terms, place)
            if terms.stake:
                await self._check_stake(caller.account_id, terms)

        ticket = await self._issue_if_free(caller, wish, place)
        if ticket.state == "seating":
            await self.seating.wait(ticket.match_id)
            ticket = await tickets.find(db, caller.account_id, ticket.id)
        if last and last.state in ("seated", "played") and last.table_id != ticket.table_id:
            await tables.announce(db, self.bus, last.table_id, self.backend.clock.now())
        return ticket

    async def end_if_ineligible(self, ticket: Row, standing: Standing) -> bool:
        terms = await self.games.terms(ticket.game, ticket.mode)
        refusal = eligibility.refusal(standing, terms, ticket.place)
        ended = await tickets.refuse(self.backend.db, [ticket.id], refusal) if refusal else []
        await tickets.tell_ended(self.backend.db, self.bus, ended, self.backend.clock.now())
        return bool(ended)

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

    async def _issue_if_free(self, caller: Caller, wish: Wish, place: str) -> Row:
        db = self.backend.db
        while True:
            async with db.transaction() as tx:
                if ticket := await self._issue(tx, caller, wish, place):
                    return ticket
            # He has a seat in a lounge, which may have ended before its event has come.
            if lounge := await claims.match_of(db, caller.account_id):
                if not (await self.games.inspect(lounge)).finished:
                    raise claims.playing(lounge)
                await db.execute("DELETE FROM claims WHERE match_id = %(id)s", {"id": lounge})

    async def _issue(self, tx: Transaction, caller: Caller, wish: Wish, place: str) -> Row | None:
        """None when he is claimed with no ticket."""
        terms, now = wish.terms, self.backend.clock.now()
        await claims.lock_player(tx, caller.account_id)
        table = await tables.lock(tx, wish.table.id) if wish.table else None
        taken = await tables.occupants(tx, table.id, now) if table else {}
        tx.after_commit(lambda: tables.tell(self.bus, taken.values()))
        last = await tickets.latest(tx, caller.account_id)
        if last and last.state in tickets.OPEN:
            if not wish.is_met_by(last):
                raise claims.holding(last)
            if table and last.state == "waiting" and wish.seat not in (None, last.seat):
                moved_to = tables.choose_seat(table, taken, caller.account_id, wish.seat, last)
                await tickets.move(tx, last.id, moved_to)
            return last
        if await claims.match_of(tx, caller.account_id):
            return None

        table_id, seat = None, None
        if table:
            table_id = table.id
            seat = tables.choose_seat(table, taken, caller.account_id, wish.seat, last)
        elif wish.contest:
            await wish.contest.admit(tx, caller.account_id)
        elif wish.opens_table or terms.players == 1:  # one who plays alone need not queue
            opener_id = caller.account_id if wish.opens_table else None
            table_id, seat = await tables.create(tx, terms, place, opener_id, now), 0
        else:
            await self.seating.lock_queue(tx, terms, place)

        ticket = await tickets.issue(
            tx,
            tickets.Holder(caller.account_id, caller.name, last),
            terms,
            place,
            now,
            tournament_id=wish.tournament_id,
            from_queue=not (table or wish.opens_table),
            table_id=table_id,
            seat=seat,
        )
        if wish.contest:
            await wish.contest.fill(tx)
        elif table_id is None:
            await self.seating.fill_from_queue(tx, terms, place)
        elif sum(other.state == "waiting" for other in taken.values()) + 1 == terms.players:
            await self.seating.fill_table(tx, table_id, terms, place)
        else:
            return ticket
        return await tickets.find(tx, caller.account_id, ticket.id)
