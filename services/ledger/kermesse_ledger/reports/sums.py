"""Keeps the table `sums` up with the postings."""

import math
import time

import psycopg

from kermesse_core.database import Database
from kermesse_ledger.reports.horizon import horizon

EVERY_SECONDS = 60
ENTRIES_AT_ONCE = 10_000

_ADD = """
    WITH moved AS (
        SELECT entry_id, at - at %% 900000 AS quarter, account, currency, amount, balance
        FROM postings WHERE entry_id > %(after)s AND entry_id <= %(through)s
    ),
    made AS (
        SELECT id AS entry_id, kind, reference, reverses
        FROM entries WHERE id > %(after)s AND id <= %(through)s
    ),
    nets AS (
        SELECT entry_id, quarter, currency, party, sum(amount) AS amount,
               bool_and(party LIKE 'house:%%') OVER (PARTITION BY entry_id, currency) AS in_house
        FROM moved, LATERAL (
            SELECT CASE WHEN account LIKE 'player:%%' THEN 'wallets'
                        WHEN account LIKE 'escrow:%%' THEN 'escrows' ELSE account END
        ) AS holder (party)
        GROUP BY entry_id, currency, quarter, party
    ),
    changes (book, quarter, currency, party, kind, amount) AS (
        SELECT 'holdings', quarter, currency, party,
               CASE WHEN party LIKE 'house:%%' AND NOT in_house THEN kind ELSE '' END, amount
        FROM nets JOIN made USING (entry_id)
        UNION ALL
        SELECT 'prizes', quarter, currency, coalesce(reference, ''), '', amount
        FROM nets JOIN made USING (entry_id)
        WHERE party = 'wallets' AND 'prize' = CASE
            WHEN reverses IS NULL THEN kind ELSE (SELECT kind FROM entries WHERE id = made.reverses)
        END
        UNION ALL
        SELECT 'debts', quarter, currency, account, '',
               least(balance - amount, 0) - least(balance, 0)
        FROM moved WHERE account LIKE 'player:%%' AND least(balance, balance - amount) < 0
    )
    INSERT INTO sums
    SELECT book, quarter, currency, party, kind, amount > 0, sum(amount), count(*)
    FROM changes WHERE amount <> 0 GROUP BY 1, 2, 3, 4, 5, 6
    ON CONFLICT (book, quarter, currency, party, kind, is_gain) DO UPDATE
    SET amount = sums.amount + excluded.amount, entries = sums.entries + excluded.entries
"""


async def catch_up(db: Database, deadline: float = math.inf) -> int:
    """Returns about how many entries are left at the deadline, which goes by `time.monotonic`."""
    goal = await horizon(db)
    through: int = await db.value("SELECT through FROM summed") or 0
    while through < goal and time.monotonic() < deadline:
        through = await _add_next(db, goal)
    return max(goal - through, 0)


def discard(owner_url: str) -> None:
    """For sums that are damaged. The ledger's own role may not delete them."""
    with psycopg.connect(owner_url, connect_timeout=10) as connection:
        # In this order, it first waits for whoever is adding to them.
        connection.execute("DELETE FROM ledger.summed")
        connection.execute("DELETE FROM ledger.sums")


async def _add_next(db: Database, goal: int) -> int:
    async with db.transaction() as tx:
        after: int = await tx.value(
            """
            INSERT INTO summed (through) VALUES (0)
            ON CONFLICT (only_row) DO UPDATE SET through = summed.through RETURNING through
            """
        )
        span = {"after": after, "through": max(after, min(after + ENTRIES_AT_ONCE, goal))}
        # A plan kept from a run of three entries would be ruinous for ten thousand.
        await tx.execute("SET LOCAL plan_cache_mode = force_custom_plan")
        await tx.execute("SET LOCAL enable_nestloop = off")
        await tx.execute("SET LOCAL jit = off")
        await tx.execute("SET LOCAL work_mem = '16MB'")
        await tx.execute(_ADD, span)
        await tx.execute("UPDATE summed SET through = %(through)s", span)
    return span["through"]
