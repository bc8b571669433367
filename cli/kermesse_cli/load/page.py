"""A run as one HTML file that needs nothing else."""

import math
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from html import escape
from importlib.resources import files
from itertools import accumulate
from typing import Any

from kermesse_cli.load import report
from kermesse_cli.load.outcome import Outcome
from kermesse_cli.load.plots import Series, line_chart, number
from kermesse_cli.load.queues import Worker
from kermesse_cli.load.tally import Counts


def html(outcome: Outcome, figures: dict[str, Any], server: str) -> str:
    title = escape(report.title(figures))
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<meta http-equiv="Content-Security-Policy" '
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>Kermesse load, {title}</title>",
            f"<style>{(files(__package__) / 'page.css').read_text()}</style>",
            f"<main><h1>{title}</h1>",
            f"<p>{escape(server)}, ended {datetime.now(UTC):%Y-%m-%d %H:%M} UTC</p>",
            *(_warning(words) for words in report.warnings(figures)),
            "<dl>",
            *(f"<dt>{k}</dt><dd>{escape(v)}</dd>" for k, v in report.summary(figures).items()),
            "</dl>",
            *_of_players(outcome),
            *_of_workers(outcome),
            "</main></html>\n",
        ]
    )


def _of_players(outcome: Outcome) -> Iterator[str]:
    step, seconds = outcome.step, outcome.seconds
    count = max(1, round(seconds / step))
    steps = [outcome.steps[index] for index in range(count)]
    # A sliver of a step at the end would make a wild rate, so it joins the one before.
    steps[-1] = sum((c for index, c in outcome.steps.items() if index >= count), steps[-1])
    ends = [*range(step, count * step, step), seconds]
    lengths = [end - index * step for index, end in enumerate(ends)]

    def series(label: str, values: Sequence[float | None]) -> Series:
        return Series(label, list(zip(ends, values, strict=True)))

    def rate(label: str, of: Callable[[Counts], int]) -> Series:
        return series(label, [of(each) / s for each, s in zip(steps, lengths, strict=True)])

    joined = list(accumulate(each.joined for each in steps))
    throughput = [rate("answered", lambda each: each.commands)]
    if asked := outcome.plan.rate:
        throughput.append(series("asked for", [asked * n / outcome.plan.players for n in joined]))
    yield _plot("Throughput", "Commands a second.", throughput, seconds)
    yield _plot(
        "Latency",
        "Milliseconds from when a command was due to its answer, on a logarithmic scale.",
        [series(f"p{p}", [each.latencies.ms(p) for each in steps]) for p in (50, 90, 99)],
        seconds,
        log=True,
    )
    seated = list(accumulate(each.seated for each in steps))
    yield _plot(
        "Players",
        "Those who are not in a match are waiting for a seat.",
        [series("joined", joined), series("in a match", seated)],
        seconds,
    )
    yield _plot(
        "Errors and retries",
        "How many a second. The last point also holds those met while the last matches ended.",
        [
            rate("retries", lambda each: each.retried.total()),
            rate("errors", lambda each: each.errors.total()),
        ],
        seconds,
    )


def _of_workers(outcome: Outcome) -> Iterator[str]:
    queues = outcome.queues
    readings = {at: each for at, each in queues.readings.items() if at <= outcome.seconds}
    names = sorted({name for reading in readings.values() for name in reading})
    if not names:
        cause = queues.trouble or "The server did not answer in time."
        yield f"<section><h2>Queue age</h2>{_warning(f'Not measured. {cause}')}</section>"
        return

    def series(of: Callable[[Worker], float]) -> list[Series]:
        return [
            Series(name, [(at, of(r[name]) if name in r else None) for at, r in readings.items()])
            for name in names
        ]

    gaps = f" A gap is a reading that could not be had. {queues.trouble}" if queues.trouble else ""
    yield _plot(
        "Queue age",
        "Seconds that each worker's oldest unanswered job had waited. "
        f"The server reads it every 5 seconds, and it shows about 10 late.{gaps}",
        series(lambda worker: worker.age_seconds),
        outcome.seconds,
    )
    replicas = series(lambda worker: worker.replicas)
    yield _plot("Worker replicas", "Those that are ready.", replicas, outcome.seconds)


def _plot(
    title: str, note: str, series: Sequence[Series], seconds: float, *, log: bool = False
) -> str:
    legend = "".join(
        f'<li><svg width="30" height="10" aria-hidden="true"><path class="line s{index}" '
        f'd="M1 5H29"/></svg> {escape(each.label)}</li>'
        for index, each in enumerate(series)
    )
    head = "".join(f"<th>{escape(each.label)}</th>" for each in series)
    rows = "".join(
        f"<tr><td>{points[0][0]:.0f}</td>{''.join(_cell(value) for _, value in points)}</tr>"
        for points in zip(*(each.points for each in series), strict=True)
    )
    return (
        f"<section><h2>{title}</h2><p>{escape(note)}</p><ul>{legend}</ul>"
        f'<div class="plot">{line_chart(title, series, seconds, log=log)}</div>'
        f"<details><summary>As a table</summary><table><tr><th>second</th>{head}</tr>{rows}"
        "</table></details></section>"
    )


def _cell(value: float | None) -> str:
    if value is None:
        return "<td>none</td>"
    return f"<td>{f'{value:,.0f}' if value == math.floor(value) else number(value)}</td>"


def _warning(words: str) -> str:
    return f'<p class="warning">{escape(words)}</p>'
