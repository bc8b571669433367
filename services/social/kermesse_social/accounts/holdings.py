"""Everything that social keeps of a player, in pages, without what is private to others."""

from itertools import accumulate
from typing import LiteralString

from kermesse_core import paging
from kermesse_core.database import Database

PAGE_ROWS = 200
PAGE_CHARACTERS = 200_000

# Each numbers its rows as `n`.
SECTIONS: dict[str, LiteralString] = {
    "account": """
        SELECT 1 AS n, id, name, former_names, created_at, automated, owner_id, experience,
               tournament_experience, place, destination,
               ARRAY(SELECT role FROM staff_roles WHERE account_id = id) AS staff_roles
        FROM accounts JOIN residents ON account_id = id WHERE id = %(me)s
    """,
    "sessions": """
        SELECT row_number() OVER (ORDER BY started_at) AS n, device, started_at, used_at
        FROM sessions WHERE account_id = %(me)s
    """,
    "bots": """
        SELECT row_number() OVER (ORDER BY created_at) AS n, id, name, created_at
        FROM accounts WHERE owner_id = %(me)s AND deleted_at IS NULL
    """,
    "friends": """
        SELECT row_number() OVER (ORDER BY id) AS n, id, name,
               EXISTS (SELECT FROM wishes WHERE (asker, other) = (id, %(me)s)) AS accepted
        FROM wishes JOIN accounts ON id = other WHERE asker = %(me)s
    """,
    "blocks": """
        SELECT row_number() OVER (ORDER BY id) AS n, id, name
        FROM blocks JOIN accounts ON id = blocked WHERE blocker = %(me)s
    """,
    "lines": """
        SELECT id AS n, scope, kind, author_id, target_id, text, about, at FROM lines WHERE id IN (
            SELECT id FROM lines WHERE author_id = %(me)s UNION
            SELECT line_id FROM marks
            JOIN feeds ON feed = 'private:' || account_id || ':' || channel
            WHERE account_id = %(me)s
        )
    """,
    "letters": """
        SELECT number AS n, letters.id, sender.name AS sender, recipient.name AS recipient,
               subject, text, reply_to, kind, match_id, params::jsonb, at
        FROM letters JOIN accounts AS recipient ON recipient.id = recipient_id
        LEFT JOIN accounts AS sender ON sender.id = sender_id
        WHERE sender_id = %(me)s AND in_sent OR recipient_id = %(me)s AND in_inbox
    """,
    "proposals": """
        SELECT row_number() OVER (ORDER BY at, proposer) AS n, proposer, beloved, at
        FROM proposals WHERE proposer = %(me)s OR beloved = %(me)s
    """,
    "marriages": """
        SELECT number AS n, proposer, accepter, wed_at, ended_at, ending, ended_by, reason
        FROM marriages WHERE proposer = %(me)s OR accepter = %(me)s
    """,
    "purchases": """
        SELECT number AS n, item, kind, repair, target_id, price, currency, at, state
        FROM purchases WHERE buyer_id = %(me)s
    """,
    "gifts": """
        SELECT number AS n, item, buyer_id AS giver_id, at FROM purchases
        WHERE target_id = %(me)s AND kind = 'gift' AND state = 'done'
    """,
    "belongings": """
        SELECT row_number() OVER (ORDER BY item) AS n, item, slot, remaining, equipped
        FROM belongings WHERE account_id = %(me)s
    """,
    "effects": """
        SELECT row_number() OVER (ORDER BY name) AS n, name, ends_at
        FROM effects WHERE account_id = %(me)s
    """,
    "records": """
        SELECT row_number() OVER (ORDER BY game) AS n, game, matches, wins, draws
        FROM records WHERE account_id = %(me)s
    """,
    "feats": """
        SELECT row_number() OVER (ORDER BY name) AS n, name, count
        FROM feats WHERE account_id = %(me)s
    """,
    "achievements": """
        SELECT row_number() OVER (ORDER BY earned_at, key) AS n, key, earned_at
        FROM achievements WHERE account_id = %(me)s
    """,
    "dailies": """
        SELECT row_number() OVER (ORDER BY name) AS n, name, day, match_id
        FROM dailies WHERE account_id = %(me)s
    """,
    "sanctions": """
        SELECT sanctions.number AS n, kind, reason, imposed_at, ends_at, lifted_at,
               text AS appeal, granted, answer
        FROM sanctions LEFT JOIN appeals ON sanction_id = id WHERE account_id = %(me)s
    """,
    "reports": """
        SELECT number AS n, kind, subject_id, comment, at FROM reports WHERE reporter_id = %(me)s
    """,
}


async def page(db: Database, account_id: str, section: str, token: str) -> tuple[list[bytes], str]:
    """Rows as JSON, and the token of the section's next page."""
    rows = await db.rows(
        f"SELECT n, (to_jsonb(found) - 'n')::text AS json FROM ({SECTIONS[section]}) AS found"
        " WHERE n > %(after)s ORDER BY n LIMIT %(most)s + 1",
        {"me": account_id, "after": paging.before(token or "0"), "most": PAGE_ROWS},
    )
    sizes = accumulate(len(row.json) for row in rows[:PAGE_ROWS])
    taken, next_token = paging.cut(rows, sum(size <= PAGE_CHARACTERS for size in sizes), "n")
    return [row.json.encode() for row in taken], next_token
