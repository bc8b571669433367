import asyncio
import hashlib
import json
import re

from playwright.async_api import expect

from tests.browser.visitor import fresh_name, gather_at_table

pytest_plugins = ["tests.browser.fixtures"]

# A player's net silver at a table of two, by his tricks, worked out from the rulebook.
NET = {0: 100, 9: -100, 1: -400, 8: 400, 2: 0, 7: 0, 3: -200, 6: 200, 4: 0, 5: 0}


def signed(amount):
    return f"{amount:+}".replace("-", "−") if amount else "0"


async def test_two_browsers_play_a_whole_deal_to_the_right_silver(visit):
    desk, phone = await visit(reduced_motion="no-preference"), await visit(phone=True)
    await asyncio.gather(desk.sign_up(), phone.sign_up())
    await desk.join("two")
    await desk.sees("Waiting for one more player")
    await expect(phone.page.locator(".mode-two")).to_contain_text(f"{desk.name} is waiting")
    await phone.join("two")
    for player in (desk, phone):
        await player.is_seated()
        await expect(player.page.locator(".purse")).to_have_text("900")
    await desk.page.locator(".trump-plaque").click()
    digest = await desk.page.locator("dialog code").inner_text()
    await desk.button("Close").click()

    await asyncio.gather(desk.play_out(2), phone.play_out(2))
    for player in (desk, phone):
        await expect(player.page.locator(".played")).to_have_count(0)
        await player.check_page()
        await player.check_table_fits()
    await asyncio.gather(desk.play_out(7), phone.play_out(7))

    for player in (desk, phone):
        mine = player.page.locator(".account.mine")
        await expect(mine).to_contain_text("Table entry−100")
        view = (await player.match())["view"]
        tricks = view["tricks"][view["seat"]]
        await expect(mine).to_contain_text(f"{tricks} trick")
        await expect(mine.locator(".net .money")).to_have_text(signed(NET[tricks]))
        await expect(player.page.locator(".purse")).to_have_text(f"{1000 + NET[tricks]:,}")
        await player.check_page()
    await desk.page.get_by_text("Check the shuffle").click()
    seed = await desk.page.locator(".shuffle code").last.inner_text()
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == digest

    first_deal = desk.match_id
    await desk.button("Another deal").click()
    await phone.sees(f"{desk.name} is ready")
    await phone.button("Another deal").click()
    await asyncio.gather(desk.is_seated(), phone.is_seated())
    assert desk.match_id == phone.match_id != first_deal


async def test_a_newcomer_is_in_a_bot_deal_within_three_clicks_and_can_play_it_by_keyboard(visit):
    player = await visit()
    await player.page.goto("/")
    await player.link("Join the fair").click()
    await player.submit_account(fresh_name())
    await expect(player.link("Learn in two minutes")).to_be_visible()
    await player.button("Play the bot").click()
    await player.is_seated()

    await player.legal_card()
    await expect(player.page.locator(".felt [aria-live]")).to_contain_text("Your turn")
    await player.page.keyboard.press("ArrowRight")
    for cards_left in (8, 7, 6):
        await expect(player.page.locator(".legal:focus")).to_have_count(1)
        await player.page.keyboard.press("Enter")
        await expect(player.page.locator("[data-card]")).to_have_count(cards_left)


async def test_a_table_that_waits_draws_only_its_clock_and_lets_the_sound_rest(visit, chromium):
    player = await visit()
    await player.context.add_init_script(
        "AudioContext = class extends AudioContext { made = window.speaker = this }"
    )
    await player.sign_up()
    await player.join("bot")
    await player.play()
    await player.legal_card()
    await player.page.wait_for_function(
        "() => speaker.currentTime > 0 && speaker.state === 'suspended'"
    )

    await chromium.start_tracing(
        page=player.page, categories=["disabled-by-default-blink.invalidation"]
    )
    clock = player.page.locator(".clock span")
    for _ in range(2):
        await expect(clock).not_to_have_text(await clock.inner_text())
    events = json.loads(await chromium.stop_tracing())["traceEvents"]
    drawn = " ".join(event["args"].get("client", "") for event in events)
    assert "circle" in drawn
    assert "felt" not in drawn


async def test_a_finished_deal_is_reached_from_the_history_and_replayed_with_open_hands(visit):
    player = await (await visit()).sign_up()
    await player.join("bot")
    await player.is_seated()
    dealt = await player.hand()
    await player.play_unseen()
    view = (await player.match())["view"]

    await player.page.goto("/history?game=filya")
    await player.link("Replay").click()
    own, bots = player.page.locator(".hand .card"), player.page.locator(".open-hand .mini-card")
    await expect(own).to_have_count(len(dealt))
    await expect(bots).to_have_count(9)
    await player.button("Next card").click()
    await expect(player.page.locator(".played")).to_have_count(1)
    await player.page.get_by_role("button", name="Play", exact=True).click()
    await expect(bots).to_have_count(8)
    await player.button("To the end").click()
    await expect(player.page.locator(".trick-count b")).to_have_text(list(map(str, view["tricks"])))


async def test_a_private_link_brings_a_stranger_through_sign_up_to_the_seat_he_picks(visit):
    host = await visit(permissions=["clipboard-read", "clipboard-write"])
    await host.sign_up()
    await host.page.locator(".mode-pairs").get_by_role("button", name="Invite friends").click()
    await host.button("Copy").click()
    await host.sees("The link is copied")
    link = await host.page.evaluate("navigator.clipboard.readText()")
    await host.page.locator(".chair.left button").click()
    await expect(host.page.locator(".chair.left")).to_contain_text(host.name)

    guests = [await visit(phone=True) for _ in range(3)]
    for guest, place in zip(guests, ("right", "near", "far"), strict=True):
        await guest.page.goto(link)
        await guest.sees("You are invited")
        await guest.submit_account(fresh_name())
        await guest.page.locator(f".chair.{place} button").click()

    partner = guests[0]
    await asyncio.gather(host.is_seated(), partner.is_seated())
    await expect(host.page.locator(".seat.far")).to_contain_text(partner.name)
    await partner.check_page()
    await partner.check_table_fits()


async def test_a_spectator_follows_the_cards_and_sees_no_hand(visit):
    host, guest, spectator = [await (await visit()).sign_up() for _ in range(3)]
    await gather_at_table(host, guest)
    await spectator.page.goto(host.page.url)
    await spectator.sees("You are watching")
    view = (await host.match())["view"]
    await (host if view["turn"] == view["seat"] else guest).play()
    await expect(spectator.page.locator(".played")).to_have_count(1)
    await expect(spectator.page.locator(".card[role=img]")).to_have_count(1)
    await spectator.check_page()

    await asyncio.gather(host.play_unseen(), guest.play_unseen())
    # A reload goes straight to the result, without waiting for each card to be shown.
    await asyncio.gather(*(each.page.reload() for each in (host, guest, spectator)))
    await spectator.sees("The deal is over")
    await guest.button("Leave the table").click()
    await expect(guest.page).to_have_url(re.compile("/filya$"))
    await host.sees("A player has left")
