"""Every route of the descriptors, tried as every role.

Whom a route is for is stated here a second time, so that a slip in a proto cannot vouch for itself.
"""

import re

import pytest

from kermesse.core.v1.options_pb2 import ROLE_PLAYER, Role
from kermesse_core.rpc.methods import role_name
from kermesse_gateway import contract
from tests.social.office import is_signed_out, open_office, pass_second_factor, sanction
from tests.support.players import new_name
from tests.support.waiting import eventually

STAFF = {role_name(role) for role in Role.values() if role > ROLE_PLAYER}
OPEN = {
    "GET /v1/site",
    "GET /v1/programme",
    "GET /v1/games/{game}",
    "POST /v1/accounts",
    "POST /v1/sessions",
    "POST /v1/recoveries",
    "POST /v1/ban",
    "POST /v1/ban/appeal",
    "POST /v1/guests",
    "GET /v1/ardoise/feed",
    "GET /v1/ardoise/lounges/{code}",
    "GET /v1/boufbowl/live-matches",
    "GET /v1/boufbowl/matches/{match_id}/film",
    "POST /v1/boufbowl/referee",
}
# Each of those about a match also checks that it is his own.
FOR_GUESTS = (
    r"\w+ /v1/matches/(?!.*/(shouts|invitations)).*"
    r"|GET /v1/games/{game}/matches|GET /v1/me(/agenda)?"
    r"|DELETE /v1/sessions/current"
    r"|POST /v1/ardoise/runs|PUT /v1/ardoise/lounges/{code}/seat|GET /v1/ardoise/matches/.*/combat"
)
# An admin may use them all. Any route that is neither open nor staff's is every player's.
DESKS = {
    r"\w+ /v1/staff/(reports|appeals)(/.*)?": {"moderator", "inquisitor"},
    r"\w+ /v1/staff/ardoise/.*": {"moderator"},
    r"GET /v1/staff/players/{account_id}": {"moderator", "inquisitor", "support"},
    r"POST /v1/staff/(players/.*/sanctions|sanctions/.*)": {"moderator"},
    r"\w+ /v1/staff/(prisoners|divorces)(/.*)?": {"inquisitor"},
    r"\w+ /v1/staff/(announcements|rulesets|tournaments|windows)(/.*)?": {"organiser"},
    r"\w+ /v1/staff/books/(close|export|grants|reconciliations)": {"finance"},
    r"POST /v1/staff/books/.*/(reversal|chargeback|approval|refusal)": {"finance"},
    r"\w+ /v1/staff/books/.*": {"support", "finance"},
    r"GET /v1/staff/log": STAFF,
    r"GET /v1/staff/status": {"support"},
    r"\w+ /v1/staff/parked/.*": set(),
    r"\w+ /v1/staff/members(/.*)?|POST /v1/test/clock": set(),
}
SIGN_OUT = "DELETE /v1/sessions/current"
BARRED = {"TOKEN_REQUIRED", "SESSION_ENDED", "ROLE_REQUIRED", "SECOND_FACTOR_REQUIRED"}


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers, second_factor=True) as opened:
        yield opened


def staff_for(route):
    """None for a route that needs no staff role."""
    for pattern, roles in DESKS.items():
        if re.fullmatch(pattern, route):
            return roles | {"admin"}
    assert "/v1/staff/" not in route, f"Say in DESKS whom {route} is for."
    return None


def refusal_for(route, who):
    if route in OPEN:
        return None
    if who in ("visitor", "banned"):
        return "TOKEN_REQUIRED" if who == "visitor" else "SESSION_ENDED"
    if who == "guest":
        return None if re.fullmatch(FOR_GUESTS, route) else "ROLE_REQUIRED"
    roles = staff_for(route)
    if roles is None or who in roles:
        return None
    return "SECOND_FACTOR_REQUIRED" if who == "admin without a code" else "ROLE_REQUIRED"


async def arrive(office, who):
    if who == "visitor":
        return await office.http()
    if who == "guest":
        return await office.http((await (await office.client()).come_as_guest()).token)
    if who == "admin without a code":
        return (await office.staff("admin")).http
    if who in STAFF:
        member = await office.staff(who)
        await pass_second_factor(member)
        return member.http
    player = await office.player()
    if who == "bot":
        return await office.http((await player.create_bot(new_name())).key)
    if who == "banned":
        moderator = await office.staff("moderator")
        await pass_second_factor(moderator)
        await sanction(moderator, player, "ban")
        await eventually(lambda: is_signed_out(player))
    return player.http


@pytest.mark.parametrize(
    "who", ["visitor", "banned", "guest", "player", "bot", "admin without a code", *sorted(STAFF)]
)
async def test_every_route_lets_in_its_roles_and_no_others(office, who):
    http = await arrive(office, who)
    routes = {f"{route.verb} {route.path}" for route in contract.routes()}
    assert routes > OPEN

    async def refusal_of(route):
        verb, path = route.replace("{game}", "filya").split()
        answer = await http.request(verb, re.sub(r"{\w+}", "a", path))
        reason = answer.json().get("reason") if answer.is_error else None
        assert answer.status_code < 500 and reason != "ROUTE_NOT_FOUND", (route, answer.text)
        return reason if reason in BARRED else None

    in_order = [*sorted(routes - {SIGN_OUT}), SIGN_OUT]
    met = {route: await refusal_of(route) for route in in_order}
    assert met == {route: refusal_for(route, who) for route in routes}
