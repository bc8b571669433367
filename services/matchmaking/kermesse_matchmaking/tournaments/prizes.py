"""The end of a tournament: its table is fixed, and a saga pays each prize once."""

import msgspec

from kermesse.matchmaking.v1.tournaments_pb2 import TournamentPlaced
from kermesse_core import ledger
from kermesse_core.database import Transaction
from kermesse_core.matches.game import Currency
from kermesse_core.prizes import split_prizes
from kermesse_core.sagas import Run
from kermesse_matchmaking import payouts
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import ranking, tournament
from kermesse_matchmaking.tournaments.tournament import Tournament

SAGA = "prizes"


class Award(msgspec.Struct, frozen=True):
    account_id: str
    place: int
    money: int
    experience: int


class Plan(msgspec.Struct, frozen=True):
    tournament_id: str
    currency: Currency
    awards: list[Award]
    # What shared places could not divide.
    burned: int


class Prizes:
    def __init__(self, desk: Desk) -> None:
        self._backend = desk.backend
        self._bus = desk.bus
        self._backend.sagas.define(SAGA, Plan, self._pay)

    async def award(self, tx: Transaction, event: Tournament) -> None:
        """The tournament is locked and closed, and its last match is scored."""
        await tx.execute(
            """
            WITH paying AS (UPDATE tournaments SET state = 'paying' WHERE id = %(id)s),
                 void AS (DELETE FROM partner_invitations WHERE tournament_id = %(id)s)
            UPDATE teams SET prize_money = 0, prize_experience = 0, ranked = ranked AND NOT EXISTS (
                SELECT FROM entrants WHERE team_id = teams.id AND finished < %(matches)s
            )
            WHERE tournament_id = %(id)s
            """,
            {"id": event.id, "matches": event.format.matches},
        )
        places = {
            team.id: place for place, team in await ranking.top(tx, event, event.teams) if place
        }
        scores = [-place for place in places.values()]
        offered = event.format.prizes
        purses: list[int] = [getattr(prize, event.currency) for prize in offered]
        money = split_prizes(scores, purses)
        experience = split_prizes(scores, [prize.experience for prize in offered])
        members = await tx.rows(
            """
            UPDATE teams SET prize_money = won.money, prize_experience = won.experience
            FROM unnest(%(teams)s::bigint[], %(money)s::bigint[], %(experience)s::bigint[])
                 AS won (id, money, experience)
            WHERE teams.id = won.id
            RETURNING teams.id, money, experience,
                      ARRAY(SELECT account_id FROM entrants WHERE team_id = teams.id) AS everyone,
                      ARRAY(SELECT account_id FROM entrants
                            WHERE team_id = teams.id AND name <> '') AS not_deleted
            """,
            {"teams": list(places), "money": money, "experience": experience},
        )
        awards = [
            Award(account_id, places[team.id], team.money, team.experience)
            for team in members
            for account_id in team.not_deleted
        ]
        remainder = sum(purses[: len(scores)]) - sum(money)
        burned = remainder * len(members[0].everyone) if members else 0
        plan = Plan(event.id, event.currency, awards, burned)
        await self._backend.sagas.start(tx, SAGA, f"{SAGA}:{event.id}", plan)

    async def _pay(self, run: Run[Plan]) -> None:
        plan = run.plan
        payments = {ledger.player(award.account_id): award.money for award in plan.awards}
        payments[ledger.house("burn")] = plan.burned
        await payouts.pay(self._backend.ledger, plan.tournament_id, plan.currency, payments)
        async with run.finish() as tx:
            await tx.execute(
                """
                UPDATE tournaments SET state = 'finished', finish_number = nextval('finish_numbers')
                WHERE id = %(id)s
                """,
                {"id": plan.tournament_id},
            )
            for award in plan.awards:
                placed = TournamentPlaced(
                    tournament_id=plan.tournament_id,
                    account_id=award.account_id,
                    place=award.place,
                    experience=award.experience,
                )
                await self._backend.outbox.add(tx, placed)
            accounts = [award.account_id for award in plan.awards]
            tournament.tell(tx, self._bus, plan.tournament_id, accounts)
        self._bus.tell([award.account_id for award in plan.awards if award.money], "wallet")
