import asyncio
import os
import time
from contextlib import asynccontextmanager
from itertools import pairwise

import pytest

from kermesse_cli.errors import Failure
from kermesse_cli.registry import part_named
from kermesse_cli.stack import child
from kermesse_cli.stack.child import Program
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.layout import Layout
from kermesse_cli.stack.ports import Ports
from kermesse_cli.stack.supervisor import Supervisor
from tests.support.waiting import eventually


def script(name, text, **options):
    async def is_ready(_pid):
        return True

    return Program(name, ["sh", "-c", text], os.environ, is_ready, **options)


@asynccontextmanager
async def watching(supervisor):
    watch = asyncio.create_task(supervisor.watch())
    try:
        yield
    finally:
        watch.cancel()
        await supervisor.stop()


async def test_a_process_that_keeps_dying_is_restarted_ever_more_slowly(tmp_path):
    starts = []
    supervisor = Supervisor(tmp_path, on_spawn=lambda: starts.append(time.monotonic()))
    supervisor.start([script("flaky", "exit 1")])
    async with watching(supervisor):
        await eventually(lambda: len(starts) >= 5)
    gaps = [after - before for before, after in pairwise(starts)]
    assert all(gap >= least for gap, least in zip(gaps, [0.1, 0.2, 0.4, 0.8], strict=False))


async def test_a_process_that_calls_its_settings_wrong_is_not_restarted(tmp_path):
    supervisor = Supervisor(tmp_path)
    supervisor.start([script("picky", "echo noise; echo wrong port; exit 2", hopeless_status=2)])
    with pytest.raises(Failure, match=r"^picky cannot start: wrong port$"):
        await supervisor.watch()


async def test_later_waves_stop_first_and_a_deaf_process_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(child, "STOP_SECONDS", 2)
    supervisor = Supervisor(tmp_path)
    for name in ("server", "service"):
        farewell = f"echo {name} >> {tmp_path}/order; exit"
        text = f"trap '{farewell}' TERM; echo up; while :; do sleep 0.05; done"
        supervisor.start([script(name, text)])
    supervisor.start([script("deaf", "trap '' TERM; echo up; exec sleep 600")])
    await eventually(lambda: all(each.last_words(1) == "up" for each in supervisor.children))
    await supervisor.stop()
    assert (tmp_path / "order").read_text().split() == ["service", "server"]
    assert supervisor.child("deaf").status == -9


async def test_a_long_log_is_set_aside(tmp_path, monkeypatch):
    monkeypatch.setattr(child, "MAX_LOG_BYTES", 5)
    supervisor = Supervisor(tmp_path)
    supervisor.start([script("chatty", "echo far too much; exec sleep 600")])
    async with watching(supervisor):
        await eventually((tmp_path / "chatty.log.old").exists)
    assert (tmp_path / "chatty.log.old").read_text() == "far too much\n"
    assert (tmp_path / "chatty.log").read_text() == ""


def test_a_service_is_told_of_every_replica_and_dials_a_detour_in_a_port_s_place(tmp_path):
    folder, ports = DataFolder(tmp_path), Ports()
    with folder.claimed(test_mode=False):
        layout = Layout.plan("0.0.0.0", 8000, {"cards": 2}, ports)
    ports.release()
    first, second = (replica.port for replica in layout.replicas["cards"])
    detours = {second: 2, layout.servers["postgres"]: 3}
    told = layout.variables(folder, part_named("cards"), 2, detours)
    assert f'"cards": "127.0.0.1:{first},127.0.0.1:2"' in told["KERMESSE_SERVICES"]
    assert "@127.0.0.1:3/" in told["KERMESSE_DATABASE_URL"]
    assert told["KERMESSE_GRPC_PORT"] == str(second)

    gateway = layout.variables(folder, part_named("gateway"))
    assert (gateway["KERMESSE_HTTP_HOST"], gateway["KERMESSE_HOST"]) == ("0.0.0.0", "127.0.0.1")
    assert gateway["KERMESSE_DATABASE_URL"] == ""
