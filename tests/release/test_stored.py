"""What was stored with each release opens whole, and its matches are played to their end."""

import asyncio
import gzip
import json

import pytest

from tests.release.stored import FOLDER, STYLES, answers_of, play
from tests.support.players import PASSWORD, gather_crowd
from tests.support.stack import kermesse

BACKUPS = sorted(FOLDER.glob("*.backup"))
# A number above this is a time.
YEAR_2020 = 1_577_836_800_000


def part_of(now, then, *, times=True):
    """`now`, less the keys that `then` lacked, and with its times if they may have moved."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: part_of(now[key], then[key], times=times) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [part_of(*pair, times=times) for pair in zip(now, then, strict=True)]
    is_time = isinstance(now, int) and isinstance(then, int) and now >= then > YEAR_2020
    return then if is_time and not times else now


def test_the_first_releases_database_is_kept():
    assert FOLDER / "0.1.0.backup" in BACKUPS


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda backup: backup.stem)
async def test_a_releases_database_opens_whole_and_is_played_on(own_stack, backup):
    stack = own_stack(test_mode=False)
    restored = await kermesse("restore", backup, "--data", stack.data)
    assert restored.returncode == 0, restored.stderr
    left = json.loads(gzip.decompress(answers_of(backup).read_bytes()))
    assert left.keys() >= {"filya", "ardoise", "boufbowl", "etherlords"}
    all_compared = asyncio.Barrier(len(left))

    async def come_back(game, kept):
        player = await crowd.client()
        await player.sign_in(kept["name"], PASSWORD)
        match = await player.watch(STYLES[game].game, kept["match_id"])
        # Its clocks have been given the time in between.
        assert part_of(match.state.view, kept["view"], times=False) == kept["view"]
        for path, answer in kept["answers"].items():
            assert part_of(await player.request("GET", path), answer) == answer, path
        # Before anyone's level rises.
        await all_compared.wait()

        played_on = await play(match, game)
        await player.settled(match.match_id)
        replay = await player.replay(STYLES[game].game, match.match_id)
        assert played_on
        assert {*kept["answered"], *played_on} <= {step.command_id for step in replay.steps}

    async with gather_crowd(await stack.start()) as crowd:
        await asyncio.gather(*map(come_back, left, left.values()))
    verified = await stack.cli("ledger", "verify")
    assert verified.returncode == 0, verified.stdout
