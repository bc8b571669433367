"""Tournaments, on the noticeboard."""

from kermesse.core.v1.noticeboard_pb2 import AgendaItem, Attraction
from kermesse_core.instants import Instant
from kermesse_core.noticeboard import MAX_ITEMS
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments.tournament import Tournament


async def agenda(desk: Desk, account_id: str) -> list[AgendaItem]:
    return await _entered(desk, account_id) + await _partnerships(desk, account_id)


async def attractions(desk: Desk) -> list[Attraction]:
    now = desk.backend.clock.now()
    rows = await desk.backend.db.rows(
        """
        SELECT * FROM tournaments
        WHERE state = 'knockout' OR state = 'planned' AND closes_at > %(now)s
        ORDER BY opens_at, id LIMIT %(most)s
        """,
        {"now": now, "most": MAX_ITEMS},
    )
    return [
        Attraction(
            kind=kind,
            id=event.id,
            game=event.format.game,
            text=event.format.title,
            until=until,
            count=event.teams,
        )
        for event in map(Tournament.of, rows)
        for kind, until in [_stage(event, now)]
    ]


def _stage(event: Tournament, now: Instant) -> tuple[str, Instant]:
    if event.state == "knockout":
        return "knockout", 0
    if now < event.opens_at:
        return "tournament_soon", event.opens_at
    return "tournament", event.closes_at


def _item(kind: str, event: Tournament, until: Instant, *, awaits: bool) -> AgendaItem:
    game, title = event.format.game, event.format.title
    return AgendaItem(kind=kind, id=event.id, game=game, text=title, until=until, awaits_you=awaits)


async def _entered(desk: Desk, account_id: str) -> list[AgendaItem]:
    now = desk.backend.clock.now()
    rows = await desk.backend.db.rows(
        """
        SELECT tournaments.*, finished, walkover_at
        FROM tournaments JOIN entrants ON tournament_id = id AND account_id = %(me)s
        LEFT JOIN ties ON ties.tournament_id = id AND ties.state = 'waiting'
                      AND array_position(qualified, account_id) = ANY (seeds)
        WHERE tournaments.state = 'planned' AND closes_at > %(now)s
           OR tournaments.state = 'knockout' AND ties.state IS NOT NULL
        ORDER BY opens_at, id LIMIT %(most)s
        """,
        {"me": account_id, "now": now, "most": MAX_ITEMS},
    )
    items = []
    for row in rows:
        event = Tournament.of(row)
        kind, until = _stage(event, now)
        has_more = kind == "tournament" and (bool(event.cup) or row.finished < event.format.matches)
        awaits = has_more or kind == "knockout"
        items.append(_item(kind, event, until or row.walkover_at or 0, awaits=awaits))
    return items


async def _partnerships(desk: Desk, account_id: str) -> list[AgendaItem]:
    rows = await desk.backend.db.rows(
        """
        SELECT tournaments.*, inviter
        FROM partner_invitations JOIN tournaments ON id = tournament_id
        WHERE invitee = %(me)s AND state = 'planned' AND closes_at > %(now)s AND NOT EXISTS (
            SELECT FROM entrants WHERE tournament_id = id AND account_id IN (inviter, invitee)
        )
        ORDER BY opens_at, inviter LIMIT %(most)s
        """,
        {"me": account_id, "now": desk.backend.clock.now(), "most": MAX_ITEMS},
    )
    inviters = await desk.town.standings([row.inviter for row in rows]) if rows else {}
    items = []
    for row in rows:
        if not (inviter := inviters[row.inviter]).barred:
            items.append(_item("partnership", Tournament.of(row), row.closes_at, awaits=True))
            items[-1].who = inviter.seat.name
    return items
