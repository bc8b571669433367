"""Clocks, outages, jobs and presence, on the game of Bids."""

import asyncio
import dataclasses
import threading
import time

import msgspec
import pytest
from msgspec.structs import replace

from kermesse.core.v1 import matches_pb2 as pb
from kermesse.core.v1 import operations_pb2
from kermesse.core.v1.link_pb2 import Caller
from kermesse.core.v1.operations_pb2_grpc import OperationsStub
from kermesse.core.v1.options_pb2 import ROLE_ADMIN
from kermesse_bids import game as bids
from kermesse_core.errors import Unavailable
from kermesse_core.matches.game import Task, WarmUp
from kermesse_core.matches.heartbeat import LONGEST_GAP_MS
from tests.core.booth import open_booth, view
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.fixture
async def booth(servers):
    async with open_booth(servers) as booth:
        yield booth


def short_rounds(folder, ms):
    (folder / "bids.toml").write_text(f"rounds = 2\nround_ms = {ms}\nstake = 10\n")
    return folder


async def passed(instant):
    await eventually(lambda: time.time() * 1000 > instant)


async def test_a_clock_runs_out_on_a_replica_that_never_saw_the_match(booth):
    first = await booth.replica()
    match_id = await first.create()
    await first.bid(match_id, "bob", 4)
    second = await booth.second_replica()
    await first.stop()
    await booth.worker()
    await booth.move_clock(90_000)
    assert view(await second.until_round(match_id, 2))["scores"] == [0, 1]
    assert (await booth.inputs(match_id)).count("expired") == 1


async def test_a_command_after_the_deadline_is_late_even_before_the_sweep(booth):
    replica = await booth.replica()
    match_id = await replica.create()
    await booth.sql("UPDATE matches SET check_at = NULL")
    await booth.move_clock(90_000)
    await replica.process.backend.clock.sync()
    with refusal("STALE_ROUND"):
        await replica.bid(match_id, "ann", 4)


@pytest.mark.parametrize("down", ["gateways", "service"])
async def test_our_outage_costs_nobody_time(booth, tmp_path, down):
    rulesets = short_rounds(tmp_path, LONGEST_GAP_MS + 500)
    replica = await booth.replica(rulesets=rulesets)
    match_id = await replica.create()
    deadline = view(await replica.get(match_id))["deadline"]
    replica.reachable = False
    if down == "service":
        await replica.stop()
    await passed(deadline + 500)
    if down == "service":
        replica = await booth.replica(rulesets=rulesets)
    assert view(await replica.bid(match_id, "ann", 4))["deadline"] > deadline + LONGEST_GAP_MS
    assert await booth.inputs(match_id) == ["setup", "outage", "bid"]


async def test_a_lost_job_is_asked_again(booth):
    replica = await booth.replica()
    match_id = await replica.create()
    await replica.bid(match_id, "ann", 5)
    await replica.bid(match_id, "bob", 4)
    await booth.worker()
    assert view(await replica.until_round(match_id, 2))["scores"] == [1, 0]


async def test_a_second_answer_to_a_job_is_dropped(booth):
    replica = await booth.replica()
    match_id = await replica.create()
    await replica.bid(match_id, "ann", 5)
    await replica.bid(match_id, "bob", 4)
    [job] = (await replica.matches.store.latest(match_id)).jobs()
    judged = []
    await booth.worker(Task("judge", bids.JUDGE.payload, lambda all: judged.append(all) or 0))
    await replica.until_round(match_id, 2)
    asked = len(judged)
    replica.matches.runtime._jobs.ask(match_id, [job])
    await eventually(lambda: len(judged) > asked)
    await replica.bid(match_id, "ann", 5, round=2)
    await replica.bid(match_id, "bob", 4, round=2)
    assert view(await replica.until(match_id, lambda match: match.finished))["scores"] == [2, 0]


async def test_no_job_waits_for_its_task_to_warm_up(booth):
    may_load = threading.Event()
    for_bob = WarmUp(lambda: may_load.wait(30), meanwhile=lambda _: 1)
    await booth.worker(Task("judge", bids.JUDGE.payload, bids.judge, for_bob))
    replica = await booth.replica()

    async def scores():
        return view(await replica.play_out(await replica.create()))["scores"]

    async def ann_wins():
        return await scores() == [2, 0]

    assert await scores() == [0, 2]
    may_load.set()
    await eventually(ann_wins)


async def test_a_job_and_an_answer_too_large_for_one_message_go_in_parts(booth):
    padding = "x" * 2_500_000

    class Bulky(bids.Bids):
        def jobs(self, state):
            return [replace(job, payload=(job.payload, padding)) for job in super().jobs(state)]

    def judge(payload):
        assert payload[1] == padding
        return msgspec.Raw(b"%d%b" % (bids.judge(payload[0]), b" " * len(padding)))

    for _ in range(2):
        await booth.worker(Task("judge", tuple[bids.JUDGE.payload, str], judge))
    replica = await booth.replica(dataclasses.replace(bids.BIDS, make=Bulky))
    assert view(await replica.play_out(await replica.create()))["scores"] == [2, 0]


async def test_a_job_that_always_fails_is_parked_until_an_operator_retries_it(booth):
    broken = True

    def judge(all):
        return 1 // 0 if broken and all == (5, 4) else bids.judge(all)

    await booth.worker(Task("judge", bids.JUDGE.payload, judge))
    replica = await booth.replica()
    match_id = await replica.create()
    await replica.bid(match_id, "ann", 5)
    await replica.bid(match_id, "bob", 4)

    async def parked():
        return (await replica.operations.ListParked(operations_pb2.ListParkedRequest())).parked

    [job] = await eventually(parked)
    assert (job.kind, job.key) == ("job", f"{match_id}:round-1")
    assert "ZeroDivisionError('integer division" in job.error
    admin = OperationsStub(
        replica.peers.channel("booth", Caller(account_id="a", roles=[ROLE_ADMIN]))
    )
    [shown] = (await admin.ListParked(operations_pb2.ListParkedRequest())).parked
    assert shown.error == "ZeroDivisionError"
    await replica.play_out(await replica.create())
    broken = False
    await replica.operations.RetryParked(operations_pb2.RetryParkedRequest(kind="job", key=job.key))
    await replica.until_round(match_id, 2)
    assert not await parked()


async def test_a_silent_player_is_away_and_any_request_brings_him_back(booth):
    replica = await booth.replica(away_ms=2500)
    match_id = await replica.create()
    await replica.until(match_id, lambda match: view(match)["away"] == [1])
    assert view(await replica.get(match_id, "bob"))["away"] == []


async def test_nobody_is_away_for_a_time_in_which_no_gateway_could_be_reached(booth):
    replica = await booth.replica(away_ms=4000)
    match_id = await replica.create()
    replica.reachable = False
    await passed(time.time() * 1000 + 6000)
    assert "away" not in await booth.inputs(match_id)


async def test_an_open_socket_counts_as_presence_and_learns_the_latest_seq(booth):
    replica = await booth.replica(away_ms=2500)
    match_id = await replica.create()
    away = await replica.until(match_id, lambda match: view(match)["away"] == [1])
    attendance = pb.Attendance(match_id=match_id, account_id="bob")
    answer = await replica.stub().Attend(pb.AttendRequest(attendances=[attendance]))
    assert answer.seqs[match_id] >= away.seq
    assert view(await replica.get(match_id))["away"] == []


async def test_after_redis_comes_back_empty_silence_is_counted_afresh(booth, servers):
    replica = await booth.replica(away_ms=2500)
    match_id = await replica.create()
    await passed(time.time() * 1000 + 1000)
    emptied_at = time.time() * 1000
    await servers.restart("redis")
    away = await replica.until(match_id, lambda match: view(match)["away"] == [1])
    assert away.now - emptied_at > 3 * 2500


async def test_play_resumes_after_postgres_and_nats_crash_with_nothing_lost(booth, servers):
    replica = await booth.replica()
    await booth.worker()
    match_id = await replica.create()
    await replica.bid(match_id, "ann", 5)
    async with servers.down("postgres"):
        with pytest.raises(Unavailable):
            await replica.bid(match_id, "bob", 4, id="retried")
    assert await booth.inputs(match_id) == ["setup", "bid"]
    await servers.restart("nats")

    async def retry():
        [answer] = await asyncio.gather(
            replica.bid(match_id, "bob", 4, id="retried"), return_exceptions=True
        )
        return not isinstance(answer, Unavailable)

    await eventually(retry)
    assert view(await replica.until_round(match_id, 2))["scores"] == [1, 0]
