"""A Boufbowl coach at his page."""

import secrets

from playwright.async_api import expect

WHERE = """(pane, [column, row]) => {
    const cell = new DOMPoint(15 * column, Math.sqrt(300) * (row + (column & 1) / 2 - 0.25));
    const {x, y} = cell.matrixTransform(pane.querySelector(".bb-world").getScreenCTM());
    const box = pane.getBoundingClientRect();
    return {x: x - box.x, y: y - box.y};
}"""


class Coach:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page

    async def view(self):
        return (await self.visitor.match())["view"]

    async def press(self, selector, **options):
        target = self.page.locator(selector).first
        await (target.tap if self.visitor.touch else target.click)(**options)

    async def tap(self, cell):
        where = await self.page.locator(".bb-pane").evaluate(WHERE, list(cell))
        await self.press(".bb-pane", position=where)

    async def choose(self, player):
        await self.press(f'.bb-chip[data-player="{player}"]')

    async def give(self, *elements):
        for element in elements:
            await self.press(f"[data-element={element}]")

    async def pass_to(self, player):
        await self.press("[data-action=pass]")
        await self.press(f'.bb-targets [data-player="{player}"]')

    async def saved(self):
        await expect(self.page.locator(".bb-confirm")).to_have_attribute("data-saved", "true")

    async def confirm(self):
        await self.press(".bb-confirm")

    async def reaches(self, turn, stage="orders"):
        screen = self.page.locator(f'.bb-match[data-turn="{turn}"][data-stage={stage}]')
        await expect(screen).to_be_visible()

    async def check_screen(self):
        """Besides a page's checks: a match needs no scrolling."""
        await self.visitor.check_page()
        assert await self.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


class Statue:
    """An opponent whose players keep to the touchlines and never move."""

    def __init__(self, player, match_id):
        self.player = player
        self.path = f"/v1/matches/{match_id}"

    async def confirm(self):
        view = (await self.player.request("GET", self.path))["view"]
        command = {"type": "orders", "turn": view["turn"], "players": []}
        if placing := view["placing"]:
            spots = [
                {"player": spot["player"], "cell": max(zone["cells"], key=_out_of_the_way)}
                for spot, zone in zip(placing["players"], placing["zones"], strict=True)
            ]
            command |= {"type": "place", "players": spots}
        body = {"id": secrets.token_hex(8), "command": command}
        await self.player.request("POST", f"{self.path}/commands", body)


def _out_of_the_way(cell):
    return abs(cell[1]), -cell[1]
