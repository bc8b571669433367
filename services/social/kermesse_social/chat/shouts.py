"""Shouts and reactions, which are all the talk that a table has."""

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.matches_pb2 import GetSummaryRequest
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse.social.v1.chat_pb2 import Shout, ShoutOffer
from kermesse_core.bus import News, match_room
from kermesse_core.errors import Forbidden, NotFound, Refused
from kermesse_core.matches.naming import game_of
from kermesse_core.rpc import protojson
from kermesse_social.friends import bonds
from kermesse_social.moderation import in_force
from kermesse_social.shop import effects
from kermesse_social.town import Town

MOO = "moo"


async def offers(town: Town, account_id: str) -> list[ShoutOffer]:
    rules = town.rules
    drunk = await effects.of(town.db, account_id, town.now())
    return [
        *(ShoutOffer(shout=key, reaction=True, open=True) for key in rules.shouts.reactions),
        *(ShoutOffer(shout=key, open=True) for key in rules.shouts.free),
        *(
            ShoutOffer(shout=key, drink=name, open=name in drunk)
            for name, item in rules.items.items()
            for key in item.shouts
        ),
    ]


async def send(town: Town, hosts: dict[str, str], caller: Caller, match_id: str, key: str) -> Shout:
    offered = [offer for offer in await offers(town, caller.account_id) if offer.shout == key]
    if not offered:
        raise NotFound("SHOUT_NOT_FOUND")
    if not any(offer.open for offer in offered):
        raise Refused("DRINK_NEEDED", item=offered[0].drink)
    if game_of(match_id) not in hosts:
        raise NotFound("MATCH_NOT_FOUND")
    host = MatchesStub(town.backend.peers.channel(hosts[game_of(match_id)], caller))
    summary = await host.GetSummary(GetSummaryRequest(match_id=match_id))
    if all(seat.account_id != caller.account_id for seat in summary.seats):
        raise Forbidden("NOT_SEATED")

    muted = await in_force.among(town.db, [caller.account_id], "mute", town.now())
    shout = Shout(account_id=caller.account_id, shout=MOO if muted else key)
    blockers = await bonds.blockers_of(town.db, caller.account_id)
    town.bus.spread(
        News([], "shout", match_id, protojson.dumps(shout), match_room(match_id), blockers)
    )
    return shout
