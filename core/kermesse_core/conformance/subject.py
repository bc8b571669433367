"""What a game brings to the conformance suite."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from kermesse_core import rulesets
from kermesse_core.matches.game import Actor, Game, GameType, Job, Setup, Step, Task

AnyGame = Game[Any, Any, Any]


@dataclass(frozen=True, eq=False)
class Subject:
    game_type: GameType
    tasks: Sequence[Task]
    setups: Sequence[Setup]
    # (state, chance): any well-formed command, legal or not.
    any_command: Callable[[Any, Random], Any]
    # (state, actor, chance): the same state, with all that the actor cannot know drawn again.
    # None for a game that hides nothing.
    redraw: Callable[[Any, Actor, Random], Any] | None
    # (state, actor): JSON strings, such as cards, that must not reach the actor.
    secrets: Callable[[Any, Actor], Iterable[str]] = lambda state, actor: ()
    # (state, step): the step rightly uncovers something, as when sealed orders are opened.
    reveals: Callable[[Any, Step[Any]], bool] = lambda state, step: False
    # (command): how likely random play is to pick it from among the legal ones.
    weight: Callable[[Any], float] = lambda command: 1
    # (state, seat, chance): a command that is likely to be legal, where `legal` cannot list all.
    unlisted: Callable[[Any, int, Random], Any] | None = None
    matches_per_setup: int = 3
    max_steps: int = 2000
    # Random play lets no clock run out that is further off than this.
    patience_ms: int = 10**12

    def new_game(self) -> AnyGame:
        kind = self.game_type
        return kind.make(rulesets.load(kind.name, kind.ruleset, kind.built_in_ruleset, None))

    def task_of(self, job: Job) -> Task:
        [task] = [task for task in self.tasks if task.name == job.task]
        return task
