"""What holds while `kermesse up` runs, and the operator's commands against it."""

import json
import os
import re
import shutil
import stat

import psutil
import pytest

from kermesse_cli.registry import PARTS
from kermesse_cli.stack import roster
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.servers import SERVERS
from tests.cli.support import descendants, request, sign_up, silver
from tests.support.servers import free_port
from tests.support.stack import kermesse
from tests.support.waiting import eventually

EVERYTHING = [*SERVERS, *(part.name for part in PARTS)]


@pytest.fixture(scope="module")
async def stack(module_stack):
    tuning = {"KERMESSE_DATABASE_POOL": "3", "KERMESSE_TEST_MODE": "true", "PGSSLMODE": "require"}
    return await module_stack("--workers", 2, test_mode=False, env=tuning).start()


async def test_up_prints_an_address_that_is_ready(stack):
    assert f"Kermesse is ready at {stack.url}\n" in stack.output
    assert (await request(stack, "GET", "/readyz")).status_code == 200


async def test_status_lists_each_server_service_and_worker_as_its_own_process(stack):
    listed = await stack.status()
    second_workers = ["cards-worker", "battle-worker", "simulation-worker", "campaign-worker"]
    assert sorted(row["name"] for row in listed) == sorted([*EVERYTHING, *second_workers])
    children = psutil.Process(stack.process.pid).children()
    assert {row["pid"] for row in listed} == {child.pid for child in children}
    assert re.search(rf"^gateway +\d+ +{stack.port} ", (await stack.cli("status")).stdout, re.M)


def test_everything_listens_on_loopback_alone(stack):
    addresses = {
        connection.laddr.ip.removeprefix("::ffff:")
        for child in psutil.Process(stack.process.pid).children()
        for connection in child.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert addresses == {"127.0.0.1"}


def test_postgres_never_runs_as_root_and_opens_no_folder_above_it(stack):
    assert psutil.Process(stack.pid("postgres")).uids().effective != 0
    for folder in (stack.data, stack.data.parent):
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_secrets_are_private_and_in_no_command_line_or_log(stack):
    secrets = {
        secret
        for part in PARTS
        for secret in re.findall(r"[0-9a-f]{64}", str(stack.variables(part.name)))
    }
    assert len(secrets) == 9  # the service key, NATS, Redis, and a role for each of six services
    logs = [stack.output, *(log.read_text() for log in (stack.data / "logs").iterdir())]
    command_lines = [" ".join(process.cmdline()) for process in descendants(stack)]
    assert [text for text in logs + command_lines if any(each in text for each in secrets)] == []
    for name in ("secret", "run/nats.conf", "run/redis.conf"):
        assert stat.S_IMODE((stack.data / name).stat().st_mode) == 0o600


async def test_tuning_variables_reach_the_services_but_cannot_change_the_mode(stack):
    assert psutil.Process(stack.pid("ledger")).environ()["KERMESSE_DATABASE_POOL"] == "3"
    assert (await request(stack, "GET", "/v1/site")).json()["test_mode"] is False


async def test_a_second_up_on_the_folder_is_told_what_to_do_and_disturbs_nothing(stack):
    before = await stack.status()
    second = await stack.cli("up", "--port", free_port())
    assert second.returncode == 1
    assert f"already running on {stack.data} (process {stack.process.pid})" in second.stderr
    assert "--data" in second.stderr
    assert await stack.status() == before


async def test_a_taken_port_is_named(stack, tmp_path):
    second = await kermesse("up", "--data", tmp_path, "--port", stack.port)
    assert second.returncode == 1
    assert second.stderr == (
        f"Port {stack.port} is taken. Stop what uses it, or choose another with --port.\n"
    )


def test_a_copy_of_the_folder_does_not_take_the_original_s_processes_for_its_own(stack, tmp_path):
    shutil.copytree(stack.data / "run", tmp_path / "run")
    assert roster.leftovers(DataFolder(tmp_path)) == []


async def test_staff_grant_gives_a_role(stack):
    token = await sign_up(stack, "Хранитель")
    granted = await stack.cli("staff", "grant", "хранитель", "finance")
    assert (granted.returncode, granted.stdout) == (0, "Хранитель is now: player, finance\n")

    async def roles():
        return (await request(stack, "GET", "/v1/me", token)).json()["roles"]

    async def has_it():
        return await roles() == ["player", "finance"]

    await eventually(has_it)


async def test_without_data_a_command_takes_the_variables(stack):
    env = stack.variables("social")
    unknown = await kermesse("staff", "grant", "Nobody here", "admin", env=env)
    assert (unknown.returncode, unknown.stderr) == (
        1,
        "No account is named 'Nobody here'. Sign up first.\n",
    )
    wrong_key = await kermesse("parked", "list", env=env | {"KERMESSE_SERVICE_KEYS": "x" * 32})
    assert wrong_key.returncode == 1
    assert "does not accept this KERMESSE_SERVICE_KEYS" in wrong_key.stderr


async def test_outside_test_mode_a_loads_players_are_funded_by_a_finance_token(
    stack, crowd, tmp_path
):
    refused = await kermesse("load", "filya", "--url", stack.url)
    assert refused.returncode == 1 and "KERMESSE_FINANCE_TOKEN" in refused.stderr
    env = {"KERMESSE_FINANCE_TOKEN": (await crowd.staff("finance")).token}
    flags = "--players", 2, "--seconds", 2, "--rate", 10, "--report", tmp_path / "load.html"
    wrong = env | {"KERMESSE_STAFF_TOKEN": env["KERMESSE_FINANCE_TOKEN"]}
    refused = await kermesse("load", "filya", "--url", stack.url, *flags, env=wrong)
    assert refused.returncode == 1 and "admin or support" in refused.stderr
    env["KERMESSE_STAFF_TOKEN"] = (await crowd.staff("support")).token
    figures = await stack.load("filya", *flags, env=env)
    assert figures["errors"] == 0 and "cards-worker" in (tmp_path / "load.html").read_text()
    assert await stack.sql("ledger", "SELECT count(*) FROM entries WHERE kind = 'grant'") == [(2,)]


async def test_scale_changes_how_many_workers_run(stack):
    async def workers():
        return [row["pid"] for row in await stack.status() if row["name"] == "cards-worker"]

    first = await workers()
    assert (await stack.cli("scale", "cards-worker", 0)).stdout == "cards-worker: 0 ready\n"
    assert await workers() == [] and not any(map(psutil.pid_exists, first))
    assert (await stack.cli("scale", "cards-worker", 2)).returncode == 0
    assert len(await workers()) == 2
    refused = await stack.cli("scale", "ledger", 2)
    assert refused.returncode == 1 and "is not one of: cards-worker" in refused.stderr


async def test_migrate_finds_a_running_stack_up_to_date(stack):
    migrated = await stack.cli("migrate", "ledger")
    assert (migrated.returncode, migrated.stdout) == (0, "ledger: up to date\n")


async def test_a_parked_saga_is_listed_and_retried(stack):
    token = await sign_up(stack, "Unlucky")
    account_id = (await request(stack, "GET", "/v1/me", token)).json()["account_id"]
    await stack.sql(
        "social",
        "INSERT INTO sagas (key, kind, plan, traceparent) VALUES ('broken', 'welcome', '{}', '')",
    )

    async def is_parked():
        return await stack.sql("social", "SELECT FROM parked")

    await eventually(is_parked)
    (row,) = json.loads((await stack.cli("parked", "list", "--json")).stdout)
    assert (row["service"], row["kind"], row["key"]) == ("social", "saga", "broken")
    assert "account_id" in row["error"]

    plan = json.dumps({"account_id": account_id, "silver": 1000}).encode()
    await stack.sql("social", "UPDATE sagas SET plan = %s WHERE key = 'broken'", [plan])
    assert (await stack.cli("parked", "retry", "social", "saga", "broken")).returncode == 0

    async def is_done():
        return not await stack.sql("social", "SELECT FROM sagas UNION ALL SELECT FROM parked")

    await eventually(is_done)
    assert await silver(stack, token) == 1000
    again = await stack.cli("parked", "retry", "social", "saga", "broken")
    assert (again.returncode, again.stderr.split(".")[0]) == (1, "That is not parked")


async def test_whatever_dies_comes_back_on_its_port_with_its_data(stack):
    token = await sign_up(stack, "Survivor")
    await eventually(lambda: silver(stack, token))
    before = await stack.status()
    for row in before:
        os.kill(row["pid"], 9)
    for row in before:
        await eventually(
            lambda row=row: stack.pid(row["name"], row["replica"]) not in (None, row["pid"])
        )
    await stack.until_ready()
    assert await eventually(lambda: silver(stack, token)) == 1000
    assert [row | {"pid": 0} for row in await stack.status()] == [
        row | {"pid": 0} for row in before
    ]
    assert "cards was ended by signal 9; restarting it" in stack.output
