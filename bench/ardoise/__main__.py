"""The search of the 384 orders, the workers, and the search for a ghost."""

import msgspec

from bench import workers
from bench.ardoise import RULES, ghosts, search
from bench.options import run_parts
from kermesse_battle.ardoise import jobs
from kermesse_battle.ardoise.rules.slates import AS_RECORDED


def combats(rounds: int) -> None:
    clashes = (
        jobs.Clash(RULES.units, RULES.combat, a, AS_RECORDED, b) for a, b in search.pairs(120)
    )
    payloads = [msgspec.json.encode(clash) for clash in clashes]
    workers.measure(workers.Work(jobs.QUEUE, jobs.COMBAT, payloads), rounds)


if __name__ == "__main__":
    parts = {"search": search.measure, "workers": combats, "ghosts": ghosts.measure}
    run_parts("bench.ardoise", __doc__, parts)
