"""Reads the file, fetches the grants that bear on it, and reports."""

import re
from collections.abc import Sequence
from decimal import Decimal

from kermesse.ledger.v1 import reports_pb2 as pb
from kermesse_core.database import Database
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import calendar_day
from kermesse_core.rpc.protojson import enum_names
from kermesse_core.threads import in_daemon_thread
from kermesse_ledger.desk.parties import Parties
from kermesse_ledger.orders import PLAYER
from kermesse_ledger.reports import periods
from kermesse_ledger.reports.payments import reading
from kermesse_ledger.reports.payments.comparing import Discrepancy, Grant, compare
from kermesse_ledger.reports.payments.reading import Payment
from kermesse_ledger.reports.payments.sheet import NONE
from kermesse_ledger.reports.periods import Period

DAYS_APART = 1
MAX_GRANTS = 100_000
MAX_LISTED = 10_000
_MAX_SKIPPED_LISTED = 100
_MAX_ROWS_LISTED = 20
_MARKS = {pb.DECIMAL_MARK_POINT: ".", pb.DECIMAL_MARK_COMMA: ","}
_ROLES = [field.name for field in pb.PaymentColumns.DESCRIPTOR.fields]

# Those that the file names, whenever they were made, and the period's gold. One that was made
# again, as REFERENCE/2, belongs with its first try and not with the period in which it was mended.
_GRANTS = """
    WITH first_tries AS (
        SELECT id, at, reference, true AS is_named
        FROM unnest(%(references)s::text[]) AS wanted,
             LATERAL (SELECT * FROM entries WHERE key = 'grant:' || wanted LIMIT 1) AS found
        WHERE kind = 'grant'
        UNION ALL
        SELECT id, at, reference, false FROM entries own
        WHERE kind = 'grant' AND at >= %(start)s AND at < %(end)s AND (
            reference !~ '/[2-9]$' OR (
                SELECT undoing.id FROM entries JOIN entries undoing ON undoing.reverses = entries.id
                WHERE entries.key = left(own.key, -2)
            ) IS NULL
        )
    ),
    grants AS (
        SELECT id, at, reference, bool_or(is_named) AS is_named FROM (
            TABLE first_tries
            UNION ALL
            SELECT again.* FROM first_tries tried, LATERAL (
                SELECT id, at, reference, tried.is_named FROM entries WHERE key = ANY (
                    ARRAY(SELECT 'grant:' || tried.reference || '/' || generate_series(2, 9))
                ) OFFSET 0
            ) AS again
            WHERE (SELECT id FROM entries WHERE reverses = tried.id) IS NOT NULL
        ) AS either GROUP BY id, at, reference
    )
    SELECT id, grants.at, coalesce(reference, '') AS reference, account, currency, amount,
           (SELECT kind FROM entries undoing WHERE reverses = grants.id
            -- A chargeback is itself reversed when the dispute is won.
            AND NOT EXISTS (SELECT FROM entries WHERE reverses = undoing.id)) AS undone_by
    FROM grants, LATERAL (
        SELECT * FROM postings WHERE entry_id = id AND account LIKE 'player:%%' LIMIT 1
    ) AS paid
    WHERE is_named OR currency = 'gold' ORDER BY id LIMIT %(most)s + 1
"""


async def reconcile(
    db: Database, parties: Parties, request: pb.ReconcileRequest
) -> pb.Reconciliation:
    asked = periods.period(request.first_day, request.last_day, request.zone)
    file = await in_daemon_thread(reading.read, request.file, _answers(request, asked.zone))
    period = _period(asked, file.rows)
    grants = await _grants(db, parties, period, file.rows)
    days_apart = request.days_apart if request.HasField("days_apart") else DAYS_APART
    found = await in_daemon_thread(compare, file.rows, grants, days_apart)
    columns = file.sheet.columns
    return pb.Reconciliation(
        headings=[heading[:60] for heading in file.sheet.headings],
        columns=pb.FoundColumns(
            **{role: str(columns[role] + 1) if role in columns else NONE for role in _ROLES}
        ),
        rows=len(file.rows),
        skipped_lines=file.skipped_lines[:_MAX_SKIPPED_LISTED],
        first_day=str(period.first),
        last_day=str(period.last),
        matched=found.matched,
        cancelled=found.cancelled,
        paid_gold=_decimal(found.paid_gold),
        granted_gold=sum(g.amount for g in grants if g.currency == "gold" and not g.undone_by),
        discrepancy_count=len(found.discrepancies),
        discrepancies=map(_message, found.discrepancies[:MAX_LISTED]),
    )


def _answers(request: pb.ReconcileRequest, zone: str) -> reading.Answers:
    price = request.price.strip().replace(",", ".")
    if price and not (re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,6})?", price) and Decimal(price)):
        raise Invalid("INVALID_PRICE")
    orders = enum_names(pb.DESCRIPTOR.enum_types_by_name["DateOrder"])
    return reading.Answers(
        zone,
        {role: name for role in _ROLES if (name := getattr(request.columns, role).strip())},
        orders.get(request.date_order, "") if request.date_order else "",
        _MARKS.get(request.decimal_mark, ""),
        Decimal(price) if price else None,
    )


def _period(asked: Period, payments: Sequence[Payment]) -> Period:
    days = [payment.day for payment in payments if payment.day]
    first, last = asked.first or min(days, default=None), asked.last or max(days, default=None)
    if not first or not last:
        raise Invalid("WHICH_PERIOD")
    if last < first:
        raise Invalid("INVALID_PERIOD")
    return Period(first, last, asked.zone)


async def _grants(
    db: Database, parties: Parties, period: Period, payments: Sequence[Payment]
) -> list[Grant]:
    references = list({payment.reference for payment in payments})
    given = {"references": references, "start": period.start, "end": period.end, "most": MAX_GRANTS}
    async with db.transaction() as tx:
        # Its many small look-ups seem costly enough to compile, which would take longer than they.
        await tx.execute("SET LOCAL jit = off")
        rows = await tx.rows(_GRANTS, given)
    if len(rows) > MAX_GRANTS:
        raise Refused("TOO_MANY_GRANTS", max=MAX_GRANTS)
    owners = [row.account.removeprefix(PLAYER) for row in rows]
    holders = await parties.holders(row.account for row in rows)
    names = {each.account_id: (each.name, *each.former_names) for each in holders}
    return [
        Grant(
            row.id,
            row.reference,
            row.currency,
            row.amount,
            owner,
            names.get(owner, ("",)),
            calendar_day(row.at, period.zone),
            row.undone_by,
        )
        for row, owner in zip(rows, owners, strict=True)
    ]


def _message(found: Discrepancy) -> pb.Discrepancy:
    kind, payments, grant = found
    return pb.Discrepancy(
        kind=kind,
        reference=grant.reference if grant and not payments else payments[0].reference,
        payments=[
            pb.PaymentRow(
                line=row.line,
                gold=_decimal(row.gold),
                account=row.account,
                day=str(row.day or ""),
                status=row.status_text,
            )
            for row in payments[:_MAX_ROWS_LISTED]
        ],
        grant=grant
        and pb.GrantRow(
            entry_id=grant.entry_id,
            reference=grant.reference,
            currency=grant.currency,
            amount=grant.amount,
            account_id=grant.account_id,
            name=grant.names[0],
            day=str(grant.day),
        ),
    )


def _decimal(value: Decimal) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")
