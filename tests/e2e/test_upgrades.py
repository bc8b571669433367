"""An upgrade under load: new columns, then every process replaced, with a new signing key."""

import asyncio
import dataclasses
import json

import pytest

from kermesse_cli.chaos.rig import Rig
from kermesse_cli.registry import PARTS, SERVICES
from kermesse_cli.stack.folder import DataFolder
from kermesse_sdk import Client
from tests.support.players import PASSWORD
from tests.support.servers import run_sql
from tests.support.stack import kermesse
from tests.support.waiting import eventually

NEW_KEY = "the next key which is long enough to be one"


async def roll(rig, keys):
    """As a Deployment does, one replica at a time. Three roll at once, to spare two cores."""
    supervisor, room = rig.stack.supervisor, asyncio.Semaphore(3)

    async def roll_one(name):
        async with room:
            for child in rig.children(name):
                await replace(child)

    async def replace(child):
        supervisor.held.add(child)
        await child.stop()
        assert child.status == 0
        env = child.program.env | {"KERMESSE_SERVICE_KEYS": keys}
        child.program = dataclasses.replace(child.program, env=env)
        supervisor.spawn(child)
        await supervisor.until(child.is_ready, child)
        supervisor.held.discard(child)

    await asyncio.gather(*(roll_one(part.name) for part in PARTS))


async def add_a_column_to_every_table(url):
    column = "newer text NOT NULL DEFAULT ''"
    for service in SERVICES:
        tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"
        for (table,) in await run_sql(url, service.name, tables, None):
            await run_sql(url, service.name, f"ALTER TABLE {table} ADD {column}", None)


@pytest.mark.long
@pytest.mark.timeout(900)
async def test_players_see_no_error_and_stay_signed_in(tmp_path, monkeypatch):
    monkeypatch.setenv("KERMESSE_DRAIN_SECONDS", "3")
    folder = DataFolder(tmp_path / "data")
    rig = Rig(folder, print)

    async def load(seconds):
        flags = ("--players", 40, "--rate", 40, "--seconds", seconds, "--json")
        ran = await kermesse("load", "mixed", "--url", rig.front.url, *flags, seconds=600)
        return json.loads(ran.stdout.splitlines()[-1])

    async with rig.running(), Client(rig.front.url) as player:
        await player.sign_up("Faithful", PASSWORD)
        owner_url, old_key = rig.stack.layout.migration_url(folder), folder.secret("service key")
        playing = asyncio.create_task(load(210))
        await eventually(lambda: run_sql(owner_url, "cards", "SELECT FROM match_log", None))
        await add_a_column_to_every_table(owner_url)
        for keys in (f"{old_key},{NEW_KEY}", f"{NEW_KEY},{old_key}", NEW_KEY):
            await roll(rig, keys)
        assert not playing.done(), "the load ended before the last restart"
        figures = await playing
        print(figures)
        assert (figures["errors"], rig.deaths) == (0, [])
        assert (await player.request("GET", "/v1/me"))["name"] == "Faithful"
        for service in SERVICES:
            assert await run_sql(owner_url, service.name, "SELECT FROM parked", None) == []
    for log in folder.logs.glob("*.log"):
        assert '"level": "error"' not in log.read_text(), log.name
