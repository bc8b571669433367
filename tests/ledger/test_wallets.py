import asyncio
from importlib.resources import files

import pytest

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.errors import Forbidden, Invalid, Refused
from kermesse_core.ids import new_id
from tests.ledger.support import (
    MINT,
    audited_ledger,  # noqa: F401
    entry,
    posting,
    replica,
    transfer,
)


async def exchange(ledger, account_id, gold, id="first"):
    wallet = await ledger.wallets(account_id).ExchangeGold(pb.ExchangeGoldRequest(id=id, gold=gold))
    return wallet.balances.silver, wallet.balances.gold


async def test_an_account_that_was_never_posted_to_is_empty(ledger):
    empty = pb.Wallet(balances=pb.Balances(), staked=pb.Balances(), silver_per_gold=100)
    assert await ledger.wallet(new_id()) == empty
    assert await ledger.statement(new_id()) == pb.Statement()


async def test_gold_buys_a_hundred_silver_even_for_a_debtor(ledger):
    ann = await ledger.player(silver=-250, gold=5)
    assert await exchange(ledger, ann, 2) == (-50, 3)


async def test_an_exchange_sent_many_times_at_once_is_made_once(ledger):
    ann = await ledger.player(gold=5)
    assert set(await asyncio.gather(*(exchange(ledger, ann, 1) for _ in range(10)))) == {(100, 4)}
    with pytest.raises(Refused, match="REQUEST_ID_REUSED"):
        await exchange(ledger, ann, 2)


async def test_two_players_can_use_the_same_id(ledger):
    ann, bob = await ledger.player(gold=1), await ledger.player(gold=2)
    assert [await exchange(ledger, ann, 1), await exchange(ledger, bob, 2)] == [(100, 0), (200, 0)]


async def test_an_exchange_needs_the_gold(ledger):
    ann = await ledger.player(gold=1)
    with pytest.raises(Refused, match="INSUFFICIENT_FUNDS") as refusal:
        await exchange(ledger, ann, 2)
    assert refusal.value.params == {"currency": "gold", "needed": 2, "balance": 1}


@pytest.mark.parametrize("gold", [0, -1, 1_000_001])
async def test_silver_cannot_be_turned_back_into_gold_nor_too_much_exchanged(ledger, gold):
    with pytest.raises(Invalid):
        await exchange(ledger, await ledger.player(silver=1000), gold)


async def test_a_new_rate_applies_to_new_exchanges_and_not_to_a_retry(servers, tmp_path):
    site = servers.installation()
    async with replica(site) as ledger:
        ann = await ledger.player(gold=2)
        await exchange(ledger, ann, 1)
    built_in = (files("kermesse_ledger") / "ruleset.toml").read_text()
    (tmp_path / "ledger.toml").write_text(built_in.replace("per_gold = 100", "per_gold = 7"))
    async with replica(site, rulesets=tmp_path) as ledger:
        assert await exchange(ledger, ann, 1) == (100, 1)
        assert await exchange(ledger, ann, 1, id="second") == (107, 0)


async def test_top_ups_exist_only_in_test_mode(servers):
    async with replica(servers.installation(), test_mode=False) as ledger:
        with pytest.raises(Forbidden, match="TEST_MODE_ONLY"):
            await ledger.player(gold=1)


async def test_a_player_cannot_grant(ledger):
    ann = await ledger.player()
    grant = pb.GrantRequest(account_id=ann, currency="gold", amount=1, reference="pay-1")
    with pytest.raises(Forbidden, match="ROLE_REQUIRED"):
        await ledger.wallets(ann).Grant(grant)


@pytest.mark.parametrize("page_size", [1, 2, 7, 200])
async def test_a_statement_pages_through_every_posting_newest_first(ledger, page_size):
    ann = await ledger.player()
    for step in (0, 3):
        await ledger.must_post(
            entry(posting(ann, step + 1), posting(ann, step + 2), posting(MINT, -2 * step - 3)),
            transfer(MINT, ann, step + 3, "credits"),
        )
    lines, token = [], ""
    while True:
        page = await ledger.statement(ann, page_size=page_size, page_token=token)
        lines += [(line.currency, line.amount, line.balance) for line in page.lines]
        if not (token := page.next_page_token):
            break
        # What is posted meanwhile does not shift the pages.
        await ledger.must_post(transfer(MINT, ann, 1000))
    assert lines == [
        ("credits", 6, 9),
        ("silver", 5, 12),
        ("silver", 4, 7),
        ("credits", 3, 3),
        ("silver", 2, 3),
        ("silver", 1, 1),
    ]


async def test_a_statement_can_be_narrowed_and_holds_only_its_owners_postings(ledger):
    ann, bob = await ledger.player(silver=50, gold=2), await ledger.player()
    match = new_id()
    await ledger.must_post(*(transfer(ann, bob, n, reference=match) for n in (20, 5)))

    async def amounts(**fields):
        return [line.amount for line in (await ledger.statement(ann, **fields)).lines]

    assert await amounts(currency="gold") == [2]
    assert await amounts(reference=match) == [-5, -20]
    assert await amounts(reference=match, currency="gold") == []
    first = await ledger.statement(ann, reference=match, page_size=1)
    assert await amounts(reference=match, page_token=first.next_page_token) == [-20]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [({"currency": "euro"}, "UNKNOWN_CURRENCY"), ({"page_token": "-1"}, "INVALID_PAGE_TOKEN")],
)
async def test_a_bad_request_for_a_statement_names_its_cause(ledger, fields, reason):
    with pytest.raises(Invalid, match=reason):
        await ledger.statement(new_id(), **fields)
