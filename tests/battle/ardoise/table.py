"""Ardoise with no server: slates in a short notation, and a match whose jobs are done at once."""

import re

import msgspec

from kermesse_battle.ardoise import commands, jobs
from kermesse_battle.ardoise.game import ARDOISE
from kermesse_battle.ardoise.rules.combat import Arena
from kermesse_battle.ardoise.rules.slates import UNITS, Unit
from kermesse_battle.ardoise.tasks import TASKS
from kermesse_core import rulesets
from kermesse_core.matches.game import Actor, Expired, JobDone, Joined, Seat, Setup, Task
from kermesse_sdk.ardoise.sums import solve

BUILT_IN = ARDOISE.built_in_ruleset.read_text()
RULES = rulesets.parse(BUILT_IN, ARDOISE.ruleset)
ARENA = Arena(RULES.units, RULES.combat)
START = 1_800_000_000_000
HOST = Actor(host=True)


def ruleset_with(**sections):
    """The built-in TOML, with some values replaced: `ruleset_with(run={"wins": 2})`."""
    text = BUILT_IN
    for section, values in sections.items():
        for key, value in values.items():
            line = rf"(?ms)(^\[{section}\]$.*?^{key} = )[^\n]*"
            text, count = re.subn(line, rf"\g<1>{value}", text, count=1)
            assert count == 1, key
    return text


def slate(text):
    """`"fibo2 . pi / plus"`: the front row, then the back one. A digit is a level."""
    slots = []
    for row in [*text.split("/"), ""][:2]:
        words = [*row.split(), *"...."][:4]
        slots += [
            None
            if word == "."
            else Unit(word.rstrip("23"), int(word[-1]) if word[-1] in "23" else 1)
            for word in words
        ]
    return tuple(slots)


def random_slate(chance, fullness):
    return tuple(
        Unit(chance.choice(UNITS), chance.randint(1, 3)) if chance.random() < fullness else None
        for _ in range(8)
    )


def ghost(round, text, name=""):
    found = {"ghost_id": round, "round": round, "slate": slate(text), "name": name}
    return found | {"wins": 0, "losses": 0, "rating": 1100}


def tasks_with(find_ghost):
    return [*TASKS, Task(jobs.GHOST, jobs.GhostCall, find_ghost)]


def setup_of(mode, players=1, **terms):
    seats = tuple(Seat(f"id{seat}", f"Player {seat}") for seat in range(players))
    return Setup(mode, seats, terms=msgspec.json.encode(terms), match_id="ardoise-test")


class Table:
    """`rival` is the slate that matchmaking finds, or None for the house's."""

    def __init__(self, mode="free", players=1, *, seed=b"seed", rules=None, **terms):
        self.game = ARDOISE.make(rulesets.parse(rules, ARDOISE.ruleset) if rules else RULES)
        self.now = START
        self.rival = "pair"
        self.steps = []
        self.working = True
        self._tasks = {task.name: task for task in tasks_with(self._find_ghost)}
        self._take(self.game.start(setup_of(mode, players, **terms), seed, self.now))

    def _find_ghost(self, call):
        return None if self.rival is None else ghost(call.round, self.rival)

    def _take(self, step):
        self.steps.append(step)
        self.state = step.state
        while self.working and (asked := self.game.jobs(self.state)):
            result = self._tasks[asked[0].task].run(asked[0].payload)
            self.tell(JobDone(asked[0].key, msgspec.Raw(msgspec.json.encode(result))))

    def tell(self, notice):
        self._take(self.game.notify(self.state, notice, self.now))

    def send(self, command, seat=0):
        actor = seat if isinstance(seat, Actor) else Actor(seat)
        self._take(self.game.apply(self.state, actor, command, self.now))

    def wait(self, ms):
        self.now += ms
        while (deadline := self.game.deadline(self.state)) and deadline <= self.now:
            self.tell(Expired())

    def join(self, name, **traits):
        seat = len(self.state.chairs)
        self.tell(Joined(seat, Seat(f"id{seat}", name, **traits)))
        return seat

    def view(self, seat=0):
        return self.game.view(self.state, seat if isinstance(seat, Actor) else Actor(seat))

    def you(self, seat=0):
        return self.view(seat).you

    def units(self, seat=0):
        return tuple(piece and Unit(piece.unit, piece.level) for piece in self.you(seat).slate)

    def events(self, name):
        return [e for step in self.steps for e in step.events if e.DESCRIPTOR.name == name]

    def give(self, seat=0, **changes):
        """Sets a scene, such as `give(gold=9)`."""
        replace = msgspec.structs.replace
        if hasattr(self.state, "player"):
            self.state = replace(self.state, player=replace(self.state.player, **changes))
            return
        chairs = list(self.state.chairs)
        chairs[seat] = replace(chairs[seat], player=replace(chairs[seat].player, **changes))
        self.state = replace(self.state, chairs=tuple(chairs))

    def answer(self, *, right=True, ms=1000, seat=0):
        self.wait(ms)
        you = self.you(seat)
        value = solve(you.question.text)
        self.send(commands.Answer(value if right else value % 16 + 1, you.turn), seat)

    def focus(self, right=6, *, ms=1000, seat=0):
        if self.you(seat).phase == "result":
            self.send(commands.Continue(), seat)
        if self.you(seat).phase == "ready":
            self.send(commands.StartFocus(), seat)
        for number in range(6):
            self.answer(right=number < right, ms=ms, seat=seat)
        return self

    def face_off(self, army, *, seat=0):
        self.focus(0, ms=1, seat=seat)
        self.give(seat, slate=slate(army))
        self.send(commands.CloseShop(), seat)
        return self

    def play(self, verdicts):
        """One round for each letter of `"wdl"`, against a lone Pair."""
        for verdict in verdicts:
            self.face_off({"w": "moitie3", "d": "pair", "l": ""}[verdict])
            self.send(commands.GiveOrder())
        return self
