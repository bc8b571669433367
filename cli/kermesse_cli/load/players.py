"""Signing players up, and funding them."""

import asyncio
import resource
import secrets
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress

from kermesse_cli.errors import Failure
from kermesse_cli.load.plan import Plan
from kermesse_sdk import Client, KermesseError, Problem

TOP_UP = 20_000
SIGN_UPS_AT_ONCE = 16


class Bank:
    """Random play ruins a player within a few deals."""

    def __init__(self, finance: Client | None) -> None:
        self._finance = finance

    @property
    def is_test_mode(self) -> bool:
        return self._finance is None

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
        await self._finance.request("POST", "/v1/staff/books/grants", grant)


async def open_bank(plan: Plan, exits: AsyncExitStack) -> Bank:
    visitor = await exits.enter_async_context(Client(plan.url, patience=3))
    try:
        if (await visitor.request("GET", "/v1/site"))["test_mode"]:
            return Bank(None)
        visitor.token = plan.finance_token
        if plan.finance_token and {"finance", "admin"} & set((await visitor.me()).roles):
            return Bank(await exits.enter_async_context(Client(plan.url, plan.finance_token)))
    except (KermesseError, ValueError) as error:
        if not (isinstance(error, Problem) and error.status == 401):
            raise Failure(f"No Kermesse gateway answers at {plan.url}: {error}") from None
    raise Failure(
        "This server is not in test mode, so the players must be funded: set "
        "KERMESSE_FINANCE_TOKEN to the token of an account with the finance role."
    )


async def sign_up(
    plan: Plan, players: Sequence[Client], bank: Bank, on_each: Callable[[], None]
) -> None:
    run_name, password = secrets.token_hex(4), secrets.token_urlsafe()
    queue = iter(enumerate(players, 1))

    async def work() -> None:
        for number, player in queue:
            await player.sign_up(f"Load {run_name} {number}", password)
            await bank.fund(player)
            if not plan.ramp:  # on a ramp, the sockets too come with the players
                await player.connect()
            on_each()

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(max(1, SIGN_UPS_AT_ONCE // plan.processes)):
                workers.create_task(work())
    except* KermesseError as failures:
        error = failures.exceptions[0]
        is_limited = isinstance(error, Problem) and error.reason == "RATE_LIMITED"
        advice = " Raise the server's KERMESSE_RATE_ settings for this run." if is_limited else ""
        raise Failure(f"The players could not sign up: {error}.{advice}") from None


async def close(players: Sequence[Client]) -> None:
    await asyncio.gather(*(player.close() for player in players))


def allow_sockets(players: int) -> None:
    needed = 2 * players + 100
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, needed), hard))
        return
    raise Failure(
        f"{players} players in one process need {needed} open files. "
        f"Raise `ulimit -n` from {hard}, or give more --processes."
    )
