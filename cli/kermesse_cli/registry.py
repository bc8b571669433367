"""Every process of an installation, and the service that runs each game.

An installed package adds its own by entry points: see docs/add-a-game.md.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module
from importlib.metadata import entry_points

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


_BUILT_IN = (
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
_HOSTS = {"filya": "cards", "ardoise": "battle", "boufbowl": "battle", "etherlords": "campaign"}
# A game's name goes into routes, match ids, a schema and a role.
_GROUPS = (
    ("kermesse.games", Kind.SERVICE, r"[a-z][a-z0-9]{1,19}", "2 to 20 small letters or digits"),
    ("kermesse.workers", Kind.WORKER, r"[a-z][a-z0-9]{1,19}-worker", "such as GAME-worker"),
)
_RESERVED = {
    # Processes, a role, a schema and a ruleset.
    *("postgres", "nats", "redis", "prometheus", "demo", "owner", "public", "town"),
    # Other routes begin so, and would take /v1/GAME/lobby for theirs.
    *("me", "staff", "accounts", "games", "matches", "tables", "tickets", "tournaments"),
}


def _added() -> list[Part]:
    parts: list[Part] = []
    taken = {*_RESERVED, *_HOSTS, *(part.name for part in _BUILT_IN)}
    installed = entry_points()
    for group, kind, pattern, wanted in _GROUPS:
        for entry in sorted(installed.select(group=group), key=lambda entry: entry.name):
            if entry.name in taken or not re.fullmatch(pattern, entry.name):
                fault = "that name is taken" if entry.name in taken else f"a name is {wanted}"
                raise SystemExit(
                    f"{entry.module} is installed as {entry.name!r} in {group}, but {fault}. "
                    "Rename it, or uninstall its package."
                )
            taken.add(entry.name)
            parts.append(Part(entry.name, kind, entry.module))
    return parts


ADDED = _added()
PARTS = (*_BUILT_IN, *ADDED)
GAMES = _HOSTS | {part.name: part.name for part in ADDED if part.kind is Kind.SERVICE}
SERVICES = tuple(part for part in PARTS if part.kind is Kind.SERVICE)
WORKERS = tuple(part for part in PARTS if part.kind is Kind.WORKER)
MAX_WORKERS = 64
OWNER_ROLE = "kermesse_owner"


def part_named(name: str, among: tuple[Part, ...] = PARTS) -> Part:
    for part in among:
        if part.name == name:
            return part
    raise Failure(f"{name!r} is not one of: {', '.join(part.name for part in among)}.")


def role_of(service: str) -> str:
    """A service's PostgreSQL role on the local stack."""
    return f"kermesse_{service}"
