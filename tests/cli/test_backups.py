"""A backup taken while people play, and what restoring it refuses."""

import asyncio
import io
import json
import os
import random
import stat
import subprocess
import zipfile

import pytest

from kermesse_cli.backups import archive
from kermesse_cli.errors import Failure
from kermesse_cli.registry import SERVICES
from kermesse_cli.stack import database
from kermesse_ledger.audit import audit
from kermesse_sdk import Client
from kermesse_sdk.filya import FILYA
from tests.support.players import gather_crowd, play_out
from tests.support.servers import SERVICE_KEY
from tests.support.stack import KERMESSE, kermesse
from tests.support.waiting import eventually

RULESET = "# Tarifs d’été\n"


@pytest.fixture(scope="module")
async def taken(module_stack, tmp_path_factory):
    """The file, and the tokens and states of a deal that it caught in play."""
    stack = await module_stack(rulesets={"notes": RULESET}).start()
    file = tmp_path_factory.mktemp("backup") / "fair.zip"
    games = ("cards", "battle", "campaign")

    async def is_busy():
        return all([await stack.sql(game, "SELECT FROM match_log LIMIT 1") for game in games])

    load = asyncio.create_task(stack.load("mixed", "--players", 24, "--seconds", 4))
    await eventually(is_busy, seconds=90)
    async with gather_crowd(stack) as crowd:
        players, matches = await crowd.table("two")
        ran = await stack.cli("backup", file)
        assert ran.returncode == 0, ran.stderr
        again = await stack.cli("backup", file)
        assert again.returncode == 1 and "never replaces a file" in again.stderr
        seats = [
            (p.token, m.match_id, m.state.view.hand) for p, m in zip(players, matches, strict=True)
        ]
    assert (await load)["errors"] == 0
    await stack.stop()
    return file, seats


def rewritten(file, target, change):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return target


async def test_it_restores_to_books_that_verify_and_matches_that_go_on(taken, own_stack):
    file, seats = taken
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    stack = own_stack()
    restored = await kermesse("restore", file, "--data", stack.data)
    assert restored.returncode == 0, restored.stderr
    assert (stack.data / "rulesets/notes.toml").read_text() == RULESET
    await stack.start()
    assert (await stack.cli("ledger", "verify")).returncode == 0

    in_play = "SELECT id, seq FROM matches WHERE finished_at IS NULL AND outages = 0"
    for game in ("cards", "battle"):

        async def all_were_told_of_the_outage(game=game):
            return not await stack.sql(game, f"{in_play} AND check_at IS NOT NULL")

        await eventually(all_were_told_of_the_outage)
    [(first, match_id, hand), (second, *_)] = seats
    async with Client(stack.url, first) as ann, Client(stack.url, second) as bob:
        matches = [await player.watch(FILYA, match_id) for player in (ann, bob)]
        assert matches[0].state.view.hand == hand
        await play_out(*matches)
    closed = "SELECT FROM accounts WHERE name = 'escrow:' || %s AND closed"
    await eventually(lambda: stack.sql("ledger", closed, [match_id]))

    assert (await stack.load("filya", "--players", 4, "--seconds", 1))["errors"] == 0
    assert (await stack.cli("ledger", "verify")).returncode == 0
    assert (await stack.cli("parked", "list", "--json")).stdout == "[]\n"
    for service in SERVICES:
        assert "ahead of the producer" not in stack.logs(service.name)


async def test_it_goes_into_an_empty_database_only_and_comes_out_the_same(taken, servers, tmp_path):
    file, site = taken[0], servers.installation()
    names = [service.name for service in SERVICES]
    await asyncio.to_thread(database.provision, servers.urls, site.name, names)
    env = {"KERMESSE_SERVICE_KEYS": SERVICE_KEY, "KERMESSE_MIGRATION_URL": site.owner_url}
    assert "test mode" in (await kermesse("restore", file, env=env)).stderr

    env["KERMESSE_TEST_MODE"] = "true"
    short = rewritten(file, tmp_path / "short", lambda n, t: b"" if "campaign/clock" in n else t)
    assert "0 rows in tables/campaign/clock" in (await kermesse("restore", short, env=env)).stderr
    assert (await kermesse("restore", file, env=env)).returncode == 0
    assert "already has the schema" in (await kermesse("restore", file, env=env)).stderr
    assert audit(site.owner_url).faults == []

    to_a_pipe = [*KERMESSE, "backup", "-"]
    piped = await asyncio.to_thread(subprocess.check_output, to_a_pipe, env=os.environ | env)
    with zipfile.ZipFile(file) as first, zipfile.ZipFile(io.BytesIO(piped)) as second:
        for name in (name for name in first.namelist() if name.startswith("tables/")):
            assert sorted(first.open(name)) == sorted(second.open(name)), name


async def test_a_folder_that_holds_anything_is_left_as_it_is(taken, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    refused = await kermesse("restore", taken[0], "--data", tmp_path)
    assert refused.returncode == 1 and "already holds data" in refused.stderr
    assert [each.name for each in tmp_path.iterdir()] == ["notes.txt"]


async def test_a_damaged_or_newer_backup_makes_no_folder(taken, tmp_path):
    def newer(name, text):
        if name != archive.MANIFEST:
            return text
        manifest = json.loads(text)
        manifest["schemas"]["ledger"]["migrations"].append(["kermesse_ledger", 999])
        return json.dumps(manifest)

    (tmp_path / "cut").write_bytes(taken[0].read_bytes()[:-100])
    rewritten(taken[0], tmp_path / "newer", newer)
    for name, cause in (
        ("cut", "is damaged"),
        ("newer", "newer release"),
        ("none", "No such file"),
    ):
        refused = await kermesse("restore", tmp_path / name, "--data", tmp_path / "new")
        assert refused.returncode == 1 and cause in refused.stderr
        assert not (tmp_path / "new").exists()


def test_a_flipped_bit_is_noticed_or_changes_nothing(taken, tmp_path):
    def contents(path):
        with archive.checked(path) as (zipped, manifest):
            names = [name for name in zipped.namelist() if name.startswith("tables/ledger")]
            return manifest, [zipped.read(name) for name in names]

    whole, draws, noticed = contents(taken[0]), random.Random(1), 0
    for _ in range(30):
        damaged = bytearray(taken[0].read_bytes())
        damaged[draws.randrange(len(damaged))] ^= 1 << draws.randrange(8)
        (tmp_path / "flipped").write_bytes(damaged)
        try:
            assert contents(tmp_path / "flipped") == whole
        except Failure:
            noticed += 1
    assert noticed > 15


async def test_up_refuses_a_folder_whose_restore_was_killed(tmp_path):
    (tmp_path / "restoring").touch()
    refused = await kermesse("up", "--data", tmp_path)
    assert refused.returncode == 1 and "was cut short" in refused.stderr
