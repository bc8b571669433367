"""Signing up and signing in. No database connection is held while a password is hashed."""

from kermesse.social.v1 import social_pb2 as pb
from kermesse_core.database import Row
from kermesse_core.errors import Forbidden, Refused, Unauthenticated
from kermesse_core.ids import new_id
from kermesse_core.rpc.context import Context
from kermesse_social.accounts import names, passwords, sessions
from kermesse_social.accounts.passwords import Passwords
from kermesse_social.accounts.welcome import Welcome
from kermesse_social.moderation import in_force
from kermesse_social.town import Town


class Entrance:
    def __init__(self, town: Town, hasher: Passwords, welcome: Welcome) -> None:
        self._town = town
        self._db = town.db
        self._hasher = hasher
        self._welcome = welcome

    async def sign_up(self, request: pb.CreateAccountRequest, context: Context) -> pb.Session:
        name = names.parse(request.name)
        passwords.check_length(request.password)
        session = None
        if not await self._holder_of(name):
            password_hash = await self._hasher.hash(request.password, context)
            session = await self._create(name, password_hash, request)
        if session is None:
            session = await self._repeat(name, request, context)
        await self._welcome.wait_briefly(session.account_id, context)
        return session

    async def sign_in(self, request: pb.CreateSessionRequest, context: Context) -> pb.Session:
        account = await self.identify(request.name, request.password, context)
        return await self._admit(account, request.device)

    async def identify(self, typed_name: str, password: str, context: Context) -> Row:
        """The account that has this name and password, banned or not."""
        account = await self._db.row(
            "SELECT id, name, password_hash FROM accounts WHERE name_key = %(key)s",
            {"key": names.key_of(typed_name)},
        )
        password_hash = account.password_hash if account else None
        if not await self._hasher.matches(password, password_hash, context):
            raise Unauthenticated("WRONG_NAME_OR_PASSWORD")
        return account

    async def _create(
        self, name: names.Name, password_hash: str, request: pb.CreateAccountRequest
    ) -> pb.Session | None:
        """None when someone took the name meanwhile."""
        account_id = new_id()
        async with self._db.transaction() as tx:
            if not await tx.execute(
                """
                INSERT INTO accounts (id, name, name_key, skeleton, password_hash, password_request)
                VALUES (%(id)s, %(shown)s, %(key)s, %(skeleton)s, %(hash)s, %(request)s)
                ON CONFLICT DO NOTHING
                """,
                {"id": account_id, "hash": password_hash, "request": request.id} | name._asdict(),
            ):
                return None
            await self._welcome.promise(tx, account_id)
            token = await sessions.start(tx, account_id, request.device)
        return pb.Session(account_id=account_id, token=token, name=name.shown)

    async def _repeat(
        self, name: names.Name, request: pb.CreateAccountRequest, context: Context
    ) -> pb.Session:
        """The name is taken, perhaps by this very request, whose answer was lost."""
        holder = await self._holder_of(name)
        if (
            holder
            and request.id
            and (holder.password_request, holder.name_key) == (request.id, name.key)
            and await self._hasher.matches(request.password, holder.password_hash, context)
        ):
            return await self._admit(holder, request.device)
        raise Refused("NAME_TAKEN")

    async def _holder_of(self, name: names.Name) -> Row | None:
        return await self._db.row(
            """
            SELECT id, name, name_key, password_hash, password_request FROM accounts
            WHERE skeleton = %(skeleton)s
            """,
            {"skeleton": name.skeleton},
        )

    async def _admit(self, account: Row, device: str) -> pb.Session:
        async with self._db.transaction() as tx:
            # The password may have been changed while it was being checked.
            if not await passwords.hold(tx, account.id, account.password_hash):
                raise Unauthenticated("WRONG_NAME_OR_PASSWORD")
            bans = await in_force.among(tx, [account.id], "ban", self._town.now())
            if ban := bans.get(account.id):
                raise Forbidden("BANNED", reason=ban.reason, until=ban.ends_at or 0)
            token = await sessions.start(tx, account.id, device)
        return pb.Session(account_id=account.id, token=token, name=account.name)
