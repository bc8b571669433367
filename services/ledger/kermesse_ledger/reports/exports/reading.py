"""The postings and opening balances that an export covers, a page at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, LiteralString, TypeVar

from kermesse_core.database import Database, Row
from kermesse_core.errors import Unavailable
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.orders import CURRENCIES, ESCROW, PLAYER
from kermesse_ledger.reports.periods import Period

Answer = TypeVar("Answer")

# Small, since the same process must go on posting.
PAGE = 250
_NAMES_KEPT = 20_000
_RETRIES = 10

# Three ways to the next entries, each from an index.
_NEXT = """
    SELECT at, id FROM entries WHERE (at, id) > (%(at)s, %(id)s) AND at < %(end)s
    ORDER BY at, id LIMIT %(page)s
"""
_NEXT_OF_ACCOUNT = """
    SELECT DISTINCT own.* FROM unnest(%(currencies)s::text[]) AS wanted, LATERAL (
        SELECT DISTINCT at, entry_id AS id FROM postings
        WHERE account = %(account)s AND (account LIKE 'player:%%' OR account LIKE 'house:%%')
          AND currency = wanted AND (at, entry_id) > (%(at)s, %(id)s) AND at < %(end)s
        ORDER BY at, entry_id LIMIT %(page)s
    ) AS own
    ORDER BY at, id LIMIT %(page)s
"""
_NEXT_OF_ESCROW = """
    SELECT at, id FROM (
        SELECT at, id FROM entries WHERE reference = substr(%(account)s, 8)
        UNION
        SELECT undoing.at, undoing.id
        FROM entries JOIN entries undoing ON undoing.reverses = entries.id
        WHERE entries.reference = substr(%(account)s, 8)
    ) AS own
    WHERE (at, id) > (%(at)s, %(id)s) AND at < %(end)s ORDER BY at, id LIMIT %(page)s
"""

# A player's or the house's last running balance before the period. An escrow's postings are not
# indexed, so those of one that was open then are found by its reference.
_OPENINGS = """
    SELECT name AS account, wanted AS currency, CASE
        WHEN name NOT LIKE 'escrow:%%' THEN (
            SELECT balance FROM postings
            WHERE account = name AND (account LIKE 'player:%%' OR account LIKE 'house:%%')
              AND currency = wanted AND at < %(start)s AND entry_id <= %(horizon)s
            ORDER BY at DESC, entry_id DESC, line DESC LIMIT 1
        )
        ELSE (
            SELECT sum(amount)::bigint FROM entries own,
                LATERAL (SELECT own.id UNION SELECT id FROM entries WHERE reverses = own.id
                         AND reference IS DISTINCT FROM own.reference) AS found (id),
                LATERAL (SELECT * FROM postings WHERE entry_id = found.id OFFSET 0) AS posted
            WHERE own.reference = substr(name, 8) AND own.at < %(start)s
              AND account = name AND currency = wanted
              AND posted.at < %(start)s AND entry_id <= %(horizon)s
        ) END AS balance
    FROM accounts, unnest(%(currencies)s::text[]) AS wanted
    WHERE name = ANY (%(names)s) ORDER BY name, wanted
"""


@dataclass(frozen=True)
class Selection:
    period: Period
    # Each is empty for all.
    account: str
    currency: str
    # The last entry that the export may hold. See horizon.py.
    horizon: int


class Reader:
    def __init__(self, db: Database, parties: Parties, selection: Selection) -> None:
        self.selection = selection
        self._db = db
        self._parties = parties
        self._names: dict[str, str] = {}
        self._given: dict[str, Any] = {
            "start": selection.period.start,
            "end": selection.period.end,
            "account": selection.account,
            "currencies": [selection.currency] if selection.currency else list(CURRENCIES),
            "horizon": selection.horizon,
            "page": PAGE,
        }

    def name(self, account: str) -> str:
        """Of an account on the latest page."""
        return self._names.get(account, "")

    async def postings(self, *, whole_entries: bool = False) -> AsyncIterator[list[Row]]:
        """By time. With `whole_entries`, the other side of an account's postings comes too."""
        account = self.selection.account
        following: LiteralString = (
            _NEXT_OF_ESCROW
            if account.startswith(ESCROW)
            else _NEXT_OF_ACCOUNT
            if account
            else _NEXT
        )
        # The outer join keeps an entry with nothing to show, so that the next page starts past it.
        sql = f"""
            SELECT page.id, page.at, kind, key, reference, author, remark, reverses,
                   account, currency, amount, balance, reason
            FROM ({following}) AS page
            CROSS JOIN LATERAL (
                SELECT kind, entries.key, reference, reverses, remarks.reason AS remark,
                       coalesce(nullif(author_name, ''), author) AS author
                FROM entries LEFT JOIN remarks ON remarks.key = CASE
                    WHEN kind = 'refund' THEN 'void:' || reference
                    WHEN author IS NOT NULL THEN entries.key
                END
                WHERE id = page.id LIMIT 1
            ) AS entry
            LEFT JOIN LATERAL (
                SELECT * FROM postings
                WHERE entry_id = page.id AND page.id <= %(horizon)s
                  AND currency = ANY (%(currencies)s) AND %(only)s IN ('', account) OFFSET 0
            ) AS posted ON true
            ORDER BY page.at, page.id, line
        """
        place = {"at": self._given["start"], "id": 0, "only": "" if whole_entries else account}
        # Entries that come after the horizon must not keep the export going for ever.
        place["end"] = min(self._given["end"], await self._latest_time() + 1)
        while rows := await self._rows(sql, place):
            place |= {"at": rows[-1].at, "id": rows[-1].id}
            rows = [row for row in rows if row.account]
            await self._learn(row.account for row in rows)
            yield rows

    async def openings(self) -> AsyncIterator[list[Row]]:
        """The balances, other than zero, with which the period begins."""
        if not self.selection.period.first:
            return
        async for names in self._accounts():
            rows = [row for row in await self._rows(_OPENINGS, {"names": names}) if row.balance]
            await self._learn(row.account for row in rows)
            yield rows

    async def exceeds(self, most: int) -> bool:
        """Whether there are more postings than this, give or take a few at the period's ends."""
        if self.selection.account.startswith(ESCROW):
            return False
        own: LiteralString = (
            "account = %(account)s AND (account LIKE 'player:%%' OR account LIKE 'house:%%')"
            if self.selection.account
            else """entry_id BETWEEN
                (SELECT id FROM entries WHERE at >= %(start)s ORDER BY at, id LIMIT 1) AND
                (SELECT id FROM entries WHERE at < %(end)s ORDER BY at DESC, id DESC LIMIT 1)"""
        )
        sql = f"""
            SELECT true FROM postings
            WHERE {own} AND currency = ANY (%(currencies)s) AND at >= %(start)s AND at < %(end)s
            OFFSET %(most)s LIMIT 1
        """
        return bool(await self._db.value(sql, self._given | {"most": most}))

    async def _accounts(self) -> AsyncIterator[list[str]]:
        if self.selection.account:
            yield [self.selection.account]
            return
        sql = """
            SELECT name FROM accounts
            WHERE name > %(after)s AND (NOT closed OR moved_at >= %(start)s)
            ORDER BY name LIMIT %(page)s
        """
        after = ""
        while rows := await self._rows(sql, {"after": after}):
            after = rows[-1].name
            yield [row.name for row in rows]

    async def _latest_time(self) -> int:
        (row,) = await self._rows("SELECT coalesce(max(at), 0) AS at FROM entries", {})
        return int(row.at)

    async def _rows(self, sql: LiteralString, more: dict[str, Any]) -> list[Row]:
        return await _patiently(partial(self._db.rows, sql, self._given | more))

    async def _learn(self, accounts: Iterable[str]) -> None:
        if len(self._names) > _NAMES_KEPT:
            self._names.clear()
        new = {each for each in accounts if each.startswith(PLAYER) and each not in self._names}
        found = await _patiently(partial(self._parties.named, new))
        self._names |= {account: party.name for account, party in found.items()}


async def _patiently(ask: Callable[[], Awaitable[Answer]]) -> Answer:
    """A long export outlives a short outage."""
    for _ in range(_RETRIES):
        try:
            return await ask()
        except Unavailable:
            await asyncio.sleep(1)
    return await ask()
