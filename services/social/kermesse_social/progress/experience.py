"""What finished matches and tournaments leave their players with. Each game says how much."""

from kermesse.core.v1.matches_pb2 import MatchFinished, Result, Seat, Summary
from kermesse.matchmaking.v1.tournaments_pb2 import TournamentMatchScored, TournamentPlaced
from kermesse_core.database import Transaction
from kermesse_core.instants import calendar_day
from kermesse_social import people
from kermesse_social.progress import achievements, feats, records
from kermesse_social.shop import belongings
from kermesse_social.town import Town

PODIUM = 3


async def after_match(town: Town, tx: Transaction, finished: MatchFinished) -> None:
    summary = finished.summary
    held = await people.lock(tx, *(seat.account_id for seat in summary.seats))
    known = await tx.value(
        "SELECT ARRAY(SELECT id FROM accounts WHERE id = ANY (%(ids)s) AND deleted_at IS NULL)",
        {"ids": list(held)},
    )
    for seat, result in zip(summary.seats, summary.results, strict=True):
        if seat.account_id not in known:
            continue
        if not result.voided:
            await records.count(tx, seat.account_id, summary.game, result)
            if seat.deck and summary.game == belongings.DECK_GAME:
                await belongings.wear_deck(town, tx, seat.account_id, seat.deck)
        if result.experience or result.feats:
            await _award(town, tx, summary, seat, result)


async def after_scoring(town: Town, tx: Transaction, scored: TournamentMatchScored) -> None:
    await _add_tournament_experience(town, tx, scored.account_id, scored.experience)


async def after_placing(town: Town, tx: Transaction, placed: TournamentPlaced) -> None:
    await _add_tournament_experience(town, tx, placed.account_id, placed.experience)
    done = {"completed": True, "podium": placed.place <= PODIUM, "won": placed.place == 1}
    names = [f"tournament.{name}" for name, holds in done.items() if holds]
    counts = await feats.add(tx, placed.account_id, names)
    await achievements.advance(town, tx, placed.account_id, 0, counts)


async def had_today(town: Town, account_id: str) -> dict[str, str]:
    rows = await town.db.rows(
        "SELECT name, match_id FROM dailies WHERE account_id = %(id)s AND day = %(today)s",
        {"id": account_id, "today": calendar_day(town.now(), town.rules.day_zone)},
    )
    return dict(rows)


async def _award(town: Town, tx: Transaction, summary: Summary, seat: Seat, result: Result) -> None:
    account_id = seat.account_id
    gained = result.experience * (town.rules.effects.vip_experience_times if seat.vip else 1)
    if gained and result.daily and not await _first_today(town, tx, summary, seat, result.daily):
        gained = 0
    counts = await feats.add(tx, account_id, [f"{summary.game}.{name}" for name in result.feats])
    await achievements.advance(town, tx, account_id, gained, counts)
    town.tell(tx, [account_id], "me")


async def _first_today(
    town: Town, tx: Transaction, summary: Summary, seat: Seat, daily: str
) -> bool:
    changed = await tx.execute(
        """
        INSERT INTO dailies VALUES (%(id)s, %(name)s, %(day)s, %(match)s)
        ON CONFLICT (account_id, name) DO UPDATE SET day = %(day)s, match_id = %(match)s
        WHERE dailies.day < %(day)s
        """,
        {
            "id": seat.account_id,
            "name": f"{summary.game}.{daily}",
            "day": calendar_day(summary.finished_at, town.rules.day_zone),
            "match": summary.match_id,
        },
    )
    return bool(changed)


async def _add_tournament_experience(
    town: Town, tx: Transaction, account_id: str, gained: int
) -> None:
    await tx.execute(
        """
        UPDATE residents SET tournament_experience = tournament_experience + %(gained)s
        WHERE account_id = %(id)s
        """,
        {"id": account_id, "gained": gained},
    )
    town.tell(tx, [account_id], "me")
