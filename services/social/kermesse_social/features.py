"""The town's features, joined to the service."""

from functools import partial

from kermesse.core.v1.events_pb2 import NoticePosted
from kermesse.core.v1.matches_pb2 import MatchFinished
from kermesse.matchmaking.v1.tournaments_pb2 import TournamentMatchScored, TournamentPlaced
from kermesse.social.v1 import (
    chat_pb2,
    fair_pb2,
    friends_pb2,
    mail_pb2,
    marriage_pb2,
    profiles_pb2,
    shop_pb2,
    town_pb2,
)
from kermesse_core.background import Background
from kermesse_core.live_rulesets import LiveRulesets
from kermesse_core.settings import Settings
from kermesse_social import ruleset
from kermesse_social.chat.rpcs import ChatRpcs
from kermesse_social.fair.rpcs import FairRpcs
from kermesse_social.fair.stalls import Stalls
from kermesse_social.friends.rpcs import FriendsRpcs
from kermesse_social.mail import notices
from kermesse_social.mail.rpcs import MailRpcs
from kermesse_social.marriage.rpcs import TempleRpcs
from kermesse_social.places import travel
from kermesse_social.places.online import Online
from kermesse_social.places.rpcs import PlacesRpcs
from kermesse_social.progress import experience
from kermesse_social.progress.rpcs import ProfilesRpcs
from kermesse_social.shop import till
from kermesse_social.shop.rpcs import ShopRpcs
from kermesse_social.town import Town


async def open_town(town: Town, online: Online, settings: Settings, background: Background) -> None:
    backend = town.backend
    stalls = Stalls(backend.peers, settings.games)
    for module, rpcs in (
        (town_pb2, PlacesRpcs(town, online)),
        (chat_pb2, ChatRpcs(town, settings.games, stalls)),
        (fair_pb2, FairRpcs(town, stalls, online)),
        (friends_pb2, FriendsRpcs(town, stalls)),
        (mail_pb2, MailRpcs(town)),
        (marriage_pb2, TempleRpcs(town)),
        (shop_pb2, ShopRpcs(town)),
        (profiles_pb2, ProfilesRpcs(town, stalls)),
    ):
        (service,) = module.DESCRIPTOR.services_by_name.values()
        backend.rpc.add(service, rpcs)

    own = ruleset.read(settings.rulesets)
    await LiveRulesets(backend, background).offer("town", ruleset.Ruleset, own, town.adopt)
    backend.sagas.define(till.KIND, till.Order, partial(till.drive, town))
    for host in set(settings.games.values()):
        await backend.inbox.on(host, MatchFinished, partial(experience.after_match, town))
        await backend.inbox.on(host, NoticePosted, partial(notices.deliver, town))
    scoring, placing = experience.after_scoring, experience.after_placing
    await backend.inbox.on("matchmaking", TournamentMatchScored, partial(scoring, town))
    await backend.inbox.on("matchmaking", TournamentPlaced, partial(placing, town))
    background.every(0.5, "arrivals", partial(travel.bring_arrivals, town))
    background.every(0.5, "who is online", online.write)
