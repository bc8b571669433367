"""A release's database: `python -m tests.release.stored` plays on a new stack and backs it up.

Beside the backup lie the answers that its players were given, which later releases must give too.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from contextlib import aclosing
from importlib import metadata
from pathlib import Path
from random import Random

from kermesse_cli.players import ardoise, boufbowl, etherlords, filya
from kermesse_cli.players.turns import moves
from kermesse_sdk import Problem
from tests.support.players import gather_crowd
from tests.support.stack import LocalStack
from tests.support.waiting import eventually

FOLDER = Path(__file__).parents[2] / "baseline/databases"
STYLES = {game.STYLE.name: game.STYLE for game in (filya, ardoise, boufbowl, etherlords)}
# Enough to be in the thick of each game.
MOVES = {"filya": 3, "ardoise": 25, "boufbowl": 12, "etherlords": 5}


def answers_of(backup):
    return backup.with_suffix(".json.gz")


async def play(match, game, most=None):
    """To the end, or until his turn comes after `most` moves. Gives the ids that were answered."""
    draws, ids = Random(0), []
    async with aclosing(moves(match, lambda state: STYLES[game].choose(state, draws))) as chosen:
        async for command in chosen:
            if len(ids) == most:
                break
            command_id = f"{match.state.seq}-{len(ids)}"
            try:
                await match.send(command, command_id=command_id)
            except Problem as problem:
                # The bot's move or the turn's close came first.
                if problem.status != 409:
                    raise
            else:
                ids.append(command_id)
    return ids


async def _start(player, game):
    if game == "ardoise":
        match_id = (await player.ardoise.start("free")).match_id
    elif game == "etherlords":
        match_id = await etherlords.convene(player, {player: ("HC1", "HC2")}, {"turns": 4})
        await etherlords.begin(player, match_id)
    else:
        return await player.play(STYLES[game].game, "bot" if game == "filya" else "easy")
    return await player.watch(STYLES[game].game, match_id)


async def _finish_one(player, game):
    match = await _start(player, game)
    await play(match, game)
    await player.settled(match.match_id)
    paths = [f"/v1/matches/{match.match_id}/{part}" for part in ("summary", "replay")]
    if game == "etherlords":
        paths.append(f"/v1/etherlords/campaigns/{match.match_id}/map")
    return paths


async def _leave_one(player, game, paths):
    match = await _start(player, game)
    answered = await play(match, game, MOVES[game])
    assert not match.state.finished, f"{game} ended too soon: try again"
    return {
        "name": player.name,
        "match_id": match.match_id,
        "answered": answered,
        "paths": [*paths, "/v1/wallet/statement", "/v1/letters"],
    }


async def _record(stack, backup):
    async with gather_crowd(stack) as crowd:
        players = dict(zip(STYLES, await crowd.players(len(STYLES)), strict=True))
        letter = {"account_id": players["filya"].account_id, "subject": "Ёлка", "text": "Été"}
        await players["ardoise"].request("POST", "/v1/letters", letter)
        finished = [await _finish_one(player, game) for game, player in players.items()]
        left = await asyncio.gather(*map(_leave_one, players.values(), players, finished))

        async def states():
            paths = [f"/v1/matches/{kept['match_id']}" for kept in left]
            pairs = zip(players.values(), paths, strict=True)
            return [await player.request("GET", path) for player, path in pairs]

        async def still_while_backed_up():
            """A bot may have been about to move."""
            backup.unlink(missing_ok=True)
            before, made, after = await states(), await stack.cli("backup", backup), await states()
            assert made.returncode == 0, made.stderr
            return [it["seq"] for it in before] == [it["seq"] for it in after] and after

        backed_up = await eventually(still_while_backed_up)
        for player, kept, state in zip(players.values(), left, backed_up, strict=True):
            kept["view"] = state["view"]
            kept["answers"] = {
                path: await player.request("GET", path) for path in kept.pop("paths")
            }
    text = json.dumps(dict(zip(players, left, strict=True)))
    text = json.dumps(json.loads(text, object_hook=_lasting))
    answers_of(backup).write_bytes(gzip.compress(text.encode(), mtime=0))


def _lasting(fields):
    """Whether a person is online, and at what, is not stored."""
    return {key: value for key, value in fields.items() if key not in ("online", "playing")}


async def _main():
    backup = FOLDER / f"{metadata.version('kermesse')}.backup"
    if backup.exists():
        sys.exit(f"{backup.name} is a release's, and stays. Raise the version in pyproject.toml.")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        stack = LocalStack(Path(scratch, "data"), test_mode=False)
        try:
            await _record(await stack.start(), backup)
        finally:
            await stack.close()


if __name__ == "__main__":
    asyncio.run(_main())
