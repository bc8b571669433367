"""A new password, by the old one or by a recovery code."""

import re
from base64 import b32encode
from dataclasses import dataclass

from kermesse.social.v1 import account_pb2 as pb
from kermesse_core.database import Database, Transaction
from kermesse_core.errors import Refused, Unauthenticated
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import passwords, profiles, sessions
from kermesse_social.accounts.issuer import Issuer
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.town import Town

CODES = 8
# 80 bits, which nobody can search for even with the digests in hand.
_CODE_BYTES = 10
# A code has neither 0, 1 nor 8, which are easily read in place of these.
_MISREAD = str.maketrans("018", "OIB")

Change = pb.ChangePasswordRequest | pb.RecoverAccountRequest


@dataclass(frozen=True)
class Credentials:
    town: Town
    hasher: Passwords
    issuer: Issuer

    async def change_password(self, request: pb.ChangePasswordRequest, context: Context) -> None:
        caller = context.caller
        passwords.check_length(request.new_password)
        try:
            old_hash = await self.hasher.confirm(self.town.db, request.password, context)
            new_hash = await self.hasher.hash(request.new_password, context)
            async with self.town.db.transaction() as tx:
                if not await passwords.hold(tx, caller.account_id, old_hash):
                    raise Refused("WRONG_PASSWORD")
                await _set_password(tx, caller.account_id, new_hash, request)
                await sessions.end_all(self.town, tx, caller.account_id, but=caller.session_id)
        except Refused:
            if not await self._was_done(caller.account_id, request, context):
                raise

    async def make_codes(self, request: pb.MakeRecoveryCodesRequest, context: Context) -> list[str]:
        account_id = context.caller.account_id
        password_hash = await self.hasher.confirm(self.town.db, request.password, context)
        without_password = pb.MakeRecoveryCodesRequest(id=request.id)
        async with self.town.db.transaction() as tx:
            if not await passwords.hold(tx, account_id, password_hash):
                raise Refused("WRONG_PASSWORD")
            key, is_first = await self.issuer.once(tx, account_id, without_password)
            codes = [_written(self.issuer.secret(key, number)) for number in range(CODES)]
            if is_first:
                values = {"id": account_id, "digests": [_digest(account_id, c) for c in codes]}
                await tx.execute("DELETE FROM recovery_codes WHERE account_id = %(id)s", values)
                await tx.execute(
                    "INSERT INTO recovery_codes SELECT %(id)s, unnest(%(digests)s::text[])", values
                )
        return codes

    async def recover(self, request: pb.RecoverAccountRequest, context: Context) -> None:
        passwords.check_length(request.new_password)
        new_hash = await self.hasher.hash(request.new_password, context)
        account_id = await profiles.find(self.town.db, request.name) or ""
        code = {"id": account_id, "digest": _digest(account_id, request.code)}
        async with self.town.db.transaction() as tx:
            await tx.execute("SELECT FROM accounts WHERE id = %(id)s FOR NO KEY UPDATE", code)
            spent: bool | None = await tx.value(
                "SELECT spent FROM recovery_codes"
                " WHERE (account_id, digest) = (%(id)s, %(digest)s)",
                code,
            )
            if spent is False:
                await tx.execute(
                    """
                    UPDATE recovery_codes SET spent = true
                    WHERE (account_id, digest) = (%(id)s, %(digest)s)
                    """,
                    code,
                )
                await _set_password(tx, account_id, new_hash, request)
                await sessions.end_all(self.town, tx, account_id)
                return
        if not (spent and await self._was_done(account_id, request, context)):
            raise Unauthenticated("WRONG_NAME_OR_CODE")

    async def _was_done(self, account_id: str, request: Change, context: Context) -> bool:
        """Whether this very request set the present password, and its answer was lost."""
        hashed: str | None = await self.town.db.value(
            """
            SELECT password_hash FROM accounts
            WHERE id = %(id)s AND password_request = %(request)s AND password_request <> ''
            """,
            {"id": account_id, "request": request.id},
        )
        return bool(hashed) and await self.hasher.matches(request.new_password, hashed, context)


async def codes_left(db: Database, account_id: str) -> int:
    left: int = await db.value(
        "SELECT count(*) FROM recovery_codes WHERE account_id = %(id)s AND NOT spent",
        {"id": account_id},
    )
    return left


async def _set_password(tx: Transaction, account_id: str, hashed: str, request: Change) -> None:
    await tx.execute(
        "UPDATE accounts SET password_hash = %(hash)s, password_request = %(request)s"
        " WHERE id = %(id)s",
        {"id": account_id, "hash": hashed, "request": request.id},
    )


def _written(secret: bytes) -> str:
    return "-".join(re.findall("....", b32encode(secret[:_CODE_BYTES]).decode()))


def _digest(account_id: str, code: str) -> str:
    bare = re.sub(r"[\s-]", "", code).upper().translate(_MISREAD)
    return sessions.digest_of(f"{account_id} {bare}")
