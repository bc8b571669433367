"""Whether a map gives the four nations the same start."""

from typing import Literal, NamedTuple

from kermesse_campaign.etherlords.rules.chart import Chart
from kermesse_campaign.etherlords.rules.names import Nation

Fault = Literal["homes_differ", "spacing", "primary", "secondary", "major", "natives", "no_major"]


class Surroundings(NamedTuple):
    nation: Nation
    primary: int
    secondary: int
    major: int
    natives: int
    distances: list[int]


def survey(chart: Chart, steps: int) -> tuple[list[Surroundings], list[Fault]]:
    homes = [_around(chart, nation, steps) for nation in chart.homes]
    # With an odd side, homes cannot be spaced any better than to within a step.
    gaps = zip(*(home.distances for home in homes), strict=True)
    found: dict[Fault, bool] = {
        "homes_differ": len({chart.yields([cell]) for cell in chart.homes.values()}) > 1,
        "spacing": any(max(gap) - min(gap) > 1 for gap in gaps),
        "primary": len({home.primary for home in homes}) > 1,
        "secondary": len({home.secondary for home in homes}) > 1,
        "major": len({home.major for home in homes}) > 1,
        "natives": len({home.natives for home in homes}) > 1,
        "no_major": not all(home.major for home in homes),
    }
    return homes, [fault for fault, holds in found.items() if holds]


def _around(chart: Chart, nation: Nation, steps: int) -> Surroundings:
    torus, home = chart.torus, chart.homes[nation]
    near = list(torus.walk(home, steps))
    total, natives = chart.yields(near), sum(chart.natives[cell] for cell in near)
    others = sorted(torus.distance(home, other) for other in chart.homes.values() if other != home)
    return Surroundings(nation, total.primary, total.secondary, total.major, natives, others)
