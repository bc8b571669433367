"""A tournament's queue: which teams sit down together, and when house bots join them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Refused
from kermesse_core.instants import Instant
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Terms
from kermesse_matchmaking.tournaments import entries, tournament
from kermesse_matchmaking.tournaments.progress import Progress
from kermesse_matchmaking.tournaments.tournament import Tournament


@dataclass(frozen=True)
class Side:
    """A team of which every member is waiting."""

    tickets: list[Row]
    # False when it only sits in.
    scores: bool

    @property
    def ready_since(self) -> Instant:
        return int(max(ticket.created_at for ticket in self.tickets))


@dataclass(frozen=True)
class Lineup:
    """The sides that would make the next table."""

    sides: Sequence[Side]
    house_stake: int
    # None while it is short of people and the house cannot fill it.
    starts_at: Instant | None

    def is_due(self, now: Instant) -> bool:
        return self.starts_at is not None and self.starts_at <= now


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
        # Held, so that none is cancelled between here and its seat.
        held = await tx.rows(
            """
            SELECT id FROM tickets
            WHERE tournament_id = %(id)s AND tournament_id <> '' AND state = 'waiting'
            ORDER BY number FOR UPDATE
            """,
            {"id": event.id},
        )
        ids = {ticket.id for ticket in held}
        queue = [ticket for ticket in await waiting(tx, event.id) if ticket.id in ids]
        now = self.desk.backend.clock.now()
        if event.is_open(now):
            for lineup in lineups(queue, event, self.terms):
                if lineup.is_due(now):
                    await self._seat(tx, lineup)

    async def _seat(self, tx: Transaction, lineup: Lineup) -> None:
        terms = self.terms
        house = [[None]] * (terms.players // terms.team_size - len(lineup.sides))
        rounds = zip_longest(*(side.tickets for side in lineup.sides), *house)
        seats = [ticket for members in rounds for ticket in members]
        match_id = await self.desk.seating.at_new_table(tx, terms, terms.place, seats)
        await tx.execute(
            """
            WITH spent AS (
                UPDATE tournaments SET house_staked = house_staked + %(stake)s WHERE id = %(id)s
            )
            INSERT INTO tournament_matches (match_id, tournament_id, account_ids, house_staked)
            VALUES (%(match)s, %(id)s, %(accounts)s, %(stake)s)
            """,
            {
                "id": self.tournament_id,
                "match": match_id,
                "accounts": [ticket.account_id if ticket else "" for ticket in seats],
                "stake": lineup.house_stake,
            },
        )


async def waiting(db: Queries, tournament_id: str) -> list[Row]:
    """Tickets with their entrants, the oldest first. A result may still be on its way to us."""
    return await db.rows(
        """
        SELECT id, created_at, entrants.*, EXISTS (
            SELECT FROM tournament_matches
            WHERE tournament_id = %(id)s AND account_id = ANY (account_ids)
        ) AS awaits_result
        FROM tickets JOIN entrants USING (account_id, tournament_id)
        WHERE tournament_id = %(id)s AND tickets.tournament_id <> '' AND state = 'waiting'
        ORDER BY number
        """,
        {"id": tournament_id},
    )


def lineups(queue: Sequence[Row], event: Tournament, terms: Terms) -> Iterator[Lineup]:
    """Those with matches left come first, in their order. Only the last table can be short."""
    teams: dict[int, list[Row]] = {}
    for ticket in queue:
        if not ticket.awaits_result:
            teams.setdefault(ticket.team_id, []).append(ticket)
    sides = [
        Side(team, any(Progress.of(member).left(event.format) for member in team))
        for team in teams.values()
        if len(team) == terms.team_size
    ]
    sides.sort(key=lambda side: (not side.scores, side.ready_since))
    per_table = terms.players // terms.team_size
    for first in range(0, sum(side.scores for side in sides), per_table):
        table = sides[first : first + per_table]
        stake = (per_table - len(table)) * terms.team_size * terms.stake
        budget = event.format.house_budget
        if len(table) == per_table:
            yield Lineup(table, 0, 0)
        elif budget and event.house_staked + stake <= budget:
            yield Lineup(table, stake, table[0].ready_since + event.format.house_wait_ms)
        else:
            yield Lineup(table, stake, None)
