"""Calls to other services: signed, traced, with a deadline, raising `Problem`."""

import ipaddress
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Any, cast

import grpc

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.rpc import wire
from kermesse_core.rpc.identity import Identity
from kermesse_core.settings import SettingError, Settings
from kermesse_core.telemetry import tracing

DEADLINE_SECONDS = 3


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
        self._channels: dict[str, grpc.aio.Channel] = {}

    def channel(self, service: str, caller: Caller | None = None) -> grpc.aio.Channel:
        """With a `caller`, calls are made in that person's name."""
        if service not in self._channels:
            target = _target(addresses(self._settings, service))
            self._channels[service] = grpc.aio.insecure_channel(target, wire.CHANNEL_OPTIONS)
        signed = _SignedChannel(self._channels[service], service, self._identity, caller)
        return cast(grpc.aio.Channel, signed)

    async def close(self) -> None:
        for channel in self._channels.values():
            await channel.close(None)


class _SignedChannel:
    """As much of a channel as a stub uses. gRPC's own interceptors cost a task for each call."""

    def __init__(
        self, channel: grpc.aio.Channel, service: str, identity: Identity, caller: Caller | None
    ) -> None:
        self._channel = channel
        self._service = service
        self._identity = identity
        self._caller = [(wire.CALLER_KEY, caller.SerializeToString())] if caller else []

    def unary_unary(self, path: str, **codecs: Any) -> Callable[..., Awaitable[Any]]:
        method = self._channel.unary_unary(path, **codecs)

        async def call(request: Any, timeout: float = DEADLINE_SECONDS) -> Any:
            try:
                return await method(request, timeout=timeout, metadata=self._metadata())
            except grpc.aio.AioRpcError as error:
                raise wire.problem_in(error, self._service) from None

        return call

    def unary_stream(self, path: str, **codecs: Any) -> Callable[..., AsyncGenerator[Any, None]]:
        method = self._channel.unary_stream(path, **codecs)

        async def parts(
            request: Any, timeout: float = wire.DOWNLOAD_SECONDS
        ) -> AsyncGenerator[Any, None]:
            call = method(request, timeout=timeout, metadata=self._metadata())
            try:
                async for part in call:
                    yield part
            except grpc.aio.AioRpcError as error:
                raise wire.problem_in(error, self._service) from None
            finally:
                call.cancel()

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
