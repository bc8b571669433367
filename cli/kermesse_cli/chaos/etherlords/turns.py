"""Each turn closes once and in time, and plays the orders that were last given for it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from kermesse_cli.chaos.etherlords import annals
from kermesse_cli.chaos.evidence import Replay, State, Violation
from kermesse_core.instants import MINUTE
from kermesse_sdk.etherlords.views import Order

# By turn, hero, and whether it is a purchase.
Said = Mapping[tuple[int, str, bool], str]


def check_match(replay: Replay) -> Iterator[Violation]:
    match_id, settings = replay.summary.match_id, annals.settings_of(replay)
    led = [hero for heroes in annals.leaders(replay).values() for hero in heroes]
    turn, opened_at = 1, replay.steps[0].at
    for step, said in zip(replay.steps, _said(replay), strict=True):
        turn = min([turn, *annals.taken_back(step.records)])
        reports = annals.of_type("report", step.records)
        told = [(each["turn"], each["nation"]) for each in reports]
        scored = [each["turn"] for each in annals.of_type("scored", step.records)]
        if not (told or scored):
            continue
        if (told, scored) != ([(turn, nation) for nation in annals.NATIONS.values()], [turn]):
            yield Violation("wrong_turns", f"step {step.seq} tells {told} in turn {turn}", match_id)
        played = {each["hero"]: each["orders"] for report in reports for each in report["heroes"]}
        for hero in led:
            if (done := _spelt(played.get(hero, []))) != (due := _standing(said, turn, hero)):
                what = f"turn {turn} played {done} for {hero}, who was told {due}"
                yield Violation("wrong_orders", what, match_id)
        if idle := [hero for hero in led if (turn, hero, False) not in said]:
            if step.at < opened_at + settings["turn_minutes"] * MINUTE:
                yield Violation("wrong_turns", f"turn {turn} did not wait for {idle}", match_id)
            elif settings["turns"] > 1:  # only the sleeper's campaigns have one
                yield Violation("lost_on_time", f"{idle} missed turn {turn}", match_id)
        turn, opened_at = turn + 1, step.at
    if turn != settings["turns"] + 1:
        yield Violation("wrong_turns", f"it ended after {turn - 1} turns", match_id)


def check_states(replay: Replay, account_id: str, states: Sequence[State]) -> Iterator[Violation]:
    said, own = _said(replay), annals.leaders(replay).get(account_id, [])
    for state in (each for each in states if each.view["stage"] in ("orders", "review", "duels")):
        for hero in own:
            plan = state.view["plans"].get(hero, {})
            shown = _spelt([plan.get("purchase"), plan.get("action")])
            if shown != (due := _standing(said[state.seq - 1], state.view["turn"], hero)):
                what = f"step {state.seq} shows {shown} for {hero}, who was told {due}"
                yield Violation("wrong_orders", what, replay.summary.match_id)


def _said(replay: Replay) -> list[Said]:
    """After each step, from the commands alone. Each was meant for the turn that it names."""
    said: Said = {}
    history = []
    for step in replay.steps:
        command: Any = step.input if step.account_id else {"type": ""}
        if command["type"] == "take_back":
            said = {key: order for key, order in said.items() if key[0] <= command["turn"]}
        elif command["type"] == "orders":
            cleared = [(command["turn"], hero) for hero in command["clear"]]
            said = {key: order for key, order in said.items() if key[:2] not in cleared} | {
                (command["turn"], order[:3], " L " in order): order
                for order in command["text"].split("; ")
            }
        history.append(said)
    return history


def _standing(said: Said, turn: int, hero: str) -> list[str]:
    return [said[key] for key in ((turn, hero, True), (turn, hero, False)) if key in said]


def _spelt(orders: Sequence[Any]) -> list[str]:
    return [str(msgspec.convert(order, Order)) for order in orders if order]
