"""Every service and two gateways in the test's own process, with a clock that is theirs alone."""

import itertools
import time
from contextlib import AsyncExitStack, asynccontextmanager

import pyotp

from kermesse.core.v1.options_pb2 import Role
from kermesse.social.v1.social_pb2 import GrantRoleRequest
from kermesse.social.v1.social_pb2_grpc import AccountsStub
from kermesse_battle.service import SERVICE as BATTLE
from kermesse_campaign.service import SERVICE as CAMPAIGN
from kermesse_cards.service import SERVICE as CARDS
from kermesse_core.service import running
from kermesse_gateway.service import SERVICE as GATEWAY
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_matchmaking.service import SERVICE as MATCHMAKING
from kermesse_social.service import SERVICE as SOCIAL
from tests.support.players import PASSWORD, Crowd
from tests.support.waiting import eventually

MINUTE = 60_000
HOUR = 60 * MINUTE


class Office(Crowd):
    """It is its own `stack`. `other` is the same crowd, at the second gateway."""

    def __init__(self, site, exits, changes):
        super().__init__(self, exits)
        self.site = site
        self._changes = changes
        self._social = AsyncExitStack()
        self._moves = itertools.count()
        self._admin = None
        self.processes = {}

    async def open(self):
        self.peers = self.site.peers()
        self._exits.push_async_callback(self.peers.close)
        await self._exits.enter_async_context(self._social)
        await self._start(SOCIAL, self._social, **self._changes)
        for service in (LEDGER, CARDS, BATTLE, CAMPAIGN, MATCHMAKING):
            self.processes[service.name] = await self.start(service)
        gateways = [await self.start(GATEWAY) for _ in range(2)]
        self.other = Crowd(None, self._exits)
        for crowd, gateway in zip((self, self.other), gateways, strict=True):
            crowd.stack, crowd.url = crowd, f"http://127.0.0.1:{gateway.settings.http_port}"

    async def start(self, service):
        return await self._start(service, self._exits)

    async def _start(self, service, exits, **changes):
        settings = await self.site.settings(service, **changes)
        return await exits.enter_async_context(running(service, settings))

    @asynccontextmanager
    async def social_down(self):
        await self._social.aclose()
        yield
        await self._start(SOCIAL, self._social, **self._changes)

    async def staff(self, *roles):
        member = await self.player()
        for role in roles:
            request = GrantRoleRequest(name=member.name, role=Role.Value(f"ROLE_{role.upper()}"))
            await AccountsStub(self.peers.channel("social")).GrantRole(request)
        await eventually(lambda: _has_news_of_roles(member))
        return member

    async def let_pass(self, ms):
        self._admin = self._admin or await self.staff("admin")
        body = {"id": str(next(self._moves)), "advance_ms": ms}
        now = (await self._admin.request("POST", "/v1/test/clock", body))["now"]
        clocks = [process.backend.clock for process in self.processes.values()]
        await eventually(lambda: all(clock.now() >= now for clock in clocks))

    async def sql(self, query, params=None):
        return await self.site.sql("social", query, params)

    async def sign_in(self, name, password=PASSWORD):
        client = await self.client()
        await client.sign_in(name, password)
        return client

    async def couple(self):
        """Two players, married in the temple."""
        pair = one, other = await self.players(2)
        ids = [one.account_id, other.account_id]
        await self.sql("UPDATE residents SET place = 'temple' WHERE account_id = ANY (%s)", [ids])
        await one.request("PUT", f"/v1/me/proposals/{other.account_id}", {})
        await other.request("POST", "/v1/marriages", {"account_id": one.account_id})
        return pair


async def _has_news_of_roles(member):
    answer = await member.http.get("/v1/staff/log")
    return answer.json().get("reason") != "ROLE_REQUIRED"


@asynccontextmanager
async def open_office(servers, **social_settings):
    async with AsyncExitStack() as exits:
        office = Office(servers.installation(), exits, social_settings)
        await office.open()
        yield office


async def pass_second_factor(member):
    """Enrols him, and returns his authenticator and the code that he spent."""
    enrolment = await member.request("POST", "/v1/me/second-factor", {"password": PASSWORD})
    authenticator = pyotp.parse_uri(enrolment["uri"])
    code = authenticator.at(int(time.time()))
    await member.request("POST", "/v1/sessions/current/second-factor", {"code": code})
    await eventually(lambda: is_served(member, "/v1/staff/log"))
    return authenticator, code


async def is_served(player, path="/v1/me"):
    return (await player.http.get(path)).is_success


async def is_signed_out(player):
    return (await player.http.get("/v1/me")).status_code == 401


async def sanction(moderator, player, kind, ms=HOUR, reason="Insults"):
    """With no `ms` it is permanent."""
    sentence = {"kind": kind, "reason": reason, "duration_ms": ms, "permanent": not ms}
    path = f"/v1/staff/players/{player.account_id}/sanctions"
    return await moderator.request("POST", path, {"sentence": sentence})


async def say(player, text, channel="place"):
    line = await player.request("POST", f"/v1/chats/{channel}/lines", {"text": text})
    return str(line["line_id"])


async def write(sender, recipient, text, **more):
    letter = {"account_id": recipient.account_id, "subject": "Hello", "text": text, **more}
    return (await sender.request("POST", "/v1/letters", letter))["letter_id"]


async def report(reporter, kind, subject_id, **more):
    await reporter.request("POST", "/v1/reports", {"kind": kind, "subject_id": subject_id, **more})


async def place_of(player):
    return (await player.request("GET", "/v1/town"))["place"]


async def marriage_of(player):
    return (await player.request("GET", "/v1/me/marriage"))["marriage"]


async def logged(reader, count, **query):
    """The log's acts, oldest first, once it has this many."""

    async def read():
        acts = (await reader.request("GET", "/v1/staff/log", **query))["acts"]
        assert len(acts) == count, acts
        return acts[::-1]

    return await eventually(read)
