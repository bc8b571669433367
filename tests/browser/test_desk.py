"""A day at support's and finance's desk."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.social.office import open_office
from tests.support.players import PASSWORD, new_name, play_out, silver

pytest_plugins = ["tests.browser.fixtures"]

REASON = "<b>Ticket</b> 7"
COUNT_CLICKS = """() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++, true);
}"""


@pytest.fixture(scope="module")
async def site(servers):
    async with open_office(servers, second_factor=False) as office:
        office.support, office.finance = await asyncio.gather(
            office.staff("support"), office.staff("finance")
        )
        yield office


async def confirm(visitor, **fields):
    dialog = visitor.page.get_by_role("dialog")
    for label, text in ({"Reason": REASON} | fields).items():
        await dialog.get_by_label(label).fill(text)
    await dialog.locator("[type=submit]").click()


async def test_three_clicks_lead_from_an_old_name_to_the_replay_of_a_private_deal(site, enter):
    (ann, bob), matches = await site.table("two")
    await play_out(*matches)
    await ann.request("PUT", "/v1/me/name", {"name": new_name(), "password": PASSWORD})

    agent = await enter(site.support, "/staff")
    await agent.page.evaluate(COUNT_CLICKS)
    await agent.page.get_by_label("former name").fill(ann.name)
    await agent.button("Find").click()
    await agent.sees(f"Former names: {ann.name}")
    await agent.check_page()
    await agent.link(re.compile("Table entry")).click()
    await expect(agent.page.get_by_role("link", name=bob.name, exact=True)).to_be_visible()
    await agent.check_page()
    await agent.link("Watch the replay").click()
    await expect(agent.page).to_have_url(re.compile(f"/{matches[0].match_id}/replay$"))
    await expect(agent.page.get_by_role("region", name=bob.name)).to_be_visible()
    assert await agent.page.evaluate("window.clicks") == 3


async def test_a_large_refund_waits_for_finance_and_a_stuck_deal_is_voided(site, enter):
    (ann, bob), _ = await site.table("two")
    agent = await enter(site.support, f"/staff/escrows?account={ann.account_id}", phone=True)
    await agent.sees(bob.name)
    await agent.check_page()
    await agent.button("Void…").click()
    await confirm(agent)
    await agent.sees("No escrow is open")
    assert await silver(bob) == 1000

    await agent.page.goto(f"/staff/wallets/{ann.account_id}")
    await agent.button("Refund or adjust…").click()
    await agent.sees("Left under the cap: 1,000")
    await confirm(agent, Amount="1001")
    await expect(agent.button("Withdraw")).to_be_visible()

    accountant = await enter(site.finance, "/staff/adjustments")
    await accountant.button("Approve…").click()
    await accountant.button("Confirm").click()
    await accountant.sees("No adjustment is waiting")
    await accountant.link("Postings").click()
    await accountant.page.get_by_label("Amount from").fill("1001")
    await accountant.page.keyboard.press("Enter")
    await expect(accountant.page.locator(".posting")).to_have_count(1)
    await accountant.check_page()
    await accountant.page.locator(".posting a").click()
    await accountant.sees(REASON)
    await accountant.button("Reverse…").click()
    await confirm(accountant)
    await accountant.sees("Undoes")
    assert await silver(ann) == 1000

    await agent.page.goto("/staff/log")
    for act in ("Match voided", "Adjustment approved", "Ledger entry reversed"):
        await expect(agent.page.locator(".act", has_text=act)).to_contain_text(REASON)
    player = await enter(ann, "/wallet", locale="fr")
    await player.sees("Remboursement de l’assistance")
