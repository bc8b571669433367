"""Someone at an Etherlords campaign's screen."""

from playwright.async_api import expect

# The middle of the copy of a territory that lies nearest to the middle of the map.
WHERE = """number => {
    const pane = document.querySelector(".el-pane").getBoundingClientRect();
    const gap = ({x, y}) => Math.hypot(x - pane.x - pane.width / 2, y - pane.y - pane.height / 2);
    const {x, y} = [...document.querySelectorAll(`.el-pane [data-territory="${number}"]`)]
        .map(cell => new DOMPoint().matrixTransform(cell.getScreenCTM()))
        .sort((one, other) => gap(one) - gap(other))[0];
    return [x, y];
}"""


class General:
    def __init__(self, visitor):
        self.visitor = visitor
        self.page = visitor.page
        self.panel = self.page.locator(".el-panel")
        self.draft = self.panel.locator("textarea")
        self.dialog = self.page.get_by_role("dialog")

    async def reaches(self, turn, stage="orders"):
        await expect(self.page.locator(f'[data-turn="{turn}"][data-stage={stage}]')).to_be_visible()

    async def open(self, tab):
        await self.page.locator(".el-tabs").get_by_role("button", name=tab).click()

    async def press(self, name):
        await self.page.get_by_role("main").get_by_role("button", name=name, exact=True).click()

    async def confirm(self, name):
        await self.press(name)
        await self.dialog.get_by_role("button", name=name).click()
        await expect(self.dialog).to_have_count(0)

    async def where(self, territory):
        await expect(self.drawn(f'[data-territory="{territory}"]').first).to_be_attached()
        return await self.page.evaluate(WHERE, territory)

    async def tap(self, territory):
        touch = self.page.touchscreen.tap if self.visitor.touch else self.page.mouse.click
        await touch(*await self.where(territory))

    def drawn(self, selector):
        return self.page.locator(f".el-pane {selector}")

    async def each(self, attribute):
        """The values of a data attribute on the map, however many times the world repeats."""
        found = self.drawn(f"[data-{attribute}]")
        await expect(found.first).to_be_attached()
        return set(await found.evaluate_all(f"all => all.map(one => one.dataset.{attribute})"))

    def chip(self, hero):
        return self.page.locator(f"[data-hero={hero}]")

    async def send(self):
        await self.page.locator(".el-send .button").click()
        await expect(self.page.locator(".el-send .button")).to_have_count(0)

    async def save(self, name):
        async with self.page.expect_download() as saving:
            await self.press(name)
        return (await (await saving.value).path()).read_bytes()
