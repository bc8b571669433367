"""The Matchmaking service's handlers."""

from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.rpc.context import Context
from kermesse_matchmaking import tables, tickets
from kermesse_matchmaking.asking import Desk, Wish
from kermesse_matchmaking.games import Terms


class Matchmaking:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._db = desk.backend.db
        self._clock = desk.backend.clock
        self._games = desk.games

    async def CreateTicket(self, request: pb.CreateTicketRequest, context: Context) -> pb.Ticket:
        seat = request.seat if request.HasField("seat") else None
        mode, table = request.mode, None
        if request.table_id:
            table = await tables.find(self._db, request.table_id)
            if table.game != request.game:
                raise NotFound("TABLE_NOT_FOUND")
            if mode not in ("", table.mode):
                raise Invalid("UNKNOWN_MODE", modes=[table.mode])
            mode = table.mode
            if table.match_id:
                await self._desk.release_if_over(table.match_id)
        elif seat is not None:
            raise Invalid("FIELD_REQUIRED", field="table_id")
        wish = Wish(await self._terms(request.game, mode), table, seat)
        return tickets.describe(await self._desk.ask(context.caller, wish))

    async def OpenTable(self, request: pb.OpenTableRequest, context: Context) -> pb.Ticket:
        wish = Wish(await self._terms(request.game, request.mode), opens_table=True)
        return tickets.describe(await self._desk.ask(context.caller, wish))

    async def GetTicket(self, request: pb.GetTicketRequest, context: Context) -> pb.Ticket:
        ticket = await tickets.find(self._db, context.caller.account_id, request.ticket_id)
        return tickets.describe(ticket)

    async def GetLatestTicket(
        self, _: pb.GetLatestTicketRequest, context: Context
    ) -> pb.GetLatestTicketResponse:
        ticket = await tickets.latest(self._db, context.caller.account_id)
        return pb.GetLatestTicketResponse(ticket=tickets.describe(ticket) if ticket else None)

    async def CancelTicket(self, request: pb.CancelTicketRequest, context: Context) -> pb.Ticket:
        account_id = context.caller.account_id
        ticket = await tickets.find(self._db, account_id, request.ticket_id)
        if ticket.state == "seating":  # it may yet come back to the queue
            await self._desk.seating.wait(ticket.match_id)
        if await tickets.cancel(self._db, ticket.id):
            await tickets.tell_ended(self._db, self._desk.bus, [ticket], self._clock.now())
        ticket = await tickets.find(self._db, account_id, ticket.id)
        if ticket.state in (*tickets.OPEN, "played"):
            raise Refused("ALREADY_SEATED")
        return tickets.describe(ticket)

    async def GetLobby(self, request: pb.GetLobbyRequest, context: Context) -> pb.Lobby:
        modes = await self._games.modes(request.game)
        here = (await self._desk.town.standing(context.caller.account_id)).place
        return await tickets.lobby(self._db, request.game, list(modes.values()), here)

    async def GetTable(self, request: pb.GetTableRequest, _: Context) -> pb.Table:
        return await tables.describe(self._db, request.table_id, self._clock.now())

    async def LeaveTable(self, request: pb.LeaveTableRequest, context: Context) -> pb.Table:
        table = await tables.find(self._db, request.table_id)
        if table.match_id:
            await self._desk.release_if_over(table.match_id)
        now = self._clock.now()
        await tickets.leave_table(self._db, context.caller.account_id, table.id, now)
        await tables.announce(self._db, self._desk.bus, table.id, now)
        return await tables.describe(self._db, table.id, now)

    async def _terms(self, game: str, mode: str) -> Terms:
        terms = await self._games.terms(game, mode)
        if terms.tournament:
            raise Refused("TOURNAMENT_ONLY")
        if terms.ticketless:
            raise Refused("NO_TICKETS")
        return terms
