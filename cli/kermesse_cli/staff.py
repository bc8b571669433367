"""`kermesse staff`."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operators import DataOption, call

if TYPE_CHECKING:
    from kermesse_core.rpc.client import Peers

app = typer.Typer(help="Manage staff roles.", no_args_is_help=True)


class StaffRole(StrEnum):
    ADMIN = auto()
    FINANCE = auto()
    SUPPORT = auto()
    MODERATOR = auto()
    INQUISITOR = auto()
    ORGANISER = auto()


@app.command()
def grant(
    name: Annotated[str, typer.Argument(help="The account's name.")],
    role: StaffRole,
    data: DataOption = None,
) -> None:
    """Give an account a role. Its open sessions have it within 5 seconds."""
    from kermesse.core.v1.options_pb2 import Role
    from kermesse.social.v1.social_pb2 import GrantRoleRequest
    from kermesse.social.v1.social_pb2_grpc import AccountsStub
    from kermesse_core.errors import NotFound
    from kermesse_core.rpc.methods import role_name

    async def ask(peers: "Peers") -> None:
        request = GrantRoleRequest(name=name, role=Role.Value(f"ROLE_{role.name}"))
        try:
            account = await AccountsStub(peers.channel("social")).GrantRole(request)
        except NotFound:
            raise Failure(f"No account is named {name!r}. Sign up first.") from None
        print(f"{account.name} is now: {', '.join(map(role_name, account.roles))}")

    call("social", data, ask)
