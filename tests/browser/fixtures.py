import pytest
from playwright.async_api import async_playwright

from tests.browser.visitor import Visitor, launch


@pytest.fixture(scope="module")
async def chromium():
    async with async_playwright() as playwright:
        yield await launch(playwright)


@pytest.fixture
def site(stack):
    """The stack that visitors go to. A module may put its own in its place."""
    return stack


@pytest.fixture
async def visit(chromium, site):
    """`await visit(phone=, locale=, …)` opens a browser. An error in its console fails the test."""
    visitors = []

    async def arrive(**options):
        visitors.append(await Visitor.arrive(chromium, site.url, **options))
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        await visitor.context.close()
    assert errors == []


@pytest.fixture
def enter(visit, site):
    """A browser in which this player is signed in, at this page."""

    async def open_page(player, path, **options):
        stored = [{"name": "kermesse.token", "value": player.token}]
        state = {"cookies": [], "origins": [{"origin": site.url, "localStorage": stored}]}
        visitor = await visit(storage_state=state, **options)
        await visitor.page.goto(path)
        return visitor

    return open_page
