"""Recomputes the books from the postings, with none of the code that wrote them."""

from dataclasses import dataclass
from typing import LiteralString

import psycopg

from kermesse_ledger.orders import CURRENCIES

MAX_SHOWN = 20

_VIEWS = """
    WITH totals AS (
        SELECT account, currency, sum(amount) AS total FROM postings GROUP BY account, currency
    ),
    closings AS (SELECT 'escrow:' || reference AS escrow, id FROM entries WHERE closes),
    open_stakes AS (
        SELECT held.escrow, account, currency, -sum(amount) AS amount
        FROM (
            SELECT DISTINCT account AS escrow, entry_id FROM postings
            WHERE account LIKE 'escrow:%'
              AND NOT EXISTS (SELECT FROM closings WHERE escrow = account)
        ) AS held JOIN postings USING (entry_id)
        WHERE account <> held.escrow
        GROUP BY held.escrow, account, currency HAVING sum(amount) <> 0
    )
"""

# Each query gives one sentence for each fault.
_CHECKS: tuple[LiteralString, ...] = (
    """
    SELECT format('entry %s: its %s sums to %s, not to zero', entry_id, currency, sum(amount))
    FROM postings GROUP BY entry_id, currency HAVING sum(amount) <> 0
    """,
    """
    SELECT DISTINCT format('entry %s has postings, but is missing or was refused', entry_id)
    FROM postings
    WHERE NOT EXISTS (SELECT FROM entries WHERE id = entry_id AND refusal IS NULL)
    """,
    """
    SELECT format('entry %s: the running %s balance of %s is %s, not %s',
                  entry_id, currency, account, balance, due)
    FROM (
        SELECT *, lag(balance, 1, 0) OVER in_order + amount::numeric AS due FROM postings
        WINDOW in_order AS (PARTITION BY account, currency ORDER BY entry_id, line)
    ) AS running
    WHERE balance <> due
    """,
    """
    SELECT DISTINCT format('entry %s: its posting to %s is out of order in time', entry_id, account)
    FROM (
        SELECT *, lag(at) OVER (PARTITION BY account ORDER BY entry_id, line) AS before
        FROM postings
    ) AS running JOIN entries ON id = entry_id
    WHERE running.at < before OR running.at <> entries.at
    """,
    """
    SELECT format('%s holds %s %s, but its postings come to %s',
                  account, coalesce(balance, 0), currency, coalesce(total, 0))
    FROM (
        SELECT name AS account, currency, balance FROM accounts,
        LATERAL (VALUES ('silver', silver), ('gold', gold), ('credits', credits))
            AS purses (currency, balance)
        WHERE balance <> 0
    ) AS held FULL JOIN totals USING (account, currency)
    WHERE coalesce(balance, 0) <> coalesce(total, 0)
    """,
    """
    SELECT format('entry %s overdrew the %s of %s', entry_id, currency, account)
    FROM (
        SELECT entry_id, account, currency,
               sum(sum(amount)) OVER (PARTITION BY account, currency ORDER BY entry_id)
                   - sum(amount) AS before,
               -sum(amount) FILTER (
                   WHERE NOT (allow_debt AND amount < 0 AND currency = 'silver')
               ) AS needed
        FROM postings WHERE account NOT LIKE 'house:%' GROUP BY entry_id, account, currency
    ) AS nets
    WHERE needed > greatest(before, 0)
    """,
    """
    SELECT format('entry %s brought in gold with no grant', id)
    FROM entries JOIN postings ON entry_id = id
    WHERE currency = 'gold' AND account LIKE 'house:%' AND reverses IS NULL AND kind <> 'top_up'
      AND (kind = 'grant' AND key = 'grant:' || reference) IS NOT TRUE
    GROUP BY id HAVING sum(amount) < 0
    """,
    """
    SELECT format('%s is marked %s, against its entries', coalesce(name, escrow),
                  CASE WHEN name IS NULL THEN 'open' ELSE 'closed' END)
    FROM (SELECT name FROM accounts WHERE closed) AS marked FULL JOIN closings ON name = escrow
    WHERE name IS NULL OR escrow IS NULL
    """,
    """
    SELECT format('%s is closed, but holds %s %s', escrow, total, currency)
    FROM closings JOIN totals ON account = escrow WHERE total <> 0
    """,
    """
    SELECT DISTINCT format('entry %s used %s after it had closed', entry_id, escrow)
    FROM closings JOIN postings ON account = escrow WHERE entry_id > id
    """,
    """
    SELECT format('the stake of %s in %s is listed as %s %s, but its postings come to %s',
                  account, escrow, coalesce(stakes.amount, 0), currency,
                  coalesce(open_stakes.amount, 0))
    FROM stakes FULL JOIN open_stakes USING (escrow, account, currency)
    WHERE stakes.amount IS DISTINCT FROM open_stakes.amount
    """,
    """
    SELECT format('%s has silver in %s open escrows', account, count(*))
    FROM open_stakes WHERE currency = 'silver' AND account LIKE 'player:%'
    GROUP BY account HAVING count(*) > 1
    """,
    """
    SELECT DISTINCT format(
        '%s can never close, as its key went to another entry (%s): '
        'return the stakes with `kermesse void %s`',
        escrow, coalesce(refusal, kind), substr(escrow, 8)
    )
    FROM open_stakes JOIN entries ON key = 'close:' || substr(escrow, 8)
    """,
    """
    SELECT format('the quota %s is listed as used %s times, but has %s entries',
                  name, coalesce(used, 0), coalesce(posted, 0))
    FROM quotas FULL JOIN (
        SELECT quota AS name, count(*) AS posted FROM entries WHERE quota IS NOT NULL GROUP BY quota
    ) AS counted USING (name)
    WHERE coalesce(used, 0) <> coalesce(posted, 0)
    """,
    """
    SELECT DISTINCT format('entry %s does not undo entry %s', id, reverses)
    FROM entries JOIN postings ON entry_id IN (id, reverses)
    WHERE reverses IS NOT NULL AND kind <> 'chargeback'
    GROUP BY id, account, currency HAVING sum(amount) <> 0
    """,
    """
    SELECT format('entry %s does not charge back a grant of gold', back.id)
    FROM entries back
    WHERE back.kind = 'chargeback' AND back.refusal IS NULL AND NOT EXISTS (
        SELECT FROM entries granted JOIN postings paid ON entry_id = granted.id, LATERAL (
            SELECT coalesce(-sum(amount) FILTER (WHERE currency = 'gold'), 0) AS gold,
                   coalesce(-sum(amount) FILTER (WHERE currency = 'silver'), 0) AS silver
            FROM postings WHERE entry_id = back.id AND account = paid.account
        ) AS taken
        WHERE granted.id = back.reverses AND granted.kind = 'grant'
          AND granted.reference = back.reference AND paid.currency = 'gold' AND paid.amount > 0
          AND ((gold, silver) = (paid.amount, 0) OR (gold < paid.amount AND silver > 0))
    )
    """,
    """
    SELECT format('adjustment %s is listed as %s, against its entry', number, state)
    FROM adjustments
    WHERE state <> 'paying' AND CASE WHEN state = 'paid' THEN amount END IS DISTINCT FROM (
        SELECT sum(postings.amount) FROM entries JOIN postings ON postings.entry_id = id
        WHERE key = 'adjustment:' || number AND account = 'player:' || account_id
          AND postings.currency = adjustments.currency
    )
    """,
    """
    SELECT format('the sums hold entries up to %s, but the last is %s', through, newest)
    FROM summed, (SELECT coalesce(max(id), 0) AS newest FROM entries) AS last WHERE through > newest
    """,
    """
    WITH counted AS (
        SELECT entry_id, postings.at / 900000 * 900000 AS quarter, account, currency, amount,
               balance, entries.kind, entries.reference, coalesce(undone.kind, entries.kind) AS root
        FROM postings JOIN entries ON entries.id = entry_id
        LEFT JOIN entries undone ON undone.id = entries.reverses
        WHERE entry_id <= (SELECT through FROM summed)
    ),
    nets AS (
        SELECT quarter, currency, party, kind, reference, root, sum(amount) AS amount,
               bool_or(party IN ('wallets', 'escrows'))
                   OVER (PARTITION BY entry_id, currency) AS in_play
        FROM counted, LATERAL (
            SELECT CASE split_part(account, ':', 1)
                WHEN 'player' THEN 'wallets' WHEN 'escrow' THEN 'escrows' ELSE account END
        ) AS holder (party)
        GROUP BY entry_id, currency, party, quarter, kind, reference, root
    ),
    due AS (
        SELECT book, quarter, currency, party, kind, amount > 0 AS is_gain,
               sum(amount) AS amount, count(*) AS entries
        FROM (
            SELECT 'holdings', quarter, currency, party,
                   CASE WHEN in_play AND party LIKE 'house:%' THEN kind ELSE '' END, amount
            FROM nets
            UNION ALL
            SELECT 'prizes', quarter, currency, coalesce(reference, ''), '', amount
            FROM nets WHERE root = 'prize' AND party = 'wallets'
            UNION ALL
            SELECT 'debts', quarter, currency, account, '',
                   greatest(-balance, 0) - greatest(amount - balance, 0)
            FROM counted WHERE account LIKE 'player:%'
        ) AS changes (book, quarter, currency, party, kind, amount)
        WHERE amount <> 0 GROUP BY 1, 2, 3, 4, 5, 6
    )
    SELECT format(
        'the sums at %s UTC list %s %s (%s entries) for %s, but the postings come to %s (%s)',
        to_char(to_timestamp(quarter / 1000) AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI'),
        coalesce(sums.amount, 0), currency, coalesce(sums.entries, 0),
        concat_ws(' ', book, party, nullif(kind, '')),
        coalesce(due.amount, 0), coalesce(due.entries, 0)
    )
    FROM sums FULL JOIN due USING (book, quarter, currency, party, kind, is_gain)
    WHERE (sums.amount, sums.entries) IS DISTINCT FROM (due.amount, due.entries)
    """,
)

_SUPPLY = """
    SELECT currency,
           coalesce(sum(total) FILTER (WHERE account LIKE 'player:%' AND total > 0), 0),
           coalesce(-sum(total) FILTER (WHERE account LIKE 'player:%' AND total < 0), 0),
           coalesce(sum(total) FILTER (WHERE account LIKE 'escrow:%'), 0),
           coalesce(-sum(total) FILTER (WHERE account = 'house:mint'), 0),
           coalesce(sum(total) FILTER (WHERE account = 'house:burn'), 0),
           coalesce(sum(total) FILTER (WHERE account IN ('house:shop', 'house:prizes')), 0)
    FROM totals GROUP BY currency
"""


@dataclass(frozen=True)
class Supply:
    """Where a currency lies. minted = in_wallets - debt + staked + burned + house."""

    in_wallets: int = 0
    debt: int = 0
    staked: int = 0
    minted: int = 0
    burned: int = 0
    house: int = 0


@dataclass(frozen=True)
class Report:
    faults: list[str]
    posted: int
    refused: int
    supply: dict[str, Supply]


def audit(database_url: str) -> Report:
    """Reads one snapshot and takes no row lock, so play goes on."""
    with psycopg.connect(
        database_url, options="-c search_path=ledger", connect_timeout=10
    ) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        connection.read_only = True
        faults = []
        for check in _CHECKS:
            rows = connection.execute(
                f"{_VIEWS} SELECT fault, count(*) OVER () FROM ({check}) AS found (fault)"
                f" ORDER BY fault LIMIT {MAX_SHOWN:d}".encode()
            ).fetchall()
            faults += [fault for fault, _ in rows]
            if rows and rows[0][1] > MAX_SHOWN:
                faults.append(f"and {rows[0][1] - MAX_SHOWN} more like these")
        ((decided, refused),) = connection.execute("SELECT count(*), count(refusal) FROM entries")
        supply = dict.fromkeys(CURRENCIES, Supply())
        for currency, *amounts in connection.execute(_VIEWS + _SUPPLY):
            supply[currency] = Supply(*map(int, amounts))
    return Report(faults, decided - refused, refused, supply)
