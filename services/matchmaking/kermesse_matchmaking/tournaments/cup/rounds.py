"""A knockout from its draw to its final table."""

from collections.abc import Sequence
from dataclasses import replace

from kermesse.matchmaking.v1.tournaments_pb2 import Cup
from kermesse_core import noticeboard
from kermesse_core.database import Queries, Transaction
from kermesse_matchmaking import eligibility
from kermesse_matchmaking.asking import Desk
from kermesse_matchmaking.tournaments import ranking, tournament
from kermesse_matchmaking.tournaments.cup import bracket, ties
from kermesse_matchmaking.tournaments.cup.bracket import Seeds
from kermesse_matchmaking.tournaments.tournament import Tournament

MODE = "knockout"


async def ineligible(desk: Desk, event: Tournament, account_ids: Sequence[str]) -> set[str]:
    """Those who may not sit down to a knockout match: the jailed and the banned."""
    if not account_ids:
        return set()
    terms = await desk.games.terms(event.format.game, MODE)
    standings = await desk.town.standings(account_ids)
    return {who for who, each in standings.items() if eligibility.refusal(each, terms, terms.place)}


async def contenders(db: Queries, event: Tournament) -> list[str]:
    """Those with a place in the table, the best first."""
    placed = [team.id for place, team in await ranking.top(db, event, event.teams) if place]
    query = "SELECT team_id, account_id FROM entrants WHERE team_id = ANY (%(teams)s)"
    accounts = dict(await db.rows(query, {"teams": placed}))
    return [accounts[team_id] for team_id in placed]


async def draw(
    desk: Desk, tx: Transaction, event: Tournament, cup: Cup, passed_over: set[str]
) -> bool:
    """The tournament is locked, and its last qualifier is scored. False if nobody qualifies."""
    await tx.execute(
        """
        UPDATE teams SET ranked = false FROM entrants
        WHERE teams.id = team_id AND entrants.tournament_id = %(id)s AND account_id = ANY (%(out)s)
        """,
        {"id": event.id, "out": list(passed_over)},
    )
    if not (qualified := (await contenders(tx, event))[: cup.qualifiers]):
        return False
    await tx.execute(
        "UPDATE tournaments SET state = 'knockout', qualified = %(qualified)s WHERE id = %(id)s",
        {"id": event.id, "qualified": qualified},
    )
    drawn = replace(event, qualified=qualified)
    await _open(desk, tx, drawn, 1, bracket.first_round(cup, len(qualified)))
    return True


async def advance(desk: Desk, tx: Transaction, event: Tournament) -> bool:
    """Follows a decided round with the next. True once the final has ordered the table."""
    latest = await ties.latest_round(tx, event.id)
    if not all(map(ties.is_decided, latest)):
        return False
    if len(latest) > 1:
        pairings = bracket.next_round([tie.winner for tie in latest])
        await _open(desk, tx, event, latest[0].round + 1, pairings)
        return False
    await tx.execute(
        """
        UPDATE teams SET reached = 1 + (
            SELECT count(*) FROM ties WHERE tournament_id = %(id)s AND winner = seed
        )
        FROM unnest(%(qualified)s::text[]) WITH ORDINALITY AS seeded (account_id, seed)
             JOIN entrants USING (account_id)
        WHERE teams.id = team_id AND entrants.tournament_id = %(id)s
        """,
        {"id": event.id, "qualified": event.qualified},
    )
    return True


def summon(desk: Desk, tx: Transaction, event: Tournament, account_ids: Sequence[str]) -> None:
    tx.after_commit(lambda: desk.bus.tell(account_ids, noticeboard.TOPIC, event.id))


async def _open(
    desk: Desk, tx: Transaction, event: Tournament, round: int, pairings: Sequence[Seeds]
) -> None:
    await ties.add_round(tx, event.id, round, pairings)
    tournament.tell(tx, desk.bus, event.id, event.qualified)
    playing = [seed for seeds in pairings if len(seeds) == 2 for seed in seeds]
    summon(desk, tx, event, ties.players(event, playing))
