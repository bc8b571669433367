"""Numbered SQL files, applied once each, in one transaction under an advisory lock.

A package keeps its files in `sql/`, as `0001_name.sql`. In a file, `{role}` stands for the
service's own role, which gets all four row privileges on new tables unless the file revokes
some.
"""

from collections.abc import Sequence
from importlib import resources
from importlib.resources.abc import Traversable

import psycopg
from psycopg import sql
from psycopg.errors import InsufficientPrivilege, UndefinedTable

from kermesse_core.database import Database
from kermesse_core.settings import SettingError

_PREPARE = """
    CREATE SCHEMA IF NOT EXISTS {schema};
    SET LOCAL search_path = {schema};
    CREATE TABLE IF NOT EXISTS migrations (
        package text NOT NULL,
        number integer NOT NULL,
        applied_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (package, number)
    );
    GRANT USAGE ON SCHEMA {schema} TO {role};
    GRANT SELECT ON migrations TO {role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA {schema}
        GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO {role};
    ALTER DEFAULT PRIVILEGES IN SCHEMA {schema} GRANT USAGE ON SEQUENCES TO {role};
"""


def migrate(owner_url: str, *, schema: str, role: str, packages: Sequence[str]) -> list[str]:
    """Brings a service's schema up to date. Returns the files that it applied."""
    quoted_role = sql.Identifier(role)
    done = []
    with psycopg.connect(owner_url, connect_timeout=10) as connection:
        connection.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [f"migrate:{schema}"])
        connection.execute(
            sql.SQL(_PREPARE).format(schema=sql.Identifier(schema), role=quoted_role)
        )
        applied = set(connection.execute("SELECT package, number FROM migrations"))
        for (package, number), file in _files(packages).items():
            if (package, number) not in applied:
                text = file.read_text("utf-8").replace("{role}", quoted_role.as_string())
                connection.execute(text.encode())
                connection.execute("INSERT INTO migrations VALUES (%s, %s)", [package, number])
                done.append(f"{package}/{file.name}")
    return done


async def require_migrated(db: Database, packages: Sequence[str]) -> None:
    try:
        applied = {tuple(row) for row in await db.rows("SELECT package, number FROM migrations")}
    except (UndefinedTable, InsufficientPrivilege):
        applied = set()
    if _files(packages).keys() - applied:
        raise SettingError("the database is not up to date: run `kermesse migrate`")


def _files(packages: Sequence[str]) -> dict[tuple[str, int], Traversable]:
    return {
        (package, int(file.name.partition("_")[0])): file
        for package in packages
        for file in sorted((resources.files(package) / "sql").iterdir(), key=lambda f: f.name)
        if file.name.endswith(".sql")
    }
