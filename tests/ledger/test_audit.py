import asyncio
import json

import pytest

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.ids import new_id
from kermesse_core.ledger import refund
from kermesse_ledger.audit import Supply
from kermesse_ledger.reports import sums
from tests.ledger.support import BURN, MINT, posting, replica, reversal, settle, stake, transfer
from tests.support.servers import SERVICE_KEY
from tests.support.stack import kermesse

TABLES = ("accounts", "entries", "postings", "stakes", "quotas", "sums", "summed")


@pytest.fixture(scope="module")
async def written(servers):
    async with replica(servers.installation()) as ledger:
        mistake = transfer(MINT, "cat", 40, key="mistake")
        await ledger.must_post(
            *(transfer(MINT, name, 150, key=f"welcome:{name}") for name in ("ann", "bob", "cat")),
            stake("done", ["ann", "bob"], key="stake:done"),
            settle(
                "done", 200, posting("ann", -100, debt=True), posting("bob", 299), posting(BURN, 1)
            ),
            stake("live", ["bob", "cat"], key="stake:live"),
            transfer(MINT, "ann", 25, key="reward", quota=pb.Quota(name="today", limit=1)),
            mistake,
            reversal(mistake),
        )
        await ledger.post(transfer("ann", BURN, 1, key="refused"))
        await ledger.player(gold=3)
        await sums.catch_up(ledger.db)
        for table in TABLES:
            await ledger.site.sql("ledger", f"CREATE TABLE sound_{table} AS TABLE {table}")
        yield ledger


@pytest.fixture
async def books(written):
    """Small, sound books, put back after each test."""
    yield written
    for table in TABLES:
        await written.site.sql(
            "ledger", f"DELETE FROM {table}; INSERT INTO {table} TABLE sound_{table}"
        )


async def test_sound_books_hold_and_show_the_money_supply(books):
    report = await books.audit()
    assert (report.faults, report.posted, report.refused) == ([], 10, 1)
    assert report.supply == {
        "silver": Supply(minted=475, in_wallets=299, debt=25, staked=200, burned=1),
        "gold": Supply(minted=3, in_wallets=3),
        "credits": Supply(),
    }


def of(key):
    return f"entry_id = (SELECT id FROM entries WHERE key = '{key}')"


DAMAGE = {
    "its silver sums to 1": f"UPDATE postings SET amount = 26 WHERE {of('reward')} AND line = 1",
    "its silver sums to -25": f"DELETE FROM postings WHERE {of('reward')} AND line = 1",
    "is missing or was refused": "DELETE FROM entries WHERE key = 'welcome:ann'",
    "has postings, but": "UPDATE entries SET refusal = 'X' WHERE key = 'welcome:ann'",
    "balance of player:bob is 151, not 150": (
        f"UPDATE postings SET balance = 151 WHERE {of('welcome:bob')} AND line = 1"
    ),
    "player:cat holds 51 silver, but its postings come to 50": (
        "UPDATE accounts SET silver = 51 WHERE name = 'player:cat'"
    ),
    "its posting to player:ann is out of order in time": (
        f"UPDATE postings SET at = 1 WHERE {of('reward')};"
        " UPDATE entries SET at = 1 WHERE key = 'reward'"
    ),
    "player:cat holds 0 silver": "DELETE FROM accounts WHERE name = 'player:cat'",
    "player:eve holds 9 credits": "INSERT INTO accounts VALUES ('player:eve', 0, 0, 9)",
    "player:ann holds -25 silver, but its postings come to -50": (
        f"DELETE FROM postings WHERE {of('reward')}"
    ),
    "overdrew the silver of player:ann": "UPDATE postings SET allow_debt = false",
    "gold with no grant": "UPDATE entries SET kind = 'reward' WHERE kind = 'top_up'",
    "escrow:done is marked open": "UPDATE accounts SET closed = false",
    "escrow:new is marked closed": "INSERT INTO accounts VALUES ('escrow:new', 0, 0, 0, true)",
    "escrow:live is closed, but holds 200 silver": (
        "UPDATE entries SET closes = true WHERE key = 'stake:live'"
    ),
    "used escrow:done after it had closed": (
        "UPDATE postings SET account = 'escrow:done' WHERE account = 'escrow:live'"
    ),
    "stake of player:bob in escrow:live is listed as 0": "DELETE FROM stakes",
    "is listed as 99 silver, but its postings come to 100": "UPDATE stakes SET amount = 99",
    "player:bob has silver in 2 open escrows": (
        f"DELETE FROM postings WHERE {of('close:done')}; DELETE FROM entries WHERE closes"
    ),
    "quota today is listed as used 0 times": "UPDATE quotas SET used = 0",
    "does not charge back a grant": "UPDATE entries SET kind = 'chargeback' WHERE reverses > 0",
    "does not undo entry": "UPDATE entries SET reverses = 1 WHERE reverses IS NOT NULL",
    "for holdings house:mint reward, but": (
        "UPDATE sums SET kind = 'reward' WHERE party = 'house:mint' AND is_gain"
    ),
    "list 4 gold (1 entries) for holdings wallets, but the postings come to 3 (1)": (
        "UPDATE sums SET amount = 4 WHERE currency = 'gold' AND party = 'wallets'"
    ),
    "list 0 silver (0 entries) for debts player:ann": "DELETE FROM sums WHERE book = 'debts'",
    "the sums at 1970-01-01 00:15 UTC list 7 silver (1 entries) for prizes cup": (
        "INSERT INTO sums VALUES ('prizes', 900000, 'silver', 'cup', '', true, 7, 1)"
    ),
    "the sums hold entries up to 9999": "UPDATE summed SET through = 9999",
}


@pytest.mark.parametrize(("fault", "damage"), DAMAGE.items(), ids=DAMAGE)
async def test_each_kind_of_damage_is_found(books, fault, damage):
    await books.site.sql("ledger", damage)
    assert fault in "\n".join((await books.audit()).faults)


async def test_a_long_list_of_faults_is_cut_and_counted(books):
    await books.site.sql(
        "ledger", "INSERT INTO accounts SELECT 'player:' || n, 1 FROM generate_series(1, 25) n"
    )
    assert (await books.audit()).faults[20:] == ["and 5 more like these"]


async def test_the_command_exits_0_on_sound_books_and_1_with_the_fault(books):
    env = {"KERMESSE_DATABASE_URL": books.database_url, "KERMESSE_SERVICE_KEYS": SERVICE_KEY}
    sound = await kermesse("ledger", "verify", env=env)
    assert sound.returncode == 0, sound.stderr
    assert sound.stdout.splitlines()[2].split() == ["silver", "475", "299", "25", "200", "1", "0"]

    await books.site.sql("ledger", "UPDATE accounts SET silver = 51 WHERE name = 'player:cat'")
    damaged, as_json = await asyncio.gather(
        *(kermesse("ledger", "verify", *flags, env=env) for flags in ((), ["--json"]))
    )
    assert (damaged.returncode, as_json.returncode) == (1, 1)
    assert json.loads(as_json.stdout)["faults"][0].startswith("player:cat holds 51 silver")
    assert "player:cat holds 51 silver" in damaged.stdout


async def test_damaged_sums_are_added_up_anew_after_a_reset(books):
    sound = await books.site.sql("ledger", "TABLE sums ORDER BY 1, 2, 3, 4, 5, 6")
    await books.site.sql("ledger", "UPDATE sums SET amount = amount + 1")
    env = {"KERMESSE_MIGRATION_URL": books.site.owner_url, "KERMESSE_SERVICE_KEYS": SERVICE_KEY}
    reset = await kermesse("ledger", "reset-sums", env=env)
    assert reset.returncode == 0, reset.stderr
    await sums.catch_up(books.db)
    assert await books.site.sql("ledger", "TABLE sums ORDER BY 1, 2, 3, 4, 5, 6") == sound


async def test_the_books_hold_at_every_moment_of_play(servers):
    async with replica(servers.installation()) as ledger:

        async def play():
            ann = await ledger.player(silver=100)
            while True:
                match = new_id()
                for each in (stake(match, [ann]), transfer(MINT, ann, 1), refund(match)):
                    await ledger.must_post(each)

        player = asyncio.create_task(play())
        reports = [await ledger.audit() for _ in range(10)]
        player.cancel()
    assert [report.faults for report in reports] == [[]] * 10
    assert reports[-1].posted > reports[0].posted
    for silver in (report.supply["silver"] for report in reports):
        assert silver.minted == silver.in_wallets + silver.staked
