"""Which process listens where, and the variables that follow from it."""

import ipaddress
import json
import os
import socket
from collections.abc import Mapping

import msgspec
import psutil

from kermesse_cli.registry import GAMES, OWNER_ROLE, PARTS, Kind, Part, part_named, role_of
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.ports import LOOPBACK, Ports
from kermesse_cli.stack.servers import SERVERS, ServerUrls

DATABASE = "kermesse"

_LOOPBACK_OF = {"0.0.0.0": LOOPBACK, "::": "::1"}


class Replica(msgspec.Struct, frozen=True):
    # HTTP for a gateway, gRPC for a service; a worker leaves it unused.
    port: int
    inner_port: int


class Layout(msgspec.Struct, frozen=True):
    host: str
    servers: dict[str, int]
    replicas: dict[str, list[Replica]]

    @staticmethod
    def plan(host: str, port: int, counts: Mapping[str, int], ports: Ports) -> "Layout":
        """The first gateway takes `port`. Everything else takes a free one."""
        replicas = {
            part.name: [
                Replica(ports.take(), ports.take()) for _ in range(counts.get(part.name, 1))
            ]
            for part in PARTS
        }
        replicas["gateway"][0] = Replica(port, replicas["gateway"][0].inner_port)
        return Layout(host, {name: ports.take() for name in SERVERS}, replicas)

    @property
    def local_host(self) -> str:
        """Where this machine reaches the gateways."""
        return _LOOPBACK_OF.get(self.host, self.host)

    @property
    def waives_second_factor(self) -> bool:
        """Unless it is set either way, staff need none while only this machine can reach us."""
        if "KERMESSE_SECOND_FACTOR" in os.environ:
            return False
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    def url(self, replica: int = 1) -> str:
        host = f"[{self.local_host}]" if ":" in self.local_host else self.local_host
        return f"http://{host}:{self.replicas['gateway'][replica - 1].port}"

    def outside_urls(self) -> list[str]:
        """This machine's addresses, when the gateway listens on all of them."""
        if self.host != "0.0.0.0":
            return []
        return [
            f"http://{each.address}:{self.replicas['gateway'][0].port}"
            for addresses in psutil.net_if_addrs().values()
            for each in addresses
            if each.family == socket.AF_INET and not each.address.startswith("127.")
        ]

    def ports_of(self, name: str, replica: int) -> dict[str, int]:
        if name in self.servers:
            return {"port": self.servers[name]}
        if name not in self.replicas:  # a demo's bots listen nowhere
            return {}
        own = self.replicas[name][replica - 1]
        if part_named(name).kind is Kind.WORKER:
            return {"inner_port": own.inner_port}
        return {"port": own.port, "inner_port": own.inner_port}

    def variables(
        self,
        folder: DataFolder,
        part: Part,
        replica: int = 1,
        detours: Mapping[int, int] | None = None,
    ) -> dict[str, str]:
        """One process's settings. `detours` maps a port to the proxy to dial in its place."""

        def dialled(port: int) -> int:
            return (detours or {}).get(port, port)

        own = self.replicas[part.name][replica - 1]
        urls = ServerUrls(folder, {name: dialled(port) for name, port in self.servers.items()})
        services = {
            other.name: ",".join(
                f"{LOOPBACK}:{dialled(each.port)}" for each in self.replicas.get(other.name, [])
            )
            for other in PARTS
            if other.kind is Kind.SERVICE
        }
        values = {
            "SERVICE_KEYS": folder.secret("service key"),
            "NATS_URL": urls.nats,
            "REDIS_URL": "" if part.kind is Kind.WORKER else urls.redis,
            "DATABASE_URL": "",
            "MIGRATION_URL": "",
            "HOST": LOOPBACK,
            "INNER_PORT": own.inner_port,
            "SERVICES": json.dumps(services),
            "GAMES": json.dumps(GAMES),
            "RULESETS": folder.rulesets,
            "TEST_MODE": json.dumps(folder.test_mode),
            "DEMO": json.dumps(folder.demo),
        }
        if part.kind is Kind.GATEWAY:
            values |= {"HTTP_HOST": self.host, "HTTP_PORT": own.port}
        if part.kind is Kind.SERVICE:
            database_url = urls.postgres(role_of(part.name), DATABASE)
            values |= {"GRPC_PORT": own.port, "DATABASE_URL": database_url}
        if part.name == "social" and self.waives_second_factor:
            values |= {"SECOND_FACTOR": "false"}
        return {f"KERMESSE_{name}": str(value) for name, value in values.items()}

    def migration_url(self, folder: DataFolder) -> str:
        return ServerUrls(folder, self.servers).postgres(OWNER_ROLE, DATABASE)
