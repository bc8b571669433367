"""Purses, remainders and points are what the land produced, less what the armies cost."""

from collections.abc import Iterator, Sequence
from typing import Any

from kermesse_cli.chaos.etherlords.annals import Annals, World, settings_of
from kermesse_cli.chaos.evidence import State, Violation

KINDS = ("primary", "secondary", "major")
NOTHING = dict.fromkeys(KINDS, 0)

# What it is, as the server has it, and as it should be.
Line = tuple[str, Any, Any]


def check_match(annals: Annals) -> Iterator[Violation]:
    for seq, before in annals.played_on.items():
        after = annals.worlds[seq - 1]
        for nation in after.reports:
            lines = _turn(annals, before, after, nation)
            yield from _wrong(annals, f"turn {after.turn} gives the {nation}", lines)
    last = annals.worlds[-1]
    results = [result.detail for result in annals.replay.summary.results]
    ends = [("points", each["points"], _score(last, each["nation"])) for each in results]
    yield from _wrong(annals, "a result has", iter(ends))


def check_states(annals: Annals, states: Sequence[State]) -> Iterator[Violation]:
    for state in states:
        if state.seq <= len(annals.worlds):
            lines = _shown(state.view, annals.worlds[state.seq - 1])
            yield from _wrong(annals, f"step {state.seq} shows", lines)


def _turn(annals: Annals, before: World, after: World, nation: str) -> Iterator[Line]:
    settings, report = settings_of(annals.replay), after.reports[nation]
    lands = [annals.lands[number] for number, owner in after.owners.items() if owner == nation]
    produced = {kind: sum(getattr(land, kind) for land in lands) for kind in KINDS}
    pot = {kind: produced[kind] + _remainder(before, nation)[kind] for kind in KINDS}
    share = {kind: pot[kind] // 4 for kind in KINDS}
    earned = sum(produced[kind] * settings["points"][kind] for kind in KINDS)
    yield "a production of", report["produced"], produced
    yield "a share of", report["share"], share
    yield "a remainder of", report["remainder"], {kind: pot[kind] % 4 for kind in KINDS}
    yield "new points of", report["earned"], earned
    yield "a score of", report["scores"][nation], _score(before, nation) + earned
    for journey in report["heroes"]:
        hero, had = journey["hero"], _purse(before, journey["hero"])
        bought = [f"level_{order['level']}" for order in journey["orders"] if "level" in order]
        price = settings[bought[0]] if bought else NOTHING
        purse = {kind: had[kind] - price[kind] + share[kind] for kind in KINDS}
        yield f"for {hero} a cost of", journey["spent"], price
        yield f"for {hero} a purse of", journey["purse"], purse


def _shown(view: Any, world: World) -> Iterator[Line]:
    for nation, score in view["scores"].items():
        yield f"for the {nation} a score of", score, _score(world, nation)
    for hero in view["heroes"]:
        yield f"for {hero['name']} a purse of", hero["purse"], _purse(world, hero["name"])
    for each in view["treasuries"]:
        yield "a remainder of", each["remainder"], _remainder(world, each["nation"])


def _wrong(annals: Annals, where: str, lines: Iterator[Line]) -> Iterator[Violation]:
    for what, found, due in lines:
        if found != due:
            detail = f"{where} {what} {found}, not {due}"
            yield Violation("wrong_resources", detail, annals.replay.summary.match_id)


def _purse(world: World, hero: str) -> Any:
    return world.journeys[hero]["purse"] if hero in world.journeys else NOTHING


def _remainder(world: World, nation: str) -> Any:
    return world.reports[nation]["remainder"] if nation in world.reports else NOTHING


def _score(world: World, nation: str) -> Any:
    return world.reports[nation]["scores"][nation] if nation in world.reports else 0
