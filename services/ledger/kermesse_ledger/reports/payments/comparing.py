"""Where the payments and the grants disagree."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple, TypeAlias
from unicodedata import normalize

from kermesse.ledger.v1 import reports_pb2 as pb
from kermesse_ledger.reports.payments.reading import Payment

Kind: TypeAlias = pb.DiscrepancyKind.ValueType

# A reference pays once, so a wrong grant is reversed and made again as REFERENCE/2.
_AGAIN = re.compile(r"/[2-9]\Z")


class Grant(NamedTuple):
    entry_id: int
    reference: str
    currency: str
    amount: int
    account_id: str
    # The present one first, then former ones.
    names: Sequence[str]
    day: date
    # The kind of the entry that undid it, if any.
    undone_by: str | None


class Discrepancy(NamedTuple):
    kind: Kind
    payments: Sequence[Payment]
    grant: Grant | None


@dataclass(frozen=True)
class Comparison:
    matched: int
    cancelled: int
    paid_gold: Decimal
    discrepancies: list[Discrepancy]


def compare(payments: Sequence[Payment], grants: Sequence[Grant], days_apart: int) -> Comparison:
    by_reference: defaultdict[str, list[Payment]] = defaultdict(list)
    for payment in payments:
        by_reference[payment.reference].append(payment)
    exact = {grant.reference: grant for grant in grants}
    # Some providers' references differ by case alone, so an exact match always goes first.
    strays: defaultdict[str, list[Grant]] = defaultdict(list)
    for grant in grants:
        if grant.reference not in by_reference and grant.undone_by != "reversal":
            first_try = _AGAIN.sub("", grant.reference)
            strays[_loosely(first_try if first_try in exact else grant.reference)].append(grant)

    found: list[Discrepancy] = []
    matched = cancelled = 0
    for reference, rows in by_reference.items():
        own = [exact[reference]] if reference in exact else []
        own += strays.pop(_loosely(reference), [])
        own.sort(key=lambda grant: grant.undone_by is not None)
        first = own[0] if own else None
        is_mended = reference in exact and exact[reference].undone_by is not None
        if first and is_mended:
            first = first._replace(day=exact[reference].day)
        kinds = list(_differences(rows, first, days_apart))
        if first and first.reference != reference and not is_mended:
            kinds.append(pb.DISCREPANCY_KIND_DIFFERENT_REFERENCE)
        faults = [Discrepancy(kind, rows, first) for kind in kinds]
        faults += [
            Discrepancy(pb.DISCREPANCY_KIND_DOUBLED_GRANT, rows, other)
            for other in own[1:]
            if not other.undone_by
        ]
        found += faults
        if not faults:
            matched += bool(_kept(rows))
            cancelled += not _kept(rows)
    found += [
        Discrepancy(pb.DISCREPANCY_KIND_MISSING_PAYMENT, (), grant)
        for own in strays.values()
        for grant in own
    ]
    paid = sum((_net(rows) for rows in by_reference.values()), Decimal())
    return Comparison(matched, cancelled, paid, sorted(found, key=lambda each: each.kind))


def _differences(rows: Sequence[Payment], grant: Grant | None, days_apart: int) -> Iterator[Kind]:
    kept = _kept(rows)
    if len(kept) > 1:
        yield pb.DISCREPANCY_KIND_DOUBLED_PAYMENT
    if grant is None:
        if kept:
            yield pb.DISCREPANCY_KIND_MISSING_GRANT
    elif not kept:
        if not grant.undone_by:
            yield _unpaid(rows, grant)
    elif grant.undone_by == "chargeback":
        yield pb.DISCREPANCY_KIND_CHARGED_BACK
    elif grant.undone_by:
        yield pb.DISCREPANCY_KIND_REVERSED
    else:
        # A lone payment may have been refunded in part.
        sums = [_net(rows)] if len(kept) == 1 else [row.gold for row in kept]
        if grant.currency != "gold" or any(gold != grant.amount for gold in sums):
            yield pb.DISCREPANCY_KIND_DIFFERENT_AMOUNT
        if not all(_is_owner(row.account, grant) for row in kept):
            yield pb.DISCREPANCY_KIND_DIFFERENT_ACCOUNT
        if all(row.day and abs((row.day - grant.day).days) > days_apart for row in kept):
            yield pb.DISCREPANCY_KIND_DIFFERENT_DATE


def _unpaid(rows: Sequence[Payment], grant: Grant) -> Kind:
    """Of a grant that stands, though the file keeps no payment for it."""
    back = sum(abs(row.gold) for row in rows if row.status == "refunded")
    if not any(row.status == "refunded" for row in rows):
        return pb.DISCREPANCY_KIND_MISSING_PAYMENT
    # The payment may lie in an earlier file. A chargeback would take more than was given back.
    if back < grant.amount and not any(row.status == "paid" for row in rows):
        return pb.DISCREPANCY_KIND_DIFFERENT_AMOUNT
    return pb.DISCREPANCY_KIND_REFUNDED


def _kept(rows: Sequence[Payment]) -> list[Payment]:
    """The payments that were not given back in full."""
    refunds = Counter(abs(row.gold) for row in rows if row.status == "refunded")
    if refunds and _net(rows) <= 0:
        return []
    kept = []
    for row in (row for row in reversed(rows) if row.status == "paid"):
        refunds[row.gold] -= 1
        if refunds[row.gold] < 0:
            kept.append(row)
    return kept


def _net(rows: Sequence[Payment]) -> Decimal:
    """A lone row marked as refunded is a payment that came and went."""
    paid = [row.gold for row in rows if row.status == "paid"]
    back = [abs(row.gold) for row in rows if row.status == "refunded" and (paid or row.gold < 0)]
    return sum(paid, Decimal()) - sum(back, Decimal())


def _is_owner(written: str, grant: Grant) -> bool:
    known = (grant.account_id, f"player:{grant.account_id}", *grant.names)
    return not written or _folded(written) in map(_folded, known)


def _folded(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


def _loosely(reference: str) -> str:
    return _folded(reference).replace(" ", "").lstrip("0")
