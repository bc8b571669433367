"""Tickets: writing them, reading them, ending them, and forgetting them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from prometheus_client import Gauge

from kermesse.matchmaking.v1 import matchmaking_pb2 as pb
from kermesse_core.bus import Bus
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_core.ids import new_id
from kermesse_core.instants import DAY, Instant
from kermesse_core.telemetry.vitals import Vitals
from kermesse_matchmaking import tables
from kermesse_matchmaking.games import Terms

WAITING = Gauge("kermesse_tickets_waiting", "Players in a queue")
OLDEST = Gauge("kermesse_ticket_age_seconds", "How long the first of them has waited")

OPEN = ("waiting", "seating", "seated")
REMEMBERED_MS = 7 * DAY


class Holder(NamedTuple):
    account_id: str
    name: str
    # His latest ticket, whose kept seat he gives up.
    last: Row | None


async def issue(
    tx: Transaction,
    holder: Holder,
    terms: Terms,
    place: str,
    now: Instant,
    *,
    tournament_id: str,
    from_queue: bool = True,
    table_id: str | None = None,
    seat: int | None = None,
) -> Row:
    """The player is locked, and has no open ticket and no claim."""
    (ticket,) = await tx.rows(
        """
        WITH given_up AS (UPDATE tickets SET kept_until = NULL WHERE id = %(last)s)
        INSERT INTO tickets (id, account_id, name, game, mode, place, tournament_id,
                             from_queue, stake, state, table_id, seat, created_at)
        VALUES (%(id)s, %(account)s, %(name)s, %(game)s, %(mode)s, %(place)s, %(tournament)s,
                %(from_queue)s, %(stake)s, 'waiting', %(table)s, %(seat)s, %(now)s)
        RETURNING *
        """,
        {
            "last": holder.last.id if holder.last else "",
            "id": new_id(),
            "account": holder.account_id,
            "name": holder.name,
            "game": terms.game,
            "mode": terms.name,
            "place": place,
            "tournament": tournament_id,
            "from_queue": from_queue,
            "stake": terms.stake,
            "table": table_id,
            "seat": seat,
            "now": now,
        },
    )
    return ticket


def describe(ticket: Row) -> pb.Ticket:
    is_seated = ticket.state in ("seated", "played")
    return pb.Ticket(
        ticket_id=ticket.id,
        game=ticket.game,
        mode=ticket.mode,
        state=pb.TicketState.Value(f"TICKET_STATE_{ticket.state.upper()}"),
        match_id=ticket.match_id if is_seated else "",
        table_id=ticket.table_id if is_seated or not ticket.from_queue else "",
        refusal=ticket.refusal,
        refusal_params=ticket.refusal_params,
        created_at=ticket.created_at,
        place=ticket.place,
        tournament_id=ticket.tournament_id,
    )


async def find(db: Queries, account_id: str, ticket_id: str) -> Row:
    ticket = await db.row(
        "SELECT * FROM tickets WHERE id = %(id)s AND account_id = %(account)s",
        {"id": ticket_id, "account": account_id},
    )
    if ticket is None:
        raise NotFound("TICKET_NOT_FOUND")
    return ticket


async def latest(db: Queries, account_id: str) -> Row | None:
    """If the player has an open ticket, this is it."""
    return await db.row(
        """
        SELECT tickets.*, opener_id FROM tickets LEFT JOIN tables ON tables.id = table_id
        WHERE account_id = %(account)s ORDER BY number DESC LIMIT 1
        """,
        {"account": account_id},
    )


async def cancel(db: Queries, ticket_id: str) -> bool:
    return bool(
        await db.execute(
            "UPDATE tickets SET state = 'cancelled' WHERE id = %(id)s AND state = 'waiting'",
            {"id": ticket_id},
        )
    )


async def refuse(db: Queries, ticket_ids: Sequence[str], refusal: Refused) -> list[Row]:
    """Ends those that are still waiting, and returns them."""
    return await db.rows(
        """
        UPDATE tickets SET state = 'refused', refusal = %(reason)s, refusal_params = %(params)s
        WHERE id = ANY (%(ids)s) AND state = 'waiting' RETURNING id, account_id, table_id
        """,
        {
            "ids": list(ticket_ids),
            "reason": refusal.reason,
            "params": msgspec.json.encode(refusal.params),
        },
    )


async def tell_ended(db: Queries, bus: Bus, ended: Sequence[Row], now: Instant) -> None:
    for ticket in ended:
        bus.tell([ticket.account_id], "ticket", ticket.id)
        if ticket.table_id:
            await tables.announce(db, bus, ticket.table_id, now)


async def move(db: Queries, ticket_id: str, seat: int) -> None:
    await db.execute(
        "UPDATE tickets SET seat = %(seat)s WHERE id = %(id)s AND state = 'waiting'",
        {"id": ticket_id, "seat": seat},
    )


async def leave_table(db: Queries, account_id: str, table_id: str, now: Instant) -> None:
    await db.execute(
        """
        UPDATE tickets SET kept_until = NULL,
            state = CASE WHEN state = 'waiting' THEN 'cancelled' ELSE state END
        WHERE table_id = %(table)s AND account_id = %(account)s
          AND (state = 'waiting' OR kept_until > %(now)s)
        """,
        {"table": table_id, "account": account_id, "now": now},
    )


async def waiting_accounts(db: Queries) -> list[str]:
    rows = await db.rows("SELECT account_id FROM tickets WHERE state IN ('waiting', 'seating')")
    return [row.account_id for row in rows]


async def lapse(db: Queries, accounts: Sequence[str], asked_before: Instant) -> list[Row]:
    return await db.rows(
        """
        UPDATE tickets SET state = 'lapsed'
        WHERE account_id = ANY (%(accounts)s) AND state = 'waiting' AND created_at < %(before)s
        RETURNING id, account_id, table_id
        """,
        {"accounts": list(accounts), "before": asked_before},
    )


async def lobby(db: Queries, game: str, modes: Sequence[Terms], here: str) -> pb.Lobby:
    rows = await db.rows(
        """
        SELECT mode, account_id, name FROM tickets
        WHERE game = %(game)s AND state = 'waiting' AND table_id IS NULL
          AND place IN ('', %(here)s) AND tournament_id = ''
        ORDER BY number
        """,
        {"game": game, "here": here},
    )
    return pb.Lobby(
        place=here,
        queues=[
            pb.Queue(
                mode=terms.name,
                players=terms.players,
                waiting=[
                    pb.Waiter(account_id=row.account_id, name=row.name)
                    for row in rows
                    if row.mode == terms.name
                ],
            )
            for terms in modes
            if terms.place in ("", here) and not (terms.tournament or terms.ticketless)
        ],
    )


async def forget_old(db: Queries, now: Instant) -> None:
    """Ended tickets go after a week, and a table with its last ticket."""
    for sql in (
        """
        DELETE FROM tickets WHERE id = ANY (ARRAY(
            SELECT id FROM tickets
            WHERE created_at < %(before)s AND state NOT IN ('waiting', 'seating', 'seated')
            LIMIT 5000 FOR UPDATE SKIP LOCKED
        ))
        """,
        """
        DELETE FROM tables WHERE id = ANY (ARRAY(
            SELECT id FROM tables
            WHERE created_at < %(before)s
              AND NOT EXISTS (SELECT FROM tickets WHERE table_id = tables.id)
            LIMIT 5000 FOR UPDATE SKIP LOCKED
        ))
        """,
    ):
        while await db.execute(sql, {"before": now - REMEMBERED_MS}):
            pass


def watch(vitals: Vitals) -> None:
    vitals.watch(
        """
        SELECT count(*) AS tickets, (%(now)s - min(created_at)) / 1000.0 AS age
        FROM tickets WHERE state = 'waiting' AND table_id IS NULL
        """,
        WAITING,
        OLDEST,
    )
