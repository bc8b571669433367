"""The systems that are compared."""

import asyncio
from collections.abc import Callable
from contextlib import closing

from bench import node, processes
from bench.ours import Kermesse
from bench.processes import Meter
from bench.system import System
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.ports import LOOPBACK
from kermesse_cli.stack.postgres import SUPERUSER, Cluster


class Peer(System):
    def __init__(self) -> None:
        super().__init__()
        self.pids: dict[int, str] = {}
        self.variables = node.environment() | {"PORT": str(self.port)}

    def start(self) -> None:
        script = node.PEERS / "servers" / f"{self.adapter}.js"
        server = self.spawn(["node", str(script)], env=self.variables)
        self.until_said("listening\n", server)
        self.pids[server.pid] = "node"

    def meter(self) -> Meter:
        return Meter(self.pids)


class Colyseus(Peer):
    adapter = "colyseus"


class Boardgame(Peer):
    adapter = "boardgame"


class BoardgameOnPostgres(Boardgame):
    """Its cluster is made and run by the code that makes ours, so the settings are the same."""

    def __init__(self) -> None:
        super().__init__()
        folder = DataFolder(self.home / "data")
        self.exits.enter_context(folder.claimed(test_mode=False))
        cluster = self.exits.enter_context(closing(Cluster(folder)))
        executable = asyncio.run(cluster.locate())
        asyncio.run(cluster.create_if_new(executable))
        port = self.ports.take()
        self._postgres = cluster.program(executable, port)
        login = f"{SUPERUSER}:{folder.secret(SUPERUSER)}"
        self.variables["DATABASE_URL"] = f"postgres://{login}@{LOOPBACK}:{port}/postgres"

    def start(self) -> None:
        program = self._postgres
        program.before_start()
        server = self.spawn(
            [*program.argv], program.stop_signal, env=program.env, **program.options
        )

        async def is_ready() -> bool:
            return await program.is_ready(server.pid)

        processes.until(lambda: asyncio.run(is_ready()), server, "PostgreSQL")
        self.pids[server.pid] = "postgres"
        super().start()


SYSTEMS: dict[str, Callable[[], System]] = {
    "kermesse": Kermesse,
    "boardgame-memory": Boardgame,
    "boardgame-postgres": BoardgameOnPostgres,
    "colyseus": Colyseus,
}
