"""Debt, lapsed tickets, missed moves and restarts, on a stack whose clock and fines are ours."""

import asyncio
import re
import secrets
from importlib.resources import files

import pytest
from playwright.async_api import expect

from tests.browser.visitor import gather_at_table
from tests.support.waiting import eventually

pytest_plugins = ["tests.browser.fixtures"]


@pytest.fixture(scope="module")
async def site(module_stack):
    """Every fine, and the stink, is more than a newcomer has, and tickets lapse quickly."""
    ruleset = (files("kermesse_cards.filya") / "ruleset.toml").read_text()
    ruleset = re.sub(r"(_fine|stink_payment) = \d+", r"\1 = 5000", ruleset)
    env = {"KERMESSE_TICKET_MS": "5000"}
    return await module_stack(rulesets={"filya": ruleset}, env=env).start()


async def make_admin(site, player):
    granted = await site.cli("staff", "grant", player.name, "admin")
    assert granted.returncode == 0, granted.stderr
    await player.page.evaluate("localStorage['kermesse.token'] = ''")
    await player.page.goto("/sign-in?next=/filya")
    await player.submit_account(player.name)
    await expect(player.page.locator(".mode-bot")).to_be_visible()


async def move_clock(admin, seconds):
    body = {"id": secrets.token_hex(8), "advance_ms": seconds * 1000}
    await admin.api("POST", "/v1/test/clock", body)


async def test_a_debtor_sees_his_credit_and_is_pointed_to_the_bot(visit):
    players = [await (await visit(phone=True)).sign_up() for _ in range(2)]
    await gather_at_table(*players)
    while True:
        await asyncio.gather(*(player.play_unseen() for player in players))
        result = (await players[0].match())["view"]["result"]
        nets = [seat["net"] for seat in result["seats"]]
        debtors = [player for player, net in zip(players, nets, strict=True) if net < -1000]
        if debtors:
            break
        for player in players:
            await player.page.reload()
            await player.button("Another deal").click()
        await asyncio.gather(*(player.is_seated() for player in players))

    debtor = debtors[0]
    await expect(debtor.page.locator(".purse")).to_contain_text("Credit −")
    await debtor.page.locator(".purse").click()
    await expect(debtor.page.locator(".balance.in-debt")).to_contain_text("Credit")
    await debtor.check_page()
    await debtor.link("Table entry").first.click()
    await debtor.button("Another deal").click()
    await debtor.sees("until your credit is paid off")
    debtor.expect_refusals(409)
    await debtor.button("Earn silver against the bot").click()
    await debtor.is_seated()


async def test_a_player_whose_moves_were_missed_takes_his_seat_back(visit, site):
    dozer, other = [await (await visit()).sign_up() for _ in range(2)]
    await make_admin(site, other)
    await gather_at_table(dozer, other)

    async def it_is_the_dozers_turn():
        if legal := (await other.match())["legal"]:
            await other.send(legal[0])
        return (await dozer.match())["legal"]

    for cards_left in (8, 7):
        await eventually(it_is_the_dozers_turn)
        await move_clock(other, 31)
        await expect(dozer.page.locator("[data-card]")).to_have_count(cards_left)

    await expect(other.page.locator(".seat.far")).to_contain_text("bot is playing")
    await dozer.sees("A bot is playing for you")
    await dozer.button("I’m back").click()
    await expect(other.page.locator(".seat-absence")).to_have_count(0)


async def test_a_ticket_that_lapsed_while_the_phone_slept_is_explained(visit):
    sleeper, onlooker = [await (await visit()).sign_up() for _ in range(2)]
    await sleeper.join("four")
    await onlooker.sees(f"{sleeper.name} is waiting")
    await sleeper.page.goto("about:blank")
    await expect(onlooker.page.locator(".mode-four")).to_contain_text("Nobody is waiting")
    await sleeper.page.goto("/filya/waiting")
    await sleeper.sees("your place was given up")
    await sleeper.button("Wait again").click()
    await sleeper.sees("Waiting for 3 more players")


async def test_a_deal_goes_on_after_the_gateway_is_killed(visit, site):
    player = await (await visit()).sign_up()
    await player.join("bot")
    await player.play()
    await asyncio.gather(site.kill("gateway"), player.sees("Reconnecting"))
    await player.play()
    await player.legal_card()
    assert len((await player.match())["view"]["hand"]) == 7
    assert all("ERR_" in error or "503" in error for error in player.errors), player.errors
    player.errors.clear()


async def test_a_voided_deal_is_explained_and_its_entry_comes_back(visit, site):
    players = [await (await visit(phone=True)).sign_up() for _ in range(2)]
    await gather_at_table(*players)
    assert (await site.cli("void", players[0].match_id)).returncode == 0
    await players[0].sees("Deal called off")
    await expect(players[0].page.locator(".purse")).to_contain_text("1,000")
    await players[0].check_page()
