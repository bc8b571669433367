"""What has happened in matches: logs, receipts, archives and summaries."""

from typing import NamedTuple

import msgspec
import zstandard

from kermesse.core.v1 import matches_pb2 as pb
from kermesse_core import paging
from kermesse_core.database import Database, Row, Transaction
from kermesse_core.errors import NotFound
from kermesse_core.instants import Instant
from kermesse_core.matches import showing
from kermesse_core.matches.game import Outcome, Seat


class Logged(msgspec.Struct, frozen=True, array_like=True):
    seq: int
    at: Instant
    account_id: str | None
    command_id: str | None
    input: bytes
    records: bytes


async def receipt(db: Database, match_id: str, account_id: str, command_id: str) -> bytes | None:
    """The command that was applied under this id, if any."""
    # One statement, so that a compaction cannot slip between the two look-ups.
    ((command, archive),) = await db.rows(
        """
        SELECT (SELECT input FROM match_log WHERE command_id = %(command)s
                AND match_id = %(match)s AND account_id = %(account)s) AS command,
               (SELECT log FROM match_archives WHERE match_id = %(match)s) AS archive
        """,
        {"match": match_id, "account": account_id, "command": command_id},
    )
    for logged in _unpack(archive) if archive else ():
        if (logged.account_id, logged.command_id) == (account_id, command_id):
            return logged.input
    return None if command is None else bytes(command)


async def log(db: Database, match_id: str) -> list[Logged]:
    """A match's steps. The rows are read first: once gone, they are in the archive."""
    rows = await db.rows(
        """
        SELECT seq, at, account_id, command_id, input, records FROM match_log
        WHERE match_id = %(match)s ORDER BY seq
        """,
        {"match": match_id},
    )
    return [Logged(*row) for row in rows] or await _archived(db, match_id)


class Told(NamedTuple):
    seq: int
    at: Instant
    # A JSON list.
    records: bytes


async def records(
    db: Database, match_id: str, up_to: int, *, after: int = 0, most: int | None = None
) -> list[Told]:
    """The steps that have any records, as far as that `seq`."""
    # The rows are read first: once gone, they are in the archive.
    rows = await db.rows(
        """
        SELECT seq, at, records FROM match_log
        WHERE match_id = %(match)s AND seq > %(after)s AND seq <= %(seq)s AND records <> '[]'
        ORDER BY seq LIMIT %(most)s
        """,
        {"match": match_id, "after": after, "seq": up_to, "most": most},
    )
    if rows:
        return [Told(*row) for row in rows]
    return [
        Told(step.seq, step.at, step.records)
        for step in await _archived(db, match_id)
        if after < step.seq <= up_to and step.records != b"[]"
    ][:most]


async def compact(tx: Transaction, match_id: str) -> None:
    rows = await tx.rows(
        """
        DELETE FROM match_log WHERE match_id = %(match)s
        RETURNING seq, at, account_id, command_id, input, records
        """,
        {"match": match_id},
    )
    steps = [Logged(*row) for row in sorted(rows, key=lambda row: row.seq)]
    await tx.execute(
        "INSERT INTO match_archives VALUES (%(match)s, %(log)s)",
        {"match": match_id, "log": zstandard.compress(msgspec.msgpack.encode(steps))},
    )


async def summary(db: Database, match_id: str) -> pb.Summary:
    return _summary(await _standing(db, match_id))


async def inspect(db: Database, match_id: str) -> pb.InspectMatchResponse:
    row = await _standing(db, match_id)
    return pb.InspectMatchResponse(
        finished=row.outcome is not None,
        settled=row.settled,
        carry=carry(row.outcome),
        seq=row.seq,
        account_ids=filter(None, [row.host_id, *(seat.get("account_id") for seat in row.seats)]),
    )


def carry(outcome: bytes | None) -> bytes:
    value = msgspec.json.decode(outcome, type=Outcome).carry if outcome else None
    return b"" if value is None else msgspec.json.encode(value)


async def page(
    db: Database, account_id: str, game: str, size: int, token: str
) -> pb.ListMatchesResponse:
    rows = await db.rows(
        """
        SELECT id, number, mode, seats, started_at, finished_at, outcome, settled, withheld
        FROM matches WHERE id = ANY (ARRAY(
            SELECT match_id FROM match_players
            WHERE account_id = %(account)s AND game = %(game)s AND number < %(before)s
            ORDER BY number DESC LIMIT %(size)s + 1
        ))
        ORDER BY number DESC
        """,
        {"account": account_id, "game": game, "before": paging.before(token), "size": size},
    )
    shown, next_token = paging.cut(rows, size, "number")
    return pb.ListMatchesResponse(
        matches=map(_summary, shown),
        next_page_token=next_token,
        page_tokens=[str(row.number) for row in shown],
    )


async def _standing(db: Database, match_id: str) -> Row:
    row = await db.row(
        """
        SELECT id, seq, mode, seats, host_id, started_at, finished_at, outcome, settled, withheld
        FROM matches WHERE id = %(id)s AND seq > 0
        """,
        {"id": match_id},
    )
    if row is None:
        raise NotFound("MATCH_NOT_FOUND")
    return row


def _summary(row: Row) -> pb.Summary:
    seats = msgspec.convert(row.seats, list[Seat])
    outcome = msgspec.json.decode(row.outcome, type=Outcome) if row.outcome else None
    message = showing.summary(row.id, row.mode, seats, row.started_at, row.finished_at, outcome)
    message.settled = row.settled
    message.withheld.extend(row.withheld)
    return message


async def _archived(db: Database, match_id: str) -> list[Logged]:
    query = "SELECT log FROM match_archives WHERE match_id = %(id)s"
    archive: bytes | None = await db.value(query, {"id": match_id})
    return _unpack(archive) if archive else []


def _unpack(archive: bytes) -> list[Logged]:
    return msgspec.msgpack.decode(zstandard.decompress(archive), type=list[Logged])
