"""One table's players, match after match. The table is private, so no stranger meets them."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from kermesse_cli.load.pacing import Pacer
from kermesse_cli.load.scenarios import Kind
from kermesse_cli.load.tally import Tally, reason_of
from kermesse_cli.players.turns import Live, moves
from kermesse_sdk import Client, KermesseError, Problem
from kermesse_sdk.models import Ticket

_RUINED = ("INSUFFICIENT_FUNDS", "IN_DEBT")
_REST_SECONDS = 1
_DRAWS = random.Random()

Answer = TypeVar("Answer")


class Table:
    def __init__(
        self,
        kind: Kind,
        players: Sequence[Client],
        fund: Callable[[Client], Awaitable[None]],
        tally: Tally,
        pacer: Pacer | None,
    ) -> None:
        self._kind = kind
        self._players = players
        self._fund = fund
        self._tally = tally
        self._pacer = pacer
        self._table_id = ""

    async def play(self, joins_at: float) -> None:
        """Until the time is over, and then to the end of the match, so that no stake is left."""
        await self._tally.wait_until(joins_at)
        if not self._tally.is_over:
            self._tally.now.joined += len(self._players)
        while not self._tally.is_over:
            try:
                await self.play_one()
            except* KermesseError as failures:
                self._tally.now.errors.update(map(reason_of, failures.exceptions))
                await asyncio.sleep(_REST_SECONDS)

    async def play_one(self) -> None:
        match_id = await self._seat()
        with self._tally.in_a_match(len(self._players)):
            await self._play_match(match_id)

    async def _seat(self) -> str:
        """Never cut short: a request that we dropped could still start a match."""
        asked_at, kind = time.monotonic(), self._kind
        if start := kind.start:
            match_id = await self._insist(
                self._players[0], lambda _: start(self._players, kind.mode)
            )
        else:
            match_id = await self._gather()
        self._tally.now.seatings.add(time.monotonic() - asked_at)
        return match_id

    async def _gather(self) -> str:
        if not self._table_id:
            self._table_id = (await self._insist(self._players[0], self._ask)).table_id
        async with asyncio.TaskGroup() as seats:
            asks = [seats.create_task(self._insist(player, self._ask)) for player in self._players]
        # The last to ask is usually told the match at once, which spares the others a request.
        tickets = [ask.result() for ask in asks]
        told = next((ticket for ticket in tickets if ticket.match_id), None)
        ticket = told or await self._players[0].seated(tickets[0])
        return ticket.match_id

    async def _ask(self, player: Client) -> Ticket:
        if self._table_id:
            return await player.ask_for_seat(self._kind.style.game, table_id=self._table_id)
        return await player.open_table(self._kind.style.game, self._kind.mode)

    async def _insist(self, player: Client, ask: Callable[[Client], Awaitable[Answer]]) -> Answer:
        while True:
            try:
                return await ask(player)
            except Problem as problem:
                if problem.reason in _RUINED:
                    await self._fund(player)
                elif problem.reason == "BUSY":  # being turned away is no error, however long
                    self._tally.retry(problem)
                    await asyncio.sleep(problem.params.get("retry_after", 1))
                else:
                    raise

    async def _play_match(self, match_id: str) -> None:
        matches = await asyncio.gather(
            *(p.watch(self._kind.style.game, match_id) for p in self._players)
        )
        if self._pacer:
            self._pacer.resume(time.monotonic())
        async with asyncio.TaskGroup() as seats:
            for match in matches:
                seats.create_task(self._take_turns(match))
        self._tally.now.matches += not self._tally.is_over

    async def _take_turns(self, match: Live) -> None:
        async for command in moves(match, lambda state: self._kind.style.choose(state, _DRAWS)):
            due = self._pacer.next_due() if self._pacer else time.monotonic()
            await self._tally.wait_until(due)
            try:
                await match.send(command)
            except Problem as problem:
                if problem.status != 409:
                    raise
                self._tally.now.errors[problem.reason] += 1
            else:
                self._tally.answered(due)
