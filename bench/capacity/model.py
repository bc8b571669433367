"""From the costs of a few players to the needs of many."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bench.capacity.costs import Costs, Usage
from kermesse_cli.registry import PARTS, Kind
from kermesse_core.settings import Settings
from kermesse_core.telemetry import vitals
from kermesse_gateway.settings import GatewaySettings

HOSTS = {"filya": "cards", "ardoise": "battle", "boufbowl": "battle", "etherlords": "campaign"}
SERVICES = [part.name for part in PARTS if part.kind is Kind.SERVICE]
# A process uses one core at most, and is given another replica past this much of it.
BUSY = 0.7
FEWEST_REPLICAS = 2
POOL: int = Settings.model_fields["database_pool"].default
MAX_SOCKETS: int = GatewaySettings.model_fields["max_sockets"].default
MICRO = 1e6


class Share(NamedTuple):
    percent: float
    # From one of a player's commands to his next.
    seconds: float


MIX = {
    "filya": Share(50, 12),
    "ardoise": Share(20, 5),
    "boufbowl": Share(10, 20),
    "etherlords": Share(10, 15),
}


@dataclass(frozen=True)
class Needs:
    players: int
    # By game.
    commands: dict[str, float]
    # What the whole installation uses each second.
    used: Usage
    replicas: dict[str, int]
    # Of one core, by producer and consumer: work that only one replica at a time can do.
    feeds: dict[tuple[str, str], float]
    # Of one core too: the public queue, if all Filya's players took the same one.
    queue: float
    # Of each gateway's core: work that another gateway would not lighten.
    gateway_overhead: float
    # PostgreSQL's cores for the gauges, which every replica reads.
    scans: float

    def cores(self, name: str) -> float:
        return self.used[name] / MICRO

    @property
    def connections(self) -> int:
        return POOL * sum(self.replicas[name] for name in SERVICES)


class BeyondReachError(Exception):
    """No number of replicas would do."""


def needs(costs: Costs, players: int, mix: Mapping[str, Share]) -> Needs:
    playing = {game: players * share.percent / 100 for game, share in mix.items()}
    commands = {game: playing[game] / share.seconds for game, share in mix.items()}
    work: Usage = defaultdict(float)
    feeds: dict[tuple[str, str], float] = defaultdict(float)
    in_play: Usage = defaultdict(float)
    for name, each in costs.socket_a_second.items():
        work[name] += players * each
    for game in mix:
        host, measured = HOSTS[game], costs.games[game]
        work[host] += playing[game] * costs.socket_a_second["host"]
        in_play[host] += playing[game] / measured.players_a_match
        for name, each in measured.a_command.items():
            work[name] += commands[game] * each
        for consumer, each in measured.an_event.items():
            feeds[host, consumer] += commands[game] * measured.events_a_command * each / MICRO

    # More replicas mean more streams between them, which in turn may take more replicas.
    idle, names = costs.idle_a_second, [part.name for part in PARTS]
    a_stream = idle["gateway"] / len(SERVICES)
    replicas = dict.fromkeys(names, FEWEST_REPLICAS)
    replicas["gateway"] = max(FEWEST_REPLICAS, math.ceil(players / MAX_SOCKETS) + 1)
    while True:
        overhead = {name: idle[name] for name in names}
        overhead["gateway"] = (
            a_stream * sum(replicas[name] for name in SERVICES) + work["news"] * costs.a_news
        )
        for name in SERVICES:
            overhead[name] += a_stream * replicas["gateway"]
        if full := [name for name in names if overhead[name] >= BUSY * MICRO]:
            raise BeyondReachError(f"Each {full[0]} would be busy with news and pings alone.")
        enough = {
            name: max(replicas[name], math.ceil(work[name] / (BUSY * MICRO - overhead[name])))
            for name in names
        }
        if enough == replicas:
            break
        replicas = enough

    # The servers' idle work is the services' timers, so it grows with their replicas.
    stacks = sum(replicas[name] for name in SERVICES) / len(SERVICES)
    for name, each in idle.items():
        work[name] += replicas[name] * overhead[name] if name in names else stacks * each
    scanned = sum(replicas[host] * matches for host, matches in in_play.items()) / vitals.SECONDS
    work["postgres"] += scanned * costs.a_match_scanned
    filya = costs.games["filya"]
    tickets = commands.get("filya", 0) * filya.matches * filya.players_a_match / filya.commands
    return Needs(
        players=players,
        commands=commands,
        used=work,
        replicas=replicas,
        feeds=dict(feeds),
        queue=tickets * costs.a_ticket_queued / MICRO,
        gateway_overhead=overhead["gateway"] / MICRO,
        scans=scanned * costs.a_match_scanned / MICRO,
    )
