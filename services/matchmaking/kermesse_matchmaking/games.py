"""What matchmaking knows of a game: only what its service says."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import asdict

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse_core.errors import Internal, Invalid, NotFound, Refused
from kermesse_core.matches.game import ROUND_OVER, Mode
from kermesse_core.matches.naming import game_of
from kermesse_core.rpc.client import Peers
from kermesse_core.telemetry.logs import log

if TYPE_CHECKING:
    from kermesse.core.v1.matches_pb2_grpc import MatchesAsyncStub

CACHE_SECONDS = 1


class Terms(Mode, frozen=True, kw_only=True):
    """A mode under one ruleset."""

    game: str
    ruleset_id: str


class Games:
    def __init__(self, peers: Peers, hosts: dict[str, str]) -> None:
        self._hosts = {game: MatchesStub(peers.channel(host)) for game, host in hosts.items()}
        self._known: dict[str, tuple[float, dict[str, Terms], bytes]] = {}

    def host(self, game: str) -> "MatchesAsyncStub":
        if game not in self._hosts:
            raise NotFound("GAME_NOT_FOUND")
        return self._hosts[game]

    async def ruleset(self, game: str) -> bytes:
        """In JSON."""
        await self.modes(game)
        return self._known[game][2]

    async def modes(self, game: str) -> dict[str, Terms]:
        fresh_until, modes, _ = self._known.get(game, (0.0, {}, b""))
        if time.monotonic() > fresh_until:
            found = await self.host(game).GetGame(pb.GetGameRequest(game=game))
            offered = msgspec.convert(list(found.modes), list[Mode], from_attributes=True)
            modes = {
                mode.name: Terms(**asdict(mode), game=game, ruleset_id=found.ruleset_id)
                for mode in offered
            }
            self._known[game] = (time.monotonic() + CACHE_SECONDS, modes, found.ruleset)
        return modes

    async def terms(self, game: str, mode: str) -> Terms:
        modes = await self.modes(game)
        if mode not in modes:
            raise Invalid("UNKNOWN_MODE", modes=list(modes))
        return modes[mode]

    async def create(self, request: pb.CreateMatchRequest) -> bool:
        """False only when the match can never start. After `Unavailable` it may have."""
        try:
            await self._hosts[game_of(request.match_id)].CreateMatch(request)
        except (Refused, Internal) as problem:
            log.error("a match would not start", match_id=request.match_id, cause=str(problem))
            return not await self.abandon(request.match_id)
        return True

    async def abandon(self, match_id: str) -> bool:
        """True if the match will now never start, and False if it already has."""
        request = pb.AbandonMatchRequest(match_id=match_id)
        return not (await self._hosts[game_of(match_id)].AbandonMatch(request)).started

    async def stop(self, match_id: str) -> None:
        """A cup's match, at its score. One that is still being seated is left for a later call."""
        with suppress(NotFound):
            request = pb.CloseMatchRequest(match_id=match_id, reason=ROUND_OVER)
            await self._hosts[game_of(match_id)].CloseMatch(request)

    async def has_started(self, match_id: str) -> bool:
        try:
            await self.inspect(match_id)
        except NotFound:
            return False
        return True

    async def inspect(self, match_id: str) -> pb.InspectMatchResponse:
        request = pb.InspectMatchRequest(match_id=match_id)
        return await self._hosts[game_of(match_id)].InspectMatch(request)
