"""Tables: who sits where, and the seats that are kept between matches."""

from collections.abc import Collection

from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse_core.bus import Bus
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.ids import new_id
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
    tx: Transaction, terms: Terms, place: str, opener_id: str | None, now: Instant
) -> str:
    table_id = new_id()
    await tx.execute(
        """
        INSERT INTO tables (id, game, mode, place, players, opener_id, created_at)
        VALUES (%(id)s, %(game)s, %(mode)s, %(place)s, %(players)s, %(opener)s, %(now)s)
        """,
        {
            "id": table_id,
            "game": terms.game,
            "mode": terms.name,
            "place": place,
            "players": terms.players,
            "opener": opener_id,
            "now": now,
        },
    )
    return table_id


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
        SELECT table_id, seat, account_id, name, state, match_id FROM tickets
        WHERE table_id = %(table)s
          AND (state IN ('waiting', 'seating', 'seated') OR kept_until > %(now)s)
        ORDER BY number
        """,
        {"table": table_id, "now": now},
    )
    return {row.seat: row for row in rows}


def choose_seat(
    table: Row, taken: dict[int, Row], account_id: str, wanted: int | None, last_ticket: Row | None
) -> int:
    if table.match_id:
        raise Refused("TABLE_IN_PLAY")
    free = [s for s in range(table.players) if s not in taken or taken[s].account_id == account_id]
    if wanted is not None:
        if wanted >= table.players:
            raise Invalid("UNKNOWN_SEAT", seats=table.players)
        if wanted not in free:
            raise Refused("SEAT_TAKEN")
        return wanted
    if not free:
        raise Refused("TABLE_FULL")
    if last_ticket and last_ticket.table_id == table.id and last_ticket.seat in free:
        return int(last_ticket.seat)
    return free[0]


async def vacate(tx: Transaction, match_id: str) -> None:
    """Frees the table and the players of a match that did not start."""
    match = {"match": match_id}
    await tx.execute("UPDATE tables SET match_id = NULL WHERE match_id = %(match)s", match)
    await tx.execute("DELETE FROM claims WHERE match_id = %(match)s", match)


async def release(db: Queries, match_id: str, carry: bytes, now: Instant) -> list[Row]:
    """A match is settled: its tickets are played, and their seats kept for another.

    Returns the tickets, the first time.
    """
    return await db.rows(
        """
        WITH freed AS (
            UPDATE tables SET match_id = NULL, carry = %(carry)s
            WHERE match_id = %(match)s RETURNING id
        ), unclaimed AS (
            DELETE FROM claims WHERE match_id = %(match)s AND EXISTS (TABLE freed)
        )
        UPDATE tickets SET state = 'played', kept_until = %(until)s
        WHERE table_id = (SELECT id FROM freed) AND state IN ('seating', 'seated')
        RETURNING account_id, table_id
        """,
        {"match": match_id, "carry": carry, "until": now + KEEP_SEAT_MS},
    )


def tell(bus: Bus, tickets: Collection[Row]) -> None:
    """Hints to the owners of one table's tickets that it has changed."""
    for table_id in {ticket.table_id for ticket in tickets}:
        bus.tell([ticket.account_id for ticket in tickets], "table", table_id)


async def announce(db: Queries, bus: Bus, table_id: str, now: Instant) -> None:
    tell(bus, (await occupants(db, table_id, now)).values())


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
        table_id=table_id,
        game=table.game,
        mode=table.mode,
        seats=seats,
        match_id=match_id,
        place=table.place,
    )


def _found(table: Row | None) -> Row:
    if table is None:
        raise NotFound("TABLE_NOT_FOUND")
    return table
