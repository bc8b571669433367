"""What matchmaking must know of a player before it seats him."""

from collections.abc import Sequence

from kermesse.core.v1.matches_pb2 import Seat
from kermesse.social.v1.town_pb2 import Standing
from kermesse_social.moderation import in_force
from kermesse_social.ruleset import JAIL
from kermesse_social.town import Town


async def of(town: Town, account_ids: Sequence[str]) -> dict[str, Standing]:
    now = town.now()
    banned = await in_force.among(town.db, account_ids, "ban", now)
    rows = await town.db.rows(
        """
        SELECT id, name, automated, owner_id IS NOT NULL AS owned_bot,
               place, deleted_at IS NOT NULL AS deleted,
               (extract(epoch FROM created_at) * 1000)::bigint AS created_at,
               EXISTS (SELECT FROM effects WHERE account_id = accounts.id
                       AND effects.name = 'vip' AND ends_at > %(now)s) AS vip,
               (SELECT json_object_agg(slot, item) FROM belongings
                WHERE account_id = accounts.id AND equipped) AS equipment,
               (SELECT json_object_agg(split_part(feats.name, '.', 1), count) FROM feats
                WHERE account_id = accounts.id AND feats.name LIKE '%%.finished') AS finished
        FROM accounts JOIN residents ON account_id = id WHERE id = ANY (%(ids)s)
        """,
        {"ids": list(account_ids), "now": now},
    )
    return {
        row.id: Standing(
            seat=Seat(
                account_id=row.id,
                name=row.name,
                vip=row.vip,
                automated=row.automated,
                **row.equipment or {},
            ),
            place=row.place,
            jailed=row.place == JAIL,
            barred=row.deleted or row.id in banned,
            finished=row.finished,
            created_at=row.created_at,
            owned_bot=row.owned_bot,
        )
        for row in rows
    }
