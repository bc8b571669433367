"""The ledger's gauges, and its own check of the books."""

import pytest
from prometheus_client import REGISTRY

from kermesse_core.instants import HOUR
from kermesse_core.telemetry import vitals
from tests.ledger.support import posting, replica, settle, stake
from tests.support.waiting import eventually


@pytest.fixture
async def ledger(servers, monkeypatch):
    monkeypatch.setattr(vitals, "SECONDS", 0.05)
    monkeypatch.setattr("kermesse_ledger.vitals._REST_RATIO", 1)
    async with replica(servers.installation(), check_minutes=0.002) as started:
        yield started


async def reads(value, gauge, **labels):
    await eventually(lambda: REGISTRY.get_sample_value(f"kermesse_{gauge}", labels) == value)


async def test_the_supply_and_an_escrow_that_outlasts_any_match_are_shown(ledger):
    ann, bob = await ledger.player(700), await ledger.player(300)
    await ledger.must_post(stake("filya-1", [ann, bob]))
    for place, silver in {"wallets": 800, "escrows": 200, "mint": -1000}.items():
        await reads(silver, "money", currency="silver", place=place)
    await reads(1, "escrows", currency="silver")
    await reads(0, "escrows_old", currency="silver")

    await ledger.site.sql("ledger", "UPDATE clock SET offset_ms = %s", [2 * HOUR + 1000])
    await reads(1, "escrows_old", currency="silver")
    await ledger.must_post(settle("filya-1", 200, posting(ann, 200)))
    await reads(0, "escrows_old", currency="silver")
    await reads(1000, "money", currency="silver", place="wallets")


async def test_the_scheduled_check_finds_a_fault_and_then_its_repair(ledger):
    ann = await ledger.player(700)
    change = "UPDATE accounts SET silver = %s WHERE name = %s"
    await ledger.site.sql("ledger", change, [701, f"player:{ann}"])
    await reads(1, "books_faults")
    await ledger.site.sql("ledger", change, [700, f"player:{ann}"])
    await reads(0, "books_faults")
