"""The Duels service's handlers, and a duel as each of its two players may see it."""

from collections.abc import Sequence
from dataclasses import dataclass

from kermesse.battle.v1.ardoise_pb2 import Combat, GetCombatRequest, RunTerms
from kermesse.battle.v1.ardoise_pb2_grpc import CombatsStub
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_PLAYER
from kermesse.matchmaking.v1 import duels_pb2 as pb
from kermesse.matchmaking.v1.runs_pb2 import Run
from kermesse_core import paging
from kermesse_core.database import Row
from kermesse_core.errors import Forbidden, Refused
from kermesse_core.rpc.context import Context
from kermesse_matchmaking.ardoise import challenges
from kermesse_matchmaking.ardoise.challenges import Challenges
from kermesse_matchmaking.ardoise.duel_ends import runs_of
from kermesse_matchmaking.ardoise.runs import Starter
from kermesse_matchmaking.ardoise.school import School

_FIGURES = ("rounds", "wins", "losses", "margin", "right_answers")


@dataclass(frozen=True)
class Duels:
    school: School
    challenges: Challenges
    starter: Starter

    async def Challenge(self, request: pb.ChallengeRequest, context: Context) -> pb.Duel:
        return await self._view(await self.challenges.send(request, context.caller), context)

    async def GetDuel(self, request: pb.GetDuelRequest, context: Context) -> pb.Duel:
        return await self._view(request.duel_id, context)

    async def AcceptDuel(self, request: pb.AcceptDuelRequest, context: Context) -> pb.Duel:
        await self.challenges.accept(request.duel_id, context)
        return await self._view(request.duel_id, context)

    async def DeclineDuel(self, request: pb.DeclineDuelRequest, context: Context) -> pb.Duel:
        await self.challenges.decline(request.duel_id, context.caller.account_id)
        return await self._view(request.duel_id, context)

    async def ListDuels(
        self, request: pb.ListDuelsRequest, context: Context
    ) -> pb.ListDuelsResponse:
        me = context.caller.account_id
        rows = await self.school.db.rows(
            """
            SELECT * FROM duels
            WHERE (challenger_id = %(me)s OR challenged_id = %(me)s) AND number < %(before)s
            ORDER BY number DESC LIMIT %(size)s + 1
            """,
            {"me": me, "before": paging.before(request.page_token), "size": paging.size(request)},
        )
        shown, next_token = paging.cut(rows, paging.size(request), "number")
        return pb.ListDuelsResponse(
            duels=await self._describe(shown, me), next_page_token=next_token
        )

    async def PlayDuel(self, request: pb.PlayDuelRequest, context: Context) -> Run:
        school, me = self.school, context.caller.account_id
        seat, _ = await school.admit(context.caller, "duel")
        rules = await school.rules()
        async with school.db.transaction() as tx:
            duel = await challenges.find(tx, request.duel_id, me, lock=True)
            if run := (await runs_of(tx, [duel.id])).get((duel.id, me)):
                match_id = run.match_id
            elif duel.state != "playing" or duel.deadline <= school.now():
                raise Refused("DUEL_NOT_IN_PLAY")
            else:
                terms = RunTerms.FromString(duel.terms)
                terms.closes_at = duel.deadline
                match_id = await self.starter.add(tx, seat, "duel", duel.ruleset_id, terms, rules)
                school.tell_of_duel(tx, [duel.challenger_id, duel.challenged_id], duel.id)
        return await self.starter.started(match_id, context)

    async def GetRivalCombat(self, request: pb.GetRivalCombatRequest, context: Context) -> Combat:
        school, duel = self.school, await self._view(request.duel_id, context)
        if not duel.reports_open:
            raise Forbidden("REPORTS_PRIVATE")
        rival = Caller(account_id=duel.rival.account_id, roles=[ROLE_PLAYER])
        run = (await runs_of(school.db, [duel.duel_id]))[duel.duel_id, rival.account_id]
        combats = CombatsStub(school.backend.peers.channel(school.host, rival))
        return await combats.GetCombat(GetCombatRequest(match_id=run.match_id, round=request.round))

    async def _view(self, duel_id: str, context: Context) -> pb.Duel:
        me = context.caller.account_id
        return (await self._describe([await challenges.find(self.school.db, duel_id, me)], me))[0]

    async def _describe(self, duels: Sequence[Row], me: str) -> list[pb.Duel]:
        db = self.school.db
        runs = await runs_of(db, [duel.id for duel in duels])
        everyone = await db.rows(
            "SELECT * FROM careers WHERE account_id = ANY (%(ids)s)",
            {"ids": [who for duel in duels for who in (duel.challenger_id, duel.challenged_id)]},
        )
        careers = {row.account_id: row for row in everyone}

        def duellist(duel: Row, who: str) -> pb.Duellist:
            run = runs.get((duel.id, who))
            shown = run and (who == me or duel.outcome)
            return pb.Duellist(
                account_id=who,
                name=careers[who].name,
                begun=run is not None,
                finished=bool(run and run.ending),
                match_id=run.match_id if run and who == me else "",
                **{name: getattr(run, name) for name in _FIGURES if shown},
            )

        def describe(duel: Row) -> pb.Duel:
            other = duel.challenged_id if duel.challenger_id == me else duel.challenger_id
            rival = duellist(duel, other)
            return pb.Duel(
                duel_id=duel.id,
                state=duel.state,
                outcome=duel.outcome,
                winner_id=duel.winner_id,
                stake=duel.stake,
                is_challenger=duel.challenger_id == me,
                deadline=duel.deadline,
                created_at=duel.created_at,
                you=duellist(duel, me),
                rival=rival,
                reports_open=bool(rival.rounds) and careers[other].ghost_privacy == "named",
            )

        return [describe(duel) for duel in duels]
