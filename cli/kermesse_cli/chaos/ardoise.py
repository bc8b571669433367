"""Ardoise's part in a chaos run: short runs, lounges and duels, and what must hold of them."""

import asyncio
import re
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from itertools import pairwise
from typing import Any, ClassVar

from kermesse_cli.chaos.evidence import Replay, Standing, State, Violation
from kermesse_cli.chaos.players import Crowd, Person, Player
from kermesse_cli.chaos.proxy import Proxy
from kermesse_cli.chaos.rig import Rig
from kermesse_cli.chaos.scenario import Due
from kermesse_cli.players import ardoise
from kermesse_core.instants import calendar_day
from kermesse_sdk import KermesseError

REWARD = 5
STAKE = 7
CREDITS = 10_000
_DUEL_MS = 5 * 60_000
_POLL_SECONDS = 0.1


class Ardoise:
    game = "ardoise"
    crowd: ClassVar[Mapping[str, int]] = {}
    stake = 0
    has_spectators = False
    style = ardoise.STYLE

    def ruleset(self, move_seconds: int) -> str:
        """Runs of a few seconds, which are mostly won, so that rewards are always being paid."""
        text, ms = (
            (files("kermesse_battle.ardoise") / "ruleset.toml").read_text(),
            move_seconds * 1000,
        )
        for line, value in {
            "wins = 8": 1,
            "rounds = 12": 2,
            "questions = 6": 2,
            "gold_per_answer = 1": 3,
            "face_off_ms = 60_000": ms,
            r"question_ms = \[.*": [ms] * 6,
            "play_ms = 86_400_000": _DUEL_MS,
            "bots = 32": 2,
            "accuracy_percent = 55": 0,
            "min_players = 2": 1,
            "rounds = {.*": "{ choices = [2], default = 2 }",
        }.items():
            text = re.sub(rf"(?m)^{line}$", f"{line.split()[0]} = {value}", text)
        return text

    def dues(self, account_id: str, replays: Sequence[Replay]) -> Iterator[Due]:
        for replay in replays:
            won = replay.summary.mode == "ranked" and _verdicts(replay)[-1:] == ["win"]
            yield Due(REWARD * won, int(won), 0)

    def check_match(self, replay: Replay) -> Iterator[Violation]:
        if any(step.input.get("type") == "expired" for step in replay.steps):
            yield Violation("lost_on_time", "a clock ran out", replay.summary.match_id)

    def check_states(
        self, replay: Replay, account_id: str, states: Sequence[State]
    ) -> Iterator[Violation]:
        """Each answer, opponent and combat in a view was the step's, or an earlier one's."""
        for state in states:
            you, steps = state.view["you"], replay.steps[: state.seq]
            if not you:
                continue
            records = [record for step in steps for record in step.records]
            marks = [record["mark"] for record in records if record["type"] == "answered"]
            shops = sum(step.input.get("type") == "close_shop" for step in steps)
            if any(mark not in marks for mark in you["marks"]) or (
                you["opponent"] and shops < state.view["round"]
            ):
                detail = f"step {state.seq} shows an answer or an opponent before its time"
                yield Violation("secret_shown", detail, replay.summary.match_id)
            if [bout["verdict"] for bout in you["bouts"]] != _verdicts(replay)[: len(you["bouts"])]:
                detail = f"step {state.seq} shows a combat that is not the replay's"
                yield Violation("state_undone", detail, replay.summary.match_id)


class Pupil(Player):
    def __init__(self, crowd: Crowd, name: str, line: Proxy, mode: str) -> None:
        super().__init__(crowd, name, line, Ardoise(), mode)

    async def find_seat(self) -> str:
        routes = self.client.ardoise
        if self.mode != "lounge":
            return (await routes.start(self.mode)).match_id
        lounge = await routes.open_lounge()
        await self.client.request("PUT", f"/v1/ardoise/lounges/{lounge.code}/seat", {})
        return lounge.match_id


class Classroom:
    """Two ranked players, a host who plays in his own lounges, and two who duel over and over."""

    def __init__(self, crowd: Crowd, rig: Rig) -> None:
        self._crowd = crowd
        self._rig = rig
        self._teacher = Person(crowd, "Teacher", rig.front.url)
        self._pupils: list[Pupil] = []
        # By duel: each one's match.
        self._duels: dict[str, list[str]] = {}

    async def begin(self) -> None:
        crowd = self._crowd
        for number, mode in enumerate(("ranked", "ranked", "lounge", "duel", "duel"), 1):
            self._pupils.append(Pupil(crowd, f"Pupil {number}", await crowd.line(), mode))
        await asyncio.gather(*map(crowd.admit, [self._teacher, *self._pupils]))
        await self._rig.grant(self._teacher.diary.name, "admin")
        for pupil in self._pupils[:3]:
            crowd.set_playing(pupil)
        crowd.spawn(self._duel(*self._pupils[3:]))

    async def open_replays(self) -> None:
        """A duel's are secret until its deadline, which outages have put off.

        The clock moves ten minutes, which is past the campaigns' deadlines too.
        """
        teacher = self._teacher.client
        move = {"id": "past the duels", "advance_ms": 2 * _DUEL_MS}
        now = (await teacher.request("POST", "/v1/test/clock", move))["now"]
        for match_id, _ in list(self._duels.values())[-1:]:
            # Each replica follows within a quarter of a second.
            while (await self._pupils[3].client.request("GET", f"/v1/matches/{match_id}"))[
                "now"
            ] < now + 500:
                await asyncio.sleep(_POLL_SECONDS)

    async def check(self, standings: Sequence[Standing]) -> list[Violation]:
        own = {each.diary.name: each for each in standings}
        if not all(pupil.diary.name in own for pupil in self._pupils):
            return []
        found = list(self._check_duels([own[pupil.diary.name] for pupil in self._pupils[3:]]))
        for pupil in self._pupils[:2]:
            replays = own[pupil.diary.name].replays
            runs = [run async for run in pupil.client.ardoise.runs()][::-1]
            changes = [change for run in runs for change in run.changes]
            combats = sum(len(_verdicts(replay)) for replay in replays.values())
            if len(changes) != combats or any(
                after.rating - after.change != before.rating
                for before, after in pairwise(changes)
                if _month(before.at) == _month(after.at)
            ):
                detail = f"{pupil.diary.name} has {len(changes)} changes for {combats} combats"
                found.append(Violation("wrong_rating", detail))
        return found

    def _check_duels(self, pair: Sequence[Standing]) -> Iterator[Violation]:
        for duel_id, matches in self._duels.items():
            replays = [each.replays.get(key) for each, key in zip(pair, matches, strict=True)]
            records = [_record(replay) for replay in replays if replay]
            for standing, mine, his in zip(pair, records, records[::-1], strict=False):
                paid = [line.amount for line in standing.statement if line.reference == duel_id]
                due = [-STAKE, *[STAKE] * (mine == his), *[2 * STAKE] * (mine > his)]
                if sorted(paid) != due:
                    kind = "paid_twice" if len(paid) > len(due) else "wrong_amount"
                    yield Violation(
                        kind, f"{standing.diary.name} got {paid} from {duel_id}, not {due}"
                    )

    async def _duel(self, one: Pupil, other: Pupil) -> None:
        pair = one, other
        try:
            for each in pair:
                await each.client.top_up("credits", CREDITS)
            while not self._crowd.closing.is_set():
                duel = await one.client.ardoise.challenge(other.diary.account_id, STAKE)
                while (await other.client.ardoise.accept(duel.duel_id)).state == "staking":
                    await asyncio.sleep(_POLL_SECONDS)
                path = f"/v1/ardoise/duels/{duel.duel_id}/run"
                matches = [(await p.client.request("PUT", path, {}))["match_id"] for p in pair]
                self._duels[duel.duel_id] = matches
                await asyncio.gather(*map(Pupil.play_out, pair, matches))
        except KermesseError as error:
            one.diary.failures.append(f"duelling: {error}")


def _verdicts(replay: Replay) -> list[str]:
    fights = (r["fight"] for step in replay.steps for r in step.records if r["type"] == "fought")
    return [fight["report"]["verdict"] for fight in fights]


def _record(replay: Replay) -> tuple[Any, ...]:
    tally = replay.summary.results[0].detail
    return tally["wins"], -tally["losses"], tally["margin"], tally["right_answers"]


def _month(at: int) -> int:
    return calendar_day(at, "Europe/Paris").month
