"""The queue of an open tournament. Its format says who sits down with whom."""

from collections.abc import Sequence
from dataclasses import dataclass

from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Refused
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Terms
from kermesse_matchmaking.seating import Slot
from kermesse_matchmaking.tournaments import entries, matches, tournament, waiting
from kermesse_matchmaking.tournaments.cup import qualifiers
from kermesse_matchmaking.tournaments.series.lineups import lineups
from kermesse_matchmaking.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Queue:
    desk: Desk
    tournament_id: str
    terms: Terms

    async def admit(self, tx: Transaction, account_id: str) -> None:
        event = await tournament.lock(tx, self.tournament_id)
        now = self.desk.backend.clock.now()
        event.require_not_closed(now)
        if not (team := await entries.team_of(tx, event.id, account_id)):
            raise Refused("NOT_REGISTERED")
        if not event.is_open(now):
            raise Refused("TOURNAMENT_NOT_OPEN", opens_at=event.opens_at)
        tournament.tell(tx, self.desk.bus, event.id, [member.account_id for member in team])

    async def fill(self, tx: Transaction) -> None:
        event = await tournament.lock(tx, self.tournament_id)
        queue = await waiting.held(tx, event.id)
        slot = Slot(event.closes_at, event.closes_at) if event.cup else None
        for seats in await self.tables_due(tx, event, queue):
            await matches.begin(self.desk, tx, event, self.terms, seats, slot)

    async def tables_due(
        self, db: Queries, event: Tournament, queue: Sequence[Row]
    ) -> Sequence[Sequence[Row | None]]:
        """The seats of each. A house bot's has no ticket."""
        now = self.desk.backend.clock.now()
        if not event.is_open(now):
            return []
        if event.cup:
            return await qualifiers.pairs_due(db, event.id, event.cup, queue, now)
        every = lineups(queue, event, self.terms)
        return [lineup.seats(self.terms) for lineup in every if lineup.is_due(now)]
