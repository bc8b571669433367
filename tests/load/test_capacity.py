"""The reckoning behind docs/capacity.md."""

from collections import defaultdict

import pytest

from bench.capacity import costs, model, page, tables
from bench.capacity.costs import Costs, GameCosts
from bench.capacity.model import Share
from kermesse_cli.registry import PARTS

# 1,000 commands a second for each 10,000 players.
MIX = {"filya": Share(50, 5)}


def round_costs(*, news=0):
    a_command = {"cards": 1000, "wal_bytes": 2000, "news": news}
    return Costs(
        machine="",
        load_average=0,
        idle_a_second={part.name: 0 for part in PARTS},
        games={"filya": GameCosts(40, 1, 4, a_command, 0.1, {"social": 2000})},
        socket_a_second={"gateway": 10, "host": 20},
        socket_kib=0,
        a_sign_in={},
        a_ticket_queued=500,
        a_news=100,
        a_match_scanned=2,
        peak_mib=defaultdict(int),
    )


def test_the_needs_are_those_worked_out_by_hand():
    needs = model.needs(round_costs(), 100_000, MIX)
    # 10 cores of commands and 1 of watching, at 0.7 a replica.
    assert (needs.cores("cards"), needs.replicas["cards"]) == (11, 16)
    # Two would have the CPU, but five hold the sockets, and one may be lost.
    assert (needs.cores("gateway"), needs.replicas["gateway"]) == (1, 6)
    assert needs.connections == 8 * (16 + 5 * 2)
    assert needs.used["wal_bytes"] == 20e6
    assert needs.feeds == {("cards", "social"): 2}
    assert needs.queue == 0.5
    # 16 replicas each read 12,500 matches every 5 seconds.
    assert needs.scans == needs.cores("postgres") == 0.08
    feed = tables.Limit("", lambda needs: needs.feeds["cards", "social"])
    assert tables.full_at(round_costs(), MIX, feed) == 50_000


def test_news_is_paid_for_by_every_gateway_until_no_number_of_them_will_do():
    needs = model.needs(round_costs(news=0.61), 100_000, MIX)
    assert (needs.gateway_overhead, needs.replicas["gateway"]) == (0.61, 12)
    with pytest.raises(model.BeyondReachError, match="gateway"):
        model.needs(round_costs(news=0.61), 120_000, MIX)


def test_the_page_shows_the_saved_costs():
    written = page.FILE.read_text()
    assert written == page.rewritten(costs.load())
    assert all(f"<!-- {name} -->" in written for name in tables.all_of(costs.load(), 1, MIX))
