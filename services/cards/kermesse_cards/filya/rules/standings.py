"""What the tricks of a finished deal mean for each seat."""

from collections.abc import Sequence

from msgspec import Struct

from kermesse_cards.filya.notation import Cause
from kermesse_cards.filya.rules.ruleset import Causes
from kermesse_core.matches.game import Verdict

_SEVERITY_IN_STINK: dict[Cause | None, int] = {"tryukha": 3, "horn": 2, None: 1}
_SEVERITY_WITHOUT_STINK: dict[Cause | None, int] = {"horn": 2, "tryukha": 1, None: 0}


class Standing(Struct, frozen=True):
    """A side's result, which both partners carry."""

    side_tricks: int
    cause: Cause | None
    stink: int
    verdict: Verdict

    @property
    def zero(self) -> bool:
        return self.side_tricks == 0

    @property
    def severity(self) -> int:
        return (_SEVERITY_IN_STINK if self.stink else _SEVERITY_WITHOUT_STINK)[self.cause]


def standings(tricks: Sequence[int], pairs: bool, rules: Causes) -> tuple[Standing, ...]:
    """One for each seat."""
    sides = [tricks[0] + tricks[2], tricks[1] + tricks[3]] if pairs else list(tricks)
    causes: dict[int, Cause] = {rules.horn_tricks: "horn", rules.tryukha_tricks: "tryukha"}
    zeros = sides.count(0)
    any_cause = any(taken in causes for taken in sides)

    def standing(taken: int) -> Standing:
        cause = causes.get(taken)
        verdict: Verdict
        if zeros:
            verdict = "loss" if taken else "win"
        elif any_cause:
            verdict = "loss" if cause else "win"
        else:
            verdict = "draw"
        return Standing(taken, cause, zeros if taken else 0, verdict)

    return tuple(standing(sides[seat % len(sides)]) for seat in range(len(tricks)))


def next_dealer(table: Sequence[Standing], dealer: int) -> int:
    """The worst result deals. Ties go clockwise, with the old dealer last."""
    clockwise = [(dealer + step) % len(table) for step in range(1, len(table) + 1)]
    return max(clockwise, key=lambda seat: table[seat].severity)
