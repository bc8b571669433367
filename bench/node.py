"""Node.js, the peers' packages, and the load driver."""

import json
import os
import select
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from bench.processes import BenchError
from kermesse_cli.programs import catalogue, finder
from tools.stamps import when_changed

PEERS = Path(__file__).parent / "peers"
ORDER_SECONDS = 90


@cache
def environment() -> dict[str, str]:
    """Has `node` on its PATH. The first call installs the pinned packages if need be."""
    found = finder.find(catalogue.NODE)
    path = [found.parent, found.resolve().parent, *os.get_exec_path()]
    variables = os.environ | {"PATH": os.pathsep.join(map(str, path)), "NODE_ENV": "production"}

    def install() -> None:
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(command, cwd=PEERS, env=variables, stdout=sys.stderr, check=True)

    when_changed(PEERS / "node_modules" / ".stamp", [PEERS / "package-lock.json"], install)
    return variables


class Driver:
    """Takes the orders of peers/driver/main.js."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process = process
        self.pid = process.pid

    def ask(self, order: str, **given: object) -> dict[str, Any]:
        orders, answers = self._process.stdin, self._process.stdout
        assert orders and answers
        orders.write(json.dumps({"order": order, **given}).encode() + b"\n")
        orders.flush()
        if not select.select([answers], [], [], ORDER_SECONDS)[0]:
            raise BenchError(f"`{order}` took over {ORDER_SECONDS} seconds.")
        answer: dict[str, Any] = json.loads(answers.readline() or '{"error": "the driver died"}')
        if "error" in answer:
            raise BenchError(f"`{order}` failed: {answer['error']}")
        return answer


@contextmanager
def driving(adapter: str, url: str) -> Iterator[Driver]:
    with subprocess.Popen(
        ["node", str(PEERS / "driver" / "main.js"), adapter, url],
        env=environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            yield Driver(process)
        finally:
            process.kill()
