"""A Boufbowl coach at his page."""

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
