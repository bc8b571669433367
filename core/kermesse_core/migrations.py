"""Numbered SQL files, applied once each, in one transaction under an advisory lock.

A package keeps its files in `sql/`, as `0001_name.sql`. In a file, `{role}` stands for the
service's own role, which gets all four row privileges on new tables unless the file revokes
some.

A file only adds, so that the previous release runs on beside the new one. A file that takes
something away begins `-- Needs 0007`: only code that has the package's file 7 may run on it.
"""

import re
import time
from collections.abc import Collection, Iterable, Sequence
from importlib import resources
from typing import Any, NamedTuple

import psycopg
from psycopg import sql
from psycopg.errors import DeadlockDetected, InsufficientPrivilege, LockNotAvailable, UndefinedTable

from kermesse_core.database import Database
from kermesse_core.settings import SettingError

ATTEMPTS = 60
# Play queues behind a migration that waits for a table, so it soon gives way and tries again.
_LOCK_TIMEOUT = "SET LOCAL lock_timeout = '500ms'"
_PAUSE_SECONDS = 1

_PREPARE = """
    CREATE SCHEMA IF NOT EXISTS {schema};
    SET LOCAL search_path = {schema};
    CREATE TABLE IF NOT EXISTS migrations (
        package text NOT NULL,
        number integer NOT NULL,
        needs integer NOT NULL,
        applied_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (package, number)
    );
    GRANT USAGE ON SCHEMA {schema} TO {role};
    GRANT SELECT ON migrations TO {role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA {schema}
        GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO {role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA {schema} GRANT USAGE ON SEQUENCES TO {role};
"""
_APPLIED = "SELECT package, number, needs FROM migrations"

Number = tuple[str, int]
"""A file's package and number."""


class File(NamedTuple):
    name: str
    text: str

    @property
    def needs(self) -> int:
        found = re.match(r"-- Needs (\d+)", self.text)
        return int(found[1]) if found else 0


def files_of(packages: Iterable[str]) -> dict[Number, File]:
    files = {}
    for package in packages:
        for file in sorted((resources.files(package) / "sql").iterdir(), key=lambda f: f.name):
            if file.name.endswith(".sql"):
                number = package, int(file.name.partition("_")[0])
                assert number not in files, f"two files of {package} have {file.name}'s number"
                files[number] = File(f"{package}/{file.name}", file.read_text("utf-8"))
    return files


def migrate(owner_url: str, *, schema: str, role: str, packages: Sequence[str]) -> list[str]:
    """Brings a service's schema up to date. Returns the files that it applied."""
    attempts = ATTEMPTS
    while True:
        try:
            with psycopg.connect(owner_url, connect_timeout=10) as connection:
                # Under a stricter default, what the lock's last holder applied would be unseen.
                connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
                return apply(connection, schema=schema, role=role, files=files_of(packages))
        except (LockNotAvailable, DeadlockDetected):
            if not (attempts := attempts - 1):
                raise
            time.sleep(_PAUSE_SECONDS)


def apply(
    connection: psycopg.Connection[Any], *, schema: str, role: str, files: dict[Number, File]
) -> list[str]:
    """In the connection's transaction."""
    quoted_role = sql.Identifier(role)
    connection.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [lock_name(schema)])
    connection.execute(_LOCK_TIMEOUT)
    connection.execute(sql.SQL(_PREPARE).format(schema=sql.Identifier(schema), role=quoted_role))
    missing = _missing(connection.execute(_APPLIED).fetchall(), files)
    for number in missing:
        file = files[number]
        connection.execute(file.text.replace("{role}", quoted_role.as_string()).encode())
        connection.execute("INSERT INTO migrations VALUES (%s, %s, %s)", [*number, file.needs])
    return [files[number].name for number in missing]


def lock_name(schema: str) -> str:
    return f"migrate:{schema}"


async def require_fit(db: Database, packages: Sequence[str]) -> None:
    try:
        applied = await db.rows(_APPLIED)
    except (UndefinedTable, InsufficientPrivilege):
        applied = []
    if _missing(applied, files_of(packages)):
        raise SettingError("the database is not up to date: run `kermesse migrate`")


def _missing(applied: Sequence[tuple[str, int, int]], known: Collection[Number]) -> list[Number]:
    for package, number, needs in applied:
        if needs and (package, needs) not in known:
            raise SettingError(
                f"the database is too new for this release: its migration {number} of {package} "
                f"needs a release that has migration {needs}"
            )
    done = {(package, number) for package, number, _ in applied}
    return [number for number in known if number not in done]
