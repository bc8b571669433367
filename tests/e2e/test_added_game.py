"""The guide's game, installed as a package, on a stack that was written without it."""

import asyncio
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

from kermesse_core.ids import new_id
from kermesse_sdk import Game
from tests.support.players import gather_crowd, silver
from tests.support.stack import kermesse
from tests.support.waiting import eventually

EXAMPLE = Path(__file__).parents[2] / "examples/bids"
BIDS = Game("bids", Any, Any, Any)


@pytest.fixture(scope="module")
async def stack(module_stack, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    uv = [Path(sys.executable).with_name("uv"), "pip", "install", "--python", sys.executable]
    install = [*uv, "--offline", "--no-cache", "--no-build-isolation", "--target", site, EXAMPLE]
    await asyncio.to_thread(subprocess.check_call, install)
    return await module_stack(env={"PYTHONPATH": str(site)}).start()


async def test_the_guides_script_wins_one_player_the_others_stake(stack):
    script = [sys.executable, EXAMPLE / "play.py", stack.url]
    printed = await asyncio.to_thread(subprocess.check_output, script, text=True, timeout=60)
    assert sorted(printed.splitlines()) == ["bid 1: -10 silver", "bid 9: +10 silver"]


async def test_it_gets_secrets_clocks_stakes_history_and_replays(stack):
    async with gather_crowd(stack) as crowd:
        ann, bob, admin = await crowd.players(3)
        await stack.cli("staff", "grant", admin.name, "admin")
        before = await silver(ann)
        hers, his = await asyncio.gather(ann.play(BIDS, "staked"), bob.play(BIDS, "staked"))
        assert await silver(ann) == before - 10

        await hers.send({"type": "bid", "round": 1, "amount": 7})
        await eventually(lambda: his.state.seq >= hers.state.seq)
        assert 7 in hers.state.view["bids"] and 7 not in his.state.view["bids"]

        async def pass_a_minute():
            body = {"id": new_id(), "advance_ms": 61_000}
            return (await admin.http.post("/v1/test/clock", json=body)).is_success

        await eventually(pass_a_minute)
        await eventually(lambda: hers.state.view["round"] == 2)
        await pass_a_minute()
        await ann.settled(hers.match_id)
        assert (await silver(ann), await silver(bob)) == (before + 10, before - 10)

        assert [each.match_id async for each in bob.history(BIDS)] == [hers.match_id]
        replay = await bob.replay(BIDS, hers.match_id)
        records = [record for step in replay.steps for record in step.records]
        assert [each["amount"] for each in records if each["what"] == "bid"] == [7]


async def test_a_backup_never_leaves_out_a_game_that_is_not_installed(stack, tmp_path):
    file, restored = tmp_path / "backup", tmp_path / "restored"
    assert "'bids', which is not installed" in (await stack.cli("backup", file)).stderr
    assert (await kermesse("backup", file, "--data", stack.data, env=stack.env)).returncode == 0
    refused = await kermesse("restore", file, "--data", restored)
    assert "'bids', that is not installed" in refused.stderr and not restored.exists()


@pytest.mark.parametrize(
    ("name", "fault"), [("filya", "that name is taken"), ("My_Game", "2 to 20 small letters")]
)
async def test_a_name_that_cannot_serve_is_refused(tmp_path, name, fault):
    (package := tmp_path / "mine-1.0.dist-info").mkdir()
    (package / "METADATA").write_text("Name: mine\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(f"[kermesse.games]\n{name} = mine.service\n")
    ran = await kermesse("status", env={"PYTHONPATH": str(tmp_path)})
    assert ran.returncode == 1 and fault in ran.stderr and "mine.service" in ran.stderr
