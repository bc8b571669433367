"""`kermesse parked`."""

import json
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kermesse_cli.errors import Failure
from kermesse_cli.operations.access import call
from kermesse_cli.registry import SERVICES, part_named
from kermesse_cli.terminal.options import DataOption, JsonOption
from kermesse_cli.terminal.printing import printable

if TYPE_CHECKING:
    from kermesse_core.rpc.client import Peers

_WORDS = {
    "PARKED_NOT_FOUND": "That is not parked. Give the three words that `parked list` prints.",
    "STILL_FAILING": "It failed again, with {error}, and stays parked.",
}

app = typer.Typer(
    help="See and retry the events, sagas and jobs that kept failing.", no_args_is_help=True
)


@app.command("list")
def list_parked(
    service: Annotated[str | None, typer.Argument(help="Every service when left out.")] = None,
    as_json: JsonOption = False,
    data: DataOption = None,
) -> None:
    """List each service's oldest 200."""
    rows: list[dict[str, str]] = []
    failures: dict[str, None] = {}
    for part in [part_named(service, SERVICES)] if service else SERVICES:
        try:
            rows += call(part.name, data, partial(_parked_in, part.name))
        except Failure as failure:  # one service being down must not hide the others' list
            failures[str(failure)] = None
    if as_json:
        print(json.dumps(rows))
    else:
        for row in rows:
            print("{service} {kind} {key}\n  {parked_at}  {error}".format(**row))
        if not rows and not failures:
            print("Nothing is parked.")
    if failures:
        raise Failure("\n".join(failures))


def _operations(service: str, peers: "Peers") -> Any:
    from kermesse.core.v1.operations_pb2_grpc import OperationsStub
    from kermesse_core.parked import OPERATOR

    return OperationsStub(peers.channel(service, OPERATOR))


async def _parked_in(service: str, peers: "Peers") -> list[dict[str, str]]:
    from kermesse.core.v1.operations_pb2 import ListParkedRequest

    answer = await _operations(service, peers).ListParked(ListParkedRequest())
    return [
        {
            "service": service,
            "kind": parked.kind,
            "key": parked.key,
            "parked_at": datetime.fromtimestamp(parked.parked_at // 1000, UTC).isoformat(),
            "error": parked.error,
        }
        for parked in answer.parked
    ]


@app.command()
def retry(
    service: Annotated[str, typer.Argument(help="The service that holds it.")],
    kind: Annotated[str, typer.Argument(help="event, saga or job.")],
    key: Annotated[str, typer.Argument(help="As `parked list` prints it.")],
    data: DataOption = None,
) -> None:
    """Try one again, named by the three words that `parked list` prints."""
    from kermesse.core.v1.operations_pb2 import RetryParkedRequest
    from kermesse_core.errors import Problem

    async def ask(peers: "Peers") -> None:
        request = RetryParkedRequest(service=service, kind=kind, key=key)
        try:
            await _operations(service, peers).RetryParked(request)
        except Problem as problem:
            if problem.reason not in _WORDS:
                raise
            words = printable(_WORDS[problem.reason].format(**problem.params))
            raise Failure(f"{words} ({problem.reason})") from None

    call(part_named(service, SERVICES).name, data, ask)
    print(f"{service} {kind} {key} is no longer parked.")
