"""Who comes in, over HTTP or a socket: their token, their rate, and their presence."""

from dataclasses import dataclass

from kermesse.core.v1.link_pb2 import Caller
from kermesse_core.errors import Unauthenticated
from kermesse_core.presence import Presence
from kermesse_gateway.rates import Rates
from kermesse_gateway.sessions import Sessions, digest_of


@dataclass(frozen=True)
class Door:
    sessions: Sessions
    rates: Rates
    presence: Presence

    async def admit(self, token: str, address: str) -> Caller:
        caller = await self.sessions.caller(digest_of(token)) if token else None
        if caller is None:
            await self.rates.count("anonymous", address)
            raise Unauthenticated("SESSION_ENDED" if token else "TOKEN_REQUIRED")
        await self.rates.count("account", caller.account_id)
        self.presence.touch(caller.account_id)
        return caller
