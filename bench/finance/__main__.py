"""Statements, past balances, the close and exports, on books of two lengths side by side."""

import argparse
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from bench.finance import exports, reads
from bench.finance.office import Office
from bench.options import table

MOST_TIME = 2
MOST_MEMORY = 1.1
READS = {reads.statement: 300, reads.past_balance: 300, reads.close: 12}
EXPORTS: dict[str, Callable[[Office], exports.Export]] = {
    "CSV": exports.over_http,
    "journal": lambda office: exports.by_command(office, "journal", "--from", "2025-10-01"),
    "XLSX": lambda office: exports.by_command(office, "xlsx", "--to", "2025-02-08"),
}

# What was measured, its two figures, their ratio, and the most that it may be.
Row = tuple[str, float, float, float, float | None]


def _reads(offices: Sequence[Office], rounds: int) -> Iterator[Row]:
    for draw, count in READS.items():
        found = [reads.medians(offices, draw, count, seed) for seed in range(rounds)]
        small, large = map(median, zip(*found, strict=True))
        ratio = median(long / short for short, long in found)
        most = None if draw is reads.close else MOST_TIME
        yield f"{draw.__name__.replace('_', ' ')}, ms", small, large, ratio, most


def _exports(offices: Sequence[Office]) -> Iterator[Row]:
    for name, export in EXPORTS.items():
        small, large = map(export, offices)
        figures: list[tuple[str, float, float, float | None]] = [
            ("seconds", small.seconds, large.seconds, None),
            ("MiB written", small.size_mib, large.size_mib, None),
            *((f"{p}'s MiB", n, large.peak_mib[p], MOST_MEMORY) for p, n in small.peak_mib.items()),
        ]
        for what, short, long, most in figures:
            yield f"{name}, {what}", short, long, long / short, most


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.finance", description=__doc__)
    parser.add_argument("--postings", type=int, default=10**7, help="of the longer books")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 21), metavar="N")
    parser.add_argument("--only", choices=("reads", "exports", "verify"), action="append")
    given = parser.parse_args()
    if not 300_000 <= given.postings <= 11_000_000:
        parser.error("--postings takes from 300000 to 11000000")
    parts = given.only or ("reads", "exports", "verify")
    # So that the servers are stopped on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    rows: list[Row] = []
    with Office().filled(given.postings // 10) as small, Office().filled(given.postings) as large:
        offices = small, large
        for office in offices:
            reads.require_close_to_match(office)
        if "reads" in parts:
            rows += _reads(offices, given.rounds)
        if "exports" in parts:
            rows += _exports(offices)
        head = ["Postings", f"{small.postings:,}", f"{large.postings:,}", "Ratio", "At most"]
        lines = [(n, f"{a:.1f}", f"{b:.1f}", f"{r:.2f}", most or "") for n, a, b, r, most in rows]
        print(table(head, lines), flush=True)
        for office in offices if "verify" in parts else ():
            office.verify()
    return int(any(most and ratio > most for *_, ratio, most in rows))


if __name__ == "__main__":
    sys.exit(main())
