import asyncio
import importlib
import itertools
import pkgutil
import sys
from pathlib import Path

import msgspec
import pytest

import kermesse_sdk
from kermesse_battle.ardoise.game import ARDOISE as BATTLE
from kermesse_battle.boufbowl.game import BOUFBOWL as MATCHES
from kermesse_battle.boufbowl.rules import hexes as grid
from kermesse_campaign.etherlords.game import ETHERLORDS as CAMPAIGNS
from kermesse_cards.filya.game import FILYA as SERVED
from kermesse_gateway.reference import openapi
from kermesse_sdk import (
    KermesseError,
    Unreachable,
    _retrying,
    ardoise,
    boufbowl,
    etherlords,
    filya,
    models,
)
from kermesse_sdk.ardoise import ARDOISE, routes
from kermesse_sdk.boufbowl import BOUFBOWL, hexes
from kermesse_sdk.etherlords import ETHERLORDS
from kermesse_sdk.filya import FILYA
from kermesse_sdk.filya.records import Played
from tests.support.players import PASSWORD, new_name, play_out
from tests.support.problems import refusal
from tests.support.servers import free_port

EXAMPLE = Path(__file__).parents[2] / "examples" / "filya_bot.py"


async def test_the_example_bot_plays_a_deal_in_under_thirty_lines(stack):
    assert len(EXAMPLE.read_text().splitlines()) < 30
    bot = await asyncio.create_subprocess_exec(
        sys.executable, EXAMPLE, stack.url, new_name(), PASSWORD, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await bot.communicate()
    assert bot.returncode == 0
    assert output.decode().rstrip().endswith(("silver: 1000", "silver: 1025"))


def fields_of(*types):
    _, schemas = msgspec.json.schema_components(types)
    return {name: set(schema["properties"]) for name, schema in schemas.items()}


def test_the_sdks_types_have_the_fields_that_the_server_publishes():
    for games in (FILYA, SERVED), (ARDOISE, BATTLE), (BOUFBOWL, MATCHES), (ETHERLORDS, CAMPAIGNS):
        ours, servers = (fields_of(game.view, game.command, game.record) for game in games)
        assert ours == servers
    published = openapi.document()["components"]["schemas"]
    for module in (models, routes, boufbowl.routes, etherlords.routes):
        for name, kind in vars(module).items():
            if isinstance(kind, msgspec.StructMeta) and kind.__module__ == module.__name__:
                assert set(kind.__struct_fields__) == set(published[name]["properties"]), name


def test_every_game_has_one_layout_and_every_module_lists_its_public_names():
    for game in (ardoise, boufbowl, etherlords, filya):
        constant = getattr(game, game.__name__.rpartition(".")[2].upper())
        assert (constant.command, constant.view, constant.record) == (
            game.commands.Command,
            game.views.View,
            game.records.Record,
        )
    for found in pkgutil.walk_packages(kermesse_sdk.__path__, "kermesse_sdk."):
        if "._" not in found.name and not found.ispkg:
            module = importlib.import_module(found.name)
            own = {n for n, v in vars(module).items() if callable(v) and v.__module__ == found.name}
            assert {name for name in own if name[0] != "_"} <= set(module.__all__), found.name


def test_the_sdks_hexes_measure_as_the_servers_and_its_paths_are_shortest_and_stay_inside():
    cells = list(itertools.product(range(-3, 4), repeat=2))
    for start, goal in itertools.product(cells, repeat=2):
        far = grid.distance(start, goal)
        assert hexes.distance(start, goal) == far
        assert hexes.towards(start, goal, far + 1) == goal
        for steps in range(far):
            reached = hexes.towards(start, goal, steps)
            assert (grid.distance(start, reached), grid.distance(reached, goal)) == (
                steps,
                far - steps,
            )
            assert reached in cells


async def test_a_spectator_follows_every_step_with_its_records(crowd):
    _, matches = await crowd.table("two")
    watched = await (await crowd.player()).watch(FILYA, matches[0].match_id)
    await play_out(*matches)
    updates = [update async for update in watched.updates()]
    assert sum(isinstance(r, Played) for update in updates for r in update.records) == 18
    assert (watched.state.view.seat, watched.state.view.hand) == (None, [])


async def test_a_refusal_is_raised_at_once_and_silence_after_patience_runs_out(crowd):
    retried = []
    player = await crowd.player(on_retry=retried.append)
    with refusal("MATCH_NOT_FOUND"):
        await player.watch(FILYA, "filya-nothing")
    assert retried == []
    nowhere = f"http://127.0.0.1:{free_port()}"
    with pytest.raises(Unreachable):
        await (await crowd.client(url=nowhere, patience=1, on_retry=retried.append)).me()
    assert len(retried) > 1


async def test_closing_the_client_wakes_whoever_waits_on_a_match(crowd):
    (ann, _), (match, _) = await crowd.table("two")
    waiting = asyncio.create_task(match.finished())
    await ann.close()
    with pytest.raises(KermesseError, match="closed"):
        await waiting


def test_the_delays_between_tries_grow_to_a_bound_and_differ_between_clients():
    one, other = (list(itertools.islice(_retrying.delays(), 12)) for _ in range(2))
    assert one[0] < one[2] < one[4] and max(one) <= _retrying.LONGEST_DELAY
    assert not set(one) & set(other)


async def test_keys_commands_and_records_of_a_later_server_are_passed_over(crowd):
    player = await crowd.player()
    match = await player.play(FILYA, "bot")
    shown = await player.request("GET", f"/v1/matches/{match.match_id}")
    later = shown | {"colour": "red", "records": [{"type": "sang"}]}
    later["legal"] = [{"type": "sing"}, *shown["legal"]]
    read = [FILYA.read_match(msgspec.json.encode(each)) for each in (shown, later)]
    assert read[0] == read[1]

    await play_out(match)
    replay = await player.request("GET", f"/v1/matches/{match.match_id}/replay")
    expected = FILYA.read_replay(replay)
    replay["steps"][0]["records"].append({"type": "sang"})
    assert FILYA.read_replay(replay) == expected
