import asyncio

import pytest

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
