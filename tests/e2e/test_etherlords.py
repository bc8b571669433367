"""Etherlords across real processes. Its crashes are in test_outages.py."""

import asyncio
import json
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from kermesse_sdk.etherlords import ETHERLORDS
from kermesse_sdk.etherlords import commands as say
from kermesse_sdk.etherlords.records import Ended, Report, Ruled, standing_reports
from kermesse_sdk.etherlords.views import Order
from tests.e2e.lords import HEROES, NATIONS, convene, letters, rest
from tests.support.players import PASSWORD, new_name
from tests.support.problems import refusal
from tests.support.servers import free_port
from tests.support.stack import samples
from tests.support.waiting import eventually

EXAMPLE = Path(__file__).parents[2] / "examples" / "etherlords_bot.py"


async def test_sixteen_players_order_at_once_through_two_replicas_and_all_sixteen_count(crowd):
    stack, grpc_port, http_port, turns = crowd.stack, free_port(), free_port(), 3

    async def commands_taken(inner_url):
        counts = await samples(inner_url, "kermesse_rpc_seconds_count")
        return counts.get(("Matches/SendCommand", "OK"), 0)

    # A gateway sends one match to one replica, so the second replica has a gateway of its own.
    services = json.loads(stack.variables("gateway")["KERMESSE_SERVICES"])
    services["campaign"] = f"127.0.0.1:{grpc_port}"
    async with AsyncExitStack() as exits:
        second = await exits.enter_async_context(stack.one_more("campaign", GRPC_PORT=grpc_port))
        await exits.enter_async_context(
            stack.one_more("gateway", HTTP_PORT=http_port, SERVICES=json.dumps(services))
        )
        doors = [stack.url, f"http://127.0.0.1:{http_port}"] * 8
        players = await asyncio.gather(*(crowd.player(url=url) for url in doors))
        council = await convene(crowd, [[hero] for hero in HEROES], players, turns=turns)
        replicas = [stack.inner_url("campaign"), second]
        before = [await commands_taken(replica) for replica in replicas]

        for turn in range(1, turns + 1):
            await council.at(turn)
            heroes = [player.match.state.view.own[0] for player in players]
            given = [Order(h.name, "move", h.moves[n % 4]) for n, h in enumerate(heroes)]
            await asyncio.gather(
                *(
                    player.match.send(say.GiveOrders(turn, str(order)))
                    for player, order in zip(players, given, strict=True)
                )
            )
            reports = [report for report in await council.log(Report) if report.turn == turn]
            played = [journey.orders for report in reports for journey in report.heroes]
            assert played == [(order,) for order in given]

        after = [await commands_taken(replica) for replica in replicas]
        assert [now - then for now, then in zip(after, before, strict=True)] == [8 * turns] * 2
        await council.at(turns, "over")


async def test_a_campaign_goes_from_a_map_file_through_a_duel_taken_back_to_its_end(crowd):
    master, player, substitute = await crowd.players(3)
    small = {"width": 6, "height": 6, "fair_steps": 1, "native_percent": 100}
    drawn = await master.etherlords.draw_map(small, "csv")
    assert (await master.etherlords.check_map(drawn.file.encode(), small, "csv")) == drawn
    settings = {"turns": 1, "duels": "reported"}
    made = await master.etherlords.create("A", settings, map_file=drawn.file.encode(), listed=True)
    match_id = made.match_id
    assert made in await master.etherlords.open_campaigns()
    assert (await master.etherlords.export_map(match_id, "csv")).file == drawn.file
    assert (await player.etherlords.join(match_id, ["HK2"])).nation == "kinets"
    await substitute.etherlords.join(match_id)
    with refusal("MAP_HIDDEN"):
        await player.etherlords.export_map(match_id)

    desk, match = [await each.watch(ETHERLORDS, match_id) for each in (master, player)]
    for ruling in say.Begin(), say.Pause(), say.Resume(), say.Extend(1, 5), say.HandOver("HV1", 1):
        await desk.send(ruling)
    [hero] = (await anext(match.turns())).view.own
    lair = next(t.number for t in drawn.territories if t.native and t.number in hero.moves)
    read = await player.etherlords.read_orders(match_id, f"Hello,\nhk2 d {lair}", mail=True)
    assert (read.text, [each.text for each in read.skipped]) == (f"HK2 D T{lair}", ["Hello,"])
    await match.send(say.GiveOrders(1, read.text))

    for winner in ("native", "HK2"):
        await desk.send(say.CloseTurn(1))
        view = (await desk.until(lambda state: state.view.stage == "duels")).view
        assert [duel.sides for duel in view.duels] == [("HK2", "native")]
        closing = await desk.send(say.RecordWinner(1, view.wave, "HK2", winner))
        await desk.send(say.TakeBack(1) if winner == "native" else say.Confirm())
        if winner == "native":
            told = [entry.record async for entry in player.etherlords.chronicle(match_id)]
            assert {each.nation for each in told if isinstance(each, Report)} == {"kinets"}
            assert standing_reports(told) == []

    log = [entry.record async for entry in player.etherlords.chronicle(match_id)]
    standing = standing_reports(log)
    assert [report.nation for report in standing] == list(NATIONS)
    assert standing[1].heroes[1].territory == lair
    later = [entry.record async for entry in player.etherlords.chronicle(match_id, closing.seq)]
    assert [type(record) for record in later] == [Ruled, Ended]
    assert [each async for each in player.etherlords.campaigns()] == []
    [over] = [each async for each in player.etherlords.campaigns(finished=True)]
    assert (over.match_id, over.place) == (match_id, later[-1].places["kinets"])


async def run_example(stack, *arguments):
    """Returns the campaign's id, and the scores that it printed."""
    command = sys.executable, EXAMPLE, stack.url, new_name(), PASSWORD, *arguments
    bot = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    output, _ = await bot.communicate()
    assert bot.returncode == 0
    match_id, *scores = output.decode().split()
    return match_id, {nation: int(n) for nation, n in (score.split("=") for score in scores)}


async def test_the_example_bot_finishes_a_campaign_alone_and_conquers_in_it(crowd):
    match_id, scores = await run_example(crowd.stack)
    reader = await crowd.player()
    log = [entry.record async for entry in reader.etherlords.chronicle(match_id)]
    own = [report for report in standing_reports(log) if report.nation == "chaots"]
    assert (log[-1].reason, own[-1].scores) == ("played_out", scores)
    assert [report.turn for report in own] == list(range(1, 21))
    assert all(journey.orders for report in own for journey in report.heroes)
    assert max(report.territories for report in own) > 4 and own[-1].heroes[0].army > 1
    assert "job failed" not in crowd.stack.logs("campaign-worker")


async def test_the_example_bot_joins_a_campaign_by_its_id(crowd):
    master = await crowd.player()
    match_id = (await master.etherlords.create("Bots welcome", {"turns": 2})).match_id
    desk = await master.watch(ETHERLORDS, match_id)
    playing = asyncio.create_task(run_example(crowd.stack, match_id, "HV1", "HV3"))
    assert (await desk.until(lambda state: state.view.people)).view.people[0].nation == "vitals"
    await desk.send(say.Begin())
    assert await playing == (match_id, (await desk.finished()).view.scores)


async def test_an_operator_can_void_a_campaign_and_its_player_keeps_the_report_he_got(crowd):
    council = await convene(crowd, [["HC1"]])
    await rest(council.players[0])
    await council.at(2)
    assert (await crowd.stack.cli("void", council.match_id)).returncode == 0
    view = (await council.players[0].match.finished()).view
    assert (view.ending, await council.log(Ended)) == ("voided", [Ended("voided", {})])
    [letter] = await eventually(lambda: letters(council.players[0], "report"))
    assert (letter["turn"], letter["report"]["nation"]) == (1, "chaots")
