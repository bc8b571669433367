"""`kermesse migrate`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operations.access import settings_of
from kermesse_cli.registry import SERVICES, Part, part_named, role_of
from kermesse_cli.terminal.options import DataOption

if TYPE_CHECKING:
    from kermesse_core.settings import Settings


def migrate(
    service: Annotated[str | None, typer.Argument(help="Every service when left out.")] = None,
    role: Annotated[
        str | None, typer.Option(help="The service's database role, if not kermesse_SERVICE.")
    ] = None,
    data: DataOption = None,
) -> None:
    """Bring the schemas up to date, as KERMESSE_MIGRATION_URL. `up` does this by itself."""
    if role and not service:
        raise Failure("Each service has its own role: name one service with --role.")
    for part in [part_named(service, SERVICES)] if service else SERVICES:
        owner_url = owner_url_of(settings_of(part.name, data))
        applied = migrate_service(part, owner_url, role or role_of(part.name))
        print(f"{part.name}: {', '.join(applied) or 'up to date'}")


def owner_url_of(settings: "Settings") -> str:
    if url := settings.migration_url.get_secret_value():
        return url
    raise Failure("KERMESSE_MIGRATION_URL is not set. Set it, or give --data DIR.")


def migrate_service(part: Part, owner_url: str, role: str) -> list[str]:
    from kermesse_core import migrations

    with database_errors(f"migrate {part.name}"):
        return migrations.migrate(
            owner_url, schema=part.name, role=role, packages=part.migrations()
        )


@contextmanager
def database_errors(task: str) -> Iterator[None]:
    import psycopg

    from kermesse_core.settings import SettingError

    try:
        yield
    except SettingError as error:
        raise Failure(f"Could not {task}: {error}") from None
    except psycopg.Error as error:
        # libpq quotes a URL that it cannot parse, password and all.
        unparsed = isinstance(error, psycopg.ProgrammingError) and not error.sqlstate
        cause = "the database URL is malformed" if unparsed else str(error).strip()
        raise Failure(f"Could not {task}: {cause}") from None
