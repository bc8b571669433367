"""What the game's events change here."""

from kermesse.battle.v1.ardoise_pb2 import RoundPlayed, RunEnded, RunFlagged, SlateRecorded
from kermesse_core.database import Transaction
from kermesse_matchmaking.ardoise import careers, feed, flags, ghosts, ratings
from kermesse_matchmaking.ardoise.duel_ends import Umpire
from kermesse_matchmaking.ardoise.runs import scoring_of
from kermesse_matchmaking.ardoise.school import School

PLAYED_OUT = ("won", "lost", "closed")
# A duel's would tell the rival what he has to beat.
IN_THE_FEED = ("ranked", "free", "daily")


class Results:
    def __init__(self, school: School, umpire: Umpire) -> None:
        self._school = school
        self._umpire = umpire

    async def follow(self) -> None:
        inbox, host = self._school.backend.inbox, self._school.host
        await inbox.on(host, SlateRecorded, self._recorded)
        await inbox.on(host, RoundPlayed, self._played)
        await inbox.on(host, RunFlagged, self._flagged)
        await inbox.on(host, RunEnded, self._ended)

    async def _recorded(self, tx: Transaction, event: SlateRecorded) -> None:
        query = "SELECT * FROM runs WHERE match_id = %(match)s"
        if run := await tx.row(query, {"match": event.match_id}):
            rating = await ratings.of(tx, run.account_id, scoring_of(run), event.at)
            await ghosts.record(tx, run, event, rating)

    async def _played(self, tx: Transaction, event: RoundPlayed) -> None:
        run = await tx.row(
            """
            UPDATE runs SET rounds = %(round)s, wins = %(wins)s, losses = %(losses)s,
                margin = %(margin)s
            WHERE match_id = %(match_id)s RETURNING *
            """,
            {key: getattr(event, key) for key in ("match_id", "round", "wins", "losses", "margin")},
        )
        await careers.count_sums(tx, event.account_id, event.sums)
        if run and run.mode == "ranked" and not run.flagged:
            await ratings.count_combat(tx, event, scoring_of(run))
            self._school.tell(tx, [run.account_id], run.match_id)

    async def _flagged(self, tx: Transaction, event: RunFlagged) -> None:
        run = await tx.row(
            """
            WITH withdrawn AS (
                DELETE FROM ghosts WHERE account_id = %(id)s AND match_id = %(match)s
            )
            UPDATE runs SET flagged = true WHERE match_id = %(match)s RETURNING *
            """,
            {"id": event.account_id, "match": event.match_id},
        )
        if run:
            scoring = scoring_of(run)
            taken_back = await ratings.take_back(tx, run, scoring)
            await flags.queue(tx, event, taken_back, scoring.season_at(event.at))
        else:  # a lounge
            await flags.queue(tx, event, [], "")
        self._school.tell(tx, [event.account_id], event.match_id)

    async def _ended(self, tx: Transaction, event: RunEnded) -> None:
        run = await tx.row(
            """
            UPDATE runs SET ending = %(ending)s, ended_at = %(at)s,
                right_answers = %(right_answers)s
            WHERE match_id = %(match_id)s RETURNING *
            """,
            {key: getattr(event, key) for key in ("match_id", "ending", "at", "right_answers")},
        )
        if run is None:
            return
        if run.mode == "ranked" and run.ending in PLAYED_OUT and not run.flagged:
            await ratings.count_run(tx, run.account_id, scoring_of(run), event.at)
        if run.mode in IN_THE_FEED and run.ending == "won" and not run.flagged:
            await feed.add(tx, "run", run.mode, event.at, run.account_id, 0, run.wins, run.losses)
        if run.duel_id:
            await self._umpire.judge(tx, run.duel_id)
        self._school.tell(tx, [run.account_id], run.match_id)
