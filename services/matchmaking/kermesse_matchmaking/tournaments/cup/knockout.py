"""Bringing the players of each tie to their match, or deciding it without one."""

from dataclasses import dataclass
from enum import IntEnum

from kermesse.matchmaking.v1.tournaments_pb2 import Cup
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Refused
from kermesse_matchmaking import claims, tickets
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Terms
from kermesse_matchmaking.seating import Slot
from kermesse_matchmaking.tournaments import matches, tournament, waiting
from kermesse_matchmaking.tournaments.cup import bracket, rounds, ties
from kermesse_matchmaking.tournaments.tournament import Tournament

MAX_TRIES = 3


class Answer(IntEnum):
    """What a player who is called turns out to be. The higher has the better claim to go on."""

    INELIGIBLE = 0
    BUSY = 1
    READY = 2


@dataclass(frozen=True)
class Knockout:
    """A tie is seated once both its players hold a ticket, which they ask for or are given."""

    desk: Desk
    tournament_id: str
    terms: Terms
    cup: Cup

    async def admit(self, tx: Transaction, account_id: str) -> None:
        event = await tournament.lock(tx, self.tournament_id)
        if event.state != "knockout":
            raise Refused("TOURNAMENT_CLOSED")
        latest = await ties.latest_round(tx, event.id)
        seeds = [seed for tie in latest for seed in tie.seeds if tie.winner in (None, seed)]
        if account_id not in ties.players(event, seeds):
            raise Refused("NOT_IN_KNOCKOUT")
        tournament.tell(tx, self.desk.bus, event.id, event.qualified)

    async def fill(self, tx: Transaction) -> None:
        event = await tournament.lock(tx, self.tournament_id)
        held = {ticket.account_id: ticket for ticket in await waiting.held(tx, event.id)}
        for tie in await ties.latest_round(tx, event.id):
            if tie.state != "waiting":
                continue
            seats = [held.get(each) for each in ties.players(event, tie.seeds)]
            if tie.tries >= MAX_TRIES:
                await ties.decide(tx, self.desk.bus, event, tie, "unplayed", (0, 0))
            elif all(seats):
                now = self.desk.backend.clock.now()
                ends_at = bracket.stops_at(self.cup, event.closes_at, tie.round, now)
                slot = Slot(now + bracket.patience_ms(self.cup), ends_at)
                match_id = await matches.begin(self.desk, tx, event, self.terms, seats, slot)
                await ties.begin(tx, tie, match_id)

    async def call(self, event: Tournament, tie: Row) -> None:
        """From its hour on, and again until the tie has a match or a winner."""
        db, now = self.desk.backend.db, self.desk.backend.clock.now()
        if tie.tries >= MAX_TRIES or now < bracket.starts_at(self.cup, event.closes_at, tie.round):
            return
        # With every gateway down nobody could come, and the match would be lost by absence.
        if not self.desk.backend.rpc.hears_players():
            return
        players = ties.players(event, tie.seeds)
        out = await rounds.ineligible(self.desk, event, players)
        is_last_call = tie.walkover_at is not None and now >= tie.walkover_at
        if is_last_call:
            # His other match may be over, and its event still on the way to us.
            for account_id in players:
                if match_id := await claims.match_of(db, account_id):
                    await self.desk.release_if_over(match_id)
        answers = [
            Answer.INELIGIBLE if each in out else await self._fetch(tie, each) for each in players
        ]
        if min(answers) is Answer.READY:
            return
        async with db.transaction() as tx:
            if not await self._stands(tx, tie):
                return
            if out or is_last_call:
                await ties.decide(tx, self.desk.bus, event, tie, "walkover", answers)
            elif tie.walkover_at is None:
                await ties.await_until(tx, tie, now + bracket.patience_ms(self.cup))
                rounds.summon(self.desk, tx, event, players)

    async def _fetch(self, tie: Row, account_id: str) -> Answer:
        """Gives him a ticket, in place of any that he waits with elsewhere."""
        db, bus, now = self.desk.backend.db, self.desk.bus, self.desk.backend.clock.now()
        ended: list[Row] = []
        async with db.transaction() as tx:
            await claims.lock_player(tx, account_id)
            if not await self._stands(tx, tie):
                return Answer.BUSY
            last = await tickets.latest(tx, account_id)
            if last and last.state in tickets.OPEN:
                if (last.state, last.tournament_id) == ("waiting", self.tournament_id):
                    return Answer.READY
                ended = await tickets.refuse(tx, [last.id], Refused("CALLED_TO_KNOCKOUT"))
                if not ended:
                    return Answer.BUSY
            elif await claims.match_of(tx, account_id):
                return Answer.BUSY
            (entrant,) = await tx.rows(
                "SELECT name FROM entrants WHERE (account_id, tournament_id) = (%(me)s, %(id)s)",
                {"me": account_id, "id": self.tournament_id},
            )
            holder = tickets.Holder(account_id, entrant.name, last)
            ticket = await tickets.issue(
                tx, holder, self.terms, self.terms.place, now, tournament_id=self.tournament_id
            )
        await tickets.tell_ended(db, bus, ended, now)
        bus.tell([account_id], "ticket", ticket.id)
        return Answer.READY

    async def _stands(self, tx: Transaction, tie: Row) -> bool:
        """Locks the tournament. False if another replica has changed the tie since it was read."""
        await tournament.lock(tx, self.tournament_id)
        return tie in await ties.latest_round(tx, self.tournament_id)
