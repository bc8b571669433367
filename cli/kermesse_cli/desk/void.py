"""`kermesse void`."""

from typing import Annotated

import typer

from kermesse_cli.desk.counter import Counter, Reason, at_counter
from kermesse_cli.terminal.options import DataOption

_OUTCOMES = {
    "returned": "is void, and its stakes are returned",
    "nothing_staked": "is void. It held no stake",
    "settled": "ended by itself just before, and was settled as played",
    "pending": "will be voided as soon as its service can. Repeat this to see how it stands",
}


def void(
    match_id: Annotated[
        str, typer.Argument(metavar="MATCH_ID", help="A match's id, or an open escrow's.")
    ],
    reason: Reason = "Stuck",
    data: DataOption = None,
) -> None:
    """End a stuck match and return its stakes, once. A settled match is left as it is."""
    from kermesse.ledger.v1.desk_pb2 import VoidMatchRequest

    async def ask(counter: Counter) -> None:
        request = VoidMatchRequest(match_id=match_id, reason=reason)
        answer = await counter.desk.VoidMatch(request, timeout=10)
        typer.echo(f"{match_id} {_OUTCOMES[answer.outcome]}.")

    at_counter(data, ask)
