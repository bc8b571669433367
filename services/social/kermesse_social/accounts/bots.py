"""Bot accounts. They have a key in place of a password, and get no welcome silver."""

from kermesse.social.v1 import account_pb2 as pb
from kermesse_core.database import Row, Transaction
from kermesse_core.errors import NotFound, Refused
from kermesse_social import people
from kermesse_social.accounts import deletion, households, names, sessions
from kermesse_social.accounts.issuer import Issuer
from kermesse_social.town import Town

MAX_AT_ONCE = 3
# Deleted ones count too, or a bot could run up a debt to its owner and be replaced for ever.
MAX_EVER = 10


async def listed(town: Town, owner_id: str) -> pb.ListBotsResponse:
    _, *bot_ids = await households.of(town.db, owner_id)
    named = await people.load(town, town.db, bot_ids)
    keys = await town.db.rows(
        "SELECT account_id FROM sessions WHERE account_id = ANY (%(ids)s)", {"ids": bot_ids}
    )
    keyed = {key.account_id for key in keys}
    bots = [pb.BotAccount(person=named[bot], has_key=bot in keyed) for bot in bot_ids]
    return pb.ListBotsResponse(bots=bots, max=MAX_AT_ONCE)


async def create(
    town: Town, issuer: Issuer, owner_id: str, request: pb.CreateBotRequest
) -> pb.BotKey:
    name = names.parse(request.name)
    async with town.db.transaction() as tx:
        await people.lock(tx, owner_id)
        request_key, is_first = await issuer.once(tx, owner_id, request)
        # The account's id is public, so it must not be the one from which its key comes.
        bot_id = sessions.digest_of(request_key)[:20]
        key = issuer.secret(request_key).hex()
        if is_first:
            await _require_room(town, tx, owner_id)
            if not await tx.execute(
                """
                INSERT INTO accounts (id, name, name_key, skeleton, automated, owner_id)
                VALUES (%(id)s, %(shown)s, %(key)s, %(skeleton)s, true, %(owner)s)
                ON CONFLICT DO NOTHING
                """,
                {"id": bot_id, "owner": owner_id} | name._asdict(),
            ):
                raise Refused("NAME_TAKEN")
            await sessions.set_key(town, tx, bot_id, key)
    return pb.BotKey(account_id=bot_id, name=name.shown, key=key)


async def replace_key(
    town: Town, issuer: Issuer, owner_id: str, request: pb.ReplaceBotKeyRequest
) -> pb.BotKey:
    async with town.db.transaction() as tx:
        bot = await _hold(tx, owner_id, request.account_id)
        if bot.deleted:
            raise NotFound("BOT_NOT_FOUND")
        request_key, is_first = await issuer.once(tx, owner_id, request)
        key = issuer.secret(request_key).hex()
        if is_first:
            await sessions.set_key(town, tx, bot.id, key)
    return pb.BotKey(account_id=bot.id, name=bot.name, key=key)


async def revoke_key(town: Town, owner_id: str, bot_id: str) -> None:
    async with town.db.transaction() as tx:
        await _hold(tx, owner_id, bot_id)
        await sessions.end_all(town, tx, bot_id)


async def delete(town: Town, owner_id: str, bot_id: str) -> None:
    async with town.db.transaction() as tx:
        if not (await _hold(tx, owner_id, bot_id)).deleted:
            await _require_no_sanction(town, tx, [bot_id])
            await deletion.erase(town, tx, bot_id)


async def _hold(tx: Transaction, owner_id: str, bot_id: str) -> Row:
    await households.lock(tx, owner_id)
    bot = await tx.row(
        """
        SELECT id, name, deleted_at IS NOT NULL AS deleted FROM accounts
        WHERE id = %(bot)s AND owner_id = %(owner)s
        """,
        {"bot": bot_id, "owner": owner_id},
    )
    if bot is None:
        raise NotFound("BOT_NOT_FOUND")
    return bot


async def _require_room(town: Town, tx: Transaction, owner_id: str) -> None:
    values = {"id": owner_id}
    if await tx.value("SELECT password_hash IS NULL FROM accounts WHERE id = %(id)s", values):
        raise Refused("NOT_FOR_BOTS")
    household = await households.of(tx, owner_id)
    await _require_no_sanction(town, tx, household)
    if len(household) > MAX_AT_ONCE:
        raise Refused("TOO_MANY_BOTS", max=MAX_AT_ONCE)
    if await tx.value("SELECT count(*) FROM accounts WHERE owner_id = %(id)s", values) >= MAX_EVER:
        raise Refused("BOTS_USED_UP", max=MAX_EVER)


async def _require_no_sanction(town: Town, tx: Transaction, account_ids: list[str]) -> None:
    """A new bot must not take the place of one that is sanctioned."""
    if await tx.value(
        "SELECT true FROM unnest(%(ids)s::text[]) AS one, binding(one, NULL, %(now)s) LIMIT 1",
        {"ids": account_ids, "now": town.now()},
    ):
        raise Refused("UNDER_SANCTION")
