"""The search of the 384 orders, the workers, and the search for a ghost."""

import argparse
import signal

from bench.ardoise import ghosts, search, workers

PARTS = {"search": search.measure, "workers": workers.measure, "ghosts": ghosts.measure}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.ardoise", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="may be repeated")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 21), metavar="N")
    given = parser.parse_args()
    # So that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for part in given.only or PARTS:
        PARTS[part](given.rounds)


if __name__ == "__main__":
    main()
