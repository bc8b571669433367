"""A backup's file, as far as it is read before anything is changed."""

import io
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import msgspec

from kermesse_cli.backups import archive, restoring
from kermesse_cli.errors import Failure
from tests.fuzz import words
from tests.fuzz.target import Target

TABLE = archive.Table("accounts", ["id", "name"], 2)
SCHEMA = archive.Schema([("kermesse_core", 1)], [TABLE], {"events_id_seq": 7})
MANIFEST = archive.Manifest(1, "0.1.0", "2027-01-15T08:00", True, {"social": SCHEMA}, ["town.toml"])


def zipped(manifest, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as members:
        members.writestr(zipfile.ZipInfo(archive.MANIFEST), manifest, method)
        for name in (archive.table_member("social", "accounts"), "rulesets/town.toml"):
            members.writestr(zipfile.ZipInfo(name), "a\tAnna\nb\tZoé\n", method)
    return file.getvalue()


def run(data):
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        try:
            with archive.checked(Path(file.name)) as (_, manifest):
                restoring.require_known(Path(file.name), manifest)
        except Failure:
            return False
    assert all(Path(name).name == name for name in manifest.rulesets)
    return True


def with_another_manifest(data, chance):
    """Under the right checksum, which a blind change would break."""
    manifest = msgspec.json.encode(MANIFEST)
    with suppress(Exception):
        manifest = zipfile.ZipFile(io.BytesIO(data)).read(archive.MANIFEST)
    return zipped(words.changed(manifest, chance, ["../up.toml", "ledger", "kermesse_social"]))


def backup():
    methods = (zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    seeds = [zipped(msgspec.json.encode(MANIFEST), method) for method in methods]
    return Target(run, seeds, mutate=with_another_manifest)


TARGETS = {"backup": backup}
