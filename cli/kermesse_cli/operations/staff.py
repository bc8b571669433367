"""`kermesse staff`."""

from collections.abc import Awaitable, Callable
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operations.access import call
from kermesse_cli.terminal.options import DataOption

if TYPE_CHECKING:
    from grpc.aio import Channel

    from kermesse.social.v1.social_pb2 import Me
    from kermesse_core.rpc.client import Peers

Answer = TypeVar("Answer")
Name = Annotated[str, typer.Argument(help="The account's name.")]

app = typer.Typer(help="Manage staff roles and second factors.", no_args_is_help=True)


class StaffRole(StrEnum):
    ADMIN = auto()
    FINANCE = auto()
    SUPPORT = auto()
    MODERATOR = auto()
    INQUISITOR = auto()
    ORGANISER = auto()


RoleName = Annotated[StaffRole, typer.Argument(help="The role.")]


@app.command()
def grant(name: Name, role: RoleName, data: DataOption = None) -> None:
    """Give an account a role. Its open sessions have it within 5 seconds."""
    from kermesse.core.v1.options_pb2 import Role
    from kermesse.social.v1.social_pb2 import GrantRoleRequest
    from kermesse.social.v1.social_pb2_grpc import AccountsStub

    request = GrantRoleRequest(role=Role.Value(f"ROLE_{role.name}"))
    _print_roles(_ask(name, request, data, lambda social: AccountsStub(social).GrantRole(request)))


@app.command()
def revoke(name: Name, role: RoleName, data: DataOption = None) -> None:
    """Take a role from an account. Its open sessions lose it within 5 seconds."""
    from kermesse.core.v1.options_pb2 import Role
    from kermesse.social.v1.social_pb2 import RevokeRoleRequest
    from kermesse.social.v1.social_pb2_grpc import AccountsStub

    request = RevokeRoleRequest(role=Role.Value(f"ROLE_{role.name}"))
    _print_roles(_ask(name, request, data, lambda social: AccountsStub(social).RevokeRole(request)))


@app.command()
def reset_second_factor(name: Name, data: DataOption = None) -> None:
    """Forget a member's authenticator and end his sessions, so that he can set up another."""
    from kermesse.social.v1.staff_pb2 import ResetSecondFactorRequest
    from kermesse.social.v1.staff_pb2_grpc import StaffStub

    request = ResetSecondFactorRequest()
    _ask(name, request, data, lambda social: StaffStub(social).ResetSecondFactor(request))
    print(f"{name} has no second factor now. The console will ask for a new one.")


def _ask(
    name: str, request: Any, data: Path | None, send: Callable[["Channel"], Awaitable[Answer]]
) -> Answer:
    from kermesse_core.errors import Refused

    async def ask(peers: "Peers") -> Answer:
        request.name = name
        try:
            return await send(peers.channel("social"))
        except Refused as refusal:
            if refusal.reason == "ACCOUNT_NOT_FOUND":
                raise Failure(f"No account is named {name!r}. Sign up first.") from None
            if refusal.reason == "NOT_FOR_BOTS":
                raise Failure(f"{name!r} is a bot account, and a bot is never staff.") from None
            raise

    return call("social", data, ask)


def _print_roles(account: "Me") -> None:
    from kermesse_core.rpc.methods import role_name

    print(f"{account.name} is now: {', '.join(map(role_name, account.roles))}")
