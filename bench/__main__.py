"""Runs the benchmarks, ours and the peers in turn. docs/benchmarks.md gives the method."""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable
from typing import Any

from bench import deals, kill, ledger, moves, overload, report, results, scaling, sockets, town
from bench.options import Options, say
from bench.systems import SYSTEMS

LEDGER_SECONDS = 3

# The ledger comes last: it uses gRPC here, and after that a fork is unsafe.
PARTS: dict[str, Callable[[Options], dict[str, Any]]] = {
    "moves": moves.measure,
    "kill": kill.measure,
    "deals": deals.measure,
    "scaling": scaling.measure,
    "sockets": sockets.measure,
    "overload": overload.measure,
    "town": town.measure,
    "ledger": lambda options: ledger.measure(options.rounds, LEDGER_SECONDS),
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 21), metavar="N")
    parser.add_argument(
        "--only",
        action="append",
        choices=SYSTEMS,
        help="a trial on this system alone, which saves nothing; may be repeated",
    )
    parser.add_argument("--report", action="store_true", help="only write the docs from results")
    given = parser.parse_args()
    if unknown := [part for part in given.parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}; choose from {', '.join(PARTS)}")
    return given


def main() -> int:
    given = _arguments()
    if given.report:
        report.write()
        return 0
    # So that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    options = Options(given.rounds, tuple(given.only or SYSTEMS))
    failed = []
    for part in [name for name in PARTS if name in (given.parts or PARTS)]:
        started = time.monotonic()
        try:
            figures = PARTS[part](options)
            if not given.only:
                results.save(part, figures)
                report.write()
        except Exception:
            traceback.print_exc()
            failed.append(part)
        say(part, {"seconds": time.monotonic() - started})
    if not given.only:
        print(report.markdown(results.load()))
    if failed:
        print(f"Failed: {', '.join(failed)}. Their earlier results stand.", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
