"""Where an amount of experience stands."""

from bisect import bisect_right
from typing import NamedTuple

from kermesse_social.ruleset import Levels

# The contract carries it as a 32-bit integer.
_MAX_PRESTIGE = 2**31 - 1


class Standing(NamedTuple):
    level: int
    prestige: int
    # The experience at which this level or prestige step begins, and the next.
    level_from: int
    level_to: int


def standing(experience: int, rules: Levels) -> Standing:
    thresholds = rules.thresholds
    level = bisect_right(thresholds, experience)
    if level < len(thresholds):
        return Standing(level, 0, thresholds[level - 1], thresholds[level])
    prestige = min((experience - thresholds[-1]) // rules.prestige_step, _MAX_PRESTIGE)
    start = thresholds[-1] + prestige * rules.prestige_step
    return Standing(level, prestige, start, start + rules.prestige_step)
