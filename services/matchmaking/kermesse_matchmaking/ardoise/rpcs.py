"""The handlers of the Runs and Seasons services."""

from dataclasses import dataclass

from kermesse.matchmaking.v1 import runs_pb2 as pb
from kermesse.matchmaking.v1 import seasons_pb2
from kermesse_core.instants import day_around
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.protojson import enum_names
from kermesse_matchmaking.ardoise import careers, days, feed, ghosts, ratings, runs
from kermesse_matchmaking.ardoise.runs import Starter
from kermesse_matchmaking.ardoise.school import School
from kermesse_matchmaking.ardoise.seasons import Seasons


@dataclass(frozen=True)
class RunsRpcs:
    school: School
    starter: Starter

    async def StartRun(self, request: pb.StartRunRequest, context: Context) -> pb.Run:
        return await self.starter.start(request, context)

    async def GetRun(self, request: pb.GetRunRequest, context: Context) -> pb.Run:
        return await runs.find(self.school.db, context.caller.account_id, request.match_id)

    async def ListRuns(self, request: pb.ListRunsRequest, context: Context) -> pb.ListRunsResponse:
        return await runs.page(self.school.db, context.caller.account_id, request)

    async def GetCareer(self, _: pb.GetCareerRequest, context: Context) -> pb.Career:
        return await self._career(context.caller.account_id)

    async def SetGhostPrivacy(
        self, request: pb.SetGhostPrivacyRequest, context: Context
    ) -> pb.Career:
        account_id = context.caller.account_id
        standing = await self.school.desk.town.standing(account_id)
        choice = enum_names(pb.GhostPrivacy.DESCRIPTOR)[request.ghost_privacy]
        async with self.school.db.transaction() as tx:
            await careers.enrol(tx, standing)
            await careers.choose_ghost_privacy(tx, account_id, choice)
        return await self._career(account_id)

    async def GetProgress(self, _: pb.GetProgressRequest, context: Context) -> pb.Progress:
        return await careers.progress(self.school.db, context.caller.account_id)

    async def FindGhost(self, request: pb.FindGhostRequest, _: Context) -> pb.FindGhostResponse:
        db, rules = self.school.db, await self.school.rules()
        ghost = await ghosts.draw(
            db,
            rules,
            request.round,
            ghosts.by_closeness(request.round, request.wins, request.losses, rules),
            await ratings.of(db, request.account_id, rules, self.school.now()),
            never=[request.account_id],
            met=request.met,
            day=request.day,
        )
        return pb.FindGhostResponse(ghost=ghost)

    async def _career(self, account_id: str) -> pb.Career:
        db, rules, now = self.school.db, await self.school.rules(), self.school.now()
        values = {"me": account_id, "season": rules.season_at(now), "now": now}
        (figures,) = await db.rows(
            """
            SELECT combats, finished_runs,
                   EXISTS (SELECT FROM held WHERE account_id = %(me)s AND season = %(season)s)
                       AS held,
                   (SELECT match_id FROM claims JOIN lounges USING (match_id)
                    WHERE account_id = %(me)s) AS lounge_match_id,
                   (SELECT count(*) FROM duels WHERE deadline > %(now)s AND (
                        state = 'pending' AND challenged_id = %(me)s
                        OR state = 'playing' AND (challenger_id = %(me)s OR challenged_id = %(me)s)
                           AND NOT EXISTS (SELECT FROM runs WHERE duel_id = duels.id
                                           AND duel_id <> '' AND account_id = %(me)s)
                   )) AS duels_waiting,
                   NOT EXISTS (SELECT FROM runs WHERE account_id = %(me)s) AS newcomer,
                   'GHOST_PRIVACY_' || upper(coalesce(
                       (SELECT ghost_privacy FROM careers WHERE account_id = %(me)s), 'anonymous'
                   )) AS ghost_privacy
            FROM (SELECT) AS always LEFT JOIN ratings ON account_id = %(me)s AND season = %(season)s
            """,
            values,
        )
        prize = await db.row(
            """
            SELECT season, place, prize AS credits FROM season_places
            WHERE account_id = %(me)s AND prize > 0 ORDER BY season DESC LIMIT 1
            """,
            values,
        )
        daily = await runs.of_day(db, account_id, rules.day_at(now))
        open_runs = [row for row in await runs.in_play(db, account_id) if row.started]
        return pb.Career(
            **figures._asdict(),
            rating=await ratings.of(db, account_id, rules, now),
            season=rules.season_at(now),
            open_runs=await runs.describe(db, open_runs),
            daily=(await runs.describe(db, [daily]))[0] if daily else None,
            midnight=day_around(now, rules.zone)[1],
            last_prize=pb.SeasonPrize(**prize._asdict()) if prize else None,
        )


@dataclass(frozen=True)
class SeasonsRpcs:
    school: School
    seasons: Seasons

    async def GetSeason(
        self, request: seasons_pb2.GetSeasonRequest, context: Context
    ) -> seasons_pb2.Season:
        return await self.seasons.table(request.season, context.caller.account_id)

    async def GetDay(self, request: seasons_pb2.GetDayRequest, context: Context) -> seasons_pb2.Day:
        return await days.table(self.school, request.day, context.caller.account_id)

    async def GetFeed(self, _: seasons_pb2.GetFeedRequest, __: Context) -> seasons_pb2.Feed:
        return await feed.latest(self.school.db)
