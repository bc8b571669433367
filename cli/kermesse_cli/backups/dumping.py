"""Every service's tables, from one snapshot, while people play."""

import zipfile
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import IO, Any

import msgspec
import psycopg
from psycopg import sql

from kermesse_cli.backups import archive
from kermesse_cli.backups.archive import Manifest, Schema, Table
from kermesse_cli.errors import Failure
from kermesse_cli.registry import SERVICES
from kermesse_core import migrations

_TABLES = """
    SELECT relname, array_agg(attname::text ORDER BY attnum)
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = to_regnamespace(%s) AND relkind = 'r' AND relname <> 'migrations'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname
"""


def dump(
    owner_url: str, file: IO[bytes], *, test_mode: bool, demo: bool = False, rulesets: Path | None
) -> Manifest:
    with psycopg.connect(owner_url, autocommit=True, connect_timeout=10) as connection:
        connection.execute(
            "SET statement_timeout = 0; SET client_encoding = 'UTF8'; SET DateStyle = ISO;"
            " SET IntervalStyle = postgres; SET extra_float_digits = 3"
        )
        # Before the snapshot, so that no migration falls between it and the last table.
        for service in SERVICES:
            lock = migrations.lock_name(service.name)
            connection.execute("SELECT pg_advisory_lock_shared(hashtext(%s))", [lock])
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        connection.read_only = True
        with connection.transaction(), archive.writing(file) as zipped:
            taken_at: datetime = connection.execute("SELECT now()").fetchall()[0][0]
            _require_all_installed(connection)
            files = sorted(rulesets.glob("*.toml")) if rulesets else []
            manifest = Manifest(
                format=archive.FORMAT,
                version=metadata.version("kermesse"),
                taken_at=taken_at.astimezone(UTC).isoformat(timespec="seconds"),
                test_mode=test_mode,
                demo=demo,
                schemas={each.name: _schema(connection, zipped, each.name) for each in SERVICES},
                rulesets=[each.name for each in files if archive.is_ruleset(each.name)],
            )
            for each in files:
                if each.name in manifest.rulesets:
                    zipped.writestr(archive.ruleset_member(each.name), each.read_bytes())
            # Last, so that a file that was cut short has none.
            zipped.writestr(archive.MANIFEST, msgspec.json.encode(manifest))
    return manifest


def _require_all_installed(connection: psycopg.Connection[Any]) -> None:
    """Or a game whose package has gone would be left out, and its stakes kept."""
    for (name,) in connection.execute(
        "SELECT schemaname FROM pg_tables WHERE tablename = 'match_log' AND schemaname <> ALL (%s)",
        [[each.name for each in SERVICES]],
    ):
        raise Failure(
            f"This database holds matches of {name!r}, which is not installed here. "
            "Install that game's package, or drop its schema, then back up again."
        )


def _schema(connection: psycopg.Connection[Any], zipped: zipfile.ZipFile, name: str) -> Schema:
    found = connection.execute(_TABLES, [name]).fetchall()
    if not found:
        raise Failure(
            f"This database has no schema {name}. A backup is one snapshot of one database: "
            "back up a service on a server of its own with that server's tools."
        )
    tables = []
    for table, columns in found:
        copy_out = sql.SQL("COPY {} ({}) TO STDOUT").format(
            sql.Identifier(name, table), sql.SQL(", ").join(map(sql.Identifier, columns))
        )
        cursor, pending = connection.cursor(), bytearray()
        with zipped.open(archive.table_member(name, table), "w", force_zip64=True) as member:
            with cursor.copy(copy_out) as rows:
                for row in rows:
                    pending += row
                    if len(pending) > archive.CHUNK_BYTES:
                        member.write(pending)
                        pending.clear()
            member.write(pending)
        tables.append(Table(table, columns, cursor.rowcount))
    applied = sql.SQL("SELECT package, number FROM {}").format(sql.Identifier(name, "migrations"))
    # Sequences know no snapshot. Read after it, they are past every number that it holds.
    sequences = connection.execute(
        "SELECT sequencename, last_value FROM pg_sequences"
        " WHERE schemaname = %s AND last_value IS NOT NULL",
        [name],
    )
    return Schema(connection.execute(applied).fetchall(), tables, dict(sequences.fetchall()))
