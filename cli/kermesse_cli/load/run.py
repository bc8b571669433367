"""One run: sign everyone up, then play and measure."""

import asyncio
import gc
import random
import resource
import secrets
import sys
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from kermesse_cli.errors import Failure
from kermesse_cli.load import report
from kermesse_cli.load.pacing import Pacer
from kermesse_cli.load.scenarios import SCENARIOS
from kermesse_cli.load.table import Table
from kermesse_cli.load.tally import Tally
from kermesse_sdk import Client, KermesseError, Problem

TOP_UP = 20_000
SIGN_UPS_AT_ONCE = 16
FINISH_SECONDS = 90
_LAG_PROBE_SECONDS = 0.02


@dataclass(frozen=True)
class Plan:
    scenario: str
    url: str
    players: int
    seconds: float
    rate: float | None
    finance_token: str


class Bank:
    """Random play ruins a player within a few deals."""

    def __init__(self, finance: Client | None) -> None:
        self._finance = finance

    async def fund(self, player: Client) -> None:
        if self._finance is None:
            await player.top_up("silver", TOP_UP)
            return
        grant = {
            "account_id": (await player.me()).account_id,
            "currency": "silver",
            "amount": TOP_UP,
            "reference": f"load-{secrets.token_hex(12)}",
        }
        await self._finance.request("POST", "/v1/finance/grants", grant)


async def run(plan: Plan) -> dict[str, Any]:
    _allow_sockets(plan.players)
    tally = Tally()
    async with AsyncExitStack() as exits:
        bank = await _open_bank(plan, exits)
        players = [Client(plan.url, on_retry=tally.retry) for _ in range(plan.players)]
        exits.push_async_callback(_close, players)
        await _sign_up(players, bank)

        kinds = list(SCENARIOS[plan.scenario].seat(plan.players))
        unseated = iter(players)
        tables = [
            Table(
                kind,
                list(islice(unseated, kind.players)),
                bank.fund,
                tally,
                Pacer(len(kinds) / plan.rate, random.Random()) if plan.rate else None,
            )
            for kind in kinds
        ]
        gc.collect()
        gc.freeze()
        tally.retried.clear()
        tally.began = time.monotonic()
        tally.ends = tally.began + plan.seconds
        playing = [asyncio.create_task(table.play()) for table in tables]
        cpu_share = await _watch(tally)
        _say("Finishing the matches in play.")
        done, stuck = await asyncio.wait(playing, timeout=FINISH_SECONDS)
        for task in stuck:
            task.cancel()
            tally.errors["MATCH_NEVER_ENDED"] += 1
        for task in done:
            task.result()
    return report.figures(plan.scenario, plan.players, plan.rate, tally, cpu_share)


async def _open_bank(plan: Plan, exits: AsyncExitStack) -> Bank:
    visitor = await exits.enter_async_context(Client(plan.url, plan.finance_token, patience=3))
    try:
        if (await visitor.request("GET", "/v1/site"))["test_mode"]:
            return Bank(None)
        if plan.finance_token and {"finance", "admin"} & set((await visitor.me()).roles):
            return Bank(await exits.enter_async_context(Client(plan.url, plan.finance_token)))
    except (KermesseError, ValueError) as error:
        if not (isinstance(error, Problem) and error.status == 401):
            raise Failure(f"No Kermesse gateway answers at {plan.url}: {error}") from None
    raise Failure(
        "This server is not in test mode, so the players must be funded: set "
        "KERMESSE_FINANCE_TOKEN to the token of an account with the finance role."
    )


async def _sign_up(players: Sequence[Client], bank: Bank) -> None:
    run_name, password = secrets.token_hex(4), secrets.token_urlsafe()
    queue = iter(enumerate(players, 1))

    async def work() -> None:
        for number, player in queue:
            await player.sign_up(f"Load {run_name} {number}", password)
            await bank.fund(player)
            await player.connect()
            if number % 100 == 0 or number == len(players):
                _say(f"Signed up {number} of {len(players)} players.")

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(SIGN_UPS_AT_ONCE):
                workers.create_task(work())
    except* KermesseError as failures:
        error = failures.exceptions[0]
        is_limited = isinstance(error, Problem) and error.reason == "RATE_LIMITED"
        advice = " Raise the server's KERMESSE_RATE_ settings for this run." if is_limited else ""
        raise Failure(f"The players could not sign up: {error}.{advice}") from None


async def _watch(tally: Tally) -> float:
    """Shows progress until the time is over. Returns the share of a core that we used."""
    cpu_before, shown, commands = time.process_time(), 0, 0
    while not tally.is_over:
        asleep_at = time.monotonic()
        await asyncio.sleep(_LAG_PROBE_SECONDS)
        now = time.monotonic()
        tally.lags.add(now - asleep_at - _LAG_PROBE_SECONDS)
        if (second := int(now - tally.began)) > shown:
            _say(
                f"{second:>4} s  {(tally.commands - commands) // (second - shown):>6} commands/s  "
                f"p99 so far {tally.latencies.ms(99) or 0:.0f} ms  {tally.errors.total()} errors"
            )
            shown, commands = second, tally.commands
    return (time.process_time() - cpu_before) / (time.monotonic() - tally.began)


async def _close(players: Sequence[Client]) -> None:
    await asyncio.gather(*(player.close() for player in players))


def _allow_sockets(players: int) -> None:
    needed = 2 * players + 100
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))
        return
    raise Failure(f"{players} players need {needed} open files. Raise `ulimit -n` from {hard}.")


def _say(line: str) -> None:
    print(line, file=sys.stderr)
