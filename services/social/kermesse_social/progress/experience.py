"""Experience comes from finished matches. Each game says how much."""

from kermesse.core.v1.matches_pb2 import MatchFinished
from kermesse_core.bus import Bus
from kermesse_core.database import Transaction


async def award(bus: Bus, tx: Transaction, finished: MatchFinished) -> None:
    summary = finished.summary
    # Sorted, so that two games' events lock their players in the same order.
    earnings = sorted(
        (seat.account_id, result.experience)
        for seat, result in zip(summary.seats, summary.results, strict=True)
        if seat.account_id and result.experience > 0
    )
    for account_id, earned in earnings:
        await tx.execute(
            "UPDATE accounts SET experience = experience + %(earned)s WHERE id = %(id)s",
            {"id": account_id, "earned": earned},
        )
    if earnings:
        tx.after_commit(lambda: bus.tell([account_id for account_id, _ in earnings], "me"))
