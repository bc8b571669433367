"""The other services, asked all at once. One that is down is left out, and delays no other."""

import asyncio
from collections.abc import Awaitable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from kermesse.core.v1 import noticeboard_pb2 as pb
from kermesse.core.v1.noticeboard_pb2_grpc import NoticeboardStub
from kermesse_core.errors import Internal, Throttled, Unavailable
from kermesse_core.rpc.client import Peers

if TYPE_CHECKING:
    from kermesse.core.v1.noticeboard_pb2_grpc import NoticeboardAsyncStub

MATCHMAKING = "matchmaking"
PATIENCE_SECONDS = 1.5

Answer = TypeVar("Answer")


async def answered(calls: Mapping[str, Awaitable[Answer]]) -> dict[str, Answer]:
    """Leaves out those that failed. A refusal is raised."""

    async def tried(call: Awaitable[Answer]) -> Answer | None:
        try:
            return await call
        except (Unavailable, Throttled, Internal):
            return None

    answers = await asyncio.gather(*map(tried, calls.values()))
    return {name: each for name, each in zip(calls, answers, strict=True) if each is not None}


class Stalls:
    def __init__(self, peers: Peers, hosts: Mapping[str, str]) -> None:
        self.peers = peers
        # Each game's service.
        self.hosts = hosts

    def board(self, service: str) -> "NoticeboardAsyncStub":
        return NoticeboardStub(self.peers.channel(service))

    def missing(self, heard: Iterable[str]) -> list[str]:
        """The games whose service is not among these, and matchmaking if it is not."""
        heard = set(heard)
        kept_by = {**self.hosts, MATCHMAKING: MATCHMAKING} if self.hosts else {}
        return [name for name, service in kept_by.items() if service not in heard]

    async def agendas(self, account_id: str) -> dict[str, pb.ListAgendaItemsResponse]:
        request = pb.ListAgendaItemsRequest(account_id=account_id)
        return await answered(
            {
                name: self.board(name).ListAgendaItems(request, timeout=PATIENCE_SECONDS)
                for name in self._all()
            }
        )

    async def attractions(self) -> dict[str, pb.ListAttractionsResponse]:
        request = pb.ListAttractionsRequest()
        return await answered(
            {
                name: self.board(name).ListAttractions(request, timeout=PATIENCE_SECONDS)
                for name in self._all()
            }
        )

    async def distinctions(self, account_id: str) -> list[pb.Distinction]:
        request = pb.ListDistinctionsRequest(account_id=account_id)
        found = await answered(
            {
                name: self.board(name).ListDistinctions(request, timeout=PATIENCE_SECONDS)
                for name in self._all()
            }
        )
        return [each for answer in found.values() for each in answer.distinctions]

    async def games_of(self, account_ids: Sequence[str]) -> dict[str, str]:
        """Of those who are at a match now."""
        request = pb.FindPlayersRequest(account_ids=account_ids)
        found = await answered(
            {
                name: self.board(name).FindPlayers(request, timeout=PATIENCE_SECONDS)
                for name in dict.fromkeys(self.hosts.values())
                if account_ids
            }
        )
        return {who: game for answer in found.values() for who, game in answer.games.items()}

    def _all(self) -> list[str]:
        return [*dict.fromkeys(self.hosts.values()), MATCHMAKING] if self.hosts else []
