"""Neighbours who shop and write letters all through a run, and often click twice."""

import asyncio
import itertools
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from kermesse_cli.chaos.evidence import Standing, Violation
from kermesse_cli.chaos.players import Crowd, Person
from kermesse_sdk import KermesseError, Problem

NEIGHBOURS = 3
GIFT, DRINK = "matryoshka", "mead"
PRICES = {GIFT: 200, DRINK: 100}
# Small, so that many purchases are refused.
TOP_UP = 700
DOUBLE_CLICK_ODDS = 0.25
PAUSE_SECONDS = (0.4, 0.8)
_DRINK_MS = 24 * 3600 * 1000


class Neighbour(Person):
    def __init__(self, crowd: Crowd, name: str, url: str) -> None:
        super().__init__(crowd, name, url)
        # What the server said was done: items by purchase, and the subjects of letters.
        self.bought: dict[str, str] = {}
        self.written: list[str] = []
        self._draws = random.Random(f"{crowd.seed} {name}")

    async def live(self, next_door: str) -> None:
        for turn in map(str, itertools.count(1)):
            if self.crowd.closing.is_set():
                return
            try:
                await self._buy(turn, self._draws.choice(list(PRICES)), next_door)
                letter = {"id": turn, "account_id": next_door, "subject": turn, "text": "Hello"}
                await self._click("/v1/letters", letter)
                self.written.append(turn)
            except KermesseError as error:
                self.diary.failures.append(f"in town: {error}")
            await asyncio.sleep(self._draws.uniform(*PAUSE_SECONDS))

    async def _buy(self, turn: str, item: str, next_door: str) -> None:
        order = {"id": turn, "item": item, "account_id": next_door if item == GIFT else ""}
        try:
            # A repeat gets the purchase as it stands.
            while (purchase := await self._click("/v1/purchases", order))["state"] == "pending":
                await asyncio.sleep(PAUSE_SECONDS[0])
        except Problem as problem:
            if problem.reason != "INSUFFICIENT_FUNDS":
                raise
            await self.client.top_up("silver", TOP_UP)
            self.diary.topped_up += TOP_UP
        else:
            self.bought[purchase["purchase_id"]] = item
            self.diary.spent += PRICES[item]

    async def _click(self, route: str, body: dict[str, str]) -> Any:
        clicks = 2 if self._draws.random() < DOUBLE_CLICK_ODDS else 1
        self.crowd.mischief["double_click"] += clicks - 1
        first, *_ = await asyncio.gather(
            *(self.client.request("POST", route, body) for _ in range(clicks))
        )
        return first

    async def subjects(self, box: str) -> list[str]:
        """Oldest first."""
        found: list[str] = []
        token = ""
        while True:
            page = await self.client.request("GET", "/v1/letters", box=box, page_token=token)
            found += [letter["subject"] for letter in page["letters"]]
            if not (token := page["next_page_token"]):
                return found[::-1]


class Street:
    """Each gives and writes to the next, and the last to the first."""

    def __init__(self, crowd: Crowd, url: str) -> None:
        self.folk = [Neighbour(crowd, f"Neighbour {n}", url) for n in range(1, NEIGHBOURS + 1)]
        self._crowd = crowd
        self._pairs = list(itertools.pairwise([*self.folk, self.folk[0]]))

    async def begin(self) -> None:
        await asyncio.gather(*map(self._crowd.admit, self.folk))
        for neighbour, next_door in self._pairs:
            self._crowd.spawn(neighbour.live(next_door.diary.account_id))

    async def check(self, standings: Sequence[Standing]) -> list[Violation]:
        """Once all is quiet."""
        own = {each.diary.account_id: each for each in standings}
        found: list[Violation] = []
        for neighbour, next_door in self._pairs:
            if standing := own.get(neighbour.diary.account_id):
                found += _charges(neighbour, standing)
            try:
                found += await _deliveries(neighbour, next_door)
                found += await _mail(neighbour, next_door)
            except KermesseError as error:
                neighbour.diary.failures.append(f"reading his items and letters: {error}")
        return found


def _charges(buyer: Neighbour, standing: Standing) -> Iterator[Violation]:
    lines = [line for line in standing.statement if line.kind == "purchase"]
    for purchase in sorted(buyer.bought.keys() | {line.reference for line in lines}):
        charged = [-line.amount for line in lines if line.reference == purchase]
        due = [PRICES[buyer.bought[purchase]]] if purchase in buyer.bought else []
        if charged != due:
            detail = f"{buyer.diary.name} was charged {charged} for {purchase}, not {due}"
            yield Violation("wrong_charge", detail)


async def _deliveries(buyer: Neighbour, next_door: Neighbour) -> list[Violation]:
    profile = await buyer.client.request("GET", f"/v1/accounts/{next_door.diary.account_id}")
    shop = await buyer.client.request("GET", "/v1/shop")
    now = (await buyer.client.request("GET", "/v1/site"))["now"]
    drink_ms = next(max(each["until"] - now, 0) for each in shop["items"] if each["item"] == DRINK)
    delivered = {
        GIFT: sum(gift["count"] for gift in profile["gifts"]),
        # A run is far shorter than half a drink.
        DRINK: round(drink_ms / _DRINK_MS),
    }
    bought = Counter(buyer.bought.values())
    return [
        Violation("wrong_delivery", f"{buyer.diary.name} bought {bought[item]} {item}: {n} came")
        for item, n in delivered.items()
        if n != bought[item]
    ]


async def _mail(writer: Neighbour, reader: Neighbour) -> list[Violation]:
    boxes = {"sent": await writer.subjects("sent"), "inbox": await reader.subjects("inbox")}
    return [
        Violation(
            "wrong_mail",
            f"{writer.diary.name}'s {len(writer.written)} letters are not each once and in order "
            f"among the {len(subjects)} in the box {box!r}",
        )
        for box, subjects in boxes.items()
        if subjects != writer.written
    ]
