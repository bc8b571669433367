"""A month's close, read from the sums."""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import date

from kermesse.ledger.v1 import reports_pb2 as pb
from kermesse_core.database import Database, Row
from kermesse_core.errors import Refused, Throttled
from kermesse_core.instants import Instant, calendar_day, start_of
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.orders import CURRENCIES, HOUSE_ACCOUNTS
from kermesse_ledger.reports import periods, sums

MAX_LISTED = 1000
_SUMMING_SECONDS = 3

# Day 0 is all that came before the month.
_HOLDINGS = """
    SELECT width_bucket(quarter, %(midnights)s::bigint[]) AS day, currency, party, kind, is_gain,
           sum(amount) AS amount, sum(entries)::bigint AS entries
    FROM sums WHERE book = 'holdings' AND quarter < %(end)s GROUP BY 1, 2, 3, 4, 5
"""
_PRIZES = """
    SELECT party AS contest, currency, sum(amount)::bigint AS amount,
           sum(CASE WHEN is_gain THEN entries ELSE -entries END)::bigint AS winners
    FROM sums WHERE book = 'prizes' AND quarter >= %(start)s AND quarter < %(end)s
    GROUP BY party, currency HAVING sum(amount) <> 0 ORDER BY amount DESC, party, currency
"""
_DEBTS = """
    SELECT party, sum(amount)::bigint AS amount,
           (sum(sum(amount)) OVER ())::bigint AS total, count(*) OVER () AS debtors
    FROM sums WHERE book = 'debts' AND quarter < %(end)s
    GROUP BY party HAVING sum(amount) > 0 ORDER BY amount DESC, party LIMIT %(listed)s
"""


async def close(db: Database, parties: Parties, month: str, zone: str, now: Instant) -> pb.Close:
    zone = periods.known_zone(zone)
    month = month or f"{calendar_day(now, zone):%Y-%m}"
    days = periods.days_of(month)
    span = periods.Period(days[0], days[-1], zone)
    if now < span.start:
        raise Refused("MONTH_NOT_BEGUN")
    if left := await sums.catch_up(db, time.monotonic() + _SUMMING_SECONDS):
        raise Throttled("STILL_SUMMING", entries=left, retry_after=5)

    begun = [day for day in days if start_of(day, zone) <= now]
    given = {"start": span.start, "end": span.end, "listed": MAX_LISTED}
    async with db.transaction() as tx:
        await tx.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        midnights = [start_of(day, zone) for day in begun]
        holdings = await tx.rows(_HOLDINGS, given | {"midnights": midnights})
        prizes = await tx.rows(_PRIZES, given)
        debts = await tx.rows(_DEBTS, given)

    named = await parties.named(row.party for row in debts)
    debt, debtors = (debts[0].total, debts[0].debtors) if debts else (0, 0)
    return pb.Close(
        month=month,
        zone=zone,
        starts_at=span.start,
        ends_at=span.end,
        is_over=now >= span.end,
        currencies=[
            _currency(
                currency,
                [row for row in holdings if row.currency == currency],
                begun,
                debt=debt if currency == "silver" else 0,
                prizes=sum(row.amount for row in prizes if row.currency == currency),
            )
            for currency in CURRENCIES
        ],
        prizes=[pb.ContestPrizes(**row._asdict()) for row in prizes[:MAX_LISTED]],
        debt=debt,
        debtors=debtors,
        debts=[
            pb.Debt(
                account_id=named[row.party].account_id,
                name=named[row.party].name,
                amount=row.amount,
            )
            for row in debts
        ],
    )


def _currency(
    currency: str, rows: Sequence[Row], days: Sequence[date], *, debt: int, prizes: int
) -> pb.CurrencyClose:
    """The balances come from the players' side of the entries, and the flows from the house's."""
    before: Counter[str] = Counter()
    after: Counter[str] = Counter()
    for row in rows:
        after[row.party] += int(row.amount)
        before[row.party] += 0 if row.day else int(row.amount)
    # What the house gains is sunk.
    sources = [row for row in rows if row.day and row.kind and not row.is_gain]
    sinks = [row for row in rows if row.day and row.kind and row.is_gain]

    opening = balance = before["wallets"] + before["escrows"]
    by_day = []
    for number, day in enumerate(days, 1):
        came, went = (_total([r for r in side if r.day == number]) for side in (sources, sinks))
        balance += came - went
        by_day.append(pb.DayClose(day=day.isoformat(), sources=came, sinks=went, closing=balance))
    return pb.CurrencyClose(
        currency=currency,
        opening=opening,
        sources=_total(sources),
        sinks=_total(sinks),
        closing=after["wallets"] + after["escrows"],
        in_wallets=after["wallets"] + debt,
        debt=debt,
        staked=after["escrows"],
        prizes=prizes,
        source_flows=_flows(sources),
        sink_flows=_flows(sinks),
        house=[
            pb.HouseBalance(account=account, opening=before[account], closing=after[account])
            for account in sorted(HOUSE_ACCOUNTS)
        ],
        days=by_day,
    )


def _total(rows: Sequence[Row]) -> int:
    return abs(int(sum(row.amount for row in rows)))


def _flows(rows: Sequence[Row]) -> list[pb.MoneyFlow]:
    flows: dict[tuple[str, str], pb.MoneyFlow] = {}
    for row in rows:
        flow = flows.setdefault(
            (row.kind, row.party), pb.MoneyFlow(kind=row.kind, account=row.party)
        )
        flow.amount += abs(int(row.amount))
        flow.entries += row.entries
    return sorted(flows.values(), key=lambda flow: (-flow.amount, flow.kind, flow.account))
