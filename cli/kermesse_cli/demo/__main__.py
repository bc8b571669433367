"""The bots' process: `python -m kermesse_cli.demo URL NOTES`. `up` restarts it like any other."""

import sys
from pathlib import Path

import uvloop

from kermesse_cli.demo import cast, running
from kermesse_cli.demo.notes import Notes
from kermesse_cli.errors import Failure

url, folder = sys.argv[1:]
try:
    uvloop.run(running.run(url, cast.admit(), Notes(Path(folder))))
except Failure as failure:
    sys.exit(str(failure))
