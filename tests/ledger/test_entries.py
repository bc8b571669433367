import psycopg
import pytest
from psycopg.errors import CheckViolation, InsufficientPrivilege

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core.errors import Invalid
from kermesse_core.ids import new_id
from tests.ledger.support import (
    BURN,
    MINT,
    audited_ledger,  # noqa: F401
    entry,
    posting,
    replica,
    reversal,
    stake,
    transfer,
)


async def test_an_entry_sent_twice_pays_once(ledger):
    ann = await ledger.player()
    gift = transfer(MINT, ann, 70)
    first, second = await ledger.post_all([gift, gift])
    assert first.entry_id
    assert first == second == await ledger.post(gift)
    assert await ledger.silver(ann) == [70]


async def test_a_refusal_stands_for_ever_even_across_a_restart(servers):
    site = servers.installation()
    async with replica(site) as ledger:
        ann = await ledger.player(silver=30)
        purchase = transfer(ann, "house:shop", 50)
        refused = await ledger.post(purchase)
        await ledger.must_post(transfer(MINT, ann, 100))
    async with replica(site) as ledger:
        assert await ledger.post(purchase) == refused
        assert await ledger.silver(ann) == [130]
    short = pb.Shortfall(
        account_id=ann, reason="INSUFFICIENT_FUNDS", currency="silver", needed=50, balance=30
    )
    assert refused == pb.Decision(refusal="INSUFFICIENT_FUNDS", shortfalls=[short])


async def test_a_key_cannot_be_used_for_another_entry(ledger):
    ann = await ledger.player()
    first, other = (transfer(MINT, ann, amount, key=f"gift:{ann}") for amount in (1, 2))
    assert await ledger.refusals(first, other, first) == ["", "KEY_REUSED", ""]
    assert await ledger.refusals(other) == ["KEY_REUSED"]
    assert await ledger.silver(ann) == [1]


async def test_each_entry_of_a_batch_sees_those_before_it(ledger):
    ann, bob = await ledger.player(), await ledger.player()
    batch = [transfer(ann, bob, 5), transfer(MINT, ann, 5), *(transfer(ann, bob, 5) for _ in "12")]
    assert await ledger.refusals(*batch) == ["INSUFFICIENT_FUNDS", "", "", "INSUFFICIENT_FUNDS"]
    assert await ledger.silver(ann, bob) == [0, 5]


MALFORMED = [
    ("INVALID_KEY", transfer(MINT, "ann", 1, key="")),
    ("INVALID_KEY", transfer(MINT, "ann", 1, key="nul\0")),
    ("INVALID_KEY", transfer(MINT, "ann", 1, key="k" * 301)),
    ("INVALID_KIND", transfer(MINT, "ann", 1, kind="")),
    ("INVALID_REFERENCE", transfer(MINT, "ann", 1, reference="nul\0")),
    ("INVALID_REFERENCE", stake("", ["ann"])),
    ("INVALID_QUOTA", transfer(MINT, "ann", 1, quota=pb.Quota(limit=1))),
    ("INVALID_REASON", entry(posting(MINT, -1), posting("ann", 1, reason=""))),
    ("INVALID_REVERSAL", transfer(MINT, "ann", 1, reverses="key")),
    ("INVALID_CLOSING", entry(reference="m", escrow=pb.ESCROW_ACTION_REFUND)),
    ("INVALID_STAKE", stake("m", ["ann"], -5)),
    ("UNKNOWN_ESCROW_ACTION", transfer(MINT, "ann", 1, reference="m", escrow=9)),
    ("UNKNOWN_ACCOUNT", transfer("house:cellar", "ann", 1)),
    ("UNKNOWN_ACCOUNT", transfer(MINT, "player:", 1)),
    ("UNKNOWN_ACCOUNT", transfer(MINT, "nul\0", 1)),
    ("UNKNOWN_CURRENCY", transfer(MINT, "ann", 1, "closed")),
    ("WRONG_ESCROW", transfer("escrow:m", "ann", 1, reference="m")),
    ("WRONG_ESCROW", stake("m", ["ann"], reference="another")),
    ("NO_POSTINGS", entry()),
    ("TOO_MANY_POSTINGS", entry(posting(MINT, -500), *[posting("ann", 1)] * 500)),
    ("AMOUNT_TOO_LARGE", transfer(MINT, "ann", 10**12 + 1)),
    ("AMOUNT_TOO_LARGE", transfer(MINT, "ann", 2**63 - 1)),
    ("UNBALANCED", entry(posting("ann", 1))),
    ("UNBALANCED", entry(posting(MINT, -1), posting("ann", 1, "credits"))),
    ("DEBT_NOT_ALLOWED", transfer("ann", BURN, 1, "credits", debt=True)),
    ("GOLD_NEEDS_GRANT", transfer(MINT, "ann", 1, "gold", kind="grant", reference="pay-1")),
    ("GOLD_NEEDS_GRANT", transfer("house:prizes", "ann", 1, "gold")),
]


@pytest.mark.parametrize(("refusal", "bad"), MALFORMED, ids=[name for name, _ in MALFORMED])
async def test_a_malformed_entry_is_refused_alone(ledger, refusal, bad):
    bob = await ledger.player()
    batch = [transfer(MINT, bob, 1), bad, transfer(MINT, bob, 2)]
    assert await ledger.refusals(*batch) == ["", refusal, ""]
    assert await ledger.silver(bob, "ann") == [3, 0]


async def test_a_call_holds_at_most_200_entries(ledger):
    with pytest.raises(Invalid, match="FIELD_TOO_LONG"):
        await ledger.post_all([transfer(MINT, "ann", 1) for _ in range(201)])


async def test_text_of_any_alphabet_is_kept_as_it_is(ledger):
    ann, text = await ledger.player(), "🂡'\"\\%s{}," * 30
    await ledger.must_post(transfer(MINT, ann, 1, key=text, reference="é'\\" + "я" * 297))
    assert (await ledger.statement(ann)).lines[0].reference == "é'\\" + "я" * 297


async def test_a_posting_of_nothing_is_left_out(ledger):
    ann = await ledger.player()
    await ledger.must_post(entry(posting(MINT, -3), posting(ann, 0), posting(ann, 3)))
    assert [line.amount for line in (await ledger.statement(ann)).lines] == [3]


async def test_a_wallet_has_a_ceiling(ledger):
    ann = await ledger.player()
    quarter = [posting(MINT, -(10**12)), posting(ann, 10**12)] * 250
    await ledger.must_post(*(entry(*quarter) for _ in range(4)))
    assert await ledger.refusals(transfer(MINT, ann, 1), transfer(ann, BURN, 1)) == [
        "BALANCE_LIMIT",
        "",
    ]


async def test_only_a_charge_that_allows_debt_can_make_one(ledger):
    ann = await ledger.player(silver=50)
    mixed = entry(posting(ann, -60), posting(ann, -10, debt=True), posting(BURN, 70))
    fine = transfer(ann, BURN, 300, debt=True)
    assert await ledger.refusals(mixed, fine) == ["INSUFFICIENT_FUNDS", ""]
    assert await ledger.silver(ann) == [-250]


async def test_a_debtor_can_receive_but_cannot_spend(ledger):
    ann = await ledger.player(silver=-100)
    batch = transfer(MINT, ann, 25), transfer(ann, BURN, 1)
    assert await ledger.refusals(*batch) == ["", "INSUFFICIENT_FUNDS"]
    assert await ledger.silver(ann) == [-75]


async def test_an_entry_is_judged_by_each_players_net(ledger):
    ann = await ledger.player()
    await ledger.must_post(entry(posting(ann, -100), posting(MINT, -20), posting(ann, 120)))
    assert [line.balance for line in (await ledger.statement(ann)).lines] == [20, -100]


async def test_a_quota_stops_at_its_limit_unless_the_player_is_poor(ledger):
    ann = await ledger.player(silver=100)
    quota = pb.Quota(name=f"day:{ann}", limit=2, waived_below=100)

    def reward():
        return transfer(MINT, ann, 25, quota=quota)

    assert await ledger.refusals(reward(), reward(), reward()) == ["", "", "QUOTA_REACHED"]
    await ledger.must_post(transfer(ann, BURN, 75))
    assert await ledger.refusals(reward(), reward()) == ["", "QUOTA_REACHED"]
    assert await ledger.silver(ann) == [100]


async def test_a_repeat_does_not_use_up_a_quota(ledger):
    ann = await ledger.player()
    first, second = (transfer(MINT, ann, 25, quota=pb.Quota(name=ann, limit=2)) for _ in "12")
    await ledger.must_post(first, first, first, second)


async def test_an_entry_can_be_reversed_once(ledger):
    ann = await ledger.player(gold=9)
    purchase = transfer(ann, "house:shop", 4, "gold", reference="hat-1")
    await ledger.must_post(purchase)
    undo = reversal(purchase)
    assert await ledger.refusals(undo, reversal(purchase)) == ["", "ALREADY_REVERSED"]
    again = undo, reversal(purchase), reversal(undo)
    assert await ledger.refusals(*again) == ["", "ALREADY_REVERSED", "NOT_REVERSIBLE"]
    line = (await ledger.statement(ann)).lines[0]
    assert (line.kind, line.reference, line.amount, line.balance) == ("reversal", "hat-1", 4, 9)


async def test_a_reversal_needs_a_posted_entry_and_makes_no_debt(ledger):
    ann = await ledger.player()
    gift, refused = transfer(MINT, ann, 10), transfer(ann, BURN, 99)
    await ledger.post_all([gift, refused, transfer(ann, BURN, 1)])
    assert await ledger.refusals(reversal(gift), reversal(refused), entry(reverses=new_id())) == [
        "INSUFFICIENT_FUNDS",
        "ENTRY_NOT_FOUND",
        "ENTRY_NOT_FOUND",
    ]


@pytest.mark.parametrize(
    ("sql", "error"),
    [
        ("UPDATE postings SET amount = 1", InsufficientPrivilege),
        ("DELETE FROM postings", InsufficientPrivilege),
        ("TRUNCATE postings", InsufficientPrivilege),
        ("UPDATE entries SET refusal = NULL", InsufficientPrivilege),
        ("DELETE FROM entries", InsufficientPrivilege),
        ("DELETE FROM accounts", InsufficientPrivilege),
        ("UPDATE accounts SET gold = -1 WHERE name LIKE 'player:%'", CheckViolation),
        ("INSERT INTO accounts VALUES ('escrow:m', 5, 0, 0, true)", CheckViolation),
        (
            "INSERT INTO postings SELECT max(id), 5, 5, 99, false, 'player:x', 'silver', 'test', 0"
            " FROM entries",
            CheckViolation,
        ),
        (
            "INSERT INTO postings VALUES (0, 5, 5, 0, false, 'player:x', 'silver', 'test', 0),"
            " (0, -5, -5, 1, false, 'house:mint', 'silver', 'test', 0)",
            CheckViolation,
        ),
    ],
)
async def test_the_database_itself_refuses_to_rewrite_or_unbalance_the_books(ledger, sql, error):
    await ledger.player(silver=1)
    async with await psycopg.AsyncConnection.connect(
        ledger.database_url, options="-c search_path=ledger"
    ) as connection:
        with pytest.raises(error):
            await connection.execute(sql)
