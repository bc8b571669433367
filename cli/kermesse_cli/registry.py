"""Every process of an installation, and the service that runs each game."""

from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module

from kermesse_cli.errors import Failure


class Kind(Enum):
    GATEWAY = auto()
    SERVICE = auto()  # has a schema and a gRPC port
    WORKER = auto()


@dataclass(frozen=True)
class Part:
    name: str
    kind: Kind
    module: str  # holds SERVICE

    def migrations(self) -> tuple[str, ...]:
        packages: tuple[str, ...] = import_module(self.module.partition(".")[0]).MIGRATIONS
        return packages


PARTS = (
    Part("gateway", Kind.GATEWAY, "kermesse_gateway.service"),
    Part("social", Kind.SERVICE, "kermesse_social.service"),
    Part("ledger", Kind.SERVICE, "kermesse_ledger.service"),
    Part("matchmaking", Kind.SERVICE, "kermesse_matchmaking.service"),
    Part("cards", Kind.SERVICE, "kermesse_cards.service"),
    Part("cards-worker", Kind.WORKER, "kermesse_cards.worker"),
    Part("battle", Kind.SERVICE, "kermesse_battle.service"),
    Part("battle-worker", Kind.WORKER, "kermesse_battle.worker"),
    Part("simulation-worker", Kind.WORKER, "kermesse_battle.simulation_worker"),
    Part("campaign", Kind.SERVICE, "kermesse_campaign.service"),
    Part("campaign-worker", Kind.WORKER, "kermesse_campaign.worker"),
)
SERVICES = tuple(part for part in PARTS if part.kind is Kind.SERVICE)
WORKERS = tuple(part for part in PARTS if part.kind is Kind.WORKER)
MAX_WORKERS = 64
GAMES = {"filya": "cards", "ardoise": "battle", "boufbowl": "battle", "etherlords": "campaign"}
OWNER_ROLE = "kermesse_owner"


def part_named(name: str, among: tuple[Part, ...] = PARTS) -> Part:
    for part in among:
        if part.name == name:
            return part
    raise Failure(f"{name!r} is not one of: {', '.join(part.name for part in among)}.")


def role_of(service: str) -> str:
    """A service's PostgreSQL role on the local stack."""
    return f"kermesse_{service}"
