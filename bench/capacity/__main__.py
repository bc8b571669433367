"""Prints what so many players at once would need, from the costs that were last measured."""

import argparse
import signal
import sys

from bench.capacity import costs, measuring, model, page, tables
from bench.processes import BenchError


def share(text: str) -> tuple[str, model.Share]:
    game, _, rest = text.partition("=")
    try:
        given = model.Share(*map(float, rest.split(":")))
        if game in model.HOSTS and 0 < given.percent <= 100 and 0.1 <= given.seconds <= 86_400:
            return game, given
    except (TypeError, ValueError):
        pass
    raise argparse.ArgumentTypeError(
        f"{text!r} is not like filya=50:12: one of {', '.join(model.HOSTS)}, its percentage of "
        "the players, and the seconds (0.1 to 86400) between one player's commands"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.capacity", description=__doc__)
    parser.add_argument("--players", type=int, default=page.PLAYERS)
    parser.add_argument("--mix", type=share, nargs="+", metavar="GAME=PERCENT:SECONDS")
    parser.add_argument(
        "--measure", action="store_true", help="measure first, and rewrite docs/capacity.md"
    )
    given = parser.parse_args()
    mix = dict(given.mix or model.MIX)
    if not 1 <= given.players <= tables.MOST_PLAYERS:
        parser.error(f"--players must be from 1 to {tables.MOST_PLAYERS}")
    if given.mix and len(mix) < len(given.mix):
        parser.error("--mix names a game twice")
    if sum(each.percent for each in mix.values()) > 100:
        parser.error("--mix adds up to more than 100 percent")
    # So that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if given.measure:
            costs.save(measuring.measure())
            page.FILE.write_text(page.rewritten(costs.load()))
        print("\n\n".join(tables.all_of(costs.load(), given.players, mix).values()))
    except (BenchError, model.BeyondReachError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
