"""Calls to other services: signed, traced, with a deadline, raising `Problem`."""

import ipaddress
import time
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, cast

import grpc

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.rpc import wire
from kermesse_core.rpc.identity import Identity
from kermesse_core.settings import SettingError, Settings
from kermesse_core.telemetry import tracing

DEADLINE_SECONDS = 3
LOOK_UP_SECONDS = 2


def addresses(settings: Settings, service: str) -> list[tuple[str, int]]:
    try:
        parts = [
            address.strip().rpartition(":") for address in settings.services[service].split(",")
        ]
        return [(host.strip("[]"), int(port)) for host, _, port in parts]
    except (KeyError, ValueError):
        raise SettingError(f'KERMESSE_SERVICES needs "{service}": "HOST:PORT"') from None


class Peers:
    """Use as `BooksStub(peers.channel("ledger"))`."""

    def __init__(self, settings: Settings, name: str) -> None:
        self._settings = settings
        self._identity = Identity(settings, name)
        self._lines: dict[str, _Line] = {}

    def channel(self, service: str, caller: Caller | None = None) -> grpc.aio.Channel:
        """With a `caller`, calls are made in that person's name."""
        if service not in self._lines:
            self._lines[service] = _Line(_target(addresses(self._settings, service)))
        signed = _SignedChannel(self._lines[service], service, self._identity, caller)
        return cast(grpc.aio.Channel, signed)

    async def close(self) -> None:
        for line in self._lines.values():
            await line.close()


class _Line:
    """The channel to one service, made afresh while its name leads nowhere.

    A headless Service with no ready pod has no address, and after failed look-ups gRPC waits
    up to two minutes before the next, whatever its options say.
    """

    def __init__(self, target: str) -> None:
        self._target = target
        self._calls: Counter[grpc.aio.Channel] = Counter()
        self._open()

    @asynccontextmanager
    async def channel(self) -> AsyncIterator[grpc.aio.Channel]:
        channel = self._channel
        self._calls[channel] += 1
        try:
            yield channel
        except grpc.aio.AioRpcError:
            if channel is self._channel and self._is_lost():
                self._open()
            raise
        finally:
            self._calls[channel] -= 1
            if channel is not self._channel and not self._calls[channel]:
                del self._calls[channel]
                await channel.close(None)

    async def close(self) -> None:
        for channel in {self._channel, *self._calls}:
            await channel.close(None)

    def _open(self) -> None:
        self._channel = grpc.aio.insecure_channel(self._target, wire.CHANNEL_OPTIONS)
        self._opened_at = time.monotonic()

    def _is_lost(self) -> bool:
        return (
            self._target.startswith("dns:")
            and time.monotonic() - self._opened_at > LOOK_UP_SECONDS
            and self._channel.get_state() is grpc.ChannelConnectivity.TRANSIENT_FAILURE
        )


class _SignedChannel:
    """As much of a channel as a stub uses. gRPC's own interceptors cost a task for each call."""

    def __init__(
        self, line: _Line, service: str, identity: Identity, caller: Caller | None
    ) -> None:
        self._line = line
        self._service = service
        self._identity = identity
        self._caller = [(wire.CALLER_KEY, caller.SerializeToString())] if caller else []

    def unary_unary(self, path: str, **codecs: Any) -> Callable[..., Awaitable[Any]]:
        async def call(request: Any, timeout: float = DEADLINE_SECONDS) -> Any:
            try:
                async with self._line.channel() as channel:
                    method = channel.unary_unary(path, **codecs)
                    return await method(request, timeout=timeout, metadata=self._metadata())
            except grpc.aio.AioRpcError as error:
                raise wire.problem_in(error, self._service) from None

        return call

    def unary_stream(self, path: str, **codecs: Any) -> Callable[..., AsyncGenerator[Any, None]]:
        async def parts(
            request: Any, timeout: float = wire.DOWNLOAD_SECONDS
        ) -> AsyncGenerator[Any, None]:
            try:
                async with self._line.channel() as channel:
                    method = channel.unary_stream(path, **codecs)
                    call = method(request, timeout=timeout, metadata=self._metadata())
                    try:
                        async for part in call:
                            yield part
                    finally:
                        call.cancel()
            except grpc.aio.AioRpcError as error:
                raise wire.problem_in(error, self._service) from None

        return parts

    def _metadata(self) -> tuple[tuple[str, str | bytes], ...]:
        return (
            ("authorization", self._identity.credentials(self._service)),
            ("traceparent", tracing.traceparent()),
            *self._caller,
        )


def _target(found: list[tuple[str, int]]) -> str:
    try:
        version = {ipaddress.ip_address(host).version for host, _ in found}.pop()
    except ValueError:
        if len(found) > 1:
            raise SettingError("KERMESSE_SERVICES takes one name or a list of addresses") from None
        return f"dns:///{found[0][0]}:{found[0][1]}"
    form = "{}:{}" if version == 4 else "[{}]:{}"
    return f"ipv{version}:" + ",".join(form.format(*address) for address in found)
