"""Test mode's clock, which only moves forward."""

from kermesse.core.v1.events_pb2 import ClockMoved
from kermesse_core.backend import Backend
from kermesse_core.errors import Refused
from kermesse_core.instants import DAY

# Far short of the year 9999, past which dates cannot be worked out.
MAX_OFFSET_MS = 36_500 * DAY


async def move(backend: Backend, account_id: str, move_id: str, advance_ms: int) -> None:
    names = {"account": account_id, "id": move_id, "advance": advance_ms}
    async with backend.db.transaction() as tx:
        offset_ms: int = await tx.value("SELECT offset_ms FROM clock FOR UPDATE")
        earlier: int | None = await tx.value(
            "SELECT advance_ms FROM clock_moves WHERE account_id = %(account)s AND id = %(id)s",
            names,
        )
        if earlier is None:
            offset_ms += advance_ms
            if offset_ms > MAX_OFFSET_MS:
                raise Refused("CLOCK_TOO_FAR", max_ms=MAX_OFFSET_MS)
            await tx.execute(
                "INSERT INTO clock_moves VALUES (%(account)s, %(id)s, %(advance)s)", names
            )
            await backend.outbox.add(tx, ClockMoved(offset_ms=offset_ms))
        elif earlier != advance_ms:
            raise Refused("REQUEST_ID_REUSED")
        await backend.clock.follow(tx, ClockMoved(offset_ms=offset_ms))
