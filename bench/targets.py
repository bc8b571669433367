"""The targets, and each one's figure from the saved results."""

from collections.abc import Callable, Mapping, Sequence
from statistics import median
from typing import Any, Literal, NamedTuple

Figures = Mapping[str, Any]


class Target(NamedTuple):
    claim: str
    side: Literal["at least", "at most"]
    bound: float
    unit: str
    part: str
    # One value for each round.
    values: Callable[[Figures], Sequence[float]]

    def is_met(self, figures: Figures) -> bool:
        figure = median(self.values(figures))
        return figure >= self.bound if self.side == "at least" else figure <= self.bound


def _against(peer: str, key: str) -> Callable[[Figures], list[float]]:
    """Each round is held against the peer's round beside it, which met the same machine."""
    return lambda moves: [
        ours[key] / theirs[key] for ours, theirs in zip(moves["kermesse"], moves[peer], strict=True)
    ]


def _growth(before: str, after: str) -> Callable[[Figures], list[float]]:
    return lambda stages: [
        grown / base
        for base, grown in zip(stages[before]["cpu_us"], stages[after]["cpu_us"], strict=True)
    ]


def _share_of_peak(overload: Figures) -> list[float]:
    return [100 * each["prompt_moves_a_second"] / each["peak"] for each in overload["rounds"]]


def _hot_ledger(ledger: Figures) -> list[float]:
    return [each["hot"] / each["tpcb"] for each in ledger["rounds"]]


def _second_over_first(key: str) -> Callable[[Figures], list[float]]:
    return lambda town: [second / first for first, second in town[key]]


TARGETS = (
    Target(
        "Moves a second, against boardgame.io on PostgreSQL",
        "at least",
        10,
        " times",
        "moves",
        _against("boardgame-postgres", "moves_a_second"),
    ),
    Target(
        "Server CPU a move, against boardgame.io in memory",
        "at most",
        1.5,
        " times",
        "moves",
        _against("boardgame-memory", "cpu_us"),
    ),
    Target(
        "p99 to the other seats' push at 500 moves a second, against boardgame.io in memory",
        "at most",
        3,
        " times",
        "moves",
        _against("boardgame-memory", "p99_ms"),
    ),
    Target(
        "Ledger entries a second on one hot account, against TPC-B",
        "at least",
        8,
        " times",
        "ledger",
        _hot_ledger,
    ),
    Target(
        "CPU a move with ten times the open tables",
        "at most",
        1.25,
        " times",
        "scaling",
        _growth("stored", "open"),
    ),
    Target(
        "CPU a move with ten times the stored deals and postings",
        "at most",
        1.25,
        " times",
        "scaling",
        _growth("base", "stored"),
    ),
    Target(
        "Gateway memory for each idle socket, at 10,000 sockets",
        "at most",
        40,
        " KiB",
        "sockets",
        lambda sockets: [sockets["kib_a_socket"]],
    ),
    Target(
        "Moves a second answered within 1 s, when three times the saturating tables ask to play",
        "at least",
        80,
        "% of the peak",
        "overload",
        _share_of_peak,
    ),
    Target(
        "Server CPU a chat line to 1,000 listeners, against one",
        "at most",
        100,
        " times",
        "town",
        _second_over_first("line"),
    ),
    *(
        Target(
            f"A page of {title} with ten times the rows",
            "at most",
            1.5,
            " times",
            "town",
            _second_over_first(key),
        )
        for key, title in {"chat": "chat", "mail": "mail", "table": "a tournament's table"}.items()
    ),
)
