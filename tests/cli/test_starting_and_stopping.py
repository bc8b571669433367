import signal
import socket
import subprocess
import sys

import msgspec
import pytest

from kermesse_cli.errors import Failure
from kermesse_cli.stack import roster
from kermesse_cli.stack.folder import DataFolder
from tests.cli.support import descendants, fake_program, sign_up, silver, survivors
from tests.support.servers import SERVICE_KEY, free_port
from tests.support.stack import kermesse
from tests.support.waiting import eventually


async def test_the_data_outlives_ctrl_c_and_a_killed_up_and_no_process_does(own_stack):
    stack = await own_stack().start()
    first = await sign_up(stack, "First")
    processes = descendants(stack)
    assert await stack.stop(signal.SIGINT) == 0
    assert survivors(processes) == []
    stopped = await stack.cli("status", "--json")
    assert (stopped.returncode, stopped.stdout) == (1, "[]\n")

    await stack.start()
    second = await sign_up(stack, "Second")
    orphans = descendants(stack)
    await stack.stop(signal.SIGKILL)
    assert len(await stack.status()) == 14

    await stack.start()
    assert "Ending 14 processes that the last run left behind" in stack.output
    assert survivors(orphans) == []
    for token in (first, second):
        assert await eventually(lambda token=token: silver(stack, token)) == 1000
    processes = descendants(stack)
    assert await stack.stop(signal.SIGTERM) == 0
    assert survivors(processes) == []


async def test_a_first_start_cut_short_leaves_no_process_and_no_half_database(own_stack):
    stack = own_stack()
    stack.launch()
    await eventually(lambda: list((stack.data / "postgres").glob("draft-*")))
    processes = descendants(stack)
    assert await stack.stop(signal.SIGTERM) == 0
    assert survivors(processes) == []

    await stack.start()
    assert [path.name for path in (stack.data / "postgres").iterdir()] == ["data"]


async def test_a_wrong_ruleset_or_setting_stops_up_with_the_service_s_message(own_stack):
    stack = own_stack(rulesets={"town": "version = 'one'"})
    stack.launch()
    assert await stack.ended() == 1
    assert f"{stack.data}/rulesets/town.toml is not a valid town ruleset" in stack.output
    assert "social cannot start" in stack.output

    (stack.data / "rulesets/town.toml").unlink()
    stack.env = {"KERMESSE_PASSWORD_THREADS": "many"}
    stack.launch()
    await eventually(lambda: roster.read(DataFolder(stack.data)))
    processes = descendants(stack)
    assert await stack.ended() == 1
    assert "KERMESSE_PASSWORD_THREADS: Input should be a valid integer" in stack.output
    assert survivors(processes) == []


async def test_a_missing_server_gets_a_message_that_says_what_to_do(tmp_path):
    env = {"KERMESSE_REDIS_BIN": str(tmp_path / "nothing")}
    refused = await kermesse("up", "--data", tmp_path / "data", "--port", free_port(), env=env)
    assert refused.returncode == 1
    assert refused.stderr.endswith(
        f"KERMESSE_REDIS_BIN names {tmp_path}/nothing, which is not a program. Point it at "
        "Valkey or Redis 7 or later, or unset it to let Kermesse find or fetch one.\n"
    )


async def test_a_server_that_will_not_start_is_reported_with_its_log(tmp_path):
    env = {"KERMESSE_NATS_BIN": str(fake_program(tmp_path / "bin", "nats-server", "v2.10 no luck"))}
    refused = await kermesse("up", "--data", tmp_path / "data", "--port", free_port(), env=env)
    assert refused.returncode == 1
    assert "nats exited with status 0 as it started" in refused.stderr
    assert refused.stderr.endswith("nats.log ends with:\nv2.10 no luck\n")


def made_folder(path, *, test_mode, demo=False):
    folder = DataFolder(path)
    with folder.claimed(test_mode=test_mode, demo=demo):
        folder.cluster.mkdir(parents=True)
    return folder


async def test_a_folder_asks_for_the_postgres_version_that_made_it(tmp_path):
    (made_folder(tmp_path, test_mode=False).cluster / "PG_VERSION").write_text("99\n")
    env = {"KERMESSE_FETCH": "never", "KERMESSE_POSTGRES_BIN": ""}
    env |= {
        f"KERMESSE_{name}_BIN": str(fake_program(tmp_path / "bin", name, "9.0"))
        for name in ("NATS", "REDIS")
    }
    refused = await kermesse("up", "--data", tmp_path, "--port", free_port(), env=env)
    assert refused.returncode == 1
    assert "Found no PostgreSQL 99 (the version that made this data folder)" in refused.stderr


@pytest.mark.parametrize(
    ("made_in_test_mode", "flags", "advice"),
    [(True, [], "Add --test-mode"), (False, ["--test-mode"], "Leave out --test-mode")],
)
async def test_a_folder_keeps_its_mode(tmp_path, made_in_test_mode, flags, advice):
    folder = made_folder(tmp_path, test_mode=made_in_test_mode)
    refused = await kermesse("up", "--data", tmp_path, "--port", free_port(), *flags)
    assert refused.returncode == 1
    assert advice in refused.stderr
    assert folder.test_mode == made_in_test_mode


@pytest.mark.parametrize(
    ("is_demo", "advice"), [(True, "Add --demo"), (False, "give the demo a new folder")]
)
def test_a_demo_needs_a_new_folder_and_stays_a_demo(tmp_path, is_demo, advice):
    folder = made_folder(tmp_path, test_mode=False, demo=is_demo)
    with pytest.raises(Failure, match=advice), folder.claimed(test_mode=False, demo=not is_demo):
        pass
    assert folder.demo == is_demo


async def test_a_first_start_that_failed_does_not_fix_the_mode(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert "is taken" in (await kermesse("up", "--data", tmp_path, "--port", port)).stderr
    assert made_folder(tmp_path, test_mode=True).test_mode


@pytest.mark.parametrize("name", ["secret", "mode"])
def test_a_database_s_lost_secret_or_mode_is_never_made_afresh(tmp_path, name):
    folder = made_folder(tmp_path, test_mode=False)
    (tmp_path / name).unlink()
    with pytest.raises(Failure, match=f"no {name} file"), folder.claimed(test_mode=False):
        pass


async def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").write_text("mine")
    refused = await kermesse("up", "--data", tmp_path / "file", "--port", free_port())
    assert refused.returncode == 1
    assert refused.stderr.startswith(f"Cannot use {tmp_path}/file")
    assert (tmp_path / "file").read_text() == "mine"


def test_a_process_that_only_has_a_leftover_s_id_is_left_alone():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        ours = roster.Member("cards", 1, stranger.pid, roster._birth(stranger.pid))
        roster.end([msgspec.structs.replace(ours, birth="long ago")])
        assert stranger.poll() is None
        roster.end([ours])
        assert stranger.poll() == -signal.SIGTERM


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve", "casino"], "'casino' is not one of: gateway, social"),
        (["serve", "ledger"], "KERMESSE_SERVICE_KEYS: Field required"),
        (["parked", "list"], "Give --data DIR, or set the KERMESSE_* variables"),
        (["parked", "list", "gateway"], "'gateway' is not one of: social"),
        (["migrate", "--role", "mine"], "name one service"),
        (["staff", "grant", "Anna", "admin", "--data", "nowhere"], "Kermesse is not running on"),
        (["staff", "grant", "Anna", "king"], "'king' is not one of"),
        (["up", "--port", "70000"], "--port"),
        (["up", "--workers", "0"], "--workers"),
        (["up", "--host", ""], "--host is empty"),
    ],
)
async def test_a_wrong_command_names_the_cause(arguments, message):
    refused = await kermesse(*arguments, env={"COLUMNS": "200", "TERM": "dumb"})
    assert refused.returncode != 0
    assert message in refused.stderr
    assert "Traceback" not in refused.stderr


async def test_migrate_builds_a_schema_from_the_variables_and_hides_a_malformed_url(servers):
    site = servers.installation()
    await site.schema("social", ["kermesse_core"])
    env = {"KERMESSE_SERVICE_KEYS": SERVICE_KEY, "KERMESSE_MIGRATION_URL": site.owner_url}
    migrated = await kermesse("migrate", "social", env=env)
    assert migrated.stdout.startswith("social: kermesse_social/0001_social.sql")
    assert await site.sql("social", "SELECT count(*) FROM accounts") == [(0,)]

    refused = await kermesse("migrate", env=env | {"KERMESSE_MIGRATION_URL": "postgres:/u:hunter2"})
    assert refused.stderr == (
        "KERMESSE_MIGRATION_URL: the database URL is malformed. "
        "Give --data DIR, or set the KERMESSE_* variables.\n"
    )


def test_the_command_line_starts_without_loading_the_services_libraries():
    code = "import sys, kermesse_cli.main, kermesse_cli.stack.stack; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"grpc", "fastapi", "psycopg", "pydantic", "rattler", "redis"}.isdisjoint(loaded)
