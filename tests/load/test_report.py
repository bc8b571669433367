import re
from collections import Counter

import pytest
from playwright.async_api import async_playwright

from kermesse_cli.load import page, report
from kermesse_cli.load.messages import Counted
from kermesse_cli.load.outcome import Outcome
from kermesse_cli.load.plan import Plan
from kermesse_cli.load.plots import Series, line_chart
from kermesse_cli.load.queues import Worker
from kermesse_cli.load.tally import Counts
from tests.browser.visitor import launch
from tests.load.reading import tables_of

MARKUP = '"><img src=x><script>alert(1)</script>'


def outcome_of(seconds):
    """Ten commands a second."""
    outcome = Outcome(Plan("filya", "", 4, seconds))
    for second in range(int(seconds)):
        counts = Counts(commands=10)
        counts.latencies.add(0.002 * (second + 1))
        outcome.add(0, Counted({second: counts}))
    return outcome


def html(outcome, server="localhost"):
    return page.html(outcome, report.figures(outcome), server)


@pytest.mark.parametrize("seconds", [1, 7, 301, 1000])
def test_a_steady_rate_is_drawn_steady_to_the_end(seconds):
    throughput = tables_of(html(outcome_of(seconds)))["Throughput"]
    assert set(throughput["answered"]) == {10} and throughput["second"][-1] == seconds


def test_a_line_is_drawn_to_scale_and_breaks_at_a_gap():
    chart = line_chart("", [Series("", [(0, 0), (5, 100), (6, None), (10, 50)])], 10)
    assert re.findall(r' d="(.*?)"', chart) == [
        "M0.0 166.0L0.0 166.0 500.0 10.0M1000.0 88.0L1000.0 88.0"
    ]


def test_queue_age_that_could_not_be_had_is_never_drawn_as_zero():
    outcome = outcome_of(5)
    outcome.queues.trouble = "No token."
    assert "Not measured. No token." in html(outcome)
    assert tables_of(html(outcome))["Queue age"] == {}
    outcome.queues.readings = {0: {"w": Worker(1, 2.5)}, 2: {}, 4: {"w": Worker(1, 0)}}
    assert tables_of(html(outcome))["Queue age"]["w"] == [2.5, None, 0]


async def test_the_page_needs_nothing_else_fits_a_phone_and_keeps_the_servers_words_as_text():
    outcome = outcome_of(90)
    outcome.add(0, Counted({3: Counts(errors=Counter([MARKUP]))}))
    outcome.stopped = outcome.queues.trouble = MARKUP
    outcome.queues.readings = {0: {MARKUP: Worker(1, 120_000)}}
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        tab = await browser.new_page(viewport={"width": 360, "height": 700})
        asked = []
        tab.on("request", lambda request: asked.append(request.url))
        await tab.set_content(html(outcome, MARKUP))
        assert await tab.get_by_role("img").count() == 6
        assert not asked and await tab.locator("img, script, link").count() == 0
        assert MARKUP in await tab.locator("dl").inner_text()
        await tab.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert await tab.evaluate("document.documentElement.scrollWidth") == 360
        lefts = "[...document.querySelectorAll('text')].map(t => t.getBoundingClientRect().left)"
        assert min(await tab.evaluate(lefts)) >= 0
        await browser.close()
