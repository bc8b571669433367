"""A game's commands, each sent into a state that random play has reached."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from random import Random

import msgspec

from kermesse_core import rulesets
from kermesse_core.conformance.play import play_matches, work
from kermesse_core.errors import Refused
from kermesse_core.matches.catalog import Edition
from kermesse_core.matches.game import Expired
from tests.fuzz.refusals import or_refused
from tests.fuzz.target import GAMES, Target

SUBJECTS = {
    "filya": {"FILYA_SUBJECT": ("pro_four", "pairs")},
    "ardoise": {"RUN_SUBJECT": ("ranked",), "LOUNGE_SUBJECT": ("lounge",)},
    "boufbowl": {"BOUFBOWL_SUBJECT": ("quick",)},
    "etherlords": {"ETHERLORDS_SUBJECT": None},
}
MAX_STEPS = 150


def _moments(name):
    for constant, modes in SUBJECTS[name].items():
        subject = getattr(import_module(f"tests.conformance.{name}"), constant)
        setups = [setup for setup in subject.setups if not modes or setup.mode in modes]
        subject = replace(subject, setups=setups, matches_per_setup=1, max_steps=MAX_STEPS)
        for match in play_matches(subject):
            for state, given in match.moments():
                yield subject, match.actors, state, given


def _seeds(moments, game):
    """Up to three of each kind of command that is accepted."""
    found, chance = {}, Random(1)
    for number, (subject, actors, state, given) in enumerate(moments):
        for place, actor in enumerate(actors):
            commands = [*game.legal(state, actor)[-3:], subject.any_command(state, chance)]
            for command in [given.body] if given.actor == actor else commands:
                own = found.setdefault(type(command), [])
                try:
                    if len(own) < 3 and game.apply(state, actor, command, given.now):
                        own.append(b"%d %d %b" % (number, place, msgspec.json.encode(command)))
                except Refused:
                    pass
    return [seed for own in found.values() for seed in own]


def target(name):
    moments = list(_moments(name))
    kind = moments[0][0].game_type
    edition = Edition(kind, rulesets.load(name, kind.ruleset, kind.built_in_ruleset, None))
    game = edition.game

    @or_refused
    def run(data):
        """An input is the state's number, the actor's, and the command."""
        *numbers, document = [b"", b"", *data.split(b" ", 2)][-3:]
        moment, place = (int(each[:9]) if each.isdigit() else 0 for each in numbers)
        subject, actors, state, given = moments[moment % len(moments)]
        actor, command = actors[place % len(actors)], edition.read_command(document)
        step = game.apply(state, actor, command, given.now)
        # What was accepted must not fail later, when nobody can be told.
        try:
            msgspec.json.encode([command, *(record.body for record in step.records)])
            state = edition.read_state(msgspec.msgpack.encode(step.state), kind.state_version)
            assert state == step.state
            if (deadline := game.deadline(state)) is not None:
                assert deadline < 2**53
                state = game.notify(state, Expired(), max(deadline, given.now)).state
            for job in game.jobs(state)[:1]:
                game.notify(state, work(subject, job), max(deadline or 0, given.now))
        except Refused as refusal:
            raise AssertionError(refusal) from refusal

    schema = msgspec.json.schema(kind.command)["$defs"].values()
    fields = [(key, field) for each in schema for key, field in each.get("properties", {}).items()]
    words = {str(word) for key, field in fields for word in (key, *field.get("enum", ()))}
    return Target(run, _seeds(moments, game), sorted(words), max_bytes=16 * 1024, seconds=30)


TARGETS = {f"{name}_commands": partial(target, name) for name in GAMES}
