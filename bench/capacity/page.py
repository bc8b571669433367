"""docs/capacity.md, whose tables stand between markers."""

import re
from pathlib import Path

from bench.capacity import model, tables
from bench.capacity.costs import Costs

FILE = Path(__file__).parents[2] / "docs" / "capacity.md"
PLAYERS = 100_000


def rewritten(costs: Costs) -> str:
    made = tables.all_of(costs, PLAYERS, model.MIX)
    return re.sub(
        r"<!-- (\w+) -->\n.*?<!-- /\1 -->",
        lambda found: f"<!-- {found[1]} -->\n{made[found[1]]}\n<!-- /{found[1]} -->",
        FILE.read_text(),
        flags=re.DOTALL,
    )
