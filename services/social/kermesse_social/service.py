"""Social: accounts, the town, moderation, and test mode's clock."""

from functools import partial

from pydantic import Field

from kermesse.core.v1.events_pb2 import StaffActed
from kermesse.social.v1 import account_pb2, moderation_pb2, social_pb2, staff_pb2, status_pb2
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings
from kermesse_core.telemetry import pulse
from kermesse_social import MIGRATIONS, features, ruleset
from kermesse_social.accounts import guests, sessions
from kermesse_social.accounts.credentials import Credentials
from kermesse_social.accounts.entrance import Entrance
from kermesse_social.accounts.issuer import Issuer
from kermesse_social.accounts.own_rpcs import BotAccountsRpcs, OwnAccountRpcs
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.accounts.rpcs import AccountsRpcs
from kermesse_social.accounts.welcome import Welcome
from kermesse_social.moderation import jail
from kermesse_social.moderation.rpcs import ConductRpcs, ModerationRpcs
from kermesse_social.places.online import Online
from kermesse_social.site.rpcs import SiteRpcs
from kermesse_social.staff import log
from kermesse_social.staff.rpcs import StaffRpcs
from kermesse_social.staff.status import Status
from kermesse_social.town import Town

SWEEP_SECONDS = 600


class SocialSettings(Settings):
    # Each takes 19 MiB while it hashes.
    password_threads: int = Field(default=2, ge=1, le=64)
    # Sign-ups and sign-ins in hand at once. One more is told BUSY.
    password_queue: int = Field(default=128, ge=1, le=10_000)
    # Whether a session must give a time-based code before it has its staff roles.
    second_factor: bool = True


async def build(process: Process[SocialSettings]) -> None:
    settings, backend = process.settings, process.backend
    town = Town(backend, process.bus, ruleset.load(settings.rulesets))
    online = Online(town)
    await features.open_town(town, online, settings, process.background)
    passwords = Passwords(settings.password_threads, settings.password_queue)
    process.exits.callback(passwords.close)
    welcome = Welcome(town)
    entrance = Entrance(town, passwords, welcome)
    issuer = Issuer(settings)
    credentials = Credentials(town, passwords, issuer)

    status = Status(settings.services, lambda: process.bus.connected)
    await process.bus.listen(pulse.SUBJECT, status.hear)
    process.background.every(pulse.SECONDS, "status", status.mark)

    for module, name, rpcs in (
        (social_pb2, "Accounts", AccountsRpcs(town, entrance, online, settings.second_factor)),
        (social_pb2, "Site", SiteRpcs(town, welcome, settings)),
        (account_pb2, "OwnAccount", OwnAccountRpcs(town, passwords, credentials, settings.games)),
        (account_pb2, "BotAccounts", BotAccountsRpcs(town, passwords, issuer)),
        (moderation_pb2, "Conduct", ConductRpcs(town, entrance, settings.games)),
        (moderation_pb2, "Moderation", ModerationRpcs(town)),
        (staff_pb2, "Staff", StaffRpcs(town, passwords)),
        (status_pb2, "Status", status),
    ):
        backend.rpc.add(module.DESCRIPTOR.services_by_name[name], rpcs)

    for service in {"social", "ledger", "matchmaking", *settings.games.values()}:
        await backend.inbox.on(service, StaffActed, partial(log.keep, service))
    process.background.every(0.5, "jail terms", partial(jail.end_terms, town))
    process.background.every(SWEEP_SECONDS, "old sessions", partial(sessions.sweep, backend.db))
    process.background.every(SWEEP_SECONDS, "old guests", partial(guests.sweep, backend.db))


SERVICE = Service("social", SocialSettings, build, MIGRATIONS)
