"""`kermesse backup` and `kermesse restore`."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operations.access import settings_of
from kermesse_cli.operations.migrate import database_errors, owner_url_of
from kermesse_cli.registry import SERVICES
from kermesse_cli.terminal.options import DataOption


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or - for standard output.")],
    data: DataOption = None,
) -> None:
    """Write one consistent copy of a running installation, while people play."""
    from kermesse_cli.backups.dumping import dump

    settings = settings_of(SERVICES[0].name, data)
    owner_url = owner_url_of(settings)
    _tidy_up_on_sigterm()
    with _new_file(file) as output, database_errors("back up"):
        taken = dump(
            owner_url,
            output,
            test_mode=settings.test_mode,
            demo=settings.demo,
            rulesets=settings.rulesets,
        )
    typer.echo(f"Backed up {taken.rows:,} rows as of {taken.taken_at}.", err=True)


def restore(
    file: Annotated[Path, typer.Argument(help="What `kermesse backup` wrote.")],
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="A new data folder. Without it, the empty database of KERMESSE_MIGRATION_URL.",
        ),
    ] = None,
) -> None:
    """Put a backup into a new data folder, or an empty database."""
    from kermesse_cli.backups import archive, restoring
    from kermesse_cli.stack.folder import DataFolder

    _tidy_up_on_sigterm()
    with archive.checked(file) as (zipped, manifest):
        restoring.require_known(file, manifest)
        if data:
            try:
                restoring.into_folder(DataFolder(data), zipped, manifest)
            except OSError as error:
                raise Failure(f"Could not restore into {data}: {error}") from None
            flags = " --test-mode" * manifest.test_mode + " --demo" * manifest.demo
            advice = f"Start it with: kermesse up --data {data}{flags}"
        else:
            settings = settings_of(SERVICES[0].name, None)
            if manifest.test_mode != settings.test_mode:
                mode = (
                    "in test mode, where anyone mints money" if manifest.test_mode else "for real"
                )
                raise Failure(f"{file} was played {mode}, and KERMESSE_TEST_MODE does not agree.")
            if manifest.demo != settings.demo:
                mode = "a demo" if manifest.demo else "no demo"
                raise Failure(f"{file} is of {mode}, and KERMESSE_DEMO does not agree.")
            restoring.into_database(owner_url_of(settings), zipped, manifest)
            advice = "Start the services."
            if manifest.rulesets:
                advice += f" Give them the files under rulesets/ in {file}, which is a zip."
    print(f"Restored {manifest.rows:,} rows as of {manifest.taken_at}. {advice}")


def _tidy_up_on_sigterm() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@contextmanager
def _new_file(path: Path) -> Iterator[IO[bytes]]:
    """It gets its name once it is whole and on disk."""
    from kermesse_cli.stack.folder import private_opener, sync_folder

    draft = path.parent / f"{path.name}.{os.getpid()}.part"
    try:
        if str(path) == "-":
            if sys.stdout.isatty():
                raise Failure("Standard output is a terminal. Send it to a file.")
            yield sys.stdout.buffer
            sys.stdout.flush()
            return
        if path.exists():
            raise Failure(f"{path} exists. A backup never replaces a file: choose another name.")
        with open(draft, "xb", opener=private_opener) as file:
            try:
                yield file
                file.flush()
                os.fsync(file.fileno())
                draft.rename(path)
            finally:
                draft.unlink(missing_ok=True)
        sync_folder(path.parent)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None
