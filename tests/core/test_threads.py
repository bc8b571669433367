import asyncio
import subprocess
import sys
import threading

import pytest

from kermesse_core.threads import MAX_AT_ONCE, in_daemon_thread
from tests.support.waiting import eventually

ENDLESS = """
import asyncio, threading
from kermesse_core.threads import in_daemon_thread

async def main():
    begun = threading.Event()
    in_daemon_thread(lambda: (begun.set(), threading.Event().wait()))
    begun.wait()

asyncio.run(main())
"""


def test_a_process_ends_without_waiting_for_its_work():
    ended = subprocess.run([sys.executable, "-c", ENDLESS], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


async def test_the_works_answer_or_error_reaches_its_caller():
    assert await in_daemon_thread(int, "12") == 12
    with pytest.raises(ValueError, match="twelve"):
        await in_daemon_thread(int, "twelve")


async def test_work_that_is_given_up_while_it_waits_for_a_place_never_begins():
    before, begun, gate = set(threading.enumerate()), [], threading.Event()
    held = [in_daemon_thread(lambda: (begun.append(1), gate.wait())) for _ in range(MAX_AT_ONCE)]
    await eventually(lambda: len(begun) == MAX_AT_ONCE)
    late = in_daemon_thread(begun.append, "late")
    threads = set(threading.enumerate()) - before
    late.cancel()
    await asyncio.wait([late])
    gate.set()
    await asyncio.gather(*held)
    await eventually(lambda: not any(thread.is_alive() for thread in threads))
    assert "late" not in begun
