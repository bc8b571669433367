"""A player's data from every service. The others are asked in his name, and keep their secrets."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from google.protobuf.message import Message

from kermesse.battle.v1.boufbowl_pb2 import GetClubRequest
from kermesse.battle.v1.boufbowl_pb2_grpc import ClubsStub
from kermesse.campaign.v1.campaigns_pb2 import ListCampaignsRequest
from kermesse.campaign.v1.campaigns_pb2_grpc import CampaignsStub
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2 import ListMatchesRequest
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse.ledger.v1.ledger_pb2 import GetStatementRequest, GetWalletRequest
from kermesse.ledger.v1.ledger_pb2_grpc import WalletsStub
from kermesse.matchmaking.v1 import runs_pb2
from kermesse.matchmaking.v1.duels_pb2 import ListDuelsRequest
from kermesse.matchmaking.v1.duels_pb2_grpc import DuelsStub
from kermesse.matchmaking.v1.lounges_pb2 import ListLoungesRequest
from kermesse.matchmaking.v1.lounges_pb2_grpc import LoungesStub
from kermesse.matchmaking.v1.matchmaking_pb2 import GetLatestTicketRequest
from kermesse.matchmaking.v1.matchmaking_pb2_grpc import MatchmakingStub
from kermesse.matchmaking.v1.runs_pb2_grpc import RunsStub
from kermesse.matchmaking.v1.tournaments_pb2 import ListEntriesRequest
from kermesse.matchmaking.v1.tournaments_pb2_grpc import TournamentsStub
from kermesse.social.v1.account_pb2 import ExportAccountResponse
from kermesse_core.backend import Backend
from kermesse_core.errors import Invalid
from kermesse_core.rpc import protojson
from kermesse_social.accounts import holdings

# Rows as JSON, and the token of the section's next page.
Page = tuple[list[bytes], str]


@dataclass(frozen=True)
class Export:
    backend: Backend
    hosts: Mapping[str, str]
    caller: Caller

    async def page(self, token: str) -> ExportAccountResponse:
        sections = self._sections()
        order = list(sections)
        section, _, inner = (token or order[0]).partition("-")
        if section not in sections:
            raise Invalid("INVALID_PAGE_TOKEN")
        rows, more = await sections[section](inner)
        later = next(iter(order[order.index(section) + 1 :]), "")
        return ExportAccountResponse(
            section=section,
            rows=b"[%b]" % b",".join(rows),
            next_page_token=f"{section}-{more}" if more else later,
        )

    def _sections(self) -> dict[str, Callable[[str], Awaitable[Page]]]:
        own = partial(holdings.page, self.backend.db, self.caller.account_id)
        return {
            **{section: partial(own, section) for section in holdings.SECTIONS},
            "wallet": self._wallet,
            "statement": self._statement,
            "ticket": self._ticket,
            "tournaments": self._tournaments,
            **(self._ardoise() if "ardoise" in self.hosts else {}),
            **({"boufbowl_club": self._club} if "boufbowl" in self.hosts else {}),
            **(self._etherlords() if "etherlords" in self.hosts else {}),
            **{f"{game}_matches": partial(self._matches, game) for game in self.hosts},
        }

    def _ardoise(self) -> dict[str, Callable[[str], Awaitable[Page]]]:
        channel = self.backend.peers.channel("matchmaking", self.caller)
        runs, duels, lounges = RunsStub(channel), DuelsStub(channel), LoungesStub(channel)

        async def career(_: str) -> Page:
            found = await runs.GetCareer(runs_pb2.GetCareerRequest())
            return _rows([found, await runs.GetProgress(runs_pb2.GetProgressRequest())]), ""

        return {
            "ardoise_career": career,
            "ardoise_runs": partial(_listed, runs.ListRuns, runs_pb2.ListRunsRequest, "runs"),
            "ardoise_duels": partial(_listed, duels.ListDuels, ListDuelsRequest, "duels"),
            "ardoise_lounges": partial(_listed, lounges.ListLounges, ListLoungesRequest, "lounges"),
        }

    def _etherlords(self) -> dict[str, Callable[[str], Awaitable[Page]]]:
        """A game master who has no seat is in no list of matches."""
        host = CampaignsStub(self.backend.peers.channel(self.hosts["etherlords"], self.caller))
        return {
            section: partial(
                _listed,
                host.ListCampaigns,
                partial(ListCampaignsRequest, finished=over),
                "campaigns",
            )
            for section, over in (("etherlords_campaigns", False), ("etherlords_finished", True))
        }

    async def _club(self, _: str) -> Page:
        battle = ClubsStub(self.backend.peers.channel(self.hosts["boufbowl"], self.caller))
        club = await battle.GetClub(GetClubRequest())
        return _rows([club] if club.saved else []), ""

    async def _wallet(self, _: str) -> Page:
        ledger = WalletsStub(self.backend.peers.channel("ledger", self.caller))
        return _rows([await ledger.GetWallet(GetWalletRequest())]), ""

    async def _statement(self, token: str) -> Page:
        ledger = WalletsStub(self.backend.peers.channel("ledger", self.caller))
        request = GetStatementRequest(page_size=holdings.PAGE_ROWS, page_token=token)
        statement = await ledger.GetStatement(request)
        return _rows(statement.lines), statement.next_page_token

    async def _ticket(self, _: str) -> Page:
        matchmaking = MatchmakingStub(self.backend.peers.channel("matchmaking", self.caller))
        latest = await matchmaking.GetLatestTicket(GetLatestTicketRequest())
        return _rows([latest.ticket] if latest.HasField("ticket") else []), ""

    async def _tournaments(self, token: str) -> Page:
        matchmaking = TournamentsStub(self.backend.peers.channel("matchmaking", self.caller))
        return await _listed(matchmaking.ListEntries, ListEntriesRequest, "entries", token)

    async def _matches(self, game: str, token: str) -> Page:
        host = MatchesStub(self.backend.peers.channel(self.hosts[game], self.caller))
        listed = await host.ListMatches(
            ListMatchesRequest(game=game, page_size=50, page_token=token)
        )
        return _rows(listed.matches), listed.next_page_token


async def _listed(rpc: Any, request: Any, field: str, token: str) -> Page:
    listed = await rpc(request(page_token=token))
    return _rows(getattr(listed, field)), listed.next_page_token


def _rows(messages: Iterable[Message]) -> list[bytes]:
    return [protojson.dumps(message) for message in messages]
