import base64

import pytest

from tests.ledger.reports.support import open_bureau
from tests.support.players import PASSWORD
from tests.support.problems import refusal


@pytest.fixture(scope="module")
async def bureau(servers):
    async with open_bureau(servers) as opened:
        yield opened


async def reconcile(bureau, text, **fields):
    body = {"file": base64.b64encode(text.encode()).decode(), **fields}
    return await bureau.clerk.request("POST", "/v1/staff/books/reconciliations", body)


def listed(found):
    return [
        (each["kind"], each["reference"], [row["line"] for row in each["payments"]])
        for each in found["discrepancies"]
    ]


async def test_each_kind_of_discrepancy_is_listed_and_nothing_that_agrees(bureau):
    zoe, petr = await bureau.named("Zoé"), await bureau.player()
    old_name = petr.name
    await petr.request("PUT", "/v1/me/name", {"name": "Пётр", "password": PASSWORD})
    bureau.at("2025-02-27T12:00Z")
    await bureau.grant(zoe, 5, "february")
    await bureau.grant(zoe, 5, "early")
    bureau.at("2025-03-10T12:00Z")
    references = "fine unpaid twice again AGAIN amount account reversed charged refunded"
    references += " both won failed mistake 0042 part"
    ids = {each: await bureau.grant(zoe, 5, each) for each in references.split()}
    await bureau.grant(petr, 5, "renamed")
    await bureau.grant(zoe, 5, "in-silver", "silver")
    await bureau.grant(zoe, 5, "gift", "silver")
    for each in ("reversed", "mistake"):
        await bureau.undo(ids[each], "reversal")
    for each in ("charged", "both"):
        await bureau.undo(ids[each], "chargeback")
    await bureau.undo(await bureau.undo(ids["won"], "chargeback"), "reversal")

    lines = f"""reference,gold,player,status
        fine,5,zoé,paid
        ungranted,7,Zoé,paid
        twice,5,Zoé,paid
        twice,5,Zoé,paid
        again,5,Zoé,paid
        amount,50,Zoé,paid
        account,5,Пётр,paid
        early,5,Zoé,paid
        reversed,5,Zoé,paid
        charged,5,Zoé,paid
        refunded,5,Zoé,refunded
        both,5,Zoé,paid
        both,-5,Zoé,paid
        won,5,{zoe.account_id},paid
        failed,5,Zoé,failed
        declined,5,Zoé,failed
        42,5,Zoé,paid
        renamed,5,{old_name},paid
        in-silver,5,Zoé,paid
        part,5,Zoé,paid
        part,-2,Zoé,paid""".splitlines()
    text = "\n".join([f"{lines[0]},date", *(f"{line},2025-03-09" for line in lines[1:])])
    found = await reconcile(bureau, text, first_day="2025-03-01", last_day="2025-03-31")

    assert listed(found) == [
        ("missing_grant", "ungranted", [3]),
        ("missing_payment", "failed", [16]),
        ("missing_payment", "unpaid", []),
        ("doubled_payment", "twice", [4, 5]),
        ("doubled_grant", "again", [6]),
        ("different_amount", "amount", [7]),
        ("different_amount", "in-silver", [20]),
        ("different_amount", "part", [21, 22]),
        ("different_account", "account", [8]),
        ("different_date", "early", [9]),
        ("different_reference", "42", [18]),
        ("reversed", "reversed", [10]),
        ("charged_back", "charged", [11]),
        ("refunded", "refunded", [12]),
    ]
    assert (found["rows"], found["matched"], found["cancelled"]) == (21, 3, 2)
    assert (found["paid_gold"], found["granted_gold"]) == ("120", 70)
    assert found["discrepancies"][4]["grant"] == {
        "entry_id": ids["AGAIN"],
        "reference": "AGAIN",
        "currency": "gold",
        "amount": 5,
        "account_id": zoe.account_id,
        "name": "Zoé",
        "day": "2025-03-10",
    }


async def test_a_grant_that_is_made_again_mends_its_own_month_and_spares_the_next(bureau):
    player = await bureau.player()
    bureau.at("2025-04-30T22:30Z")
    wrong = await bureau.grant(player, 50, "typo")
    may = "reference,gold,date\ntypo,5,2025-05-01"
    paris = {"zone": "Europe/Paris", "days_apart": 0}
    assert listed(await reconcile(bureau, may, **paris)) == [("different_amount", "typo", [2])]
    assert ("different_date", "typo", [2]) in listed(await reconcile(bureau, may, days_apart=0))

    bureau.at("2025-06-03T12:00Z")
    await bureau.undo(wrong, "reversal")
    await bureau.grant(player, 5, "typo/2")
    await bureau.grant(player, 9, "june")
    for text in (may, "reference,gold,date\njune,9,2025-06-03"):
        found = await reconcile(bureau, text, **paris)
        assert (listed(found), found["matched"]) == ([], 1)


async def test_a_part_refund_in_a_later_file_is_not_taken_for_a_whole_one(bureau):
    bureau.at("2025-07-20T12:00Z")
    await bureau.grant(await bureau.player(), 10, "july")
    for gold, kind in ((-2, "different_amount"), (-10, "refunded")):
        found = await reconcile(bureau, f"reference,gold,date\njuly,{gold},2025-08-05")
        assert listed(found) == [(kind, "july", [2])]


async def test_a_file_with_no_dates_needs_a_period_and_a_price_is_a_number(bureau):
    text = "reference,gold\np,5"
    with refusal("WHICH_PERIOD"):
        await reconcile(bureau, text)
    with refusal("INVALID_PERIOD"):
        await reconcile(bureau, text, first_day="2025-03-02", last_day="2025-03-01")
    for price in ("0", "NaN", "-1"):
        with refusal("INVALID_PRICE"):
            await reconcile(bureau, text, price=price)
