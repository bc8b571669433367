"""The handlers of the Tournaments and Organising services."""

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse.matchmaking.v1.matchmaking_pb2 import Ticket
from kermesse_core.rpc.context import Context
from kermesse_matchmaking import tickets
from kermesse_matchmaking.asking import Desk, Wish
from kermesse_matchmaking.tournaments import entries, organising, ranking, tournament, viewing
from kermesse_matchmaking.tournaments.cup import meetings, rounds
from kermesse_matchmaking.tournaments.cup.knockout import Knockout
from kermesse_matchmaking.tournaments.pairing import Queue


class Tournaments:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._db = desk.backend.db

    async def ListTournaments(
        self, request: pb.ListTournamentsRequest, context: Context
    ) -> pb.ListTournamentsResponse:
        now = self._desk.backend.clock.now()
        return await viewing.listing(self._db, context.caller.account_id, request, now)

    async def GetTournament(
        self, request: pb.GetTournamentRequest, context: Context
    ) -> pb.TournamentView:
        return await self._view(request.tournament_id, context)

    async def GetRanking(self, request: pb.GetRankingRequest, _: Context) -> pb.Ranking:
        event = await tournament.find(self._db, request.tournament_id)
        return await ranking.page(self._db, event, request)

    async def ListMeetings(
        self, request: pb.ListMeetingsRequest, _: Context
    ) -> pb.ListMeetingsResponse:
        event = await tournament.find(self._db, request.tournament_id)
        return await meetings.page(self._db, event.id, request)

    async def Register(self, request: pb.RegisterRequest, context: Context) -> pb.TournamentView:
        await entries.register(self._desk, request.tournament_id, context.caller.account_id)
        return await self._view(request.tournament_id, context)

    async def Withdraw(self, request: pb.WithdrawRequest, context: Context) -> pb.TournamentView:
        await entries.withdraw(self._desk, request.tournament_id, context.caller.account_id)
        return await self._view(request.tournament_id, context)

    async def OfferPartnership(
        self, request: pb.OfferPartnershipRequest, context: Context
    ) -> pb.TournamentView:
        await entries.offer_partnership(
            self._desk, request.tournament_id, context.caller.account_id, request.account_id
        )
        return await self._view(request.tournament_id, context)

    async def DeclinePartnership(
        self, request: pb.DeclinePartnershipRequest, context: Context
    ) -> pb.TournamentView:
        await entries.decline_partnership(
            self._desk, request.tournament_id, context.caller.account_id, request.account_id
        )
        return await self._view(request.tournament_id, context)

    async def CreateTournamentTicket(
        self, request: pb.CreateTournamentTicketRequest, context: Context
    ) -> Ticket:
        event = await tournament.find(self._db, request.tournament_id)
        if event.cup and event.state == "knockout":
            terms = await self._desk.games.terms(event.format.game, rounds.MODE)
            wish = Wish(terms, contest=Knockout(self._desk, event.id, terms, event.cup))
        else:
            terms = await self._desk.games.terms(event.format.game, event.format.mode)
            wish = Wish(terms, contest=Queue(self._desk, event.id, terms))
        return tickets.describe(await self._desk.ask(context.caller, wish))

    async def ListEntries(
        self, request: pb.ListEntriesRequest, context: Context
    ) -> pb.ListEntriesResponse:
        now = self._desk.backend.clock.now()
        return await viewing.entries(self._db, context.caller.account_id, request, now)

    async def _view(self, tournament_id: str, context: Context) -> pb.TournamentView:
        return await viewing.view(self._desk, tournament_id, context.caller.account_id)


class Organising:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._db = desk.backend.db

    async def GetSchedule(self, _: pb.GetScheduleRequest, __: Context) -> pb.Schedule:
        return await organising.schedule(self._db)

    async def PutWindow(self, request: pb.PutWindowRequest, context: Context) -> pb.Schedule:
        window = pb.Window(**{field.name: value for field, value in request.ListFields()})
        await organising.put_window(self._desk, context.caller, window)
        return await organising.schedule(self._db)

    async def DeleteWindow(self, request: pb.DeleteWindowRequest, context: Context) -> pb.Schedule:
        await organising.delete_window(self._desk, context.caller, request.window_id)
        return await organising.schedule(self._db)

    async def PutTournament(
        self, request: pb.PutTournamentRequest, context: Context
    ) -> pb.Tournament:
        await organising.put_tournament(self._desk, context.caller, request)
        return await self._describe(request.tournament_id)

    async def EndTournament(
        self, request: pb.EndTournamentRequest, context: Context
    ) -> pb.Tournament:
        await organising.end_tournament(self._desk, context.caller, request.tournament_id)
        return await self._describe(request.tournament_id)

    async def _describe(self, tournament_id: str) -> pb.Tournament:
        event = await tournament.find(self._db, tournament_id)
        return event.describe(self._desk.backend.clock.now())
