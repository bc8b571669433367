"""A person with a browser: what he does on the pages, and what must hold on each."""

import os
import re
import secrets
import shutil
from pathlib import Path

from playwright.async_api import expect

from tests.support.waiting import eventually

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PASSWORD = "a long password"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=45_000)


async def launch(playwright):
    # The headless shell draws the same pages in half the time, having no windows to build.
    found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    path = os.environ.get("KERMESSE_CHROMIUM") or next(filter(None, found), None)
    assert path, "Install Chromium, or name its executable in KERMESSE_CHROMIUM."
    return await playwright.chromium.launch(executable_path=path)


def fresh_name(stem="Guest"):
    return f"{stem} {secrets.randbelow(10**8)}"


class Visitor:
    def __init__(self, context, page, touch):
        self.context = context
        self.page = page
        self.touch = touch
        self.name = None
        self.errors = []
        context.on("weberror", lambda event: self.errors.append(str(event.error)))
        context.on("console", self._note)

    @classmethod
    async def arrive(cls, browser, url, *, phone=False, **options):
        device = PHONE if phone else DESKTOP
        # With no GPU, drawing the animations would take most of the tests' time.
        usual = {"locale": "en", "reduced_motion": "reduce"}
        context = await browser.new_context(base_url=url, **usual | device | options)
        return cls(context, await context.new_page(), touch=phone)

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def expect_refusals(self, *statuses):
        """Chromium logs each 4xx answer as an error. These are the ones that the test asked for."""
        assert [re.search(r"status of (\d+)|$", text)[1] for text in self.errors] == [
            str(status) for status in statuses
        ], self.errors
        self.errors.clear()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def link(self, name):
        return self.page.get_by_role("main").get_by_role("link", name=name)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    async def sees(self, text):
        await expect(self.page.locator("body")).to_contain_text(text)

    async def submit_account(self, name, password=PASSWORD):
        self.name = name
        await self.page.locator("[name=name]").fill(name)
        await self.page.locator("[name=password]").fill(password)
        await self.page.locator("[name=password]").press("Enter")

    async def sign_up(self, name=None):
        await self.page.goto("/sign-up?next=/filya")
        await self.submit_account(name or fresh_name())
        await expect(self.page.locator(".mode-bot")).to_be_visible()
        await expect(self.page.locator(".purse .money")).to_have_text(re.compile(r"^1\D?000$"))
        return self

    async def api(self, method, path, body=None):
        """Asks the server behind the page's back, to set a scene or to check the page against."""
        token = await self.page.evaluate("localStorage['kermesse.token']")
        headers = {"Authorization": f"Bearer {token}"}
        response = await self.context.request.fetch(path, method=method, headers=headers, data=body)
        assert response.ok, await response.text()
        return await response.json()

    @property
    def match_id(self):
        return re.search(r"/matches/([^/]+)", self.page.url)[1]

    async def match(self):
        return await self.api("GET", f"/v1/matches/{self.match_id}")

    async def send(self, command):
        body = {"id": secrets.token_hex(8), "command": command}
        return await self.api("POST", f"/v1/matches/{self.match_id}/commands", body)

    async def join(self, mode):
        await self.page.locator(f".mode-{mode} .primary").click()

    async def is_seated(self):
        await expect(self.page.locator("[data-card]")).to_have_count(9)

    async def hand(self):
        await expect(self.page.locator("[data-card]").first).to_be_visible()
        return await self.page.locator("[data-card]").evaluate_all(
            "cards => cards.map(card => card.dataset.card)"
        )

    async def legal_card(self):
        """Waits for his turn, and names the weakest card that is marked as legal."""
        return await self.page.locator("[data-card].legal").last.get_attribute("data-card")

    async def touch_card(self, card, *, illegal=False):
        """Aims at the corner with the index, which the next card leaves uncovered."""
        action = self.card(card).tap if self.touch else self.card(card).click
        await action(position={"x": 20, "y": 30}, force=illegal)

    async def play(self, card=None):
        card = card or await self.legal_card()
        await expect(self.card(card)).to_have_class(re.compile("legal"))
        if self.touch:
            await self.touch_card(card)
            await expect(self.card(card)).to_have_class(re.compile("lifted"))
        await self.touch_card(card)
        await expect(self.card(card)).to_have_count(0)
        return card

    async def play_out(self, cards=9):
        for _ in range(cards):
            await self.play()

    async def play_unseen(self):
        """Plays his cards through the API, for tests that are about what comes after."""

        async def step():
            match = await self.match()
            while match["legal"]:
                match = await self.send(match["legal"][0])
            return match["finished"]

        await eventually(step, seconds=60)

    async def check_page(self):
        """Nothing sticks out sideways, and axe finds nothing."""
        await expect(self.page.locator("h1").first).to_be_attached()
        await expect(self.page.locator(".loading")).to_have_count(0)
        overflow = await self.page.evaluate("document.documentElement.scrollWidth")
        assert overflow <= self.page.viewport_size["width"], self.page.url
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        violations = await self.page.evaluate(
            """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
              .flatMap(({id, nodes}) => nodes.map(node => [id, node.html, node.failureSummary]))"""
        )
        assert violations == [], (self.page.url, violations)

    async def check_table_fits(self):
        """The page does not scroll, and every seat and card lies inside the window."""
        outside = await self.page.evaluate(
            """() => [document.body, ...document.querySelectorAll(".seat, .felt .card")]
                .filter(element => {
                    const {left, top, right, bottom} = element.getBoundingClientRect();
                    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
                })
                .map(element => element.outerHTML.slice(0, 120))"""
        )
        assert outside == []


async def gather_at_table(host, *guests, mode="two"):
    """Seats them at a private table, where no other test's ticket can turn up."""
    await host.page.locator(f".mode-{mode} .button:not(.primary)").click()
    link = await host.page.locator(".copy-link input").input_value()
    for guest in guests:
        await guest.page.goto(link)
        await guest.page.locator(".chair button").first.click()
        await expect(guest.page.locator(".chair .primary")).to_have_count(0)
    for visitor in (host, *guests):
        await visitor.is_seated()
