import asyncio

import psycopg
import pytest

from kermesse_core.instants import HOUR
from kermesse_ledger.reports import close as closing
from kermesse_ledger.reports import sums
from kermesse_ledger.reports.horizon import horizon
from tests.ledger.reports.support import open_bureau
from tests.ledger.support import BURN, MINT, posting, reversal, settle, stake, transfer
from tests.support.problems import refusal

PRIZES = "house:prizes"
SUMMARY = ("opening", "sources", "sinks", "closing")


@pytest.fixture(scope="module")
async def bureau(servers):
    async with open_bureau(servers) as opened:
        yield opened


async def close(bureau, month, zone="UTC"):
    closed = await bureau.clerk.request("GET", "/v1/staff/books/close", month=month, zone=zone)
    return closed | {book["currency"]: book for book in closed["currencies"]}


def flows(book, side):
    return [tuple(flow.values()) for flow in book[f"{side}_flows"]]


async def test_a_close_shows_each_source_and_sink_and_the_debts_of_its_last_day(bureau):
    post = bureau.ledger.must_post
    bureau.at("2025-02-10T12:00Z")
    anna, boris = (await bureau.named("Anna")).account_id, await bureau.named("Борис")
    await bureau.grant(boris, 30, "pay-1")
    boris = boris.account_id
    mistaken = transfer(PRIZES, boris, 70, kind="prize", reference="cup")
    await post(
        transfer(PRIZES, anna, 500, kind="prize", reference="cup"),
        mistaken,
        reversal(mistaken),
        transfer(PRIZES, BURN, 1, kind="prize", reference="cup"),
        transfer(anna, "house:shop", 200, kind="purchase"),
        stake("played", [anna, boris]),
        settle(
            "played", 200, posting(boris, -950, debt=True), posting(anna, 1147), posting(BURN, 3)
        ),
        stake("open", [anna], 40),
    )
    bureau.at("2025-03-01T00:00Z")
    await post(transfer(MINT, boris, 60, kind="reward"))

    february = await close(bureau, "2025-02")
    silver = february["silver"]
    # The clerk had his welcome in January.
    assert [silver[key] for key in SUMMARY] == [1000, 2570, 273, 3297]
    assert [silver[key] for key in ("in_wallets", "debt", "staked")] == [3307, 50, 40]
    assert flows(silver, "source") == [("welcome", MINT, 2000, 2), ("prize", PRIZES, 570, 2)]
    assert flows(silver, "sink") == [
        ("purchase", "house:shop", 200, 1),
        ("reversal", PRIZES, 70, 1),
        ("settlement", BURN, 3, 1),
    ]
    assert [each["closing"] for each in silver["house"]] == [4, -3000, -501, 200]
    assert [day["closing"] for day in silver["days"]] == [1000] * 9 + [3297] * 19
    assert [february["gold"][key] for key in SUMMARY] == [0, 30, 0, 30]
    assert silver["prizes"] == 500
    assert february["prizes"] == [
        {"contest": "cup", "currency": "silver", "amount": 500, "winners": 1}
    ]
    assert february["debts"] == [{"account_id": boris, "name": "Борис", "amount": 50}]

    march = await close(bureau, "")
    assert (february["is_over"], march["is_over"], march["month"]) == (True, False, "2025-03")
    assert (march["debt"], march["debts"], march["prizes"]) == (0, [], [])
    assert [march["silver"][key] for key in SUMMARY] == [3297, 60, 0, 3357]


async def test_months_follow_the_zones_clocks_through_both_changes_and_chain(bureau):
    # Each is a power of two, so that a sum names its moments. Paris is at +2 in summer, else +1.
    moments = {
        "2025-03-29T22:59:59.999Z": 1,
        "2025-03-29T23:00Z": 2,
        "2025-03-30T21:59:59.999Z": 4,
        "2025-03-30T22:00Z": 8,
        "2025-03-31T21:59:59.999Z": 16,
        "2025-03-31T22:00Z": 32,
        "2025-09-30T18:14:59.999Z": 64,
        "2025-09-30T18:15Z": 128,
        "2025-10-25T22:00Z": 256,
        "2025-10-26T22:59:59.999Z": 512,
        "2025-10-31T22:59:59.999Z": 1024,
        "2025-10-31T23:00Z": 2048,
    }
    for moment, amount in moments.items():
        bureau.at(moment)
        await bureau.ledger.must_post(transfer(MINT, "saver", amount, "credits"))
    bureau.at("2025-11-20T00:00Z")

    months = [await close(bureau, f"2025-{number:02}", "europe/paris") for number in range(1, 12)]
    march, october = months[2], months[9]
    assert [day["sources"] for day in march["credits"]["days"][28:]] == [1, 2 + 4, 8 + 16]
    assert october["credits"]["days"][25]["sources"] == 256 + 512
    assert [each["credits"]["sources"] for each in months] == (
        [0, 0, 31, 32, 0, 0, 0, 0, 64 + 128, 256 + 512 + 1024, 2048]
    )
    hours = [(each["ends_at"] - each["starts_at"]) / HOUR for each in (march, october)]
    assert hours == [31 * 24 - 1, 31 * 24 + 1]
    for currency in ("silver", "gold", "credits"):
        balance = 0
        for book in (month[currency] for month in months):
            assert book["opening"] == balance
            balance += book["sources"] - book["sinks"]
            assert book["closing"] == book["days"][-1]["closing"] == balance
            assert sum(each["closing"] for each in book["house"]) == -balance
    # Nepal is at +5:45.
    assert (await close(bureau, "2025-09", "Asia/Kathmandu"))["credits"]["sources"] == 64


async def test_the_sums_wait_for_an_entry_that_commits_after_a_later_one(bureau):
    bureau.at("2025-12-02T00:00Z")
    url, db = bureau.ledger.database_url, bureau.process.backend.db
    async with await psycopg.AsyncConnection.connect(url, options="-c search_path=ledger") as slow:
        wanted = '{"accounts": ["player:slow"], "keys": ["slow"], "stakes": false}'
        ((locked,),) = await (await slow.execute("SELECT lock_books(%s)", [wanted])).fetchall()
        later = await bureau.ledger.post(transfer(MINT, "quick", 1))
        assert locked["ids"][0] < later.entry_id
        waiting = asyncio.create_task(horizon(db))
        assert not (await asyncio.wait([waiting], timeout=0.2))[0]
    assert await waiting == later.entry_id


async def test_replicas_that_sum_at_once_count_each_entry_once(bureau, monkeypatch):
    bureau.at("2026-01-05T00:00Z")
    await bureau.ledger.must_post(*(transfer(MINT, "saver", 1) for _ in range(50)))
    with monkeypatch.context() as patch, refusal("STILL_SUMMING"):
        patch.setattr(closing, "_SUMMING_SECONDS", 0)
        await closing.close(bureau.process.backend.db, None, "2026-01", "", 2**41)
    monkeypatch.setattr(sums, "ENTRIES_AT_ONCE", 7)
    await asyncio.gather(*(sums.catch_up(bureau.process.backend.db) for _ in range(3)))
    assert (await close(bureau, "2026-01"))["silver"]["sources"] == 50


@pytest.mark.parametrize(
    ("month", "zone", "reason"),
    [
        ("2025-13", "UTC", "INVALID_MONTH"),
        ("0001-01", "UTC", "INVALID_MONTH"),
        ("2025-01", "Europe", "UNKNOWN_TIME_ZONE"),
        ("2025-01", "../UTC", "UNKNOWN_TIME_ZONE"),
        ("2199-12", "UTC", "MONTH_NOT_BEGUN"),
    ],
)
async def test_a_wrong_month_or_zone_is_named(bureau, month, zone, reason):
    with refusal(reason):
        await close(bureau, month, zone)
