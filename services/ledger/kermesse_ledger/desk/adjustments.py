"""Refunds and adjustments: paid at once within the caps, and above them by a second person.

An adjustment leaves `waiting` once, under its row's lock. Becoming `paying` starts a saga, which
posts it under its own key.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from kermesse.core.v1.link_pb2 import Caller
from kermesse.ledger.v1 import desk_pb2 as pb
from kermesse.ledger.v1.ledger_pb2 import Balances
from kermesse_core import paging, texts
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.instants import HOUR
from kermesse_core.ledger import player
from kermesse_core.requests import digest_of
from kermesse_core.rpc.context import Context
from kermesse_core.sagas import Run
from kermesse_ledger.desk.entries import clerk
from kermesse_ledger.desk.office import Office, remark
from kermesse_ledger.desk.parties import person_of
from kermesse_ledger.orders import BURN, CURRENCIES, MINT, Order, known_currency, transfer
from kermesse_ledger.statements import DEFAULT_PAGE_SIZE

KIND = "adjustment"
# The reason that each gives its postings.
CAUSES = {"refund": "support_refund", "goodwill": "goodwill", "correction": "correction"}

Verdict = Literal["approve", "decline", "withdraw"]
_STATE_AFTER = {"approve": "paying", "decline": "declined", "withdraw": "withdrawn"}


class Plan(Struct, frozen=True):
    number: int


async def ask(office: Office, request: pb.AdjustRequest, context: Context) -> pb.Adjustment:
    member = context.caller
    _check(request)
    reason = texts.tidy(request.reason, "reason", lines=True)
    person_id = person_of(await office.parties.payee(member, request.account_id))
    async with office.db.transaction() as tx:
        # One at a time, or two at once could each take what is left of a cap.
        await tx.execute("SELECT pg_advisory_xact_lock('adjustments'::regclass::oid::bigint)")
        row = await tx.row(
            "SELECT * FROM adjustments WHERE asker_id = %(asker)s AND request_id = %(id)s",
            {"asker": member.account_id, "id": request.id},
        )
        if row is None:
            row = await _add(office, tx, member, request, person_id, reason)
        elif row.digest != digest_of(request):
            raise Refused("REQUEST_ID_REUSED")
    return await _outcome(office, row.number, context)


def _check(request: pb.AdjustRequest) -> None:
    if known_currency(request.currency) == "gold" and request.amount > 0:
        raise Refused("GOLD_NEEDS_GRANT")
    if request.cause not in CAUSES:
        raise Invalid("UNKNOWN_CAUSE", causes=list(CAUSES))
    if request.amount < 0 and request.cause != "correction":
        raise Invalid("DEBIT_IS_A_CORRECTION")


async def _add(
    office: Office,
    tx: Transaction,
    member: Caller,
    request: pb.AdjustRequest,
    person_id: str,
    reason: str,
) -> Row:
    await _require_funds(tx, request.account_id, request.currency, request.amount)
    left = await _left(office, tx, member, person_id)
    is_free = abs(request.amount) <= left[request.currency] and not await _refunded(tx, request)
    (row,) = await tx.rows(
        """
        INSERT INTO adjustments (request_id, digest, account_id, person_id, currency, amount, cause,
                                 reason, reference, state, asker_id, asker_name, asked_at)
        VALUES (%(id)s, %(digest)s, %(account)s, %(person)s, %(currency)s, %(amount)s, %(cause)s,
                %(reason)s, %(reference)s, %(state)s, %(asker)s, %(name)s, %(now)s)
        RETURNING *
        """,
        {
            "id": request.id,
            "digest": digest_of(request),
            "account": request.account_id,
            "person": person_id,
            "currency": request.currency,
            "amount": request.amount,
            "cause": request.cause,
            "reason": reason,
            "reference": request.reference.strip(),
            "state": "paying" if is_free else "waiting",
            "asker": member.account_id,
            "name": member.name,
            "now": office.backend.clock.now(),
        },
    )
    await _follow(office, tx, member, "adjust" if row.state == "paying" else "ask_adjustment", row)
    return row


async def _refunded(tx: Transaction, request: pb.AdjustRequest) -> bool:
    """Two members may answer the same complaint, so a reference's second refund is looked at."""
    return request.cause == "refund" and bool(
        await tx.value(
            """
            SELECT true FROM adjustments
            WHERE account_id = %(account)s AND reference = nullif(%(reference)s, '')
              AND cause = 'refund' AND state IN ('waiting', 'paying', 'paid') LIMIT 1
            """,
            {"account": request.account_id, "reference": request.reference.strip()},
        )
    )


async def allowance(office: Office, member: Caller, account_id: str) -> pb.Allowance:
    person_id = person_of(await office.parties.living(account_id))
    return pb.Allowance(
        left=Balances(**await _left(office, office.db, member, person_id)),
        window_hours=office.rules.adjustments.window_hours,
    )


async def _left(office: Office, db: Queries, member: Caller, person_id: str) -> dict[str, int]:
    caps = office.rules.adjustments
    rows = await db.rows(
        """
        SELECT currency,
               coalesce(sum(abs(amount)) FILTER (WHERE person_id = %(person)s), 0)::bigint AS his,
               coalesce(sum(abs(amount)) FILTER (WHERE asker_id = %(asker)s), 0)::bigint AS mine
        FROM adjustments
        WHERE asked_at > %(since)s AND decider_id IS NULL AND state IN ('paying', 'paid')
        GROUP BY currency
        """,
        {
            "person": person_id,
            "asker": member.account_id,
            "since": office.backend.clock.now() - caps.window_hours * HOUR,
        },
    )
    used = dict.fromkeys(CURRENCIES, (0, 0)) | {row.currency: (row.his, row.mine) for row in rows}
    return {
        name: max(
            0, min(getattr(caps.per_player, name) - his, getattr(caps.per_member, name) - mine)
        )
        for name, (his, mine) in used.items()
    }


async def decide(
    office: Office, number: int, verdict: Verdict, context: Context, answer: str | None = None
) -> pb.Adjustment:
    member, row = context.caller, await _find(office.db, number)
    if verdict == "withdraw" and member.account_id != row.asker_id:
        raise Refused("NOT_YOUR_ADJUSTMENT")
    if verdict != "withdraw" and member.account_id == row.asker_id:
        raise Refused("SECOND_PERSON_REQUIRED")
    if member.account_id in (row.person_id, row.account_id):
        raise Refused("NOT_YOUR_OWN_MONEY")
    if verdict == "approve" and row.state == "waiting":
        await office.parties.living(row.account_id)
    async with office.db.transaction() as tx:
        row = await _find(tx, number, lock=True)
        if row.state == "waiting":
            if verdict == "approve":
                await _require_funds(tx, row.account_id, row.currency, row.amount)
            (row,) = await tx.rows(
                """
                UPDATE adjustments SET state = %(state)s, decider_id = %(id)s,
                    decider_name = %(name)s, decided_at = %(now)s, answer = %(answer)s
                WHERE number = %(number)s RETURNING *
                """,
                {
                    "number": number,
                    "state": _STATE_AFTER[verdict],
                    "id": member.account_id,
                    "name": member.name,
                    "now": office.backend.clock.now(),
                    "answer": answer,
                },
            )
            await _follow(office, tx, member, f"{verdict}_adjustment", row)
        elif not _is_repeat(row, member, verdict):
            raise Refused("ADJUSTMENT_DECIDED", state=row.state)
    return await _outcome(office, number, context)


def _is_repeat(row: Row, member: Caller, verdict: Verdict) -> bool:
    state = "paying" if row.state in ("paid", "refused") else row.state
    return (row.decider_id, state) == (member.account_id, _STATE_AFTER[verdict])


async def _require_funds(db: Queries, account_id: str, currency: str, amount: int) -> None:
    """To tell the member early. The books judge it again as it is posted."""
    held = await db.row("SELECT * FROM accounts WHERE name = %(n)s", {"n": player(account_id)})
    balance = getattr(held, currency, 0)
    if -amount > max(balance, 0):
        raise Refused("INSUFFICIENT_FUNDS", currency=currency, needed=-amount, balance=balance)


async def _follow(office: Office, tx: Transaction, member: Caller, action: str, row: Row) -> None:
    detail = {"adjustment": row.number} | {
        name: value
        for name in ("currency", "amount", "cause", "reason", "reference", "answer")
        if (value := getattr(row, name))
    }
    await office.backend.log_staff(tx, member, action, row.account_id, **detail)
    if row.state == "paying":
        await office.backend.sagas.start(tx, KIND, _key(row.number), Plan(row.number))


async def pay(office: Office, run: Run[Plan]) -> None:
    row = await _find(office.db, run.plan.number)
    account, key = player(row.account_id), _key(row.number)
    payer, payee = (MINT, account) if row.amount > 0 else (account, BURN)
    lines = transfer(payer, payee, row.currency, abs(row.amount), CAUSES[row.cause])
    order = Order(key, row.digest, KIND, row.reference, lines, author=row.asker_id)
    (decision,) = await office.poster.post([order])
    async with run.finish() as tx:
        await remark(tx, key, Caller(account_id=row.asker_id, name=row.asker_name), row.reason)
        await tx.execute(
            """
            UPDATE adjustments SET state = %(state)s, answer = %(answer)s, entry_id = %(entry)s
            WHERE number = %(number)s
            """,
            {
                "number": row.number,
                "state": "refused" if decision.refusal else "paid",
                "answer": decision.refusal or None,
                "entry": decision.entry_id or None,
            },
        )
    office.tell([account])


async def page(office: Office, request: pb.ListAdjustmentsRequest) -> pb.ListAdjustmentsResponse:
    size = request.page_size or DEFAULT_PAGE_SIZE
    rows = await office.db.rows(
        f"""
        SELECT * FROM adjustments
        WHERE state {"<>" if request.decided else "="} 'waiting' AND number < %(before)s
          {"AND account_id = %(account)s" if request.account_id else ""}
        ORDER BY number DESC LIMIT %(size)s + 1
        """,
        {"before": paging.before(request.page_token), "account": request.account_id, "size": size},
    )
    found, token = paging.cut(rows, size, "number")
    shown = await _shown(office, found)
    return pb.ListAdjustmentsResponse(adjustments=shown, next_page_token=token)


def _key(number: int) -> str:
    return f"{KIND}:{number}"


async def _find(db: Queries, number: int, *, lock: bool = False) -> Row:
    query = f"SELECT * FROM adjustments WHERE number = %(n)s {'FOR UPDATE' if lock else ''}"
    if (row := await db.row(query, {"n": number})) is None:
        raise NotFound("ADJUSTMENT_NOT_FOUND")
    return row


async def _outcome(office: Office, number: int, context: Context) -> pb.Adjustment:
    await office.backend.sagas.wait(_key(number), context.patience())
    (shown,) = await _shown(office, [await _find(office.db, number)])
    return shown


async def _shown(office: Office, rows: Sequence[Row]) -> list[pb.Adjustment]:
    parties = await office.parties.named(player(row.account_id) for row in rows)
    stored = pb.Adjustment.DESCRIPTOR.fields_by_name
    return [
        pb.Adjustment(
            party=parties[player(row.account_id)],
            asker=clerk(row.asker_id, row.asker_name),
            decider=clerk(row.decider_id, row.decider_name),
            **{name: value for name, value in row._asdict().items() if name in stored},
        )
        for row in rows
    ]
