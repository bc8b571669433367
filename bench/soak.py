"""Half an hour of `kermesse load mixed`: no error, and no process whose memory still grows.

Run it on Linux: `.venv/bin/python -m bench.soak`.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from bench.options import table
from bench.stack import name_of, stack
from kermesse_cli.stack.ports import LOOPBACK, Ports

SAMPLE_SECONDS = 5
PARTS = 6
# By which the last part may top all the others: allocators come and go by about this much.
NOISE_MIB, NOISE_SHARE = 1, 0.01


def own_memory(up: psutil.Process) -> Counter[str]:
    """Anonymous KiB, by name: neither files nor PostgreSQL's shared buffers, which have a size.

    Of PostgreSQL's processes, the largest. Their sum follows the pools as they open and close
    connections, and would hide one that grows.
    """
    used: Counter[str] = Counter()
    for process in [up, *up.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess, FileNotFoundError, ProcessLookupError):
            status = Path(f"/proc/{process.pid}/status").read_text()
            if found := re.search(r"RssAnon:\s*(\d+)", status):
                name = name_of(process, up)
                used[name] = max(used[name], int(found[1]))
    return used


def medians(samples: Sequence[Counter[str]], name: str) -> list[float]:
    """In MiB, for each part of the run."""
    cuts = [len(samples) * part // PARTS for part in range(PARTS + 1)]
    parts = [samples[cuts[part] : cuts[part + 1]] for part in range(PARTS)]
    return [statistics.median(sample[name] for sample in part) / 1024 for part in parts]


def grows(parts: Sequence[float]) -> bool:
    earlier = max(parts[:-1])
    return parts[-1] - earlier > max(NOISE_MIB, NOISE_SHARE * earlier)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30, choices=range(1, 1441), metavar="N")
    parser.add_argument("--players", default="100")
    parser.add_argument("--rate", default="80")
    options = parser.parse_args()
    ports = Ports()
    port = ports.take()
    load = [sys.executable, "-m", "kermesse_cli", "load", "mixed", "--json"]
    load += ["--url", f"http://{LOOPBACK}:{port}", "--seconds", str(60 * options.minutes)]
    load += ["--players", options.players, "--rate", options.rate]
    samples = []
    with (
        tempfile.TemporaryDirectory(prefix="kermesse-soak-") as data,
        stack(data, port, "--test-mode") as (up, _),
        subprocess.Popen(load, stdout=subprocess.PIPE) as generator,
    ):
        started, ends = set(up.children()), time.monotonic() + 60 * options.minutes
        while time.monotonic() < ends and generator.poll() is None:
            samples.append(own_memory(up))
            time.sleep(SAMPLE_SECONDS)
        printed = generator.communicate()[0].splitlines()
        restarted = len(started - set(up.children()))
    if len(samples) < PARTS or not printed:
        sys.exit("The load ended early.")

    report = json.loads(printed[-1])
    used = {name: medians(samples, name) for name in samples[-1]}
    growing = [name for name, parts in used.items() if grows(parts)]
    ends_at = [f"{options.minutes * (part + 1) / PARTS:g}" for part in range(PARTS)]
    rows = [[name, *(f"{mib:.1f}" for mib in parts)] for name, parts in used.items()]
    print(table(["MiB, up to minute", *ends_at], rows))
    print(json.dumps(report))
    print(f"errors: {report['errors']}, restarted: {restarted}, still growing: {growing or 'none'}")
    sys.exit(bool(report["errors"] or restarted or growing))


if __name__ == "__main__":
    main()
