"""One entry: reading it, reversing it, charging it back."""

from collections.abc import Sequence

from kermesse.core.v1.link_pb2 import Caller
from kermesse.ledger.v1 import desk_pb2 as pb
from kermesse_core import texts
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_core.requests import digest_of
from kermesse_ledger.desk.office import Office, remark
from kermesse_ledger.desk.search import lines_of
from kermesse_ledger.orders import CHARGEBACK, ESCROW, Order


async def id_of(office: Office, key: str) -> int:
    entry_id = await office.db.value("SELECT id FROM entries WHERE key = %(key)s", {"key": key})
    return entry_id or 0


async def read(office: Office, entry_id: int) -> pb.PostedEntry:
    entry = await office.db.row(
        """
        SELECT id, at, entries.key, kind, entries.reference, reverses, closes,
               (SELECT id FROM entries later WHERE later.reverses = entries.id) AS reversed_by,
               coalesce(author_id, author) AS author_id, author_name, remarks.reason,
               decider_id, decider_name
        FROM entries
        LEFT JOIN remarks ON remarks.key = CASE
            WHEN closes AND kind = 'refund' THEN 'void:' || reference ELSE entries.key END
        LEFT JOIN adjustments
            ON number = substring(entries.key, '^adjustment:([0-9]{1,18})$')::bigint
        WHERE id = %(id)s AND refusal IS NULL
        """,
        {"id": entry_id},
    )
    if entry is None:
        raise NotFound("ENTRY_NOT_FOUND")
    postings = await office.db.rows(
        """
        SELECT postings.*, kind, reference FROM postings JOIN entries ON id = entry_id
        WHERE entry_id = %(id)s ORDER BY line
        """,
        {"id": entry_id},
    )
    stands = bool(postings) and not entry.reversed_by
    return pb.PostedEntry(
        entry_id=entry.id,
        at=entry.at,
        key=entry.key,
        kind=entry.kind,
        reference=entry.reference,
        lines=await lines_of(office, postings),
        author=clerk(entry.author_id, entry.author_name),
        approver=clerk(entry.decider_id, entry.decider_name),
        remark=entry.reason,
        reverses=entry.reverses,
        reversed_by=entry.reversed_by,
        may_reverse=stands
        and (not entry.reverses or entry.kind == CHARGEBACK)
        and not any(posting.account.startswith(ESCROW) for posting in postings),
        may_charge_back=stands and entry.kind == "grant" and postings[0].currency == "gold",
        may_refund=stands and not entry.reverses and not await _comes_back(office, postings),
        silver_per_gold=office.rules.silver_per_gold,
    )


async def _comes_back(office: Office, postings: Sequence[Row]) -> bool:
    """Whether it is a stake that was returned, or that still lies in its escrow."""
    staked = [p.account for p in postings if p.account.startswith(ESCROW) and p.amount > 0]
    return bool(staked) and not await office.db.value(
        "SELECT true FROM entries WHERE reference = %(match)s AND closes AND kind <> 'refund'",
        {"match": staked[0].removeprefix(ESCROW)},
    )


def clerk(account_id: str | None, name: str | None) -> pb.Clerk | None:
    return pb.Clerk(account_id=account_id, name=name or "") if account_id else None


async def undo(
    office: Office, member: Caller, request: pb.ReverseEntryRequest | pb.ChargeBackRequest
) -> pb.PostedEntry:
    is_chargeback = isinstance(request, pb.ChargeBackRequest)
    kind, action = (CHARGEBACK, "charge_back") if is_chargeback else ("reversal", "reverse")
    reason = texts.tidy(request.reason, "reason", lines=True)
    original = await read(office, request.entry_id)
    accounts = [line.party.account for line in original.lines]
    # A match that had lost its stakes this way could not be settled. It is voided instead.
    if not is_chargeback and any(account.startswith(ESCROW) for account in accounts):
        raise Refused("NOT_REVERSIBLE")
    await office.parties.require_strangers(member, accounts)
    key = f"{kind}:{member.account_id}:{request.id}"
    players = [line.party.account_id for line in original.lines if line.party.account_id]

    async def record(tx: Transaction) -> None:
        await remark(tx, key, member, reason)
        detail = {"reference": original.reference} if original.reference else {}
        await office.backend.log_staff(
            tx,
            member,
            action,
            players[0] if players else original.key,
            entry=original.entry_id,
            reason=reason,
            **detail,
        )

    order = Order(
        key,
        digest_of(request),
        kind,
        reverses=original.key,
        silver_per_gold=office.rules.silver_per_gold if is_chargeback else 0,
        author=member.account_id,
        on_posting=record,
    )
    entry_id = await office.poster.require(order)
    office.tell(accounts)
    return await read(office, entry_id)
