"""The measured costs, which are kept in the repository."""

from pathlib import Path

import msgspec

FILE = Path(__file__).with_name("costs.json")

# CPU microseconds by process or server, and the counts that `meters.Meters.read` names.
Usage = dict[str, float]


class GameCosts(msgspec.Struct):
    commands: int
    matches: int
    players_a_match: float
    # Seating and settlement included. `stored_bytes` is among them.
    a_command: Usage
    events_a_command: float
    # By consumer: its CPU microseconds and PostgreSQL's, for each event of a backlog.
    an_event: dict[str, float]


class Costs(msgspec.Struct):
    machine: str
    load_average: float
    # With one of each process and nobody there.
    idle_a_second: Usage
    games: dict[str, GameCosts]
    # Of a socket that watches its own match. `host` stands for that game's service.
    socket_a_second: Usage
    socket_kib: float
    a_sign_in: Usage
    # Matchmaking's and PostgreSQL's CPU microseconds while a ticket holds its queue's lock.
    a_ticket_queued: float
    # A gateway's CPU microseconds for news that is for none of its sockets.
    a_news: float
    # PostgreSQL's, for each match in play, to answer one replica's gauges once.
    a_match_scanned: float
    peak_mib: dict[str, int]


def load() -> Costs:
    return msgspec.json.decode(FILE.read_bytes(), type=Costs)


def save(costs: Costs) -> None:
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(costs), indent=1) + b"\n")
