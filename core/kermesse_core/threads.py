"""Long work off the event loop, which a stopping process does not wait for."""

import asyncio
import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar, TypeVarTuple

Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")

MAX_AT_ONCE = 4

_places = threading.Semaphore(MAX_AT_ONCE)


def in_daemon_thread(
    work: Callable[[*Arguments], Value], *arguments: *Arguments
) -> asyncio.Future[Value]:
    """For work that may be dropped halfway. Cancelling it stops it only before it has begun.

    `asyncio.to_thread` would hold the process at its exit until the work was done.
    """
    result: Future[Value] = Future()

    def run() -> None:
        with _places:
            if not result.set_running_or_notify_cancel():
                return
            try:
                result.set_result(work(*arguments))
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True).start()
    return asyncio.wrap_future(result)
