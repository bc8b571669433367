"""Seeded random play of a game, with no server."""

from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec

from kermesse_core.conformance.subject import AnyGame, Subject
from kermesse_core.errors import Refused
from kermesse_core.matches.game import (
    SPECTATOR,
    Actor,
    Away,
    Back,
    Expired,
    Job,
    JobDone,
    Outage,
    Setup,
    Step,
)

START = 1_800_000_000_000


@dataclass(frozen=True)
class Input:
    """A command from an actor, or a notice from nobody."""

    actor: Actor | None
    body: Any
    now: int

    def on(self, game: AnyGame, state: Any) -> Step[Any]:
        if self.actor is None:
            return game.notify(state, self.body, self.now)
        return game.apply(state, self.actor, self.body, self.now)


@dataclass(frozen=True)
class Match:
    """`inputs[n]` led from `steps[n]` to `steps[n + 1]`."""

    setup: Setup
    seed: bytes
    steps: list[Step[Any]]
    inputs: list[Input]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.setup.seats) if not seat.is_bot]

    @property
    def actors(self) -> list[Actor]:
        return [*map(Actor, self.people), Actor(host=True), SPECTATOR]

    def moments(self) -> list[tuple[Any, Input]]:
        """Each state of the match in play, with the input that came next."""
        return [(step.state, given) for step, given in zip(self.steps, self.inputs, strict=False)]


def play_matches(subject: Subject) -> list[Match]:
    return [
        play(subject, subject.new_game(), setup, f"{setup.mode}:{place}:{number}".encode())
        for place, setup in enumerate(subject.setups)
        for number in range(subject.matches_per_setup)
    ]


def play(subject: Subject, game: AnyGame, setup: Setup, seed: bytes) -> Match:
    chance, now = Random(seed), START
    match = Match(setup, seed, [game.start(setup, seed, now)], [])
    for _ in range(subject.max_steps):
        if match.steps[-1].outcome:
            break
        state = match.steps[-1].state
        given = _next_input(subject, game, match, chance, now + chance.randrange(1, 50))
        try:
            match.steps.append(given.on(game, state))
        except Refused:
            continue
        match.inputs.append(given)
        now = given.now
    return match


def _next_input(subject: Subject, game: AnyGame, match: Match, chance: Random, now: int) -> Input:
    state = match.steps[-1].state
    deadline = game.deadline(state)
    roll = chance.random()
    if roll < 0.1 and match.people:
        seat = chance.choice(match.people)
        return Input(None, chance.choice([Away(seat), Back(seat), Outage(now - 1, now)]), now)
    is_near = deadline is not None and deadline - now <= subject.patience_ms
    if deadline is not None and is_near and (roll < 0.25 or deadline <= now):
        return Input(None, Expired(), max(now, deadline))

    open_commands = [
        Input(actor, command, now)
        for actor in match.actors
        for command in game.legal(state, actor)
        if subject.weight(command)
    ]
    jobs = game.jobs(state)
    if jobs and (roll < 0.8 or not open_commands):
        return Input(None, work(subject, chance.choice(jobs)), now)
    if subject.unlisted and roll < 0.85:
        seat = chance.choice(match.people)
        return Input(Actor(seat), subject.unlisted(state, seat, chance), now)
    if open_commands and roll < 0.95:
        weights = [subject.weight(given.body) for given in open_commands]
        return chance.choices(open_commands, weights)[0]
    return Input(chance.choice(match.actors), subject.any_command(state, chance), now)


def work(subject: Subject, job: Job) -> JobDone:
    """As a worker does it: the payload and the answer both travel as JSON."""
    task = subject.task_of(job)
    answer = task.run(msgspec.json.decode(msgspec.json.encode(job.payload), type=task.payload))
    return JobDone(job.key, msgspec.Raw(msgspec.json.encode(answer)))
