"""The local stack's database, its owner and one role for each service."""

from collections.abc import Iterable

import psycopg
from psycopg import sql

from kermesse_cli.registry import OWNER_ROLE, role_of
from kermesse_cli.stack.postgres import SUPERUSER
from kermesse_cli.stack.servers import ServerUrls


def provision(urls: ServerUrls, database: str, services: Iterable[str]) -> None:
    """Creates whatever is missing. The schemas are the migrations' job."""
    roles = [role_of(service) for service in services]
    name = sql.Identifier(database)
    with psycopg.connect(urls.postgres(SUPERUSER, "postgres"), autocommit=True) as admin:
        existing = {row[0] for row in admin.execute("SELECT rolname FROM pg_roles")}
        for role in {OWNER_ROLE, *roles} - existing:
            # Hashed here, so that the password is not in the log if the statement fails.
            verifier = admin.pgconn.encrypt_password(
                urls.password(role).encode(), role.encode(), b"scram-sha-256"
            )
            admin.execute(
                sql.SQL("CREATE ROLE {} LOGIN PASSWORD {}").format(
                    sql.Identifier(role), verifier.decode()
                )
            )
        if not admin.execute("SELECT 1 FROM pg_database WHERE datname = %s", [database]).rowcount:
            owner = sql.Identifier(OWNER_ROLE)
            admin.execute(sql.SQL("CREATE DATABASE {} OWNER {}").format(name, owner))
        admin.execute(sql.SQL("REVOKE ALL ON DATABASE {} FROM PUBLIC").format(name))
        for role in roles:
            admin.execute(
                sql.SQL("GRANT CONNECT ON DATABASE {} TO {}").format(name, sql.Identifier(role))
            )
