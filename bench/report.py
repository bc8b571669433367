"""Writes the saved results into docs/guarantees.md, with their plots."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import median

from bench import results
from bench.processes import BenchError
from bench.targets import TARGETS, Figures
from kermesse_cli.load.plots import Bar, bar_chart, number
from tools.stamps import ROOT

DOCS = ROOT / "docs"
PAGE = DOCS / "guarantees.md"
OPENING, CLOSING = "<!-- bench -->", "<!-- /bench -->"
# Past this share of a core, the driver may have been the bottleneck.
BUSY_DRIVER = 0.8

TITLES = {
    "kermesse": "Kermesse",
    "boardgame-memory": "boardgame.io in memory",
    "boardgame-postgres": "boardgame.io on PostgreSQL",
    "colyseus": "Colyseus",
}
MOVE_PLOTS = {
    "moves": ("moves_a_second", "Moves a second, flat out"),
    "cpu": ("cpu_us", "Server CPU a move, flat out, in µs"),
    "latency": ("p99_ms", "p99 to the other seats' push at 500 moves a second, in ms"),
}
LEDGER_ROWS = {
    "tpcb": "pgbench's TPC-B",
    "spread": "Evenly spread",
    "hot": "One hot account",
    "single": "Hot, one entry a call",
}
LEDGER_TITLE = "Ledger entries, or TPC-B transactions, a second"
OVERLOAD_TITLE = "Moves a second answered within 1 s, on one core"


def write() -> None:
    saved = results.load()
    if not saved:
        raise BenchError("There are no results yet: run `make bench`.")
    page = PAGE.read_text() if PAGE.exists() else f"{OPENING}\n{CLOSING}\n"
    head, _, rest = page.partition(OPENING)
    _, found, tail = rest.partition(CLOSING)
    if not found:
        raise BenchError(f"{PAGE} needs {OPENING} and then {CLOSING}.")
    PAGE.write_text(f"{head}{OPENING}\n{markdown(saved)}\n{CLOSING}{tail}")
    for name, plot in _plots(_figures(saved)):
        (DOCS / "images" / f"bench-{name}.svg").write_text(plot)


def markdown(saved: Mapping[str, Figures]) -> str:
    parts = _figures(saved)
    machines = "; ".join(sorted({result["machine"] for result in saved.values()}))
    blocks = [
        f"Measured by `make bench` on {machines}. A figure is the median of its rounds, with "
        "their range in brackets ([method](benchmarks.md)).",
        _table(["What", "Target", "Measured", "Met"], _target_rows(parts)),
    ]
    for part, section in _SECTIONS.items():
        if part in parts:
            blocks += section(parts[part])
    return "\n\n".join(blocks)


def _figures(saved: Mapping[str, Figures]) -> dict[str, Figures]:
    return {part: result["figures"] for part, result in saved.items()}


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in [head, *rows])
    return "\n".join([first, "|---" * len(head) + "|", *others])


def _spread(values: Sequence[float]) -> str:
    if len(values) == 1:
        return number(values[0])
    return f"{number(median(values))} ({number(min(values))}–{number(max(values))})"


def _column(rounds: Sequence[Figures], key: str) -> list[float]:
    return [each[key] for each in rounds if key in each]


def _cell(rounds: Sequence[Figures], key: str) -> str:
    return _spread(values) if (values := _column(rounds, key)) else "not run"


def _target_rows(parts: Mapping[str, Figures]) -> Iterator[list[str]]:
    for target in TARGETS:
        wanted = [target.claim, f"{target.side} {target.bound:g}{target.unit}"]
        if figures := parts.get(target.part):
            verdict = "yes" if target.is_met(figures) else "**no**"
            yield [*wanted, _spread(target.values(figures)), verdict]
        else:
            yield [*wanted, "not run", ""]


def _moves(systems: Figures) -> Iterator[str]:
    columns = {
        "moves_a_second": "Moves a second",
        "cpu_us": "Server CPU a move, µs",
        "driver_cpu_us": "Driver CPU a move, µs",
        "p50_ms": "p50 at 500 a second, ms",
        "p99_ms": "p99, ms",
        "paced_cpu_us": "Server CPU a move at 500 a second, µs",
    }
    yield _table(
        ["Card play", *columns.values()],
        ([TITLES[name], *(_cell(each, key) for key in columns)] for name, each in systems.items()),
    )
    shares = [each["by_process"] for each in systems["kermesse"]]
    listed = ", ".join(f"{name} {median(_column(shares, name)):.0f}" for name in shares[0])
    yield f"Kermesse's CPU a move by process, in µs: {listed}."
    for name, rounds in systems.items():
        if median(_column(rounds, "driver_load")) > BUSY_DRIVER:
            yield f"The driver was nearly saturated on {TITLES[name]}, which may be faster still."
    yield "\n".join(
        f"![{title}](images/bench-{name}.svg)" for name, (_, title) in MOVE_PLOTS.items()
    )


def _kill(systems: Figures) -> Iterator[str]:
    yield _table(
        ["After `kill -9` in mid-deal", "Deals lost", "Moves lost that a player had seen"],
        (
            [
                TITLES[name],
                f"{lost['deals_lost']} of {lost['deals']}",
                f"{lost['moves_lost']:,} of {lost['moves_told']:,}",
            ]
            for name, lost in systems.items()
        ),
    )


def _deals(deals: Figures) -> Iterator[str]:
    figure = _cell(deals["rounds"], "deals_a_second")
    yield f"With seating, stakes and settlement, Kermesse plays {figure} whole deals a second."


def _scaling(stages: Figures) -> Iterator[str]:
    sizes = ("open_tables", "stored_deals", "postings")
    yield _table(
        ["Open tables", "Stored deals", "Postings", "CPU a move, µs"],
        (
            [*(f"{stage[size]:,}" for size in sizes), _spread(stage["cpu_us"])]
            for stage in stages.values()
        ),
    )


def _overload(overload: Figures) -> Iterator[str]:
    rounds = overload["rounds"]
    reach = "saturate it" if overload["saturated"] else "were the most tried, without saturating it"
    yield (
        f"On one core the peak is {_cell(rounds, 'peak')} moves a second, and "
        f"{overload['saturating_tables']} tables {reach}. When {overload['crowd_tables']} ask, "
        f"{_cell(rounds, 'prompt_moves_a_second')} moves a second are answered within 1 s, "
        f"and {_cell(rounds, 'busy_a_second')} requests a second get `BUSY`."
    )
    yield f"![{OVERLOAD_TITLE}](images/bench-overload.svg)"


def _ledger(ledger: Figures) -> Iterator[str]:
    yield _table(
        ["Ledger work", "Entries or transactions a second"],
        ([label, _cell(ledger["rounds"], key)] for key, label in LEDGER_ROWS.items()),
    )
    yield f"![{LEDGER_TITLE}](images/bench-ledger.svg)"


def _town(town: Figures) -> Iterator[str]:
    titles = {
        "line": "Server CPU a chat line: 1 listener, then 1,000",
        "chat": "A page of chat: 20,000 lines, then 200,000",
        "mail": "A page of mail: 20,000 letters, then 200,000",
        "table": "A page of a tournament's table: 100 entrants, then 1,000",
    }
    yield _table(
        ["In town", "Small, ms", "Large, ms"],
        ([title, *map(_spread, zip(*town[key], strict=True))] for key, title in titles.items()),
    )


_SECTIONS = {
    "moves": _moves,
    "kill": _kill,
    "deals": _deals,
    "ledger": _ledger,
    "scaling": _scaling,
    "overload": _overload,
    "town": _town,
}


def _bar(label: str, values: Sequence[float], *, stressed: bool) -> Bar:
    return Bar(label, values, median(values), stressed)


def _plots(parts: Mapping[str, Figures]) -> Iterator[tuple[str, str]]:
    if systems := parts.get("moves"):
        for plot, (key, title) in MOVE_PLOTS.items():
            bars = [
                _bar(TITLES[name], values, stressed=name == "kermesse")
                for name, rounds in systems.items()
                if (values := _column(rounds, key))
            ]
            yield plot, bar_chart(title, bars)
    if ledger := parts.get("ledger"):
        bars = [
            _bar(label, _column(ledger["rounds"], key), stressed=key != "tpcb")
            for key, label in LEDGER_ROWS.items()
        ]
        yield "ledger", bar_chart(LEDGER_TITLE, bars)
    if overload := parts.get("overload"):
        key = "prompt_moves_a_second"
        peak, crowd = (f"{overload[f'{name}_tables']} tables ask" for name in ("peak", "crowd"))
        bars = [
            _bar(peak, _column(overload["rounds"], "peak"), stressed=False),
            _bar(crowd, _column(overload["rounds"], key), stressed=True),
        ]
        yield "overload", bar_chart(OVERLOAD_TITLE, bars)
