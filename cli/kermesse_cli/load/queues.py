"""The workers' queues during a run, as the server tells them."""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack
from typing import NamedTuple

from kermesse_cli.errors import Failure
from kermesse_cli.load.plan import Plan
from kermesse_sdk import Client, KermesseError

# The server reads them every 5 seconds.
SECONDS = 2
_PATIENCE_SECONDS = 3
_TOKEN = "KERMESSE_STAFF_TOKEN must be the token of an account with the admin or support role"


class Worker(NamedTuple):
    replicas: int
    age_seconds: float


class Queues:
    def __init__(self, step: int) -> None:
        # By the second of the run, then by worker. A reading that failed is empty.
        self.readings: dict[float, dict[str, Worker]] = {}
        # Why some or all of them could not be had.
        self.trouble = ""
        self._seconds = max(SECONDS, step)
        self._source: tuple[Client, str] | None = None

    async def open(self, plan: Plan, exits: AsyncExitStack, *, is_test_mode: bool) -> None:
        token = "" if is_test_mode else plan.staff_token or plan.finance_token
        client = await exits.enter_async_context(
            Client(plan.url, token, patience=_PATIENCE_SECONDS)
        )
        path = "/v1/test/workers" if is_test_mode else "/v1/staff/status"
        try:
            if is_test_mode:
                await client.sign_up(f"Load {secrets.token_hex(4)} 0", secrets.token_urlsafe())
            await client.request("GET", path)
        except KermesseError as error:
            if plan.staff_token and not is_test_mode:
                raise Failure(f"{_TOKEN}. The server said: {error}.") from None
            self.trouble = _said(error) if is_test_mode else f"Outside test mode, {_TOKEN}."
        else:
            self._source = client, path

    async def follow(self, began: float) -> None:
        """Until it is cancelled."""
        while self._source:
            client, path = self._source
            # One that is never answered stays empty.
            reading = self.readings[time.monotonic() - began] = {}
            try:
                for each in (await client.request("GET", path)).get("workers", ()):
                    reading[each["name"]] = Worker(each["replicas"], each["job_age_ms"] / 1000)
                if not reading:
                    self.trouble = "The server had no recent word from its games' services."
            except KermesseError as error:
                self.trouble = _said(error)
            await asyncio.sleep(self._seconds)


def _said(error: KermesseError) -> str:
    return f"Asking the server failed: {error}."
