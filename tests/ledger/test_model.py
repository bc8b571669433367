import asyncio
from collections import Counter
from random import Random

import pytest

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.errors import Unavailable
from kermesse_core.ids import new_id
from kermesse_core.ledger import player, refund
from tests.ledger.model import Model, random_entries
from tests.ledger.support import BURN, MINT, posting, replica, reversal, settle, stake, transfer
from tests.support.waiting import eventually

EVERY_ANSWER = {
    *("", "KEY_REUSED", "QUOTA_REACHED", "INSUFFICIENT_FUNDS", "IN_DEBT", "ALREADY_STAKED"),
    *("ESCROW_CLOSED", "ESCROW_NOT_EMPTIED", "ENTRY_NOT_FOUND", "ALREADY_REVERSED"),
    "NOT_REVERSIBLE",
}


@pytest.fixture(scope="module")
async def pair(servers):
    site = servers.installation()
    async with replica(site) as one, replica(site) as other:
        yield one, other


async def assert_books_hold(ledger):
    # Random settlements are often wrong, and the audit rightly reports their escrows.
    assert [
        fault
        for fault in (await ledger.audit()).faults
        if "can never close" not in fault and "more like these" not in fault
    ] == []


def in_batches(entries, chance, sizes=(1, 1, 3, 10, 40)):
    while entries:
        size = chance.choice(sizes)
        yield entries[:size]
        entries = entries[size:]


async def test_random_entries_in_random_batches_get_the_answers_of_a_simple_model(pair):
    seen = set()
    for seed in range(25):
        chance, model = Random(seed), Model()
        players, entries = random_entries(chance, f"model-{seed}", 120)
        for batch in in_batches(entries, chance):
            expected = [model.post(each) for each in batch]
            assert await chance.choice(pair).refusals(*batch) == expected, f"seed {seed}"
            seen.update(expected)
        assert await pair[0].silver(*players) == [model.balance(player(p)) for p in players]
    assert seen == EVERY_ANSWER
    await assert_books_hold(pair[0])


@pytest.mark.parametrize("seed", range(6))
async def test_racing_replicas_answer_as_if_the_entries_had_come_one_by_one(pair, seed):
    chance = Random(seed)
    players, entries = random_entries(chance, f"race-{seed}", 240)

    batches = in_batches(entries, chance, sizes=[1, 1, 2, 5])

    async def send(ledger):
        answers = []
        for batch in batches:
            answers += zip(batch, await ledger.post_all(batch), strict=True)
        return answers

    senders = [send(ledger) for ledger in pair * 2]
    answers = [answer for sent in await asyncio.gather(*senders) for answer in sent]

    firsts = {}
    for entry, decision in answers:
        if decision.refusal != "KEY_REUSED":
            assert firsts.setdefault(entry.key, (entry, decision)) == (entry, decision)
    model = Model()
    keys = await pair[0].site.sql(
        "ledger", "SELECT key FROM entries WHERE key = ANY (%s) ORDER BY id", [list(firsts)]
    )
    assert len(keys) == len({entry.key for entry in entries})
    for (key,) in keys:
        entry, decision = firsts[key]
        # A reversal of an unknown key holds no lock, so it has no place in the order of ids.
        if decision.refusal != "ENTRY_NOT_FOUND":
            assert model.post(entry) == decision.refusal, key
    assert await pair[0].silver(*players) == [model.balance(player(p)) for p in players]
    await assert_books_hold(pair[0])


async def race(pair, *entries):
    decisions = await asyncio.gather(*(pair[n % 2].post(each) for n, each in enumerate(entries)))
    return Counter(decision.refusal for decision in decisions)


async def test_only_one_replica_wins_each_thing_that_can_be_had_once(pair):
    for _ in range(15):
        ann, bob = await pair[0].player(silver=500), await pair[0].player(silver=100)
        match, key = new_id(), new_id()

        strangers = transfer(MINT, new_id(), 1, key=key), transfer(bob, BURN, 1, key=key)
        assert await race(pair, *strangers) == {"": 1, "KEY_REUSED": 1}

        quota = pb.Quota(name=new_id(), limit=2)
        await pair[0].must_post(transfer(MINT, ann, 1, quota=quota))
        rewards = transfer(MINT, ann, 1, quota=quota), transfer(bob, BURN, 1, quota=quota)
        assert await race(pair, *rewards) == {"": 1, "QUOTA_REACHED": 1}

        spends = transfer(bob, BURN, 60), transfer(bob, "house:shop", 60)
        assert await race(pair, *spends) == {"": 1, "INSUFFICIENT_FUNDS": 1}

        gift = transfer(MINT, bob, 1)
        await pair[0].must_post(gift, stake(match, [ann]))
        assert await race(pair, reversal(gift), reversal(gift)) == {"": 1, "ALREADY_REVERSED": 1}

        closings = settle(match, 100, posting(ann, 100)), refund(match)
        assert await race(pair, *closings) == {"": 1, "KEY_REUSED": 1}

        late = new_id()
        await race(pair, stake(late, [ann]), refund(late))
        assert (await pair[0].wallet(ann)).staked.silver == 0

        tables = stake(new_id(), [ann]), stake(new_id(), [ann])
        assert await race(pair, *tables) == {"": 1, "ALREADY_STAKED": 1}
    await assert_books_hold(pair[0])


async def test_clashes_on_shared_accounts_are_never_reported_as_missing_funds(pair):
    ann, bob = await pair[0].player(silver=100), await pair[0].player(silver=100)
    crossing = [transfer(*ends, 1) for _ in range(100) for ends in ((ann, bob), (bob, ann))]
    assert await race(pair, *crossing) == {"": 200}
    assert await pair[0].silver(ann, bob) == [100, 100]


@pytest.mark.parametrize("clash", ["deadlock_detected", "serialization_failure"])
async def test_an_entry_that_the_database_rolls_back_over_a_clash_is_tried_again(pair, clash):
    ann, bob = await pair[0].player(silver=100), await pair[0].player(silver=100)
    await pair[0].site.sql(
        "ledger",
        f"""
        CREATE SEQUENCE {clash};
        CREATE FUNCTION {clash}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF nextval('{clash}') = 1 THEN RAISE {clash}; END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER {clash} BEFORE INSERT ON entries EXECUTE FUNCTION {clash}()
        """,
    )
    assert not (await pair[0].post(transfer(ann, bob, 100))).refusal
    assert await pair[0].site.sql("ledger", f"SELECT last_value FROM {clash}") == [(2,)]
    await pair[0].site.sql("ledger", f"DROP TRIGGER {clash} ON entries")
    assert await pair[0].silver(ann, bob) == [0, 200]


async def test_entries_repeated_across_a_database_crash_are_each_paid_once(servers):
    async with replica(servers.installation()) as ledger:
        ann = await ledger.player()
        answered = []

        async def insist(gift):
            try:
                answered.append(await ledger.post(gift))
            except Unavailable:
                return False
            return True

        async def pay():
            for _ in range(40):
                gift = transfer(MINT, ann, 1)
                await eventually(lambda gift=gift: insist(gift))

        async with asyncio.TaskGroup() as payers:
            for _ in range(8):
                payers.create_task(pay())
            await eventually(lambda: answered)
            await servers.restart("postgres")
            assert len(answered) < 320
        assert len({decision.entry_id for decision in answered}) == 320
        assert await ledger.silver(ann) == [320]
        assert (await ledger.audit()).faults == []
