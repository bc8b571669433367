"""Rulesets. One that is accepted is also played, and must neither crash nor go on for ever."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module, resources
from random import Random

import msgspec

from kermesse_core import rulesets
from kermesse_core.conformance import properties
from kermesse_core.conformance.play import START, play
from kermesse_core.instants import day_around
from kermesse_core.matches.catalog import Edition
from tests.fuzz import words
from tests.fuzz.target import Target

CHECKS = (
    properties.payments_sum_to_zero_and_close_the_escrow_once,
    properties.all_that_leaves_the_game_has_its_published_type,
)
# A longer match is played only so far.
MAX_STEPS = 400


def _parsed(data, kind):
    with suppress(rulesets.RulesetError, UnicodeDecodeError):
        return rulesets.parse(data.decode(), kind)
    return None


def _with_other_numbers(kind, data, chance):
    """Many at once, and only those that are accepted, since playing is slow."""
    for _ in range(chance.choice([3, 30, 100])):
        if numbers := list(words.NUMBER.finditer(data)):
            old = chance.choice(numbers)
            tried = data[: old.start()] + chance.choice(words.NUMBERS) + data[old.end() :]
            data = tried if _parsed(tried, kind) else data
    return data


def _target(kind, built_in, use):
    def run(data):
        if rules := _parsed(data, kind):
            assert msgspec.json.decode(msgspec.json.encode(rules), type=kind) == rules
            use(rules, Random(data))
        return rules is not None

    seed = re.sub(rb"(?m)^#.*\n", b"", built_in.read_bytes())
    mutate = partial(_with_other_numbers, kind)
    return Target(run, [seed], mutate=mutate, max_bytes=len(seed) * 2, seconds=120)


def _game(kind, subject_under):
    def use(rules, chance):
        subject, game = subject_under(rules, chance), Edition(kind, rules).game
        subject = replace(subject, max_steps=min(subject.max_steps, MAX_STEPS))
        match = play(subject, game, chance.choice(subject.setups), chance.randbytes(8))
        last = match.steps[-1]
        assert last.outcome or properties.can_move_on(game, last.state, match), "it is stuck"
        for step in match.steps:
            msgspec.msgpack.encode(step.state)
        for check in CHECKS if last.outcome else CHECKS[1:]:
            check(subject, game, match, chance)

    return _target(kind.ruleset, kind.built_in_ruleset, use)


def filya():
    subject = import_module("tests.conformance.filya").FILYA_SUBJECT
    setups = [setup for setup in subject.setups if not setup.mode.startswith("npc")]
    return _game(subject.game_type, lambda *_: replace(subject, setups=setups))


def ardoise():
    from tests.conformance.ardoise import RUN_SUBJECT, setup_of

    def subject_under(rules, chance):
        lounge = rules.lounge
        players = chance.randint(lounge.min_players, lounge.max_players)
        setups = [*RUN_SUBJECT.setups[:4], setup_of("lounge", players)]
        return replace(RUN_SUBJECT, setups=setups)

    return _game(RUN_SUBJECT.game_type, subject_under)


def boufbowl():
    from kermesse_battle.boufbowl.commands import GiveOrders
    from kermesse_battle.boufbowl.rules.ruleset import STADIUM_NAMES
    from tests.conformance.boufbowl import BOUFBOWL_SUBJECT, setup_for

    def subject_under(rules, chance):
        stadium = chance.choice(STADIUM_NAMES)
        return replace(
            BOUFBOWL_SUBJECT,
            setups=[setup_for(m, stadium=stadium, rules=rules) for m in ("guided", "easy", "hard")],
            any_command=lambda match, _: GiveOrders(match.turn, ()),
            unlisted=None,
            max_steps=40,
        )

    return _game(BOUFBOWL_SUBJECT.game_type, subject_under)


def etherlords():
    from tests.conformance.etherlords import ETHERLORDS_SUBJECT, setup_for

    def subject_under(rules, _):
        setup = setup_for(["HC1", "HV1 HV2"], **msgspec.to_builtins(rules))
        return replace(ETHERLORDS_SUBJECT, setups=[setup], max_steps=40)

    target = _game(ETHERLORDS_SUBJECT.game_type, subject_under)
    return replace(target, findings=[target.seeds[0].replace(b"height = 12", b"height = 4")])


def town():
    from kermesse_social.progress.levels import standing
    from kermesse_social.ruleset import Ruleset

    def use(rules, _):
        day_around(START, rules.day_zone)
        for experience in (0, 1, *rules.levels.thresholds, 2**31):
            found = standing(experience, rules.levels)
            assert found.level_from <= experience <= found.level_to

    return _target(Ruleset, resources.files("kermesse_social") / "town.toml", use)


def ledger():
    from kermesse_ledger.ruleset import Ruleset

    def use(rules, _):
        assert rules.silver_per_gold > 0

    return _target(Ruleset, resources.files("kermesse_ledger") / "ruleset.toml", use)


TARGETS = {
    f"{make.__name__}_ruleset": make
    for make in (filya, ardoise, boufbowl, etherlords, town, ledger)
}
