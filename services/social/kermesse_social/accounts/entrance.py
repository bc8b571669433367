"""Signing up and signing in. No database connection is held while a password is hashed."""

from kermesse.social.v1.social_pb2 import Session
from kermesse_core.database import Database, Row
from kermesse_core.errors import Refused, Unauthenticated
from kermesse_core.ids import new_id
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import names, passwords, sessions
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.accounts.welcome import Welcome


class Entrance:
    def __init__(self, db: Database, hasher: Passwords, welcome: Welcome) -> None:
        self._db = db
        self._hasher = hasher
        self._welcome = welcome

    async def sign_up(
        self, typed_name: str, password: str, sign_up_id: str, context: Context
    ) -> Session:
        name = names.parse(typed_name)
        passwords.check_length(password)
        session = None
        if not await self._holder_of(name):
            password_hash = await self._hasher.hash(password, context)
            session = await self._create(name, password_hash, sign_up_id)
        if session is None:
            session = await self._repeat(name, password, sign_up_id, context)
        await self._welcome.wait_briefly(session.account_id, context)
        return session

    async def sign_in(self, typed_name: str, password: str, context: Context) -> Session:
        account = await self._db.row(
            "SELECT id, name, password_hash FROM accounts WHERE name_key = %(key)s",
            {"key": names.key_of(typed_name)},
        )
        password_hash = account.password_hash if account else None
        if not await self._hasher.matches(password, password_hash, context):
            raise Unauthenticated("WRONG_NAME_OR_PASSWORD")
        return await self._admit(account)

    async def _create(
        self, name: names.Name, password_hash: str, sign_up_id: str
    ) -> Session | None:
        """None when someone took the name meanwhile."""
        account_id = new_id()
        async with self._db.transaction() as tx:
            if not await tx.execute(
                """
                INSERT INTO accounts (id, name, name_key, skeleton, password_hash, sign_up_id)
                VALUES (%(id)s, %(shown)s, %(key)s, %(skeleton)s, %(hash)s, %(sign_up_id)s)
                ON CONFLICT DO NOTHING
                """,
                {"id": account_id, "hash": password_hash, "sign_up_id": sign_up_id}
                | name._asdict(),
            ):
                return None
            await self._welcome.promise(tx, account_id)
            token = await sessions.start(tx, account_id)
        return Session(account_id=account_id, token=token, name=name.shown)

    async def _repeat(
        self, name: names.Name, password: str, sign_up_id: str, context: Context
    ) -> Session:
        """The name is taken, perhaps by this very request, whose answer was lost."""
        holder = await self._holder_of(name)
        if (
            holder
            and sign_up_id
            and (holder.sign_up_id, holder.name_key) == (sign_up_id, name.key)
            and await self._hasher.matches(password, holder.password_hash, context)
        ):
            return await self._admit(holder)
        raise Refused("NAME_TAKEN")

    async def _holder_of(self, name: names.Name) -> Row | None:
        return await self._db.row(
            """
            SELECT id, name, name_key, password_hash, sign_up_id FROM accounts
            WHERE skeleton = %(skeleton)s
            """,
            {"skeleton": name.skeleton},
        )

    async def _admit(self, account: Row) -> Session:
        async with self._db.transaction() as tx:
            token = await sessions.start(tx, account.id)
        return Session(account_id=account.id, token=token, name=account.name)
