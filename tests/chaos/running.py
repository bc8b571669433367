"""`kermesse chaos` as its user runs it, with or without bugs in the services."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.stack import KERMESSE

BUGS = Path(__file__).with_name("bugs")


@contextmanager
def started(tmp_path, *arguments, bugs=()):
    """Its data folder is made under `tmp_path`."""
    env = {"TMPDIR": str(tmp_path)}
    if bugs:
        env |= {"PYTHONPATH": str(BUGS), "CHAOS_BUGS": ",".join(bugs)}
    with subprocess.Popen(
        [*KERMESSE, "chaos", "--json", *map(str, arguments)],
        env=os.environ | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            # Never SIGKILL, which would leave its stack running.
            process.send_signal(signal.SIGINT)
            process.wait()


def chaos(tmp_path, *, seed=1, seconds=1, only=(), bugs=()):
    """Returns the report, once its exit status and its data folder agree with it."""
    flags = [f"--only={name}" for name in only]
    with started(tmp_path, "--seed", seed, "--seconds", seconds, *flags, bugs=bugs) as process:
        output, progress = process.communicate()
    print(progress, output)
    assert f"Seed {seed}." in progress
    report = json.loads(output)
    assert process.returncode == (1 if report["violations"] else 0)
    kept = [str(folder) for folder in tmp_path.glob("kermesse-chaos-*")]
    assert kept == ([report["data"]] if report["violations"] else [])
    return report
