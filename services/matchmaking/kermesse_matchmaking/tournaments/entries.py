"""Who takes part: registering, finding a partner, and withdrawing."""

from collections.abc import Sequence

from kermesse.social.v1.town_pb2 import Standing
from kermesse_core.database import Queries, Row, Transaction
from kermesse_core.errors import Refused
from kermesse_matchmaking import eligibility
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.games import Terms
from kermesse_matchmaking.tournaments import tournament, waiting
from kermesse_matchmaking.tournaments.tournament import Tournament

MAX_TEAMS = 1000


async def team_of(db: Queries, tournament_id: str, account_id: str) -> list[Row]:
    """His entrant's row and his partner's. Empty unless he is registered."""
    return await db.rows(
        """
        SELECT * FROM entrants WHERE team_id = (
            SELECT team_id FROM entrants WHERE (account_id, tournament_id) = (%(me)s, %(id)s)
        )
        """,
        {"id": tournament_id, "me": account_id},
    )


async def register(desk: Desk, tournament_id: str, account_id: str) -> None:
    seen = await tournament.find(desk.backend.db, tournament_id)
    terms = await desk.games.terms(seen.format.game, seen.format.mode)
    standing = await desk.town.standing(account_id)
    async with desk.backend.db.transaction() as tx:
        event = await _lock_as_seen(tx, seen)
        if await team_of(tx, event.id, account_id):
            return
        event.require_not_closed(desk.backend.clock.now())
        if terms.team_size > 1:
            raise Refused("PARTNER_NEEDED")
        if refusal := _refusal(standing, terms, event):
            raise refusal
        await _enrol(tx, event, [standing])


async def offer_partnership(desk: Desk, tournament_id: str, account_id: str, other_id: str) -> None:
    """An offer to one who has made his own is its acceptance."""
    seen = await tournament.find(desk.backend.db, tournament_id)
    terms = await desk.games.terms(seen.format.game, seen.format.mode)
    standings = await desk.town.standings([account_id, other_id])
    are_friends = await desk.town.are_friends(account_id, other_id)
    pair = {"id": tournament_id, "me": account_id, "other": other_id}
    async with desk.backend.db.transaction() as tx:
        event = await _lock_as_seen(tx, seen)
        if team := await team_of(tx, event.id, account_id):
            if {member.account_id for member in team} == {account_id, other_id}:
                return
            raise Refused("ALREADY_REGISTERED")
        event.require_not_closed(desk.backend.clock.now())
        if terms.team_size != 2:
            raise Refused("NO_PARTNERS")
        if refusal := _refusal(standings[account_id], terms, event):
            raise refusal
        if not are_friends:
            raise Refused("NOT_FRIENDS")
        if await team_of(tx, event.id, other_id):
            raise Refused("PARTNER_TAKEN")
        if terms.place not in ("", standings[other_id].place):
            raise Refused("PARTNER_ELSEWHERE", place=terms.place)
        if _refusal(standings[other_id], terms, event):
            raise Refused("PARTNER_NOT_ADMITTED")

        if await tx.value(
            """
            SELECT true FROM partner_invitations
            WHERE (inviter, tournament_id, invitee) = (%(other)s, %(id)s, %(me)s)
            """,
            pair,
        ):
            await _enrol(tx, event, list(standings.values()))
            tournament.tell(tx, desk.bus, event.id, [other_id])
        elif await tx.execute(
            """
            INSERT INTO partner_invitations VALUES (%(id)s, %(me)s, %(other)s)
            ON CONFLICT DO NOTHING
            """,
            pair,
        ):
            tournament.tell(tx, desk.bus, event.id, [other_id])


async def decline_partnership(
    desk: Desk, tournament_id: str, account_id: str, other_id: str
) -> None:
    async with desk.backend.db.transaction() as tx:
        await tournament.lock(tx, tournament_id)
        if await tx.execute(
            """
            DELETE FROM partner_invitations WHERE tournament_id = %(id)s
              AND (inviter, invitee) IN ((%(me)s, %(other)s), (%(other)s, %(me)s))
            """,
            {"id": tournament_id, "me": account_id, "other": other_id},
        ):
            tournament.tell(tx, desk.bus, tournament_id, [other_id])


async def withdraw(desk: Desk, tournament_id: str, account_id: str) -> None:
    now = desk.backend.clock.now()
    async with desk.backend.db.transaction() as tx:
        event = await tournament.lock(tx, tournament_id)
        if not (team := await team_of(tx, event.id, account_id)):
            return
        event.require_not_closed(now)
        members = [member.account_id for member in team]
        values = {"id": event.id, "team": team[0].team_id, "members": members}
        # Or a bad start could be wiped out by registering again.
        if any(member.finished or member.dropped for member in team) or await tx.value(
            """
            SELECT true FROM tournament_matches
            WHERE tournament_id = %(id)s AND account_ids && %(members)s::text[] LIMIT 1
            """,
            values,
        ):
            raise Refused("ALREADY_PLAYED")
        await waiting.turn_away(tx, desk.bus, event.id, Refused("NOT_REGISTERED"), members)
        await tx.execute(
            """
            WITH gone AS (DELETE FROM teams WHERE id = %(team)s)
            UPDATE tournaments SET teams = teams - 1 WHERE id = %(id)s
            """,
            values,
        )
        tournament.tell(tx, desk.bus, event.id, members)


async def _lock_as_seen(tx: Transaction, seen: Tournament) -> Tournament:
    event = await tournament.lock(tx, seen.id)
    if (event.format.game, event.format.mode) != (seen.format.game, seen.format.mode):
        raise Refused("TOURNAMENT_CHANGED")
    return event


def _refusal(standing: Standing, terms: Terms, event: Tournament) -> Refused | None:
    if standing.seat.automated and not event.format.bot_accounts:
        return Refused("PEOPLE_ONLY")
    return eligibility.refusal(standing, terms, terms.place)


async def _enrol(tx: Transaction, event: Tournament, members: Sequence[Standing]) -> None:
    if event.teams >= MAX_TEAMS:
        raise Refused("TOURNAMENT_FULL", max=MAX_TEAMS)
    await tx.execute(
        """
        WITH team AS (
                 INSERT INTO teams (tournament_id, ranked) VALUES (%(id)s, %(ranked)s) RETURNING id
             ),
             counted AS (UPDATE tournaments SET teams = teams + 1 WHERE id = %(id)s),
             answered AS (
                 DELETE FROM partner_invitations WHERE tournament_id = %(id)s
                   AND (inviter = ANY (%(members)s) OR invitee = ANY (%(members)s))
             )
        INSERT INTO entrants (tournament_id, team_id, account_id, name, automated)
        SELECT %(id)s, team.id, member.*
        FROM team, unnest(%(members)s::text[], %(names)s::text[], %(bots)s::boolean[]) AS member
        """,
        {
            "id": event.id,
            # In a cup, a place comes with the first match.
            "ranked": not event.cup,
            "members": [member.seat.account_id for member in members],
            "names": [member.seat.name for member in members],
            "bots": [member.seat.automated for member in members],
        },
    )
