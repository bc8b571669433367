"""The manifests' own commands and variables make an installation: with no pod, but for real."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from redis.asyncio import Redis

from kermesse_cli.programs import catalogue
from kermesse_cli.registry import PARTS
from kermesse_cli.stack import errands
from kermesse_cli.stack.postgres import SUPERUSER
from tests.cluster import image as images
from tests.cluster.manifests import K8S, new_secret, render
from tests.cluster.processes import LOOPBACK, Processes
from tests.cluster.programs import output
from tests.support.servers import run_sql, running_servers
from tests.support.visit import fetch_the_client, play_a_deal
from tests.support.waiting import eventually

pytestmark = [pytest.mark.long, pytest.mark.timeout(2400)]

NAMES = [part.name for part in PARTS]

# Ends at the first function or module that has to be compiled.
WITHOUT_COMPILING = """
import importlib.machinery, os, sys

def stop(what):
    print("compiles", what, flush=True)
    os._exit(1)

importlib.machinery.SourceFileLoader.source_to_code = lambda _, data, path, **__: stop(path)

from numba.core import event

class Listener(event.Listener):
    on_start = on_end = lambda _, happened: stop(happened.data["dispatcher"])

event.register("numba:compile", Listener())
for module in sys.argv[1:]:
    importlib.import_module(module)
"""


@pytest.fixture
async def new_servers(tmp_path_factory):
    """With no role yet, which the shared ones cannot promise."""
    folder = tmp_path_factory.mktemp("servers")
    async with running_servers(folder) as started:
        yield started
    shutil.rmtree(folder / "postgres")


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    try:
        yield images.build(folder)
    finally:
        shutil.rmtree(folder)


def make_roles(servers, url, script, variables):
    psql = Path(psutil.Process(servers.pid("postgres")).exe()).with_name("psql")
    output(psql, "--no-psqlrc", "--file=-", url, input=script, env=variables)


async def from_empty_to_the_first_admin(processes, mode):
    assert "0001_" in await processes.run("migrate")
    assert "0001_" not in await processes.run("migrate")
    for name in NAMES:
        processes.start(name)
    for name in NAMES:
        await processes.passes_its_probes(name)
    await fetch_the_client(processes.url)
    await play_a_deal(processes.url, "Pioneer", mode)
    granted = await processes.run("social", "kermesse", "staff", "grant", "Pioneer", "admin")
    assert granted.startswith("Pioneer is now:") and "admin" in granted
    await processes.run("ledger", "kermesse", "ledger", "verify")


async def test_the_trial_overlay_plays_a_deal_from_its_own_commands(new_servers, tmp_path):
    manifests = await asyncio.to_thread(render, "trial")
    path = {"PATH": str(Path(sys.executable).parent)}
    with Processes(manifests, new_secret("trial"), tmp_path, env=path).supervised() as processes:
        processes.ports["postgres", 5432] = new_servers.ports["postgres"]
        (volume,) = [v for v in manifests.pods["postgres"].spec["volumes"] if "configMap" in v]
        (script,) = manifests.of("ConfigMap")[volume["configMap"]["name"]]["data"].values()
        superuser = new_servers.urls.postgres(SUPERUSER, "postgres")
        make_roles(new_servers, superuser, script, processes.variables("postgres"))
        processes.start_server("nats", await errands.find(catalogue.NATS), "--addr", LOOPBACK)
        processes.start_server("redis", await errands.find(catalogue.REDIS), "--bind", LOOPBACK)

        await from_empty_to_the_first_admin(processes, "bot")

        # A gateway plays on without Redis, so a wrong password would not have shown.
        async with Redis.from_url(processes.variables("gateway")["KERMESSE_REDIS_URL"]) as redis:
            assert await redis.dbsize() > 0
        assert await processes.terminate(NAMES) == dict.fromkeys(NAMES, 0)


async def test_the_image_serves_the_production_overlay(image, new_servers, tmp_path):
    urls, postgres = new_servers.urls, f"{LOOPBACK}:{new_servers.ports['postgres']}"
    secret = new_secret("production", postgres, urls.nats, urls.redis, PGSSLMODE="disable")
    # As on a managed server, the administrator is no superuser.
    role = f"CREATE ROLE tenant LOGIN CREATEROLE CREATEDB PASSWORD '{urls.password('tenant')}'"
    await run_sql(urls.postgres(SUPERUSER, "postgres"), "public", role, None)
    script = (K8S / "setup/roles.sql").read_text()
    make_roles(new_servers, urls.postgres("tenant", "postgres"), script, secret)

    manifests = await asyncio.to_thread(render, "production")
    env = image.env | {"NUMBA_DEBUG_CACHE": "1"}
    processes = Processes(manifests, secret, tmp_path, env=env, prefix=image.prefix)
    with processes.supervised():
        await from_empty_to_the_first_admin(processes, "bot_hard")

        await eventually(lambda: "task warmed up" in processes.log("cards-worker"))
        for worker in ("cards-worker", "battle-worker"):
            assert "[cache] data loaded" in processes.log(worker)
        for name in NAMES:
            user = manifests.pods[name].spec["securityContext"]["runAsUser"]
            assert set(psutil.Process(processes.running[name].pid).uids()) == {user}
            assert "Read-only file system" not in processes.log(name)
        assert await processes.terminate(NAMES) == dict.fromkeys(NAMES, 0)


def inside(image, *command, **variables):
    return subprocess.run(
        [*image.prefix, *command], env=image.env | variables, capture_output=True, text=True
    )


def test_the_image_has_a_numeric_user_who_can_write_only_to_tmp(image):
    assert image.config["User"] == "10001:10001"
    writable = "find / -path /proc -prune -o ( -type d -o -type f ) -writable -print"
    assert inside(image, *writable.split()).stdout.split() == ["/tmp"]
    assert "Usage" in inside(image, *image.config["Entrypoint"], *image.config["Cmd"]).stdout


def test_the_image_holds_no_tool_of_the_build(image):
    (packages,) = image.root.glob("opt/kermesse/lib/*/site-packages")
    names = {path.name for path in packages.iterdir()}
    assert "numba" in names and not names & {"pip", "pytest", "hatchling", "grpc_tools"}
    assert not (image.root / "source").exists()


async def test_no_process_of_the_image_compiles_anything(image):
    modules = [*(part.module for part in PARTS), "kermesse_cards.filya.bots.search"]
    command = ("python", "-c", WITHOUT_COMPILING, "kermesse_cli.main", *modules)
    ran = await asyncio.to_thread(inside, image, *command)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, "", "")
    # The check can fail: code for another CPU, or a cache that Numba will not read.
    for wrong in ({"NUMBA_CPU_NAME": ""}, {"NUMBA_CACHE_LOCATOR_CLASSES": ""}):
        ran = await asyncio.to_thread(inside, image, *command, **wrong)
        assert ran.stdout.startswith("compiles CPUDispatcher"), ran.stderr
