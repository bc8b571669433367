"""Runs each pod's own command with its own variables, as a plain process on loopback."""

import asyncio
import os
import re
import subprocess
from collections import defaultdict
from contextlib import contextmanager

import httpx

from tests.cluster.manifests import ADDRESS
from tests.cluster.programs import output
from tests.support.servers import free_port
from tests.support.waiting import eventually

LOOPBACK = "127.0.0.1"


class Processes:
    """`prefix` and `env` stand for the image. Only addresses and ports are rewritten."""

    def __init__(self, manifests, secret, logs, *, env, prefix=()):
        self.manifests = manifests
        self.ports = defaultdict(free_port)  # by a pod's name and its container's port
        self.running = {}
        self._secret, self._logs, self._env, self._prefix = secret, logs, env, prefix

    @property
    def url(self):
        pod, port = self.manifests.front_door()
        return f"http://{LOOPBACK}:{self.ports[pod.name, port]}"

    def variables(self, name):
        def dialled(found):
            if found[1] == LOOPBACK:
                return found[0]
            pod, port = self.manifests.behind(found[1], int(found[2]))
            return f"{LOOPBACK}:{self.ports[pod.name, port]}"

        def local(key, value):
            if key.endswith("_PORT"):
                return str(self.ports[name, int(value)])
            return LOOPBACK if value == "0.0.0.0" else ADDRESS.sub(dialled, value)

        given = self.manifests.environment(self.manifests.pods[name], self._secret)
        return self._env | {key: local(key, value) for key, value in given.items()}

    async def run(self, name, *command):
        """A Job to its end; or, with a command, what `kubectl exec` does."""
        command = command or self.manifests.pods[name].container["command"]
        return await asyncio.to_thread(output, *self._prefix, *command, env=self.variables(name))

    def start(self, name):
        self._spawn(name, [*self._prefix, *self.manifests.pods[name].container["command"]])

    def start_server(self, name, *entrypoint):
        """`entrypoint` stands for the program of another's image."""
        pod, variables = self.manifests.pods[name], self.variables(name)
        ports = {str(pod.port(name)): str(self.ports[name, pod.port(name)])}
        arguments = [
            re.sub(r"\$\((\w+)\)", lambda found: variables[found[1]], ports.get(word, word))
            for word in pod.container["args"]
        ]
        self._spawn(name, [*entrypoint, *arguments])

    async def passes_its_probes(self, name):
        pod = self.manifests.pods[name]

        async def passes(probe):
            url = f"http://{LOOPBACK}:{self.ports[name, pod.port(probe['port'])]}{probe['path']}"
            if self.running[name].poll() is not None:
                raise RuntimeError(f"{name} has ended:\n{self.log(name)}")
            try:
                async with httpx.AsyncClient(trust_env=False, verify=False) as http:
                    return (await http.get(url)).is_success
            except httpx.TransportError:
                return False

        for kind in ("startupProbe", "readinessProbe", "livenessProbe"):
            await eventually(lambda kind=kind: passes(pod.container[kind]["httpGet"]), seconds=180)

    async def terminate(self, names):
        """Each one's exit status, after SIGTERM and within its grace period."""
        grace = min(self.manifests.pods[n].spec["terminationGracePeriodSeconds"] for n in names)
        for name in names:
            self.running[name].terminate()
        await eventually(
            lambda: all(self.running[name].poll() is not None for name in names), seconds=grace
        )
        return {name: self.running[name].returncode for name in names}

    def log(self, name):
        return (self._logs / f"{name}.log").read_text()

    @contextmanager
    def supervised(self):
        try:
            yield self
        finally:
            for process in self.running.values():
                process.kill()
                process.wait()

    def _spawn(self, name, command):
        with (self._logs / f"{name}.log").open("w") as log:
            self.running[name] = subprocess.Popen(
                [os.fspath(word) for word in command],
                env=self.variables(name),
                cwd=self._logs,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
