"""The front page, the bell, and the friends, history and profile that all games share."""

import re

from playwright.async_api import expect

from tests.social.office import sanction
from tests.social.town.folk import befriend, post

pytest_plugins = ["tests.browser.fixtures"]

MARKUP = "<img src=x onerror=alert(1)>"


async def test_a_friend_is_invited_to_each_game_and_finds_all_of_it_in_one_place(enter, crowd):
    ann, bob = await crowd.player(), await crowd.player()
    await befriend(ann, bob)
    guest = await enter(bob, "/", phone=True, color_scheme="dark")
    # An announcement that another test made on this stack reaches a newcomer too.
    await guest.sees(re.compile("Nothing is waiting for you|Announcement"))
    host = await enter(ann, "/town/friends")

    async def invite(game, landing):
        await host.page.goto("/town/friends")
        await host.button("Play together").click()
        await host.button(game).click()
        await host.page.wait_for_url(re.compile(landing))

    await invite("Ardoise", "/ardoise/duels/")
    await invite("Etherlords", "/etherlords/campaigns/")
    await invite("Boufbowl", "/boufbowl/tables/")
    await post(ann, "letters", account_id=bob.account_id, subject=MARKUP, text="Come!")
    waiting = guest.page.locator(".waiting .note", has_not_text="Announcement")
    await expect(waiting).to_have_count(4)
    await expect(waiting.first).to_contain_text(re.compile("challenges you to a duel.*left"))
    await expect(waiting.last).to_contain_text(MARKUP)
    await expect(guest.page).to_have_title(re.compile(r"^\(4\) "))
    await guest.check_page()

    await guest.page.goto("/history")
    await guest.sees("You have not played here yet")
    await guest.button("Notifications 4").press("Enter")
    await guest.check_page()
    await guest.page.keyboard.press("Tab")
    await guest.page.keyboard.press("Tab")
    await expect(guest.page.locator(".note:focus")).to_contain_text("invites you")
    await guest.page.locator(".bell .note", has_text="Boufbowl").press("Enter")
    await guest.page.locator("main button.primary").first.click()
    await host.page.wait_for_url(re.compile("/boufbowl/matches/"))

    await host.page.goto("/town/friends")
    await host.sees("playing Boufbowl")
    await expect(host.page.locator(".pinned")).to_contain_text("Your turn")
    await guest.page.wait_for_url(re.compile("/boufbowl/matches/"))
    await guest.send({"type": "give_up"})
    await expect(host.page.locator(".pinned")).to_have_count(0)
    await host.page.goto("/history")
    lines = host.page.locator(".history li")
    await expect(lines).to_have_text([re.compile("Boufbowl.*Victory"), re.compile("Etherlords")])
    await host.button("Etherlords").click()
    await expect(lines).to_have_count(1)
    await host.page.goto(f"/players/{ann.account_id}")
    await expect(host.page.locator(".records li").nth(2)).to_contain_text("1 game · 1 win")
    await host.check_page()

    await sanction(await crowd.staff("moderator"), ann, "jail", reason=MARKUP)
    await expect(host.page.locator(".pinned")).to_contain_text(
        re.compile("in jail until.*appeal · <img")
    )


async def test_a_guest_finds_his_trial_on_the_front_page_which_says_what_it_lacks(visit):
    guest = await visit()
    await guest.page.goto("/")
    await guest.button("Try it now").click()
    await guest.page.wait_for_url(re.compile("/ardoise/matches/"))
    trial = guest.page.url

    partial = {"attractions": [], "people": 0, "missing": ["etherlords"], "now": 1}
    await guest.page.route("**/v1/programme", lambda route: route.fulfill(json=partial))
    await guest.page.goto("/")
    await guest.sees("No answer just now from: Etherlords")
    await guest.page.unroute("**/v1/programme")
    await guest.button("Try again").click()
    await guest.sees("Today\N{RIGHT SINGLE QUOTATION MARK}s challenge")
    await guest.link("Your turn").click()
    await expect(guest.page).to_have_url(trial)
