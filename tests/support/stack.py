"""A real `kermesse up`, driven as an operator would drive it."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from kermesse_cli.registry import part_named
from kermesse_cli.stack import probes, roster
from kermesse_cli.stack.folder import DataFolder
from tests.support.servers import free_port, run_sql
from tests.support.waiting import eventually

KERMESSE = (sys.executable, "-m", "kermesse_cli")


async def kermesse(*arguments, env=None, stdin="", seconds=120):
    """Runs the command to its end. Returns `returncode`, `stdout` and `stderr`."""
    return await asyncio.to_thread(
        subprocess.run,
        [*KERMESSE, *map(str, arguments)],
        env=os.environ | (env or {}),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=seconds,
    )


async def samples(inner_url, metric):
    """Of one process, by the sorted values of their labels."""
    async with httpx.AsyncClient(trust_env=False, verify=False) as http:
        text = (await http.get(f"{inner_url}/metrics")).text
    return {
        tuple(sorted(sample.labels.values())): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == metric
    }


class LocalStack:
    """`rulesets` maps a name to its TOML text. It can be stopped and started again."""

    def __init__(self, data, *flags, test_mode=True, env=None, rulesets=None):
        self.data = Path(data)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.flags = [*map(str, flags), *(["--test-mode"] if test_mode else [])]
        self.env = env or {}
        self.process = None
        self._output = self.data.with_name(f"{self.data.name}.out")
        for name, text in (rulesets or {}).items():
            (self.data / "rulesets").mkdir(parents=True, exist_ok=True)
            (self.data / "rulesets" / f"{name}.toml").write_text(text)

    @property
    def output(self):
        """What the latest `up` has printed."""
        return self._output.read_text()

    def launch(self):
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*KERMESSE, "up", "--data", self.data, "--port", str(self.port), *self.flags],
                env=os.environ | self.env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    async def start(self):
        self.launch()
        await eventually(
            lambda: "is ready" in self.output or self.process.poll() is not None, seconds=170
        )
        assert self.process.poll() is None, self.output
        return self

    async def stop(self, number=signal.SIGINT):
        """Signals `up`'s process group, as a terminal does. Returns the exit status."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, number)
        return await self.ended()

    async def ended(self):
        await eventually(lambda: self.process.poll() is not None, seconds=90)
        return self.process.returncode

    async def close(self):
        if self.process:
            await self.stop()
            roster.end(roster.leftovers(DataFolder(self.data)))

    async def cli(self, *arguments):
        """Runs an operator's command with this stack's `--data`."""
        return await kermesse(*arguments, "--data", self.data)

    async def load(self, scenario, *flags, **options):
        """The figures of a `kermesse load` that succeeds."""
        ran = await kermesse("load", scenario, "--url", self.url, "--json", *flags, **options)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        assert "commands/s" in ran.stderr
        return json.loads(ran.stdout.splitlines()[-1])

    async def status(self):
        return json.loads((await self.cli("status", "--json")).stdout)

    def pid(self, name, replica=1):
        """None while the process is down."""
        for member in self._roster().members:
            if (member.name, member.replica) == (name, replica) and member.is_alive():
                return member.pid
        return None

    def inner_url(self, name, replica=1):
        """Where a service or worker serves /metrics and /readyz."""
        return f"http://127.0.0.1:{self._roster().layout.ports_of(name, replica)['inner_port']}"

    def variables(self, name):
        return self._roster().layout.variables(DataFolder(self.data), part_named(name))

    @asynccontextmanager
    async def one_more(self, name, **changes):
        """Another replica, as `kermesse serve` runs it. Gives its inner URL once it is ready."""
        port = changes["INNER_PORT"] = free_port()
        own = {f"KERMESSE_{key}": str(value) for key, value in changes.items()}
        env = os.environ | self.env | self.variables(name) | own
        process = await asyncio.create_subprocess_exec(*KERMESSE, "serve", name, env=env)
        try:
            await eventually(lambda: probes.http_ready(changes.get("HTTP_PORT", port)), seconds=90)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()
            await process.wait()

    def logs(self, name):
        return (self.data / "logs" / f"{name}.log").read_text()

    async def sql(self, schema, query, params=None):
        """Runs a statement as the schema's owner, and returns its rows."""
        url = self._roster().layout.migration_url(DataFolder(self.data))
        return await run_sql(url, schema, query, params)

    async def kill(self, name, replica=1):
        """Kills a process with SIGKILL, and waits until it is back and a game can be played."""
        old = self.pid(name, replica)
        os.kill(old, signal.SIGKILL)
        await eventually(lambda: self.pid(name, replica) not in (None, old))
        await self.until_ready()

    @contextmanager
    def frozen(self, name):
        """Holds a process with SIGSTOP."""
        pid = self.pid(name)
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(pid, signal.SIGCONT)

    async def until_ready(self):
        urls = [
            self.inner_url(name, number)
            for name, replicas in self._roster().layout.replicas.items()
            for number in range(1, len(replicas) + 1)
        ]
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:

            async def all_answer():
                try:
                    return all([(await http.get(f"{url}/readyz")).is_success for url in urls])
                except httpx.TransportError:
                    return False

            urls.append(self.url)
            await eventually(all_answer, seconds=90)

    def _roster(self):
        return roster.read(DataFolder(self.data))
