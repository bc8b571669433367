"""The way into jail, and out of it into the yard when the last term is over."""

from kermesse_core.database import Transaction
from kermesse_social.accounts import households
from kermesse_social.moderation import in_force
from kermesse_social.places import travel
from kermesse_social.ruleset import JAIL, YARD
from kermesse_social.town import Town

_SWEEP_BATCH = 100


async def confine(town: Town, tx: Transaction, places: dict[str, str]) -> None:
    for account_id, place in places.items():
        if place != JAIL:
            await travel.move(town, tx, account_id, JAIL)


async def let_out(town: Town, tx: Transaction, places: dict[str, str]) -> None:
    """Those of them whom no term holds any longer."""
    held = await in_force.among(tx, list(places), "jail", town.now())
    for account_id, place in places.items():
        if place == JAIL and account_id not in held:
            await travel.move(town, tx, account_id, YARD)


async def end_terms(town: Town) -> None:
    """Every replica sweeps, and the `UPDATE` gives each term to one of them."""
    due = await town.db.rows(
        """
        SELECT id, account_id FROM sanctions
        WHERE kind = 'jail' AND NOT served AND ends_at <= %(now)s ORDER BY ends_at LIMIT %(most)s
        """,
        {"now": town.now(), "most": _SWEEP_BATCH},
    )
    for term in due:
        async with town.db.transaction() as tx:
            places = await households.lock(tx, term.account_id)
            if await tx.execute(
                "UPDATE sanctions SET served = true WHERE id = %(id)s AND NOT served",
                {"id": term.id},
            ):
                await let_out(town, tx, places)
                town.tell(tx, places, "me")
