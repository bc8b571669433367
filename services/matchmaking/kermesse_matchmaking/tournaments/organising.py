"""What organisers do. A change is checked before it applies, and a repeat is not logged again."""

import re
from functools import cache
from zoneinfo import available_timezones

import msgspec
from google.protobuf.message import Message

from kermesse.core.v1.link_pb2 import Caller
from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core.database import Queries, Transaction
from kermesse_core.errors import Invalid, Refused
from kermesse_core.instants import DAY, MINUTE, Instant
from kermesse_core.rpc import protojson
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import calendar, formats, tournament
from kermesse_matchmaking.tournaments.tournament import Tournament, stored_format

MAX_WINDOWS = 20
MAX_TOURNAMENTS = 100
SHORTEST_MS, LONGEST_MS = MINUTE, 7 * DAY

_ID = re.compile(r"[a-z0-9][a-z0-9-]*")
_FIXED_ONCE_ENTERED = ("game", "mode", "bot_accounts")
_FIXED_ONCE_OPEN = (*_FIXED_ONCE_ENTERED, "matches", "replays", "prizes", "cup")
_zones = cache(available_timezones)


async def schedule(db: Queries) -> pb.Schedule:
    return pb.Schedule(windows=(await calendar.windows(db)).values())


async def put_window(desk: Desk, organiser: Caller, window: pb.Window) -> None:
    _check_id(window.window_id, "window_id")
    if window.zone not in _zones():
        raise Invalid("UNKNOWN_TIME_ZONE")
    await formats.check(desk.games, window.format)
    async with desk.backend.db.transaction() as tx:
        await calendar.lock(tx)
        windows = await calendar.windows(tx)
        if windows.get(window.window_id) == window:
            return
        if len(windows.keys() | {window.window_id}) > MAX_WINDOWS:
            raise Refused("TOO_MANY_WINDOWS", max=MAX_WINDOWS)
        await calendar.put(tx, window, desk.backend.clock.now())
        await _log(desk, tx, organiser, "schedule_window", window.window_id, window)


async def delete_window(desk: Desk, organiser: Caller, window_id: str) -> None:
    values = {"id": window_id}
    async with desk.backend.db.transaction() as tx:
        await calendar.lock(tx)
        if row := await tx.row("SELECT * FROM windows WHERE id = %(id)s FOR UPDATE", values):
            await calendar.unplan(tx, window_id, desk.backend.clock.now())
            await tx.execute("DELETE FROM windows WHERE id = %(id)s", values)
            await _log(desk, tx, organiser, "remove_window", window_id, calendar.window_of(row))


async def put_tournament(desk: Desk, organiser: Caller, wanted: pb.PutTournamentRequest) -> None:
    _check_id(wanted.tournament_id, "tournament_id")
    if not SHORTEST_MS <= wanted.closes_at - wanted.opens_at <= LONGEST_MS:
        raise Invalid("WRONG_WINDOW", min_ms=SHORTEST_MS, max_ms=LONGEST_MS)
    await formats.check(desk.games, wanted.format)
    values = {
        "id": wanted.tournament_id,
        "format": stored_format(wanted.format),
        "opens": wanted.opens_at,
        "closes": wanted.closes_at,
    }
    async with desk.backend.db.transaction() as tx:
        await calendar.lock(tx)
        row = await tx.row("SELECT * FROM tournaments WHERE id = %(id)s FOR NO KEY UPDATE", values)
        now = desk.backend.clock.now()
        if row:
            event = Tournament.of(row)
            stands = event.opens_at, event.closes_at, event.format
            if stands == (wanted.opens_at, wanted.closes_at, wanted.format):
                return
            _check_change(event, wanted, now)
        elif (
            await tx.value("SELECT count(*) FROM tournaments WHERE state = 'planned'")
            >= MAX_TOURNAMENTS
        ):
            raise Refused("TOO_MANY_TOURNAMENTS", max=MAX_TOURNAMENTS)
        if wanted.closes_at <= now:
            raise Refused("WINDOW_PASSED")
        await tx.execute(
            """
            WITH of_another_mode AS (
                DELETE FROM partner_invitations USING tournaments
                WHERE id = %(id)s AND tournament_id = id
                  AND format->'mode' <> %(format)s::jsonb->'mode'
            )
            INSERT INTO tournaments (id, format, opens_at, closes_at)
            VALUES (%(id)s, %(format)s, %(opens)s, %(closes)s)
            ON CONFLICT (id) DO UPDATE
            SET format = %(format)s, opens_at = %(opens)s, closes_at = %(closes)s
            """,
            values,
        )
        await _log(desk, tx, organiser, "schedule_tournament", wanted.tournament_id, wanted)


async def end_tournament(desk: Desk, organiser: Caller, tournament_id: str) -> None:
    async with desk.backend.db.transaction() as tx:
        event = await tournament.lock(tx, tournament_id)
        now = desk.backend.clock.now()
        values = {"id": event.id, "now": now}
        if event.is_open(now):
            await tx.execute("UPDATE tournaments SET closes_at = %(now)s WHERE id = %(id)s", values)
            await desk.backend.log_staff(tx, organiser, "close_tournament", event.id)
        elif not event.is_closed(now):
            await tx.execute(
                """
                WITH void AS (DELETE FROM partner_invitations WHERE tournament_id = %(id)s)
                UPDATE tournaments SET state = 'cancelled' WHERE id = %(id)s
                """,
                values,
            )
            await desk.backend.log_staff(tx, organiser, "cancel_tournament", event.id)
            entrants = await tx.rows(
                "SELECT account_id FROM entrants WHERE tournament_id = %(id)s", values
            )
            tournament.tell(tx, desk.bus, event.id, [each.account_id for each in entrants])


def _check_id(name: str, field: str) -> None:
    if not _ID.fullmatch(name):
        raise Invalid("INVALID_ID", field=field)


def _check_change(event: Tournament, wanted: pb.PutTournamentRequest, now: Instant) -> None:
    event.require_not_closed(now)
    is_open = event.is_open(now)
    if is_open and wanted.opens_at != event.opens_at:
        raise Refused("FORMAT_FIXED", field="opens_at")
    # The qualifiers in play have been told when to stop.
    if is_open and event.cup and wanted.closes_at != event.closes_at:
        raise Refused("FORMAT_FIXED", field="closes_at")
    for field in _FIXED_ONCE_OPEN if is_open else _FIXED_ONCE_ENTERED if event.teams else ():
        if getattr(wanted.format, field) != getattr(event.format, field):
            raise Refused("FORMAT_FIXED", field=field)


async def _log(
    desk: Desk, tx: Transaction, organiser: Caller, action: str, target: str, detail: Message
) -> None:
    fields = msgspec.json.decode(protojson.dumps(detail))
    await desk.backend.log_staff(tx, organiser, action, target, **fields)
