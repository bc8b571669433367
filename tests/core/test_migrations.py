"""Two releases on one schema."""

import asyncio
import re

import psycopg
import pytest

from kermesse_cli.registry import SERVICES
from kermesse_core import migrations
from kermesse_core.database import Conflict, Database
from kermesse_core.migrations import File, migrate
from kermesse_core.settings import SettingError
from tests.core.booth import open_booth, view
from tests.support.waiting import eventually

PACKAGES = ["kermesse_core", "kermesse_core.matches"]
TAKES_AWAY = re.compile(r"\b(DROP (?!INDEX|NOT NULL)|RENAME |SET NOT NULL|ALTER \w+ (\w+ )?TYPE)")


@pytest.fixture
async def booth(servers):
    async with open_booth(servers) as booth:
        yield booth


async def next_release(booth, *texts):
    """Migrates as a release would that has these files too, numbered from 101."""
    files = migrations.files_of(PACKAGES)
    files |= {("kermesse_core", n): File(str(n), text) for n, text in enumerate(texts, 101)}

    def apply():
        with psycopg.connect(booth.site.owner_url) as connection:
            migrations.apply(connection, schema="booth", role="kermesse_booth", files=files)

    await asyncio.to_thread(apply)


async def test_migrations_that_race_are_applied_once(booth):
    await booth.replica()
    options = {"schema": "spare", "role": "kermesse_booth", "packages": ["kermesse_core"]}
    racers = [asyncio.to_thread(migrate, booth.site.owner_url, **options) for _ in range(4)]
    applied = [file for files in await asyncio.gather(*racers) for file in files]
    assert applied == ["kermesse_core/0001_core.sql"]


async def test_a_service_will_not_start_on_a_schema_that_is_behind(booth):
    await booth.site.schema("booth", ["kermesse_core"])
    with pytest.raises(SettingError, match="kermesse migrate"):
        await booth.replica()


async def test_a_service_runs_on_a_newer_schema_until_that_takes_something_away(booth):
    await booth.site.schema("booth", PACKAGES)
    adds = "ALTER TABLE matches ADD mood text"
    await next_release(booth, adds)
    replica = await booth.replica()
    await booth.worker()
    assert view(await replica.play_out(await replica.create()))["scores"] == [2, 0]

    await next_release(booth, adds, "-- Needs 0101\nALTER TABLE matches DROP mode")
    too_new = "too new for this release: its migration 102 of kermesse_core needs .* migration 101"
    with pytest.raises(SettingError, match=too_new):
        await booth.second_replica()
    with pytest.raises(SettingError, match=too_new):
        migrate(booth.site.owner_url, schema="booth", role="kermesse_booth", packages=PACKAGES)


async def test_a_column_added_under_a_prepared_statement_breaks_no_connection(booth):
    db = Database(await booth.site.schema("booth", PACKAGES), "booth", 2)
    booth.exits.push_async_callback(db.close)
    await db.open()

    async def in_a_transaction():
        async with db.transaction() as tx:
            return await tx.row("SELECT * FROM clock")

    for _ in range(40):
        await db.row("SELECT * FROM clock")
    await booth.sql("ALTER TABLE clock ADD first text")
    assert {(await db.row("SELECT * FROM clock")).first for _ in range(40)} == {None}

    await booth.sql("ALTER TABLE clock ADD second text")
    with pytest.raises(Conflict):
        # One of the two connections may be too new to have prepared it.
        for _ in range(2):
            await in_a_transaction()
    assert {(await in_a_transaction()).second for _ in range(40)} == {None}


async def test_a_function_that_waited_for_a_migration_goes_on_with_the_new_column(booth):
    replica = await booth.replica()
    replica.reachable = False
    db = replica.process.backend.db
    async with await psycopg.AsyncConnection.connect(booth.site.owner_url) as migration:
        await migration.execute("ALTER TABLE booth.heartbeat ADD newer text")
        beating = asyncio.create_task(db.rows("SELECT * FROM beat(60000) AS waiting"))
        waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = 'heartbeat'::regclass"
        await eventually(lambda: booth.sql(waiting))
    [(_, outages)] = await beating
    assert outages == 0


async def test_a_migration_that_cannot_have_its_table_lets_play_past_and_tries_again(
    booth, monkeypatch
):
    replica = await booth.replica()
    match_id = await replica.create()
    adds = {("kermesse_core", 101): File("101", "ALTER TABLE matches ADD mood text")}
    files = migrations.files_of(PACKAGES) | adds
    monkeypatch.setattr(migrations, "files_of", lambda _: files)
    options = {"schema": "booth", "role": "kermesse_booth", "packages": PACKAGES}
    async with await psycopg.AsyncConnection.connect(booth.site.owner_url) as long_reader:
        await long_reader.execute("SELECT FROM booth.matches")
        migrating = asyncio.create_task(asyncio.to_thread(migrate, booth.site.owner_url, **options))
        await eventually(lambda: booth.sql("SELECT FROM pg_locks WHERE NOT granted"))
        await replica.bid(match_id, "ann", 5)
        assert not migrating.done()
    assert await migrating == ["101"]


def test_a_file_that_takes_something_away_says_which_release_it_needs():
    assert TAKES_AWAY.search("ALTER TABLE runs ALTER COLUMN day TYPE date")
    files = migrations.files_of({package for part in SERVICES for package in part.migrations()})
    for (_, number), file in files.items():
        assert 0 < file.needs < number or not TAKES_AWAY.search(file.text), file.name
