"""What a parser brings to the fuzzer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random

GAMES = ("filya", "ardoise", "boufbowl", "etherlords")
# By the module in `targets/` that holds them. Naming one imports nothing.
NAMES = {
    "texts": ("orders", "map_lines", "map_csv", "payments", "names"),
    "gateway": ("frames", "http", "bodies"),
    "commands": tuple(f"{game}_commands" for game in GAMES),
    "rulesets": tuple(f"{name}_ruleset" for name in (*GAMES, "town", "ledger")),
    "referees": tuple(f"{game}_referee" for game in GAMES),
    "backups": ("backup",),
}
ALL = [name for names in NAMES.values() for name in names]


@dataclass(frozen=True)
class Target:
    # Returns whether the input was accepted. Whatever it raises is a finding.
    run: Callable[[bytes], bool]
    # Each is accepted.
    seeds: Sequence[bytes]
    # Worth trying in place of a word.
    words: Sequence[str] = ()
    # Inputs that once failed.
    findings: Sequence[bytes] = ()
    # For a format that blind changes seldom get through.
    mutate: Callable[[bytes, Random], bytes] | None = None
    max_bytes: int = 4096
    # For one input, instrumented and on a busy machine.
    seconds: int = 10


def load(name):
    [module] = [module for module, names in NAMES.items() if name in names]
    return import_module(f"tests.fuzz.targets.{module}").TARGETS[name]()


def encoded(*texts):
    return [text.encode() for text in texts]
