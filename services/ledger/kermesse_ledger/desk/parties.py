"""Whose the accounts are, which social knows, and whose money a member of staff may not touch."""

from collections.abc import Iterable

from kermesse.core.v1.link_pb2 import Caller
from kermesse.ledger.v1.desk_pb2 import Party
from kermesse.social.v1.profiles_pb2 import Holder, NameHoldersRequest
from kermesse.social.v1.profiles_pb2_grpc import ProfilesStub
from kermesse_core.errors import Invalid, NotFound, Refused
from kermesse_core.ledger import player
from kermesse_core.rpc.client import Peers
from kermesse_ledger.orders import HOUSE_ACCOUNTS, PLAYER

_MOST_AT_ONCE = 1000


def account_of(given: str) -> str:
    """The books' name for a player's id or a house account."""
    if given in HOUSE_ACCOUNTS:
        return given
    if ":" in given:
        raise Invalid("UNKNOWN_ACCOUNT", house=sorted(HOUSE_ACCOUNTS))
    return player(given)


def person_of(holder: Holder) -> str:
    """A bot's money is its owner's."""
    return holder.owner_id or holder.account_id


class Parties:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers

    async def named(self, accounts: Iterable[str]) -> dict[str, Party]:
        parties = {account: Party(account=account) for account in accounts}
        for holder in await self.holders(parties):
            parties[player(holder.account_id)].name = holder.name
        for account, party in parties.items():
            if account.startswith(PLAYER):
                party.account_id = account.removeprefix(PLAYER)
        return parties

    async def living(self, account_id: str) -> Holder:
        for holder in await self.holders([player(account_id)]):
            if holder.name:
                return holder
        raise NotFound("ACCOUNT_NOT_FOUND")

    async def payee(self, member: Caller, account_id: str) -> Holder:
        holder = await self.living(account_id)
        _require_other(member, holder)
        return holder

    async def require_strangers(self, member: Caller, accounts: Iterable[str]) -> None:
        for holder in await self.holders(accounts):
            _require_other(member, holder)

    async def holders(self, accounts: Iterable[str]) -> list[Holder]:
        ids = sorted({each.removeprefix(PLAYER) for each in accounts if each.startswith(PLAYER)})
        holders: list[Holder] = []
        for start in range(0, len(ids), _MOST_AT_ONCE):
            request = NameHoldersRequest(account_ids=ids[start : start + _MOST_AT_ONCE])
            social = ProfilesStub(self._peers.channel("social"))
            holders += (await social.NameHolders(request)).holders
        return holders


def _require_other(member: Caller, holder: Holder) -> None:
    if member.account_id in (holder.account_id, holder.owner_id):
        raise Refused("NOT_YOUR_OWN_MONEY")
