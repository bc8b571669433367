"""Achievements. One that is earned is kept, whatever the organiser changes later."""

from collections.abc import Mapping

from kermesse.social.v1.profiles_pb2 import Achievement
from kermesse_core.database import Transaction
from kermesse_social.progress import feats
from kermesse_social.progress.levels import standing
from kermesse_social.town import Town


async def advance(
    town: Town, tx: Transaction, account_id: str, gained: int, counts: Mapping[str, int]
) -> None:
    """Adds experience, and gives what it and these counts have earned, with their own rewards."""
    rules = town.rules
    while True:
        experience = await tx.value(
            "UPDATE accounts SET experience = experience + %(gained)s WHERE id = %(id)s"
            " RETURNING experience",
            {"id": account_id, "gained": gained},
        )
        reached = {**counts, "level": standing(experience, rules.levels).level}
        due = [key for key, a in rules.achievements.items() if reached.get(a.counts, 0) >= a.goal]
        earned = await tx.rows(
            """
            INSERT INTO achievements SELECT %(id)s, unnest(%(due)s::text[]), %(now)s
            ON CONFLICT DO NOTHING RETURNING key
            """,
            {"id": account_id, "due": due, "now": town.now()},
        )
        for (key,) in earned:
            town.tell(tx, [account_id], "achievement", key)
        gained = sum(rules.achievements[key].experience for (key,) in earned)
        if not gained:
            return


async def catch_up(town: Town, account_id: str) -> None:
    """Gives those whose goal the organiser has lowered to within his reach."""
    async with town.db.transaction() as tx:
        await advance(town, tx, account_id, 0, await feats.of(tx, account_id))


async def of(town: Town, account_id: str, level: int) -> list[Achievement]:
    reached = await feats.of(town.db, account_id) | {"level": level}
    earned = dict(
        await town.db.rows(
            "SELECT key, earned_at FROM achievements WHERE account_id = %(id)s", {"id": account_id}
        )
    )
    listed = [
        Achievement(
            key=key,
            counts=rule.counts,
            goal=rule.goal,
            progress=rule.goal if key in earned else min(reached.get(rule.counts, 0), rule.goal),
            experience=rule.experience,
            earned_at=earned.get(key, 0),
        )
        for key, rule in town.rules.achievements.items()
    ]
    withdrawn = sorted(earned.keys() - town.rules.achievements.keys())
    return [*listed, *(Achievement(key=key, earned_at=earned[key]) for key in withdrawn)]
