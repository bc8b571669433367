"""The ledger, through the services' own batching client, beside pgbench on the same PostgreSQL."""

import asyncio
import math
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
import uvloop

from bench.options import say
from bench.ours import Kermesse
from bench.processes import BenchError
from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_cli.operations.access import settings_of
from kermesse_core import ledger
from kermesse_core.background import Background
from kermesse_core.ids import new_id
from kermesse_core.rpc.client import Peers
from kermesse_core.settings import Settings

CALLERS = 32
PLAYERS = [ledger.player(f"bench{number}") for number in range(10_000)]
MINT = ledger.house("mint")

# Who pays whom.
Work = Callable[[], tuple[str, str]]


def _spread() -> tuple[str, str]:
    payer = random.randrange(len(PLAYERS))
    return PLAYERS[payer], PLAYERS[payer - random.randrange(1, len(PLAYERS))]


def _hot() -> tuple[str, str]:
    return MINT, random.choice(PLAYERS)


def measure(rounds: int, seconds: float) -> dict[str, Any]:
    """Transactions a second for `tpcb`, and entries a second for the others."""
    with Kermesse().running() as stack:
        settings = settings_of("ledger", stack.folder.path)
        pgbench = _pgbench(stack)
        pgbench("--initialize", "--scale=1")
        wallets = iter(PLAYERS)
        uvloop.run(_post(settings, lambda: (MINT, next(wallets)), 50, len(PLAYERS), amount=10**6))
        measured = []
        for _ in range(rounds):
            said = pgbench(f"--client={CALLERS}", "--jobs=2", f"--time={seconds:.0f}")
            figures = {"tpcb": float(re.findall(r"tps = ([\d.]+)", said)[0])}
            meter = stack.meter()
            for name, work, size in (
                ("spread", _spread, 50),
                ("hot", _hot, 50),
                ("single", _hot, 1),
            ):
                before, started = meter.read(), time.monotonic()
                posted = uvloop.run(_post(settings, work, size, seconds=seconds))
                figures[name] = posted / (time.monotonic() - started)
                used = meter.read() - before
                say(f"{name}, µs an entry", {n: used[n] / posted for n in ("postgres", "ledger")})
            say("ledger", figures)
            measured.append(figures)
        verify = ["kermesse_cli", "ledger", "verify", "--data", str(stack.folder.path)]
        subprocess.run([sys.executable, "-m", *verify], check=True, stdout=subprocess.DEVNULL)
    return {"rounds": measured}


async def _post(
    settings: Settings,
    work: Work,
    size: int,
    count: float = math.inf,
    *,
    seconds: float = math.inf,
    amount: int = 1,
) -> int:
    """Each caller posts `size` entries at once, waits for their answers, and goes again."""
    peers, background, ends = Peers(settings, "bench"), Background(), time.monotonic() + seconds
    prefix, posted = new_id(), 0

    def entry() -> pb.Entry:
        nonlocal posted
        posted += 1
        payer, payee = work()
        made = pb.Entry(key=f"{prefix}:{posted * 2654435761 % 2**32:08x}", kind="transfer")
        made.postings.add(account=payer, currency="silver", amount=-amount, reason="bench")
        made.postings.add(account=payee, currency="silver", amount=amount, reason="bench")
        return made

    async def call() -> None:
        client = ledger.Ledger(peers, background)
        while posted < count and time.monotonic() < ends:
            for answer in [client.post(entry()) for _ in range(size)]:
                if refusal := (await answer).refusal:
                    raise BenchError(f"The ledger refused an entry: {refusal}")

    await asyncio.gather(*(call() for _ in range(CALLERS)))
    await peers.close()
    return posted


def _pgbench(stack: Kermesse) -> Callable[..., str]:
    [server] = [pid for pid, name in stack.pids().items() if name == "postgres"]
    program = Path(psutil.Process(server).exe()).with_name("pgbench")
    if not program.exists():
        raise BenchError(f"There is no {program}. Install PostgreSQL's contributed programs.")
    with stack.database() as db:
        login = {
            "PGHOST": db.info.host,
            "PGPORT": str(db.info.port),
            "PGUSER": db.info.user,
            "PGPASSWORD": db.info.password,
            "PGDATABASE": db.info.dbname,
        }

    def run(*flags: str) -> str:
        ran = subprocess.run([program, *flags], env=login, capture_output=True, text=True)
        if ran.returncode:
            raise BenchError(f"pgbench failed: {ran.stderr}")
        return ran.stdout

    return run
