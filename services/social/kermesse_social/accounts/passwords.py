"""Argon2id, on a few threads that give way to the games."""

import asyncio
import os
import secrets
import sys
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from prometheus_client import Gauge

from kermesse_core.database import Database, Transaction
from kermesse_core.errors import Invalid, Refused, Throttled
from kermesse_core.rpc.context import Context

MIN_LENGTH = 8
MAX_LENGTH = 256
# A third of an ordinary thread's share of a busy core. Much less would starve sign-ups.
_NICENESS = 5

# OWASP's recommended minimum, in test mode too.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

WAITING = Gauge("kermesse_password_queue", "Passwords being hashed or waiting for it")

Result = TypeVar("Result")


def check_length(password: str) -> None:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise Invalid("PASSWORD_LENGTH", min=MIN_LENGTH, max=MAX_LENGTH)


async def hold(tx: Transaction, account_id: str, password_hash: str) -> bool:
    """Locks the account, if this is still its password."""
    return bool(
        await tx.execute(
            "SELECT FROM accounts WHERE id = %(id)s AND password_hash = %(hash)s FOR NO KEY UPDATE",
            {"id": account_id, "hash": password_hash},
        )
    )


class Passwords:
    def __init__(self, threads: int, max_waiting: int) -> None:
        self._pool = ThreadPoolExecutor(threads, "passwords", initializer=_give_way)
        self._max_waiting = max_waiting
        self._waiting = 0
        self._decoy = _HASHER.hash(secrets.token_bytes())

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def hash(self, password: str, context: Context) -> str:
        return await self._run(lambda: _HASHER.hash(_encoded(password)), context)

    async def matches(self, password: str, hashed: str | None, context: Context) -> bool:
        """With no hash it does the same work, so that the time taken tells nothing."""

        def verify() -> bool:
            try:
                return _HASHER.verify(hashed or self._decoy, _encoded(password))
            except VerifyMismatchError:
                return False

        return await self._run(verify, context)

    async def confirm(self, db: Database, password: str, context: Context) -> str:
        """Raises unless it is the caller's password. Returns its hash."""
        hashed: str = await db.value(
            "SELECT password_hash FROM accounts WHERE id = %(id)s",
            {"id": context.caller.account_id},
        )
        if not await self.matches(password, hashed, context):
            raise Refused("WRONG_PASSWORD")
        return hashed

    async def _run(self, work: Callable[[], Result], context: Context) -> Result:
        def if_still_wanted() -> Result:
            context.require_time()
            return work()

        if self._waiting >= self._max_waiting:
            raise Throttled("BUSY")
        self._waiting += 1
        try:
            with WAITING.track_inprogress():
                return await asyncio.get_running_loop().run_in_executor(self._pool, if_still_wanted)
        finally:
            self._waiting -= 1


def _encoded(password: str) -> bytes:
    # Keyboards differ on whether é is one character or two.
    return unicodedata.normalize("NFC", password).encode()


def _give_way() -> None:
    # Only Linux gives a thread a priority of its own.
    if sys.platform == "linux":
        with suppress(OSError):
            thread = threading.get_native_id()
            niceness = os.getpriority(os.PRIO_PROCESS, thread) + _NICENESS
            os.setpriority(os.PRIO_PROCESS, thread, niceness)
