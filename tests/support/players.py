"""People at a real stack, through the SDK. See the `crowd` fixture."""

import asyncio
import itertools
import json
import re
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from kermesse.ledger.v1.ledger_pb2 import Entry, Posting, PostRequest
from kermesse.ledger.v1.ledger_pb2_grpc import BooksStub
from kermesse_cli.operations.access import settings_of
from kermesse_core import ledger
from kermesse_core.ids import new_id
from kermesse_core.rpc.client import Peers
from kermesse_sdk import Client
from kermesse_sdk.filya import FILYA
from kermesse_sdk.filya.commands import Play
from tests.support.waiting import eventually

PASSWORD = "correct horse"
SEATS = {"bot": 1, "two": 2, "three": 3, "four": 4, "pairs": 4}

_numbers = itertools.count(1)


def new_name():
    return f"Guest {next(_numbers)}"


class Crowd:
    """Each player is a `Client` with `name`, `account_id`, and `http` for requests as they are."""

    def __init__(self, stack, exits):
        self.stack = stack
        self._exits = exits

    async def http(self, token=""):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.AsyncClient(
            base_url=self.stack.url, headers=headers, timeout=30, verify=False
        )
        return await self._exits.enter_async_context(client)

    async def client(self, token="", **options):
        options.setdefault("url", self.stack.url)
        return await self._exits.enter_async_context(Client(token=token, **options))

    async def player(self, **options):
        player = await self.client(**options)
        session = await player.sign_up(new_name(), PASSWORD)
        player.name, player.account_id = session.name, session.account_id
        player.http = await self.http(session.token)
        await eventually(lambda: silver(player))
        self._exits.push_async_callback(_leave_queue, player)
        return player

    async def players(self, count):
        return await asyncio.gather(*(self.player() for _ in range(count)))

    async def staff(self, role):
        member = await self.player()
        granted = await self.stack.cli("staff", "grant", member.name, role)
        assert granted.returncode == 0, granted.stderr
        return member

    async def table(self, mode, players=None):
        """Seats players at a private table. Returns them and their matches, by seat."""
        players = players or await self.players(SEATS[mode])
        table_id = (await players[0].open_table(FILYA, mode)).table_id
        for player in players[1:]:
            await player.ask_for_seat(FILYA, table_id=table_id)
        return players, await asyncio.gather(*(p.play(FILYA, table_id=table_id) for p in players))

    async def socket(self, token=None, **options):
        """A bare socket, already welcomed if there is a token."""
        url = f"ws{self.stack.url.removeprefix('http')}/v1/stream"
        socket = Socket(await self._exits.enter_async_context(connect(url, proxy=None, **options)))
        if token:
            await socket.send(type="hello", token=token)
            await socket.next("welcome")
        return socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    async def send(self, **frame):
        await self.connection.send(json.dumps(frame))

    async def next(self, *kinds):
        while True:
            self.frames.append(json.loads(await self.connection.recv()))
            if self.frames[-1]["type"] in kinds:
                return self.frames[-1]

    async def ask(self, **frame):
        await self.send(ref=1, **frame)
        return await self.next("reply", "problem")

    async def close_code(self):
        with suppress(ConnectionClosed):
            await self.next()
        return self.connection.close_code


async def silver(player):
    return (await player.wallet()).balances.silver


async def spend(stack, player, amount):
    """Takes silver from a wallet, as a purchase would."""
    moves = [(ledger.player(player.account_id), -amount), (ledger.house("shop"), amount)]
    postings = [Posting(account=a, currency="silver", amount=n, reason="shop") for a, n in moves]
    peers = Peers(settings_of("ledger", stack.data), "test")
    request = PostRequest(entries=[Entry(key=new_id(), kind="purchase", postings=postings)])
    [decision] = (await BooksStub(peers.channel("ledger")).Post(request)).decisions
    await peers.close()
    assert not decision.refusal


def cards_in(value):
    return set(re.findall(r'"([6-9TJQKA][CSHD])"', json.dumps(value)))


async def play_out(*matches):
    """Everyone plays his first legal card."""

    async def play(match):
        async for turn in match.turns():
            await match.send(turn.legal[0])

    await asyncio.gather(*map(play, matches))


async def to_move(matches):
    """The match of the seat whose turn it is, and a card that it may play."""

    def found():
        latest = max((match.state for match in matches), key=lambda state: state.seq)
        match = matches[latest.view.turn]
        return match.state.seq == latest.seq and (match, Play(match.state.legal[0].card))

    return await eventually(found)


async def _leave_queue(player):
    """The stack is shared, and a ticket left waiting would be seated with another test's."""
    answer = await player.http.get("/v1/me/ticket")
    ticket = answer.json().get("ticket")
    if ticket and ticket["state"] == "waiting":
        await player.http.delete(f"/v1/tickets/{ticket['ticket_id']}")


@asynccontextmanager
async def gather_crowd(stack):
    async with AsyncExitStack() as exits:
        yield Crowd(stack, exits)
