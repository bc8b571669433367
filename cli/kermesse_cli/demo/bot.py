"""One bot, and the fair that it lives in. All that it does goes through the public API."""

import asyncio
import random
import secrets
from collections.abc import Coroutine, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from kermesse_cli.demo.cast import Member
from kermesse_cli.demo.notes import Notes
from kermesse_cli.players.turns import State, Style, moves
from kermesse_sdk import Client, Problem

# The least and the most seconds that it thinks over a move.
_HUMAN = {"filya": (1, 2.5), "ardoise": (1.2, 3.5), "boufbowl": (6, 14), "etherlords": (10, 30)}
# In a hurry it keeps under a socket's rate, and over the time at which a sum is flagged.
_HURRIED, _HURRIED_SUM = (0.04, 0.08), (0.4, 0.6)
_GOLD_PACK = 200


class Bot:
    def __init__(self, fair: "Fair", member: Member) -> None:
        self.id, self.name = member.account_id, member.name
        self.client = Client(fair.url, member.key)
        self.is_hurried = False
        self._fair = fair

    async def get(self, path: str, **query: Any) -> Any:
        return await self.client.request("GET", path, **query)

    async def put(self, path: str, **body: Any) -> Any:
        return await self.client.request("PUT", path, body)

    async def post(self, path: str, **body: Any) -> Any:
        return await self.client.request("POST", path, body)

    async def play(self, style: Style, match_id: str) -> None:
        match, draws = await self.client.watch(style.game, match_id), self._fair.draws
        think = partial(self.think, style)
        async for command in moves(match, lambda state: style.choose(state, draws), think):
            try:
                await match.send(command)
            except Problem as problem:
                # A clock, a person or the staff came first, and the next state says what to do.
                if problem.status != 409:
                    raise

    async def think(self, style: Style, turn: State) -> None:
        is_sum = style.name == "ardoise" and (turn.view["you"] or {}).get("question")
        hurried = _HURRIED_SUM if is_sum else _HURRIED
        least, most = hurried if self.is_hurried else _HUMAN[style.name]
        await asyncio.sleep(self._fair.draws.uniform(least, most))

    async def say(self, text: str, channel: str = "place", once: str = "") -> Any:
        return await self.post(f"/v1/chats/{channel}/lines", id=once or new_id(), text=text)

    async def buy(self, item: str, to: str = "", once: str = "") -> Any:
        order = {"id": once or new_id(), "item": item, "account_id": to}
        while (purchase := await self.post("/v1/purchases", **order))["state"] == "pending":
            await asyncio.sleep(0.5)
        return purchase

    async def go(self, place: str) -> None:
        """As a VIP, who arrives at once."""
        if (await self.get("/v1/town"))["place"] == place:
            return
        if not (await self.get(f"/v1/accounts/{self.id}"))["person"]["vip"]:
            await self.afford("gold", _GOLD_PACK)
            await self.buy("vip")
        await self.put("/v1/me/place", place=place)

    async def afford(self, currency: str, amount: int) -> None:
        """The bursar makes up what it lacks, and as much again, by a grant that the books show."""
        held = getattr((await self.client.wallet()).balances, currency)
        if held < amount:
            await self._fair.grant(self, currency, 2 * amount - held)


class Fair:
    def __init__(self, url: str, members: Sequence[Member], notes: Notes) -> None:
        self.url, self.notes = url, notes
        self.draws = random.Random()
        self.bots = {member.account_id: Bot(self, member) for member in members}
        self._members = members

    def troupe(self, name: str) -> list[Bot]:
        return [self.bots[each.account_id] for each in self._members if each.troupe == name]

    def the(self, name: str) -> Bot:
        (bot,) = self.troupe(name)
        return bot

    async def grant(self, bot: Bot, currency: str, amount: int, reference: str = "") -> None:
        """Gold is paid for, on paper."""
        reference = reference or f"demo-{secrets.token_hex(6)}"
        if currency == "gold":
            self.notes.add_payment(reference, bot.name, amount)
        grant = {"account_id": bot.id, "currency": currency, "amount": amount}
        await self.the("finance").post("/v1/staff/books/grants", **grant, reference=reference)


def new_id() -> str:
    return secrets.token_hex(8)


async def together(works: Iterable[Coroutine[Any, Any, object]]) -> None:
    """If one fails, the others stop, so that nothing plays on behind a second attempt."""
    async with asyncio.TaskGroup() as group:
        for work in works:
            group.create_task(work)


@contextmanager
def unless_refused() -> Iterator[None]:
    """For what may be done already, or was undone by someone in the console."""
    try:
        yield
    except Problem as problem:
        if problem.status not in (404, 409):
            raise
