"""What a visitor does on Ardoise's slate."""

from playwright.async_api import expect

from kermesse_sdk.ardoise.sums import solve
from tests.battle.ardoise.table import ruleset_with

# Two sums a round and two rounds a lounge, with time for a browser on a busy machine.
RULESET = ruleset_with(
    focus={"questions": 2, "base_gold": 5, "question_ms": [60_000] * 6},
    training={"question_ms": 60_000},
    flag={"training_ms": 0},
    house={"bots": 4},
    season={"runs_to_rank": 7},
    lounge={"rounds": "{ choices = [2, 6], default = 6 }"},
)


class Pupil:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page

    async def press(self, target):
        await (target.tap() if self.visitor.touch else target.click())

    async def send(self, command):
        await self.press(self.page.locator(f"[data-send={command}]"))

    async def at(self, phase):
        await expect(self.page.locator(".ar-desk")).to_have_attribute("data-phase", phase)

    async def rested(self):
        """Keys, like taps, are ignored for an instant after each command."""
        await expect(self.page.locator(".ar-stage [aria-disabled=true]")).to_have_count(0)

    async def solution(self):
        await expect(self.page.locator(".ar-pad button").first).to_be_enabled()
        text = await self.page.locator(".ar-sum").inner_text()
        return solve(text.removesuffix(" = ?").replace(":", "÷"))

    async def answer(self, *, right=True):
        index = (await self.solution() - right) % 16
        await self.press(self.page.locator(".ar-pad button").nth(index))

    async def focus(self, *rights):
        await self.send("start_focus")
        for right in rights:
            await self.answer(right=right)
        await self.at("shop")

    async def buy(self, count):
        for bought in range(1, count + 1):
            await self.press(self.page.locator(".ar-offer:enabled:not(.ar-dear)").first)
            await self.send("buy")
            await expect(self.page.locator(".ar-offer:disabled")).to_have_count(bought)

    async def leave_shop(self):
        """Past the warning, if he would lose gold."""
        await self.press(self.page.locator(".ar-shop > .ar-buttons > button").last)
        if await self.page.locator("dialog").count():
            await self.send("close_shop")

    async def fight(self):
        await self.send("give_order")
        await self.press(self.page.locator(".ar-controls button").last)
        await expect(self.page.locator(".ar-verdict")).to_be_visible()

    async def units(self):
        """His own slate, by slot."""
        slots = self.page.locator(".ar-stage > .ar-slots").last.locator("button")
        names = "cells => cells.map(cell => cell.querySelector('.ar-name')?.textContent ?? null)"
        return await slots.evaluate_all(names)

    async def check_fits(self):
        await self.visitor.check_page()
        height = await self.page.evaluate("document.documentElement.scrollHeight")
        assert height <= self.page.viewport_size["height"]
