"""A demo's bots: marked as bots, owned by nobody, and let in wherever people are."""

import secrets

from kermesse.social.v1.social_pb2 import AdmitDemoBotResponse
from kermesse_core.errors import Refused
from kermesse_core.ids import new_id
from kermesse_social import people
from kermesse_social.accounts import names, sessions
from kermesse_social.accounts.welcome import Welcome
from kermesse_social.town import Town


async def admit(town: Town, welcome: Welcome, typed: str) -> AdmitDemoBotResponse:
    values = {"id": new_id()} | names.parse(typed)._asdict()
    key = secrets.token_hex(32)
    async with town.db.transaction() as tx:
        if await tx.execute(
            """
            INSERT INTO accounts (id, name, name_key, skeleton, automated)
            VALUES (%(id)s, %(shown)s, %(key)s, %(skeleton)s, true)
            ON CONFLICT DO NOTHING
            """,
            values,
        ):
            await welcome.promise(tx, values["id"])
        bot_id = await tx.value(
            "SELECT id FROM accounts WHERE name_key = %(key)s AND automated AND owner_id IS NULL",
            values,
        )
        if bot_id is None:
            raise Refused("NAME_TAKEN")
        await people.lock(tx, bot_id)
        await sessions.set_key(town, tx, bot_id, key)
    return AdmitDemoBotResponse(account_id=bot_id, key=key)
