"""What the clock does to tournaments. Any replica may, and checks again under the lock."""

from kermesse.matchmaking.v1.tournaments_pb2 import Cup
from kermesse_core.background import Background
from kermesse_core.errors import Refused
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import calendar, matches, tournament, waiting
from kermesse_matchmaking.tournaments.cup import rounds, ties
from kermesse_matchmaking.tournaments.cup.knockout import Knockout
from kermesse_matchmaking.tournaments.pairing import Queue
from kermesse_matchmaking.tournaments.prizes import Prizes
from kermesse_matchmaking.tournaments.tournament import Tournament

# A qualifier stops by itself, at the close that it was told of. If the organiser has brought that
# forward, it is stopped this long after, which is soon enough for the knockout to keep its hours.
OVERRUN_MS = 45_000


class Upkeep:
    def __init__(self, desk: Desk, background: Background) -> None:
        self._desk = desk
        self._db = desk.backend.db
        self._clock = desk.backend.clock
        self._background = background
        self._prizes = Prizes(desk)
        self._tended: set[str] = set()

    async def sweep(self) -> None:
        await calendar.plan_due(self._db, self._clock.now())
        rows = await self._db.rows(
            """
            SELECT * FROM tournaments
            WHERE state IN ('planned', 'knockout') AND opens_at <= %(now)s ORDER BY closes_at
            """,
            {"now": self._clock.now()},
        )
        # Each on its own, so that one whose game is down holds up no other.
        for event in map(Tournament.of, rows):
            if event.id not in self._tended:
                self._tended.add(event.id)
                self._background.spawn(self._tend(event))

    async def _tend(self, event: Tournament) -> None:
        try:
            if event.cup and event.state == "knockout":
                await self._run_knockout(event, event.cup)
            elif event.is_closed(self._clock.now()):
                await self._close(event.id)
            else:
                await self._seat_those_due(event)
        finally:
            self._tended.remove(event.id)

    async def _seat_those_due(self, event: Tournament) -> None:
        if not (tickets := await waiting.listed(self._db, event.id)):
            return
        terms = await self._desk.games.terms(event.format.game, event.format.mode)
        queue = Queue(self._desk, event.id, terms)
        if await queue.tables_due(self._db, event, tickets):
            async with self._db.transaction() as tx:
                await queue.fill(tx)

    async def _close(self, tournament_id: str) -> None:
        async with self._db.transaction() as tx:
            event = await tournament.lock(tx, tournament_id)
            if event.state != "planned" or not event.is_closed(self._clock.now()):
                return
            await waiting.turn_away(tx, self._desk.bus, event.id, event.too_late())
            awaited = await matches.awaited(tx, event.id)
            if not event.cup:
                if not awaited:
                    await self._prizes.award(tx, event)
                return
        if not awaited:
            await self._draw(event, event.cup)
        elif self._clock.now() >= event.closes_at + OVERRUN_MS:
            for match_id in awaited:
                await self._desk.games.stop(match_id)

    async def _draw(self, event: Tournament, cup: Cup) -> None:
        """Social is asked about its players first, with no lock held."""
        out = await rounds.ineligible(self._desk, event, await rounds.contenders(self._db, event))
        async with self._db.transaction() as tx:
            event = await tournament.lock(tx, event.id)
            # A replica whose clock is a moment behind may have seated one more.
            if event.state != "planned" or await matches.awaited(tx, event.id):
                return
            await waiting.turn_away(tx, self._desk.bus, event.id, event.too_late())
            if not await rounds.draw(self._desk, tx, event, cup, out):
                await self._prizes.award(tx, event)

    async def _run_knockout(self, event: Tournament, cup: Cup) -> None:
        latest = await ties.latest_round(self._db, event.id)
        if unseated := [tie for tie in latest if tie.state == "waiting"]:
            terms = await self._desk.games.terms(event.format.game, rounds.MODE)
            knockout = Knockout(self._desk, event.id, terms, cup)
            for tie in unseated:
                await knockout.call(event, tie)
            async with self._db.transaction() as tx:
                await knockout.fill(tx)
        elif all(map(ties.is_decided, latest)):
            async with self._db.transaction() as tx:
                event = await tournament.lock(tx, event.id)
                if event.state == "knockout" and await rounds.advance(self._desk, tx, event):
                    over = Refused("TOURNAMENT_CLOSED")
                    await waiting.turn_away(tx, self._desk.bus, event.id, over)
                    await self._prizes.award(tx, event)
