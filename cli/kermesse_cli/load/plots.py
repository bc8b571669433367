"""Small charts in plain SVG: bars that stand alone, and lines over time for a page."""

import math
from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

_WIDTH, _LABELS, _BARS, _TOP, _ROW = 600, 210, 310, 40, 26
_INK, _PAPER, _STRONG, _PALE = "#2b2118", "#fffaf0", "#b4462a", "#a9a08f"
# A line chart's height, and its plot's top and bottom.
_HEIGHT, _CEILING, _FLOOR = 190, 10, 166
_TIME_STEPS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 21_600)


class Series(NamedTuple):
    label: str
    # Seconds and values. None leaves a gap.
    points: Sequence[tuple[float, float | None]]


class Bar(NamedTuple):
    label: str
    # One for each round.
    values: Sequence[float]
    median: float
    stressed: bool


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def bar_chart(title: str, bars: Sequence[Bar]) -> str:
    """A bar is the median, and its line runs from the least value to the greatest."""
    scale = _BARS / (max(max(bar.values) for bar in bars) or 1)
    height = _TOP + _ROW * len(bars) + 8
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="13" fill="{_INK}">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{_WIDTH}" height="{height}" fill="{_PAPER}"/>',
        f'<text x="12" y="24" font-weight="bold">{escape(title)}</text>',
    ]
    for row, bar in enumerate(bars):
        top = _TOP + _ROW * row
        least, most = (_LABELS + scale * end(bar.values) for end in (min, max))
        lines += [
            f'<text x="{_LABELS - 8}" y="{top + 14}" text-anchor="end">{escape(bar.label)}</text>',
            f'<rect x="{_LABELS}" y="{top}" width="{scale * bar.median:.1f}" height="18" '
            f'fill="{_STRONG if bar.stressed else _PALE}"/>',
            f'<path d="M{least:.1f} {top + 9}H{most:.1f}" stroke="{_INK}"/>',
            f'<text x="{most + 6:.1f}" y="{top + 14}">{number(bar.median)}</text>',
        ]
    return "\n".join([*lines, "</svg>", ""])


def line_chart(title: str, series: Sequence[Series], seconds: float, *, log: bool = False) -> str:
    """As wide as its place, with text that keeps its size. The page styles `.grid`, and each
    line by `.line` and `.s0`, `.s1` and so on. Values are named to the left of it."""
    values = [value for each in series for _, value in each.points if value is not None]
    ticks = _powers(values) if log else _round_steps(max(values, default=0))

    def y(value: float) -> float:
        scale = math.log if log else float
        share = (scale(value) - scale(ticks[0])) / (scale(ticks[-1]) - scale(ticks[0]))
        return round(_FLOOR - share * (_FLOOR - _CEILING), 1)

    parts = [f'<svg width="100%" height="{_HEIGHT}" role="img" aria-label="{escape(title)}">']
    for tick in ticks:
        parts += [
            f'<line class="grid" x2="100%" y1="{y(tick)}" y2="{y(tick)}"/>',
            f'<text x="-6" y="{y(tick) + 4}" text-anchor="end">{tick:,.10g}</text>',
        ]
    step = next((step for step in _TIME_STEPS if seconds / step <= 5), _TIME_STEPS[-1])
    for second in range(0, int(seconds) + 1, step):
        x = f"{100 * second / seconds:.2f}%"
        parts += [
            f'<line class="grid" x1="{x}" x2="{x}" y1="{_CEILING}" y2="{_FLOOR + 4}"/>',
            f'<text x="{x}" y="{_HEIGHT - 6}" text-anchor="middle">{_time(second, step)}</text>',
        ]
    parts.append(f'<svg viewBox="0 0 1000 {_HEIGHT}" preserveAspectRatio="none" role="none">')
    for index, each in enumerate(series):
        path = ""
        for _, run in groupby(each.points, lambda point: point[1] is None):
            spots = [f"{1000 * at / seconds:.1f} {y(v)}" for at, v in run if v is not None]
            # The first twice, so that a point between two gaps is a dot.
            path += f"M{spots[0]}L{' '.join(spots)}" if spots else ""
        parts.append(f'<path class="line s{index}" vector-effect="non-scaling-stroke" d="{path}"/>')
    return "\n".join([*parts, "</svg></svg>"])


def _round_steps(most: float) -> list[float]:
    most = max(most, 1)
    power = 10 ** math.floor(math.log10(most / 4))
    step = next(power * each for each in (1, 2, 5, 10) if most <= 4 * power * each)
    step = max(step, 1)
    return [step * count for count in range(math.ceil(most / step) + 1)]


def _powers(values: Sequence[float]) -> list[float]:
    least = math.floor(math.log10(min(values, default=1)))
    most = max(math.ceil(math.log10(max(values, default=1))), least + 1)
    return [10.0**exponent for exponent in range(least, most + 1)]


def _time(seconds: int, step: int) -> str:
    size, unit = (3600, "h") if step >= 3600 else (60, "min") if step >= 60 else (1, "s")
    return f"{seconds // size} {unit}"
