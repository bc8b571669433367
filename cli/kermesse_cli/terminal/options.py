"""The flags that mean the same on every command."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA = Path(".kermesse")

LocalData = Annotated[Path, typer.Option("--data", metavar="DIR", help="The data folder.")]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="A running local stack's data folder. Without it, KERMESSE_* variables are used.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, on one line.")]
