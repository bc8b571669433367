"""Whose turn it is and who is at play, for those who are not looking at the match."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from kermesse.core.v1.noticeboard_pb2 import AgendaItem, Attraction
from kermesse_core.database import Database
from kermesse_core.matches.game import Cue
from kermesse_core.matches.head import Change, Head
from kermesse_core.matches.store import Store
from kermesse_core.noticeboard import MAX_ITEMS

_AT_PLAY = """
    SELECT account_id, split_part(id, '-', 1) AS game, number
    FROM open_places JOIN matches ON id = match_id
    WHERE NOT away ? account_id
      AND seats @> jsonb_build_array(jsonb_build_object('account_id', account_id))
"""


def cue_of(head: Head, account_id: str) -> Cue:
    actor = head.actor(account_id)
    if own := head.edition.kind.cue:
        return own(head.state, actor)
    his_turn = bool(head.edition.game.legal(head.state, actor))
    return Cue(his_turn, head.deadline() if his_turn else None)


def to_tell(change: Change) -> list[str]:
    """Those at the table learn from its pushes, so a move among them costs no further message."""
    before, after = change.before, change.after
    if after.seq == 1 or after.finished:
        return list(after.actors)
    come_or_gone = [] if after.seats is before.seats else [*before.actors.keys() ^ after.actors]
    hosts = [after.host_id] if after.host_id and after.actor(after.host_id).seat is None else []
    return come_or_gone + [
        who
        for who in (*after.away, *hosts)
        if who in after.actors
        and who in before.actors
        and (who not in (*before.away, *hosts) or cue_of(before, who) != cue_of(after, who))
    ]


@dataclass(frozen=True)
class Cues:
    db: Database
    store: Store

    async def agenda(self, account_id: str) -> list[AgendaItem]:
        rows = await self.db.rows(
            """
            SELECT id FROM open_places JOIN matches ON id = match_id
            WHERE account_id = %(me)s ORDER BY number DESC LIMIT %(most)s
            """,
            {"me": account_id, "most": MAX_ITEMS},
        )
        heads = await asyncio.gather(*(self.store.latest(row.id) for row in rows))
        his = [head for head in heads if account_id in head.actors and not head.finished]
        return [_item(head, account_id) for head in his]

    async def games_of(self, account_ids: Sequence[str]) -> dict[str, str]:
        rows = await self.db.rows(
            _AT_PLAY + "AND account_id = ANY (%(ids)s) ORDER BY number", {"ids": list(account_ids)}
        )
        return {row.account_id: row.game for row in rows}

    async def crowds(self) -> list[Attraction]:
        rows = await self.db.rows(
            "SELECT game, count(DISTINCT account_id) FROM (" + _AT_PLAY + ") AS here GROUP BY game"
        )
        return [Attraction(kind="players", game=game, count=count) for game, count in rows]


def _item(head: Head, account_id: str) -> AgendaItem:
    cue = cue_of(head, account_id)
    return AgendaItem(
        kind="gathering" if cue.gathering else "turn" if cue.his_turn else "match",
        id=head.id,
        game=head.edition.kind.name,
        text=cue.title,
        until=cue.until or 0,
        awaits_you=cue.his_turn,
    )
