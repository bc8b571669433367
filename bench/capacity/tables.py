"""The tables of docs/capacity.md."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from bench.capacity import model
from bench.capacity.costs import Costs
from bench.capacity.model import MICRO, BeyondReachError, Needs, Share
from bench.options import table
from kermesse_cli.load.plots import number
from kermesse_cli.registry import PARTS

DAY = 86_400
MOST_PLAYERS = 1_000_000
_SERVERS = ("postgres", "nats", "redis")


class Limit(NamedTuple):
    """Work that more replicas do not share out."""

    name: str
    # Of one core.
    share: Callable[[Needs], float]


def all_of(costs: Costs, players: int, mix: Mapping[str, Share]) -> dict[str, str]:
    needs = model.needs(costs, players, mix)
    return {
        "mix": _mix(needs, mix),
        "processes": _processes(costs, needs),
        "servers": _servers(costs, needs),
        "limits": _limits(costs, needs, mix),
        "costs": _costs(costs),
    }


def _mix(needs: Needs, mix: Mapping[str, Share]) -> str:
    rows = [
        (game.title(), f"{s.percent:g} %", f"{s.seconds:g}", number(needs.commands[game]))
        for game, s in mix.items()
    ]
    rest = 100 - sum(share.percent for share in mix.values())
    rows += [
        ("Online, in no match", f"{rest:g} %", "", ""),
        ("All", f"{needs.players:,}", "", number(sum(needs.commands.values()))),
    ]
    head = ["Game", "Players", "Seconds between one player's commands", "Commands a second"]
    return table(head, rows)


def _processes(costs: Costs, needs: Needs) -> str:
    rows = []
    for name, replicas in needs.replicas.items():
        mib = 1.0 * replicas * costs.peak_mib[name]
        mib += needs.players * costs.socket_kib / 1024 if name == "gateway" else 0
        rows.append((name, replicas, needs.cores(name), mib / 1024))
    _, *columns = zip(*rows, strict=True)
    rows.append(("All", sum(columns[0]), sum(columns[1]), sum(columns[2])))
    return table(
        ["Process", "Replicas", "Cores in use", "Memory, GiB"],
        [(name, count, f"{cores:.1f}", f"{gib:.1f}") for name, count, cores, gib in rows],
    )


def _servers(costs: Costs, needs: Needs) -> str:
    used, gateways = needs.used, needs.replicas["gateway"]
    cores = {name: f"{needs.cores(name):.1f}" for name in _SERVERS}
    storm = needs.players * costs.a_sign_in["social"] / MICRO
    rows = [
        ("Sockets on each gateway", f"{math.ceil(needs.players / gateways):,}"),
        ("PostgreSQL: cores", cores["postgres"]),
        ("… of which for the gauges of matches and jobs", f"{needs.scans:.1f}"),
        (f"PostgreSQL: connections, at {model.POOL} a replica", f"{needs.connections:,}"),
        ("PostgreSQL: writing transactions a second", number(used["commits"])),
        ("PostgreSQL: WAL, MB a second", number(used["wal_bytes"] / 1e6)),
        ("PostgreSQL: WAL, GB a day", number(used["wal_bytes"] * DAY / 1e9)),
        ("PostgreSQL: growth, GB a day", number(used["stored_bytes"] * DAY / 1e9)),
        ("Ledger entries a second", number(used["entries"])),
        ("NATS: cores", cores["nats"]),
        ("NATS: messages published a second", number(used["nats_messages"])),
        ("… of which news, delivered to every gateway", number(used["news"])),
        ("NATS: MB published a second", number(used["nats_bytes"] / 1e6)),
        ("Redis: cores", cores["redis"]),
        ("Redis: commands a second", number(used["redis_commands"])),
        ("Redis: MB a second, in and out", number(used["redis_bytes"] / 1e6)),
        ("Social's core-minutes if all sign in afresh", number(storm / 60)),
    ]
    return table(["What", "Reckoned"], rows)


def _limits_of(needs: Needs) -> Iterator[Limit]:
    def feed(key: tuple[str, str], needs: Needs) -> float:
        return needs.feeds[key]

    for key in needs.feeds:
        yield Limit("Events of {}, applied by {}".format(*key), partial(feed, key))
    yield Limit("A public queue, if all Filya's players take the same", lambda needs: needs.queue)
    yield Limit("News and pings, in each gateway", lambda needs: needs.gateway_overhead)
    yield Limit("Redis, which has one thread", lambda needs: needs.cores("redis"))


def full_at(costs: Costs, mix: Mapping[str, Share], limit: Limit) -> int | None:
    """The players at which it takes a whole core. None if the model ends before that."""
    for players in range(1000, MOST_PLAYERS + 1, 1000):
        try:
            if limit.share(model.needs(costs, players, mix)) >= 1:
                return players
        except BeyondReachError:
            break
    return None


def _reach(costs: Costs, mix: Mapping[str, Share]) -> int:
    for players in range(1000, MOST_PLAYERS + 1, 1000):
        try:
            model.needs(costs, players, mix)
        except BeyondReachError:
            return players - 1000
    return MOST_PLAYERS


def _limits(costs: Costs, needs: Needs, mix: Mapping[str, Share]) -> str:
    limits = sorted(_limits_of(needs), key=lambda limit: -limit.share(needs))
    beyond = f"over {_reach(costs, mix):,}"
    rows = [
        (
            limit.name,
            f"{100 * limit.share(needs):.0f} %",
            f"{players:,}" if (players := full_at(costs, mix, limit)) else beyond,
        )
        for limit in limits
    ]
    return table(["Part", f"Of one core, at {needs.players:,}", "Full at, in players"], rows)


def _costs(costs: Costs) -> str:
    games = costs.games.values()
    columns = [*(game.a_command for game in games), costs.socket_a_second, costs.idle_a_second]
    labels = {name: f"{name}, µs" for name in (*(part.name for part in PARTS), *_SERVERS)} | {
        "host": "the watched match's service, µs",
        "commits": "Writing transactions",
        "wal_bytes": "WAL, bytes",
        "stored_bytes": "Kept, bytes",
        "nats_messages": "NATS messages",
        "nats_bytes": "NATS bytes",
        "redis_commands": "Redis commands",
    }
    rows = [
        [label, *(number(v) if (v := each.get(name, 0)) >= least else "" for each in columns)]
        for name, label in labels.items()
        # Less CPU than that is the error in the idle cost.
        for least in [0.5 if label.endswith("µs") else 0.005]
    ]
    rows += [
        ["Events", *(number(game.events_a_command) for game in games), "", ""],
        ["Commands measured", *(f"{game.commands:,}" for game in games), "", ""],
        *(
            [f"An event in {name}, µs", *(number(game.an_event[name]) for game in games), "", ""]
            for name in ("matchmaking", "social")
        ),
    ]
    head = ["", *(f"{game.title()}, a command" for game in costs.games)]
    return "\n\n".join(
        [
            f"Measured on {costs.machine}, under a load average of {costs.load_average:g}.",
            table([*head, "A socket, a second", "Idle, a second"], rows),
            f"A watching socket holds {costs.socket_kib:g} KiB in its gateway. "
            f"A sign-in costs social {number(costs.a_sign_in['social'] / 1000)} ms. "
            f"A ticket works {number(costs.a_ticket_queued)} µs under its queue's lock. "
            f"An item of news costs each gateway {number(costs.a_news)} µs. "
            f"One replica's gauges cost PostgreSQL {number(costs.a_match_scanned)} µs "
            "for each match in play.",
        ]
    )
