"""Tables: who sits where, and the seats that are kept between matches."""

from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse_core.bus import Bus
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.instants import MINUTE, Instant
from kermesse_matchmaking.games import Terms

KEEP_SEAT_MS = 2 * MINUTE

_SEAT_STATES = {
    "played": pb.SEAT_STATE_KEPT,
    "waiting": pb.SEAT_STATE_READY,
    "seating": pb.SEAT_STATE_READY,
    "seated": pb.SEAT_STATE_PLAYING,
}


async def create(
    tx: Transaction, table_id: str, terms: Terms, opener_id: str | None, now: Instant
) -> None:
    await tx.execute(
        """
        INSERT INTO tables (id, game, mode, players, opener_id, created_at)
        VALUES (%(id)s, %(game)s, %(mode)s, %(players)s, %(opener)s, %(now)s)
        """,
        {
            "id": table_id,
            "game": terms.game,
            "mode": terms.mode,
            "players": terms.players,
            "opener": opener_id,
            "now": now,
        },
    )


async def find(db: Queries, table_id: str) -> Row:
    return _found(await db.row("SELECT * FROM tables WHERE id = %(id)s", {"id": table_id}))


async def lock(tx: Transaction, table_id: str) -> Row:
    return _found(
        await tx.row("SELECT * FROM tables WHERE id = %(id)s FOR NO KEY UPDATE", {"id": table_id})
    )


async def occupants(db: Queries, table_id: str, now: Instant) -> dict[int, Row]:
    """By seat: its open ticket, or the played one that keeps it."""
    rows = await db.rows(
        """
        SELECT seat, account_id, name, state, match_id FROM tickets
        WHERE table_id = %(table)s
          AND (state IN ('waiting', 'seating', 'seated') OR kept_until > %(now)s)
        ORDER BY number
        """,
        {"table": table_id, "now": now},
    )
    return {row.seat: row for row in rows}


async def choose_seat(
    tx: Transaction, table: Row, account_id: str, wanted: int | None, now: Instant
) -> int:
    """The table is locked."""
    if table.match_id:
        raise Refused("TABLE_IN_PLAY")
    taken = await occupants(tx, table.id, now)
    free = [s for s in range(table.players) if s not in taken or taken[s].account_id == account_id]
    if wanted is not None:
        if wanted >= table.players:
            raise Invalid("NO_SUCH_SEAT", seats=table.players)
        if wanted not in free:
            raise Refused("SEAT_TAKEN")
        return wanted
    if not free:
        raise Refused("TABLE_FULL")
    last_seat: int | None = await tx.value(
        """
        SELECT seat FROM tickets WHERE table_id = %(table)s AND account_id = %(account)s
        ORDER BY number DESC LIMIT 1
        """,
        {"table": table.id, "account": account_id},
    )
    return last_seat if last_seat is not None and last_seat in free else free[0]


async def vacate(tx: Transaction, match_id: str, carry: bytes | None = None) -> str | None:
    """Frees the table and the players of a match. Returns the table, the first time."""
    table_id: str | None = await tx.value(
        """
        UPDATE tables SET match_id = NULL, carry = coalesce(%(carry)s, carry)
        WHERE match_id = %(match)s RETURNING id
        """,
        {"match": match_id, "carry": carry},
    )
    await tx.execute("DELETE FROM claims WHERE match_id = %(match)s", {"match": match_id})
    return table_id


async def release(tx: Transaction, bus: Bus, match_id: str, carry: bytes, now: Instant) -> None:
    """A match is settled: its tickets are played, and their seats kept for another."""
    if table_id := await vacate(tx, match_id, carry):
        played = await tx.rows(
            """
            UPDATE tickets SET state = 'played', kept_until = %(until)s
            WHERE table_id = %(table)s AND match_id = %(match)s RETURNING account_id
            """,
            {"table": table_id, "match": match_id, "until": now + KEEP_SEAT_MS},
        )
        tx.after_commit(lambda: bus.tell([row.account_id for row in played], "table", table_id))


async def announce(db: Queries, bus: Bus, table_id: str, now: Instant) -> None:
    if present := await occupants(db, table_id, now):
        bus.tell([row.account_id for row in present.values()], "table", table_id)


async def describe(db: Queries, table_id: str, now: Instant) -> pb.Table:
    table = await find(db, table_id)
    taken = await occupants(db, table_id, now)
    seats = [
        pb.TableSeat(state=_SEAT_STATES[row.state], account_id=row.account_id, name=row.name)
        if (row := taken.get(seat))
        else pb.TableSeat(state=pb.SEAT_STATE_FREE)
        for seat in range(table.players)
    ]
    match_id = next((row.match_id for row in taken.values() if row.state == "seated"), "")
    return pb.Table(
        table_id=table_id, game=table.game, mode=table.mode, seats=seats, match_id=match_id
    )


def _found(table: Row | None) -> Row:
    if table is None:
        raise NotFound("TABLE_NOT_FOUND")
    return table
