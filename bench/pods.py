"""Each process's CPU and memory under a steady mixed load, for the resources in `k8s/base`.

`.venv/bin/python -m bench.pods`
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from bench.options import table
from bench.processes import Meter
from bench.stack import stack
from kermesse_cli.registry import PARTS
from kermesse_cli.stack import roster
from kermesse_cli.stack.folder import DataFolder
from kermesse_cli.stack.ports import Ports
from kermesse_sdk import Client
from kermesse_sdk.filya import FILYA

IDLE_SECONDS = 10


def millicores(meter: Meter, seconds: float) -> dict[str, float]:
    before, started = meter.read(), time.monotonic()
    time.sleep(seconds)
    after, took = meter.read(), time.monotonic() - started
    return {name: (after[name] - before[name]) / took / 1000 for name in after}


def peak_mib(pid: int) -> int:
    """The highest RSS. A pod may share no page with another, so PSS would say too little."""
    (kib,) = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kib) // 1024


async def meet_the_hard_bot(url: str) -> None:
    """Has the cards worker load Numba, which the mixed load never asks of it."""
    async with Client(url) as player:
        await player.sign_up("Measurer", "correct horse")
        match = await player.play(FILYA, "bot_hard")
        async for turn in match.turns():
            await match.send(turn.legal[0])


def under_load(url: str, meter: Meter, given: argparse.Namespace) -> Mapping[str, float]:
    """Meters the middle half of the load, clear of the sign-ups and of the last matches."""
    command = [sys.executable, "-m", "kermesse_cli", "load", "mixed", "--json", "--url", url]
    for name in ("players", "rate", "seconds"):
        command += [f"--{name}", str(getattr(given, name))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as load:
        assert load.stderr
        for line in load.stderr:
            if b"commands/s" in line:
                break
        time.sleep(given.seconds / 4)
        used = millicores(meter, given.seconds / 2)
        said, complaints = load.communicate()
    if load.returncode != 0:
        sys.exit((said + complaints).decode())
    figures = json.loads(said.splitlines()[-1])
    print(f"{figures['commands_per_second']} commands a second, p99 {figures['p99_ms']} ms\n")
    return used


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rate", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=80)
    given = parser.parse_args()
    ports = Ports()
    port = ports.take()
    url = f"http://127.0.0.1:{port}"
    with (
        tempfile.TemporaryDirectory(prefix="kermesse-stack-") as data,
        stack(data, port, "--test-mode"),
    ):
        listed = roster.read(DataFolder(Path(data)))
        assert listed
        pids = {member.name: member.pid for member in listed.members}
        meter = Meter({pid: name for name, pid in pids.items()})
        idle = millicores(meter, IDLE_SECONDS)
        asyncio.run(meet_the_hard_bot(url))
        busy = under_load(url, meter, given)
        names = [*(part.name for part in PARTS), "postgres", "nats", "redis"]
        rows = [(n, round(idle[n]), round(busy[n]), peak_mib(pids[n])) for n in names]
    print(table(["Process", "Idle, millicores", "Loaded, millicores", "Peak RSS, MiB"], rows))


if __name__ == "__main__":
    main()
