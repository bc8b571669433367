"""One process of a run: it signs its players up, plays its tables and says what it counted.

Its standard input is its line to the run. When that closes it stops, so it never outlives the run.
"""

import asyncio
import gc
import random
import signal
import socket
import sys
import time
from contextlib import AsyncExitStack, suppress
from itertools import islice

import uvloop

from kermesse_cli.errors import Failure
from kermesse_cli.load import messages, players
from kermesse_cli.load.messages import Line
from kermesse_cli.load.pacing import Pacer
from kermesse_cli.load.table import Table
from kermesse_cli.load.tally import Durations, Tally
from kermesse_sdk import Client

FINISH_SECONDS = 90
_LAG_PROBE_SECONDS = 0.02


async def serve() -> None:
    line = await Line.over(socket.socket(fileno=sys.stdin.fileno()))
    share = await line.receive()
    if not isinstance(share, messages.Share):
        return
    tally, started = Tally(), asyncio.Event()
    work = asyncio.create_task(_generate(share, line, tally, started))

    async def obey() -> None:
        while isinstance(window := await line.receive(), messages.Window):
            tally.began, tally.ends = window.began, window.ends
            started.set()
        work.cancel()

    obeying = asyncio.create_task(obey())
    try:
        with suppress(asyncio.CancelledError):
            await work
    except Failure as failure:
        line.send(messages.Failed(str(failure)))
    finally:
        obeying.cancel()
        await line.close()


async def _generate(
    share: messages.Share, line: Line, tally: Tally, started: asyncio.Event
) -> None:
    plan, kinds = share.plan, share.plan.tables()
    count = sum(kinds[number].players for number in share.tables)
    players.allow_sockets(count)
    async with AsyncExitStack() as exits:
        bank = await players.open_bank(plan, exits)
        clients = [Client(plan.url, on_retry=tally.retry) for _ in range(count)]
        exits.push_async_callback(players.close, clients)
        await players.sign_up(plan, clients, bank, lambda: line.send(messages.SignedUp()))

        unseated = iter(clients)
        tables = {
            number: Table(
                kinds[number],
                list(islice(unseated, kinds[number].players)),
                bank.fund,
                tally,
                Pacer(len(kinds) / plan.rate, random.Random()) if plan.rate else None,
            )
            for number in share.tables
        }
        gc.collect()
        gc.freeze()
        line.send(messages.Ready())
        await started.wait()
        tally.take()
        async with asyncio.TaskGroup() as together:
            playing = [
                together.create_task(table.play(tally.began + plan.ramp * number / len(kinds)))
                for number, table in tables.items()
            ]
            await _tell_each_second(line, tally)
            _, stuck = await asyncio.wait(playing, timeout=FINISH_SECONDS)
            for task in stuck:
                task.cancel()
                tally.now.errors["MATCH_NEVER_ENDED"] += 1
        line.send(messages.Counted(tally.take()))


async def _tell_each_second(line: Line, tally: Tally) -> None:
    told, cpu_before, lags = 0, time.process_time(), Durations()
    is_last = False
    while not is_last:
        asleep_at = time.monotonic()
        await asyncio.sleep(_LAG_PROBE_SECONDS)
        now = time.monotonic()
        lags.add(now - asleep_at - _LAG_PROBE_SECONDS)
        if (is_last := tally.is_over) or int(now - tally.began) > told:
            cpu = time.process_time()
            line.send(messages.Counted(tally.take(), cpu - cpu_before, lags))
            told, cpu_before, lags = int(now - tally.began), cpu, Durations()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    uvloop.run(serve())
