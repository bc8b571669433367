"""Ctrl-C, and the other ways of being told to stop."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from kermesse_cli.terminal.printing import say

Answer = TypeVar("Answer")


def on_stop_signals(handle: Callable[[signal.Signals], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # nohup asks for SIGHUP to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, handle, number)


async def until_signalled(
    work: Coroutine[Any, Any, Answer], is_stopping: Callable[[], bool], farewell: str
) -> Answer | None:
    """None if a signal cut it short."""
    running = asyncio.create_task(work)

    def stop(_: signal.Signals) -> None:
        # A second Ctrl-C must not cut the clean-up short.
        if not running.cancelling() and not is_stopping():
            running.cancel()
            say(farewell)

    on_stop_signals(stop)
    with suppress(asyncio.CancelledError):
        return await running
    return None
