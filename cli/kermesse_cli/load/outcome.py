"""What all of a run's generators counted, in memory that does not grow with its length."""

import math
from collections import Counter, defaultdict

from kermesse_cli.load.messages import Counted
from kermesse_cli.load.plan import Plan
from kermesse_cli.load.queues import Queues
from kermesse_cli.load.tally import Counts, Durations

MAX_POINTS = 300


class Outcome:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.processes = len(plan.shares())
        # Less than planned if the run was cut short, and then `stopped` says why.
        self.seconds = plan.seconds
        self.stopped = ""
        self.total = Counts()
        # The seconds that one point of a plot stands for.
        self.step = math.ceil(plan.seconds / MAX_POINTS)
        self.steps: dict[int, Counts] = defaultdict(Counts)
        self.queues = Queues(self.step)
        # By generator.
        self.cpu_seconds: dict[int, float] = defaultdict(float)
        self.lags: dict[int, Durations] = defaultdict(Durations)

    def add(self, generator: int, counted: Counted) -> None:
        for second, counts in counted.seconds.items():
            self.total += counts
            self.steps[second // self.step] += counts
        self.cpu_seconds[generator] += counted.cpu_seconds
        self.lags[generator] += counted.lags or Durations()

    def fail(self, reason: str) -> None:
        """An error of the run itself, at no moment of the plots."""
        self.total += Counts(errors=Counter([reason]))
