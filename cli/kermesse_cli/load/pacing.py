"""When a table's commands are due."""

import random

# Of the logarithm of a pause: most are near the mean, and a few are three times as long.
_SPREAD = 0.5


class Pacer:
    """Each command is due a human pause after the last one was *due*, not after it was answered.

    So a server that stalls is charged for all the commands that it held up.
    """

    def __init__(self, mean_pause: float, chance: random.Random) -> None:
        self._mean_pause = mean_pause
        self._chance = chance
        self._due: float | None = None
        self._owed = 0.0

    def resume(self, now: float) -> None:
        """Nothing was due while the table was being seated. Shorter pauses make that time up."""
        if self._due is None:
            self._due = now - self._chance.random() * self._mean_pause / 2
        elif now > self._due:
            self._owed += now - self._due
            self._due = now

    def next_due(self) -> float:
        assert self._due is not None
        pause = self._mean_pause * self._chance.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
        repaid = min(self._owed, pause / 4)
        self._owed -= repaid
        self._due += pause - repaid
        return self._due
