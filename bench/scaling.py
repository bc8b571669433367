"""CPU a move as the stored deals grow tenfold, and then the open tables."""

import re
from importlib.resources import files
from typing import Any

from bench import history
from bench.card_play import TABLES, play
from bench.options import Options, say
from bench.ours import Kermesse

FACTOR = 10
STORED_DEALS = 2_000
WARM_UP_DEALS = 2


def measure(options: Options) -> dict[str, Any]:
    kermesse = Kermesse()
    _lengthen_clock(kermesse)
    with kermesse.running():
        kermesse.connect(TABLES)
        play(kermesse, WARM_UP_DEALS)
        history.multiply(kermesse, STORED_DEALS // (TABLES * WARM_UP_DEALS))
        base = _stage(kermesse, options, TABLES)
        history.multiply(kermesse, FACTOR)
        stored = _stage(kermesse, options, TABLES)
        kermesse.connect((FACTOR - 1) * TABLES)
        for first in range(TABLES, FACTOR * TABLES, TABLES):
            kermesse.driver.ask("deal", first=first, to=first + TABLES)
        crowded = _stage(kermesse, options, FACTOR * TABLES)
    return {"base": base, "stored": stored, "open": crowded}


def _lengthen_clock(kermesse: Kermesse) -> None:
    """Or the bot would take over the tables that only stand open."""
    built_in = files("kermesse_cards.filya").joinpath("ruleset.toml").read_text()
    with kermesse.folder.claimed(test_mode=False):
        kermesse.folder.rulesets.mkdir(exist_ok=True)
        slow = re.sub(r"(?m)^move_ms = .*$", "move_ms = 600_000", built_in)
        (kermesse.folder.rulesets / "filya.toml").write_text(slow)


def _stage(kermesse: Kermesse, options: Options, open_tables: int) -> dict[str, Any]:
    size = {"open_tables": open_tables} | history.size(kermesse)
    rounds = [play(kermesse, 1) for _ in range(options.rounds)]
    for played in rounds:
        say("scaling", size | {"cpu_us": played.cpu_us_a_move, "by_process": played.by_process()})
    return size | {"cpu_us": [played.cpu_us_a_move for played in rounds]}
