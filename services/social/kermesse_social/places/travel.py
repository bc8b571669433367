"""Journeys. A traveller is where he was until the server moves him."""

from collections.abc import Collection

from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.database import Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_core.instants import SECOND
from kermesse_social import people
from kermesse_social.ruleset import JAIL, PLACES, Ruleset
from kermesse_social.shop import effects
from kermesse_social.town import Town

_ARRIVALS = 100


def known(place: str) -> str:
    if place not in PLACES:
        raise NotFound("PLACE_NOT_FOUND", places=list(PLACES))
    return place


def takes_ms(rules: Ruleset, place: str, in_effect: Collection[str]) -> int:
    if effects.VIP in in_effect:
        return 0
    usual = rules.travel_seconds.get(place, 0) * SECOND
    return usual // rules.effects.speed_divides_travel_by if effects.SPEED in in_effect else usual


async def set_out(town: Town, account_id: str, place: str) -> None:
    known(place)
    async with town.db.transaction() as tx:
        here, now = (await people.lock(tx, account_id))[account_id], town.now()
        if here == JAIL:
            raise Refused("JAILED")
        if place == JAIL:
            raise Refused("PLACE_CLOSED")
        way_ms = takes_ms(town.rules, place, await effects.of(tx, account_id, now))
        if place != here and not way_ms:
            await move(town, tx, account_id, place)
            return
        stays = place == here
        await tx.execute(
            """
            UPDATE residents SET destination = %(to)s, left_at = %(now)s, arrives_at = %(arrives)s
            WHERE account_id = %(id)s AND destination IS DISTINCT FROM %(to)s
            """,
            {
                "id": account_id,
                "to": None if stays else place,
                "now": None if stays else now,
                "arrives": None if stays else now + way_ms,
            },
        )
        town.tell(tx, [account_id], "town")


async def hasten(town: Town, tx: Transaction, account_id: str) -> None:
    """A new effect applies to the journey in hand, counted from its start."""
    values = {"id": account_id}
    place = await tx.value("SELECT destination FROM residents WHERE account_id = %(id)s", values)
    if place:
        way_ms = takes_ms(town.rules, place, await effects.of(tx, account_id, town.now()))
        await tx.execute(
            """
            UPDATE residents SET arrives_at = least(arrives_at, left_at + %(way)s)
            WHERE account_id = %(id)s
            """,
            values | {"way": way_ms},
        )


async def move(town: Town, tx: Transaction, account_id: str, place: str) -> None:
    """Puts him there now, the jail included, and ends any journey."""
    await tx.execute(
        """
        UPDATE residents SET place = %(place)s, destination = NULL, left_at = NULL,
            arrives_at = NULL, came_at_line = (SELECT coalesce(max(id), 0) FROM lines)
        WHERE account_id = %(id)s
        """,
        {"id": account_id, "place": place},
    )
    await town.backend.outbox.add(tx, StandingChanged(account_id=account_id, place=place))
    # The first has gateways move his sockets to the new place's chat.
    town.tell(tx, [account_id], SESSION_NEWS)
    town.tell(tx, [account_id], "town")


async def bring_arrivals(town: Town) -> None:
    due = {"now": town.now(), "most": _ARRIVALS}
    while await town.db.value("SELECT min(arrives_at) <= %(now)s FROM residents", due):
        async with town.db.transaction() as tx:
            arrived = await tx.rows(
                """
                SELECT account_id, destination FROM residents WHERE arrives_at <= %(now)s
                ORDER BY arrives_at LIMIT %(most)s FOR NO KEY UPDATE SKIP LOCKED
                """,
                due,
            )
            for account_id, place in arrived:
                await move(town, tx, account_id, place)
        if len(arrived) < _ARRIVALS:
            return
