"""The `matchmaking` service: tickets, tables and tournaments for any game, and Ardoise's own."""

from functools import partial

from pydantic import Field

from kermesse.core.v1 import matches_pb2
from kermesse.matchmaking.v1 import matchmaking_pb2
from kermesse_core.database import Transaction
from kermesse_core.noticeboard import Noticeboard
from kermesse_core.presence import ACCOUNTS
from kermesse_core.process import Process
from kermesse_core.service import Service
from kermesse_core.settings import Settings
from kermesse_matchmaking import MIGRATIONS, notices, tables, tickets
from kermesse_matchmaking.ardoise import feature as ardoise
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Games
from kermesse_matchmaking.review import Review
from kermesse_matchmaking.rpcs import Matchmaking
from kermesse_matchmaking.seating import Seating
from kermesse_matchmaking.tournaments import feature as tournaments
from kermesse_matchmaking.town import Town


class MatchmakingSettings(Settings):
    # A waiting ticket lapses this long after its owner's last request or open socket.
    ticket_ms: int = Field(default=60_000, ge=1000)


async def build(process: Process[MatchmakingSettings]) -> None:
    backend, bus, settings = process.backend, process.bus, process.settings
    db, clock = backend.db, backend.clock
    presence = process.presence(ACCOUNTS)

    async def settled(tx: Transaction, event: matches_pb2.MatchSettled) -> None:
        played = await tables.release(tx, event.match_id, event.carry, clock.now())
        tx.after_commit(lambda: tables.tell(bus, played))

    async def gone(accounts: list[str]) -> None:
        lapsed = await tickets.lapse(db, accounts, clock.now() - settings.ticket_ms)
        await tickets.tell_ended(db, bus, lapsed, clock.now())
        # A ticket that is being seated may yet come back to wait.
        for account_id in set(accounts).intersection(await tickets.waiting_accounts(db)):
            presence.touch(account_id)

    games, town = Games(backend.peers, settings.games), Town(backend.peers)
    desk = Desk(backend, bus, process.background, games, town, Seating(backend, bus, games, town))
    await Review(desk).follow()
    backend.rpc.add(matchmaking_pb2.DESCRIPTOR.services_by_name["Matchmaking"], Matchmaking(desk))
    hosts = set(settings.games.values())
    board = Noticeboard(backend)
    board.agendas.append(partial(notices.agenda, db))
    board.attractions.append(partial(notices.queues, db))
    await tournaments.install(desk, process.background, board, settings.games)
    await ardoise.install(desk, process.background, board, settings.games.get("ardoise"))
    for host in hosts:
        await backend.inbox.on(host, matches_pb2.MatchSettled, settled)
    waiting = partial(tickets.waiting_accounts, db)
    presence.watch(settings.ticket_ms, waiting, gone, backend.rpc.hears_players)
    tickets.watch(backend.vitals)
    process.background.every(3600, "old tickets", lambda: tickets.forget_old(db, clock.now()))


SERVICE = Service("matchmaking", MatchmakingSettings, build, MIGRATIONS)
