"""Postings by any mix of filters.

A search walks back along the one index that narrows it most, and tries the other filters on
each posting there. It stops at a bound, so that no search costs more as the books grow.
"""

from collections.abc import Sequence
from typing import LiteralString

from kermesse.ledger.v1 import desk_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Params, Queries, Row
from kermesse_core.errors import Invalid
from kermesse_ledger.desk.office import Office
from kermesse_ledger.desk.parties import account_of
from kermesse_ledger.orders import KINDS, PLAYER
from kermesse_ledger.statements import DEFAULT_PAGE_SIZE, INDEXED, LINES_PER_ENTRY, currencies

MOST_SCANNED = 50_000
# One player's postings, or those of some amounts, lie each on a page of its own.
MOST_SCATTERED = 5_000
_END = 2**63 - 1

# As in the `entries_by_rare_kind` index.
_RARE = "'grant', 'adjustment', 'reversal', 'chargeback', 'exchange', 'refund', 'prize'"
_RARE_KINDS = frozenset(kind.strip(" '") for kind in _RARE.split(","))

_NEWEST_FIRST = "ORDER BY at DESC, entry_id DESC, line DESC"
_IN_TIME = "at >= %(since)s AND (at, entry_id, line) < (%(at)s, %(entry_id)s, %(line)s)"
_OF_SIZES = """
    SELECT * FROM postings
    WHERE abs(amount) BETWEEN %(least)s AND %(greatest)s AND account LIKE 'player:%%'
    ORDER BY abs(amount)
"""


def _by_postings(condition: LiteralString) -> LiteralString:
    return f"""(
        SELECT * FROM postings WHERE {condition} AND {_IN_TIME} {_NEWEST_FIRST} LIMIT %(most)s
    )"""


def _by_entries(condition: LiteralString, *, in_index_order: bool = True) -> LiteralString:
    # OFFSET 0 keeps the planner to the index that is meant.
    return f"""
        SELECT entry.id AS entry_id, amount, balance, line, account, currency, reason, entry.at
        FROM (
            SELECT id, at
            FROM (SELECT * FROM entries WHERE {condition} {"" if in_index_order else "OFFSET 0"}) e
            WHERE at >= %(since)s AND (at, id) <= (%(at)s, %(entry_id)s)
            ORDER BY at DESC, id DESC OFFSET 0
        ) AS entry, LATERAL (
            SELECT * FROM postings
            WHERE entry_id = entry.id AND (at, entry_id, line) < (%(at)s, %(entry_id)s, %(line)s)
            OFFSET 0
        ) AS own
    """


async def _source(
    db: Queries, request: pb.SearchPostingsRequest, account: str, values: Params
) -> tuple[LiteralString, int]:
    """The postings to scan, and at most how many."""
    if request.reference:
        return _by_entries("reference = %(reference)s", in_index_order=False), MOST_SCANNED
    if not account.startswith(PLAYER) and request.kind in _RARE_KINDS:
        return _by_entries(f"kind = %(kind)s AND kind IN ({_RARE})"), MOST_SCANNED
    if account:
        purses = [
            _by_postings(f"account = %(account)s AND {INDEXED} AND currency = '{currency}'")
            for currency in ("silver", "gold", "credits")
            if request.currency in ("", currency)
        ]
        return " UNION ALL ".join(purses), MOST_SCATTERED if account.startswith(
            PLAYER
        ) else MOST_SCANNED
    if request.min_amount and request.min_amount == request.max_amount:
        return _by_postings("abs(amount) = %(least)s AND account LIKE 'player:%%'"), MOST_SCATTERED
    if request.min_amount or request.max_amount:
        # A range of amounts is not in the order of time, so it serves only if it can be sorted.
        count = f"SELECT count(*) FROM ({_OF_SIZES} LIMIT %(scattered)s) AS sized"
        if await db.value(count, values) < MOST_SCATTERED:
            return f"SELECT * FROM ({_OF_SIZES} OFFSET 0) AS sized WHERE {_IN_TIME}", MOST_SCATTERED
    return _by_entries("true"), MOST_SCANNED


def _scan(source: LiteralString) -> LiteralString:
    """The last posting scanned comes back even if it is not wanted, to say where to go on from."""
    return f"""
        SELECT found.*, entry_id * %(lines_per_entry)s + line AS position, kind, reference
        FROM (
            SELECT * FROM (
                SELECT *, row_number() OVER (ROWS UNBOUNDED PRECEDING) AS scanned,
                       currency = ANY (%(currencies)s)
                       AND abs(amount) BETWEEN %(least)s AND %(greatest)s
                       AND CASE WHEN %(account)s <> '' THEN account = %(account)s
                                ELSE %(reference)s <> '' OR account LIKE 'player:%%' END
                       AND (%(kind)s = ''
                            OR %(kind)s = (SELECT kind FROM entries WHERE id = entry_id)) AS wanted
                FROM (
                    SELECT * FROM ({source}) AS source
                    {_NEWEST_FIRST} LIMIT %(most)s
                ) AS candidates
            ) AS judged
            WHERE wanted OR scanned = %(most)s LIMIT %(rows)s
        ) AS found, LATERAL (SELECT * FROM entries WHERE id = entry_id LIMIT 1) AS entry
        ORDER BY scanned
    """


async def search(office: Office, request: pb.SearchPostingsRequest) -> pb.SearchPostingsResponse:
    account = request.account and account_of(request.account)
    request.reference = request.reference.strip()
    wanted_currencies = currencies(request.currency)
    if request.kind and request.kind not in KINDS:
        raise Invalid("UNKNOWN_KIND", kinds=sorted(KINDS))
    if request.min_amount > (request.max_amount or _END):
        raise Invalid("EMPTY_RANGE", field="amount")
    if request.since >= (request.before or _END):
        raise Invalid("EMPTY_RANGE", field="date")
    at, entry_id, line = await _start(office, request)
    size = request.page_size or DEFAULT_PAGE_SIZE
    values = {
        "account": account,
        "kind": request.kind,
        "reference": request.reference,
        "currencies": wanted_currencies,
        "least": request.min_amount,
        "greatest": request.max_amount or _END,
        "since": request.since,
        "at": at,
        "entry_id": entry_id,
        "line": line,
        "scattered": MOST_SCATTERED,
        "rows": size + 1,
        "lines_per_entry": LINES_PER_ENTRY,
    }
    async with office.db.transaction() as tx:
        # The planner cannot know that the scan stops early, and would sort all of it.
        await tx.execute("SET LOCAL enable_sort = off; SET LOCAL jit = off")
        source, most = await _source(tx, request, account, values)
        rows = await tx.rows(_scan(source), values | {"most": most})

    page, token = paging.cut([row for row in rows if row.wanted], size, "position")
    response = pb.SearchPostingsResponse(lines=await lines_of(office, page), next_page_token=token)
    if not token and rows and rows[-1].scanned == most:
        response.next_page_token, response.searched_back_to = str(rows[-1].position), rows[-1].at
    return response


async def lines_of(office: Office, rows: Sequence[Row]) -> list[pb.PostedLine]:
    parties = await office.parties.named(row.account for row in rows)
    fields = [field.name for field in pb.PostedLine.DESCRIPTOR.fields if field.name != "party"]
    return [
        pb.PostedLine(party=parties[row.account], **{name: getattr(row, name) for name in fields})
        for row in rows
    ]


async def _start(office: Office, request: pb.SearchPostingsRequest) -> tuple[int, int, int]:
    """The time, entry and line that the page's postings come before."""
    end = (request.before or _END, 0, 0)
    if not request.page_token:
        return end
    entry_id, line = divmod(paging.before(request.page_token), LINES_PER_ENTRY)
    at = await office.db.value("SELECT at FROM entries WHERE id = %(id)s", {"id": entry_id})
    if at is None:
        raise Invalid("INVALID_PAGE_TOKEN")
    return min(end, (at, entry_id, line))
