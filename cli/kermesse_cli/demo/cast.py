"""Who the bots are. Admitting them and giving four their roles is all that takes an operator."""

from dataclasses import dataclass

from kermesse.core.v1.options_pb2 import Role
from kermesse.social.v1.social_pb2 import AdmitDemoBotRequest, GrantRoleRequest
from kermesse.social.v1.social_pb2_grpc import AccountsStub, SiteStub
from kermesse_cli.operations.access import call
from kermesse_core.rpc.client import Peers

# No two scenes seat the same troupe, so they can all be played at once.
TROUPES = {
    "organiser": ("Crier",),
    "moderator": ("Beadle",),
    "support": ("Clerk",),
    "finance": ("Bursar",),
    "companions": ("Marfa", "Gaspard", "Фёдор", "Odile", "Tobias", "Глаша"),
    "contestants": ("Anselme", "Варвара", "Perrine", "Wilfred"),
    "townsfolk": ("Margot", "Савелий", "Colette", "Barnaby", "Ульяна", "Honoré", "Agnes"),
    "prisoners": ("Filou", "Ерёма", "Rascal", "Gredin"),
    "customers": ("Prodigue", "Тихон"),
    "teacher": ("Abacus",),
    "pupils": ("Euclide", "Софья", "Hypatia", "Blaise"),
    "prodigy": ("Évariste",),
    "coaches": ("Bouftou", "Добрыня", "Tackle", "Ninon"),
    "herald": ("Herald",),
    "lords": ("Morgane", "Ратибор", "Aldous"),
}
ROLES = {
    "organiser": (Role.ROLE_ORGANISER,),
    "moderator": (Role.ROLE_MODERATOR, Role.ROLE_INQUISITOR),
    "support": (Role.ROLE_SUPPORT,),
    "finance": (Role.ROLE_FINANCE,),
}


@dataclass(frozen=True)
class Member:
    troupe: str
    name: str
    account_id: str
    key: str


def marked(name: str) -> str:
    """The badge is not everywhere that a name goes: a statement, a spreadsheet, a ghost."""
    return f"{name}-бот" if "а" <= name[-1] <= "я" else f"{name}-bot"


def admit() -> list[Member]:
    return call("social", None, _admit)


async def _admit(peers: Peers) -> list[Member]:
    social, members = peers.channel("social"), []
    for troupe, names in TROUPES.items():
        for name in map(marked, names):
            bot = await SiteStub(social).AdmitDemoBot(AdmitDemoBotRequest(name=name))
            for role in ROLES.get(troupe, ()):
                await AccountsStub(social).GrantRole(GrantRoleRequest(name=name, role=role))
            members.append(Member(troupe, name, bot.account_id, bot.key))
    return members
