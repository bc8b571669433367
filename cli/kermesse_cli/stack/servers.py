"""PostgreSQL, NATS and Redis for one data folder."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

from kermesse_cli.programs import catalogue
from kermesse_cli.stack import errands, probes
from kermesse_cli.stack.child import Program
from kermesse_cli.stack.folder import DataFolder, write_private
from kermesse_cli.stack.ports import LOOPBACK
from kermesse_cli.stack.postgres import Cluster, server_environment

SERVERS = ("postgres", "nats", "redis")


async def server_programs(
    folder: DataFolder, cluster: Cluster, ports: Mapping[str, int]
) -> list[Program]:
    """Finds or fetches the three servers together, and sets them up."""

    async def postgres() -> Path:
        executable = await cluster.locate()
        await cluster.create_if_new(executable)
        return executable

    try:
        async with asyncio.TaskGroup() as together:
            found = {
                "postgres": together.create_task(postgres()),
                "nats": together.create_task(errands.find(catalogue.NATS)),
                "redis": together.create_task(errands.find(catalogue.REDIS)),
            }
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [
        cluster.program(found["postgres"].result(), ports["postgres"]),
        _nats(folder, found["nats"].result(), ports["nats"]),
        _redis(folder, found["redis"].result(), ports["redis"]),
    ]


def _nats(folder: DataFolder, executable: Path, port: int) -> Program:
    configuration = folder.run / "nats.conf"
    write_private(
        configuration,
        f'listen: "{LOOPBACK}:{port}"\n'
        f'authorization {{ user: kermesse, password: "{folder.secret("nats")}", timeout: 10 }}\n',
    )
    return Program(
        name="nats",
        argv=[str(executable), "--config", str(configuration)],
        env=server_environment(),
        is_ready=lambda _: probes.answers(port, b"", b"INFO"),
    )


def _redis(folder: DataFolder, executable: Path, port: int) -> Program:
    configuration = folder.run / "redis.conf"
    # It holds nothing that must outlive it, so it never writes to disk.
    write_private(
        configuration,
        f'bind {LOOPBACK}\nport {port}\nrequirepass {folder.secret("redis")}\nsave ""\n',
    )
    return Program(
        name="redis",
        argv=[str(executable), str(configuration)],
        env=server_environment(),
        is_ready=lambda _: probes.answers(port, b"PING\r\n", b"NOAUTH"),
        options={"cwd": folder.run},
    )


class ServerUrls:
    """How to reach the servers, passwords included."""

    def __init__(self, folder: DataFolder, ports: Mapping[str, int]) -> None:
        self._folder = folder
        self._ports = ports
        self.nats = f"nats://kermesse:{folder.secret('nats')}@{LOOPBACK}:{ports['nats']}"
        self.redis = f"redis://:{folder.secret('redis')}@{LOOPBACK}:{ports['redis']}/0"

    def password(self, role: str) -> str:
        return self._folder.secret(role)

    def postgres(self, role: str, database: str) -> str:
        address = f"{LOOPBACK}:{self._ports['postgres']}"
        options = "sslmode=disable&gssencmode=disable"
        return f"postgresql://{role}:{self.password(role)}@{address}/{database}?{options}"
