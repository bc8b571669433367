"""`kermesse serve`. The local stack runs this module directly, which spares each process typer."""

import gc
import json
import os
import signal
import sys
from importlib import import_module

from kermesse_cli.registry import GAMES, part_named


def serve(name: str) -> None:
    # Nothing is held yet. With no handler, a container's first process would not hear SIGTERM.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os._exit(0))
    module = part_named(name).module
    os.environ.setdefault("KERMESSE_GAMES", json.dumps(GAMES))
    # Imports make many objects and little garbage, so collecting as often as usual is wasted.
    gc.set_threshold(100_000)

    from kermesse_core.service import run

    run(import_module(module).SERVICE)


if __name__ == "__main__":
    # structlog loads it when it can, for a console that no service draws: a tenth of the start.
    sys.modules["rich"] = None  # type: ignore[assignment]
    serve(sys.argv[1])
