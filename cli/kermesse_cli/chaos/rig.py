"""A stack with two of everything, and a proxy on every connection."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import NoReturn

from kermesse_cli.chaos.proxy import CommitTap, Proxy, Tap
from kermesse_cli.chaos.schedule import REPLICAS
from kermesse_cli.errors import Failure
from kermesse_cli.registry import PARTS, SERVICES
from kermesse_cli.stack import probes
from kermesse_cli.stack.child import Child
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.ports import Ports
from kermesse_cli.stack.stack import Stack

_PROBE_SECONDS = 1
_PULSE_SECONDS = 0.05


class Rig:
    def __init__(self, folder: DataFolder, say: Callable[[str], None]) -> None:
        self._ports = Ports()
        replicas = {part.name: REPLICAS for part in PARTS}
        self.stack = Stack(
            folder, port=self._ports.take(), test_mode=True, replicas=replicas, say=say
        )
        # By what they stand in front of.
        self.proxies: dict[str, list[Proxy]] = {}
        # The database roles whose next commit gets no reply.
        self.doomed: set[str] = set()
        # Started again, and not yet ready.
        self.reviving: set[Child] = set()
        # Of processes that nobody meant to end.
        self.deaths: list[str] = []
        # Every connection passes through this process, so its own stall is a fault on them all.
        self.longest_stall = 0.0

    @property
    def front(self) -> Proxy:
        """The load balancer."""
        return self.proxies["gateway"][0]

    def children(self, name: str) -> list[Child]:
        return [child for child in self.stack.supervisor.children if child.program.name == name]

    def inner_port(self, child: Child) -> int:
        return self.stack.layout.ports_of(child.program.name, child.program.replica)["inner_port"]

    async def grant(self, name: str, role: str) -> None:
        grant = ["staff", "grant", name, role, "--data", str(self.stack.folder.path)]
        # On a busy machine, a stack that has just started can miss the command's deadline.
        for _ in range(3):
            granting = await asyncio.create_subprocess_exec(
                *[sys.executable, "-m", "kermesse_cli", *grant], stdout=asyncio.subprocess.DEVNULL
            )
            if not await granting.wait():
                return
        raise Failure(f"{name} could not be made {role}.")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        layout = self.stack.layout
        ports = {name: [port] for name, port in layout.servers.items()}
        ports |= {part.name: [r.port for r in layout.replicas[part.name]] for part in SERVICES}
        async with AsyncExitStack() as exits:
            exits.callback(self._ports.release)
            for name, own in ports.items():
                tap = (lambda: CommitTap(self.doomed)) if name == "postgres" else Tap
                for port in own:
                    proxy = await exits.enter_async_context(Proxy([port], tap))
                    self.proxies.setdefault(name, []).append(proxy)
                    self.stack.detours[port] = proxy.port
            gateways = [replica.port for replica in layout.replicas["gateway"]]
            self.proxies["gateway"] = [await exits.enter_async_context(Proxy(gateways))]
            await exits.enter_async_context(self.stack.running())
            for chore in (
                self._notice_deaths(),
                self._notice_stalls(),
                *map(self._probe, gateways),
            ):
                exits.callback(asyncio.create_task(chore).cancel)
            yield

    async def _notice_deaths(self) -> NoReturn:
        supervisor = self.stack.supervisor
        while True:
            for child in supervisor.children:
                child.trim_log()
                if child.pid is None and child not in supervisor.held:
                    label, last_words = child.program.label, child.last_words(1)
                    self.deaths.append(f"{label} ended with status {child.status}: {last_words}")
                    supervisor.spawn(child)
            await asyncio.sleep(0.5)

    async def _notice_stalls(self) -> NoReturn:
        while True:
            due = time.monotonic() + _PULSE_SECONDS
            await asyncio.sleep(_PULSE_SECONDS)
            self.longest_stall = max(self.longest_stall, time.monotonic() - due)

    async def _probe(self, port: int) -> NoReturn:
        """As a load balancer would, sends new connections to the gateways that are ready."""
        while True:
            ready = False
            with suppress(TimeoutError):
                async with asyncio.timeout(_PROBE_SECONDS):
                    ready = await probes.http_ready(port)
            (self.front.shunned.discard if ready else self.front.shunned.add)(port)
            await asyncio.sleep(_PROBE_SECONDS / 2)
