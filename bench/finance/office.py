"""A stack with long books, and a member of finance to read them."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import httpx
import psutil

from bench.finance import books
from bench.options import say
from bench.ours import RAISED_LIMITS, Kermesse
from bench.processes import BenchError


class Office(Kermesse):
    http: httpx.Client
    postings: int

    def start(self) -> None:
        # The scheduled check of the books would run beside whatever is being timed.
        variables = os.environ | RAISED_LIMITS | {"KERMESSE_CHECK_MINUTES": "0"}
        up = self.command("up", "--port", str(self.port), "--workers", "1")
        self.until_said("is ready", self.spawn(up, env=variables))

    @contextmanager
    def filled(self, postings: int) -> Iterator[Self]:
        with self.exits:
            self.start()
            started = time.monotonic()
            with self.database() as db:
                self.postings = books.fill(db, postings)
            say("filled", {"postings": self.postings, "seconds": time.monotonic() - started})
            headers = {"Authorization": f"Bearer {self._bank().token}"}
            self.http = self.exits.enter_context(
                httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)
            )
            self._sum()
            yield self

    def command(self, *words: str) -> list[str]:
        return [sys.executable, "-m", "kermesse_cli", *words, "--data", str(self.folder.path)]

    def process(self, name: str) -> psutil.Process:
        return psutil.Process(next(pid for pid, each in self.pids().items() if each == name))

    def verify(self) -> None:
        done = subprocess.run(self.command("ledger", "verify"), capture_output=True, text=True)
        if done.returncode:
            raise BenchError(done.stdout + done.stderr)
        say("verify", {"says": done.stdout.splitlines()[0]})

    def _sum(self) -> None:
        """Play would have left the sums at most a minute behind."""
        started = time.monotonic()
        while (answer := self.http.get("/v1/staff/books/close")).is_error:
            if answer.json()["reason"] not in ("STILL_SUMMING", "UNAVAILABLE"):
                raise BenchError(answer.text)
        say("summed", {"seconds": time.monotonic() - started})
