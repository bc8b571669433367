"""Social: accounts, the town, moderation, and test mode's clock."""

from functools import partial

from pydantic import Field

from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings
from kermesse_social import MIGRATIONS, features, ruleset
from kermesse_social.accounts import sessions
from kermesse_social.accounts.entrance import Entrance
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.accounts.rpcs import AccountsRpcs
from kermesse_social.accounts.welcome import Welcome
from kermesse_social.places.online import Online
from kermesse_social.site.rpcs import SiteRpcs
from kermesse_social.town import Town

SWEEP_SECONDS = 600


class SocialSettings(Settings):
    # Each takes 19 MiB while it hashes.
    password_threads: int = Field(default=2, ge=1, le=64)
    # Sign-ups and sign-ins in hand at once. One more is told BUSY.
    password_queue: int = Field(default=128, ge=1, le=10_000)


async def build(process: Process[SocialSettings]) -> None:
    settings, backend = process.settings, process.backend
    town = Town(backend, process.bus, ruleset.load(settings.rulesets))
    online = Online(town)
    await features.open_town(town, online, settings, process.background)
    passwords = Passwords(settings.password_threads, settings.password_queue)
    process.exits.callback(passwords.close)
    entrance = Entrance(backend.db, passwords, Welcome(town))

    services = pb.DESCRIPTOR.services_by_name
    accounts = AccountsRpcs(town, entrance, online)
    backend.rpc.add(services["Accounts"], accounts)
    backend.rpc.add(services["Site"], SiteRpcs(backend, settings.test_mode))
    process.background.every(SWEEP_SECONDS, "old sessions", partial(sessions.sweep, backend.db))


SERVICE = Service("social", SocialSettings, build, MIGRATIONS)
