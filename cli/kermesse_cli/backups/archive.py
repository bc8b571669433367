"""A backup's file: a zip of a manifest, each table as PostgreSQL's COPY text, and the rulesets."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import msgspec

from kermesse_cli.errors import Failure

FORMAT = 1
MANIFEST = "manifest.json"
CHUNK_BYTES = 1024 * 1024
_MAX_MANIFEST_BYTES = 16 * 1024 * 1024

_RULESET = r"\A[\w-]{1,100}\.toml\Z"


class Table(msgspec.Struct, frozen=True):
    name: str
    columns: list[str]
    rows: int


class Schema(msgspec.Struct, frozen=True):
    # Each applied migration's package and number.
    migrations: list[tuple[str, int]]
    tables: list[Table]
    sequences: dict[str, int]


class Manifest(msgspec.Struct, frozen=True):
    format: int
    version: str
    taken_at: str
    test_mode: bool
    schemas: dict[str, Schema]
    rulesets: list[Annotated[str, msgspec.Meta(pattern=_RULESET)]]
    demo: bool = False

    @property
    def rows(self) -> int:
        return sum(table.rows for schema in self.schemas.values() for table in schema.tables)


class _Head(msgspec.Struct):
    format: int


def table_member(schema: str, table: str) -> str:
    return f"tables/{schema}/{table}"


def is_ruleset(name: str) -> bool:
    return bool(re.match(_RULESET, name))


def ruleset_member(name: str) -> str:
    return f"rulesets/{name}"


def writing(file: IO[bytes]) -> zipfile.ZipFile:
    return zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1)


@contextmanager
def checked(path: Path) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    """Opens a backup once all of it has been read against its checksums."""
    with _explaining_damage(path):
        archive = zipfile.ZipFile(path)
    with archive:
        with _explaining_damage(path):
            manifest = _manifest(archive, path)
            members = [ruleset_member(name) for name in manifest.rulesets]
            for name, schema in manifest.schemas.items():
                members += [table_member(name, table.name) for table in schema.tables]
            for member in members:
                with archive.open(member) as content:
                    while content.read(CHUNK_BYTES):
                        pass
        yield archive, manifest


def _manifest(archive: zipfile.ZipFile, path: Path) -> Manifest:
    with archive.open(MANIFEST) as content:
        text = content.read(_MAX_MANIFEST_BYTES)
    if msgspec.json.decode(text, type=_Head).format > FORMAT:
        raise too_new(path)
    return msgspec.json.decode(text, type=Manifest)


def too_new(path: Path) -> Failure:
    return Failure(f"{path} was made by a newer release. Restore it with that release.")


@contextmanager
def _explaining_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    # zipfile has no one error for a damaged header.
    except (
        zipfile.BadZipFile,
        zlib.error,
        msgspec.DecodeError,
        EOFError,
        KeyError,
        NotImplementedError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        cause = re.sub(r"[^ -~]", "?", str(error))[:200]
        raise Failure(
            f"{path} is damaged, or is not a Kermesse backup ({cause}). Nothing was changed."
        ) from None
