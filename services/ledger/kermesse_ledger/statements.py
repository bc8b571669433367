"""An account's balances and postings."""

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Database
from kermesse_core.instants import Instant
from kermesse_ledger.orders import CURRENCIES, known_currency

DEFAULT_PAGE_SIZE = 50
# A page token is one number: the entry's id times this, plus the line's.
LINES_PER_ENTRY = 2**15
# The condition of the `statements` index, which a query must repeat to use it.
INDEXED = "(account LIKE 'player:%%' OR account LIKE 'house:%%')"

# The newest of each currency, each straight from the index, then merged.
_NEWEST = f"""
    SELECT newest.* FROM unnest(%(currencies)s::text[]) AS wanted, LATERAL (
        SELECT * FROM postings
        WHERE account = %(account)s AND {INDEXED} AND currency = wanted
          AND (at, entry_id, line) < (
              coalesce((SELECT at FROM entries WHERE id = %(entry_id)s), 9223372036854775807),
              %(entry_id)s, %(line)s
          )
        ORDER BY at DESC, entry_id DESC, line DESC LIMIT %(rows)s
    ) AS newest
"""
# OFFSET 0 makes the plan start from the reference's few entries, not the player's many postings.
_OF_REFERENCE = """
    SELECT own.* FROM entries, LATERAL (
        SELECT * FROM postings WHERE entry_id = entries.id OFFSET 0
    ) AS own
    WHERE reference = %(reference)s AND account = %(account)s
      AND currency = ANY (%(currencies)s) AND (entry_id, line) < (%(entry_id)s, %(line)s)
"""


def currencies(wanted: str) -> list[str]:
    return [known_currency(wanted)] if wanted else list(CURRENCIES)


async def balances_at(db: Database, account: str, at: Instant) -> pb.Balances:
    rows = await db.rows(
        f"""
        SELECT wanted, balance FROM unnest(%(currencies)s::text[]) AS wanted, LATERAL (
            SELECT balance FROM postings
            WHERE account = %(account)s AND {INDEXED} AND currency = wanted AND at <= %(at)s
            ORDER BY at DESC, entry_id DESC, line DESC LIMIT 1
        ) AS latest
        """,
        {"account": account, "currencies": list(CURRENCIES), "at": at},
    )
    return pb.Balances(**dict(rows))


async def wallet(db: Database, account: str) -> pb.Wallet:
    """Balances and stakes come from one statement, so no coin shows in both or neither."""
    rows = await db.rows(
        """
        SELECT silver, gold, credits, currency, sum(amount)::bigint AS staked
        FROM accounts LEFT JOIN stakes ON account = name AND account LIKE 'player:%%'
        WHERE name = %(account)s GROUP BY name, currency
        """,
        {"account": account},
    )
    balances = {currency: getattr(rows[0], currency) for currency in CURRENCIES} if rows else {}
    staked = {row.currency: row.staked for row in rows if row.currency}
    return pb.Wallet(balances=pb.Balances(**balances), staked=pb.Balances(**staked))


async def statement(db: Database, account: str, request: pb.GetStatementRequest) -> pb.Statement:
    size = request.page_size or DEFAULT_PAGE_SIZE
    entry_id, line = divmod(paging.before(request.page_token), LINES_PER_ENTRY)
    rows = await db.rows(
        f"""
        SELECT entry_id * %(lines_per_entry)s + line AS position,
               entry_id, entry.at, kind, reference, reason, currency, amount, balance
        FROM ({_OF_REFERENCE if request.reference else _NEWEST}) AS page,
             LATERAL (SELECT * FROM entries WHERE id = entry_id LIMIT 1) AS entry
        ORDER BY position DESC LIMIT %(rows)s
        """,
        {
            "account": account,
            "currencies": currencies(request.currency),
            "reference": request.reference,
            "entry_id": entry_id,
            "line": line,
            "rows": size + 1,
            "lines_per_entry": LINES_PER_ENTRY,
        },
    )
    page, token = paging.cut(rows, size, "position")
    lines = [
        pb.StatementLine(
            entry_id=row.entry_id,
            at=row.at,
            kind=row.kind,
            reference=row.reference,
            reason=row.reason,
            currency=row.currency,
            amount=row.amount,
            balance=row.balance,
        )
        for row in page
    ]
    return pb.Statement(lines=lines, next_page_token=token)
