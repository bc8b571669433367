import asyncio
import random

import pytest

from kermesse_cli.load import report
from kermesse_cli.load.pacing import Pacer
from kermesse_cli.load.scenarios import SCENARIOS
from kermesse_cli.load.tally import Durations, Tally
from tests.support.servers import free_port
from tests.support.stack import kermesse
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack().start()


async def test_a_mixed_load_plays_every_mode_for_stakes_and_leaves_nothing_open(stack):
    figures = await stack.load("mixed", "--players", 24, "--seconds", 3)
    assert figures["errors"] == 0 and figures["commands_per_second"] > 0
    assert 0 < figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"]
    modes = await stack.sql("cards", "SELECT DISTINCT mode FROM matches")
    assert {mode for (mode,) in modes} == {"bot", "two", "three", "four", "pairs"}
    runs = await stack.sql("battle", "SELECT DISTINCT mode, finished_at > 0 FROM matches")
    assert sorted(runs) == [(mode, True) for mode in ("free", "friendly", "hard", "ranked")]
    assert await stack.sql("matchmaking", "TABLE ghosts")
    campaigns = "SELECT DISTINCT jsonb_array_length(seats), finished_at > 0 FROM matches"
    assert sorted(await stack.sql("campaign", campaigns)) == [(1, True), (4, True)]

    async def nothing_is_open():
        tickets = "SELECT FROM tickets WHERE state IN ('waiting', 'seating', 'seated')"
        return not await stack.sql("matchmaking", tickets) + await stack.sql(
            "ledger", "TABLE stakes"
        )

    await eventually(nothing_is_open)


async def test_at_a_set_rate_a_stall_is_charged_to_every_command_that_it_held_up(stack):
    async def steps():
        return (await stack.sql("cards", "SELECT count(*) FROM match_log WHERE seq > 2"))[0][0]

    await eventually(lambda: stack.sql("cards", "SELECT WHERE NOT EXISTS (TABLE match_log)"))
    running = asyncio.create_task(stack.load("filya", "--players", 4, "--seconds", 5, "--rate", 10))
    await eventually(steps)
    with stack.frozen("gateway"):
        await asyncio.wait([running], timeout=2)
    figures = await running
    # Counted from when it was sent, one command alone would be slow.
    assert figures["p90_ms"] > 500
    assert figures["commands"] < 100


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "filya, ardoise, boufbowl, etherlords, mixed"),
        (["filya", "--url", "localhost:8000"], "--url must look like"),
        (["filya", "--url", "http://127.0.0.1:{port}"], "No Kermesse gateway answers"),
    ],
)
async def test_a_wrong_argument_is_named(arguments, cause):
    ran = await kermesse("load", *(word.format(port=free_port()) for word in arguments))
    assert ran.returncode == 1 and cause in ran.stderr and "Traceback" not in ran.stderr


@pytest.mark.parametrize("scenario", SCENARIOS.values())
def test_every_player_gets_a_seat(scenario):
    for players in range(1, 40):
        assert sum(kind.players for kind in scenario.seat(players)) == players


def test_percentiles_are_within_one_percent_and_never_flattering():
    durations = Durations()
    for ms in range(1, 1001):
        durations.add(ms / 1000)
    for percentile, true_ms in ((50, 500), (99, 990), (100, 1000)):
        assert true_ms <= durations.ms(percentile) <= true_ms * 1.01


def test_pauses_vary_and_keep_the_rate_across_seatings():
    pacer, due, pauses = Pacer(0.1, random.Random(1)), 0, []
    for _ in range(100):
        pacer.resume(due + 0.3)
        for _ in range(36):
            pauses.append(pacer.next_due() - due)
            due += pauses[-1]
    assert due == pytest.approx(360, rel=0.03)
    assert min(pauses) < 0.05 and max(pauses) > 0.2


@pytest.mark.parametrize(
    ("cpu", "lag", "bound"), [(0.3, 0.001, False), (0.95, 0.001, True), (0.3, 0.03, True)]
)
def test_the_report_says_when_the_generator_was_the_bottleneck(cpu, lag, bound):
    tally = Tally(began=0, ends=1)
    tally.latencies.add(0.04)
    tally.lags.add(lag)
    assert report.figures("filya", 4, None, tally, cpu)["generator_bound"] is bound
