"""Adds tournaments to the service."""

from collections.abc import Iterable

from kermesse.core.v1.matches_pb2 import MatchFinished
from kermesse.matchmaking.v1.tournaments_pb2 import DESCRIPTOR
from kermesse_core.background import Background
from kermesse_core.database import Transaction
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import scoring
from kermesse_matchmaking.tournaments.rpcs import Organising, Tournaments
from kermesse_matchmaking.tournaments.upkeep import Upkeep

SWEEP_SECONDS = 0.5


async def install(desk: Desk, background: Background, hosts: Iterable[str]) -> None:
    backend = desk.backend
    sweeps = background.every(SWEEP_SECONDS, "tournaments", Upkeep(desk).sweep)

    async def finished(tx: Transaction, event: MatchFinished) -> None:
        if await scoring.count(desk, tx, event):
            tx.after_commit(sweeps.wake)

    for host in hosts:
        await backend.inbox.on(host, MatchFinished, finished)
    desk.seating.on_failure.append(scoring.take_off)
    backend.rpc.add(DESCRIPTOR.services_by_name["Tournaments"], Tournaments(desk))
    backend.rpc.add(DESCRIPTOR.services_by_name["Organising"], Organising(desk))
