"""How a duel ends, and where its stakes go."""

from collections.abc import Mapping

import msgspec

from kermesse.core.v1.matches_pb2 import ListOutagesRequest
from kermesse.ledger.v1 import ledger_pb2
from kermesse_core import crashpoints, ledger
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.instants import Instant
from kermesse_core.sagas import Run
from kermesse_matchmaking.ardoise.rules import GAME
from kermesse_matchmaking.ardoise.school import TOPIC, School

SAGA = "duel_payment"
SWEEP = 100


class Plan(msgspec.Struct, frozen=True):
    duel_id: str
    players: tuple[str, str]
    stake: int
    # Empty when the stakes go back.
    winner_id: str


def decide(runs: Mapping[str, Row | None], *, is_late: bool) -> tuple[str, str] | None:
    """From each duellist's run, if he has begun it: the outcome and the winner, once known."""
    begun = {who: run for who, run in runs.items() if run}

    def other_than(account_id: str) -> str:
        return next(who for who in runs if who != account_id)

    if any(run.ending == "voided" for run in begun.values()):
        return "cancelled", ""
    if quitters := [who for who, run in begun.items() if run.ending == "abandoned"]:
        return "abandoned", other_than(quitters[0])
    if not all(run.ending for run in begun.values()) or (len(begun) < 2 and not is_late):
        return None
    counted = {who: run for who, run in begun.items() if not run.flagged}
    if not counted:
        return "cancelled", ""
    if len(counted) == 1:
        return "flagged" if len(begun) == 2 else "forfeit", next(iter(counted))
    records = {who: (r.wins, -r.losses, r.margin, r.right_answers) for who, r in counted.items()}
    if len(set(records.values())) == 1:
        return "draw", ""
    return "record", max(records, key=records.__getitem__)


async def runs_of(db: Queries, duel_ids: list[str]) -> dict[tuple[str, str], Row]:
    """By duel and account."""
    rows = await db.rows(
        "SELECT * FROM runs WHERE duel_id = ANY (%(ids)s) AND duel_id <> ''", {"ids": duel_ids}
    )
    return {(row.duel_id, row.account_id): row for row in rows}


class Umpire:
    def __init__(self, school: School) -> None:
        self._school = school
        school.backend.sagas.define(SAGA, Plan, self._pay)

    async def judge(self, tx: Transaction, duel_id: str, reachable_at: Instant = 0) -> None:
        """The deadline counts as passed if players could still reach the game after it."""
        school = self._school
        duel = await tx.row("SELECT * FROM duels WHERE id = %(id)s FOR UPDATE", {"id": duel_id})
        if duel is None or duel.state != "playing":
            return
        players = duel.challenger_id, duel.challenged_id
        school.tell_of_duel(tx, players, duel_id)
        runs = await runs_of(tx, [duel_id])
        own = {who: runs.get((duel_id, who)) for who in players}
        if not (decided := decide(own, is_late=reachable_at >= duel.deadline)):
            return
        outcome, winner_id = decided
        await tx.execute(
            """
            UPDATE duels SET outcome = %(outcome)s, winner_id = %(winner)s, terms = NULL,
                state = CASE WHEN stake > 0 THEN 'paying' ELSE 'over' END
            WHERE id = %(id)s
            """,
            {"id": duel_id, "outcome": outcome, "winner": winner_id},
        )
        if duel.stake:
            plan = Plan(duel_id, players, duel.stake, winner_id)
            await school.backend.sagas.start(tx, SAGA, f"{SAGA}:{duel_id}", plan)

    async def sweep(self) -> None:
        """A duel with a run still in play is judged when that run's end is heard of."""
        school = self._school
        values = {"now": school.now(), "most": SWEEP}
        lapsed = await school.db.rows(
            """
            UPDATE duels SET state = 'over', outcome = 'lapsed'
            WHERE state = 'pending' AND deadline <= %(now)s RETURNING challenger_id, challenged_id
            """,
            values,
        )
        for pair in lapsed:
            school.desk.bus.tell(pair, TOPIC)
        values["now"] = reachable_at = await self._put_off_by_outages()
        late = await school.db.rows(
            """
            SELECT id FROM duels WHERE state = 'playing' AND deadline <= %(now)s AND NOT EXISTS (
                SELECT FROM runs WHERE duel_id = duels.id AND duel_id <> '' AND ending = ''
            )
            ORDER BY deadline LIMIT %(most)s
            """,
            values,
        )
        for duel in late:
            async with school.db.transaction() as tx:
                await self.judge(tx, duel.id, reachable_at)

    async def _put_off_by_outages(self) -> Instant:
        """As the game does for a run. Returns the time up to which all are known."""
        db = self._school.db
        since = await db.value("SELECT min(outages_to) FROM duels WHERE state = 'playing'")
        if since is None:
            return 0
        found = await self._school.games.host(GAME).ListOutages(ListOutagesRequest(after=since))
        for outage in found.outages:
            await db.execute(
                """
                UPDATE duels SET outages_to = %(ended)s, deadline = deadline + CASE
                    WHEN deadline > %(began)s THEN %(ended)s - greatest(%(began)s, outages_to)
                    ELSE 0 END
                WHERE state = 'playing' AND outages_to < %(ended)s
                """,
                {"began": outage.began, "ended": outage.ended},
            )
        return found.reachable_at

    async def _pay(self, run: Run[Plan]) -> None:
        plan = run.plan
        entry = _settlement(plan) if plan.winner_id else ledger.refund(plan.duel_id)
        books = self._school.backend.ledger
        if (refusal := (await books.post(entry)).refusal) and not await books.was_voided(entry):
            raise RuntimeError(f"the ledger refused {entry.key}: {refusal}")
        crashpoints.reach("prize.after_ledger")
        async with run.finish() as tx:
            await tx.execute(
                "UPDATE duels SET state = 'over' WHERE id = %(id)s", {"id": plan.duel_id}
            )
            self._school.tell_of_duel(tx, plan.players, plan.duel_id)
        self._school.desk.bus.tell(plan.players, "wallet")


def _settlement(plan: Plan) -> ledger_pb2.Entry:
    entry = ledger.transfer(
        f"close:{plan.duel_id}",
        "settlement",
        ledger.escrow(plan.duel_id),
        ledger.player(plan.winner_id),
        2 * plan.stake,
        "credits",
        reason="duel_won",
        reference=plan.duel_id,
    )
    entry.escrow = ledger_pb2.ESCROW_ACTION_SETTLE
    return entry
