"""Which teams of a series sit down together, and when house bots join them. No I/O here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from kermesse_core.database import Row
from kermesse_core.instants import Instant
from kermesse_matchmaking.games import Terms
from kermesse_matchmaking.tournaments.series.progress import Progress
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
    # None while it is short of people and the house cannot fill it.
    starts_at: Instant | None

    def is_due(self, now: Instant) -> bool:
        return self.starts_at is not None and self.starts_at <= now

    def seats(self, terms: Terms) -> list[Row | None]:
        house = [[None]] * (terms.players // terms.team_size - len(self.sides))
        rounds = zip_longest(*(side.tickets for side in self.sides), *house)
        return [ticket for members in rounds for ticket in members]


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
            yield Lineup(table, 0)
        elif budget and event.house_staked + stake <= budget:
            yield Lineup(table, table[0].ready_since + event.format.house_wait_ms)
        else:
            yield Lineup(table, None)
