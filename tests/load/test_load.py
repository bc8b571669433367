import asyncio
import json
import random
import signal
from collections import Counter
from contextlib import asynccontextmanager

import psutil
import pytest

from kermesse_cli.load import report
from kermesse_cli.load.messages import Counted
from kermesse_cli.load.outcome import Outcome
from kermesse_cli.load.pacing import Pacer
from kermesse_cli.load.plan import Plan
from kermesse_cli.load.scenarios import SCENARIOS
from kermesse_cli.load.tally import Counts, Durations
from kermesse_sdk import Client
from tests.load.reading import tables_of
from tests.support.servers import free_port
from tests.support.stack import KERMESSE, kermesse
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
async def stack(module_stack):
    return await module_stack().start()


@pytest.fixture(scope="module")
async def workers(stack):
    """Reads them, once the new stack has heard from all four."""
    async with Client(stack.url) as watcher:
        await watcher.sign_up("Watcher", "a long password")

        async def read():
            listed = (await watcher.request("GET", "/v1/test/workers"))["workers"]
            return {each["name"]: each for each in listed}

        async def all_are_heard():
            return [each["replicas"] for each in (await read()).values()] == [1] * 4

        await eventually(all_are_heard)
        yield read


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


async def test_a_ramp_from_two_processes_is_one_run_with_one_report(stack, workers, tmp_path):
    flags = "--players", 16, "--seconds", 3, "--ramp", 3, "--rate", 40, "--processes", 2
    figures = await stack.load("filya", *flags, "--report", tmp_path / "load.html")
    assert (figures["processes"], figures["seconds"], figures["errors"]) == (2, 3, 0)
    tables = tables_of((tmp_path / "load.html").read_text())
    # Four tables, which join at 0, 0.75, 1.5 and 2.25 seconds.
    assert tables["Players"]["joined"][-1] == 16 and tables["Players"]["joined"][0] <= 8
    assert tables["Throughput"]["asked for"] == [2.5 * n for n in tables["Players"]["joined"]]
    assert sum(tables["Throughput"]["answered"]) == figures["commands"] > 0
    assert tables["Worker replicas"]["cards-worker"][-1] == 1


@asynccontextmanager
async def under_way(stack, *flags):
    """A run of two processes, and those processes."""
    flags = "--url", stack.url, "--players", 8, "--processes", 2, "--json", *flags
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
    run = await asyncio.create_subprocess_exec(*KERMESSE, "load", *map(str, flags), **pipes)
    try:
        async with asyncio.timeout(150):
            while "commands/s" not in (line := (await run.stderr.readline()).decode()):
                assert line
            generators = psutil.Process(run.pid).children()
            assert len(generators) == 2
            yield run, generators
    finally:
        if run.returncode is None:
            run.kill()
        await run.communicate()


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.long
async def test_a_worker_that_is_scaled_down_and_up_shows_in_the_report(stack, workers, tmp_path):
    async def has_risen():
        return (await workers())["simulation-worker"]["job_age_ms"] > 3000

    flags = "boufbowl", "--seconds", 50, "--rate", 10, "--report", tmp_path / "load.html"
    async with under_way(stack, *flags) as (run, _):
        await stack.cli("scale", "simulation-worker", 0)
        await eventually(has_risen, seconds=40)
        await stack.cli("scale", "simulation-worker", 1)
        await run.communicate()
    tables = tables_of((tmp_path / "load.html").read_text())
    ages, replicas = (tables[t]["simulation-worker"] for t in ("Queue age", "Worker replicas"))
    assert max(ages) > 3 > ages[-1]
    assert (replicas[0], min(replicas), replicas[-1]) == (1, 0, 1)


@pytest.mark.parametrize(
    ("number", "victim", "reason", "finishes"),
    [
        (signal.SIGINT, "run", "INTERRUPTED", True),
        (signal.SIGTERM, "run", "INTERRUPTED", False),
        (signal.SIGKILL, "generator", "GENERATOR_DIED", False),
    ],
)
async def test_a_run_that_is_cut_short_says_so_and_leaves_no_process(
    stack, tmp_path, number, victim, reason, finishes
):
    flags = "filya", "--seconds", 600, "--rate", 20, "--report", tmp_path / "load.html"
    async with under_way(stack, *flags) as (run, generators):
        (run if victim == "run" else generators[0]).send_signal(number)
        said, complaints = await run.communicate()
    assert all(map(is_gone, generators))
    figures = json.loads(said)
    assert (run.returncode, figures["errors_by_reason"]) == (1, {reason: 1})
    assert figures["seconds"] < 60 and b"Traceback" not in complaints
    assert figures["stopped"] in complaints.decode()
    assert "cut short" in (tmp_path / "load.html").read_text()
    if finishes:
        assert not await stack.sql("cards", "SELECT FROM matches WHERE finished_at IS NULL")


@pytest.mark.long
async def test_generators_do_not_outlive_a_run_that_is_killed(stack):
    async with under_way(stack, "filya", "--seconds", 600, "--rate", 20) as (run, generators):
        run.kill()
        await run.wait()

        async def all_are_gone():
            return all(map(is_gone, generators))

        await eventually(all_are_gone)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "filya, ardoise, boufbowl, etherlords, mixed"),
        (["filya", "--url", "localhost:8000"], "--url must look like"),
        (["filya"], "No Kermesse gateway answers"),
        (["filya", "--ramp", "31"], "--ramp 31 is longer than the run"),
        (["filya", "--players", "40001", "--processes", "2"], "need --processes 3"),
        (["filya", "--report", "{folder}/none/load.html"], "No such file or directory"),
        (["filya", "--report", "{folder}"], "Is a directory"),
    ],
)
async def test_a_wrong_argument_is_named(arguments, cause, tmp_path):
    words = ["--url", "http://127.0.0.1:{port}", "--report", "{folder}/load.html", *arguments]
    ran = await kermesse("load", *(w.format(port=free_port(), folder=tmp_path) for w in words))
    assert not list(tmp_path.iterdir())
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
    outcome = Outcome(Plan("filya", "", 8, seconds=1, processes=2))
    outcome.add(0, Counted({0: Counts(latencies=durations_of(0.04))}, 0.1, durations_of(0.001)))
    outcome.add(1, Counted({}, cpu, durations_of(lag)))
    assert report.figures(outcome)["generator_bound"] is bound


def durations_of(*seconds):
    durations = Durations()
    for each in seconds:
        durations.add(each)
    return durations


def test_the_counts_of_several_processes_add_up_to_those_of_one():
    chance = random.Random(1)
    latencies = [chance.lognormvariate(-4, 2) for _ in range(3000)]
    outcome = Outcome(Plan("filya", "", 12, seconds=3000, processes=3))
    for second, latency in enumerate(sorted(latencies)):
        counts = Counts(commands=1, latencies=durations_of(latency), retried=Counter(BUSY=2))
        outcome.add(second // 1000, Counted({second: counts}))
    whole = Counts(commands=3000, latencies=durations_of(*latencies), retried=Counter(BUSY=6000))
    assert outcome.total == whole == sum(outcome.steps.values(), Counts())
    assert len(outcome.steps) == 300


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_processes_share_the_tables_evenly_and_none_is_idle(scenario):
    for players, processes in ((1, 4), (9, 2), (200, 2), (201, 7)):
        plan = Plan(scenario, "", players, 1, processes=processes)
        tables, shares = plan.tables(), plan.shares()
        assert sorted(n for share in shares for n in share) == list(range(len(tables)))
        sizes = [sum(tables[n].players for n in share) for share in shares]
        assert min(sizes) > 0 and max(sizes) - min(sizes) <= 4
