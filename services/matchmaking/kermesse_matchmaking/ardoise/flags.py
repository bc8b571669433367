"""The moderators' queue of runs that were faster than a human, and the rate of best orders."""

from collections.abc import Sequence
from dataclasses import dataclass

from kermesse.battle.v1.ardoise_pb2 import RunFlagged
from kermesse.matchmaking.v1 import seasons_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Invalid, NotFound
from kermesse_core.ids import new_id
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.protojson import enum_names
from kermesse_matchmaking.ardoise.school import School

LISTED_RATES = 100

_STATES = enum_names(pb.FlagState.DESCRIPTOR)


async def queue(tx: Transaction, event: RunFlagged, taken_back: Sequence[Row], season: str) -> None:
    # A loss taken back in an earlier season raises this one's opening too.
    refunded = {each.season for each in taken_back if each.change < 0}
    await tx.execute(
        """
        INSERT INTO flags (id, account_id, evidence, rating_change, refunded_seasons)
        VALUES (%(id)s, %(account)s, %(evidence)s, %(change)s, %(seasons)s)
        """,
        {
            "id": new_id(),
            "account": event.account_id,
            "evidence": event.SerializeToString(),
            "change": -sum(each.change for each in taken_back),
            "seasons": sorted(refunded and refunded | {season}),
        },
    )


@dataclass(frozen=True)
class FairPlay:
    school: School

    async def ListFlags(self, request: pb.ListFlagsRequest, _: Context) -> pb.ListFlagsResponse:
        rows = await self.school.db.rows(
            """
            SELECT flags.*, name FROM flags JOIN careers USING (account_id)
            WHERE state = %(state)s AND number < %(before)s
            ORDER BY number DESC LIMIT %(size)s + 1
            """,
            {
                "state": _STATES[request.state or pb.FLAG_STATE_OPEN],
                "before": paging.before(request.page_token),
                "size": paging.size(request),
            },
        )
        shown, next_token = paging.cut(rows, paging.size(request), "number")
        flags = [_describe(row, row.state) for row in shown]
        return pb.ListFlagsResponse(flags=flags, next_page_token=next_token)

    async def JudgeFlag(self, request: pb.JudgeFlagRequest, context: Context) -> pb.Flag:
        school, values = self.school, {"id": request.flag_id, "state": _STATES[request.state]}
        async with school.db.transaction() as tx:
            row = await tx.row(
                """
                SELECT flags.*, name FROM flags JOIN careers USING (account_id) WHERE id = %(id)s
                FOR UPDATE OF flags
                """,
                values,
            )
            if row is None:
                raise NotFound("FLAG_NOT_FOUND")
            if row.account_id == context.caller.account_id:
                raise Invalid("NOT_YOURSELF")
            flag = _describe(row, values["state"])
            if row.state != values["state"]:
                await tx.execute("UPDATE flags SET state = %(state)s WHERE id = %(id)s", values)
                await school.backend.log_staff(
                    tx,
                    context.caller,
                    "judge_flag",
                    row.account_id,
                    state=values["state"],
                    match_id=flag.match_id,
                )
                school.tell(tx, [row.account_id])
        return flag

    async def ListOrderRates(
        self, _: pb.ListOrderRatesRequest, __: Context
    ) -> pb.ListOrderRatesResponse:
        rows = await self.school.db.rows(
            """
            SELECT account_id, name, rating, face_offs,
                   round(100.0 * best_orders / face_offs)::integer AS best_percent,
                   round(100 * by_chance / face_offs)::integer AS chance_percent
            FROM ratings JOIN careers USING (account_id)
            WHERE season = %(season)s AND face_offs > 0 AND name <> ''
            ORDER BY (best_orders - by_chance) / sqrt(face_offs) DESC LIMIT %(most)s
            """,
            {
                "season": (await self.school.rules()).season_at(self.school.now()),
                "most": LISTED_RATES,
            },
        )
        return pb.ListOrderRatesResponse(players=[pb.OrderRate(**row._asdict()) for row in rows])


def _describe(row: Row, state: str) -> pb.Flag:
    event = RunFlagged.FromString(row.evidence)
    return pb.Flag(
        flag_id=row.id,
        account_id=row.account_id,
        name=row.name,
        match_id=event.match_id,
        mode=event.mode,
        round=event.round,
        sums=event.sums,
        rating_change=row.rating_change,
        refunded_seasons=row.refunded_seasons,
        state=pb.FlagState.Value(f"FLAG_STATE_{state.upper()}"),
        at=event.at,
    )
