"""A lounge's door, its claim on a member, and its sheet."""

import asyncio

import pytest
from psycopg.errors import UniqueViolation

from kermesse_sdk import Problem
from kermesse_sdk.ardoise import ARDOISE, commands
from kermesse_sdk.filya import FILYA
from tests.matchmaking.ardoise.pupils import at, play_round
from tests.support.problems import refusal


async def test_a_host_runs_several_lounges_which_guests_find_by_their_codes(school):
    host = await school.office.player()
    with refusal("NOT_A_CHOICE", field="rounds"):
        await host.ardoise.open_lounge(rounds=7)
    lounges = [await host.ardoise.open_lounge(title=f" Group\n{n} ") for n in (1, 2, 3)]
    with refusal("TOO_MANY_LOUNGES", max=3):
        await host.ardoise.open_lounge()
    listed = (await host.request("GET", "/v1/ardoise/lounges"))["lounges"]
    assert [lounge["title"] for lounge in listed] == ["Group 3", "Group 2", "Group 1"]

    guest, code = await school.guest("Jo"), lounges[0].code
    match = await guest.ardoise.join(f"{code[:3].lower()} - {code[3:]}")
    again = await (await school.office.client(guest.token)).ardoise.join(code)
    assert [e.name for e in again.state.view.lounge.entrants] == ["Jo"]
    assert match.match_id == lounges[0].match_id
    with refusal("NO_SPECTATORS"):
        await guest.watch(ARDOISE, lounges[1].match_id)
    with refusal("LOUNGE_NOT_FOUND"):
        await guest.ardoise.join("AAAAAA")
    with refusal("NAME_REQUIRED"):
        await (await school.guest()).ardoise.join(code)
    drawn = await host.request("GET", f"/v1/ardoise/lounges/{code}/qr", site="https://a.example/")
    assert drawn["link"] == f"https://a.example/join/{code}"
    assert drawn["image"].startswith("data:image/svg+xml")
    assert (await host.play(FILYA, "bot")).state.view.hand


async def test_of_twelve_who_come_at_once_eight_get_in_and_the_others_stay_free(school):
    host, *members = await school.office.players(7)
    guests = [await school.guest(f"Pupil {number}") for number in range(6)]
    lounge = await host.ardoise.open_lounge()
    joins = (each.ardoise.join(lounge.code) for each in (*members, *guests))
    answers = await asyncio.gather(*joins, return_exceptions=True)
    refused = [answer.reason for answer in answers if isinstance(answer, Problem)]
    assert refused == ["LOUNGE_FULL"] * 4
    seated = [not isinstance(answer, Problem) for answer in answers[:6]]
    assert [bool((await each.ardoise.career()).lounge_match_id) for each in members] == seated


async def test_a_members_seat_is_a_live_table_until_he_leaves_or_it_ends(school):
    host, member = await school.office.players(2)
    first, second = [await host.ardoise.open_lounge(guests=False) for _ in range(2)]
    with refusal("MEMBERS_ONLY"):
        await (await school.guest("Léa")).ardoise.join(first.code)
    ticket = await member.open_table(FILYA, "two")
    with refusal("ALREADY_WAITING", ticket_id=ticket.ticket_id):
        await member.ardoise.join(first.code)
    await member.cancel(ticket.ticket_id)

    match = await member.ardoise.join(first.code)
    for attempt in (member.ardoise.join(second.code), member.ask_for_seat(FILYA, "bot")):
        with refusal("ALREADY_PLAYING", match_id=first.match_id):
            await attempt
    assert (await member.ardoise.start("free")).mode == "free"
    await match.send(commands.Abandon())
    await member.ardoise.join(second.code)
    await (await host.watch(ARDOISE, second.match_id)).send(commands.CloseLounge())
    with refusal("LOUNGE_OVER"):
        await member.ardoise.join(second.code)
    assert (await member.ask_for_seat(FILYA, "bot")).match_id


async def test_a_claim_that_outlives_its_lounge_keeps_nobody_from_a_table(school):
    host = await school.office.player()
    lounge = await host.ardoise.open_lounge()
    await (await host.watch(ARDOISE, lounge.match_id)).send(commands.CloseLounge())
    await school.caught_up()
    await school.sql("INSERT INTO claims VALUES (%s, %s)", [host.account_id, lounge.match_id])
    assert (await host.ask_for_seat(FILYA, "bot")).match_id


async def test_the_host_alone_gets_each_players_answers_and_results(school):
    host = await school.office.player()
    lounge = await host.ardoise.open_lounge()
    guests = [await school.guest(name) for name in ("Zoé", "Пётр")]
    matches = [await each.ardoise.join(lounge.code, named=True) for each in (host, *guests)]
    await matches[0].send(commands.StartLounge())
    await asyncio.gather(
        *(play_round(match, right) for match, right in zip(matches, (1, 0, 1), strict=True))
    )
    assert [(await at(match, "result")).opponent.name for match in matches] == ["Zoé", "Пётр", ""]
    await matches[0].send(commands.Remove(2))
    assert (await matches[2].until(lambda state: state.view.lounge.gone)).view.you is None

    path = f"/v1/ardoise/matches/{lounge.match_id}/sheet"
    players = (await host.request("GET", path))["players"]
    assert [(p["name"], p["guest"], p["removed"], p["right_answers"]) for p in players] == [
        (host.name, False, False, 1),
        ("Zoé", True, False, 0),
        ("Пётр", True, True, 1),
    ]
    assert [player["out_of"] for player in players] == [1, 1, 1]
    (answer,), (bout,) = players[1]["answers"], players[1]["rounds"]
    mark = matches[1].state.view.you.marks[0]
    assert (answer["text"], answer["given"], bout["verdict"]) == (mark.text, mark.given, "loss")
    with refusal("HOST_ONLY"):
        await (await school.office.player()).request("GET", path)
    await school.caught_up()
    assert not await school.sql("SELECT FROM ghosts WHERE match_id = %s", [lounge.match_id])


async def test_of_queues_and_lounges_asked_for_at_once_one_seats_him(school):
    host, member = await school.office.players(2)
    codes = [(await host.ardoise.open_lounge()).code for _ in range(2)]
    asked = [
        *(member.request("PUT", f"/v1/ardoise/lounges/{code}/seat", {}) for code in codes),
        *(member.ask_for_seat(FILYA, mode) for mode in ("bot", "four")),
    ]
    answers = await asyncio.gather(*asked, return_exceptions=True)
    reasons = [getattr(answer, "reason", "") for answer in answers if isinstance(answer, Exception)]
    assert len(reasons) == 3 and set(reasons) <= {"ALREADY_PLAYING", "ALREADY_WAITING"}
    claim = "INSERT INTO claims VALUES (%s, 'filya-a'), (%s, 'ardoise-b')"
    with pytest.raises(UniqueViolation):
        await school.sql(claim, [host.account_id] * 2)
