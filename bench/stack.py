"""How long a warm `kermesse up` takes, and how much memory the idle stack holds.

Run it on a quiet Linux machine: `.venv/bin/python -m bench.stack`.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from kermesse_cli.stack.ports import Ports

BASELINE = "import grpc, fastapi, psycopg"
TARGET_RATIO = 20
TARGET_MIB = 1024
MIB = 1024 * 1024


def baseline_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", BASELINE], check=True)
    return time.perf_counter() - started


@contextmanager
def stack(data: str, port: int, *flags: str) -> Iterator[tuple[psutil.Process, float]]:
    """Gives `up`'s process, and the seconds until it said that it was ready."""
    command = [sys.executable, "-m", "kermesse_cli", "up", "--data", data, "--port", str(port)]
    started = time.perf_counter()
    with subprocess.Popen(
        [*command, *flags], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as up:
        assert up.stdout
        try:
            said = []
            for line in up.stdout:
                if b"is ready" in line:
                    break
                said.append(line)
            else:
                sys.exit(b"".join(said).decode())
            yield psutil.Process(up.pid), time.perf_counter() - started
        finally:
            up.terminate()
            up.communicate()


def name_of(process: psutil.Process, up: psutil.Process) -> str:
    if process == up:
        return "up"
    words = process.cmdline()
    return words[-1] if "kermesse_cli.stack.serve" in words else process.name()


def memory(up: psutil.Process) -> dict[str, tuple[float, float]]:
    """PSS and RSS in MiB. RSS counts a shared page once for each process that maps it."""
    used: dict[str, tuple[float, float]] = {}
    for process in [up, *up.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            name, info = name_of(process, up), process.memory_full_info()
            pss, rss = used.get(name, (0, 0))
            used[name] = (pss + info.pss / MIB, rss + info.rss / MIB)
    return used


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 51), metavar="N")
    parser.add_argument("--idle", type=int, default=20, metavar="SECONDS")
    options = parser.parse_args()
    ports = Ports()
    port = ports.take()
    baselines, starts = [], []
    with tempfile.TemporaryDirectory(prefix="kermesse-stack-") as data:
        with stack(data, port) as (up, first_start):
            time.sleep(options.idle)
            used = memory(up)
        for _ in range(options.rounds):
            baselines.append(baseline_seconds())
            with stack(data, port) as (_, seconds):
                starts.append(seconds)

    baseline, warm = statistics.median(baselines), statistics.median(starts)
    print(f'python -c "{BASELINE}": {baseline:.2f} s (median of {options.rounds})')
    print(f"first start: {first_start:.2f} s")
    print(f"warm start: {warm:.2f} s, {warm / baseline:.1f} times that (target {TARGET_RATIO})")
    total_pss, total_rss = (sum(column) for column in zip(*used.values(), strict=True))
    print(f"\n{'idle, in MiB':<16}{'PSS':>6}{'RSS':>6}")
    for name, (pss, rss) in [*used.items(), ("total", (total_pss, total_rss))]:
        print(f"{name:<16}{pss:>6.0f}{rss:>6.0f}")
    print(f"(target {TARGET_MIB})")
    sys.exit(warm / baseline > TARGET_RATIO or total_pss > TARGET_MIB)


if __name__ == "__main__":
    main()
