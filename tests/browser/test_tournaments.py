import asyncio

from playwright.async_api import expect

from kermesse_sdk.filya import FILYA
from tests.matchmaking.contest import PAIRS, announce, entrants, may_watch, visitors
from tests.matchmaking.residents import befriend, put
from tests.support.players import play_out

pytest_plugins = ["tests.browser.fixtures"]


async def test_a_tournament_goes_from_the_organisers_form_to_its_prize(enter, crowd):
    organiser = await enter(await crowd.staff("organiser"), "/staff/tournaments")
    await organiser.sees("Saturday 20:00 · Europe/Moscow")
    await organiser.button("Add a tournament").click()
    form = organiser.page.get_by_role("dialog")
    await form.get_by_label("Name").fill("<b>Cup</b>")
    await form.get_by_label("Opens, by your clock").fill("2020-01-01T10:00")
    await form.get_by_label("Deals each").fill("1")
    await organiser.check_page()
    await organiser.button("Save").click()
    await expect(form.get_by_role("alert")).to_contain_text("A tournament lasts from")
    organiser.expect_refusals(400)
    closes = await form.get_by_label("Closes, by your clock").input_value()
    earlier = await organiser.page.evaluate(
        "at => new Date(Date.parse(at + 'Z') - 4 * 3600e3).toISOString().slice(0, 16)", closes
    )
    await form.get_by_label("Opens, by your clock").fill(earlier)
    await organiser.button("Save").click()
    address = await organiser.link("<b>Cup</b>").get_attribute("href")
    cup = address.rpartition("/")[2]

    account, onlooker = await visitors(crowd, 2)
    others = await entrants(crowd, cup, 3)
    player = await enter(account, address, phone=True)
    await player.sees("Each deal costs 1,000 silver")
    await player.check_page()
    await player.button("Enter the tournament").click()
    await player.button("Play the next deal").click()
    await player.sees("Waiting for a table")
    await player.check_page()
    for other in others:
        await other.tournaments.ask_for_seat(cup)
    await player.is_seated()

    await may_watch(onlooker, player.match_id)
    spectator = await enter(onlooker, address, locale="ru")
    await spectator.link("Смотреть").click()
    await expect(spectator.page.locator(".seat")).to_have_count(4)
    await expect(spectator.page.locator("[data-card]")).to_have_count(0)

    row = organiser.page.get_by_role("listitem").filter(has_text="<b>Cup</b>")
    await row.get_by_role("button", name="Close now").click()
    await form.get_by_role("button", name="Close now").click()
    await expect(row).to_contain_text("Last deals")
    matches = [await other.watch(FILYA, player.match_id) for other in others]
    await asyncio.gather(player.play_unseen(), play_out(*matches))
    await player.link("Back to the tournament").click()
    await player.sees("Final standings")
    team = (await account.tournaments.get(cup)).team
    await player.sees(f"You took place {team.place}.")
    await expect(player.page.locator(".ranking .mine strong")).to_have_text(str(team.score))
    await player.check_page()


async def test_a_friend_is_invited_to_a_pair_and_accepts(enter, crowd, stack):
    cup = await announce(await crowd.staff("organiser"), PAIRS, opens_in=600_000)
    one, other = await crowd.players(2)
    await befriend(one, other)
    await put(stack, "tournament", one)
    host = await enter(one, f"/tournaments/{cup}")
    guest = await enter(other, "/tournaments", phone=True, locale="fr")
    await guest.check_page()
    await host.button("Invite").click()
    await host.sees("Your friend must be in the tournament hall too.")
    host.expect_refusals(409)
    await put(stack, "tournament", other)
    await host.button("Invite").click()
    await guest.page.locator(".toast a").click()
    await guest.button("Accepter").click()
    await host.sees(f"You and {other.name}")
    await guest.sees(f"Vous et {one.name}")
    await guest.check_page()


async def test_an_organiser_adds_edits_and_removes_a_weekly_window(enter, crowd):
    organiser = await enter(await crowd.staff("organiser"), "/staff/tournaments", phone=True)
    form = organiser.page.get_by_role("dialog")
    await organiser.button("Add a weekly window").click()
    await form.get_by_label("Day").select_option(label="Wednesday")
    await form.get_by_label("Opens at").fill("18:30")
    await form.get_by_label("Time zone").select_option("Europe/Paris")
    await organiser.check_page()
    await organiser.button("Save").click()
    row = organiser.page.get_by_role("listitem").filter(has_text="Wednesday 18:30 · Europe/Paris")
    await row.get_by_role("button", name="Edit").click()
    await form.get_by_label("Length, minutes").fill("45")
    await organiser.button("Save").click()
    await expect(row).to_contain_text("45 min")
    await row.get_by_role("button", name="Remove").click()
    await form.get_by_role("button", name="Remove").click()
    await expect(row).to_have_count(0)
