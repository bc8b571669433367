"""What no client can see: work left hanging in the services' tables, and the ledger's audit."""

import asyncio
import time
from collections.abc import Sequence

import psycopg
from psycopg import sql

from kermesse_cli.chaos.evidence import Violation
from kermesse_cli.registry import GAMES, SERVICES, role_of
from kermesse_cli.stack.layout import DATABASE
from kermesse_cli.stack.servers import ServerUrls
from kermesse_cli.stack.stack import Stack
from kermesse_ledger.audit import audit

SETTLE_SECONDS = 15
# They follow every game's events.
_CONSUMERS = ("social", "matchmaking")


def _queries(spared: Sequence[str]) -> list[str]:
    """Each gives one sentence for each thing that hangs."""
    queries = [
        "SELECT format('%s still has a stake in %s', account, escrow) FROM ledger.stakes",
        "SELECT format('ticket %s is still %s', id, state) FROM matchmaking.tickets"
        " WHERE state IN ('waiting', 'seating', 'seated')",
        "SELECT format('%s is still claimed for %s', account_id, match_id) FROM matchmaking.claims",
        "SELECT format('tournament %s has not paid its prizes', id) FROM matchmaking.tournaments"
        " WHERE teams > 0 AND state <> 'finished'",
        "SELECT format('%s is still %s', id, state) FROM matchmaking.duels WHERE state <> 'over'",
        "SELECT format('run %s has no ending', match_id) FROM matchmaking.runs WHERE ending = ''",
    ]
    for name in (service.name for service in SERVICES):
        queries += [
            f"SELECT format('{name} has not finished the saga %s', key) FROM {name}.sagas",
            f"SELECT format('{name} parked the %s %s: %s', kind, key, error) FROM {name}.parked",
            f"SELECT format('{name} has not numbered a %s', type) FROM {name}.outbox",
        ]
    for host in sorted(set(GAMES.values())):
        queries.append(
            f"SELECT format('%s is not settled', id) FROM {host}.matches"
            f" WHERE seq > 0 AND NOT settled AND id <> ALL ({sql.quote(list(spared))}::text[])"
        )
        queries += [_behind(consumer, host) for consumer in _CONSUMERS]
    return [*queries, _behind("social", "matchmaking")]


def _behind(consumer: str, producer: str) -> str:
    return f"""
        SELECT format('{consumer} is at event %s of {producer}, which has %s', consumed, head)
        FROM (SELECT coalesce(max(position), 0) AS head FROM {producer}.events) AS produced,
             (SELECT coalesce(max(position), 0) AS consumed FROM {consumer}.positions
              WHERE producer = '{producer}') AS taken
        WHERE consumed <> head
        """


async def hanging(stack: Stack, spared: Sequence[str] = ()) -> list[Violation]:
    """Returns as soon as the services have finished. The `spared` matches may still be in play."""
    url = stack.layout.migration_url(stack.folder)
    # One statement, so that work which moves from one table to another is seen in one of them.
    query = " UNION ALL ".join(_queries(spared)).encode()
    give_up_at = time.monotonic() + SETTLE_SECONDS
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:
        while True:
            rows = await (await connection.execute(query)).fetchall()
            if not rows or time.monotonic() > give_up_at:
                return [Violation("left_hanging", sentence) for (sentence,) in rows]
            await asyncio.sleep(0.2)


async def books(stack: Stack) -> list[Violation]:
    url = ServerUrls(stack.folder, stack.layout.servers).postgres(role_of("ledger"), DATABASE)
    return [Violation("books", fault) for fault in (await asyncio.to_thread(audit, url)).faults]
