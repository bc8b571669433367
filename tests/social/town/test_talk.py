import asyncio

import pytest

from kermesse_sdk.filya import FILYA
from tests.social.town.folk import (
    befriend,
    buy,
    delete,
    get,
    next_line,
    outcomes,
    post,
    profile,
    put,
    say,
    texts,
    travel,
)
from tests.support.players import new_name
from tests.support.problems import refusal


def write(sender, recipient, subject="News", text="All is well.", **more):
    return post(
        sender, "letters", account_id=recipient.account_id, subject=subject, text=text, **more
    )


async def subjects(player, box):
    return [letter["subject"] for letter in (await get(player, "letters", box=box))["letters"]]


async def test_a_line_is_seen_in_its_place_alone_and_an_announcement_in_all(crowd, mayor):
    speaker, away = await crowd.players(2)
    await travel(away, "shop")
    socket = await crowd.socket(away.token)
    await say(speaker, "place", "<b>Only here</b>")
    with refusal("CHANNEL_READ_ONLY"):
        await say(speaker, "announcements", "Free silver")
    await post(mayor, "staff/announcements", text="The fair is open")

    assert (await next_line(socket))["text"] == "The fair is open"
    assert (await texts(speaker, "place"))[:2] == ["The fair is open", "<b>Only here</b>"]
    assert "<b>Only here</b>" not in await texts(away, "place")
    assert (await get(away, "me/unread"))["place"] == 1


async def test_my_circle_is_read_by_accepted_friends_wherever_they_are(crowd):
    speaker, friend, hopeful = await crowd.players(3)
    await befriend(speaker, friend)
    await put(hopeful, f"me/friends/{speaker.account_id}")
    await travel(friend, "shop")
    await say(speaker, "circle", "Between us")
    assert [await texts(each, "circle") for each in (friend, hopeful)] == [["Between us"], []]
    assert (await get(speaker, "me/unread"))["friend_requests"] == 1
    assert (await profile(speaker, hopeful))["relation"] == "asking"

    await delete(friend, f"me/friends/{speaker.account_id}")
    await say(speaker, "circle", "Gone?")
    assert await texts(friend, "circle") == ["Between us"]


async def test_private_lines_are_paged_counted_and_kept_from_others(crowd):
    one, other, third = await crowd.players(3)
    sent = [await say(one, other.account_id, str(number)) for number in range(5)]
    read, token = [], ""
    for _ in range(3):
        page = await get(other, f"chats/{one.account_id}/lines", page_size=2, page_token=token)
        read += [line["text"] for line in page["lines"]]
        token = page["next_page_token"]
    assert (read, token) == (list("43210"), "")

    [conversation] = (await get(other, "chats"))["conversations"]
    assert (conversation["other"]["name"], conversation["unread"]) == (one.name, 5)
    marked = await put(other, f"chats/{one.account_id}/mark", line_id=sent[2]["line_id"])
    assert (marked["private"], (await get(one, "me/unread"))["private"]) == (2, 0)
    for channel in (one.account_id, f"{one.account_id}:{other.account_id}"):
        assert await texts(third, channel) == []


async def test_a_line_or_a_letter_sent_twice_at_once_is_kept_once(crowd):
    one, other = await crowd.players(2)
    await asyncio.gather(*(say(one, other.account_id, "Hello", id="same") for _ in range(2)))
    await asyncio.gather(*(write(one, other, id="same") for _ in range(2)))
    assert await texts(other, one.account_id) == ["Hello"]
    assert await subjects(other, "inbox") == ["News"]
    with refusal("REQUEST_ID_REUSED"):
        await say(one, other.account_id, "Goodbye", id="same")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("я" * 501, "FIELD_TOO_LONG"), (" \u200b\u3164", "TEXT_EMPTY"), ("a\0b", "FIELD_HAS_NUL")],
    ids=["long", "invisible", "nul"],
)
async def test_a_bad_line_is_refused_by_name(crowd, text, reason):
    with refusal(reason):
        await say(await crowd.player(), "circle", text)


async def test_a_block_stops_messages_mail_gifts_and_invitations(crowd):
    blocker, pest, third = await crowd.players(3)
    await befriend(blocker, pest)
    circle = await put(blocker, f"me/blocks/{pest.account_id}")
    assert (circle["friends"], len(circle["blocked"])) == ([], 1)
    table = (await pest.open_table(FILYA, "two")).table_id

    def attempts():
        return (
            say(pest, blocker.account_id, "Hey"),
            write(pest, blocker),
            buy(pest, "flowers", blocker),
            post(pest, f"tables/{table}/invitations", account_id=blocker.account_id),
            put(pest, f"me/friends/{blocker.account_id}"),
        )

    assert await outcomes(*attempts()) == ["BLOCKED"] * 5

    socket = await crowd.socket(blocker.token)
    await say(pest, "place", "Look at me")
    await say(third, "place", "Fine weather")
    assert (await next_line(socket))["text"] == "Fine weather"
    assert "Look at me" not in await texts(blocker, "place")

    await delete(blocker, f"me/blocks/{pest.account_id}")
    assert await outcomes(*attempts()) == ["ok"] * 5
    lines = (await get(blocker, f"chats/{pest.account_id}/lines"))["lines"]
    assert {(line["kind"], line["about"]) for line in lines} == {
        ("text", ""),
        ("gift", "flowers"),
        ("invitation", f"filya/{table}"),
    }


async def test_a_table_has_only_shouts_and_a_drink_opens_more(crowd):
    (shouter, other), (match, _) = await crowd.table("two")
    socket = await crowd.socket(other.token)
    await socket.ask(type="watch", match_id=match.match_id)

    def shout(player, key):
        return player.request("POST", f"/v1/matches/{match.match_id}/shouts", {"shout": key})

    with refusal("SHOUT_NOT_FOUND"):
        await shout(shouter, "I hold the mamka")
    with refusal("DRINK_NEEDED", item="tea"):
        await shout(shouter, "tea_sugar")
    with refusal("NOT_SEATED"):
        await shout(await crowd.player(), "hello")
    await buy(shouter, "tea")
    await shout(shouter, "tea_sugar")
    while (news := await socket.next("news"))["topic"] != "shout":
        pass
    assert news["body"] == {"account_id": shouter.account_id, "shout": "tea_sugar"}


async def test_a_block_holds_against_the_blocked_players_bots(crowd):
    blocker, pest = await crowd.players(2)
    await put(blocker, f"me/blocks/{pest.account_id}")
    bot = await crowd.client((await pest.create_bot(new_name())).key)
    attempts = say(bot, blocker.account_id, "Hey"), write(bot, blocker)
    assert await outcomes(*attempts) == ["BLOCKED"] * 2
    await say(bot, "place", "His master's voice")
    assert "His master's voice" in await texts(pest, "place")
    assert "His master's voice" not in await texts(blocker, "place")


async def test_a_muted_player_cannot_chat_moos_at_a_table_and_keeps_his_mail(crowd, mayor):
    (muted, other), (match, _) = await crowd.table("two")
    await mayor.mute(muted)
    lines = [say(muted, channel, "Hey") for channel in ("place", "circle", other.account_id)]
    lines += [buy(muted, "kick", other), buy(muted, "firework")]
    assert await outcomes(*lines) == ["MUTED"] * 5
    shout = await muted.request("POST", f"/v1/matches/{match.match_id}/shouts", {"shout": "hello"})
    assert shout["shout"] == "moo"
    await write(muted, other, "Out")
    await write(other, muted, "In")
    assert [await subjects(muted, box) for box in ("inbox", "sent")] == [["In"], ["Out"]]


async def test_a_letter_is_read_answered_and_deleted_by_each_side_alone(crowd):
    sender, reader, third = await crowd.players(3)
    letter_id = (await write(sender, reader, text="One\r\n\r\nTwo"))["letter_id"]
    await put(sender, f"letters/{letter_id}/opening")
    assert (await get(reader, "me/unread"))["mail"] == 1
    assert (await put(reader, f"letters/{letter_id}/opening"))["text"] == "One\n\nTwo"
    assert (await get(reader, "me/unread"))["mail"] == 0

    await delete(third, f"letters/{letter_id}")
    prying = put(third, f"letters/{letter_id}/opening"), write(third, sender, reply_to=letter_id)
    assert await outcomes(*prying) == ["LETTER_NOT_FOUND"] * 2
    assert (await write(reader, sender, "Re: News", reply_to=letter_id))["reply_to"] == letter_id
    await delete(reader, f"letters/{letter_id}")
    assert [await subjects(reader, "inbox"), await subjects(sender, "sent")] == [[], ["News"]]
    with refusal("FIELD_TOO_LONG", max=2000):
        await write(sender, reader, text="a" * 2001)
