"""A player's matches of all games in one list. Each game keeps its own, and they are merged."""

import heapq
from itertools import islice

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2 import ListMatchesRequest
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse.social.v1.fair_pb2 import History, ListHistoryRequest
from kermesse_core import paging
from kermesse_core.errors import Invalid, NotFound, Unavailable
from kermesse_social.fair.stalls import PATIENCE_SECONDS, Stalls, answered

PAGE_SIZE = 20


async def page(stalls: Stalls, caller: Caller, request: ListHistoryRequest) -> History:
    if request.game and request.game not in stalls.hosts:
        raise NotFound("GAME_NOT_FOUND")
    games = [request.game] if request.game else list(stalls.hosts)
    tokens, size = _read_token(request.page_token, games), request.page_size or PAGE_SIZE
    pages = await answered(
        {
            game: MatchesStub(stalls.peers.channel(stalls.hosts[game], caller)).ListMatches(
                ListMatchesRequest(game=game, page_size=size, page_token=token),
                timeout=PATIENCE_SECONDS,
            )
            for game, token in tokens.items()
        }
    )
    if tokens and not pages:
        raise Unavailable("UNAVAILABLE", service=stalls.hosts[next(iter(tokens))])
    listed = (zip(each.matches, each.page_tokens, strict=True) for each in pages.values())
    shown = list(islice(heapq.merge(*listed, key=lambda pair: -pair[0].started_at), size))
    tokens |= {match.game: token for match, token in shown}
    left = {
        game: tokens[game]
        for game, each in pages.items()
        if each.next_page_token or (each.page_tokens and each.page_tokens[-1] != tokens[game])
    }
    return History(
        matches=[match for match, _ in shown],
        next_page_token=".".join(f"{game}-{token}" for game, token in left.items()),
        missing=[game for game in tokens if game not in pages],
    )


def _read_token(token: str, games: list[str]) -> dict[str, str]:
    """For each game that has matches left, its own token."""
    if not token:
        return dict.fromkeys(games, "")
    tokens = {}
    for part in token.split("."):
        game, dash, tokens[game] = part.partition("-")
        paging.before(tokens[game])
        if not dash or game not in games:
            raise Invalid("INVALID_PAGE_TOKEN")
    return tokens
