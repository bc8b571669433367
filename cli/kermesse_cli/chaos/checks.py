"""The promises that hold for every game: the diaries, against the final state."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from kermesse_cli.chaos.evidence import Diary, Replay, Sent, Standing, State, Violation
from kermesse_cli.chaos.scenario import Scenario
from kermesse_sdk.models import StatementLine

WELCOME_SILVER = 1000


def check(standings: Sequence[Standing], scenarios: Mapping[str, Scenario]) -> Iterator[Violation]:
    replays = {key: replay for each in standings for key, replay in each.replays.items()}
    unfinished = {match_id for each in standings for match_id in each.unfinished}
    for match_id in sorted(unfinished):
        yield Violation("unfinished", "it never ended", match_id)
    for match_id, replay in replays.items():
        if [step.seq for step in replay.steps] != list(range(1, len(replay.steps) + 1)):
            yield Violation("command_lost", "its log has a gap", match_id)
        yield from scenarios[replay.summary.game].check_match(replay)

    for standing in standings:
        diary = standing.diary
        for match_id in diary.sent.keys() - standing.replays.keys() - unfinished:
            yield Violation("state_undone", f"it is not among {diary.name}'s matches", match_id)
        for match_id, replay in standing.replays.items():
            yield from _commands(diary, diary.sent.get(match_id, []), replay)
        for match_id in diary.seen.keys() & replays.keys():
            replay = replays[match_id]
            yield from _states(diary, diary.seen[match_id], replay, scenarios[replay.summary.game])
        yield from _earnings(standing, scenarios)
        yield from _wallet(standing)


def _commands(diary: Diary, commands: Sequence[Sent], replay: Replay) -> Iterator[Violation]:
    def violation(kind: str, sent: Sent, what: str) -> Violation:
        detail = f"{diary.name}'s {sent.id} {sent.command} {what}"
        return Violation(kind, detail, replay.summary.match_id)

    own = [step for step in replay.steps if step.account_id == diary.account_id]
    previous = 0
    for sent in commands:
        steps = [step for step in own if step.command_id == sent.id]
        refusals = [reason for reason in sent.refusals if reason not in sent.passing_refusals]
        if sent.acknowledged_at and not any(step.input == sent.command for step in steps):
            yield violation("command_lost", sent, "was acknowledged, and is not in the match")
        if not steps:
            if unfair := [reason for reason in refusals if reason not in sent.fair_refusals]:
                yield violation("refused", sent, f"was legal, and got {unfair[0]}")
            continue
        seq = steps[0].seq
        if len(steps) > 1:
            yield violation("command_doubled", sent, f"was applied {len(steps)} times")
        if seq < previous:
            yield violation("command_out_of_order", sent, "came before one that he sent earlier")
        if refusals:
            yield violation("wrong_answer", sent, f"is step {seq}, and got {refusals[0]}")
        if min(sent.acknowledged_at, default=seq) < seq:
            yield violation("wrong_answer", sent, f"is step {seq}, and got an earlier view")
        previous = seq
    for step in own:
        if not any(sent.id == step.command_id for sent in commands):
            unsent = Sent(step.command_id, step.input)
            yield violation("command_doubled", unsent, "is in the match, and he never sent it")


def _states(
    diary: Diary, states: Sequence[State], replay: Replay, scenario: Scenario
) -> Iterator[Violation]:
    match_id, last = replay.summary.match_id, len(replay.steps)
    digest = hashlib.sha256(bytes.fromhex(replay.seed)).hexdigest()
    for state in states:
        happened = replay.steps[state.seq - 1].records if state.seq <= last else None
        if (
            happened is None
            or any(record not in happened for record in state.records)
            or (state.finished, state.seed_digest) != (state.seq == last, digest)
        ):
            detail = f"{diary.name} saw a step {state.seq} that is not the replay's"
            yield Violation("state_undone", detail, match_id)
        if state.seed and not state.finished:
            yield Violation("secret_shown", f"{diary.name} saw the seed during play", match_id)
    comparable = [state for state in states if state.seq <= last]
    yield from scenario.check_states(replay, diary.account_id, comparable)


def _earnings(standing: Standing, scenarios: Mapping[str, Scenario]) -> Iterator[Violation]:
    name = standing.diary.name
    lines: dict[str, list[StatementLine]] = defaultdict(list)
    for line in standing.statement:
        lines[line.reference].append(line)
    experience = 0
    for game, scenario in scenarios.items():
        replays = [replay for replay in standing.replays.values() if replay.summary.game == game]
        dues = scenario.dues(standing.diary.account_id, replays)
        for replay, due in zip(replays, dues, strict=True):
            match_id = replay.summary.match_id
            experience += due.experience
            paid = sum(line.amount for line in lines[match_id])
            entries = len({line.entry_id for line in lines[match_id]})
            if entries > due.entries:
                detail = f"{name} has {entries} entries for it, not {due.entries}"
                yield Violation("paid_twice", detail, match_id)
            elif paid != due.amount:
                yield Violation("wrong_amount", f"{name} got {paid}, not {due.amount}", match_id)
    if standing.experience != experience:
        detail = f"{name} has {standing.experience} experience, and earned {experience}"
        yield Violation("wrong_experience", detail)


def _wallet(standing: Standing) -> Iterator[Violation]:
    """Besides his matches and prizes, a player has one welcome, his top-ups and his purchases."""
    diary = standing.diary
    matches = {*standing.replays, *standing.unfinished}
    silver = [line for line in standing.statement if line.currency == "silver"]
    from_play = sum(line.amount for line in silver if line.reference in matches)
    from_play += sum(line.amount for line in silver if line.kind == "prize")
    expected = WELCOME_SILVER + diary.topped_up - diary.spent + from_play
    if standing.silver != expected:
        yield Violation("wrong_balance", f"{diary.name} holds {standing.silver}, not {expected}")
