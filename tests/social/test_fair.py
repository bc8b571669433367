"""The agenda, the programme, the history, profiles and friends: all four games at once."""

import pytest

from kermesse_core.errors import Unavailable
from kermesse_core.matches.game import Away
from kermesse_sdk import Client
from kermesse_social.fair import rpcs
from tests.social.office import HOUR, open_office, sanction, say, write
from tests.social.town.folk import befriend, command, delete, get, post, profile, put
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers) as opened:
        opened.organiser = await opened.staff("organiser", "moderator")
        yield opened


@pytest.fixture(autouse=True)
def programme_is_never_kept(monkeypatch):
    monkeypatch.setattr(rpcs, "PROGRAMME_SECONDS", 0)


async def agenda(player, *fields):
    items = (await get(player, "me/agenda"))["items"]
    return [tuple(item[name] for name in fields) for item in items]


async def hears_of_agenda(socket):
    while (await socket.next("news"))["topic"] != "agenda":
        pass
    await socket.connection.close()


async def open_table(host, game, mode):
    return (await host.request("POST", f"/v1/{game}/tables", {"mode": mode}))["table_id"]


async def at_table(game, mode, host, guest):
    table_id = await open_table(host, game, mode)
    ticket = await guest.request("POST", f"/v1/{game}/tickets", {"table_id": table_id})

    async def seated():
        return (await get(guest, f"tickets/{ticket['ticket_id']}"))["match_id"]

    return ticket["match_id"] or await eventually(seated)


def matches_of(office, service):
    routes = office.processes[service].backend.rpc._dispatcher.routes
    return routes["/kermesse.core.v1.Matches/GetMatch"][1].__self__


async def campaign(master, **more):
    return (await post(master, "etherlords/campaigns", name="Hiver", **more))["match_id"]


async def test_a_deal_tells_whose_turn_it_is_and_until_when_and_nothing_else(office):
    players = await office.players(2)
    match_id = await at_table("filya", "two", *players)
    for player in players:
        match = await get(player, f"matches/{match_id}")
        [item] = (await get(player, "me/agenda"))["items"]
        his_turn = bool(match["legal"])
        assert item == {
            "kind": "turn" if his_turn else "match",
            "id": match_id,
            "game": "filya",
            "who": "",
            "text": "",
            "until": match["view"]["deadline"] if his_turn else 0,
            "count": 0,
            "awaits_you": his_turn,
            "live": True,
        }


async def test_a_coach_who_has_confirmed_is_not_awaited_though_he_may_give_up(office):
    home, away = await office.players(2)
    match_id = await at_table("boufbowl", "friendly", home, away)
    placement = (await get(home, f"matches/{match_id}"))["legal"][0]
    await post(home, f"matches/{match_id}/commands", command=placement)
    assert (await agenda(home, "kind"), await agenda(away, "kind")) == ([("match",)], [("turn",)])

    await command(home, match_id, "give_up")
    assert await agenda(away, "kind") == []


async def test_a_player_who_is_away_hears_when_a_campaign_comes_to_wait_for_him(office):
    master, lord = await office.players(2)
    match_id = await campaign(master, settings={"turn_minutes": 60})
    await put(lord, f"etherlords/campaigns/{match_id}/seat", heroes=["HC1"])
    assert await agenda(lord, "kind", "text", "awaits_you") == [("gathering", "Hiver", False)]
    await matches_of(office, "campaign").runtime.notify(match_id, lambda _: Away(0))
    socket = await office.other.socket(lord.token)

    await command(master, match_id, "begin")
    await hears_of_agenda(socket)
    [listed] = (await get(lord, "etherlords/campaigns"))["campaigns"]
    # Not the game's next deadline, which is the reminder's.
    assert (await agenda(lord, "kind", "until"))[0] == ("turn", listed["closes_at"])
    assert await agenda(master, "kind") == [("match",)]
    head = await matches_of(office, "campaign").store.latest(match_id)
    assert head.away == (lord.account_id,)


async def test_a_guest_s_agenda_holds_his_trial(office):
    token = (await (await office.http()).post("/v1/guests", json={})).json()["token"]
    guest = await office.http(token)
    run = await guest.post("/v1/ardoise/runs", json={"id": "one", "mode": "trial"})
    [item] = (await guest.get("/v1/me/agenda")).json()["items"]
    assert (item["kind"], item["id"]) == ("turn", run.json()["match_id"])


async def test_an_invitation_is_listed_while_it_can_be_taken_up(office):
    host, guest = await office.players(2)
    table_id = await open_table(host, "boufbowl", "friendly")
    match_id = await campaign(host)
    async with Client(str(host.http.base_url), host.token) as client:
        await client.invite(guest.account_id, table_id=table_id)
        await client.invite(guest.account_id, match_id=match_id)
        his = (await client.agenda()).items
        assert [(item.kind, item.live) for item in his] == [("table", True), ("gathering", False)]
        assert [match.match_id async for match in client.history()] == [match_id]
        assert "daily" in [each.kind for each in (await client.programme()).attractions]
    socket = await office.other.socket(guest.token)
    duel = await post(host, "ardoise/duels", account_id=guest.account_id)
    await hears_of_agenda(socket)
    assert set(await agenda(guest, "kind", "game", "id", "who")) == {
        ("table_invitation", "boufbowl", table_id, host.name),
        ("match_invitation", "etherlords", match_id, host.name),
        ("challenge", "ardoise", duel["duel_id"], host.name),
    }
    with refusal("MATCH_NOT_FOUND"):
        await post(guest, f"matches/{match_id}/invitations", account_id=host.account_id)

    await delete(host, f"tables/{table_id}/seat")
    await command(host, match_id, "call_off")
    await put(guest, f"ardoise/duels/{duel['duel_id']}/acceptance")
    assert await agenda(guest, "kind") == await agenda(host, "kind") == [("duel",)]


async def test_the_town_s_requests_mail_and_sanctions_are_listed_but_not_a_blocked_player_s(office):
    me, friendly, pest = await office.players(3)
    for other in (pest, friendly):
        await put(other, f"me/friends/{me.account_id}")
        for text in ("One", "Two"):
            await say(other, text, me.account_id)
    await write(friendly, me, "First")
    letter_id = await write(friendly, me, "Second")
    await put(me, f"me/blocks/{pest.account_id}")
    await sanction(office.organiser, me, "mute", reason="Noise")
    listed = await agenda(me, "kind", "id", "who", "text", "count")
    assert listed[:3] == [
        ("friend_request", friendly.account_id, friendly.name, "", 0),
        ("message", friendly.account_id, friendly.name, "Two", 2),
        ("letter", letter_id, friendly.name, "Hello", 2),
    ]
    assert [(kind, text) for kind, _, _, text, _ in listed[3:]] == [("mute", "Noise")]
    assert await agenda(friendly, "kind") == []


async def test_a_partner_s_offer_becomes_a_tournament_on_both_agendas_and_on_the_programme(office):
    one, other = pair = await office.players(2)
    await befriend(one, other)
    ids = [each.account_id for each in pair]
    await office.sql("UPDATE residents SET place = 'tournament' WHERE account_id = ANY (%s)", [ids])
    now = (await get(one, "site"))["now"]
    terms = {"title": "Pairs", "game": "filya", "mode": "tournament_pairs", "matches": 1}
    hours = {"opens_at": now + HOUR, "closes_at": now + 2 * HOUR}
    await put(office.organiser, "staff/tournaments/pairs", format=terms, **hours)

    await put(one, f"tournaments/pairs/partners/{other.account_id}")
    assert await agenda(other, "kind", "id", "who") == [("partnership", "pairs", one.name)]
    await put(other, f"tournaments/pairs/partners/{one.account_id}")
    assert await agenda(one, "kind", "until") == [("tournament_soon", hours["opens_at"])]
    await office.let_pass(HOUR)
    assert await agenda(other, "kind", "awaits_you") == [("tournament", True)]
    on = (await (await office.http()).get("/v1/programme")).json()["attractions"]
    [shown] = [each for each in on if each["id"] == "pairs"]
    assert (shown["kind"], shown["until"], shown["count"]) == ("tournament", hours["closes_at"], 1)


async def test_a_visitor_sees_what_is_on_but_no_private_table_or_unlisted_campaign(office):
    master, waiter, *coaches = await office.players(4)
    listed, hidden = await campaign(master, listed=True), await campaign(master)
    friendly = await at_table("boufbowl", "friendly", *coaches)
    await waiter.request("POST", "/v1/filya/tickets", {"mode": "four"})
    answer = await (await office.http()).get("/v1/programme")
    on = {(each["kind"], each["game"]): each for each in answer.json()["attractions"]}
    assert (on["gathering", "etherlords"]["id"], on["queue", "filya"]["count"]) == (listed, 1)
    assert on["players", "boufbowl"]["count"] >= 2
    assert on["daily", "ardoise"]["until"] > answer.json()["now"]
    assert not [secret for secret in (hidden, friendly, waiter.name) if secret in answer.text]


async def test_history_pages_through_all_games_and_the_profile_counts_them(office):
    me, rival = await office.players(2)
    await befriend(me, rival)
    club = await get(me, "boufbowl/club")
    await put(me, "boufbowl/club", name="Larks", stadium=club["stadium"], players=club["players"])
    made = [await campaign(me), (await post(me, "ardoise/runs", mode="ranked"))["match_id"]]
    made.append(await at_table("boufbowl", "friendly", me, rival))

    async def seen_playing():
        [friend] = (await get(me, "me/circle"))["friends"]
        assert friend["playing"] == "boufbowl"
        return True

    await eventually(seen_playing)
    await command(rival, made[-1], "give_up")
    assert (await get(me, "me/circle"))["friends"][0]["playing"] == ""
    made += [await campaign(me), await campaign(me)]
    await command(me, made[-1], "call_off")

    for size in (1, 2, 5):
        listed, token = [], ""
        while token or not listed:
            page = await get(me, "me/matches", page_size=size, page_token=token)
            assert page["matches"]
            listed += [match["match_id"] for match in page["matches"]]
            token = page["next_page_token"]
        assert listed == made[::-1]
    [won] = (await get(me, "me/matches", game="boufbowl"))["matches"]
    assert [result["verdict"] for result in won["results"]] == ["win", "loss"]
    for bad in ("7", "chess-7", "filya-x", "filya-7..."):
        with refusal("INVALID_PAGE_TOKEN"):
            await get(me, "me/matches", page_token=bad)
    with refusal("GAME_NOT_FOUND"):
        await get(me, "me/matches", game="chess")

    async def counted():
        found = await profile(rival, me)
        return found["matches"] and {each["game"]: each for each in found["games"]}

    games = await eventually(counted)
    assert {game: (each["matches"], each["wins"]) for game, each in games.items()} == {
        "filya": (0, 0),
        "ardoise": (0, 0),
        "boufbowl": (1, 1),
        "etherlords": (0, 0),
    }
    assert [each["text"] for each in games["boufbowl"]["distinctions"]] == ["Larks"]


async def test_a_service_that_is_down_is_named_and_the_rest_is_still_told(office, monkeypatch):
    me = await office.player()
    await campaign(me)
    run = (await post(me, "ardoise/runs", mode="ranked"))["match_id"]

    async def down(*_):
        raise Unavailable("UNAVAILABLE")

    routes = office.processes["campaign"].backend.rpc._dispatcher.routes
    for path, (method, _) in list(routes.items()):
        monkeypatch.setitem(routes, path, (method, down))
    waiting, history = await get(me, "me/agenda"), await get(me, "me/matches")
    assert [item["id"] for item in waiting["items"]] == [run]
    assert [match["match_id"] for match in history["matches"]] == [run]
    programme = await get(me, "programme")
    assert waiting["missing"] == history["missing"] == programme["missing"] == ["etherlords"]
    assert "daily" in [each["kind"] for each in programme["attractions"]]
