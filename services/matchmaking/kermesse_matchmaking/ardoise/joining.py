"""Seats in lounges. A member's is a live table, so he is claimed first. A guest has no other."""

from kermesse.battle.v1.ardoise_pb2 import SeatFreed
from kermesse.core.v1 import link_pb2
from kermesse.core.v1.matches_pb2 import JoinMatchRequest, MatchFinished, Seat
from kermesse_core.database import Transaction
from kermesse_core.errors import Refused, Unavailable
from kermesse_core.ids import new_id
from kermesse_core.rpc import wire
from kermesse_core.rpc.context import Context
from kermesse_core.sagas import Run
from kermesse_matchmaking import claims, tickets
from kermesse_matchmaking.ardoise.rules import GAME
from kermesse_matchmaking.ardoise.school import School

SAGA = "join"


class Usher:
    def __init__(self, school: School) -> None:
        self._school = school
        self._db = school.db
        self._sagas = school.backend.sagas
        self._sagas.define(SAGA, bytes, self._join_claimed)

    async def follow(self) -> None:
        inbox, host = self._school.backend.inbox, self._school.host
        await inbox.on(host, SeatFreed, self._freed)
        await inbox.on(host, MatchFinished, self._finished)

    async def seat(self, match_id: str, seat: Seat, context: Context) -> None:
        request = JoinMatchRequest(match_id=match_id, player=seat)
        if seat.guest:
            await self._join(request)
            return
        key = await self._claim(request)
        await self._sagas.wait(key, context.patience())
        answer: bytes | None = await self._db.value(
            "SELECT refusal FROM joinings WHERE account_id = %(id)s AND saga_key = %(key)s",
            {"id": seat.account_id, "key": key},
        )
        if answer is None:
            raise Unavailable("UNAVAILABLE", service=self._school.host)
        if answer:
            raise wire.unpack(link_pb2.Problem.FromString(answer))

    async def _claim(self, request: JoinMatchRequest) -> str:
        """Returns the key of the saga that seats him, or has."""
        account_id = request.player.account_id
        # What he last sat at may be over, though its event has not come.
        ticket = await tickets.latest(self._db, account_id)
        if ticket and ticket.state == "seated":
            await self._school.desk.release_if_over(ticket.match_id)
        elif await claims.match_of(self._db, account_id):
            await self._school.catch_up()

        values = {"id": account_id, "match": request.match_id, "key": f"{SAGA}:{new_id()}"}
        async with self._db.transaction() as tx:
            await claims.lock_player(tx, account_id)
            ticket = await tickets.latest(tx, account_id)
            if ticket and ticket.state in tickets.OPEN:
                raise claims.holding(ticket)
            if claimed_for := await claims.match_of(tx, account_id):
                if claimed_for != request.match_id:
                    raise claims.playing(claimed_for)
                query = "SELECT saga_key FROM joinings WHERE account_id = %(id)s"
                return str(await tx.value(query, values))
            await tx.execute(
                """
                WITH claimed AS (INSERT INTO claims VALUES (%(id)s, %(match)s))
                INSERT INTO joinings VALUES (%(id)s, %(key)s)
                ON CONFLICT (account_id) DO UPDATE SET saga_key = %(key)s, refusal = NULL
                """,
                values,
            )
            plan, lane = request.SerializeToString(), f"{SAGA}:{account_id}"
            await self._sagas.start(tx, SAGA, values["key"], plan, lane=lane)
        return values["key"]

    async def _join(self, request: JoinMatchRequest) -> None:
        try:
            await self._school.games.host(GAME).JoinMatch(request)
        except Refused as refusal:
            raise (
                Refused("LOUNGE_OVER") if refusal.reason == "MATCH_FINISHED" else refusal
            ) from None

    async def _join_claimed(self, run: Run[bytes]) -> None:
        request, answer = JoinMatchRequest.FromString(run.plan), b""
        try:
            await self._join(request)
        except Refused as refusal:
            answer = wire.pack(refusal).SerializeToString()
        account_id = request.player.account_id
        async with run.finish() as tx:
            is_latest = await tx.execute(
                """
                UPDATE joinings SET refusal = %(answer)s
                WHERE account_id = %(id)s AND saga_key = %(key)s
                """,
                {"id": account_id, "key": run.key, "answer": answer},
            )
            if answer and is_latest:
                await self._freed(tx, SeatFreed(match_id=request.match_id, account_id=account_id))

    async def _freed(self, tx: Transaction, event: SeatFreed) -> None:
        await tx.execute(
            "DELETE FROM claims WHERE account_id = %(id)s AND match_id = %(match)s",
            {"id": event.account_id, "match": event.match_id},
        )
        self._school.tell(tx, [event.account_id])

    async def _finished(self, tx: Transaction, event: MatchFinished) -> None:
        summary = event.summary
        if (summary.game, summary.mode) == (GAME, "lounge"):
            told = await tx.rows(
                """
                WITH freed AS (DELETE FROM claims WHERE match_id = %(match)s RETURNING account_id),
                ended AS (
                    UPDATE lounges SET state = 'over' WHERE match_id = %(match)s RETURNING host_id
                )
                TABLE freed UNION TABLE ended
                """,
                {"match": summary.match_id},
            )
            self._school.tell(tx, [row.account_id for row in told])
