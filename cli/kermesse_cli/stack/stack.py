"""Brings a whole installation up on one data folder, and takes it down again."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from typing import NoReturn

from kermesse_cli.errors import Failure
from kermesse_cli.programs import catalogue
from kermesse_cli.registry import (
    MAX_WORKERS,
    PARTS,
    SERVICES,
    WORKERS,
    Kind,
    Part,
    part_named,
    role_of,
)
from kermesse_cli.stack import errands, probes, prometheus, roster
from kermesse_cli.stack.child import Program
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.layout import DATABASE, Layout, Replica
from kermesse_cli.stack.ports import LOOPBACK, Ports, check_free
from kermesse_cli.stack.postgres import Cluster
from kermesse_cli.stack.servers import ServerUrls, server_programs
from kermesse_cli.stack.supervisor import Supervisor

_BAD_SETTING_STATUS = 2
_SCALE_SECONDS = 0.25


class Stack:
    """Use `async with stack.running()`, and run `stack.watch()` inside it."""

    def __init__(
        self,
        folder: DataFolder,
        *,
        port: int,
        host: str = LOOPBACK,
        test_mode: bool = False,
        demo: bool = False,
        replicas: Mapping[str, int] | None = None,
        prometheus_port: int | None = None,
        say: Callable[[str], None] = lambda _: None,
    ) -> None:
        """With a `prometheus_port`, Prometheus runs too; 0 stands for any free one."""
        self.folder = folder
        self._port = port
        self._test_mode = test_mode
        self._demo = demo
        self._say = say
        self._ports = Ports()
        self.layout = Layout.plan(host, port, replicas or {}, self._ports)
        self._prometheus_port = prometheus_port
        if prometheus_port is not None:
            self.layout.servers[prometheus.NAME] = prometheus_port or self._ports.take()
        self.supervisor = Supervisor(folder.logs, self._write_roster, say)
        # Fill it before running, to put a proxy in front of any port of the layout.
        self.detours: dict[int, int] = {}
        self.stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Enters once a game can be played."""
        async with AsyncExitStack() as exits:
            exits.callback(self._ports.release)
            exits.enter_context(self.folder.claimed(test_mode=self._test_mode, demo=self._demo))
            if leftovers := roster.leftovers(self.folder):
                self._say(f"Ending {len(leftovers)} processes that the last run left behind.")
                await asyncio.to_thread(roster.end, leftovers)
            check_free(self.layout.host, self._port)
            if self._prometheus_port:
                check_free(LOOPBACK, self._prometheus_port, "--monitoring-port")
            for worker in WORKERS:
                roster.ask_for(self.folder, worker.name, len(self.layout.replicas[worker.name]))
            cluster = exits.enter_context(closing(Cluster(self.folder)))
            exits.callback(roster.remove, self.folder)
            exits.push_async_callback(self.supervisor.stop)
            exits.callback(setattr, self, "stopping", True)
            await self._start(cluster)
            yield

    async def watch(self) -> NoReturn:
        """Restarts whatever dies, and follows `kermesse scale`."""
        scaling = [asyncio.create_task(self._follow_scale(worker)) for worker in WORKERS]
        try:
            await self.supervisor.watch()
        finally:
            for task in scaling:
                task.cancel()

    async def _follow_scale(self, worker: Part) -> NoReturn:
        supervisor, replicas = self.supervisor, self.layout.replicas[worker.name]
        while True:
            await asyncio.sleep(_SCALE_SECONDS)
            wanted = roster.asked_for(self.folder, worker.name)
            if wanted is None or wanted == len(replicas) or not 0 <= wanted <= MAX_WORKERS:
                continue
            self._say(f"Scaling {worker.name} from {len(replicas)} to {wanted}.")
            spare = [supervisor.child(worker.name, n + 1) for n in range(wanted, len(replicas))]
            await asyncio.gather(*map(supervisor.dismiss, spare))
            del replicas[wanted:]
            try:
                while len(replicas) < wanted:
                    replicas.append(Replica(0, self._ports.take()))
                    program = self._program(worker, len(replicas))
                    supervisor.start_beside(supervisor.child(SERVICES[0].name), program)
                if self._prometheus_port is not None:
                    prometheus.list_targets(self.folder, self.layout)
            except (Failure, OSError) as error:
                self._say(str(error))
            self._write_roster()

    async def _start(self, cluster: Cluster) -> None:
        supervisor = self.supervisor
        servers = await server_programs(self.folder, cluster, self.layout.servers)
        if self._prometheus_port is not None:
            executable = await errands.find(catalogue.PROMETHEUS)
            servers.append(prometheus.program(self.folder, self.layout, executable))
        supervisor.start(servers)
        await supervisor.until_ready()
        await errands.call("set up the database", _prepare_database, self.folder, self.layout)
        supervisor.start(self._programs(Kind.SERVICE, Kind.WORKER))
        # A wave of their own, so that they stop first and no player meets a missing service.
        supervisor.start(self._programs(Kind.GATEWAY))
        await supervisor.until_ready()
        for number, gateway in enumerate(self.layout.replicas["gateway"], 1):
            can_play = partial(probes.http_ready, gateway.port, self.layout.local_host)
            await supervisor.until(can_play, supervisor.child("gateway", number))
        if self._demo:
            supervisor.start([self._demo_program()])

    def _demo_program(self) -> Program:
        folder, url = self.folder, self.layout.url()
        # The gateway's settings hold the key that admits bots, and no database.
        variables = self.layout.variables(folder, part_named("gateway"))
        return Program(
            name="demo",
            argv=[sys.executable, "-P", "-m", "kermesse_cli.demo", url, str(folder.demo_notes)],
            env=errands.environment() | variables,
            is_ready=lambda _: asyncio.sleep(0, True),
        )

    def _programs(self, *kinds: Kind) -> list[Program]:
        return [
            self._program(part, number)
            for part in PARTS
            if part.kind in kinds
            for number in range(1, len(self.layout.replicas[part.name]) + 1)
        ]

    def _program(self, part: Part, replica: int) -> Program:
        inner_port = self.layout.replicas[part.name][replica - 1].inner_port
        variables = self.layout.variables(self.folder, part, replica, self.detours)
        return Program(
            name=part.name,
            replica=replica,
            argv=[sys.executable, "-P", "-m", "kermesse_cli.stack.serve", part.name],
            env=errands.environment() | variables,
            is_ready=lambda _: probes.http_ready(inner_port),
            hopeless_status=_BAD_SETTING_STATUS,
        )

    def _write_roster(self) -> None:
        # A full disk must not stop the restarts.
        with suppress(OSError):
            roster.write(self.folder, self.layout, self.supervisor.children)


def _prepare_database(folder: DataFolder, layout: Layout) -> None:
    from kermesse_cli.operations.migrate import database_errors, migrate_service
    from kermesse_cli.stack.database import provision

    with database_errors("set up the database"):
        provision(ServerUrls(folder, layout.servers), DATABASE, [each.name for each in SERVICES])
    for service in SERVICES:
        migrate_service(service, layout.migration_url(folder), role_of(service.name))
