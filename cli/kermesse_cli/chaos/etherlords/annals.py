"""A finished campaign, rebuilt from its log and its map: how things stood after each step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kermesse_cli.chaos.evidence import Replay
from kermesse_sdk.etherlords.routes import Map

NATIONS = {"C": "chaots", "K": "kinets", "S": "synthets", "V": "vitals"}
_NEXT_DOOR = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))


def nation_of(hero: str) -> str:
    return NATIONS[hero[1]]


def settings_of(replay: Replay) -> Any:
    return replay.steps[0].input["terms"]["settings"]


def of_type(kind: str, records: Sequence[Any]) -> list[Any]:
    return [record for record in records if record["type"] == kind]


def logged(kind: str, replay: Replay) -> list[Any]:
    return [record for step in replay.steps for record in of_type(kind, step.records)]


def taken_back(records: Sequence[Any]) -> list[int]:
    return [each["turn"] for each in of_type("ruled", records) if each["act"] == "take_back"]


def leaders(replay: Replay) -> dict[str, list[str]]:
    """Each player's heroes, by account. None changes hands here."""
    heroes = {seated["name"]: seated["heroes"] for seated in logged("seated", replay)}
    return {seat.account_id: heroes[seat.name] for seat in replay.summary.seats}


@dataclass(frozen=True)
class World:
    # The turns that have been played.
    turn: int
    owners: Mapping[int, str]
    # That turn's, by nation.
    reports: Mapping[str, Any]

    @property
    def journeys(self) -> dict[str, Any]:
        return {each["hero"]: each for report in self.reports.values() for each in report["heroes"]}


class Annals:
    def __init__(self, replay: Replay, chart: Map) -> None:
        self.replay, self.chart = replay, chart
        self.lands = {land.number: land for land in chart.territories}
        self._at = {(land.x, land.y): land.number for land in chart.territories}
        self.homes = {land.owner: land.number for land in chart.territories if land.owner}
        # After each step.
        self.worlds: list[World] = []
        # By step, for those that told a turn: the world before it.
        self.played_on: dict[int, World] = {}

        world = World(0, {home: nation for nation, home in self.homes.items()}, {})
        by_turn = {0: world}
        for step in replay.steps:
            for turn in taken_back(step.records):
                world = by_turn.get(turn - 1, world)
            if reports := of_type("report", step.records):
                self.played_on[step.seq] = world
                world = by_turn[reports[0]["turn"]] = _after(world, reports)
            self.worlds.append(world)

    def around(self, number: int) -> set[int]:
        land, chart = self.lands[number], self.chart
        return {
            self._at[(land.x + right) % chart.width, (land.y + down) % chart.height]
            for right, down in _NEXT_DOOR
        }


def _after(world: World, reports: Sequence[Any]) -> World:
    """Whoever is left standing on a territory has it."""
    claimed = {
        journey["reached"]: report["nation"]
        for report in reports
        for journey in report["heroes"]
        if not journey["beaten"]
    }
    by_nation = {report["nation"]: report for report in reports}
    return World(reports[0]["turn"], {**world.owners, **claimed}, by_nation)
