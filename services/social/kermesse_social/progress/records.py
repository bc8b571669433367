"""What a player has done in each game."""

from kermesse.core.v1.matches_pb2 import Result
from kermesse.social.v1.profiles_pb2 import GameRecord
from kermesse_core.database import Queries, Transaction
from kermesse_social.fair.stalls import Stalls


async def count(tx: Transaction, account_id: str, game: str, result: Result) -> None:
    await tx.execute(
        """
        INSERT INTO records VALUES (%(id)s, %(game)s, 1, %(won)s, %(drawn)s)
        ON CONFLICT (account_id, game) DO UPDATE SET matches = records.matches + 1,
            wins = records.wins + excluded.wins, draws = records.draws + excluded.draws
        """,
        {
            "id": account_id,
            "game": game,
            "won": int(result.verdict == "win"),
            "drawn": int(result.verdict == "draw"),
        },
    )


async def of(db: Queries, stalls: Stalls, account_id: str) -> list[GameRecord]:
    rows = await db.rows(
        "SELECT game, matches, wins, draws FROM records WHERE account_id = %(id)s",
        {"id": account_id},
    )
    records = {game: GameRecord(game=game) for game in stalls.hosts}
    records |= {row.game: GameRecord(**row._asdict()) for row in rows}
    for distinction in await stalls.distinctions(account_id):
        if distinction.game in records:
            records[distinction.game].distinctions.append(distinction)
    return list(records.values())
