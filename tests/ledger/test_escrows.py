import pytest

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.errors import Refused
from kermesse_core.ids import new_id
from kermesse_core.ledger import refund
from tests.ledger.support import (
    BURN,
    audited_ledger,  # noqa: F401
    posting,
    replica,
    reversal,
    settle,
    stake,
)


async def players(ledger, *silver):
    return [await ledger.player(silver=amount) for amount in silver]


async def test_stakes_leave_the_wallets_and_a_settlement_pays_them_out(ledger):
    ann, bob = await players(ledger, 100, 1000)
    match = new_id()
    await ledger.must_post(stake(match, [ann, bob]))
    wallet = await ledger.wallet(bob)
    assert (wallet.balances.silver, wallet.staked.silver) == (900, 100)

    await ledger.must_post(settle(match, 200, posting(ann, -300, debt=True), posting(bob, 500)))
    assert await ledger.silver(ann, bob) == [-300, 1400]
    assert (await ledger.wallet(bob)).staked.silver == 0


async def test_stakes_are_taken_together_or_not_at_all_and_every_player_at_fault_is_named(ledger):
    able, short, debtor, busy = await players(ledger, 100, 99, -1, 500)
    await ledger.must_post(stake(new_id(), [busy]))
    decision = await ledger.post(stake(new_id(), [able, short, debtor, busy]))
    assert [(s.account_id, s.reason, s.needed, s.balance) for s in decision.shortfalls] == [
        (short, "INSUFFICIENT_FUNDS", 100, 99),
        (debtor, "IN_DEBT", 100, -1),
        (busy, "ALREADY_STAKED", 100, 400),
    ]
    assert await ledger.silver(able, short, debtor, busy) == [100, 99, -1, 400]


async def test_a_player_stakes_silver_again_only_once_his_escrow_has_closed(ledger):
    (ann,) = await players(ledger, 500)
    first = new_id()
    await ledger.must_post(stake(first, [ann]))
    batch = stake(new_id(), [ann]), settle(first, 100, posting(BURN, 100)), stake(new_id(), [ann])
    assert await ledger.refusals(*batch) == ["ALREADY_STAKED", "", ""]


async def test_other_currencies_can_lie_in_many_escrows_and_debt_does_not_bar_them(ledger):
    ann = await ledger.player(silver=-5, gold=10)
    await ledger.must_post(*(stake(new_id(), [ann], 3, "gold") for _ in "12"))
    wallet = await ledger.wallet(ann)
    assert (wallet.balances.gold, wallet.staked.gold) == (4, 6)


async def test_a_refund_returns_every_stake_to_whoever_paid_it(ledger):
    ann, bob = await ledger.player(silver=100), await ledger.player(gold=7)
    match = new_id()
    await ledger.must_post(stake(match, [ann, "house:prizes"]), stake(match, [bob], 7, "gold"))
    await ledger.must_post(refund(match), refund(match))
    assert await ledger.silver(ann) == [100]
    assert (await ledger.wallet(bob)).balances.gold == 7
    assert (await ledger.audit()).supply["silver"].house == 0


@pytest.mark.parametrize(("order", "silver"), [(1, [200, 0]), (-1, [100, 100])])
async def test_of_a_settlement_and_a_refund_only_the_first_happens(ledger, order, silver):
    ann, bob = await players(ledger, 100, 100)
    match = new_id()
    await ledger.must_post(stake(match, [ann, bob]))
    first, second = [settle(match, 200, posting(ann, 200)), refund(match)][::order]
    await ledger.must_post(first)
    assert await ledger.refusals(second) == ["KEY_REUSED"]
    assert await ledger.silver(ann, bob) == silver


async def test_a_stake_that_comes_after_its_refund_is_refused(ledger):
    (ann,) = await players(ledger, 100)
    match = new_id()
    await ledger.must_post(refund(match))
    assert await ledger.refusals(stake(match, [ann])) == ["ESCROW_CLOSED"]
    assert await ledger.silver(ann) == [100]


async def test_nothing_of_a_closed_escrow_can_be_reversed(ledger):
    (ann,) = await players(ledger, 100)
    match = new_id()
    staked, settled = stake(match, [ann]), settle(match, 100, posting(ann, 100))
    await ledger.must_post(staked, settled)
    assert await ledger.refusals(reversal(staked), reversal(settled)) == ["ESCROW_CLOSED"] * 2


@pytest.mark.parametrize("taken", [99, 101])
async def test_a_settlement_must_empty_its_escrow_and_verify_says_how_to_mend_one(servers, taken):
    async with replica(servers.installation()) as ledger:
        (ann,) = await players(ledger, 100)
        staked = stake("m", [ann], key="stake:m")
        wrong = settle("m", taken, posting(ann, taken))
        assert await ledger.refusals(staked, wrong) == ["", "ESCROW_NOT_EMPTIED"]
        [fault] = (await ledger.audit()).faults
        assert "kermesse void m" in fault

        await ledger.must_post(reversal(staked), stake("next", [ann]))
        assert (await ledger.audit()).faults == []


@pytest.mark.parametrize(("silver", "reason"), [(99, "INSUFFICIENT_FUNDS"), (-1, "IN_DEBT")])
async def test_a_stake_can_be_checked_without_moving_anything(ledger, silver, reason):
    able, unable = await players(ledger, 100, silver)

    async def check(account_id, amount):
        request = pb.CheckStakeRequest(account_id=account_id, currency="silver", amount=amount)
        await ledger.books.CheckStake(request)

    await check(able, 100)
    await check(unable, 0)
    with pytest.raises(Refused, match=reason) as refusal:
        await check(unable, 100)
    assert refusal.value.params == {"currency": "silver", "needed": 100, "balance": silver}
    assert await ledger.silver(able) == [100]
