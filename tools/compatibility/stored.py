"""What a later release must still decode: each game's state, and the rulesets of no game."""

from collections.abc import Iterator
from typing import Any

import msgspec

from kermesse_cli.schemas import game_types
from kermesse_ledger import ruleset as ledger
from kermesse_social import ruleset as town
from tools.compatibility.schemas import Comparison, bare


def describe() -> dict[str, Any]:
    """Each root under its name, and each of its types as `NAME.Type`."""
    described = _types("town", town.Ruleset) | _types("ledger", ledger.Ruleset)
    for game in game_types():
        described |= _types(game.name, game.state)
        described[game.name] |= {"version": game.state_version, "upgrades": sorted(game.upgrades)}
    return described


def _types(name: str, root: Any) -> dict[str, Any]:
    [schema], defined = msgspec.json.schema_components([root], ref_template=f"{name}.{{name}}")
    named = {f"{name}.{each}": bare(it) for each, it in defined.items()}
    return named | {name: {"schema": bare(schema), "version": 1, "upgrades": []}}


def breaks(then: dict[str, Any], now: dict[str, Any]) -> Iterator[str]:
    comparison = Comparison(then, now, sent=True)
    for name, old in then.items():
        if "." in name:
            continue
        if (new := now.get(name)) is None:
            yield f"{name} is gone"
            continue
        if new["version"] <= old["version"]:
            yield from comparison.breaks(name, old["schema"], new["schema"])
        for version in range(1, new["version"]):
            if version not in new["upgrades"]:
                yield f"{name} has no upgrade from version {version}"
