"""Imposing and lifting sanctions. Each change holds the player and his bots."""

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1 import moderation_pb2 as pb
from kermesse.social.v1.town_pb2 import StandingChanged
from kermesse_core import texts
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_social.accounts import households, sessions
from kermesse_social.marriage import marriages
from kermesse_social.moderation import authority, jail
from kermesse_social.moderation.in_force import Kind
from kermesse_social.staff import roles
from kermesse_social.town import Town

KINDS: dict[pb.SanctionKind.ValueType, Kind] = {
    pb.SANCTION_KIND_MUTE: "mute",
    pb.SANCTION_KIND_JAIL: "jail",
    pb.SANCTION_KIND_BAN: "ban",
}


async def impose(
    town: Town,
    tx: Transaction,
    member: Caller,
    account_id: str,
    sentence: pb.Sentence,
    sanction_id: str,
) -> None:
    if sentence.kind not in KINDS:
        raise Invalid("FIELD_REQUIRED", field="kind")
    kind, reason, now = KINDS[sentence.kind], texts.tidy(sentence.reason, "reason"), town.now()
    if sentence.permanent == bool(sentence.duration_ms) or (sentence.permanent and kind != "ban"):
        raise Invalid("DURATION_REQUIRED")
    places = await households.lock(tx, account_id)
    account = await authority.require_over(tx, member, account_id)
    if account.deleted:
        raise NotFound("ACCOUNT_NOT_FOUND")
    # One admin must not be able to lock the others out. An operator can revoke the role first.
    if "admin" in account.staff_roles:
        raise Refused("STAFF_PROTECTED")
    terms = {
        "reason": reason,
        "ends_at": None if sentence.permanent else now + sentence.duration_ms,
    }
    await tx.execute(
        """
        INSERT INTO sanctions (id, account_id, kind, reason, imposed_by, imposed_at, ends_at)
        VALUES (%(id)s, %(account)s, %(kind)s, %(reason)s, %(by)s, %(now)s, %(ends_at)s)
        """,
        terms
        | {"id": sanction_id, "account": account_id, "kind": kind, "by": member.account_id}
        | {"now": now},
    )
    if kind == "jail":
        await jail.confine(town, tx, places)
    if kind == "mute":
        town.tell(tx, places, SESSION_NEWS)
    if kind == "ban":
        await _bar(town, tx, places, permanent=sentence.permanent)
        # Bots' keys are only suspended, so that they work again when the ban ends.
        if account.person == account_id:
            await sessions.end_all(town, tx, account_id)
    await town.backend.log_staff(tx, member, kind, account_id, **terms)
    town.tell(tx, places, "me")


async def hold(tx: Transaction, sanction_id: str) -> Row | None:
    sanction = await tx.row(
        "SELECT id, account_id, kind FROM sanctions WHERE id = %(id)s", {"id": sanction_id}
    )
    if sanction:
        await households.lock(tx, sanction.account_id)
    return sanction


async def require_power(tx: Transaction, member: Caller, sanction: Row) -> None:
    roles.require(member, authority.LIFTED_BY[sanction.kind])
    await authority.require_over(tx, member, sanction.account_id)


async def lift(town: Town, tx: Transaction, member: Caller, sanction: Row, reason: str) -> None:
    """Takes what `hold` gave. One that is over stays as it is."""
    await require_power(tx, member, sanction)
    if not await tx.execute(
        """
        UPDATE sanctions SET lifted_at = %(now)s, served = true
        WHERE id = %(id)s AND lifted_at IS NULL AND (ends_at IS NULL OR ends_at > %(now)s)
        """,
        {"id": sanction.id, "now": town.now()},
    ):
        return
    places = await households.lock(tx, sanction.account_id)
    if sanction.kind == "jail":
        await jail.let_out(town, tx, places)
    if sanction.kind == "mute":
        town.tell(tx, places, SESSION_NEWS)
    action = "release" if sanction.kind == "jail" else f"lift_{sanction.kind}"
    await town.backend.log_staff(tx, member, action, sanction.account_id, reason=reason)
    town.tell(tx, places, "me")


async def release(town: Town, tx: Transaction, member: Caller, prisoner: str, reason: str) -> None:
    await households.lock(tx, prisoner)
    await authority.require_over(tx, member, prisoner)
    for term in await tx.rows(
        "SELECT id, account_id, kind FROM binding(%(id)s, NULL, %(now)s) WHERE kind = 'jail'",
        {"id": prisoner, "now": town.now()},
    ):
        await lift(town, tx, member, term, reason)


async def _bar(town: Town, tx: Transaction, places: dict[str, str], *, permanent: bool) -> None:
    for account_id, place in places.items():
        if permanent:
            await marriages.dissolve(town, tx, account_id, "ban")
        barred = StandingChanged(account_id=account_id, place=place, barred=True)
        await town.backend.outbox.add(tx, barred)
    town.tell(tx, places, SESSION_NEWS)
