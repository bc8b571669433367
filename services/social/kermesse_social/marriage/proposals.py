"""Proposals, and the wedding that accepts one. Each holds both players while it decides."""

from kermesse_core.database import Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_core.ids import new_id
from kermesse_social import people
from kermesse_social.chat import lines
from kermesse_social.friends import bonds
from kermesse_social.marriage import marriages
from kermesse_social.ruleset import TEMPLE
from kermesse_social.town import Town


async def propose(town: Town, proposer: str, beloved: str) -> None:
    async with town.db.transaction() as tx:
        places = await people.lock(tx, proposer, beloved)
        await bonds.require_reachable(tx, proposer, beloved)
        _require_temple(places[proposer])
        if await marriages.spouse_of(tx, proposer):
            raise Refused("ALREADY_MARRIED")
        if await marriages.spouse_of(tx, beloved):
            raise Refused("OTHER_MARRIED")
        values = {"proposer": proposer, "beloved": beloved, "now": town.now()}
        earlier = await tx.value(
            "DELETE FROM proposals WHERE proposer = %(proposer)s RETURNING beloved", values
        )
        await tx.execute(
            "INSERT INTO proposals VALUES (%(proposer)s, %(beloved)s, %(now)s)", values
        )
        town.tell(tx, {proposer, beloved, earlier or beloved}, "marriage")


async def drop(town: Town, tx: Transaction, account_id: str, other_id: str) -> None:
    if await tx.execute(
        """
        DELETE FROM proposals
        WHERE (proposer, beloved) IN ((%(me)s, %(other)s), (%(other)s, %(me)s))
        """,
        {"me": account_id, "other": other_id},
    ):
        town.tell(tx, [account_id, other_id], "marriage")


async def accept(town: Town, accepter: str, proposer: str) -> None:
    values = {"id": new_id(), "proposer": proposer, "accepter": accepter, "now": town.now()}
    async with town.db.transaction() as tx:
        places = await people.lock(tx, accepter, proposer)
        if spouse := await marriages.spouse_of(tx, accepter):
            if spouse == proposer:
                return
            raise Refused("ALREADY_MARRIED")
        _require_temple(places[accepter])
        if not await tx.execute(
            "DELETE FROM proposals WHERE (proposer, beloved) = (%(proposer)s, %(accepter)s)", values
        ):
            raise NotFound("PROPOSAL_NOT_FOUND")
        await tx.execute(
            """
            WITH wedding AS (
                INSERT INTO marriages (id, proposer, accepter, wed_at)
                VALUES (%(id)s, %(proposer)s, %(accepter)s, %(now)s)
            )
            INSERT INTO spouses VALUES (%(proposer)s, %(id)s), (%(accepter)s, %(id)s)
            """,
            values,
        )
        await marriages.forget_proposals(town, tx, proposer, accepter)
        await lines.in_place(town, tx, lines.Draft("wedding", accepter, proposer))


def _require_temple(place: str) -> None:
    if place != TEMPLE:
        raise Refused("WRONG_PLACE", place=TEMPLE)
