"""Adds tournaments to the service."""

from collections.abc import Mapping
from functools import partial

from kermesse.core.v1.matches_pb2 import MatchFinished
from kermesse.matchmaking.v1.tournaments_pb2 import DESCRIPTOR
from kermesse_core.background import Background
from kermesse_core.database import Transaction
from kermesse_core.noticeboard import Noticeboard
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import notices, scoring
from kermesse_matchmaking.tournaments.cup.built_in import BuiltInWindow
from kermesse_matchmaking.tournaments.rpcs import Organising, Tournaments
from kermesse_matchmaking.tournaments.upkeep import Upkeep

SWEEP_SECONDS = 0.5
RULESET_SECONDS = 5


async def install(
    desk: Desk, background: Background, board: Noticeboard, hosts: Mapping[str, str]
) -> None:
    """`hosts` has the service that runs each game."""
    backend = desk.backend
    sweeps = background.every(SWEEP_SECONDS, "tournaments", Upkeep(desk, background).sweep)

    async def finished(tx: Transaction, event: MatchFinished) -> None:
        if await scoring.count(desk, tx, event):
            tx.after_commit(sweeps.wake)

    for game in hosts:
        background.every(RULESET_SECONDS, f"{game} window", BuiltInWindow(desk, game).follow)
    for host in set(hosts.values()):
        await backend.inbox.on(host, MatchFinished, finished)
    board.agendas.append(partial(notices.agenda, desk))
    board.attractions.append(partial(notices.attractions, desk))
    desk.seating.on_failure.append(scoring.forget)
    backend.rpc.add(DESCRIPTOR.services_by_name["Tournaments"], Tournaments(desk))
    backend.rpc.add(DESCRIPTOR.services_by_name["Organising"], Organising(desk))
