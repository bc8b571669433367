"""Townsfolk at the shared stack, and what they do through the gateway."""

import asyncio
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from kermesse_core.ids import new_id
from tests.support.waiting import eventually

SECOND, MINUTE, HOUR = 1000, 60_000, 3_600_000


class Mayor:
    """An administrator, who also moves the clock."""

    def __init__(self, member):
        self.request = member.request

    async def now(self):
        return (await self.request("GET", "/v1/site"))["now"]

    async def advance(self, ms):
        await self.request("POST", "/v1/test/clock", {"id": new_id(), "advance_ms": ms})

    async def advance_to(self, instant):
        await self.advance(max(instant - await self.now(), 1))

    async def next_midnight(self):
        moscow = datetime.fromtimestamp(await self.now() / 1000, ZoneInfo("Europe/Moscow"))
        midnight = (moscow + timedelta(days=1)).replace(hour=0, minute=0, second=0, microsecond=0)
        return int(midnight.timestamp() * 1000)

    async def start_a_day(self):
        """So that no test meets a midnight that it did not ask for."""
        await self.advance_to(await self.next_midnight())

    async def bring(self, place, *players):
        ends = [(await travel(player, place))["arrives_at"] for player in players]
        await self.advance_to(max(ends))
        for player in players:
            await arrived(player, place)

    async def mute(self, player):
        sentence = {"kind": "mute", "duration_ms": HOUR, "reason": "Noise"}
        route = f"/v1/staff/players/{player.account_id}/sanctions"
        await self.request("POST", route, {"id": new_id(), "sentence": sentence})


async def mayor_of(crowd):
    return Mayor(await crowd.staff("admin"))


def get(player, path, **query):
    return player.request("GET", f"/v1/{path}", **query)


def put(player, path, **body):
    return player.request("PUT", f"/v1/{path}", body)


def post(player, path, **body):
    return player.request("POST", f"/v1/{path}", {"id": new_id()} | body)


def delete(player, path):
    return player.request("DELETE", f"/v1/{path}")


def command(player, match_id, kind, **fields):
    return post(player, f"matches/{match_id}/commands", command={"type": kind, **fields})


def travel(player, place):
    return put(player, "me/place", place=place)


async def arrived(player, place):
    async def is_there():
        return (await get(player, "town"))["place"] == place

    await eventually(is_there)


def say(player, channel, text, **more):
    return post(player, f"chats/{channel}/lines", text=text, **more)


async def texts(player, channel):
    return [line["text"] for line in (await get(player, f"chats/{channel}/lines"))["lines"]]


async def next_line(socket):
    while (news := await socket.next("news"))["topic"] != "line":
        pass
    return news["body"]


async def befriend(one, other):
    await put(one, f"me/friends/{other.account_id}")
    await put(other, f"me/friends/{one.account_id}")


def buy(player, item, target=None, **more):
    return post(
        player, "purchases", item=item, account_id=target.account_id if target else "", **more
    )


async def item_of(player, item):
    return next(each for each in (await get(player, "shop"))["items"] if each["item"] == item)


def profile(reader, player):
    return get(reader, f"accounts/{player.account_id}")


async def outcomes(*calls):
    """Of requests sent at once: `ok`, or each refusal's reason, sorted."""
    ended = await asyncio.gather(*calls, return_exceptions=True)
    return sorted(each.reason if isinstance(each, Exception) else "ok" for each in ended)
