"""Boufbowl's part in a chaos run: short matches, and which orders were played and shown."""

import asyncio
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any, ClassVar

from kermesse_cli.chaos.evidence import Replay, Sent, State, Violation
from kermesse_cli.chaos.players import Crowd, Match, Player
from kermesse_cli.chaos.scenario import Due
from kermesse_cli.players import boufbowl

TURNS, PERIOD = 4, 2
# The ground of the coach who never confirms his orders.
HASTY_STADIUM, HASTY_MS = "pixel", 1000
STANDS_STILL = {
    "elements": {"earth": 1, "fire": 1, "air": 0, "water": 1},
    **dict.fromkeys(("to", "pursue", "pass_to", "mask")),
    "power": False,
}


class Boufbowl:
    game = "boufbowl"
    crowd: ClassVar[Mapping[str, int]] = {"quick": 2, "hard": 1}
    stake = 0
    has_spectators = True
    style = boufbowl.STYLE

    def ruleset(self, move_seconds: int) -> str:
        text, ms = (
            (files("kermesse_battle.boufbowl") / "ruleset.toml").read_text(),
            move_seconds * 1000,
        )
        text = re.sub(r"turns = \d+, period = \d+", f"turns = {TURNS}, period = {PERIOD}", text)
        text = re.sub(r"(placement_ms|orders_ms) = [\d_]+", rf"\1 = {ms}", text)
        return re.sub(rf"(?m)^({HASTY_STADIUM} = .*orders_ms) = \d+", rf"\1 = {HASTY_MS}", text)

    def dues(self, account_id: str, replays: Sequence[Replay]) -> list[Due]:
        return [Due(0, 0, 0)] * len(replays)

    def check_match(self, replay: Replay) -> Iterator[Violation]:
        match_id, turns = replay.summary.match_id, _turns(replay.steps)
        numbers, detail = [turn["number"] for turn in turns], replay.summary.results[0].detail
        if detail["ending"] != "full_time":
            yield Violation("lost_on_time", f"it ended as {detail['ending']}", match_id)
        elif numbers != list(range(1, TURNS + 1)):
            yield Violation("wrong_turns", f"it played the turns {numbers}", match_id)
        # Whenever a command came, it was meant for the turn that it names.
        said = _moments(replay)[-1].said
        for turn in turns:
            number, on_pitch = turn["number"], turn["before"]["players"]
            for seat in _coaches(replay):
                orders, spots = (
                    said.get((seat, "orders", number)),
                    said.get((seat, "place", number)),
                )
                own = {
                    player["id"]: player["cell"] for player in on_pitch if player["team"] == seat
                }
                played = [order for order in turn["orders"] if order["player"] in own]
                if played != _completed(orders, list(own)):
                    what = f"turn {number} played {played} for seat {seat}, who said {orders}"
                    yield Violation("wrong_orders", what, match_id)
                if spots and own != {spot["player"]: spot["cell"] for spot in spots["players"]}:
                    what = f"turn {number} began with {own} for seat {seat}, who said {spots}"
                    yield Violation("wrong_orders", what, match_id)
                awaited = [spots] if number % PERIOD == 1 else []
                awaited += [orders] if detail["stadium"] != HASTY_STADIUM else []
                if not all(command and command["confirm"] for command in awaited):
                    what = f"seat {seat} ran out of time in turn {number}"
                    yield Violation("lost_on_time", what, match_id)

    def check_states(
        self, replay: Replay, account_id: str, states: Sequence[State]
    ) -> Iterator[Violation]:
        match_id, moments = replay.summary.match_id, _moments(replay)
        seat = next((n for n, who in _coaches(replay).items() if who == account_id), None)
        who = "a spectator" if seat is None else f"seat {seat}"
        for state in states:
            view, moment = state.view, moments[state.seq - 1]
            own = [player for player in view["players"] if player["team"] == seat]
            untold = [record for record in state.records if record["type"] != "turn"]
            named = set(_players_named([view, state.legal, untold]))
            if view["stage"] == "placement":
                named |= {player["id"] for player in view["players"] if player["cell"]}
            if others := named - {player["id"] for player in own}:
                what = f"step {state.seq} shows {who} the plans of the players {sorted(others)}"
                yield Violation("secret_shown", what, match_id)
            if view["turn"] != min(moment.played + 1, TURNS) and not state.finished:
                what = f"step {state.seq} shows turn {view['turn']} after {moment.played} played"
                yield Violation("state_undone", what, match_id)
            if seat is not None and view["ordering"]:
                orders = moment.said.get((seat, "orders", view["turn"]))
                standing = view["ordering"]["players"]
                if standing != _completed(orders, [p["id"] for p in own if p["cell"]]):
                    what = f"step {state.seq} shows {who} {standing}, and he said {orders}"
                    yield Violation("wrong_orders", what, match_id)


class Dawdler(Player):
    """He only ever saves his orders, and slowly, so the clock plays them and some come late."""

    async def _move(self, match: Match, sent: list[Sent]) -> None:
        latest = sent[-1]
        if latest.command["type"] == "orders":
            latest.command["confirm"] = False
            latest.fair_refusals = ("STALE_TURN", "MATCH_FINISHED")
            await asyncio.sleep(self._draws.uniform(0, HASTY_MS / 2000))
        await super()._move(match, sent)


async def bring_dawdler(crowd: Crowd) -> None:
    dawdler = Dawdler(crowd, "Dawdler", await crowd.line(), Boufbowl(), "easy")
    await crowd.admit(dawdler)
    club = await dawdler.client.boufbowl.club()
    await dawdler.client.boufbowl.replace_club(club.name, HASTY_STADIUM, club.players)
    crowd.set_playing(dawdler)


@dataclass(frozen=True)
class _Moment:
    """After a step."""

    played: int
    # The last command, by seat, type and turn.
    said: Mapping[tuple[int, str, int], Any]


def _moments(replay: Replay) -> list[_Moment]:
    seats = {account_id: seat for seat, account_id in _coaches(replay).items()}
    moment, moments = _Moment(0, {}), []
    for step in replay.steps:
        if step.account_id in seats and "players" in step.input:
            key = seats[step.account_id], step.input["type"], step.input["turn"]
            moment = replace(moment, said={**moment.said, key: step.input})
        moment = replace(moment, played=moment.played + len(_turns([step])))
        moments.append(moment)
    return moments


def _coaches(replay: Replay) -> dict[int, str]:
    """The accounts, by seat. A bot has none."""
    return {n: seat.account_id for n, seat in enumerate(replay.summary.seats) if seat.account_id}


def _turns(steps: Sequence[Any]) -> list[Any]:
    return [record["turn"] for step in steps for record in step.records if record["type"] == "turn"]


def _completed(command: Any, on_pitch: Sequence[int]) -> list[Any]:
    given = {order["player"]: order for order in command["players"]} if command else {}
    return [given.get(player) or {"player": player, **STANDS_STILL} for player in on_pitch]


def _players_named(value: Any) -> Iterator[int]:
    """Wherever an order, a spot or an outlook may be: each names its `player`."""
    if isinstance(value, dict):
        if "player" in value:
            yield value["player"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict | list):
                yield from _players_named(item)
