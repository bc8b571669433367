"""From a full table to a match in play: claim the players, take the stakes, start the match."""

from collections.abc import Sequence

import msgspec
from prometheus_client import Histogram

from kermesse.core.v1 import matches_pb2
from kermesse.ledger.v1 import ledger_pb2
from kermesse_core import crashpoints, ledger
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Throttled, Unavailable
from kermesse_core.ids import new_id
from kermesse_core.matches.game import Seat
from kermesse_core.matches.naming import new_match_id
from kermesse_core.sagas import Run
from kermesse_matchmaking import tables
from kermesse_matchmaking.games import Games, Terms

SAGA = "seat"
MAX_FAILED_SEATINGS = 3
WAIT_SECONDS = 2

WAITED = Histogram(
    "kermesse_ticket_wait_seconds",
    "From a ticket to its table being full",
    ["game", "mode"],
    buckets=(0.1, 1, 5, 15, 30, 60, 120, 300, 900),
)


class Plan(msgspec.Struct, frozen=True):
    match_id: str
    table_id: str
    terms: Terms
    players: list[Seat]
    carry: bytes


class Seating:
    def __init__(self, backend: Backend, bus: Bus, games: Games) -> None:
        self._backend = backend
        self._ledger = backend.ledger
        self._bus = bus
        self._games = games
        backend.sagas.define(SAGA, Plan, self._seat)

    async def lock_queue(self, tx: Transaction, terms: Terms) -> None:
        """Held to the commit, so that of two who arrive together the second sees the first."""
        await tx.execute(
            "SELECT pg_advisory_xact_lock(hashtext(%(queue)s))",
            {"queue": f"queue:{terms.game}:{terms.mode}"},
        )

    async def fill_from_queue(self, tx: Transaction, terms: Terms) -> None:
        """Seats the longest waiting, for as long as they fill tables. The queue is locked."""
        tickets = await tx.rows(
            """
            SELECT id, account_id, name, created_at FROM tickets
            WHERE game = %(game)s AND mode = %(mode)s AND state = 'waiting' AND table_id IS NULL
            ORDER BY number FOR UPDATE
            """,
            {"game": terms.game, "mode": terms.mode},
        )
        for first in range(0, len(tickets) - terms.players + 1, terms.players):
            table_id = new_id()
            await tables.create(tx, table_id, terms, None, self._backend.clock.now())
            await self._begin(tx, table_id, terms, tickets[first : first + terms.players])

    async def fill_table(self, tx: Transaction, table_id: str, terms: Terms) -> None:
        """Seats the table if every seat is ready. The table is locked."""
        tickets = await tx.rows(
            """
            SELECT id, account_id, name, created_at FROM tickets
            WHERE table_id = %(table)s AND state = 'waiting' ORDER BY seat FOR UPDATE
            """,
            {"table": table_id},
        )
        if len(tickets) == terms.players:
            await self._begin(tx, table_id, terms, tickets)

    async def wait(self, match_id: str) -> None:
        await self._backend.sagas.wait(f"{SAGA}:{match_id}", WAIT_SECONDS)

    async def _begin(
        self, tx: Transaction, table_id: str, terms: Terms, tickets: Sequence[Row]
    ) -> None:
        match_id = new_match_id(terms.game)
        carry: bytes = await tx.value(
            """
            WITH seated AS (
                UPDATE tickets SET state = 'seating', match_id = %(match)s, table_id = %(table)s,
                    seat = array_position(%(tickets)s::text[], id) - 1
                WHERE id = ANY (%(tickets)s::text[]) RETURNING account_id
            ), claimed AS (
                INSERT INTO claims SELECT account_id, %(match)s FROM seated
            )
            UPDATE tables SET match_id = %(match)s WHERE id = %(table)s RETURNING carry
            """,
            {"match": match_id, "table": table_id, "tickets": [ticket.id for ticket in tickets]},
        )
        players = [Seat(ticket.account_id, ticket.name) for ticket in tickets]
        plan = Plan(match_id, table_id, terms, players, carry)
        await self._backend.sagas.start(tx, SAGA, f"{SAGA}:{match_id}", plan)
        for ticket in tickets:
            waited_ms = self._backend.clock.now() - ticket.created_at
            WAITED.labels(terms.game, terms.mode).observe(waited_ms / 1000)

    async def _seat(self, run: Run[Plan]) -> None:
        plan = run.plan
        if plan.terms.stake:
            decision = await self._take_stakes(plan)
            if decision.refusal:
                await self._give_up(run, decision.shortfalls)
                return
            crashpoints.reach("seat.after_stakes")
        if not await self._games.create(_creation(plan)):
            if plan.terms.stake:
                await self._ledger.post(ledger.refund(plan.match_id))
            await self._give_up(run, ())
            return
        crashpoints.reach("seat.after_match")
        async with run.finish() as tx:
            seated = await tx.rows(
                """
                UPDATE tickets SET state = 'seated'
                WHERE table_id = %(table)s AND match_id = %(match)s AND state = 'seating'
                RETURNING id, account_id
                """,
                {"table": plan.table_id, "match": plan.match_id},
            )
        for ticket in seated:
            self._bus.tell([ticket.account_id], "ticket", ticket.id)

    async def _take_stakes(self, plan: Plan) -> ledger_pb2.Decision:
        try:
            return await self._ledger.post(_stakes(plan))
        except (Unavailable, Throttled):
            # If an earlier run started the match, it had the stakes, and a clock is running for
            # players who cannot wait for the ledger to be told of their seats.
            if await self._games.has_started(plan.match_id):
                return ledger_pb2.Decision()
            raise

    async def _give_up(self, run: Run[Plan], shortfalls: Sequence[ledger_pb2.Shortfall]) -> None:
        """Those who could not pay are told why, and the others get their place back."""
        plan = run.plan
        async with run.finish() as tx:
            await self.lock_queue(tx, plan.terms)
            await tables.vacate(tx, plan.match_id)
            for short in shortfalls:
                params = {
                    "currency": short.currency,
                    "needed": short.needed,
                    "balance": short.balance,
                }
                await _refuse(tx, short.account_id, short.reason, params)
            tickets = await tx.rows(
                """
                UPDATE tickets SET match_id = NULL,
                    state = CASE WHEN state = 'seating' THEN 'waiting' ELSE state END,
                    failed_seatings = failed_seatings + %(our_fault)s::integer,
                    table_id = CASE WHEN NOT from_queue THEN table_id END,
                    seat = CASE WHEN NOT from_queue THEN seat END
                WHERE table_id = %(table)s AND match_id = %(match)s
                RETURNING id, account_id, failed_seatings
                """,
                {"table": plan.table_id, "match": plan.match_id, "our_fault": not shortfalls},
            )
            for ticket in tickets:
                if ticket.failed_seatings >= MAX_FAILED_SEATINGS:
                    await _refuse(tx, ticket.account_id, "SEATING_FAILED", {})
            await self.fill_table(tx, plan.table_id, plan.terms)
            await self.fill_from_queue(tx, plan.terms)
        for ticket in tickets:
            self._bus.tell([ticket.account_id], "ticket", ticket.id)


async def _refuse(tx: Transaction, account_id: str, reason: str, params: object) -> None:
    await tx.execute(
        """
        UPDATE tickets SET state = 'refused', refusal = %(reason)s, refusal_params = %(params)s
        WHERE account_id = %(account)s AND state IN ('waiting', 'seating')
        """,
        {"account": account_id, "reason": reason, "params": msgspec.json.encode(params)},
    )


def _stakes(plan: Plan) -> ledger_pb2.Entry:
    terms = plan.terms
    moves = [(ledger.player(player.account_id), -terms.stake) for player in plan.players]
    moves.append((ledger.escrow(plan.match_id), terms.stake * len(plan.players)))
    return ledger_pb2.Entry(
        key=f"stake:{plan.match_id}",
        kind="stake",
        reference=plan.match_id,
        escrow=ledger_pb2.ESCROW_ACTION_STAKE,
        postings=[
            ledger_pb2.Posting(
                account=account, currency=terms.currency, amount=amount, reason="entry"
            )
            for account, amount in moves
        ],
    )


def _creation(plan: Plan) -> matches_pb2.CreateMatchRequest:
    return matches_pb2.CreateMatchRequest(
        match_id=plan.match_id,
        mode=plan.terms.mode,
        players=[matches_pb2.Seat(account_id=p.account_id, name=p.name) for p in plan.players],
        ruleset_id=plan.terms.ruleset_id,
        carry=plan.carry,
    )
