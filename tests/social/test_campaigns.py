"""What social does for Etherlords: its letters, a nation's chat, and its part of an export."""

import pytest

from kermesse_campaign.worker import SERVICE as WORKER
from kermesse_core.ids import new_id
from tests.social.office import open_office, report, sanction, say, write
from tests.social.town.folk import command, delete, get, next_line, post, profile, put, texts
from tests.support.players import PASSWORD
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers) as opened:
        await opened.start(WORKER)
        opened.moderator = await opened.staff("moderator")
        yield opened


async def campaign(master, *places, **settings):
    """Each place is a player and his heroes."""
    made = await post(master, "etherlords/campaigns", name="Hiver <б>", settings=settings)
    for player, *heroes in places:
        await put(player, f"etherlords/campaigns/{made['match_id']}/seat", heroes=heroes)
    return made["match_id"]


async def inbox(player, count):
    """Oldest first, once it has this many."""

    async def read():
        letters = (await get(player, "letters"))["letters"]
        assert len(letters) == count, letters
        return letters[::-1]

    return await eventually(read)


async def unread(player):
    return (await get(player, "me/unread"))["mail"]


async def test_each_player_gets_his_nation_s_report_once_though_social_was_down(office):
    master, chaot, fellow, kinet = await office.players(4)
    match_id = await campaign(master, (chaot, "HC1"), (fellow, "HC2"), (kinet, "HK1"), turns=1)
    await command(master, match_id, "begin")
    async with office.social_down():
        await command(master, match_id, "close_turn", turn=1)

    for player, nation in ((chaot, "chaots"), (fellow, "chaots"), (kinet, "kinets")):
        begun, told = await inbox(player, 2)
        assert (begun["kind"], told["kind"]) == ("etherlords.begun", "etherlords.report")
        assert (told["sender"], told["match_id"], told["unread"]) == (None, match_id, True)
        assert told["params"]["campaign"] == "Hiver <б>"
        assert told["params"]["report"]["nation"] == nation
    assert await unread(master) == 0
    with refusal("LETTER_NOT_FOUND"):
        await put(chaot, f"letters/{told['letter_id']}/opening")
    assert (await profile(master, kinet))["person"]["name"] == kinet.name


async def test_a_game_s_letter_is_read_exported_and_deleted_but_not_answered_or_reported(office):
    master, player = await office.players(2)
    match_id = await campaign(master, (player, "HV4"))
    await command(master, match_id, "begin")
    [letter] = await inbox(player, 1)
    letter_id = letter["letter_id"]

    with refusal("LETTER_NOT_FOUND"):
        await write(player, master, "Thanks", reply_to=letter_id)
    with refusal("NOTHING_TO_REPORT"):
        await report(player, "letter", letter_id)
    [exported] = (await player.export())["letters"]
    assert (exported["kind"], exported["params"]) == ("etherlords.begun", letter["params"])
    assert await unread(player) == 1
    await put(player, f"letters/{letter_id}/opening")
    assert await unread(player) == 0
    await delete(player, f"letters/{letter_id}")
    assert await office.sql("SELECT id FROM letters WHERE id = %s", [letter_id]) == []


async def test_a_campaign_s_letters_are_marked_as_read_together_and_no_others(office):
    master, player, fellow = await office.players(3)
    ids = [await campaign(master, (player, "HS1"), (fellow, "HS2")) for _ in range(2)]
    for match_id in ids:
        await command(master, match_id, "begin")
    await write(master, player, "Good luck")
    await inbox(player, 3)

    assert await put(player, "me/letters/mark", match_id=ids[0]) == {"marked": 1}
    assert {each["match_id"] for each in await inbox(player, 3) if each["unread"]} == {ids[1], ""}
    assert await put(player, "me/letters/mark") == {"marked": 2}
    assert (await unread(player), await unread(fellow)) == (0, 2)


async def test_a_deleted_player_leaves_no_line_or_letter_and_gets_no_more(office):
    master, leaver, fellow = await office.players(3)
    match_id = await campaign(master, (leaver, "HC1"), (fellow, "HC2"))
    await command(master, match_id, "begin")
    await inbox(leaver, 1)
    await say(leaver, "Farewell", match_id)
    await leaver.request("POST", "/v1/me/deletion", {"password": PASSWORD})
    await command(master, match_id, "close_turn", turn=1)

    await inbox(fellow, 2)
    query = "SELECT id FROM letters WHERE recipient_id = %s"
    assert await office.sql(query, [leaver.account_id]) == []
    assert await texts(fellow, match_id) == []


async def test_a_nation_s_chat_reaches_its_own_players_and_nobody_else(office):
    master, chaot, fellow, kinet, spare, dismissed, stranger = await office.players(7)
    places = (chaot, "HC1"), (fellow, "HC2"), (dismissed, "HC3"), (kinet, "HK1"), (spare,)
    match_id = await campaign(master, *places)
    await command(master, match_id, "begin")
    await say(dismissed, "Until now", match_id)
    await command(master, match_id, "hand_over", hero="HC3")
    outsiders = master, spare, dismissed, stranger
    ear, *others = [await office.other.socket(each.token) for each in (fellow, kinet, *outsiders)]

    line_id = await say(chaot, "North", match_id)
    heard = await next_line(ear)
    assert (heard["text"], heard["about"]) == ("North", f"{match_id}/chaots")
    await say(chaot, "Good day, all")
    for socket in others:
        assert (await next_line(socket))["text"] == "Good day, all"

    await say(kinet, "South", match_id)
    assert await texts(fellow, match_id) == ["North", "Until now"]
    assert await texts(kinet, match_id) == ["South"]
    for outsider in outsiders:
        for asked in (
            texts(outsider, match_id),
            say(outsider, "Hello?", match_id),
        ):
            with refusal("NO_NATION"):
                await asked
        await put(outsider, f"chats/{match_id}/mark", line_id=int(line_id))
    assert await office.sql("SELECT account_id FROM marks WHERE channel = %s", [match_id]) == []
    for outsider in (kinet, *outsiders):
        with refusal("NOTHING_TO_REPORT"):
            await report(outsider, "line", line_id)
    assert "North" not in str(await kinet.export())
    with refusal("MATCH_NOT_FOUND"):
        await texts(chaot, f"etherlords-{new_id()}")

    await command(master, match_id, "hand_over", hero="HC3", seat=4)
    assert await texts(spare, match_id) == ["North", "Until now"]


async def test_a_nation_s_chat_has_pages_marks_blocks_reports_and_mutes(office):
    master, rude, polite = await office.players(3)
    match_id = await campaign(master, (rude, "HK1"), (polite, "HK2"))
    first, second = await say(polite, "Hello", match_id), await say(rude, "Fool", match_id)
    route = f"chats/{match_id}/lines"
    await put(polite, f"chats/{match_id}/mark", line_id=int(first))
    page = await get(polite, route, page_size=1)
    earlier = await get(polite, route, page_token=page["next_page_token"])
    assert [line["text"] for line in page["lines"] + earlier["lines"]] == ["Fool", "Hello"]
    assert page["read_line"] == int(first)
    assert (await get(polite, "chats"))["conversations"] == []

    await report(polite, "line", second)
    socket = await office.socket(polite.token)
    await put(polite, f"me/blocks/{rude.account_id}")
    await say(rude, "Coward", match_id)
    await say(polite, "Quiet at last", match_id)
    assert (await next_line(socket))["text"] == "Quiet at last"
    assert await texts(polite, match_id) == ["Quiet at last", "Hello"]

    [filed] = (await get(office.moderator, "staff/reports"))["reports"]
    assert [exhibit["text"] for exhibit in filed["evidence"]] == ["Hello", "Fool"]
    await post(office.moderator, f"staff/reports/{filed['report_id']}/decision", erase=True)
    assert await texts(rude, match_id) == ["Quiet at last", "Coward", "Hello"]
    await sanction(office.moderator, rude, "mute")
    with refusal("MUTED"):
        await say(rude, "Again", match_id)


async def test_the_export_has_the_campaigns_of_a_game_master_with_no_seat(office):
    master, player = await office.players(2)
    running, empty, joined = [await campaign(master, *p) for p in ([], [], [(player, "HC1")])]
    for match_id in (empty, joined):
        await command(master, match_id, "call_off")

    data = await master.export()
    assert [each["match_id"] for each in data["etherlords_campaigns"]] == [running]
    assert [each["match_id"] for each in data["etherlords_finished"]] == [joined, empty]
    assert [each["match_id"] for each in (await player.export())["etherlords_matches"]] == [joined]


async def test_the_end_of_a_campaign_with_no_seats_is_taken_by_social_and_matchmaking(office):
    master, player = await office.players(2)
    await command(master, await campaign(master), "call_off")
    # Events are taken in their order, so this letter comes after that end.
    await command(master, await campaign(master, (player, "HC1")), "begin")
    await inbox(player, 1)
    await office.processes["matchmaking"].backend.inbox.catch_up("campaign")
    for service in ("social", "matchmaking"):
        assert await office.site.sql(service, "SELECT error FROM parked") == []


async def test_a_campaign_s_players_can_shout_and_be_reported(office):
    master, player = await office.players(2)
    match_id = await campaign(master, (player, "HC1"))
    shout = {"shout": (await get(player, "shouts"))["shouts"][0]["shout"]}
    sent = await player.request("POST", f"/v1/matches/{match_id}/shouts", shout)
    assert sent["account_id"] == player.account_id
    with refusal("NOT_SEATED"):
        await master.request("POST", f"/v1/matches/{match_id}/shouts", shout)
    await report(master, "deal", match_id, accused_id=player.account_id, comment="Never orders")
    [filed] = (await get(office.moderator, "staff/reports"))["reports"]
    assert filed["accused"]["name"] == player.name


async def test_the_organiser_changes_what_a_new_campaign_starts_from(office):
    organiser, route = await office.staff("organiser"), "staff/rulesets/etherlords"
    stored = await get(organiser, route)
    text = stored["text"].replace("turns = 20", "turns = 12", 1)
    await put(organiser, route, text=text, revision=stored["revision"])

    async def is_served():
        return (await get(organiser, "games/etherlords"))["ruleset"]["turns"] == 12

    await eventually(is_served)
    assert (await post(organiser, "etherlords/campaigns", name="Short"))["turns"] == 12
