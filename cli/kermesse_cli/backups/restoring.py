"""Puts a backup into an empty database, all of it or none."""

import asyncio
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
from psycopg import sql

from kermesse_cli.backups import archive
from kermesse_cli.backups.archive import Manifest, Schema
from kermesse_cli.errors import Failure
from kermesse_cli.operations.migrate import database_errors
from kermesse_cli.registry import OWNER_ROLE, SERVICES, role_of
from kermesse_cli.stack.database import provision
from kermesse_cli.stack.folder import DataFolder, sync_folder, write_private
from kermesse_cli.stack.layout import DATABASE
from kermesse_cli.stack.ports import Ports
from kermesse_cli.stack.postgres import Cluster
from kermesse_cli.stack.servers import SERVERS, ServerUrls
from kermesse_cli.stack.supervisor import Supervisor
from kermesse_core import migrations

Connection = psycopg.Connection[Any]


def require_known(path: Path, manifest: Manifest) -> None:
    known = {part.name: migrations.files_of(part.migrations()).keys() for part in SERVICES}
    for name, schema in manifest.schemas.items():
        if name not in known:
            raise Failure(
                f"{path} holds a service, {name!r}, that is not installed here. "
                "Install that game, or restore it with the release that made it."
            )
        if set(schema.migrations) - known[name]:
            raise archive.too_new(path)


def into_database(owner_url: str, zipped: zipfile.ZipFile, manifest: Manifest) -> None:
    """Builds each schema as it was, fills it, then migrates it to this release."""
    with database_errors("restore"), psycopg.connect(owner_url, connect_timeout=10) as connection:
        connection.execute("SET statement_timeout = 0; SET client_encoding = 'UTF8'")
        if taken := connection.execute(
            "SELECT nspname FROM pg_namespace WHERE nspname = ANY (%s) ORDER BY nspname",
            [[part.name for part in SERVICES]],
        ).fetchone():
            raise Failure(
                f"This database already has the schema {taken[0]}. Nothing was changed. "
                "Restore into a new database, before it is migrated."
            )
        for part in SERVICES:
            files, role = migrations.files_of(part.migrations()), role_of(part.name)
            if schema := manifest.schemas.get(part.name):
                then = {
                    number: file for number, file in files.items() if number in schema.migrations
                }
                migrations.apply(connection, schema=part.name, role=role, files=then)
                _fill(connection, zipped, part.name, schema)
            migrations.apply(connection, schema=part.name, role=role, files=files)


def _fill(connection: Connection, zipped: zipfile.ZipFile, name: str, schema: Schema) -> None:
    """`migrations.apply` has made the schema the search path."""
    tables = [sql.Identifier(table.name) for table in schema.tables]
    with _unchecked(connection, name, tables):
        # Of the rows that the migrations made.
        connection.execute(sql.SQL("TRUNCATE {}").format(sql.SQL(", ").join(tables)))
        for table in schema.tables:
            columns = sql.SQL(", ").join(map(sql.Identifier, table.columns))
            copy_in = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(table.name), columns)
            cursor = connection.cursor()
            member = archive.table_member(name, table.name)
            with zipped.open(member) as rows, cursor.copy(copy_in) as copy:
                while chunk := rows.read(archive.CHUNK_BYTES):
                    copy.write(chunk)
            if cursor.rowcount != table.rows:
                raise Failure(
                    f"The backup has {cursor.rowcount} rows in {member}, not {table.rows}."
                )
    for sequence, value in schema.sequences.items():
        connection.execute("SELECT setval(quote_ident(%s), %s)", [sequence, value])
    connection.execute(sql.SQL("ANALYZE {}").format(sql.SQL(", ").join(tables)))


@contextmanager
def _unchecked(connection: Connection, schema: str, tables: list[sql.Identifier]) -> Iterator[None]:
    """Our triggers have done their work already. Foreign keys are checked after the block."""
    keys = connection.execute(
        "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid)"
        " FROM pg_constraint WHERE contype = 'f' AND connamespace = to_regnamespace(%s)",
        [schema],
    ).fetchall()
    for owner, key, _ in keys:
        connection.execute(f"ALTER TABLE {owner} DROP CONSTRAINT {key}".encode())
    for table in tables:
        connection.execute(sql.SQL("ALTER TABLE {} DISABLE TRIGGER USER").format(table))
    yield
    for table in tables:
        connection.execute(sql.SQL("ALTER TABLE {} ENABLE TRIGGER USER").format(table))
    for owner, key, definition in keys:
        connection.execute(f"ALTER TABLE {owner} ADD CONSTRAINT {key} {definition}".encode())


def into_folder(folder: DataFolder, zipped: zipfile.ZipFile, manifest: Manifest) -> None:
    was_there = folder.path.exists()
    with folder.claimed_empty(test_mode=manifest.test_mode, demo=manifest.demo):
        try:
            for name in manifest.rulesets:
                text = zipped.read(archive.ruleset_member(name))
                write_private(folder.rulesets / name, text, durable=True)
            with asyncio.Runner() as runner, _postgres(folder, runner) as urls:
                with database_errors("set up the database"):
                    provision(urls, DATABASE, [part.name for part in SERVICES])
                into_database(urls.postgres(OWNER_ROLE, DATABASE), zipped, manifest)
        except BaseException:
            for made in folder.path.iterdir():
                if made.is_file():
                    made.unlink()
                elif made.name != "lost+found":
                    shutil.rmtree(made)
            if not was_there:
                folder.path.rmdir()
            raise
        folder.unfinished.unlink()
        sync_folder(folder.path)


@contextmanager
def _postgres(folder: DataFolder, runner: asyncio.Runner) -> Iterator[ServerUrls]:
    """The loop runs only to start and stop it, so that Ctrl-C ends the copying at once."""
    ports, supervisor = Ports(), Supervisor(folder.logs)
    taken = {name: ports.take() for name in SERVERS}
    with closing(Cluster(folder)) as cluster:
        try:
            executable = runner.run(cluster.locate())
            runner.run(cluster.create_if_new(executable))
            supervisor.start([cluster.program(executable, taken["postgres"])])
            runner.run(supervisor.until_ready())
            yield ServerUrls(folder, taken)
        finally:
            runner.run(supervisor.stop())
            ports.release()
