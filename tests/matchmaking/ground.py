"""Cups of Kicks: two replicas of matchmaking, social, the ledger and the game, in this process."""

import asyncio
import json
import math
from contextlib import AsyncExitStack, suppress

from kermesse.core.v1 import matches_pb2, options_pb2
from kermesse.core.v1.link_pb2 import Caller
from kermesse.ledger.v1.ledger_pb2 import GetWalletRequest
from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub
from kermesse.matchmaking.v1 import matchmaking_pb2
from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingStub
from kermesse.matchmaking.v1.tournaments_pb2_grpc import OrganisingStub, TournamentsStub
from kermesse.social.v1.social_pb2 import CreateAccountRequest
from kermesse.social.v1.social_pb2_grpc import AccountsStub
from kermesse_core.errors import Unavailable
from kermesse_core.ids import new_id
from kermesse_core.instants import HOUR
from kermesse_core.service import running
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_matchmaking.service import SERVICE as MATCHMAKING
from kermesse_social.service import SERVICE as SOCIAL
from tests.core.booth import Booth, person
from tests.matchmaking.kicks import KICKS
from tests.support.players import PASSWORD, new_name
from tests.support.servers import free_port
from tests.support.waiting import eventually

ORGANISER = Caller(account_id="boss", name="Boss", roles=[options_pb2.ROLE_ORGANISER])


def format_of(prizes=(), **changes):
    prizes = [pb.Prize(credits=amount) for amount in prizes]
    return pb.Format(**{"game": "kicks", "mode": "qualifier", "prizes": prizes} | changes)


def word(enum, value):
    return enum.Name(value).partition("_STATE_")[2].lower()


class Ground:
    """People are known by their account ids."""

    async def open(self, servers, exits):
        self.site = servers.installation("booth", games={"kicks": "booth"})
        booth = Booth(self.site, exits)
        await booth.start(LEDGER)
        await booth.start(SOCIAL)
        self.game = await booth.replica(KICKS)
        self._ports, self._matchmaking = [free_port(), free_port()], AsyncExitStack()
        await exits.enter_async_context(self._matchmaking)
        addresses = {name: f"127.0.0.1:{self.site.ports[name]}" for name in ("ledger", "social")}
        addresses["matchmaking"] = ",".join(f"127.0.0.1:{port}" for port in self._ports)
        self.peers = self.site.peers(services=addresses)
        exits.push_async_callback(self.peers.close)
        self.organising = OrganisingStub(self.peers.channel("matchmaking", ORGANISER))
        await self.start_matchmaking()
        return self

    async def start_matchmaking(self, *, reachable=True):
        self.replicas = []
        for port in self._ports:
            settings = await self.site.settings(MATCHMAKING, grpc_port=port)
            replica = running(MATCHMAKING, settings)
            self.replicas.append(await self._matchmaking.enter_async_context(replica))
        self.set_reachable(reachable)

        async def answers():
            with suppress(Unavailable):
                return await self.organising.GetSchedule(pb.GetScheduleRequest())

        await eventually(answers)

    def set_reachable(self, reachable):
        """Stands for a gateway that keeps pinging it."""
        for replica in self.replicas:
            replica.backend.rpc.gateway_heard_at = math.inf if reachable else -math.inf

    async def stop_matchmaking(self):
        await self._matchmaking.aclose()
        self.replicas = []

    def now(self):
        return self.game.process.backend.clock.now()

    async def move_to(self, moment):
        advance = moment - self.now()
        for schema in ("booth", "matchmaking"):
            await self.site.sql(schema, "UPDATE clock SET offset_ms = offset_ms + %s", [advance])
        for process in (self.game.process, *self.replicas):
            await process.backend.clock.sync()

    async def person(self):
        accounts = AccountsStub(self.peers.channel("social"))
        request = CreateAccountRequest(name=new_name(), password=PASSWORD)
        return (await accounts.CreateAccount(request, timeout=60)).account_id

    async def jail(self, who):
        query = "UPDATE residents SET place = 'jail' WHERE account_id = %s"
        await self.site.sql("social", query, [who])

    async def ban(self, who):
        await self.site.sql(
            "social",
            "INSERT INTO sanctions (id, account_id, kind, reason, imposed_at)"
            " VALUES (%s, %s, 'ban', 'Cheating', 0)",
            [new_id(), who],
        )

    async def credits(self, who):
        wallets = WalletsStub(self.peers.channel("ledger", person(who)))
        return (await wallets.GetWallet(GetWalletRequest())).balances.credits

    def desk(self, who):
        return MatchmakingStub(self.peers.channel("matchmaking", person(who)))

    def tournaments(self, who="onlooker"):
        return TournamentsStub(self.peers.channel("matchmaking", person(who)))

    async def ask_for(self, who, mode):
        request = matchmaking_pb2.CreateTicketRequest(game="kicks", mode=mode)
        return await self.desk(who).CreateTicket(request)

    async def ticket(self, who):
        request = matchmaking_pb2.GetLatestTicketRequest()
        return (await self.desk(who).GetLatestTicket(request)).ticket

    async def seated(self, who, mode, other_than=""):
        """The id of the match in that mode at which he sits, once he does."""

        async def found():
            ticket = await self.ticket(who)
            is_there = (ticket.state, ticket.mode) == (matchmaking_pb2.TICKET_STATE_SEATED, mode)
            return is_there and ticket.match_id != other_than and ticket.match_id

        return await eventually(found)

    async def ends_at(self, match_id):
        return json.loads((await self.game.get(match_id)).view)["ends_at"]

    async def whistle(self, match_id, who, mine, theirs):
        command = json.dumps({"mine": mine, "theirs": theirs}).encode()
        request = matches_pb2.SendCommandRequest(match_id=match_id, id="end", command=command)
        await self.game.stub(who).SendCommand(request)

    async def void(self, match_id):
        request = matches_pb2.CloseMatchRequest(match_id=match_id, reason="voided")
        await self.game.stub().CloseMatch(request)

    async def schedule(self, format, cup_id=None, opens_at=None, hours=4):
        opens_at = opens_at or self.now() - 1000
        return await self.organising.PutTournament(
            pb.PutTournamentRequest(
                tournament_id=cup_id or new_id(),
                opens_at=opens_at,
                closes_at=opens_at + hours * HOUR,
                format=format,
            )
        )

    async def cup(self, entrants, prizes=()):
        """An open cup, and its coaches in the order of their entry."""
        cup = Cup(self, await self.schedule(format_of(prizes)))
        coaches = await asyncio.gather(*(self.person() for _ in range(entrants)))
        for who in coaches:
            await self.tournaments(who).Register(pb.RegisterRequest(tournament_id=cup.id))
        return cup, coaches


class Cup:
    def __init__(self, ground, event):
        self.ground = ground
        self.event = event
        self.id = event.tournament_id
        self.semi_finals_at = event.closes_at
        self.final_at = event.closes_at + event.format.cup.round_ms

    async def view(self, who="onlooker"):
        request = pb.GetTournamentRequest(tournament_id=self.id)
        return await self.ground.tournaments(who).GetTournament(request)

    async def state(self):
        return word(pb.TournamentState, (await self.view()).tournament.state)

    async def until_state(self, state):
        async def reached():
            assert await self.state() == state
            return True

        await eventually(reached)

    async def teams(self):
        request = pb.GetRankingRequest(tournament_id=self.id)
        return (await self.ground.tournaments().GetRanking(request)).teams

    async def table(self):
        """Each coach with his place and his points, from the top."""
        return [(t.members[0].account_id, t.place, t.score) for t in await self.teams()]

    async def meetings(self):
        request = pb.ListMeetingsRequest(tournament_id=self.id)
        return (await self.ground.tournaments().ListMeetings(request)).meetings

    async def until_round(self, number, *expected):
        """Each tie is its state, then its coaches, then its winner if it has one."""

        async def reached():
            ties = (await self.view()).bracket[number - 1].ties
            assert [_told(tie) for tie in ties] == list(expected)
            return ties

        return await eventually(reached)

    async def ask(self, who):
        request = pb.CreateTournamentTicketRequest(tournament_id=self.id)
        return await self.ground.tournaments(who).CreateTournamentTicket(request)

    async def sit_down(self, one, other, *, after=0):
        """`after` is how long they have to wait for each other."""
        await self.ask(one)
        if (await self.ask(other)).state == matchmaking_pb2.TICKET_STATE_WAITING:
            assert after
            await self.ground.move_to(self.ground.now() + after)
        else:
            assert not after
        return await self.ground.seated(one, "qualifier")

    async def play(self, one, other, mine, theirs, *, after=0):
        await self.finish(await self.sit_down(one, other, after=after), one, mine, theirs)

    async def finish(self, match_id, who, mine, theirs):
        """Returns once it is counted and its coaches are free."""
        await self.ground.whistle(match_id, who, mine, theirs)

        async def counted():
            query = "SELECT FROM claims WHERE match_id = %s"
            is_free = not await self.ground.site.sql("matchmaking", query, [match_id])
            return is_free and match_id in [each.match_id for each in await self.meetings()]

        await eventually(counted)

    async def win(self, who, mine=1, theirs=0):
        await self.finish(await self.ground.seated(who, "knockout"), who, mine, theirs)


def _told(tie):
    coaches = [side.account_id for side in tie.sides]
    return (word(pb.TieState, tie.state), *coaches, *filter(None, [tie.winner_id]))
