import asyncio
import json

import pytest

from kermesse_sdk import Problem
from tests.social.office import (
    HOUR,
    is_served,
    logged,
    marriage_of,
    open_office,
    report,
    say,
    write,
)
from tests.support.players import play_out
from tests.support.problems import refusal
from tests.support.waiting import eventually

MUTE = {"kind": "mute", "reason": "Insults", "duration_ms": HOUR}


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers) as opened:
        opened.moderator = await opened.staff("moderator")
        opened.inquisitor = await opened.staff("inquisitor")
        yield opened


async def queue(member, accused):
    reports = (await member.request("GET", "/v1/staff/reports"))["reports"]
    return [each for each in reports if each["accused"]["account_id"] == accused.account_id]


async def decide(member, filed, **decision):
    return await member.request(
        "POST", f"/v1/staff/reports/{filed['report_id']}/decision", decision
    )


def texts(filed):
    return [(exhibit["text"], exhibit["reported"]) for exhibit in filed["evidence"]]


async def test_a_reported_line_comes_with_its_neighbours_from_that_chat_alone(office):
    rude, reporter, third = await office.players(3)
    for number in range(12):
        await say(third, f"before {number}")
    await say(rude, "a secret", third.account_id)
    line_id = await say(rude, "You fool")
    await say(rude, "in private", reporter.account_id)
    await say(reporter, "after")
    for _ in range(2):
        await report(reporter, "line", line_id)
    [filed] = await queue(office.moderator, rude)
    before = [(f"before {number}", False) for number in range(2, 12)]
    assert texts(filed) == [*before, ("You fool", True), ("after", False)]


async def test_nobody_reports_a_text_that_he_could_not_read(office):
    rude, confidant, snoop = await office.players(3)
    await rude.request("PUT", "/v1/me/place", {"place": "shop"})
    hidden = [
        ("line", await say(rude, "a secret", channel))
        for channel in (confidant.account_id, "circle", "place")
    ]
    hidden += [("letter", await write(rude, confidant, "a secret")), ("line", "x"), ("deal", "x")]
    for kind, subject_id in hidden:
        with refusal("NOTHING_TO_REPORT"):
            await report(snoop, kind, subject_id, comment="Let me see")
    with refusal("NOT_YOURSELF"):
        await report(rude, *hidden[1])

    await say(rude, "to the reporter", snoop.account_id)
    with refusal("TEXT_EMPTY"):
        await report(snoop, "player", rude.account_id)
    await report(snoop, "player", rude.account_id, comment="His name")
    [filed] = await queue(office.moderator, rude)
    assert texts(filed) == [(rude.name, True), ("to the reporter", False)]


async def test_a_letter_s_evidence_has_what_it_answers_and_outlives_its_deletion(office):
    rude, reporter = await office.players(2)
    first = await write(reporter, rude, "Shall we play?")
    letter_id = await write(rude, reporter, "Never, you fool", reply_to=first)
    await report(reporter, "letter", letter_id)
    for player in (rude, reporter):
        await player.request("DELETE", f"/v1/letters/{letter_id}")
    [filed] = await queue(office.moderator, rude)
    assert texts(filed) == [("Shall we play?", False), ("Never, you fool", True)]
    assert await queue(office.inquisitor, rude) == []


async def test_a_report_on_a_live_deal_shows_no_card_until_the_replay_opens(office):
    (cheat, reporter), matches = await office.table("two")
    match_id = matches[0].match_id
    with refusal("NOTHING_TO_REPORT"):
        await report(
            reporter, "deal", match_id, comment="Hm", accused_id=office.inquisitor.account_id
        )
    await report(reporter, "deal", match_id, comment="He stalls", accused_id=cheat.account_id)
    [filed] = await queue(office.moderator, cheat)
    seats = [(exhibit["author_name"], exhibit["reported"]) for exhibit in filed["evidence"]]
    assert (filed["subject_id"], seats) == (match_id, [(cheat.name, True), (reporter.name, False)])
    cards = [card for match in matches for card in match.state.view.hand]
    assert len(cards) == 18 and not [card for card in cards if f'"{card}"' in json.dumps(filed)]
    replay = f"/v1/matches/{match_id}/replay"
    with refusal("MATCH_NOT_FINISHED"):
        await office.moderator.request("GET", replay)
    await play_out(*matches)
    assert (await office.moderator.request("GET", replay))["steps"]


async def test_an_inquisitor_edits_a_divorce_s_reason_on_a_report(office):
    bitter, spouse = await office.couple()
    marriage_id = (await marriage_of(bitter))["marriage_id"]
    await bitter.request("POST", f"/v1/marriages/{marriage_id}/divorce", {"reason": "A fool"})
    await report(spouse, "divorce", marriage_id)
    [filed] = await queue(office.inquisitor, bitter)
    assert texts(filed) == [("A fool", True)]
    with refusal("ROLE_REQUIRED"):
        await decide(office.inquisitor, filed, sentence=MUTE)
    await office.inquisitor.request(
        "PUT", f"/v1/staff/divorces/{marriage_id}", {"reason": "Differences"}
    )
    await decide(office.inquisitor, filed, upheld=True)
    assert (await spouse.request("GET", "/v1/marriages"))["marriages"][0]["reason"] == "Differences"
    edit, verdict = await logged(office.inquisitor, 2, target=bitter.name)
    assert (edit["detail"]["before"], verdict["action"]) == ("A fool", "uphold_report")


async def test_an_inquisitor_does_not_edit_his_own_divorce(office):
    bitter, spouse = await office.couple()
    marriage_id = (await marriage_of(bitter))["marriage_id"]
    await bitter.request("POST", f"/v1/marriages/{marriage_id}/divorce", {"reason": "A fool"})
    admin = await office.staff("admin")
    await admin.request("PUT", f"/v1/staff/members/{spouse.account_id}/roles/inquisitor", {})
    await eventually(lambda: is_served(spouse, "/v1/staff/prisoners"))
    with refusal("NOT_YOUR_OWN_CASE"):
        await spouse.request("PUT", f"/v1/staff/divorces/{marriage_id}", {"reason": "Too good"})


async def test_two_moderators_deciding_reports_on_one_line_give_one_sanction(office):
    rude, *reporters = await office.players(3)
    line_id = await say(rude, "To be erased")
    for reporter in reporters:
        await report(reporter, "line", line_id)
    moderators = [office.moderator, await office.staff("moderator")]
    twins = zip(moderators, await queue(office.moderator, rude), strict=True)
    decisions = [decide(member, filed, sentence=MUTE, erase=True) for member, filed in twins]
    outcomes = await asyncio.gather(*decisions, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, Problem)] == ["REPORT_DECIDED"]
    record = await office.moderator.request("GET", f"/v1/staff/players/{rude.account_id}")
    assert (len(record["sanctions"]), record["open_reports"], record["upheld_reports"]) == (1, 0, 2)
    assert "To be erased" not in str(await rude.request("GET", "/v1/chats/place/lines"))
    decided = (await office.moderator.request("GET", "/v1/staff/reports", decided=1))["reports"]
    assert ("To be erased", True) in texts(decided[0])


async def test_a_moderator_neither_reads_nor_decides_a_report_about_himself(office):
    reporter, admin = await office.player(), await office.staff("admin")
    await report(reporter, "player", office.moderator.account_id, comment="Unfair")
    assert await queue(office.moderator, office.moderator) == []
    assert await queue(await office.staff("moderator"), office.moderator) == []
    [filed] = await queue(admin, office.moderator)
    with refusal("NOT_YOUR_OWN_CASE"):
        await decide(office.moderator, filed)
    assert not (await decide(admin, filed))["upheld"]


async def test_the_queue_is_paged_oldest_first(office):
    rude, reporter = await office.players(2)
    line_ids = [await say(rude, str(number)) for number in range(3)]
    for line_id in line_ids:
        await report(reporter, "line", line_id)
    subjects, page = [], {"next_page_token": "0"}
    while token := page["next_page_token"]:
        page = await office.moderator.request(
            "GET", "/v1/staff/reports", page_size=2, page_token=token
        )
        subjects += [each["subject_id"] for each in page["reports"]]
    assert subjects[-3:] == line_ids and len(set(subjects)) == len(subjects)
