import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.visitor import fresh_name

pytest_plugins = ["tests.browser.fixtures"]

FIRST_PAGE_LIMIT = 150_000
SOURCE = Path(__file__).parents[2] / "web/src"
# Reasons of routes that no page calls.
NOT_FOR_PLAYERS = {"CLOCK_TOO_FAR", "NOT_A_STAFF_ROLE"}


@pytest.mark.parametrize(
    ("language", "scheme", "phone", "banner"),
    [
        ("en", "dark", False, "Test mode"),
        ("fr", "dark", True, "Mode test"),
        ("ru", "light", True, "Тестовый режим"),
    ],
    ids=["en", "fr", "ru"],
)
async def test_every_page_passes_axe_and_fits_the_window(visit, language, scheme, phone, banner):
    player = await visit(locale=language, color_scheme=scheme, phone=phone)

    async def check(landmark):
        await expect(player.page.locator(landmark).first).to_be_visible()
        await expect(player.page.locator(".test-banner")).to_contain_text(banner)
        await expect(player.page.locator("html")).to_have_attribute("lang", language)
        await player.check_page()

    async def open_page(path, landmark):
        await player.page.goto(path)
        await check(landmark)

    await open_page("/", ".hero")
    await open_page("/sign-in", "form")
    await open_page("/sign-up", "form")
    await open_page("/filya/rules", ".ranks")
    await open_page("/filya/lesson", ".coach")
    await open_page("/nowhere", "h1")

    await player.sign_up(fresh_name("W" * 15))
    await player.page.locator("[aria-expanded]").last.click()
    await check(".menu")
    await player.page.keyboard.press("Escape")
    await player.join("three")
    await check(".chairs")
    await player.page.locator(".waiting-room > button").click()
    await player.page.locator(".mode-pairs .button:not(.primary)").click()
    await check(".copy-link")
    await player.page.locator(".waiting-room > .quiet").click()

    await player.join("bot")
    await check(".legal")
    await player.check_table_fits()
    await player.page.locator(".trump-plaque").click()
    await check("dialog .card")
    await player.page.keyboard.press("Escape")
    await player.play_unseen()
    await player.page.reload()
    await check(".rematch .primary:enabled")
    await open_page(f"{player.page.url}/replay", ".open-hand")
    await player.check_table_fits()
    await open_page("/history", ".history li")
    await open_page("/wallet", ".statement li")


async def test_a_link_to_nothing_says_so(visit):
    player = await (await visit()).sign_up()
    await player.page.goto("/filya/matches/filya-missing")
    await player.sees("There is no such game")
    await player.page.goto("/filya/tables/missing")
    await player.sees("This table has been cleared away")
    await player.link("Back to the tables").click()
    await expect(player.page.locator(".mode")).to_have_count(5)
    assert player.errors and all("status of 404" in error for error in player.errors)
    player.errors.clear()


async def test_a_page_that_cannot_load_its_data_says_so_and_recovers(visit):
    visitor = await visit()
    await visitor.page.route("**/v1/games/filya", lambda route: route.abort())
    await visitor.page.goto("/filya/rules")
    await visitor.sees("The server cannot be reached")
    await visitor.page.unroute("**/v1/games/filya")
    await visitor.sees("You have 30 seconds for a move")
    assert all("ERR_FAILED" in error for error in visitor.errors)
    visitor.errors.clear()


async def test_the_first_page_weighs_under_150_kb_and_loads_one_language_and_no_game(visit):
    visitor = await visit(locale="ru")
    await visitor.page.goto("/", wait_until="networkidle")
    await visitor.sees("На ярмарку")
    sizes = await visitor.page.evaluate(
        """() => ["navigation", "resource"]
            .flatMap(type => performance.getEntriesByType(type))
            .map(entry => [entry.name, entry.transferSize])"""
    )
    urls = sorted(url for url, _ in sizes)
    weight = sum(size for _, size in sizes)
    print(f"first page: {weight} bytes in {len(urls)} requests")
    assert all(url.startswith(visitor.page.url) for url in urls)
    assert 0 < weight < FIRST_PAGE_LIMIT
    assert set(re.findall(r"/assets/(en|fr|ru|\w+Page)-", " ".join(urls))) == {"HomePage", "ru"}


async def test_every_refusal_that_a_player_can_meet_has_its_own_words(visit):
    document = await (await (await visit()).context.request.get("/openapi.json")).text()
    reasons = set(re.findall(r"\b[A-Z]+(?:_[A-Z]+)+\b", document))
    # The type check holds French and Russian to the English keys.
    english = "".join(path.read_text() for path in SOURCE.rglob("en.ts"))
    assert {"NAME_TAKEN", "TABLE_FULL"} < reasons
    assert {reason for reason in reasons if f"{reason}:" not in english} <= NOT_FOR_PLAYERS


async def test_a_page_that_a_drop_kept_from_loading_comes_with_the_network(visit):
    visitor = await visit()
    await visitor.page.goto("/sign-in")
    await expect(visitor.page.locator("[name=password]")).to_be_visible()
    await visitor.context.set_offline(True)
    await visitor.page.locator(".brand").click()
    await visitor.sees("This page did not load")
    await visitor.context.set_offline(False)
    await expect(visitor.link("Join the fair")).to_be_visible()
    assert all("ERR_INTERNET_DISCONNECTED" in error for error in visitor.errors), visitor.errors
    visitor.errors.clear()
