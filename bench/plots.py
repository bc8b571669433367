"""Small bar charts in plain SVG."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_WIDTH, _LABELS, _BARS, _TOP, _ROW = 600, 210, 310, 40, 26
_INK, _PAPER, _STRONG, _PALE = "#2b2118", "#fffaf0", "#b4462a", "#a9a08f"


class Bar(NamedTuple):
    label: str
    # One for each round.
    values: Sequence[float]
    median: float
    stressed: bool


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def chart(title: str, bars: Sequence[Bar]) -> str:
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
