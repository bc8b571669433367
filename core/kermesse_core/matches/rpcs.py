"""The one `Matches` service, whatever the game."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

import msgspec
from msgspec.structs import asdict, replace

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core.clock import Clock
from kermesse_core.database import Database
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.matches import history, showing
from kermesse_core.matches.attendance import Attendance
from kermesse_core.matches.catalog import Catalog
from kermesse_core.matches.game import SPECTATOR, Close, Joined, Seat, Setup
from kermesse_core.matches.head import Head
from kermesse_core.matches.heartbeat import Heartbeat
from kermesse_core.matches.naming import game_of
from kermesse_core.matches.payments import Payer
from kermesse_core.matches.runtime import Runtime
from kermesse_core.matches.store import Store
from kermesse_core.noticeboard import Noticeboard
from kermesse_core.rpc.context import Context
from kermesse_core.rpc.methods import is_guest

PAGE_SIZE = 20

# By game: adds to a new match's setup what its service keeps of the players.
Preparations = Mapping[str, Callable[[Setup], Awaitable[Setup]]]


@dataclass(frozen=True)
class Matches:
    db: Database
    clock: Clock
    catalog: Catalog
    store: Store
    runtime: Runtime
    attendance: Attendance
    payer: Payer
    heartbeat: Heartbeat
    preparations: Preparations
    board: Noticeboard

    async def GetGame(self, request: pb.GetGameRequest, _: Context) -> pb.Game:
        edition = self.catalog.current(request.game)
        return pb.Game(
            game=request.game,
            modes=[pb.Mode(**asdict(mode)) for mode in edition.game.modes()],
            ruleset_id=edition.id,
            ruleset=edition.ruleset,
            schemas=edition.schemas,
        )

    async def GetMatch(self, request: pb.GetMatchRequest, context: Context) -> pb.Match:
        head, match = await self._look_at(request.match_id, context)
        if not head.finished and head.actor(context.caller.account_id).seat is None:
            mode = next(each for each in head.edition.game.modes() if each.name == head.mode)
            if mode.tournament and mode.place not in ("", context.caller.place):
                raise Refused("WRONG_PLACE", place=mode.place)
        return match

    async def _reach(self, match_id: str, context: Context) -> Head:
        head, caller = await self.store.latest(match_id), context.caller
        if is_guest(caller) and head.actor(caller.account_id) is SPECTATOR:
            raise Forbidden("NO_SPECTATORS")
        return await self.attendance.seen(head, caller.account_id)

    async def _look_at(self, match_id: str, context: Context) -> tuple[Head, pb.Match]:
        head = await self._reach(match_id, context)
        if head.finished:
            await self.payer.wait(head.id, head.seq)
        now = self.clock.now()
        return head, showing.match(head, head.onlooker(context.caller, now), now)

    async def SendCommand(self, request: pb.SendCommandRequest, context: Context) -> pb.Match:
        await self.attendance.seen(
            await self.store.likely(request.match_id), context.caller.account_id
        )
        match = await self.runtime.command(request.match_id, request.id, request.command, context)
        if match.finished and not request.at_once:
            await self.payer.wait(match.match_id, match.seq)
        return match

    async def GetSummary(self, request: pb.GetSummaryRequest, context: Context) -> pb.Summary:
        # Whoever may not see the match may not see how it stands.
        await self._look_at(request.match_id, context)
        return await history.summary(self.db, request.match_id)

    async def GetReplay(self, request: pb.GetReplayRequest, context: Context) -> pb.Replay:
        account_id = context.caller.account_id
        head = await self._reach(request.match_id, context)
        if not head.finished:
            raise Refused("MATCH_NOT_FINISHED")
        now = self.clock.now()
        if not head.edition.game.may_replay(head.state, head.onlooker(context.caller, now), now):
            raise Forbidden("NO_REPLAY")
        steps = [
            pb.ReplayStep(
                seq=logged.seq,
                at=logged.at,
                account_id=logged.account_id or "",
                command_id=(logged.account_id == account_id and logged.command_id) or "",
                input=head.edition.kind.replayed(logged.input),
                records=logged.records,
            )
            for logged in await history.log(self.db, head.id)
        ]
        summary = await history.summary(self.db, head.id)
        return pb.Replay(
            summary=summary, steps=steps, seed=head.seed.hex(), ruleset=head.edition.ruleset
        )

    async def ListMatches(
        self, request: pb.ListMatchesRequest, context: Context
    ) -> pb.ListMatchesResponse:
        game = self.catalog.current(request.game).kind.name
        size = request.page_size or PAGE_SIZE
        return await history.page(
            self.db, context.caller.account_id, game, size, request.page_token
        )

    async def CreateMatch(
        self, request: pb.CreateMatchRequest, _: Context
    ) -> pb.CreateMatchResponse:
        edition = await self.catalog.edition(request.ruleset_id)
        modes = {mode.name: mode for mode in edition.game.modes()}
        mode = modes.get(request.mode)
        if mode is None or game_of(request.match_id) != edition.kind.name:
            raise Invalid("UNKNOWN_MODE", modes=list(modes))
        players = [msgspec.convert(p, Seat, from_attributes=True) for p in request.players]
        people = [player.account_id for player in players if not player.is_bot]
        enough = bool(people) if mode.tournament else len(people) == mode.players
        if len(players) != mode.players or len(set(people)) != len(people) or not enough:
            raise Invalid("WRONG_PLAYERS", players=mode.players)
        if mode.tournament:
            players = [replace(player, vip=False) for player in players]
        seats = (*players, *[Seat()] * mode.bots)
        setup = Setup(mode.name, seats, request.carry, request.terms, request.match_id)
        if prepare := self.preparations.get(edition.kind.name):
            setup = await prepare(setup)
        await self.runtime.start(request.match_id, edition, setup, request.host_id)
        for account_id in people:
            self.attendance.expect(request.match_id, account_id)
        return pb.CreateMatchResponse()

    async def JoinMatch(self, request: pb.JoinMatchRequest, _: Context) -> pb.JoinMatchResponse:
        player = msgspec.convert(request.player, Seat, from_attributes=True)

        def joined(head: Head) -> Joined:
            seat = head.actor(player.account_id).seat
            return Joined(len(head.seats) if seat is None else seat, player, request.terms)

        head = await self.runtime.notify(request.match_id, joined)
        if head.finished:
            raise Refused("MATCH_FINISHED")
        await self.attendance.seen(head, player.account_id)
        return pb.JoinMatchResponse()

    async def AbandonMatch(
        self, request: pb.AbandonMatchRequest, _: Context
    ) -> pb.AbandonMatchResponse:
        edition = self.catalog.current(game_of(request.match_id))
        abandoned = await self.store.abandon(request.match_id, edition.id, self.clock.now())
        return pb.AbandonMatchResponse(started=not abandoned)

    async def CloseMatch(self, request: pb.CloseMatchRequest, _: Context) -> pb.Summary:
        head = await self.runtime.notify(request.match_id, lambda _: Close(request.reason))
        await self.payer.retry(head.id, head.seq)
        await self.payer.wait(head.id, head.seq)
        return await history.summary(self.db, head.id)

    async def InspectMatch(
        self, request: pb.InspectMatchRequest, _: Context
    ) -> pb.InspectMatchResponse:
        found = await history.inspect(self.db, request.match_id)
        if found.finished and not found.settled:
            await self.payer.wait(request.match_id, found.seq)
            return await history.inspect(self.db, request.match_id)
        return found

    async def ListOutages(
        self, request: pb.ListOutagesRequest, _: Context
    ) -> pb.ListOutagesResponse:
        # Read first: every outage before it is already in the table.
        reachable_at = self.heartbeat.reachable_at
        rows = await self.db.rows(
            "SELECT began, ended FROM outages WHERE ended > %(after)s ORDER BY number",
            {"after": request.after},
        )
        outages = [pb.Outage(**row._asdict()) for row in rows]
        return pb.ListOutagesResponse(outages=outages, reachable_at=reachable_at)

    async def Attend(self, request: pb.AttendRequest, _: Context) -> pb.AttendResponse:
        return pb.AttendResponse(seqs=await self.attendance.attend(request.attendances))
