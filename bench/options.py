"""What every part is told, and how it shows its progress."""

import argparse
import signal
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    rounds: int
    systems: tuple[str, ...]


def say(title: str, figures: Mapping[str, object]) -> None:
    print(f"{title}: {_worded(figures)}", file=sys.stderr, flush=True)


def _worded(value: object) -> str:
    if isinstance(value, Mapping):
        return "(" + ", ".join(f"{name} {_worded(each)}" for name, each in value.items()) + ")"
    if isinstance(value, float):
        return f"{value:.0f}" if value >= 100 else f"{value:.3g}"
    return str(value)


def run_parts(program: str, description: str, parts: Mapping[str, Callable[[int], None]]) -> None:
    """The command line of one game's benchmarks. Each part is given the number of rounds."""
    parser = argparse.ArgumentParser(prog=f"python -m {program}", description=description)
    parser.add_argument("--only", choices=parts, action="append", help="may be repeated")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 21), metavar="N")
    given = parser.parse_args()
    # So that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for part in given.only or parts:
        parts[part](given.rounds)


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
