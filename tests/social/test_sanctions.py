import asyncio
import re
from functools import partial

import pytest

from kermesse_gateway.reference import openapi
from kermesse_gateway.sockets import hub
from kermesse_sdk import Problem
from kermesse_sdk.filya import FILYA
from tests.social.office import (
    HOUR,
    MINUTE,
    is_signed_out,
    logged,
    marriage_of,
    open_office,
    place_of,
    sanction,
    say,
    write,
)
from tests.social.town.folk import get, post, put
from tests.support.players import PASSWORD
from tests.support.problems import refusal
from tests.support.waiting import eventually

NO_SESSION = 4401
WHY = {"reason": "A mistake"}


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers) as opened:
        opened.moderator = await opened.staff("moderator")
        opened.inquisitor = await opened.staff("inquisitor")
        yield opened


async def is_in(player, place):
    return await place_of(player) == place


async def own_sanctions(player):
    return (await player.request("GET", "/v1/me/sanctions"))["sanctions"]


async def test_a_mute_stops_chat_but_not_mail_and_ends_by_itself(office):
    player, friend = await office.players(2)
    mute = await sanction(office.moderator, player, "mute", HOUR, "Shouting <b>")
    [seen] = await own_sanctions(player)
    assert (seen["reason"], seen["ends_at"] - seen["imposed_at"]) == ("Shouting <b>", HOUR)
    assert seen["imposed_by"] is None
    await office.let_pass(HOUR - 5 * MINUTE)
    for channel in ("place", "circle", friend.account_id):
        with refusal("MUTED", until=mute["ends_at"]):
            await say(player, "Hello", channel)
    await write(player, friend, "I can still write")
    await office.let_pass(5 * MINUTE)
    await say(player, "I am back")
    assert not (await player.request("GET", "/v1/me"))["sanctioned"]


async def test_jail_confines_a_player_until_his_last_term_ends_in_the_yard(office):
    player = await office.player()
    await player.request("PUT", "/v1/me/place", {"place": "bar"})
    await sanction(office.moderator, player, "jail", HOUR)
    await sanction(office.moderator, player, "jail", 2 * HOUR)
    with refusal("JAILED"):
        await player.request("PUT", "/v1/me/place", {"place": "shop"})
    with refusal("JAILED"):
        await player.open_table(FILYA, "two")
    await player.cancel((await player.open_table(FILYA, "jail_two")).ticket_id)

    await office.let_pass(HOUR)
    served = "SELECT FROM sanctions WHERE served AND account_id = %s"
    await eventually(lambda: office.sql(served, [player.account_id]))
    assert await place_of(player) == "jail"
    await office.let_pass(HOUR)
    await eventually(lambda: is_in(player, "yard"))
    await player.request("PUT", "/v1/me/place", {"place": "shop"})


async def test_a_term_that_ends_while_social_is_down_ends_in_the_yard(office):
    player, lifer = await office.players(2)
    await sanction(office.moderator, player, "jail", HOUR)
    await sanction(office.moderator, lifer, "jail", 100 * HOUR)
    async with office.social_down():
        await office.sql("UPDATE clock SET offset_ms = offset_ms + %s", [HOUR])
    await eventually(lambda: is_in(player, "yard"))
    assert await place_of(lifer) == "jail"


async def test_only_an_inquisitor_releases_a_prisoner_early(office):
    player = await office.player()
    term = await sanction(office.moderator, player, "jail")
    with refusal("ROLE_REQUIRED"):
        await office.moderator.request(
            "POST", f"/v1/staff/sanctions/{term['sanction_id']}/lifting", WHY
        )
    newest = (await office.inquisitor.request("GET", "/v1/staff/prisoners"))["terms"][0]
    # Sightings are written in batches, so either may have come online between the two answers.
    for shown in (term, newest):
        del shown["person"]["online"], shown["imposed_by"]["online"]
    assert newest == term
    for _ in range(2):
        await office.inquisitor.request(
            "POST", f"/v1/staff/prisoners/{player.account_id}/release", WHY
        )
    assert await place_of(player) == "yard"
    [act] = await logged(office.inquisitor, 1, target=player.name)
    assert (act["action"], act["detail"]) == ("release", WHY)


async def test_a_temporary_ban_keeps_a_marriage_and_ends_by_itself(office):
    player, spouse = await office.couple()
    ban = await sanction(office.moderator, player, "ban", 24 * HOUR)
    await eventually(lambda: is_signed_out(player))
    await office.let_pass(23 * HOUR)
    with refusal("BANNED", reason="Insults", until=ban["ends_at"]):
        await office.sign_in(player.name)
    assert await marriage_of(spouse)
    await office.let_pass(HOUR)
    assert await marriage_of(await office.sign_in(player.name))


async def test_a_permanent_ban_ends_a_marriage_and_never_ends(office):
    player, spouse = await office.couple()
    await sanction(office.moderator, player, "ban", 0)
    assert await marriage_of(spouse) is None
    assert (await spouse.request("GET", "/v1/marriages"))["marriages"][0]["ending"] == "ban"
    await office.let_pass(400 * 24 * HOUR)
    with refusal("BANNED", until=0):
        await office.sign_in(player.name)


@pytest.mark.parametrize("news", ["heard", "lost"])
async def test_a_ban_closes_sockets_on_every_gateway_within_5_seconds(office, monkeypatch, news):
    player, bystander = await office.players(2)
    sockets = [await gateway.socket(player.token) for gateway in (office, office.other)]
    untouched = await office.other.socket(bystander.token)
    if news == "lost":
        monkeypatch.setattr(hub, "SESSION_NEWS", "never sent")
    await sanction(office.moderator, player, "ban")
    async with asyncio.timeout(5):
        assert [await socket.close_code() for socket in sockets] == [NO_SESSION] * 2
    await (await untouched.connection.ping())
    for gateway in (office, office.other):
        assert (await (await gateway.http(player.token)).get("/v1/me")).status_code == 401


async def test_a_banned_player_appeals_once_and_a_granted_appeal_lifts_the_ban(office):
    player, door = await office.player(), await office.client()
    sanction_id = (await sanction(office.moderator, player, "ban", 0))["sanction_id"]
    who = {"name": player.name, "password": PASSWORD}
    appeal = {"sanction_id": sanction_id, "text": "It was my cat.\nSorry!", **who}
    with refusal("WRONG_NAME_OR_PASSWORD"):
        await door.request("POST", "/v1/ban/appeal", appeal | {"password": "not his"})
    for _ in range(2):
        await door.request("POST", "/v1/ban/appeal", appeal)
    with refusal("ALREADY_APPEALED"):
        await door.request("POST", "/v1/ban/appeal", appeal | {"text": "And my dog"})

    [waiting] = (await office.moderator.request("GET", "/v1/staff/appeals"))["sanctions"]
    assert waiting["appeal"]["text"] == appeal["text"]
    path = f"/v1/staff/appeals/{sanction_id}/answer"
    answers = [
        office.moderator.request("POST", path, {"granted": True, "answer": "Very well"})
        for _ in "12"
    ]
    outcomes = await asyncio.gather(*answers, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Problem)] == ["APPEAL_ANSWERED"]
    [seen] = (await door.request("POST", "/v1/ban", who))["sanctions"]
    assert (seen["in_force"], seen["appeal"]["answer"]) == (False, "Very well")
    await office.sign_in(player.name)


async def test_an_appeal_against_jail_goes_to_an_inquisitor_who_may_reject_it(office):
    player, stranger = await office.players(2)
    sanction_id = (await sanction(office.moderator, player, "jail"))["sanction_id"]
    with refusal("SANCTION_NOT_FOUND"):
        await stranger.request("POST", f"/v1/me/sanctions/{sanction_id}/appeal", {"text": "Please"})
    await player.request("POST", f"/v1/me/sanctions/{sanction_id}/appeal", {"text": "Please"})
    assert (await office.moderator.request("GET", "/v1/staff/appeals"))["sanctions"] == []
    path = f"/v1/staff/appeals/{sanction_id}/answer"
    with refusal("ROLE_REQUIRED"):
        await office.moderator.request("POST", path, {"granted": True, "answer": "Yes"})
    await office.inquisitor.request("POST", path, {"answer": "No"})
    assert await place_of(player) == "jail"
    assert (await own_sanctions(player))[0]["appeal"]["answer"] == "No"


async def test_a_sanction_needs_a_reason_and_an_end_and_a_repeat_imposes_one(office):
    player = await office.player()
    with refusal("DURATION_REQUIRED"):
        await sanction(office.moderator, player, "jail", 0)
    with refusal("TEXT_EMPTY"):
        await sanction(office.moderator, player, "mute", reason=" \u200b ")
    with refusal("FIELD_TOO_LONG", max=500):
        await sanction(office.moderator, player, "mute", reason="x" * 501)
    path = f"/v1/staff/players/{player.account_id}/sanctions"
    body = {"id": "1", "sentence": {"kind": "mute", "duration_ms": HOUR, **WHY}}
    await asyncio.gather(*(office.moderator.request("POST", path, body) for _ in "123"))
    assert len(await own_sanctions(player)) == 1


async def test_nobody_judges_himself_and_only_an_admin_judges_staff(office):
    admin, other_admin = await office.staff("admin"), await office.staff("admin")
    with refusal("NOT_YOUR_OWN_CASE"):
        await sanction(office.moderator, office.moderator, "mute")
    with refusal("STAFF_PROTECTED"):
        await sanction(office.moderator, office.inquisitor, "ban")
    with refusal("STAFF_PROTECTED"):
        await sanction(admin, other_admin, "ban")
    mute = await sanction(admin, office.moderator, "mute")
    lifting = f"/v1/staff/sanctions/{mute['sanction_id']}/lifting"
    with refusal("NOT_YOUR_OWN_CASE"):
        await office.moderator.request("POST", lifting, WHY)
    assert not (await admin.request("POST", lifting, WHY))["in_force"]


OK, JAILED, MUTED = "ok", "JAILED", "MUTED"
HEROES = {"heroes": ["HK1"]}
# Every way into a game or in front of others, and what a prisoner and a muted player get there.
WAYS_IN = [
    ("POST filya/tickets", {"mode": "three"}, JAILED, OK),
    ("POST filya/tables", {"mode": "three"}, JAILED, OK),
    ("POST filya/tickets", {"mode": "jail_three"}, OK, "WRONG_PLACE"),
    ("POST boufbowl/tickets", {"mode": "quick"}, JAILED, OK),
    ("POST boufbowl/tables", {"mode": "friendly"}, JAILED, OK),
    ("POST filya/tickets", {"table_id": "{table}"}, JAILED, OK),
    ("POST ardoise/runs", {"mode": "ranked"}, JAILED, OK),
    ("POST ardoise/runs", {"mode": "daily"}, JAILED, OK),
    ("POST ardoise/duels", {"account_id": "{stranger}"}, JAILED, OK),
    ("PUT ardoise/duels/{duel}/acceptance", {}, JAILED, OK),
    ("POST ardoise/lounges", {}, JAILED, OK),
    ("POST etherlords/campaigns", {"name": "{name}"}, JAILED, OK),
    ("POST etherlords/campaigns", {"name": "Alone", "begin": True} | HEROES, JAILED, OK),
    ("PUT etherlords/campaigns/{gathering}/seat", HEROES, JAILED, OK),
    ("PUT tournaments/cup/entry", {}, JAILED, OK),
    ("POST tournaments/{entered}/tickets", {}, JAILED, OK),
    ("PUT tournaments/pairs/partners/{spouse}", {}, JAILED, "WRONG_PLACE"),
    ("PUT ardoise/duels/{accepted}/run", {}, JAILED, OK),
    ("PUT me/place", {"place": "yard"}, JAILED, OK),
    ("PUT ardoise/lounges/{code}/seat", {}, JAILED, OK),
    # What he is already in goes on.
    (
        "POST matches/{his}/commands",
        {"command": {"type": "orders", "turn": 1, "text": "HC1 R"}},
        OK,
        OK,
    ),
    ("POST tables/{table}/invitations", {"account_id": "{stranger}"}, OK, OK),
    ("POST matches/{own}/invitations", {"account_id": "{stranger}"}, OK, OK),
    ("POST matches/{his}/shouts", {"shout": "hello"}, OK, "moo"),
    ("POST letters", {"account_id": "{stranger}", "subject": "Hi", "text": "Hi"}, OK, OK),
    ("PUT boufbowl/club", {"name": "{club}"}, OK, OK),
    ("PUT boufbowl/club", {"name": "Boors"}, OK, MUTED),
    ("POST ardoise/lounges", {"title": "Boors"}, JAILED, MUTED),
    ("POST etherlords/campaigns", {"name": "Boors"}, JAILED, MUTED),
    *(
        (f"POST chats/{to}/lines", {"text": "Boo"}, OK, MUTED)
        for to in ("place", "circle", "{stranger}", "{his}")
    ),
    ("POST purchases", {"item": "firework"}, OK, MUTED),
    ("POST marriages/{marriage}/divorce", {"reason": "Boo"}, OK, MUTED),
    ("PUT me/name", {"name": "Boor {name}", "password": PASSWORD}, OK, MUTED),
    ("POST me/bots", {"name": "Bot {name}"}, "UNDER_SANCTION", "UNDER_SANCTION"),
]
# The other writes, which start no game and show nobody's words to other players.
NO_WAY_IN = """
    accounts sessions guests recoveries ban ban/appeal me/sanctions/*/appeal reports
    me/password me/recovery-codes me/second-factor sessions/current/second-factor
    me/deletion me/bots/*/key me/bots/*/deletion me/friends/* me/blocks/* me/proposals/* marriages
    me/equipment/* me/letters/mark letters/*/opening chats/*/mark wallet/exchanges
    ardoise/career boufbowl/referee etherlords/campaigns/*/readings
    etherlords/map-drawings etherlords/map-checks
"""


def test_the_table_of_ways_in_leaves_out_no_route():
    writes = {
        re.sub(r"\{\w+\}", "*", path.removeprefix("/v1/"))
        for path, methods in openapi.document()["paths"].items()
        if methods.keys() & {"post", "put"} and not path.startswith(("/v1/staff/", "/v1/test/"))
    }
    tried = [route.split()[1] for route, *_ in WAYS_IN]
    assert {
        path
        for path in writes
        if not any(re.fullmatch(path.replace("*", "[^/]+"), each) for each in tried)
    } == set(NO_WAY_IN.split())


async def campaign(master, **more):
    return (await post(master, "etherlords/campaigns", name="Hiver", **more))["match_id"]


@pytest.mark.parametrize("kind", ["jail", "mute", "ban"])
async def test_a_sanction_acts_the_same_on_every_way_in(office, kind):
    (culprit, host), stranger = await office.couple(), await office.player()
    ids = [culprit.account_id, host.account_id]
    await office.sql("UPDATE residents SET place = 'yard' WHERE account_id = ANY (%s)", [ids])
    organiser = await office.staff("organiser", "moderator")
    now = (await get(host, "site"))["now"]
    cup = {"game": "boufbowl", "mode": "qualifier", "cup": None}
    hours = {"opens_at": now + HOUR, "closes_at": now + 2 * HOUR}
    await put(organiser, "staff/tournaments/cup", format=cup, **hours)
    pairs = {"game": "filya", "mode": "tournament_pairs", "matches": 1}
    await put(organiser, "staff/tournaments/pairs", format=pairs, **hours)
    await put(organiser, f"staff/tournaments/{kind}", format=cup, **hours | {"opens_at": now})
    await put(culprit, f"tournaments/{kind}/entry")
    rival = await office.player()
    accepted = (await post(rival, "ardoise/duels", account_id=culprit.account_id))["duel_id"]
    await put(culprit, f"ardoise/duels/{accepted}/acceptance")
    club = await get(culprit, "boufbowl/club")
    scene = {
        "name": culprit.name,
        "club": club["name"],
        "stranger": stranger.account_id,
        "table": (await host.open_table(FILYA, "four")).table_id,
        "duel": (await post(host, "ardoise/duels", account_id=culprit.account_id))["duel_id"],
        "accepted": accepted,
        "spouse": host.account_id,
        "own": await campaign(culprit),
        "entered": kind,
        "code": (await post(host, "ardoise/lounges"))["code"],
        "gathering": await campaign(host),
        "his": await campaign(culprit, heroes=["HC1", "HC2"], begin=True),
        "marriage": (await get(culprit, "me/marriage"))["marriage"]["marriage_id"],
    }
    key = (await post(culprit, "me/bots", name=f"Own {culprit.name}"))["key"]
    bot = await office.other.http(key)
    sockets = [await office.other.socket(token) for token in (culprit.token, key) if kind == "ban"]

    async def answer(http, route, body):
        method, path = route.format(**scene).split()
        body = {
            name: each.format(**scene) if isinstance(each, str) else each
            for name, each in body.items()
        }
        if path == "boufbowl/club":
            body |= {"stadium": club["stadium"], "players": club["players"]}
        if path.endswith("commands"):
            body["id"] = "one"
        got = await http.request(method, f"/v1/{path}", json=body)
        if got.is_success and (ticket_id := got.json().get("ticket_id")):
            await http.delete(f"/v1/tickets/{ticket_id}")
        if got.json().get("shout") == "moo":
            return "moo"
        return OK if got.is_success else got.json()["reason"]

    await sanction(organiser, culprit, kind)
    everywhere = {"jail": JAILED, "mute": MUTED, "ban": "SESSION_ENDED"}[kind]

    async def has_reached(http):
        return await answer(http, "POST ardoise/lounges", {"title": "Boors"}) == everywhere

    if kind == "ban":
        assert [await socket.close_code() for socket in sockets] == [NO_SESSION] * 2
    for http in (culprit.http, bot):
        await eventually(partial(has_reached, http))
    got = [(route, await answer(culprit.http, route, body)) for route, body, *_ in WAYS_IN]
    assert got == [
        (route, {"jail": jailed, "mute": muted}.get(kind, everywhere))
        for route, _, jailed, muted in WAYS_IN
    ]
