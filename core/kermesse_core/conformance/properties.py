"""What must hold of every game. Each property checks one randomly played match."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

import msgspec
from msgspec.json import encode

from kermesse_core.conformance.play import START, Input, Match, play_matches
from kermesse_core.conformance.subject import AnyGame, Subject
from kermesse_core.errors import Refused
from kermesse_core.matches.game import (
    Actor,
    Away,
    Back,
    Close,
    Expired,
    Job,
    JobDone,
    Joined,
    Notice,
    Outage,
    Seat,
    Step,
)

COMMANDS_TRIED = 4

Answer = TypeVar("Answer")
Property = Callable[[Subject, AnyGame, Match, Random], None]
PROPERTIES: list[Property] = []


def holds(check: Property) -> Property:
    PROPERTIES.append(check)
    return check


def verify(check: Property, subject: Subject, matches: Sequence[Match] = ()) -> None:
    """Raises if the game breaks it, with a note of the seed. Given no matches, it plays some."""
    for match in matches or play_matches(subject):
        try:
            check(subject, subject.new_game(), match, Random(match.seed))
        except Exception as error:
            error.add_note(f"{subject.game_type.name}, seed {match.seed!r}")
            raise


@holds
def random_play_ends_with_a_result_for_each_seat(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    last = match.steps[-1]
    assert last.outcome, f"no end in {subject.max_steps} steps"
    assert len(last.outcome.results) == len(match.setup.seats)
    assert game.deadline(last.state) is None and not game.jobs(last.state)
    assert not any(game.legal(last.state, actor) for actor in match.actors)


@holds
def a_replay_gives_the_same_steps(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    steps = [game.start(match.setup, match.seed, START)]
    for given in match.inputs:
        steps.append(given.on(game, steps[-1].state))
    assert steps == match.steps


@holds
def states_survive_encoding(subject: Subject, game: AnyGame, match: Match, chance: Random) -> None:
    for step in match.steps:
        for form in (msgspec.json, msgspec.msgpack):
            assert form.decode(form.encode(step.state), type=subject.game_type.state) == step.state


@holds
def any_command_from_any_actor_applies_or_is_refused(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    for state, given in match.moments():
        for actor in match.actors:
            for command in _commands(subject, game, state, actor, chance):
                step = _attempt(Input(actor, command, given.now).on, game, state)
                if command in game.legal(state, actor):
                    assert not isinstance(step, Refused), f"{command} is listed, but refused"
                if isinstance(step, Refused):
                    assert step.reason.isupper() and encode(step.params)


@holds
def redrawing_the_unknown_changes_nothing_that_an_actor_sees(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    if subject.redraw is None:
        return
    redrawn_states = 0
    for state, given in match.moments():
        for actor in match.actors:
            other = subject.redraw(state, actor, chance)
            redrawn_states += other != state
            assert _shown(game, other, actor) == _shown(game, state, actor)

            commands = _commands(subject, game, state, actor, chance)
            inputs = [Input(actor, command, given.now) for command in commands]
            # A worker's answer was made for the hands as they were.
            for tried in inputs if isinstance(given.body, JobDone) else [given, *inputs]:
                step, other_step = (_attempt(tried.on, game, each) for each in (state, other))
                if isinstance(step, Refused) or isinstance(other_step, Refused):
                    assert tried.actor != actor or _refusal(step) == _refusal(other_step)
                elif not subject.reveals(state, step):
                    assert _heard(step, actor) == _heard(other_step, actor)
    assert redrawn_states, "the subject's `redraw` never changes anything"


@holds
def a_bots_job_holds_only_what_its_seat_may_know(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    for state, _ in match.moments():
        for job in game.jobs(state):
            if job.seat is not None and subject.redraw:
                assert job in game.jobs(subject.redraw(state, Actor(job.seat), chance))


@holds
def nothing_sent_to_an_actor_names_a_secret(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    for step in match.steps:
        for actor in match.actors:
            sent = encode([_shown(game, step.state, actor), _heard(step, actor)])
            assert not [it for it in subject.secrets(step.state, actor) if encode(it) in sent]


@holds
def a_jobs_key_always_means_the_same_work(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    first_asked: dict[str, Job] = {}
    for step in match.steps:
        for job in game.jobs(step.state):
            assert first_asked.setdefault(job.key, job) == job


@holds
def payments_sum_to_zero_and_close_the_escrow_once(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    [mode] = [mode for mode in game.modes() if mode.name == match.setup.mode]
    stopped = chance.randrange(len(match.inputs))
    closing = game.notify(match.steps[stopped].state, Close("voided"), match.inputs[stopped].now)
    for steps in (match.steps, [*match.steps[: stopped + 1], closing]):
        payments = [payment for step in steps for payment in step.payments]
        names = [payment.name for payment in payments]
        assert len(set(names)) == len(names)
        assert "close" in names or not mode.stake
        for payment in payments:
            assert sum(line.amount for line in payment.lines) == 0
            seats = {line.party for line in payment.lines if isinstance(line.party, int)}
            assert seats <= set(match.people), "a bot has no wallet"
            if payment.kind == "settlement":
                taken = -sum(line.amount for line in payment.lines if line.party == "escrow")
                assert taken == mode.stake * mode.players


@holds
def expiry_moves_the_deadline_or_clears_it(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    for state, _ in match.moments():
        if (deadline := game.deadline(state)) is not None:
            after = game.deadline(game.notify(state, Expired(), deadline).state)
            assert after is None or after > deadline


@holds
def all_that_leaves_the_game_has_its_published_type(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    def check(value: Any, kind: Any) -> None:
        assert msgspec.json.decode(encode(value), type=kind) == value

    published = subject.game_type
    for step in match.steps:
        for record in step.records:
            check(record.body, published.record)
        for job in game.jobs(step.state):
            check(job.payload, subject.task_of(job).payload)
        for actor in match.actors:
            view = _attempt(game.view, step.state, actor)
            if not isinstance(view, Refused):
                check(view, published.view)
            for command in game.legal(step.state, actor):
                check(command, published.command)


@holds
def no_method_changes_the_state_that_it_is_given(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    state = game.start(match.setup, match.seed, START).state
    for given in match.inputs:
        before = encode(state)
        game.deadline(state), game.jobs(state)
        for actor in match.actors:
            _shown(game, state, actor)
            _attempt(game.apply, state, actor, subject.any_command(state, chance), given.now)
        following = given.on(game, state).state
        assert encode(state) == before
        state = following


@holds
def every_notice_is_survivable_at_any_time(
    subject: Subject, game: AnyGame, match: Match, chance: Random
) -> None:
    for state, given in match.moments():
        now = given.now
        presence: list[Notice] = [kind(seat) for seat in match.people for kind in (Away, Back)]
        for notice in [*presence, Outage(now - 60_000, now)]:
            step = game.notify(state, notice, now)
            assert step.outcome or can_move_on(game, step.state, match), f"stuck after {notice}"
        newcomer = Joined(len(match.setup.seats), Seat("newcomer", "Newcomer"))
        _attempt(game.notify, state, newcomer, now)
        assert game.notify(state, Close("voided"), now).outcome


def can_move_on(game: AnyGame, state: Any, match: Match) -> bool:
    has_commands = any(game.legal(state, actor) for actor in match.actors)
    return game.deadline(state) is not None or bool(game.jobs(state)) or has_commands


def _commands(
    subject: Subject, game: AnyGame, state: Any, actor: Actor, chance: Random
) -> list[Any]:
    arbitrary = [subject.any_command(state, chance) for _ in range(COMMANDS_TRIED)]
    return [*game.legal(state, actor), *arbitrary]


def _attempt(call: Callable[..., Answer], *args: Any) -> Answer | Refused:
    try:
        return call(*args)
    except Refused as refusal:
        return refusal


def _refusal(answer: object) -> object:
    return (answer.reason, answer.params) if isinstance(answer, Refused) else None


def _shown(game: AnyGame, state: Any, actor: Actor) -> object:
    view = _attempt(game.view, state, actor)
    return _refusal(view) or (view, list(game.legal(state, actor)))


def _heard(step: Step[Any], actor: Actor) -> list[Any]:
    return [record.body for record in step.records if record.is_for(actor)]
