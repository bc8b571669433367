"""What a nation could know after each step, and what in a document goes beyond it.

A document is searched by the shapes of its parts, so a leak is found wherever it is put.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from kermesse_cli.chaos.etherlords.annals import Annals, World, nation_of

# The keys whose values are territories' numbers.
_NAMING = {"number", "territory", "origin", "reached", "barred", "moves", "natives", "neighbours"}
_HEARSAY = {"number", "x", "y", "sight"}
# All that a refusal of a player's order may hold, besides his own heroes and known territories.
_REFUSAL_KEYS = {"line", "text", "turn", "stage", "level", "missing", "hero", "territories"}


@dataclass(frozen=True)
class Knowledge:
    """It only grows: a turn that was taken back has been seen all the same."""

    annals: Annals
    # Empty for a spectator, who knows nothing.
    nation: str
    # Where its heroes have stood, and with which owner they saw it.
    stood: frozenset[tuple[int, str | None]] = frozenset()
    heard: frozenset[int] = frozenset()
    barred: frozenset[int] = frozenset()
    # Enemy heroes: who, where and in which turn.
    met: frozenset[tuple[str, int, int]] = frozenset()

    def breaches(self, value: Any) -> Iterator[str]:
        if isinstance(value, dict):
            yield from self._in_part(value)
            value = list(value.values())
        if isinstance(value, list):
            for item in value:
                if isinstance(item, dict | list):
                    yield from self.breaches(item)

    def breaches_in_refusal(self, params: dict[str, Any]) -> Iterator[str]:
        if more := params.keys() - _REFUSAL_KEYS:
            yield f"the parameters {sorted(more)}"
        yield from self.breaches([params, {"natives": params.get("territories")}])

    def _in_part(self, part: dict[str, Any]) -> Iterator[str]:
        if {"purse", "verb"} & part.keys() and not self._owns(part.get("hero") or part["name"]):
            yield f"another nation's hero or order, {part}"
        for key in sorted(_NAMING & part.keys()):
            for number in part[key] if isinstance(part[key], list) else [part[key]]:
                if isinstance(number, int) and number not in self.heard:
                    yield f"the territory {number}, as `{key}`"
        if "sight" in part and not self._knows_land(part):
            yield f"the contents of {part}"
        if set(part.get("natives") or ()) - {number for number, _ in self.stood}:
            yield f"the natives of {part['natives']}"
        if "now" in part and (part["name"], part["territory"], part["turn"]) not in self.met:
            yield f"the enemy {part}"
        if set(part.get("targets", ())) - {name for name, _, _ in self.met}:
            yield f"the targets {part['targets']}"
        if part.get("type") == "orders" and not all(
            map(self._owns, re.findall(r"(?:^|; )(H..)", part["text"]))
        ):
            yield f"the command {part}"
        if not (part.get("is_master") or all(map(self._owns, part.get("waiting", ())))):
            yield f"that {part['waiting']} have yet to order"
        if "one" in part and not any(self._owns(part[side]["hero"]) for side in ("one", "other")):
            yield f"the duel {part}"
        if "remainder" in part and part["nation"] != self.nation:
            yield f"the books of the {part['nation']}"

    def _owns(self, hero: str | None) -> bool:
        return hero is not None and nation_of(hero) == self.nation

    def _knows_land(self, shown: dict[str, Any]) -> bool:
        if not self.nation:
            return False
        annals, number = self.annals, shown["number"]
        land, home = annals.lands[number], annals.lands[annals.homes[self.nation]]
        from_home = (land.x - home.x) % annals.chart.width, (land.y - home.y) % annals.chart.height
        heard = _HEARSAY | ({"home"} if number in self.barred else set())
        is_known = shown.keys() <= heard or (number, shown.get("owner")) in self.stood
        return is_known and (shown["x"], shown["y"]) == from_home


def by_step(annals: Annals, nation: str) -> list[Knowledge]:
    known = Knowledge(annals, nation)
    if nation:
        home = annals.homes[nation]
        heard = frozenset({home, *annals.around(home)})
        known = replace(known, stood=frozenset({(home, nation)}), heard=heard)
    history = []
    for seq, world in enumerate(annals.worlds, 1):
        if seq in annals.played_on:
            known = _learnt(known, annals.played_on[seq], world)
        history.append(known)
    return history


def _learnt(known: Knowledge, before: World, after: World) -> Knowledge:
    annals, nation = known.annals, known.nation
    own = [each for hero, each in after.journeys.items() if nation_of(hero) == nation]
    reached = {journey["reached"] for journey in own}
    held, holds = ({n for n, who in w.owners.items() if who == nation} for w in (before, after))
    stood = {(n, before.owners.get(n)) for n in reached} | {
        (n, after.owners[n]) for n in held | holds
    }
    met = set()
    for hero, journey in after.journeys.items():
        if journey["reached"] in reached | held:
            met.add((hero, journey["reached"], after.turn))
        if annals.around(journey["territory"]) & holds:
            met.add((hero, journey["territory"], after.turn))
    return replace(
        known,
        stood=known.stood | stood,
        heard=known.heard.union(*map(annals.around, reached)),
        barred=known.barred | {journey["barred"] for journey in own if journey["barred"]},
        met=known.met | met,
    )
