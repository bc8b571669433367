"""Kermesse as an organiser runs it, with funded players."""

import hashlib
import os
import secrets
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import httpx
import psycopg

from bench import node
from bench.processes import Meter
from bench.system import System
from kermesse_cli.stack import roster
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.layout import DATABASE
from kermesse_cli.stack.ports import LOOPBACK
from kermesse_cli.stack.postgres import SUPERUSER
from kermesse_cli.stack.servers import ServerUrls
from kermesse_core.ids import new_id

SEATS = 4
SILVER = 1_000_000
# Still counted, but out of reach of tables that play with no pause.
RAISED_LIMITS = {
    "KERMESSE_RATE_ANONYMOUS": "10000000/minute",
    "KERMESSE_RATE_ACCOUNT": "10000000/minute",
    "KERMESSE_RATE_CHAT": "10000000/minute",
    "KERMESSE_FRAMES_PER_SECOND": "10000",
}


class Player(NamedTuple):
    account_id: str
    token: str


class Kermesse(System):
    adapter = "kermesse"

    def __init__(
        self, workers: int = 1, flags: Sequence[str] = (), env: Mapping[str, str] | None = None
    ) -> None:
        super().__init__()
        self._flags = flags
        self._env = env or {}
        self._workers = workers
        self.folder = DataFolder(self.home / "data")
        self._banker: Player | None = None
        self._funded: list[Player] = []

    def start(self) -> None:
        port = self.ports.take()
        collector = node.PEERS / "servers" / "collector.js"
        self.spawn(["node", str(collector)], env=node.environment() | {"PORT": str(port)})
        up = [sys.executable, "-m", "kermesse_cli", "up", "--data", str(self.folder.path)]
        up += ["--workers", str(self._workers), *self._flags]
        variables = os.environ | RAISED_LIMITS | dict(self._env)
        variables["KERMESSE_OTLP_ENDPOINT"] = f"http://{LOOPBACK}:{port}"
        self.until_said("is ready", self.spawn([*up, "--port", str(self.port)], env=variables))

    def has_exported_traces(self) -> bool:
        return self.has_said("collected a trace")

    def pids(self) -> dict[int, str]:
        listed = self._roster()
        members = [listed.supervisor, *listed.members]
        return {member.pid: member.name for member in members if member.name != "prometheus"}

    def meter(self) -> Meter:
        return Meter(self.pids())

    def connect(self, tables: int) -> None:
        self.fund(tables)
        tokens = [self._funded.pop().token for _ in range(SEATS * tables)]
        self.driver.ask("connect", count=tables, tokens=tokens)

    def fund(self, tables: int) -> None:
        """Has players ready for that many more tables."""
        players = self.enrol(max(0, SEATS * tables - len(self._funded)))
        accounts = [player.account_id for player in players]
        self.driver.ask("fund", token=self._bank().token, accounts=accounts, amount=SILVER)
        self._funded += players

    def enrol(self, count: int) -> list[Player]:
        """Copies a real account, since hashing thousands of passwords would take minutes."""
        players = [Player(new_id(), secrets.token_hex(32)) for _ in range(count)]
        given = {
            "model": self._bank().account_id,
            "ids": [player.account_id for player in players],
            "digests": [hashlib.sha256(player.token.encode()).hexdigest() for player in players],
        }
        with self.database() as db:
            db.execute(
                """
                INSERT INTO social.accounts
                    (id, name, name_key, skeleton, password_hash)
                SELECT copy, 'Player ' || right(copy, 6), copy, copy, password_hash
                FROM social.accounts, unnest(%(ids)s::text[]) AS copy WHERE id = %(model)s
                """,
                given,
            )
            db.execute(
                """
                INSERT INTO social.sessions (id, account_id, digest)
                SELECT id, id, digest
                FROM unnest(%(ids)s::text[], %(digests)s::text[]) AS given (id, digest)
                """,
                given,
            )
        return players

    def urls(self) -> ServerUrls:
        return ServerUrls(self.folder, self._roster().layout.servers)

    def database(self) -> psycopg.Connection:
        return psycopg.connect(self.urls().postgres(SUPERUSER, DATABASE), autocommit=True)

    def _roster(self) -> roster.Roster:
        listed = roster.read(self.folder)
        if listed is None:
            raise roster.not_running(self.folder)
        return listed

    def _bank(self) -> Player:
        if self._banker is None:
            body = {"name": "Banker", "password": secrets.token_hex(16)}
            answer = httpx.post(f"{self.url}/v1/accounts", json=body, timeout=30, trust_env=False)
            account = answer.raise_for_status().json()
            self._banker = Player(account["account_id"], account["token"])
            with self.database() as db:
                db.execute(
                    "INSERT INTO social.staff_roles (account_id, role) VALUES (%s, 'finance')",
                    [self._banker.account_id],
                )
        return self._banker
