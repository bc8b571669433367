"""Time-based codes (RFC 6238). They follow the real clock, as the member's phone does."""

import hmac
from datetime import timedelta

import pyotp
import segno

from kermesse.core.v1.link_pb2 import Caller
from kermesse.social.v1.staff_pb2 import Enrolment
from kermesse_core.bus import SESSION_NEWS
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import Forbidden, Refused
from kermesse_social.accounts import sessions
from kermesse_social.town import Town

PASSED_FOR = timedelta(hours=12)
FREE_GUESSES = 5
_STEP_SECONDS = 30
_FIRST_LOCK = timedelta(minutes=1)
_LONGEST_LOCK = timedelta(days=1)


def lock_after(failures: int) -> timedelta:
    """Doubles with each wrong code, so that a year of guessing tries under 400."""
    if failures < FREE_GUESSES:
        return timedelta()
    return min(_FIRST_LOCK * (1 << min(failures - FREE_GUESSES, 20)), _LONGEST_LOCK)


async def enrol(town: Town, member: Caller) -> Enrolment:
    """A session that asks again gets the same secret, and any other a new one."""
    values = {
        "id": member.account_id,
        "session": member.session_id,
        "secret": pyotp.random_base32(),
    }
    if not await town.db.value("SELECT true FROM staff_roles WHERE account_id = %(id)s", values):
        raise Refused("NOT_STAFF")
    secret: str | None = await town.db.value(
        """
        INSERT INTO second_factors AS earlier VALUES (%(id)s, %(secret)s, %(session)s)
        ON CONFLICT (account_id) DO UPDATE SET enrolling_session = %(session)s,
            secret = CASE earlier.enrolling_session WHEN %(session)s THEN earlier.secret
                     ELSE %(secret)s END
        WHERE earlier.enrolling_session IS NOT NULL
        RETURNING secret
        """,
        values,
    )
    if secret is None:
        raise Refused("ALREADY_ENROLLED")
    uri = pyotp.TOTP(secret).provisioning_uri(member.name, issuer_name="Kermesse")
    return Enrolment(secret=secret, uri=uri, qr_code=segno.make_qr(uri).png_data_uri(scale=5))


async def prove(town: Town, member: Caller, code: str) -> None:
    values = {"id": member.account_id, "session": member.session_id}
    async with town.db.transaction() as tx:
        factor = await tx.row(
            """
            SELECT *, extract(epoch FROM now())::bigint AS seconds,
                   ceil(extract(epoch FROM locked_until - clock_timestamp()))::integer AS wait
            FROM second_factors WHERE account_id = %(id)s FOR UPDATE
            """,
            values,
        )
        if factor is None or factor.enrolling_session not in (None, member.session_id):
            raise Refused("NOT_ENROLLED")
        # A retry carries a code that its first try has spent.
        if await tx.value(
            "SELECT passed_until > now() FROM sessions WHERE id = %(session)s", values
        ):
            return
        if factor.wait > 0:
            raise Refused("CODE_LOCKED", seconds=factor.wait)
        if step := _step_of(code, factor):
            await _accept(town, tx, member, step)
            if factor.enrolling_session:
                await town.backend.log_staff(tx, member, "enrol_second_factor", member.account_id)
            return
        await tx.execute(
            """
            UPDATE second_factors SET failures = failures + 1, locked_until = now() + %(lock)s
            WHERE account_id = %(id)s
            """,
            {"id": member.account_id, "lock": lock_after(factor.failures + 1)},
        )
    raise Refused("WRONG_CODE")


async def require_passed(town: Town, caller: Caller) -> None:
    """Of anyone who has enrolled, or his password alone could take or destroy his account."""
    if caller.locked_roles and await town.db.value(
        "SELECT true FROM second_factors WHERE account_id = %(id)s AND enrolling_session IS NULL",
        {"id": caller.account_id},
    ):
        raise Forbidden("SECOND_FACTOR_REQUIRED")


async def reset(town: Town, operator: Caller, account_id: str) -> None:
    async with town.db.transaction() as tx:
        if await tx.execute(
            "DELETE FROM second_factors WHERE account_id = %(id)s", {"id": account_id}
        ):
            await sessions.end_all(town, tx, account_id)
            await town.backend.log_staff(tx, operator, "reset_second_factor", account_id)


def _step_of(code: str, factor: Row) -> int | None:
    """A step on either side of the present one allows for a phone's clock and a slow hand."""
    typed, codes = "".join(code.split()).encode(), pyotp.TOTP(factor.secret)
    present = factor.seconds // _STEP_SECONDS
    for step in range(max(present - 1, factor.last_step + 1), present + 2):
        if hmac.compare_digest(typed, codes.generate_otp(step).encode()):
            return step
    return None


async def _accept(town: Town, tx: Transaction, member: Caller, step: int) -> None:
    await tx.execute(
        """
        WITH spent AS (
            UPDATE second_factors SET last_step = %(step)s, failures = 0, enrolling_session = NULL
            WHERE account_id = %(id)s
        )
        UPDATE sessions SET passed_until = now() + %(lasts)s WHERE id = %(session)s
        """,
        {"id": member.account_id, "session": member.session_id, "step": step, "lasts": PASSED_FOR},
    )
    town.tell(tx, [member.account_id], SESSION_NEWS)
