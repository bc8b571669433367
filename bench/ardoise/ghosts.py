"""Drawing a ghost from 100,000, and from a million."""

import asyncio
import time
from collections.abc import Callable
from contextlib import ExitStack
from random import Random
from statistics import mean

import msgspec

from bench.ardoise import RULES
from bench.options import say
from bench.ours import Kermesse
from kermesse_cli.operations.access import settings_of
from kermesse_core.database import Database
from kermesse_matchmaking.ardoise import ghosts, rules

SIZES = (100_000, 1_000_000)
DRAWS = 400
# The seeker's rating: like the ghosts' owners, and so high that few or none are near.
SEEKERS: dict[str, Callable[[Random], int]] = {
    "usual": lambda chance: round(chance.gauss(1000, 100)),
    "champion": lambda chance: chance.randrange(1300, 1900),
}
# Early rounds have the most slates. A third of the owners have never played ranked.
_FILL = """
    WITH owners AS (
        INSERT INTO matchmaking.careers SELECT n, 'Owner ' || n, 0
        FROM generate_series(0, %(rows)s / 50) AS n
    ), drawn AS (
        SELECT n, 1 + floor(12 * random() ^ 1.5)::int AS round, floor(3 * random())::int AS losses
        FROM generate_series(1, %(rows)s) AS n
    )
    INSERT INTO matchmaking.ghosts (round, day, wins, losses, rating, account_id, match_id, slate)
    SELECT round, '', least(round - 1 - least(losses, round - 1), 7), least(losses, round - 1),
           CASE WHEN n %% 3 = 0 THEN 1000
                ELSE 1000 + 100 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()) END,
           n / 50, n / 10, repeat('x', 200)::bytea
    FROM drawn
"""


def measure(rounds: int) -> None:
    with ExitStack() as exits:
        stacks = [exits.enter_context(Kermesse().running()) for _ in SIZES]
        for stack, rows in zip(stacks, SIZES, strict=True):
            with stack.database() as db:
                db.execute(_FILL, {"rows": rows})
                db.execute("VACUUM ANALYZE")
                db.execute("CHECKPOINT")
        asyncio.run(_draw_in_turns(stacks, rounds))


async def _draw_in_turns(stacks: list[Kermesse], rounds: int) -> None:
    served, chance = rules.read(msgspec.json.encode(RULES)), Random(1)
    urls = [settings_of("matchmaking", s.folder.path).required("database_url") for s in stacks]
    databases = [Database(url, "matchmaking", 2) for url in urls]
    for db in databases:
        await db.open()
    for title, rating_of in [*SEEKERS.items()] * rounds:
        times: list[list[float]] = [[] for _ in databases]
        for _ in range(DRAWS):
            round, rating = chance.randint(1, 10), rating_of(chance)
            losses = chance.randrange(min(round, 3))
            matches = ghosts.by_closeness(round, min(round - 1 - losses, 7), losses, served)
            met = [chance.randint(1, SIZES[0]) for _ in range(round - 1)]
            for db, own in zip(databases, times, strict=True):
                began = time.perf_counter()
                found = await ghosts.draw(db, served, round, matches, rating, never=["1"], met=met)
                own.append(1000 * (time.perf_counter() - began))
                assert found or title == "champion"
        small, large = map(mean, times)
        say(f"ghost, {title}", {"mean ms": small, "of a million": large, "times": large / small})
    for db in databases:
        await db.close()
