"""What every part is told, and how it shows its progress."""

import sys
from collections.abc import Mapping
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
