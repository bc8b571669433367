"""Voiding a match: its game ends it and returns the stakes, and where it cannot, the ledger does.

An escrow closes once, whoever closes it, so the stakes never go back twice.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from kermesse.core.v1 import matches_pb2 as matches
from kermesse.core.v1.matches_pb2_grpc import MatchesStub
from kermesse.ledger.v1 import desk_pb2 as pb
from kermesse_core import ledger, texts
from kermesse_core.database import Queries, Row
from kermesse_core.errors import NotFound, Refused, Unavailable
from kermesse_core.rpc.context import Context
from kermesse_core.sagas import Run
from kermesse_ledger.desk.office import Office, remark
from kermesse_ledger.orders import order_of

if TYPE_CHECKING:
    from grpc.aio import Channel

KIND = "void"


class Plan(Struct, frozen=True):
    match_id: str


async def void(
    office: Office, request: pb.VoidMatchRequest, context: Context
) -> pb.VoidMatchResponse:
    member, match_id = context.caller, request.match_id.strip()
    reason = texts.tidy(request.reason, "reason", lines=True)
    escrow = await _escrow(office.db, match_id)
    if not escrow.voided:
        seated = await _require_stuck(office, match_id, escrow)
        await office.parties.require_strangers(member, [*escrow.stakers, *seated])
        async with office.db.transaction() as tx:
            if await remark(tx, _key(match_id), member, reason):
                await office.backend.log_staff(tx, member, "void", match_id, reason=reason)
                await office.backend.sagas.start(tx, KIND, _key(match_id), Plan(match_id))
    if not await office.backend.sagas.wait(_key(match_id), context.patience()):
        return pb.VoidMatchResponse(outcome="pending")
    escrow = await _escrow(office.db, match_id)
    if not escrow.paid_out:
        return pb.VoidMatchResponse(outcome="nothing_staked")
    outcome = "returned" if escrow.closed_by == "refund" else "settled"
    return pb.VoidMatchResponse(outcome=outcome, entry_id=escrow.entry_id)


async def _require_stuck(office: Office, match_id: str, escrow: Row) -> list[str]:
    """Returns the accounts of those who sit in it."""
    standing = await _inspect(office, match_id)
    if standing is None:
        if not escrow.stakers:
            raise Refused("NOTHING_TO_VOID") if escrow.closed_by else NotFound("MATCH_NOT_FOUND")
        return []
    # Read again: it may have been settled, or voided by a colleague, meanwhile.
    escrow = await _escrow(office.db, match_id)
    if standing.finished and not escrow.voided:
        if not escrow.stakers:
            raise Refused("NOTHING_TO_VOID")
        # Its winners are owed their money, and will get it.
        if not standing.settled and not escrow.key_spent:
            raise Refused("MATCH_BEING_PAID")
    return [ledger.player(account_id) for account_id in standing.account_ids]


async def drive(office: Office, run: Run[Plan]) -> None:
    match_id = run.plan.match_id
    host = _host(office, match_id)
    closing = matches.CloseMatchRequest(match_id=match_id, reason="voided")
    game_will_pay = False
    if host:
        game = MatchesStub(host)
        if (await game.AbandonMatch(matches.AbandonMatchRequest(match_id=match_id))).started:
            game_will_pay = not (await game.CloseMatch(closing)).settled

    escrow = await _escrow(office.db, match_id)
    if escrow.stakers:
        if game_will_pay and not escrow.key_spent:
            raise Unavailable("UNAVAILABLE")
        # The very entry that a seating which gives up would send, so that it finds it done.
        refund = order_of(ledger.refund(match_id))
        (decision,) = await office.poster.post([refund])
        if decision.refusal:
            await office.poster.post([replace(refund, key=_key(match_id))])
        office.tell(escrow.stakers)

    if host and game_will_pay:
        # A refused settlement holds the players in their seats until the game tries it again.
        await MatchesStub(host).CloseMatch(closing)


async def is_voided(db: Queries, match_id: str) -> bool:
    escrow = await _escrow(db, match_id)
    return bool(escrow.voided and escrow.closed_by == "refund")


def _key(match_id: str) -> str:
    return f"{KIND}:{match_id}"


def _host(office: Office, match_id: str) -> "Channel | None":
    """A duel has none: it is an escrow, with no match of its own."""
    service = office.games.get(match_id.partition("-")[0])
    return office.backend.peers.channel(service) if service else None


async def _inspect(office: Office, match_id: str) -> matches.InspectMatchResponse | None:
    if host := _host(office, match_id):
        with suppress(NotFound):
            request = matches.InspectMatchRequest(match_id=match_id)
            standing: matches.InspectMatchResponse = await MatchesStub(host).InspectMatch(request)
            return standing
    return None


async def _escrow(db: Queries, match_id: str) -> Row:
    return await db.row(
        """
        SELECT ARRAY(SELECT account FROM stakes WHERE escrow = 'escrow:' || %(match)s) AS stakers,
               EXISTS (SELECT FROM remarks WHERE key = 'void:' || %(match)s) AS voided,
               EXISTS (SELECT FROM entries WHERE key = 'close:' || %(match)s) AS key_spent,
               EXISTS (SELECT FROM postings WHERE entry_id = id) AS paid_out,
               kind AS closed_by, id AS entry_id
        FROM (SELECT) AS always LEFT JOIN entries ON reference = %(match)s AND closes
        """,
        {"match": match_id},
    )
