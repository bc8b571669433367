"""What the clock does to tournaments. Any replica may, and checks again under the lock."""

from kermesse_core.errors import Refused
from kermesse_matchmaking import tickets
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import calendar, pairing, tournament
from kermesse_matchmaking.tournaments.prizes import Prizes
from kermesse_matchmaking.tournaments.tournament import Tournament


class Upkeep:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._db = desk.backend.db
        self._clock = desk.backend.clock
        self._prizes = Prizes(desk)

    async def sweep(self) -> None:
        await calendar.plan_due(self._db, self._clock.now())
        rows = await self._db.rows(
            """
            SELECT * FROM tournaments WHERE state = 'planned' AND opens_at <= %(now)s
            ORDER BY closes_at
            """,
            {"now": self._clock.now()},
        )
        for event in map(Tournament.of, rows):
            if event.is_closed(self._clock.now()):
                await self._close(event.id)
            else:
                await self._seat_those_due(event)

    async def _seat_those_due(self, event: Tournament) -> None:
        if not (queue := await pairing.waiting(self._db, event.id)):
            return
        terms = await self._desk.games.terms(event.format.game, event.format.mode)
        now = self._clock.now()
        if any(lineup.is_due(now) for lineup in pairing.lineups(queue, event, terms)):
            async with self._db.transaction() as tx:
                await pairing.Queue(self._desk, event.id, terms).fill(tx)

    async def _close(self, tournament_id: str) -> None:
        async with self._db.transaction() as tx:
            event = await tournament.lock(tx, tournament_id)
            if event.state != "planned" or not event.is_closed(self._clock.now()):
                return
            queue = [ticket.id for ticket in await pairing.waiting(tx, event.id)]
            ended = await tickets.refuse(tx, queue, Refused("TOURNAMENT_CLOSED"))
            if not await tx.value(
                "SELECT true FROM tournament_matches WHERE tournament_id = %(id)s LIMIT 1",
                {"id": event.id},
            ):
                await self._prizes.award(tx, event)
        await tickets.tell_ended(self._db, self._desk.bus, ended, self._clock.now())
