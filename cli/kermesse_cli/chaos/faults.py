"""Each kind of fault. One returns when it is over and its processes are back."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress

import psutil

from kermesse_cli.chaos.rig import Rig
from kermesse_cli.chaos.schedule import CRASH_POINT, Fault
from kermesse_cli.errors import Failure
from kermesse_cli.registry import role_of
from kermesse_cli.stack import probes
from kermesse_cli.stack.child import Child
from kermesse_core import crashpoints

BACK_SECONDS = 90
# How long past the end of its wave's other faults one waits for play to come its way.
_PATIENCE_SECONDS = 10
_POLL_SECONDS = 0.05
_FURTHER_LOSSES = 4


class Missed(Exception):
    """Play never passed where the fault lay in wait."""


async def strike(rig: Rig, fault: Fault, wave: Sequence[Fault]) -> bool:
    """Whether the fault really happened."""
    await asyncio.sleep(fault.after)
    patience = max(other.seconds for other in wave) + _PATIENCE_SECONDS
    everyone = rig.children(fault.target)
    one = everyone[fault.replica - 1 : fault.replica]
    strikes: dict[str, Callable[[], Awaitable[None]]] = {
        "kill": lambda: _kill(rig, one, fault.seconds),
        "kill_both": lambda: _kill(rig, everyone, fault.seconds),
        "crash": lambda: _kill(rig, everyone, fault.seconds),
        "empty": lambda: _kill(rig, everyone, fault.seconds),
        "freeze": lambda: _freeze(one, fault.seconds),
        "freeze_both": lambda: _freeze(everyone, fault.seconds),
        "blackout": lambda: _freeze(everyone, fault.seconds),
        "cut": lambda: _cut(rig, fault),
        "delay": lambda: _delay(rig, fault),
        "lose_commit_reply": lambda: _lose_commit_replies(rig, fault, patience),
        "rolling_restart": lambda: _roll(rig, everyone),
        CRASH_POINT: lambda: _crash_at(rig, everyone, fault.point, patience),
    }
    try:
        await strikes[fault.kind]()
    except Missed:
        return False
    return True


@asynccontextmanager
async def _brought_back(rig: Rig, children: Sequence[Child]) -> AsyncIterator[None]:
    """Those that end in the block stay down to its end. Leaving waits until all are ready."""
    supervisor = rig.stack.supervisor
    supervisor.held.update(children)
    yield
    for child in children:
        if child.pid is None:
            supervisor.spawn(child)
    supervisor.held.difference_update(children)
    give_up_at = time.monotonic() + BACK_SECONDS
    rig.reviving.update(children)
    for child in children:
        while not await child.is_ready():
            if time.monotonic() > give_up_at:
                raise Failure(f"{child.program.label} did not come back. See {child.log}")
            await asyncio.sleep(_POLL_SECONDS)
    rig.reviving.difference_update(children)


def _stopped(children: Sequence[Child]) -> list[psutil.Process]:
    """Sends SIGSTOP to each, and then to the processes that it started, as PostgreSQL does."""
    family = []
    for child in children:
        child.send(signal.SIGSTOP)
        if pid := child.pid:
            parent = psutil.Process(pid)
            family += [parent, *parent.children()]
    _signal(family, signal.SIGSTOP)
    return family


def _signal(processes: Sequence[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def _is_gone(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def within(seconds: float, condition: Callable[[], bool]) -> bool:
    give_up_at = time.monotonic() + seconds
    while not condition() and time.monotonic() < give_up_at:
        await asyncio.sleep(_POLL_SECONDS)
    return condition()


async def _lie_in_wait(rig: Rig, patience: float, sprung: Callable[[], bool]) -> bool:
    """Time in which play may be waiting for another process to start is not counted."""
    while patience > 0 and not await within(1, sprung):
        patience -= not rig.reviving
    return sprung()


async def _kill(rig: Rig, children: Sequence[Child], seconds: float) -> None:
    async with _brought_back(rig, children):
        family = _stopped(children)
        _signal(family, signal.SIGKILL)
        await asyncio.gather(*(child.kill() for child in children), asyncio.sleep(seconds))
        await within(BACK_SECONDS, lambda: all(map(_is_gone, family)))


async def _freeze(children: Sequence[Child], seconds: float) -> None:
    family = _stopped(children)
    try:
        await asyncio.sleep(seconds)
    finally:
        _signal(family, signal.SIGCONT)


async def _roll(rig: Rig, children: Sequence[Child]) -> None:
    for child in children:
        async with _brought_back(rig, [child]):
            await child.stop()


async def _cut(rig: Rig, fault: Fault) -> None:
    proxies = rig.proxies[fault.target]
    for proxy in proxies:
        proxy.refusing = True
        proxy.sever()
    try:
        await asyncio.sleep(fault.seconds)
    finally:
        for proxy in proxies:
            proxy.refusing = False


async def _delay(rig: Rig, fault: Fault) -> None:
    proxies = rig.proxies[fault.target]
    for proxy in proxies:
        proxy.lag = fault.lag
    try:
        await asyncio.sleep(fault.seconds)
    finally:
        for proxy in proxies:
            proxy.lag = 0


async def _lose_commit_replies(rig: Rig, fault: Fault, patience: float) -> None:
    """The first that comes, and then more for the fault's length."""
    role = role_of(fault.target)
    rig.doomed.add(role)
    try:
        if not await _lie_in_wait(rig, patience, lambda: role not in rig.doomed):
            raise Missed
        for _ in range(_FURTHER_LOSSES):
            rig.doomed.add(role)
            await asyncio.sleep(fault.seconds / _FURTHER_LOSSES)
    finally:
        rig.doomed.discard(role)


async def _crash_at(rig: Rig, children: Sequence[Child], point: str, patience: float) -> None:
    """Arms every replica, since any may be the one to get there."""

    async def tell(child: Child, verb: str) -> bool:
        request = f"{verb} /crash-points/{point} HTTP/1.1\r\nHost: localhost\r\n\r\n"
        return await probes.answers(rig.inner_port(child), request.encode(), b" 200 ")

    async with _brought_back(rig, children):
        for child in children:
            await tell(child, "PUT")
        await _lie_in_wait(rig, patience, lambda: any(child.pid is None for child in children))
        for child in children:
            if not await tell(child, "DELETE"):
                await child.kill()  # it is dying, and must not be left armed if it is not
        hit = any(child.status == crashpoints.exit_status(point) for child in children)
    if not hit:
        raise Missed
