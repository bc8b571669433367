"""Each game's modes, commands, views, records and ruleset."""

from collections.abc import Iterator
from typing import Any

from kermesse_cli.schemas import game_types
from kermesse_core import rulesets
from kermesse_core.matches import catalog
from tools.compatibility.schemas import Comparison, bare


def describe() -> dict[str, Any]:
    """Each game under its name, and each of its types as `GAME.Type`."""
    described: dict[str, Any] = {}
    for game in game_types():
        roots = catalog.schemas(game, f"{game.name}.{{name}}")
        described |= {f"{game.name}.{name}": bare(it) for name, it in roots.pop("$defs").items()}
        described[game.name] = {part: bare(schema) for part, schema in roots.items()}
        built_in = rulesets.parse(game.built_in_ruleset.read_text("utf-8"), game.ruleset)
        described[game.name]["modes"] = [mode.name for mode in game.make(built_in).modes()]
    return described


def breaks(then: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    sent, read = Comparison(then, now, sent=True), Comparison(then, now, sent=False)
    for game, old in then.items():
        if "." in game:
            continue
        if (new := now.get(game)) is None:
            yield f"{game} is gone"
            continue
        gone = [mode for mode in old["modes"] if mode not in new["modes"]]
        yield from (f"{game}'s mode {mode} is gone" for mode in gone)
        for part in ("command", "ruleset"):
            yield from sent.breaks(f"{game}'s {part}", old[part], new[part])
        yield from read.breaks(f"{game}'s view", old["view"], new["view"])
        yield from read.breaks(f"{game}'s record", old["record"], new["record"], grows=True)
