"""Starting runs. A run's row comes first, and a saga makes its match."""

import secrets
from collections.abc import Sequence
from typing import Any

import msgspec

from kermesse.battle.v1.ardoise_pb2 import RunTerms
from kermesse.core.v1.matches_pb2 import CreateMatchRequest, Seat
from kermesse.matchmaking.v1 import runs_pb2 as pb
from kermesse_core import crashpoints, paging, requests
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused, Unavailable
from kermesse_core.instants import day_around
from kermesse_core.matches.naming import new_match_id
from kermesse_core.rpc import protojson
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.methods import is_guest
from kermesse_core.sagas import Run
from kermesse_matchmaking import claims
from kermesse_matchmaking.ardoise.rules import GAME, Rules, Scoring
from kermesse_matchmaking.ardoise.school import School

SAGA = "run"
MEMBERS_MODES = ("ranked", "free", "daily", "tutorial")
GUESTS_MODES = ("trial",)


class Starter:
    def __init__(self, school: School) -> None:
        self._school = school
        self._sagas = school.backend.sagas
        self._sagas.define(SAGA, bytes, self._create)

    async def start(self, request: pb.StartRunRequest, context: Context) -> pb.Run:
        school, mode = self._school, request.mode
        modes = GUESTS_MODES if is_guest(context.caller) else MEMBERS_MODES
        if mode not in modes:
            raise Invalid("UNKNOWN_MODE", modes=modes)
        seat, terms = await school.admit(context.caller, mode)
        rules = await school.rules()
        room = rules.run.open_free_runs if mode == "free" else 1
        if len(await _open_in(school.db, seat.account_id, mode)) >= room:
            await school.catch_up()
        async with school.db.transaction() as tx:
            await claims.lock_player(tx, seat.account_id)
            key = (await requests.once(tx, seat.account_id, request)).key
            match_id = await tx.value(
                "SELECT match_id FROM runs WHERE request_key = %(key)s AND request_key <> ''",
                {"key": key},
            ) or await self._find_or_add(tx, seat, mode, terms.ruleset_id, rules, key)
        return await self.started(match_id, context)

    async def add(
        self,
        tx: Transaction,
        seat: Seat,
        mode: str,
        ruleset_id: str,
        terms: RunTerms,
        rules: Rules,
        request_key: str = "",
    ) -> str:
        match_id = new_match_id(GAME)
        await tx.execute(
            """
            INSERT INTO runs (match_id, account_id, mode, day, duel_id, request_key, scoring,
                              started_at)
            VALUES (%(match)s, %(account)s, %(mode)s, %(day)s, %(duel)s, %(key)s, %(scoring)s,
                    %(now)s)
            """,
            {
                "match": match_id,
                "account": seat.account_id,
                "mode": mode,
                "day": terms.day,
                "duel": terms.duel_id,
                "key": request_key,
                "scoring": msgspec.json.encode(Scoring(rules.zone, rules.rating)),
                "now": self._school.now(),
            },
        )
        creation = CreateMatchRequest(
            match_id=match_id,
            mode=mode,
            players=[seat],
            ruleset_id=ruleset_id,
            terms=protojson.dumps(terms),
        )
        await self._sagas.start(tx, SAGA, f"{SAGA}:{match_id}", creation.SerializeToString())
        return match_id

    async def started(self, match_id: str, context: Context) -> pb.Run:
        if not await self._sagas.wait(f"{SAGA}:{match_id}", context.patience()):
            raise Unavailable("UNAVAILABLE", service=self._school.host)
        try:
            return await find(self._school.db, context.caller.account_id, match_id)
        except NotFound:
            raise Refused("SEATING_FAILED") from None

    async def _find_or_add(
        self, tx: Transaction, seat: Seat, mode: str, ruleset_id: str, rules: Rules, key: str
    ) -> str:
        if mode == "daily":
            today = await self._today(tx, ruleset_id, rules)
            counted = await of_day(tx, seat.account_id, today.day)
            if counted is None:
                terms = RunTerms(
                    day=today.day, closes_at=today.ends_at, offer_seed=today.offer_seed
                )
                return await self.add(tx, seat, mode, today.ruleset_id, terms, rules, key)
            if not counted.ending:
                return str(counted.match_id)
            mode = "free"
        open_ones = await _open_in(tx, seat.account_id, mode)
        if open_ones and mode != "free":
            return open_ones[0]
        if len(open_ones) >= rules.run.open_free_runs:
            raise Refused("TOO_MANY_RUNS", max=rules.run.open_free_runs)
        return await self.add(tx, seat, mode, ruleset_id, RunTerms(), rules, key)

    async def _today(self, tx: Transaction, ruleset_id: str, rules: Rules) -> Row:
        now = self._school.now()
        values = {
            "day": rules.day_at(now),
            "ends": day_around(now, rules.zone)[1],
            "seed": secrets.token_hex(32),
            "ruleset": ruleset_id,
        }
        await tx.execute(
            "INSERT INTO days VALUES (%(day)s, %(ends)s, %(seed)s, %(ruleset)s)"
            " ON CONFLICT DO NOTHING",
            values,
        )
        # Held, so that the day cannot close on a run that it does not see.
        return await tx.row("SELECT * FROM days WHERE day = %(day)s FOR SHARE", values)

    async def _create(self, run: Run[bytes]) -> None:
        creation = CreateMatchRequest.FromString(run.plan)
        exists = await self._school.games.create(creation)
        crashpoints.reach("seat.after_match")
        async with run.finish() as tx:
            await tx.execute(
                "UPDATE runs SET started = true WHERE match_id = %(match)s"
                if exists
                else "DELETE FROM runs WHERE match_id = %(match)s",
                {"match": creation.match_id},
            )


def scoring_of(run: Row) -> Scoring:
    return msgspec.json.decode(run.scoring, type=Scoring)


async def of_day(db: Queries, account_id: str, day: str) -> Row | None:
    return await db.row(
        "SELECT * FROM runs WHERE day = %(day)s AND day <> '' AND account_id = %(id)s",
        {"day": day, "id": account_id},
    )


async def find(db: Queries, account_id: str, match_id: str) -> pb.Run:
    rows = await db.rows(
        "SELECT * FROM runs WHERE match_id = %(match)s AND account_id = %(id)s",
        {"match": match_id, "id": account_id},
    )
    if not rows:
        raise NotFound("MATCH_NOT_FOUND")
    return (await describe(db, rows))[0]


async def in_play(db: Queries, account_id: str) -> list[Row]:
    return await db.rows(
        "SELECT * FROM runs WHERE account_id = %(id)s AND ending = '' ORDER BY number DESC",
        {"id": account_id},
    )


async def page(db: Queries, account_id: str, request: paging.Asked) -> pb.ListRunsResponse:
    rows = await db.rows(
        """
        SELECT * FROM runs WHERE account_id = %(id)s AND number < %(before)s AND started
        ORDER BY number DESC LIMIT %(size)s + 1
        """,
        {
            "id": account_id,
            "before": paging.before(request.page_token),
            "size": paging.size(request),
        },
    )
    shown, next_token = paging.cut(rows, paging.size(request), "number")
    return pb.ListRunsResponse(runs=await describe(db, shown), next_page_token=next_token)


async def describe(db: Queries, rows: Sequence[Row]) -> list[pb.Run]:
    shown = [name for name in pb.Run.DESCRIPTOR.fields_by_name if name != "changes"]
    found = {row.match_id: pb.Run(**{name: getattr(row, name) for name in shown}) for row in rows}
    if ranked := [row.match_id for row in rows if row.mode == "ranked" and row.rounds]:
        changes = await db.rows(
            """
            SELECT match_id, round, change, rating, at FROM rating_changes
            WHERE match_id = ANY (%(matches)s) ORDER BY round
            """,
            {"matches": ranked},
        )
        for row in changes:
            fields: dict[str, Any] = row._asdict()
            found[fields.pop("match_id")].changes.add(**fields)
    return list(found.values())


async def _open_in(db: Queries, account_id: str, mode: str) -> list[str]:
    return [row.match_id for row in await in_play(db, account_id) if row.mode == mode]
