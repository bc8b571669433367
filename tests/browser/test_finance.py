"""Finance's pages: the close, a reconciliation and an export."""

import asyncio
from pathlib import Path

import pytest
from playwright.async_api import expect

from kermesse_battle.service import SERVICE as BATTLE
from kermesse_campaign.service import SERVICE as CAMPAIGN
from kermesse_cards.service import SERVICE as CARDS
from kermesse_core.errors import Unavailable
from kermesse_ledger.reports.exports import reading
from kermesse_matchmaking.service import SERVICE as MATCHMAKING
from tests.ledger.reports.support import open_bureau, records
from tests.ledger.support import BURN, transfer

pytest_plugins = ["tests.browser.fixtures"]


@pytest.fixture(scope="module")
async def site(servers):
    async with open_bureau(servers, MATCHMAKING, CARDS, BATTLE, CAMPAIGN) as bureau:
        bureau.at("2025-03-02T12:00Z")
        zoe = await bureau.named("Zoé")
        await bureau.grant(zoe, 5, "pay-1")
        await bureau.grant(zoe, 20, "pay-2")
        bureau.at("2025-03-31T22:30Z")
        await bureau.ledger.must_post(
            transfer("house:prizes", zoe.account_id, 300, kind="prize", reference="spring-cup"),
            transfer(zoe.account_id, BURN, 1340, debt=True),
        )
        bureau.at("2025-04-10T12:00Z")
        yield bureau


async def saved_by(visitor, button):
    async with visitor.page.expect_download() as download:
        await visitor.button(button).click()
    return await asyncio.to_thread(Path(await (await download.value).path()).read_bytes)


async def test_a_close_follows_its_time_zone_and_leads_to_its_export(site, enter, monkeypatch):
    clerk = await enter(site.clerk, "/staff/close?month=2025-03", timezone_id="Europe/Paris")
    page = clerk.page
    closing = page.get_by_role("row", name="Closing balance").first.get_by_role("cell")
    await expect(closing).to_have_text(["2,000", "25", "0"])
    await page.get_by_label("Time zone").select_option("UTC")
    await expect(closing).to_have_text(["960", "25", "0"])
    await clerk.sees("1 player owes 40 silver")
    await expect(clerk.link("spring-cup")).to_be_visible()
    chart = page.get_by_role("slider", name="Sources and sinks by day")
    await chart.press("Home")
    await chart.press("ArrowRight")
    await expect(chart).to_have_attribute("aria-valuetext", "Mar 2: Sources 1,000, Sinks 0")
    await clerk.check_page()
    sheet = [list(row.values()) for row in records(await saved_by(clerk, "Save as CSV"))]
    assert ["Debts at the month’s end", "Zoé", "Silver", "40"] in sheet

    await clerk.link("Exports").last.click()
    await page.get_by_label("Account").select_option("player")
    await page.get_by_label("Player’s name").fill("zoé")
    rows = records(await saved_by(clerk, "Export"))
    assert [row["amount"] for row in rows] == ["1000", "5", "20", "300", "-1340"]
    await clerk.sees("Saved as kermesse-postings-2025-03-01-to-2025-03-31.csv")
    await clerk.check_page()

    async def breaking(*_):
        yield []
        raise Unavailable("UNAVAILABLE")

    monkeypatch.setattr(reading.Reader, "postings", breaking)
    await clerk.button("Export").click()
    await clerk.sees("The download broke off, and nothing was saved")
    assert all("ERR_INCOMPLETE_CHUNKED_ENCODING" in error for error in clerk.errors)
    clerk.errors.clear()


async def test_a_reconciliation_asks_what_it_cannot_tell(site, enter):
    clerk = await enter(site.clerk, "/staff/reconcile", phone=True, locale="fr")
    text = (
        "Relevé\nPièce;Date;Joueur;Montant\npay-1;02/03/2025;Zoé;4,95\n"
        "<b>pay-3;02/03/2025;=1,=2;9,90"
    )
    file = {"name": "mars.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    await clerk.page.locator("[type=file]").set_input_files(file)
    await clerk.button("1. Pièce").click()
    await clerk.page.get_by_label("Prix d’une pièce d’or").fill("0,99")
    await clerk.page.keyboard.press("Enter")
    await expect(clerk.button("3 févr. 2025")).to_be_visible()
    await clerk.check_page()
    await clerk.button("2 mars 2025").click()
    await clerk.sees("2 écarts")
    await expect(clerk.page.locator(".fin-group strong")).to_have_text(["<b>pay-3", "pay-2"])
    await clerk.check_page()
    rows = records(await saved_by(clerk, "Enregistrer en CSV"), ";")
    assert [(row["Or payé"], row["Versé"]) for row in rows] == [("10", ""), ("", "20")]
    assert "'=1,'=2" in rows[0].values()
    clerk.expect_refusals(400, 400, 400)
