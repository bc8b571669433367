"""Tournaments as one player sees them."""

from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse.matchmaking.v1.matchmaking_pb2 import Waiter
from kermesse_core import paging
from kermesse_core.database import Queries
from kermesse_core.instants import Instant
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import ranking, tournament, waiting
from kermesse_matchmaking.tournaments.cup import meetings, showing
from kermesse_matchmaking.tournaments.series import scores
from kermesse_matchmaking.tournaments.series.lineups import lineups
from kermesse_matchmaking.tournaments.tournament import Tournament

MOST_LISTED = 50
MOST_SCORES = 100


async def listing(
    db: Queries, account_id: str, request: paging.Asked, now: Instant
) -> pb.ListTournamentsResponse:
    finished = await db.rows(
        """
        SELECT * FROM tournaments WHERE finish_number < %(before)s AND teams > 0
        ORDER BY finish_number DESC LIMIT %(most)s
        """,
        {"before": paging.before(request.page_token), "most": paging.size(request) + 1},
    )
    past, next_token = paging.cut(finished, paging.size(request), "finish_number")
    answer = pb.ListTournamentsResponse(
        past=[Tournament.of(row).describe(now) for row in past], next_page_token=next_token, now=now
    )
    if not request.page_token:
        current = await db.rows(
            """
            SELECT * FROM tournaments WHERE state IN ('planned', 'knockout', 'paying')
            UNION ALL
            SELECT tournaments.* FROM entrants JOIN tournaments ON id = tournament_id
            WHERE account_id = %(me)s AND state = 'cancelled' AND closes_at > %(now)s
            ORDER BY opens_at, id
            """,
            {"me": account_id, "now": now},
        )
        answer.current.extend(Tournament.of(row).describe(now) for row in current)
    listed = {each.tournament_id: each for each in (*answer.current, *answer.past)}
    for tournament_id, part in await db.rows(
        """
        SELECT tournament_id, 'registered' AS part FROM entrants
        WHERE account_id = %(me)s AND tournament_id = ANY (%(ids)s)
        UNION SELECT tournament_id, 'invited' FROM partner_invitations
        WHERE invitee = %(me)s AND tournament_id = ANY (%(ids)s)
        """,
        {"me": account_id, "ids": list(listed)},
    ):
        setattr(listed[tournament_id], part, True)
    return answer


async def view(desk: Desk, tournament_id: str, account_id: str) -> pb.TournamentView:
    event = await tournament.find(desk.backend.db, tournament_id)
    answer = await _entry(desk.backend.db, event, account_id, desk.backend.clock.now())
    if event.state in ("planned", "knockout"):
        await _add_hall(desk, answer, event, account_id)
    if event.cup:
        in_play = {each.match_id for each in answer.in_play}
        answer.bracket.extend(await showing.rounds(desk.backend.db, event, event.cup, in_play))
    return answer


async def entries(
    db: Queries, account_id: str, request: paging.Asked, now: Instant
) -> pb.ListEntriesResponse:
    rows = await db.rows(
        """
        SELECT tournament_id, team_id FROM entrants
        WHERE account_id = %(me)s AND team_id < %(before)s ORDER BY team_id DESC LIMIT %(most)s
        """,
        {
            "me": account_id,
            "before": paging.before(request.page_token),
            "most": paging.size(request) + 1,
        },
    )
    page, next_token = paging.cut(rows, paging.size(request), "team_id")
    events = [await tournament.find(db, row.tournament_id) for row in page]
    return pb.ListEntriesResponse(
        entries=[await _entry(db, event, account_id, now) for event in events],
        next_page_token=next_token,
    )


async def _entry(
    db: Queries, event: Tournament, account_id: str, now: Instant
) -> pb.TournamentView:
    team = await ranking.team_of(db, event, account_id)
    answer = pb.TournamentView(tournament=event.describe(now), team=team, now=now)
    if team:
        answer.tournament.registered = True
        if event.cup:
            answer.meetings.extend(await meetings.of_player(db, event.id, account_id, MOST_SCORES))
        else:
            answer.scores.extend(await scores.of_player(db, event, account_id, MOST_SCORES))
    return answer


async def _add_hall(
    desk: Desk, answer: pb.TournamentView, event: Tournament, account_id: str
) -> None:
    db = desk.backend.db
    invitations = await db.rows(
        """
        SELECT inviter AS other, true AS is_to_me FROM partner_invitations
        WHERE (invitee, tournament_id) = (%(me)s, %(id)s)
        UNION ALL SELECT invitee, false FROM partner_invitations
        WHERE (inviter, tournament_id) = (%(me)s, %(id)s)
        """,
        {"me": account_id, "id": event.id},
    )
    standings = await desk.town.standings([account_id, *(row.other for row in invitations)])
    for other, is_to_me in invitations:
        if not standings[other].barred:
            friends = answer.invited_by if is_to_me else answer.invited
            friends.add(account_id=other, name=standings[other].seat.name)
    answer.tournament.invited = bool(answer.invited_by)

    terms = await desk.games.terms(event.format.game, event.format.mode)
    queue = await waiting.listed(db, event.id)
    answer.waiting.extend(Waiter(account_id=t.account_id, name=t.name) for t in queue[:MOST_LISTED])
    for lineup in () if event.cup else lineups(queue, event, terms):
        if any(t.account_id == account_id for side in lineup.sides for t in side.tickets):
            answer.house_bots_at = lineup.starts_at or 0
    if terms.place in ("", standings[account_id].place):
        answer.in_play.extend(await _in_play(db, event))


async def _in_play(db: Queries, event: Tournament) -> list[pb.TournamentMatch]:
    rows = await db.rows(
        """
        SELECT match_id, account_ids, (
            SELECT json_object_agg(account_id, name) FROM entrants
            WHERE tournament_id = %(id)s AND account_id = ANY (account_ids)
        ) AS names
        FROM tournament_matches AS match
        WHERE tournament_id = %(id)s AND EXISTS (
            SELECT FROM tickets
            WHERE account_id = ANY (account_ids) AND state = 'seated' AND match_id = match.match_id
        )
        ORDER BY number DESC LIMIT %(most)s
        """,
        {"id": event.id, "most": MOST_LISTED},
    )
    return [
        pb.TournamentMatch(
            match_id=row.match_id,
            seats=[Waiter(account_id=each, name=row.names.get(each)) for each in row.account_ids],
        )
        for row in rows
    ]
