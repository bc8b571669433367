"""Starting and stopping one service or worker."""

import asyncio
import difflib
import gc
import os
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Generic

import pydantic
import uvloop
from pydantic_settings import SettingsError

from kermesse_core.process import Own, Process
from kermesse_core.rulesets import RulesetError
from kermesse_core.settings import SettingError, cannot_listen
from kermesse_core.telemetry import inner_port, logs, pulse, tracing
from kermesse_core.telemetry.logs import log

WRONG_SETTING = 2


@dataclass(frozen=True)
class Service(Generic[Own]):
    name: str
    settings: type[Own]
    # Registers the rpcs, consumers, sagas and loops. They start when it returns.
    build: Callable[[Process[Own]], Awaitable[None]]
    # The packages whose SQL makes its schema. With none, it has no database and no gRPC port.
    migrations: tuple[str, ...] = ()


@asynccontextmanager
async def running(service: Service[Own], settings: Own) -> AsyncIterator[Process[Own]]:
    """Serves while the block runs, then drains."""
    serving = False

    def is_ready() -> bool:
        return serving and not process.draining and process.can_serve()

    async with AsyncExitStack() as resources:
        process = Process(service.name, settings, resources)
        try:
            try:
                probes = await inner_port.listen(
                    settings.host, settings.inner_port, is_ready, test_mode=settings.test_mode
                )
            except OSError as error:
                raise cannot_listen("HOST", "INNER_PORT", error) from None
            resources.callback(probes.close)
            pulse.READY.set_function(is_ready)
            pulse.REACHED.labels("nats").set_function(lambda: process.bus.connected)
            heart = pulse.Heart(service.name, settings.inner_port, process.bus, process.background)
            process.exits.push_async_callback(process.bus.send_the_rest)
            process.exits.callback(heart.stop)
            async with process.exits:
                if service.migrations:
                    await process.backend.open(service.migrations)
                    process.can_serve = lambda: process.backend.rpc.ready
                await service.build(process)
                await process.check_passwords()
                if service.migrations:
                    await process.backend.rpc.start()
                    process.exits.push_async_callback(process.backend.sagas.finish)
                    process.exits.push_async_callback(process.backend.rpc.stop)
                process.background.start()
                serving = True
                try:
                    yield process
                finally:
                    process.draining = True
                    await asyncio.sleep(settings.drain_seconds)
        finally:
            await process.background.stop()


def run(service: Service[Any]) -> None:
    """Serves with the environment's settings until SIGINT or SIGTERM."""
    try:
        settings = read_settings(service.settings)
        logs.configure(service.name, settings.log_level)
        flush = tracing.configure(service.name, settings.otlp_endpoint, settings.trace_ratio)
        uvloop.run(_serve(service, settings))
        flush()
    except (SettingError, RulesetError) as error:
        print(f"{service.name}: {error}", file=sys.stderr)
        sys.exit(WRONG_SETTING)


def read_settings(kind: type[Own]) -> Own:
    """The error names each wrong variable, and never repeats its value."""
    _refuse_misspellings([f"KERMESSE_{name.upper()}" for name in kind.model_fields])
    try:
        return kind()  # type: ignore[call-arg]
    except pydantic.ValidationError as error:
        wrong = [f"KERMESSE_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors()]
        raise SettingError("; ".join(wrong).replace("Value error, ", "")) from None
    except SettingsError as error:
        name = str(error).split('"')[1]
        raise SettingError(f"KERMESSE_{name.upper()}: not valid JSON") from None


def _refuse_misspellings(known: list[str]) -> None:
    """Other unknown variables are let be: they may be for another service."""
    for name in os.environ:
        if name.startswith("KERMESSE_") and name not in known:
            tails = {each.removeprefix("KERMESSE_"): each for each in known}
            for meant in difflib.get_close_matches(name.removeprefix("KERMESSE_"), tails, 1, 0.85):
                raise SettingError(f"{name} is not a setting. Is {tails[meant]} meant?")


async def _serve(service: Service[Own], settings: Own) -> None:
    async def serve() -> None:
        async with running(service, settings):
            # What was made at start lives for ever: spare the collector from walking it.
            gc.freeze()
            # Nearly all garbage dies with its request, so young objects need few visits.
            gc.set_threshold(20_000, 20, 20)
            log.info("serving")
            # A library may have swallowed the cancellation of a start.
            if not told_to_stop.is_set():
                await asyncio.Future()

    def stop() -> None:
        if not told_to_stop.is_set():
            told_to_stop.set()
            task.cancel()

    told_to_stop = asyncio.Event()
    task = asyncio.create_task(serve())
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await task
    log.info("stopped")
