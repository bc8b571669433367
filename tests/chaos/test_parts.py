"""The schedule, the checker's own arithmetic and the crash points, with no stack."""

import subprocess
import sys
from itertools import islice

import pytest

from kermesse_cli.chaos import filya
from kermesse_cli.chaos.report import Report, Resume
from kermesse_cli.chaos.schedule import CRASH_POINT, KINDS, catalogue, waves
from kermesse_core import crashpoints
from tests.support.stack import kermesse

# Asks its own inner port to arm a point, and then passes that point.
PROCESS = """
import asyncio, sys
from kermesse_core import crashpoints
from kermesse_core.telemetry import inner_port

async def main(mode, *verbs):
    server = await inner_port.listen("127.0.0.1", 0, lambda: True, test_mode=mode == "test")
    for verb in verbs:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writer.write(f"{verb} /crash-points/step.before_push HTTP/1.1\\r\\n\\r\\n".encode())
        print((await reader.readline()).split()[1].decode(), flush=True)
    crashpoints.reach("step.before_commit")
    crashpoints.reach("step.before_push")

asyncio.run(main(*sys.argv[1:]))
"""


def first_faults(seed, count):
    return list(islice((fault for wave in waves(seed, catalogue()) for fault in wave), count))


def test_the_schedule_follows_from_the_seed_alone():
    assert first_faults(7, 200) == first_faults(7, 200) != first_faults(8, 200)


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_round_has_every_fault_once_and_every_kind_and_crash_point_early(seed):
    names = sorted(fault.name for fault in catalogue())
    assert sorted(fault.name for fault in first_faults(seed, len(names))) == names
    early = first_faults(seed, 40)
    assert {fault.kind for fault in early} == {*KINDS, CRASH_POINT}
    assert {fault.point for fault in early} == {"", *crashpoints.POINTS}


async def test_an_unknown_fault_is_refused_by_name():
    refused = await kermesse("chaos", "--only", "kill:card")
    assert refused.returncode == 1
    assert "'kill:card' is no fault" in refused.stderr


async def test_a_kind_names_its_own_faults_alone():
    listed = await kermesse("chaos", "--list", "--only", "empty", "--only", "kill:cards")
    assert listed.stdout.split() == ["kill:cards", "empty:nats", "empty:redis"]


def test_the_checker_pays_the_rulebooks_amounts():
    assert filya.net_silver([0, 1, 3, 5]) == [600, -300, -500, 200]
    assert filya.net_silver([3, 3, 3]) == [-200, -200, -200]
    assert [filya.experience([0, 1, 3, 5], seat) for seat in range(4)] == [200, 10, 10, 10]
    assert filya.trick_winner(["AS", "JD", "6H"], "H") == 2
    assert filya.trick_winner(["7S", "AD", "TS"], "H") == 2


@pytest.mark.parametrize(
    ("mode", "verbs", "answers", "status"),
    [
        ("test", ["PUT"], ["200"], crashpoints.exit_status("step.before_push")),
        ("test", ["PUT", "DELETE"], ["200", "200"], 0),
        ("test", ["GET"], ["404"], 0),
        ("real", ["PUT"], ["404"], 0),
    ],
)
def test_a_crash_point_ends_a_process_only_while_armed_in_test_mode(mode, verbs, answers, status):
    ended = subprocess.run(
        [sys.executable, "-c", PROCESS, mode, *verbs], capture_output=True, text=True
    )
    assert (ended.stdout.split(), ended.returncode) == (answers, status)


def test_a_table_that_does_not_resume_is_named_and_its_data_kept():
    report = Report(1, resumes=[Resume(["kill:cards"], 9, 6.5, ["filya-late"])])
    assert "Slow resume: 6.5 s after kill:cards, in filya-late" in report.words()
    assert not report.needs_a_look
    report.resumes.append(Resume(["kill:battle"], 9, 30.04, ["ardoise-stuck"]))
    assert report.needs_a_look
