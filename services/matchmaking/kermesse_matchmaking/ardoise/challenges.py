"""A duel up to its acceptance: the challenge, its answer, the stakes and the draw."""

import secrets
from contextlib import suppress

import msgspec

from kermesse.battle.v1.ardoise_pb2 import RunTerms
from kermesse.core.v1.link_pb2 import Caller
from kermesse.matchmaking.v1 import duels_pb2 as pb
from kermesse_core import crashpoints, ledger, requests
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.rpc.context import Context
from kermesse_core.sagas import Run
from kermesse_matchmaking import claims, eligibility
from kermesse_matchmaking.ardoise import careers, ghosts, ratings
from kermesse_matchmaking.ardoise.rules import GAME, Rules
from kermesse_matchmaking.ardoise.school import School

SAGA = "duel_stakes"

_UNACCEPTED = ("declined", "withdrawn", "lapsed")


class Plan(msgspec.Struct, frozen=True):
    duel_id: str
    players: tuple[str, str]
    stake: int


async def find(db: Queries, duel_id: str, account_id: str, *, lock: bool = False) -> Row:
    duel = await db.row(
        "SELECT * FROM duels WHERE id = %(id)s AND %(me)s IN (challenger_id, challenged_id)"
        + (" FOR UPDATE" if lock else ""),
        {"id": duel_id, "me": account_id},
    )
    if duel is None:
        raise NotFound("DUEL_NOT_FOUND")
    return duel


class Challenges:
    def __init__(self, school: School) -> None:
        self._school = school
        self._db = school.db
        self._ledger = school.backend.ledger
        school.backend.sagas.define(SAGA, Plan, self._take_stakes)

    async def send(self, request: pb.ChallengeRequest, caller: Caller) -> str:
        school, me, other = self._school, caller.account_id, request.account_id
        await school.admit(caller, "duel")
        rules = (await school.rules()).duel
        if request.stake > rules.max_stake:
            raise Invalid("FIELD_OUT_OF_RANGE", field="stake", min=0, max=rules.max_stake)
        await school.desk.town.require_reachable(me, other)
        await careers.enrol(self._db, await school.desk.town.standing(other))
        short = await self._shortfall(me, request.stake)
        async with self._db.transaction() as tx:
            await claims.lock_player(tx, me)
            sighting = await requests.once(tx, me, request)
            duel_id, now = f"duel-{sighting.key}", school.now()
            if not sighting.is_first:
                return duel_id
            if short:
                raise short
            values = {"id": duel_id, "me": me, "other": other, "stake": request.stake, "now": now}
            if rules.open_challenges <= await tx.value(
                "SELECT count(*) FROM duels WHERE challenger_id = %(me)s AND state = 'pending'",
                values,
            ):
                raise Refused("TOO_MANY_CHALLENGES", max=rules.open_challenges)
            if not await tx.execute(
                """
                INSERT INTO duels (id, challenger_id, challenged_id, stake, state, deadline,
                                   created_at)
                VALUES (%(id)s, %(me)s, %(other)s, %(stake)s, 'pending', %(deadline)s, %(now)s)
                ON CONFLICT DO NOTHING
                """,
                values | {"deadline": now + rules.answer_ms},
            ):
                raise Refused("ALREADY_CHALLENGED")
            school.tell_of_duel(tx, [me, other], duel_id)
        return duel_id

    async def accept(self, duel_id: str, context: Context) -> None:
        school, me = self._school, context.caller.account_id
        duel = await find(self._db, duel_id, me)
        if duel.challenged_id != me:
            raise Refused("NOT_CHALLENGED")
        await school.admit(context.caller, "duel")
        if duel.state == "pending" and not await self._can_play(duel.challenger_id, me):
            with suppress(Refused):  # a repeat of this request has just accepted it
                await self.decline(duel_id, duel.challenger_id)
        short = await self._shortfall(me, duel.stake)
        async with self._db.transaction() as tx:
            duel = await find(tx, duel_id, me, lock=True)
            pending = duel.state == "pending"
            if duel.outcome in _UNACCEPTED or (pending and duel.deadline <= school.now()):
                raise Refused("CHALLENGE_CLOSED")
            if pending:
                if short:
                    raise short
                await tx.execute(
                    "UPDATE duels SET state = 'staking' WHERE id = %(id)s", {"id": duel_id}
                )
                plan = Plan(duel_id, (duel.challenger_id, me), duel.stake)
                await school.backend.sagas.start(tx, SAGA, f"{SAGA}:{duel_id}", plan)
        await school.backend.sagas.wait(f"{SAGA}:{duel_id}", context.patience())

    async def decline(self, duel_id: str, account_id: str) -> None:
        async with self._db.transaction() as tx:
            duel = await find(tx, duel_id, account_id, lock=True)
            if duel.outcome in _UNACCEPTED:
                return
            if duel.state != "pending":
                raise Refused("CHALLENGE_CLOSED")
            outcome = "withdrawn" if duel.challenger_id == account_id else "declined"
            await _close(tx, duel_id, outcome)
            self._school.tell_of_duel(tx, [duel.challenger_id, duel.challenged_id], duel_id)

    async def _can_play(self, challenger_id: str, challenged_id: str) -> bool:
        """He may have been jailed, banned or blocked since he sent it, and would only forfeit."""
        town, terms = self._school.desk.town, await self._school.games.terms(GAME, "duel")
        try:
            eligibility.require(await town.standing(challenger_id), terms, "")
            await town.require_reachable(challenged_id, challenger_id)
        except Refused:
            return False
        return True

    async def _shortfall(self, account_id: str, stake: int) -> Refused | None:
        """Not raised here: a repeat of the request may find that its first try staked them."""
        try:
            if stake:
                await self._ledger.check_stake(account_id, "credits", stake)
        except Refused as refusal:
            return refusal
        return None

    async def _take_stakes(self, run: Run[Plan]) -> None:
        school, plan = self._school, run.plan
        rules, terms = await school.rules(), await school.games.terms(GAME, "duel")
        refusal = ""
        if plan.stake:
            payers = [ledger.player(account_id) for account_id in plan.players]
            entry = ledger.stakes(plan.duel_id, payers, plan.stake, "credits", "duel_stake")
            refusal = (await self._ledger.post(entry)).refusal
            crashpoints.reach("seat.after_stakes")
        async with run.finish() as tx:
            if refusal:
                await _close(tx, plan.duel_id, "unfunded")
            else:
                drawn = await self._draw(tx, plan, rules)
                await tx.execute(
                    """
                    UPDATE duels SET state = 'playing', deadline = %(deadline)s,
                        outages_to = %(now)s, ruleset_id = %(ruleset)s, terms = %(terms)s
                    WHERE id = %(id)s
                    """,
                    {
                        "id": plan.duel_id,
                        "deadline": school.now() + rules.duel.play_ms,
                        "now": school.now(),
                        "ruleset": terms.ruleset_id,
                        "terms": drawn.SerializeToString(),
                    },
                )
            school.tell_of_duel(tx, plan.players, plan.duel_id)
        school.desk.bus.tell(plan.players, "wallet")

    async def _draw(self, tx: Transaction, plan: Plan, rules: Rules) -> RunTerms:
        now = self._school.now()
        mean = sum([await ratings.of(tx, who, rules, now) for who in plan.players]) // 2
        terms = RunTerms(
            duel_id=plan.duel_id,
            offer_seed=secrets.token_hex(32),
            sums_seed=secrets.token_hex(32),
        )
        for round in range(1, rules.run.rounds + 1):
            records, met = ghosts.any_record(round, rules), [g.ghost_id for g in terms.ghosts]
            ghost = await ghosts.draw(
                tx, rules, round, [records], mean, never=plan.players, met=met
            )
            if ghost:
                terms.ghosts.append(ghost)
        return terms


async def _close(tx: Transaction, duel_id: str, outcome: str) -> None:
    await tx.execute(
        "UPDATE duels SET state = 'over', outcome = %(outcome)s WHERE id = %(id)s",
        {"id": duel_id, "outcome": outcome},
    )
