"""`kermesse void`."""

from typing import Annotated

import typer

from kermesse_cli import operators
from kermesse_cli.errors import Failure
from kermesse_cli.registry import GAMES


def void(
    match_id: Annotated[str, typer.Argument(metavar="MATCH_ID")], data: operators.DataOption = None
) -> None:
    """End a stuck match and return its stakes. A finished match is left as it is."""
    from kermesse.core.v1 import matches_pb2 as pb
    from kermesse.core.v1.matches_pb2_grpc import MatchesStub
    from kermesse_core.rpc.client import Peers

    service = GAMES.get(match_id.partition("-")[0])
    if service is None:
        raise Failure(f"A match id starts with one of: {', '.join(f'{game}-' for game in GAMES)}.")

    async def close(peers: Peers) -> pb.Summary:
        request = pb.CloseMatchRequest(match_id=match_id, reason="voided")
        return await MatchesStub(peers.channel(service)).CloseMatch(request)

    summary = operators.call(service, data, close)
    operators.note(data, "void", match_id)
    money = "has moved" if summary.settled else "has yet to move: see `kermesse parked list`"
    typer.echo(f"{match_id} is over, and its money {money}.")
