"""Filya's scenario. Its rules are written out again here, so that a bug in the game's shows."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from importlib.resources import files
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

import msgspec

from kermesse_cli.chaos.evidence import Replay, State, Violation
from kermesse_cli.chaos.scenario import Due
from kermesse_cli.players import filya

ENTRY = 100
STINK = 100
TOURNAMENT_TIMES = 10
# By a side's tricks: the horn and the tryukha.
FINES = {1: 300, 3: 100}
STINKING_FINES = {1: 100, 3: 300}
BOT_SILVER, BOT_EXPERIENCE, BOT_REWARDS_A_DAY = 25, 100, 40

_CARD = re.compile(r"\b[6-9TJQKA][CSHD]\b")
_RANKS = "AKQT9876"


class Filya:
    game = "filya"
    crowd: ClassVar[Mapping[str, int]] = {"bot": 2, "two": 4, "three": 3, "four": 4, "pairs": 4}
    stake = ENTRY
    has_spectators = True
    style = filya.STYLE

    def ruleset(self, move_seconds: int) -> str:
        built_in = (files("kermesse_cards") / "filya" / "ruleset.toml").read_text()
        return re.sub(r"(?m)^move_ms = .*", f"move_ms = {move_seconds * 1000}", built_in)

    def dues(self, account_id: str, replays: Sequence[Replay]) -> Iterator[Due]:
        rewards: Counter[date] = Counter()
        for replay in replays:
            summary, seat = replay.summary, _seat_of(replay, account_id)
            assert seat is not None
            tricks = _moments(replay)[-1].tricks
            if summary.mode == "pairs":
                tricks = [tricks[0] + tricks[2], tricks[1] + tricks[3]] * 2
            if summary.mode != "bot":
                # The stake, and then the settlement unless it leaves his wallet alone.
                times = TOURNAMENT_TIMES if summary.mode.startswith("tournament") else 1
                silver = net_silver(tricks, times)[seat]
                yield Due(silver, 2, experience(tricks, seat))
            elif verdict(tricks, seat) == "loss" or _records(replay, "timed_out"):
                yield Due(0, 0, 0)
            else:
                day = datetime.fromtimestamp(summary.finished_at / 1000, ZoneInfo("Europe/Moscow"))
                rewards[day.date()] += 1
                paid = rewards[day.date()] <= BOT_REWARDS_A_DAY
                yield Due(BOT_SILVER * paid, 1, BOT_EXPERIENCE)

    def check_match(self, replay: Replay) -> Iterator[Violation]:
        match_id = replay.summary.match_id
        for seq, record in _records(replay, "timed_out"):
            detail = f"seat {record['seat']} ran out of time at step {seq}"
            yield Violation("lost_on_time", detail, match_id)
        if any(_moments(replay)[-1].hands):
            yield Violation("unfinished", "it ended with cards still in hand", match_id)

    def check_states(
        self, replay: Replay, account_id: str, states: Sequence[State]
    ) -> Iterator[Violation]:
        match_id, seat = replay.summary.match_id, _seat_of(replay, account_id)
        moments = _moments(replay)
        own = set() if seat is None else moments[0].hands[seat]
        who = "a spectator" if seat is None else f"seat {seat}"
        for state in states:
            moment, view = moments[state.seq - 1], state.view
            true = {
                "seat": seat,
                "hand": [] if seat is None else sorted(moment.hands[seat]),
                "trick": moment.trick,
                "tricks": moment.tricks,
                "turn": moment.turn,
            }
            shown = view | {"hand": sorted(view["hand"])}
            if wrong := {key: shown[key] for key in true if shown[key] != true[key]}:
                detail = f"{who} saw {wrong} at step {state.seq}, where the replay has {true}"
                yield Violation("state_undone", detail, match_id)
            # Any card anywhere in the message, whatever the field is called.
            named = set(_CARD.findall(msgspec.json.encode(state).decode()))
            if hidden := named - own - {*moment.trick, *moment.last_trick}:
                detail = f"{who} was shown {' '.join(sorted(hidden))} at step {state.seq}"
                yield Violation("secret_shown", detail, match_id)


def trick_winner(cards: Sequence[str], trump: str) -> int:
    trumps = ["QC", f"6{trump}", "JC", "JS", "JH", "JD", *(rank + trump for rank in _RANKS)]
    strongest_first = trumps + [rank + cards[0][1] for rank in _RANKS]
    return next(cards.index(card) for card in strongest_first if card in cards)


def verdict(tricks: Sequence[int], seat: int) -> str:
    """`tricks` holds each seat's side's, here and below."""
    if 0 in tricks:
        return "loss" if tricks[seat] else "win"
    if any(taken in FINES for taken in tricks):
        return "loss" if tricks[seat] in FINES else "win"
    return "draw"


def experience(tricks: Sequence[int], seat: int) -> int:
    return {"win": 100, "draw": 50, "loss": 10}[verdict(tricks, seat)] if tricks[seat] else 200


def experience_in(replay: Replay, account_id: str) -> int:
    """Where each plays for himself."""
    seat = _seat_of(replay, account_id)
    assert seat is not None
    return experience(_moments(replay)[-1].tricks, seat)


def net_silver(tricks: Sequence[int], times: int = 1) -> list[int]:
    zeros = tricks.count(0)
    fines = STINKING_FINES if zeros else FINES
    paid = [times * (ENTRY + fines.get(taken, 0)) for taken in tricks]
    sharers = sum(taken not in fines for taken in tricks)
    return [
        (0 if taken in fines else sum(paid) // sharers)
        + times * STINK * (-zeros if taken else len(tricks) - zeros)
        - own
        for taken, own in zip(tricks, paid, strict=True)
    ]


@dataclass(frozen=True)
class _Moment:
    """The table after one step."""

    hands: list[set[str]]
    trick: list[str]
    last_trick: list[str]
    tricks: list[int]
    turn: int | None


def _moments(replay: Replay) -> list[_Moment]:
    ((_, dealt),) = _records(replay, "dealt")
    hands = [set(record["cards"]) for _, record in _records(replay, "hand_dealt")]
    seats = len(hands)
    leader, tricks = (dealt["dealer"] + 1) % seats, [0] * seats
    trick: list[str] = []
    last_trick: list[str] = []
    moments = []
    for step in replay.steps:
        for card in (record["card"] for record in step.records if record["type"] == "played"):
            hands[(leader + len(trick)) % seats].discard(card)
            trick = [*trick, card]
            if len(trick) == seats:
                leader = (leader + trick_winner(trick, dealt["trump"])) % seats
                tricks[leader] += 1
                trick, last_trick = [], trick
        turn = (leader + len(trick)) % seats if any(hands) else None
        moments.append(_Moment(list(map(set, hands)), trick, last_trick, list(tricks), turn))
    return moments


def _records(replay: Replay, kind: str) -> list[tuple[int, Any]]:
    return [(step.seq, r) for step in replay.steps for r in step.records if r["type"] == kind]


def _seat_of(replay: Replay, account_id: str) -> int | None:
    accounts = [seat.account_id for seat in replay.summary.seats]
    return accounts.index(account_id) if account_id in accounts else None
