"""A season's table, and its closing: the places are fixed, and a saga pays each prize once."""

from typing import LiteralString

import msgspec

from kermesse.matchmaking.v1 import seasons_pb2 as pb
from kermesse_core import ledger
from kermesse_core.errors import NotFound
from kermesse_core.instants import SECOND
from kermesse_core.sagas import Run
from kermesse_matchmaking import payouts
from kermesse_matchmaking.ardoise import feed
from kermesse_matchmaking.ardoise.school import School

SAGA = "season"
LISTED = 100
# Longer than a statement may take, so that a combat fought before midnight has been committed.
SETTLING_MS = 30 * SECOND

_HOLDING = ["open", "upheld"]
_STANDING: LiteralString = """
    SELECT place, account_id, rating, combats, finished_runs,
           coalesce((%(prizes)s::bigint[])[place], 0) AS prize
    FROM (
        SELECT *, row_number() OVER (
            ORDER BY rating DESC, combats DESC, member_since, account_id
        )::integer AS place
        FROM ratings JOIN careers USING (account_id)
        WHERE season = %(season)s AND finished_runs >= %(runs)s AND NOT barred
          AND account_id NOT IN (
              SELECT account_id FROM held WHERE season = %(season)s AND state = ANY (%(holding)s)
          )
    ) AS ranked
"""
_FIXED: LiteralString = """
    SELECT place, account_id, rating, combats, finished_runs, prize FROM season_places
    WHERE season = %(season)s
"""


class Plan(msgspec.Struct, frozen=True):
    season: str
    # By account.
    credits: dict[str, int]


class Seasons:
    def __init__(self, school: School) -> None:
        self._school = school
        self._db = school.db
        school.backend.sagas.define(SAGA, Plan, self._pay)

    async def table(self, season: str, account_id: str) -> pb.Season:
        rules = await self._school.rules()
        current = rules.season_at(self._school.now())
        season = current if season == "current" else season
        known = {row.season: row for row in await self._db.rows("SELECT * FROM seasons")}
        if season != current and season not in known:
            raise NotFound("SEASON_NOT_FOUND")
        closed = season in known and known[season].prizes is not None
        terms = known[season] if closed else rules.season
        rows = await self._db.rows(
            f"""
            SELECT places.*, name
            FROM ({_FIXED if closed else _STANDING}) AS places JOIN careers USING (account_id)
            WHERE place <= %(most)s OR account_id = %(me)s ORDER BY place
            """,
            {"season": season, "prizes": list(terms.prizes), "runs": terms.runs_to_rank}
            | {"holding": _HOLDING, "most": LISTED, "me": account_id},
        )
        places = [pb.SeasonPlace(**row._asdict()) for row in rows]
        return pb.Season(
            season=season,
            ends_at=known[season].ends_at if season in known else rules.season_end(season),
            closed=closed,
            prizes=terms.prizes,
            runs_to_rank=terms.runs_to_rank,
            places=places[:LISTED],
            you=next((place for place in places if place.account_id == account_id), None),
            seasons=sorted({current, *known}, reverse=True),
        )

    async def close_due(self) -> None:
        due = await self._db.rows(
            "SELECT * FROM seasons WHERE prizes IS NULL AND ends_at <= %(until)s ORDER BY season",
            {"until": self._school.now() - SETTLING_MS},
        )
        for row in due:
            await self._school.catch_up()
            await self._close(row.season, row.ends_at)

    async def _close(self, season: str, ends_at: int) -> None:
        rules = (await self._school.rules()).season
        values = {"season": season, "prizes": list(rules.prizes), "runs": rules.runs_to_rank}
        values["holding"] = _HOLDING
        if self._school.now() < ends_at + rules.wait_for_flags_ms and await self._db.value(
            f"""
            SELECT true FROM ({_STANDING}) AS places JOIN held USING (account_id)
            WHERE prize > 0 AND season = %(season)s LIMIT 1
            """,
            values | {"holding": ["upheld"]},
        ):
            return
        await self._forget_ended_bans(season)
        async with self._db.transaction() as tx:
            if not await tx.execute(
                """
                UPDATE seasons SET prizes = %(prizes)s, runs_to_rank = %(runs)s
                WHERE season = %(season)s AND prizes IS NULL
                """,
                values,
            ):
                return
            await tx.execute(
                f"INSERT INTO season_places SELECT %(season)s, * FROM ({_STANDING}) AS places",
                values,
            )
            top = await tx.rows(
                f"{_FIXED} AND (prize > 0 OR place <= %(podium)s) ORDER BY place DESC",
                values | {"podium": rules.podium},
            )
            for row in top:
                if row.place <= rules.podium:
                    await feed.add(tx, "season", season, ends_at, row.account_id, row.place)
            plan = Plan(season, {row.account_id: row.prize for row in top})
            await self._school.backend.sagas.start(tx, SAGA, f"{SAGA}:{season}", plan)

    async def _forget_ended_bans(self, season: str) -> None:
        """No event tells that a ban has run out."""
        rows = await self._db.rows(
            """
            SELECT account_id FROM ratings JOIN careers USING (account_id)
            WHERE season = %(season)s AND barred AND name <> '' ORDER BY rating DESC LIMIT 1000
            """,
            {"season": season},
        )
        standings = await self._school.desk.town.standings([row.account_id for row in rows])
        await self._db.execute(
            "UPDATE careers SET barred = false WHERE account_id = ANY (%(ids)s)",
            {"ids": [who for who, standing in standings.items() if not standing.barred]},
        )

    async def _pay(self, run: Run[Plan]) -> None:
        credits = run.plan.credits
        amounts = {ledger.player(account_id): prize for account_id, prize in credits.items()}
        # No tournament's id holds a colon, so their prizes' keys cannot meet.
        contest = f"season:{run.plan.season}"
        await payouts.pay(self._school.backend.ledger, contest, "credits", amounts)
        async with run.finish() as tx:
            self._school.tell(tx, credits)
        self._school.desk.bus.tell(credits, "wallet")
