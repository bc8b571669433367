import asyncio
import json

import pytest

from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.options_pb2 import ROLE_PLAYER
from kermesse.social.v1.account_pb2 import CreateBotRequest
from kermesse.social.v1.account_pb2_grpc import BotAccountsStub
from kermesse_core.service import running
from kermesse_ledger.audit import audit
from kermesse_ledger.service import SERVICE as LEDGER
from kermesse_sdk import Problem
from kermesse_sdk.filya import FILYA
from kermesse_social.accounts import holdings
from kermesse_social.service import SERVICE as SOCIAL
from tests.social.office import (
    is_served,
    is_signed_out,
    marriage_of,
    open_office,
    sanction,
    say,
    write,
)
from tests.support.players import PASSWORD, new_name, play_out, silver, to_move
from tests.support.problems import refusal
from tests.support.servers import SERVICE_KEY, free_port
from tests.support.waiting import eventually

NO_SESSION = 4401
CONFIRMED = {"password": PASSWORD}


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers) as opened:
        yield opened


async def make_bot(office, owner):
    made = await owner.create_bot(new_name())
    bot = await office.client(made.key)
    bot.name, bot.account_id, bot.http = made.name, made.account_id, await office.http(made.key)
    return bot


async def test_a_new_name_keeps_the_marriage_and_frees_the_old_name(office):
    wife, husband = await office.couple()
    with refusal("WRONG_PASSWORD"):
        await wife.request("PUT", "/v1/me/name", {"name": "Мария", "password": "not hers"})
    with refusal("NAME_TAKEN"):
        await wife.request("PUT", "/v1/me/name", {"name": husband.name.upper(), **CONFIRMED})
    await wife.request("PUT", "/v1/me/name", {"name": "Мария", **CONFIRMED})
    assert (await marriage_of(husband))["proposer"]["name"] == "Мария"
    assert (await (await office.sign_in("мария")).me()).account_id == wife.account_id
    assert (await (await office.client()).sign_up(wife.name, PASSWORD)).name == wife.name


async def test_a_new_password_ends_the_other_sessions_and_can_be_retried(office):
    player = await office.player()
    elsewhere = await office.socket((await office.sign_in(player.name)).token)
    change = {"id": "1", "new_password": "another one", **CONFIRMED}
    for _ in range(2):
        await player.request("PUT", "/v1/me/password", change)
    assert await elsewhere.close_code() == NO_SESSION
    assert await is_served(player)
    with refusal("WRONG_PASSWORD"):
        await player.request("PUT", "/v1/me/password", change | {"id": "2"})
    with refusal("WRONG_NAME_OR_PASSWORD"):
        await office.sign_in(player.name)
    await office.sign_in(player.name, "another one")


async def test_a_recovery_code_sets_a_password_once_and_ends_every_session(office):
    player, stranger = await office.player(), await office.client()
    replaced, codes = [
        (await player.request("POST", "/v1/me/recovery-codes", CONFIRMED))["codes"]
        for _ in range(2)
    ]

    async def recover(code, password="a new password"):
        body = {"name": player.name, "code": code, "new_password": password}
        await stranger.request("POST", "/v1/recoveries", body)
        return password

    with refusal("WRONG_NAME_OR_CODE"):
        await recover(replaced[0])
    with refusal("PASSWORD_LENGTH"):
        await recover(codes[0], "short")
    loosely = codes[0].lower().replace("-", " ")
    tries = [recover(loosely, password) for password in ("first rival", "second rival")]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    [lost] = [each for each in outcomes if isinstance(each, Problem)]
    assert lost.reason == "WRONG_NAME_OR_CODE"
    await eventually(lambda: is_signed_out(player))
    back = await office.sign_in(player.name, *(each for each in outcomes if each is not lost))
    assert (await back.request("GET", "/v1/me/sessions"))["recovery_codes"] == 7
    assert codes[1].replace("-", "") not in str(await office.sql("TABLE recovery_codes"))


async def test_a_player_ends_his_own_sessions_and_nobody_else_s(office):
    player, stranger = await office.players(2)
    body = {"name": player.name, "device": "A phone", **CONFIRMED}
    phone = await office.socket((await stranger.request("POST", "/v1/sessions", body))["token"])
    listed = (await player.request("GET", "/v1/me/sessions"))["sessions"]
    assert [(each["device"], each["current"]) for each in listed] == [
        ("A phone", False),
        ("", True),
    ]
    path = f"/v1/me/sessions/{listed[0]['session_id']}"
    await stranger.request("DELETE", path)
    assert (await player.request("GET", "/v1/me/sessions"))["sessions"] == listed
    assert (await player.request("DELETE", path))["sessions"] == listed[1:]
    assert await phone.close_code() == NO_SESSION


async def test_an_export_has_every_service_s_data_and_nothing_private_to_others(
    office, monkeypatch
):
    monkeypatch.setattr(holdings, "PAGE_ROWS", 2)
    (player, rival), matches = await office.table("two")
    await play_out(*matches)
    await player.settled(matches[0].match_id)
    third = await office.player()
    for number in range(5):
        await say(player, f"ligne {number} é")
    await say(rival, "to the player", player.account_id)
    await say(rival, "a secret", third.account_id)
    await write(rival, player, "Письмо")
    await write(rival, third, "a secret")

    data = await player.export()
    assert data["account"][0]["name"] == player.name
    said = [*(f"ligne {number} é" for number in range(5)), "to the player"]
    assert [line["text"] for line in data["lines"]] == said
    assert [letter["text"] for letter in data["letters"]] == ["Письмо"]
    balance = await silver(player)
    assert data["wallet"][0]["balances"]["silver"] == balance
    assert len(data["statement"]) > 1
    assert sum(line["amount"] for line in data["statement"]) == balance
    assert data["ticket"][0]["match_id"] == matches[0].match_id
    assert [match["match_id"] for match in data["filya_matches"]] == [matches[0].match_id]
    assert not any(word in json.dumps(data) for word in ("a secret", "argon2", "digest"))
    with refusal("INVALID_PAGE_TOKEN"):
        await player.request("GET", "/v1/me/export", page_token="accounts")


async def test_deletion_ends_marriage_sockets_tickets_and_bots_and_leaves_the_books(office):
    leaver, spouse = await office.couple()
    bot = await make_bot(office, leaver)
    await say(leaver, "my last words")
    await write(leaver, spouse, "my last words")
    ticket = await leaver.open_table(FILYA, "two")
    socket = await office.other.socket(leaver.token)
    postings = await office.site.sql("ledger", "TABLE postings ORDER BY entry_id, line")

    with refusal("WRONG_PASSWORD"):
        await leaver.request("POST", "/v1/me/deletion", {"password": "not his"})
    await leaver.request("POST", "/v1/me/deletion", CONFIRMED)

    assert await socket.close_code() == NO_SESSION
    await eventually(lambda: is_signed_out(bot))
    assert await marriage_of(spouse) is None
    ended = (await spouse.request("GET", "/v1/marriages"))["marriages"][0]
    assert (ended["ending"], ended["proposer"]["name"]) == ("deletion", "")
    assert "my last words" not in str(await spouse.export())
    assert await office.site.sql("ledger", "TABLE postings ORDER BY entry_id, line") == postings

    async def ticket_ended():
        query = "SELECT state FROM tickets WHERE id = %s"
        return await office.site.sql("matchmaking", query, [ticket.ticket_id]) != [("waiting",)]

    await eventually(ticket_ended, seconds=20)
    with refusal("WRONG_NAME_OR_PASSWORD"):
        await office.sign_in(leaver.name)
    heir = await (await office.client()).sign_up(leaver.name, PASSWORD)
    assert heir.account_id != leaver.account_id


async def test_a_deal_whose_player_is_deleted_is_settled_and_earns_him_nothing(office):
    players, matches = await office.table("two")
    for _ in range(17):
        match, card = await to_move(matches)
        await match.send(card)
    last, card = await to_move(matches)
    stayer, leaver = players if last is matches[0] else players[::-1]
    await leaver.request("POST", "/v1/me/deletion", CONFIRMED)
    await last.send(card)
    await stayer.settled(last.match_id)

    async def has_experience():
        return (await stayer.me()).experience

    await eventually(has_experience)
    kept = "SELECT experience FROM accounts WHERE id = %s"
    assert await office.sql(kept, [leaver.account_id]) == [(0,)]
    report = await asyncio.to_thread(audit, await office.site.schema("ledger", LEDGER.migrations))
    assert not report.faults


async def test_a_bot_plays_from_the_sdk_with_its_key_and_is_marked(office):
    owner = await office.player()
    bot = await make_bot(office, owner)
    assert (await bot.me()).automated and not (await owner.me()).automated
    assert await silver(bot) == 0
    await bot.top_up("silver", 100)
    _, matches = await office.table("two", [owner, bot])
    await play_out(*matches)
    summary = await owner.request("GET", f"/v1/matches/{matches[0].match_id}/summary")
    assert [seat["automated"] for seat in summary["seats"]] == [False, True]
    with refusal("NOT_FOR_BOTS"):
        await bot.create_bot(new_name())
    with refusal("WRONG_NAME_OR_PASSWORD"):
        await office.sign_in(bot.name, bot.token)


async def test_only_its_owner_replaces_or_revokes_a_bot_s_key(office):
    owner, stranger = await office.players(2)
    bot = await make_bot(office, owner)
    with refusal("BOT_NOT_FOUND"):
        await stranger.replace_bot_key(bot.account_id)
    key = (await owner.replace_bot_key(bot.account_id)).key
    await eventually(lambda: is_signed_out(bot))
    bot.http = await office.http(key)
    assert await is_served(bot)
    await owner.request("DELETE", f"/v1/me/bots/{bot.account_id}/key")
    await eventually(lambda: is_signed_out(bot))


async def test_a_player_has_three_bots_and_a_repeat_makes_none(office):
    owner = await office.player()
    body = {"id": "1", "name": new_name()}
    first, again = await asyncio.gather(*(owner.request("POST", "/v1/me/bots", body) for _ in "12"))
    assert first == again
    more = [owner.create_bot(new_name()) for _ in range(3)]
    outcomes = await asyncio.gather(*more, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Problem)] == ["TOO_MANY_BOTS"]
    left = await owner.request("POST", f"/v1/me/bots/{first['account_id']}/deletion", CONFIRMED)
    assert len(left["bots"]) == 2


async def test_a_sanction_binds_a_player_s_bots(office):
    owner, moderator = await office.player(), await office.staff("moderator")
    bot = await make_bot(office, owner)
    await sanction(moderator, owner, "mute")
    with refusal("MUTED"):
        await say(bot, "Speaking for my owner")
    with refusal("UNDER_SANCTION"):
        await owner.create_bot(new_name())
    await sanction(moderator, owner, "ban")
    await eventually(lambda: is_signed_out(bot))


async def test_a_request_repeated_across_a_key_rotation_gets_the_key_that_was_stored(office):
    owner = await office.player()
    asked = {"id": "once", "name": new_name()}
    first = await owner.request("POST", "/v1/me/bots", asked)
    keys = f"a newer key which is also long enough,{SERVICE_KEY}"
    port = free_port()
    settings = await office.site.settings(SOCIAL, service_keys=keys, grpc_port=port)
    peers = office.site.peers(services={"social": f"127.0.0.1:{port}"})
    async with running(SOCIAL, settings):
        caller = Caller(account_id=owner.account_id, roles=[ROLE_PLAYER])
        bots = BotAccountsStub(peers.channel("social", caller))
        assert (await bots.CreateBot(CreateBotRequest(**asked))).key == first["key"]
    await peers.close()
