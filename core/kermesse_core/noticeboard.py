"""What a service has for the front page, profiles and friends lists. Its features pin it up."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence

from kermesse.core.v1 import noticeboard_pb2 as pb
from kermesse_core.backend import Backend
from kermesse_core.rpc.context import Context

# News for a player whose agenda has changed, where no other topic tells him.
TOPIC = "agenda"
# From any one source.
MAX_ITEMS = 30


class Noticeboard:
    def __init__(self, backend: Backend) -> None:
        # These two are asked about an account.
        self.agendas: list[Callable[[str], Awaitable[Iterable[pb.AgendaItem]]]] = []
        self.distinctions: list[Callable[[str], Awaitable[Iterable[pb.Distinction]]]] = []
        self.attractions: list[Callable[[], Awaitable[Iterable[pb.Attraction]]]] = []
        self.finders: list[Callable[[Sequence[str]], Awaitable[Mapping[str, str]]]] = []
        backend.rpc.add(pb.DESCRIPTOR.services_by_name["Noticeboard"], self)

    async def ListAgendaItems(
        self, request: pb.ListAgendaItemsRequest, _: Context
    ) -> pb.ListAgendaItemsResponse:
        found = [each for source in self.agendas for each in await source(request.account_id)]
        return pb.ListAgendaItemsResponse(items=found)

    async def ListAttractions(
        self, _request: pb.ListAttractionsRequest, _: Context
    ) -> pb.ListAttractionsResponse:
        found = [each for source in self.attractions for each in await source()]
        return pb.ListAttractionsResponse(attractions=found)

    async def ListDistinctions(
        self, request: pb.ListDistinctionsRequest, _: Context
    ) -> pb.ListDistinctionsResponse:
        found = [each for source in self.distinctions for each in await source(request.account_id)]
        return pb.ListDistinctionsResponse(distinctions=found)

    async def FindPlayers(
        self, request: pb.FindPlayersRequest, _: Context
    ) -> pb.FindPlayersResponse:
        found = pb.FindPlayersResponse()
        for source in self.finders:
            found.games.update(await source(list(request.account_ids)))
        return found
