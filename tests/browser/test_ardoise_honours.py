"""What a winner sees: the end of his run, of his duel and of his season."""

import pytest
from playwright.async_api import expect

from tests.matchmaking.ardoise.school import open_school, until_credits

pytest_plugins = ["tests.browser.fixtures"]

LINES = """cells => cells.map(cell => {
    const text = new Range();
    text.selectNodeContents(cell);
    return new Set([...text.getClientRects()].map(box => box.top)).size;
})"""


@pytest.fixture(scope="module")
async def school(servers):
    async with open_school(servers) as opened:
        yield opened


@pytest.fixture
def site(school):
    return school.office


async def test_a_won_run_and_then_its_closed_season_show_their_credits(school, enter):
    ann, bob = await school.office.players(2)
    for _ in range(2):
        await school.run(bob, "wlw")
        match = await school.run(ann, "ww")
    visitor = await enter(ann, f"/ardoise/matches/{match.match_id}", phone=True)
    await expect(visitor.page.locator(".ar-end .money")).to_have_text("+5")
    await visitor.sees("Rating 1024 (+6)")
    await visitor.check_page()

    year = school.year()
    await school.go_to(year, 2, 1, 0, 1)
    await until_credits(await school.office.sign_in(ann.name), 2 * 5 + 150)
    await visitor.page.goto("/ardoise/rankings")
    await visitor.page.get_by_role("main").get_by_role("combobox").select_option(f"{year}-01")
    rows = visitor.page.locator(".ar-table tbody tr")
    await expect(rows.nth(0)).to_contain_text(ann.name)
    await expect(rows.nth(1)).to_contain_text(bob.name)
    await expect(rows.nth(0).locator(".money")).to_have_text("150")
    await visitor.check_page()


async def test_a_duel_for_a_stake_tells_each_side_how_it_ended(school, enter):
    ann, bob = await school.office.players(2)
    for player in (ann, bob):
        await player.top_up("credits", 100)
    await school.sql("DELETE FROM ghosts")
    duel = await ann.ardoise.challenge(bob.account_id, 30)
    await bob.ardoise.accept(duel.duel_id)
    for player, verdicts in ((ann, "ww"), (bob, "wll")):
        await school.play(await player.ardoise.play_duel(duel.duel_id), verdicts)
    await until_credits(ann, 130)
    for player, words, phone in ((ann, "You won", True), (bob, "You lost", False)):
        visitor = await enter(player, f"/ardoise/duels/{duel.duel_id}", phone=phone)
        await visitor.sees(words)
        cells = visitor.page.locator(".ar-table :is(th, td)")
        assert await cells.evaluate_all(LINES) == [1] * 12
        await visitor.check_page()
