"""From a full table to a match in play: claim the players, take the stakes, start the match."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

import msgspec
from prometheus_client import Histogram

from kermesse.core.v1 import matches_pb2
from kermesse.ledger.v1 import ledger_pb2
from kermesse.social.v1.town_pb2 import Standing
from kermesse_core import crashpoints, ledger
from kermesse_core.backend import Backend
from kermesse_core.bus import Bus
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Refused, Throttled, Unavailable
from kermesse_core.instants import Instant
from kermesse_core.matches.naming import new_match_id
from kermesse_core.sagas import Run
from kermesse_matchmaking import eligibility, tables, tickets
from kermesse_matchmaking.games import Games, Terms
from kermesse_matchmaking.payouts import HOUSE
from kermesse_matchmaking.town import Town

SAGA = "seat"
MAX_FAILED_SEATINGS = 3
WAIT_SECONDS = 2

WAITED = Histogram(
    "kermesse_ticket_wait_seconds",
    "From a ticket to its table being full",
    ["game", "mode"],
    buckets=(0.1, 1, 5, 15, 30, 60, 120, 300, 900),
)

# By account.
Refusals = Mapping[str, Refused]


class Slot(msgspec.Struct, frozen=True):
    """The time that a match is given. Its game stops it at the end."""

    # A seating that is held up past this fails.
    start_by: Instant
    ends_at: Instant


class Plan(msgspec.Struct, frozen=True):
    match_id: str
    table_id: str
    terms: Terms
    place: str
    # By seat. A house bot's is empty.
    account_ids: list[str]
    carry: bytes
    # Those who asked before the stake was raised.
    outpriced: list[str]
    slot: Slot | None = None


class Seating:
    def __init__(self, backend: Backend, bus: Bus, games: Games, town: Town) -> None:
        self._backend = backend
        self._ledger = backend.ledger
        self._bus = bus
        self._games = games
        self._town = town
        # Each is told the id of a match that will never start.
        self.on_failure: list[Callable[[Transaction, str], Awaitable[object]]] = []
        backend.sagas.define(SAGA, Plan, self._seat)

    async def lock_queue(self, tx: Transaction, terms: Terms, place: str) -> None:
        """Held to the commit, so that of two who arrive together the second sees the first."""
        await tx.execute(
            "SELECT pg_advisory_xact_lock(hashtext(%(queue)s))",
            {"queue": f"queue:{terms.game}:{terms.name}:{place}"},
        )

    async def fill_from_queue(self, tx: Transaction, terms: Terms, place: str) -> None:
        """Seats the longest waiting, for as long as they fill tables. The queue is locked."""
        waiting = await tx.rows(
            """
            SELECT id, account_id, created_at FROM tickets
            WHERE game = %(game)s AND mode = %(mode)s AND place = %(place)s
              AND state = 'waiting' AND table_id IS NULL AND tournament_id = ''
            ORDER BY number FOR UPDATE
            """,
            {"game": terms.game, "mode": terms.name, "place": place},
        )
        for first in range(0, len(waiting) - terms.players + 1, terms.players):
            await self.at_new_table(tx, terms, place, waiting[first : first + terms.players])

    async def fill_table(self, tx: Transaction, table_id: str, terms: Terms, place: str) -> None:
        """Seats the table if every seat is ready. The table is locked."""
        waiting = await tx.rows(
            """
            SELECT id, account_id, created_at FROM tickets
            WHERE table_id = %(table)s AND state = 'waiting' ORDER BY seat FOR UPDATE
            """,
            {"table": table_id},
        )
        if len(waiting) == terms.players:
            await self._begin(tx, table_id, terms, place, waiting)

    async def at_new_table(
        self,
        tx: Transaction,
        terms: Terms,
        place: str,
        seats: Sequence[Row | None],
        slot: Slot | None = None,
    ) -> str:
        """Takes a locked, waiting ticket or a house bot for each seat. Returns the match's id."""
        table_id = await tables.create(tx, terms, place, None, self._backend.clock.now())
        return await self._begin(tx, table_id, terms, place, seats, slot)

    async def wait(self, match_id: str) -> None:
        await self._backend.sagas.wait(f"{SAGA}:{match_id}", WAIT_SECONDS)

    async def _begin(
        self,
        tx: Transaction,
        table_id: str,
        terms: Terms,
        place: str,
        seats: Sequence[Row | None],
        slot: Slot | None = None,
    ) -> str:
        match_id = new_match_id(terms.game)
        ((carry, outpriced),) = await tx.rows(
            """
            WITH seated AS (
                UPDATE tickets SET state = 'seating', match_id = %(match)s, table_id = %(table)s,
                    seat = array_position(%(tickets)s::text[], id) - 1
                WHERE id = ANY (%(tickets)s::text[]) RETURNING account_id, stake
            ), claimed AS (
                INSERT INTO claims SELECT account_id, %(match)s FROM seated
            )
            UPDATE tables SET match_id = %(match)s WHERE id = %(table)s
            RETURNING carry, ARRAY(SELECT account_id FROM seated WHERE stake < %(stake)s)
            """,
            {
                "match": match_id,
                "table": table_id,
                "tickets": [t.id if t else "" for t in seats],
                "stake": terms.stake,
            },
        )
        account_ids = [ticket.account_id if ticket else "" for ticket in seats]
        plan = Plan(match_id, table_id, terms, place, account_ids, carry, outpriced, slot)
        await self._backend.sagas.start(tx, SAGA, f"{SAGA}:{match_id}", plan)
        for ticket in filter(None, seats):
            waited_ms = self._backend.clock.now() - ticket.created_at
            WAITED.labels(terms.game, terms.name).observe(waited_ms / 1000)
        return match_id

    async def _seat(self, run: Run[Plan]) -> None:
        plan = run.plan
        try:
            refusals = await self._start(plan)
        except (Unavailable, Throttled):
            # If an earlier run started the match, it had the stakes, and a clock is running for
            # players who cannot wait for the ledger or social to be told of their seats.
            if not await self._games.has_started(plan.match_id):
                raise
            refusals = None
        if refusals is not None:
            await self._give_up(run, refusals)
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

    async def _start(self, plan: Plan) -> Refusals | None:
        """None once the match is in play. Otherwise it never will be, and holds no stake."""
        standings = await self._town.standings([each for each in plan.account_ids if each])
        refusals = {
            account_id: refusal
            for account_id, standing in standings.items()
            if (refusal := eligibility.refusal(standing, plan.terms, plan.place))
        }
        refusals |= dict.fromkeys(plan.outpriced, Refused("PRICE_CHANGED", price=plan.terms.stake))
        if refusals or (plan.slot and self._backend.clock.now() >= plan.slot.start_by):
            # An earlier run may have found them all in order, and gone further.
            if not await self._games.abandon(plan.match_id):
                return None
        else:
            if plan.terms.stake:
                decision = await self._ledger.post(_stakes(plan))
                if decision.refusal:
                    return {short.account_id: _unpaid(short) for short in decision.shortfalls}
                crashpoints.reach("seat.after_stakes")
            if await self._games.create(_creation(plan, standings)):
                return None
        if plan.terms.stake:
            await self._ledger.post(ledger.refund(plan.match_id))
        return refusals

    async def _give_up(self, run: Run[Plan], refusals: Refusals) -> None:
        """Those at fault are told why, and the others get their place back."""
        plan = run.plan
        async with run.finish() as tx:
            await self.lock_queue(tx, plan.terms, plan.place)
            await tables.vacate(tx, plan.match_id)
            returned = await tx.rows(
                """
                UPDATE tickets SET match_id = NULL, state = 'waiting',
                    failed_seatings = failed_seatings + %(our_fault)s::integer,
                    table_id = CASE WHEN NOT from_queue THEN table_id END,
                    seat = CASE WHEN NOT from_queue THEN seat END
                WHERE table_id = %(table)s AND match_id = %(match)s AND state = 'seating'
                RETURNING id, account_id, failed_seatings
                """,
                {"table": plan.table_id, "match": plan.match_id, "our_fault": not refusals},
            )
            for ticket in returned:
                if ticket.account_id in refusals:
                    await tickets.refuse(tx, [ticket.id], refusals[ticket.account_id])
                elif ticket.failed_seatings >= MAX_FAILED_SEATINGS:
                    await tickets.refuse(tx, [ticket.id], Refused("SEATING_FAILED"))
            for failed in self.on_failure:
                await failed(tx, plan.match_id)
            await self.fill_table(tx, plan.table_id, plan.terms, plan.place)
            await self.fill_from_queue(tx, plan.terms, plan.place)
        for ticket in returned:
            self._bus.tell([ticket.account_id], "ticket", ticket.id)


def _unpaid(short: ledger_pb2.Shortfall) -> Refused:
    return Refused(
        short.reason, currency=short.currency, needed=short.needed, balance=short.balance
    )


def _stakes(plan: Plan) -> ledger_pb2.Entry:
    terms = plan.terms
    payers = [ledger.player(each) if each else HOUSE for each in plan.account_ids]
    return ledger.stakes(plan.match_id, payers, terms.stake, terms.currency, "entry")


def _creation(plan: Plan, standings: Mapping[str, Standing]) -> matches_pb2.CreateMatchRequest:
    request = matches_pb2.CreateMatchRequest(
        match_id=plan.match_id,
        mode=plan.terms.name,
        players=[standings.get(each, Standing()).seat for each in plan.account_ids],
        ruleset_id=plan.terms.ruleset_id,
        carry=plan.carry,
    )
    if plan.slot:
        request.terms = msgspec.json.encode({"ends_at": plan.slot.ends_at})
    return request
