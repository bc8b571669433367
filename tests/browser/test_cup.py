"""The Saturday cup of Boufbowl, on a stack of its own whose clock is moved."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from kermesse_core.ids import new_id
from kermesse_core.instants import DAY, HOUR, MINUTE, SECOND
from tests.matchmaking.contest import prizes_paid, server_now, until_state
from tests.support.waiting import eventually

pytest_plugins = ["tests.browser.fixtures"]

PARIS = ZoneInfo("Europe/Paris")
MATCH = re.compile(r"/boufbowl/matches/[^/]+$")


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack().start()


def saturday_before_the_clocks_change():
    day = datetime.now(PARIS).replace(hour=14, minute=0, second=0, microsecond=0) + timedelta(1)
    while day.isoweekday() != 6 or day.utcoffset() == (day + timedelta(1)).utcoffset():
        day += timedelta(1)
    return day


async def move_clock(admin, moment):
    advance = moment - await server_now(admin)
    await admin.request("POST", "/v1/test/clock", {"id": new_id(), "advance_ms": advance})
    await eventually(lambda: _has_come(admin, moment))


async def _has_come(client, moment):
    return await server_now(client) >= moment


async def planned(client, day):
    async def listed():
        current = await client.tournaments.current()
        return [each for each in current if each.tournament_id == f"boufbowl-{day:%F}"]

    [event] = await eventually(listed)
    return event


async def give_up(coach):
    ticket = await coach.seated(await coach.latest_ticket())
    body = {"id": "enough", "command": {"type": "give_up"}}
    return await coach.request("POST", f"/v1/matches/{ticket.match_id}/commands", body)


async def test_c20_c21_a_cup_runs_from_entry_to_prizes_over_a_change_of_the_clocks(crowd, enter):
    admin, eve = await crowd.staff("admin"), saturday_before_the_clocks_change()
    await move_clock(admin, int(eve.timestamp()) * SECOND)
    before = await planned(admin, eve)
    await move_clock(admin, before.ends_at)
    event = await planned(admin, eve + timedelta(7))
    cup, address = event.tournament_id, f"/tournaments/{event.tournament_id}"
    assert abs(event.opens_at - before.opens_at - 7 * DAY) == HOUR

    organiser = await enter(admin, "/staff/tournaments")
    row = organiser.page.get_by_role("listitem").filter(
        has=organiser.page.locator(f'[href="{address}"]')
    )
    await row.get_by_role("button", name="Edit").click()
    for place, credits in ((1, "300"), (2, "100")):
        await organiser.button("One more prize").click()
        await organiser.page.get_by_label(f"Place {place}: credits").fill(credits)
    await organiser.check_page()
    await organiser.button("Save").click()
    await expect(organiser.page.get_by_role("dialog")).to_have_count(0)
    await organiser.page.close()

    ann, bob, cat, dan = await crowd.players(4)
    coach = await enter(ann, address, phone=True, timezone_id="Europe/Paris")
    await coach.sees(re.compile(r"2:00\sPM – 6:00\sPM"))
    await coach.check_page()
    await coach.button("Enter the tournament").click()
    await coach.sees("You are in.")
    for other in (bob, cat, dan):
        await other.tournaments.register(cup)

    await move_clock(admin, event.opens_at)
    await coach.page.reload()
    await coach.button("Find an opponent").click()
    await coach.sees("Looking for an opponent")
    for other in (bob, cat, dan):
        await other.tournaments.ask_for_seat(cup)
    await expect(coach.page).to_have_url(MATCH)
    assert (await give_up(bob))["view"]["ends_at"] == event.opens_at + 210 * MINUTE
    await give_up(dan)
    await coach.page.go_back()
    await expect(coach.button("Find an opponent")).to_be_visible()
    names = coach.page.locator(".ranking tbody th a")
    await expect(names).to_have_text([each.name for each in (ann, cat, bob, dan)])
    await expect(coach.page.locator(".ranking strong")).to_have_text(["3", "3", "0", "0"])
    await coach.check_page()

    # She is on another page when she is called.
    await coach.page.get_by_role("link", name="Friends").first.click()
    await move_clock(admin, event.closes_at)
    await expect(coach.page).to_have_url(MATCH)
    assert (await give_up(dan))["view"]["stadium"] == "kara"
    await coach.page.goto(address)
    await coach.sees("Final: you are through.")
    semi = (await ann.tournaments.get(cup)).bracket[0].ties[1]
    assert [side.name for side in semi.sides] == [cat.name, bob.name]
    await expect(coach.link("Watch")).to_have_attribute(
        "href", f"/boufbowl/matches/{semi.match_id}"
    )
    await coach.check_page()

    # Nobody comes to the other semi-final, which the better qualifier takes at 0-0.
    await move_clock(admin, event.closes_at + 15 * MINUTE)
    await expect(coach.page).to_have_url(MATCH)
    final = await give_up(cat)
    assert final["view"]["ends_at"] == event.opens_at + 4 * HOUR
    await until_state(ann, cup, "finished")
    await coach.page.goto(address)
    await coach.sees(f"{ann.name} wins the cup")
    await coach.sees("Drawn: the better qualifier wins")
    await coach.sees("You took place 1. +300")
    replay = coach.page.locator(".tie a").last
    await expect(replay).to_have_attribute("href", f"/boufbowl/matches/{final['match_id']}/replay")
    await coach.check_page()
    paid = [await prizes_paid(each, cup) for each in (ann, cat, bob, dan)]
    assert paid == [[("prize", 300)], [("prize", 100)], [], []]
    assert (await ann.wallet()).balances.credits == 300
