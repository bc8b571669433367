"""How an operator's command reaches an installation: by `--data`, or by KERMESSE_* variables."""

import os
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.registry import part_named

if TYPE_CHECKING:
    from kermesse_core.rpc.client import Peers
    from kermesse_core.settings import Settings

Answer = TypeVar("Answer")


_ADVICE = "Give --data DIR, or set the KERMESSE_* variables."


def settings_of(service: str, data: Path | None) -> "Settings":
    """The settings that a service has, its database role included."""
    from kermesse_core.service import read_settings
    from kermesse_core.settings import SettingError, Settings

    try:
        with _environment(_variables(service, data) if data else {}):
            return read_settings(Settings)
    except SettingError as error:
        raise Failure(f"{error}. {_ADVICE}") from None


def call(service: str, data: Path | None, ask: Callable[["Peers"], Awaitable[Answer]]) -> Answer:
    """Runs `ask` with authenticated channels, and words an outage or a refusal."""
    import asyncio

    from kermesse_core.errors import Problem, Unavailable
    from kermesse_core.rpc.client import Peers
    from kermesse_core.settings import SettingError

    settings = settings_of(service, data)

    async def run() -> Answer:
        peers = Peers(settings, "operator")
        try:
            return await ask(peers)
        finally:
            await peers.close()

    try:
        return asyncio.run(run())
    except SettingError as error:
        raise Failure(f"{error}. {_ADVICE}") from None
    except Unavailable as problem:
        if problem.params.get("cause") == "SERVICE_NOT_RECOGNISED":
            raise Failure(f"{service} does not accept this KERMESSE_SERVICE_KEYS.") from None
        down = problem.params.get("service", service)
        raise Failure(f"{down} does not answer. Check that it runs, then repeat this.") from None
    except Problem as problem:
        raise Failure(f"{service} refused: {problem}") from None
    except UnicodeEncodeError:
        raise Failure("An argument is not valid UTF-8.") from None


def note(data: Path | None, action: str, target: str) -> None:
    """Puts in the staff log what a command has done. The deed stands even if this fails."""
    from kermesse.social.v1.staff_pb2 import NoteOperatorActRequest
    from kermesse.social.v1.staff_pb2_grpc import StaffStub

    async def ask(peers: "Peers") -> None:
        request = NoteOperatorActRequest(action=action, target=target[:200])
        await StaffStub(peers.channel("social")).NoteOperatorAct(request)

    try:
        call("social", data, ask)
    except Failure:
        typer.echo("This is done, but social did not take it for the staff log.", err=True)


def _variables(service: str, data: Path) -> dict[str, str]:
    from kermesse_cli.stack import roster
    from kermesse_cli.stack.folder import DataFolder

    folder = DataFolder(data)
    listed = roster.read(folder)
    if not listed or not any(member.is_alive() for member in listed.members):
        raise roster.not_running(folder)
    return listed.layout.variables(folder, part_named(service)) | {
        "KERMESSE_MIGRATION_URL": listed.layout.migration_url(folder)
    }


@contextmanager
def _environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
