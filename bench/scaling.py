"""CPU a move with ten times the stored deals, and with ten times the open tables as well."""

import re
from contextlib import ExitStack
from importlib.resources import files
from statistics import fmean
from typing import Any

from bench import history
from bench.card_play import TABLES, play
from bench.options import Options, say
from bench.ours import Kermesse

FACTOR = 10
STORED_DEALS = 2_000
WARM_UP_DEALS = 2
# Stored deals and open tables.
STAGES = {
    "base": (STORED_DEALS, TABLES),
    "stored": (FACTOR * STORED_DEALS, TABLES),
    "open": (FACTOR * STORED_DEALS, FACTOR * TABLES),
}


def measure(options: Options) -> dict[str, Any]:
    with ExitStack() as exits:
        # Side by side and in turn, or a change in the machine's speed would pass for growth.
        stacks = {name: _stack(exits, *sizes) for name, sizes in STAGES.items()}
        stages: dict[str, Any] = {
            name: {"open_tables": STAGES[name][1], "cpu_us": []} | history.size(kermesse)
            for name, kermesse in stacks.items()
        }
        for _ in range(options.rounds):
            for name, used in _round(stacks).items():
                stages[name]["cpu_us"].append(used)
    return stages


def _stack(exits: ExitStack, stored_deals: int, open_tables: int) -> Kermesse:
    kermesse = Kermesse()
    _lengthen_clock(kermesse)
    exits.enter_context(kermesse.running())
    kermesse.connect(TABLES)
    play(kermesse, WARM_UP_DEALS)
    history.multiply(kermesse, stored_deals // (TABLES * WARM_UP_DEALS))
    for first in range(TABLES, open_tables, TABLES):
        kermesse.connect(TABLES)
        kermesse.driver.ask("deal", first=first, to=first + TABLES)
    return kermesse


def _lengthen_clock(kermesse: Kermesse) -> None:
    """Or the bot would take over the tables that only stand open."""
    built_in = files("kermesse_cards.filya").joinpath("ruleset.toml").read_text()
    with kermesse.folder.claimed(test_mode=False):
        kermesse.folder.rulesets.mkdir(exist_ok=True)
        slow = re.sub(r"(?m)^move_ms = .*$", "move_ms = 600_000", built_in)
        (kermesse.folder.rulesets / "filya.toml").write_text(slow)


def _round(stacks: dict[str, Kermesse]) -> dict[str, float]:
    used: dict[str, list[float]] = {name: [] for name in stacks}
    for name in (*stacks, *reversed(stacks)):
        played = play(stacks[name], 1)
        say(f"scaling, {name}", {"cpu_us": played.cpu_us_a_move, "by_process": played.by_process()})
        used[name].append(played.cpu_us_a_move)
    return {name: fmean(turns) for name, turns in used.items()}
