import json


class Line:
    """Stands between a page and the real socket, to hold its commands back or cut it."""

    def __init__(self):
        self.commands = []
        self.holding = False
        self.down = False

    async def attach(self, visitor):
        await visitor.page.route_web_socket("**/v1/stream", self._connect)
        return self

    async def _connect(self, page_end):
        if self.down:
            await page_end.close(code=1013)
            return
        self._page_end = page_end
        self._server_end = page_end.connect_to_server()
        page_end.on_message(self._from_page)

    def _from_page(self, text):
        frame = json.loads(text)
        if frame["type"] == "command":
            self.commands.append(frame)
            if self.holding:
                return
        self._server_end.send(text)

    def release(self):
        self.holding = False
        self._server_end.send(json.dumps(self.commands[-1]))

    async def cut(self):
        self.down = True
        await self._page_end.close(code=1013)
