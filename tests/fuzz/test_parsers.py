"""Whatever a parser is given, it accepts it or refuses it clearly, in bounded time and memory."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fuzz.target import ALL, load

SECONDS = int(os.environ.get("FUZZ_SECONDS", 30))
SEED = int(os.environ.get("FUZZ_SEED", 1))


@pytest.mark.parametrize("name", ALL)
def test_a_seed_is_accepted_and_what_once_failed_fails_no_more(name):
    target = load(name)
    assert target.run(target.seeds[0])
    for finding in target.findings:
        target.run(finding)


@pytest.mark.long
@pytest.mark.timeout(SECONDS + 600)
@pytest.mark.parametrize("name", ALL)
def test_atheris_finds_nothing(name, tmp_path):
    flags = [f"-max_total_time={SECONDS}", f"-seed={SEED}"]
    ran = subprocess.run(
        [sys.executable, "-m", "tests.fuzz", name, tmp_path, *flags],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    assert ran.returncode == 0, ran.stdout[-6000:]
    (_, at_first), (inputs, at_last) = re.findall(
        r"#(\d+)\s+(?:INITED|DONE)\s+cov: (\d+)", ran.stdout
    )
    print(f"{name}: {inputs} inputs; {at_first} edges from the seeds, {at_last} in the end")
    assert int(at_last) > int(at_first), "it reached nothing that the seeds do not"
