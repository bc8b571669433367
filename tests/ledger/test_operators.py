"""Grants and `kermesse ledger`, on a whole stack, since they need social's accounts."""

import asyncio
import json

import httpx
import pytest

from kermesse_core.ids import new_id
from tests.support.stack import kermesse
from tests.support.waiting import eventually


@pytest.fixture
async def http(stack):
    async with httpx.AsyncClient(base_url=stack.url, trust_env=False) as client:
        yield client


async def sign_up(http):
    name = f"Payer {new_id()[:12]}"
    session = (
        await http.post("/v1/accounts", json={"name": name, "password": "a password"})
    ).json()
    http.headers["Authorization"] = f"Bearer {session['token']}"

    async def welcomed():
        return (await balances(http))["silver"] == 1000

    await eventually(welcomed)
    return name, session["account_id"]


async def balances(http):
    return (await http.get("/v1/wallet")).json()["balances"]


async def test_an_operators_grant_pays_once_shows_on_the_statement_and_can_be_reversed(stack, http):
    name, _ = await sign_up(http)
    payment = f"pay\x1b[2J-{new_id()}"

    for reference in (payment, f" {payment} "):
        granted = await stack.cli("ledger", "grant", name, "gold", 5, "--reference", reference)
        assert granted.stdout == f"{name} has 1,000 silver, 5 gold, 0 credits.\n", granted.stderr
    reused = await stack.cli("ledger", "grant", name, "gold", 6, "--reference", payment)
    assert (reused.returncode, "already used" in reused.stderr) == (1, True)

    _, _, grant, welcome = (await stack.cli("ledger", "statement", name)).stdout.splitlines()
    assert grant.split()[3:] == ["grant", "grant", "gold", "5", "5", ascii(payment)[1:-1]]
    assert welcome.split()[3:8] == ["welcome", "welcome", "silver", "1,000", "1,000"]

    undone = [
        await stack.cli("ledger", "reverse", f"grant:{payment}", "--reason", "Oops")
        for _ in range(2)
    ]
    assert [each.returncode for each in undone] == [0, 1]
    assert "ALREADY_REVERSED" in undone[1].stderr
    assert (await balances(http))["gold"] == 0
    assert (await stack.cli("ledger", "verify")).stdout.startswith("The books hold")


async def test_finance_grants_only_to_an_account_that_exists_and_is_named_in_the_entry(stack, http):
    _, account_id = await sign_up(http)
    payee = dict(http.headers)
    name, clerk_id = await sign_up(http)
    await stack.cli("staff", "grant", name, "finance")
    grant = {"account_id": account_id, "currency": "gold", "amount": 3, "reference": new_id()}

    async def reason(**changes):
        return (
            (await http.post("/v1/staff/books/grants", json=grant | changes)).json().get("reason")
        )

    async def has_the_role():
        return await reason(currency="euro") == "UNKNOWN_CURRENCY"

    await eventually(has_the_role)
    assert await reason(account_id="nobody") == "ACCOUNT_NOT_FOUND"
    assert await reason(account_id=clerk_id) == "NOT_YOUR_OWN_MONEY"
    assert await reason(reference="  ") == "FIELD_REQUIRED"
    assert [await reason(), await reason(), await reason(amount=4)] == [
        None,
        None,
        "REFERENCE_USED",
    ]
    http.headers.update(payee)
    assert (await balances(http))["gold"] == 3
    query = "SELECT author FROM entries WHERE reference = %s"
    assert await stack.sql("ledger", query, [grant["reference"]]) == [(clerk_id,)]


async def test_an_unknown_name_is_named(stack):
    missing = await stack.cli("ledger", "statement", "Nobody Here")
    assert (missing.returncode, missing.stderr) == (1, "No account is named 'Nobody Here'.\n")


async def test_verify_fails_when_it_cannot_reach_the_books(tmp_path):
    stopped = await kermesse("ledger", "verify", "--data", tmp_path)
    assert (stopped.returncode, stopped.stdout) == (1, "")
    assert "Traceback" not in stopped.stderr and str(tmp_path) in stopped.stderr


async def test_an_operator_refunds_once_needs_finance_above_the_cap_and_charges_back(stack, http):
    name, _ = await sign_up(http)
    payment = new_id()

    async def ledger(*arguments):
        return await stack.cli("ledger", *arguments)

    refund = ("refund", name, "silver", 300, "--reason", "Lost deal")
    first, again, large, _ = await asyncio.gather(
        ledger(*refund),
        ledger(*refund),
        ledger("credit", name, "silver", 5000, "--reason", "Prize"),
        ledger("grant", name, "gold", 5, "--reference", payment),
    )
    assert "is paid" in first.stdout and first.stdout == again.stdout
    assert "waits for finance" in large.stdout
    await http.post("/v1/wallet/exchanges", json={"id": "1", "gold": 2})

    own, back, found, past, wrong, misspelt = await asyncio.gather(
        ledger("approve", large.stdout.split()[1]),
        ledger("chargeback", payment, "--reason", "Stolen card"),
        ledger("search", "--account", name, "--amount", "250..350", "--json"),
        ledger("balance", name, "--at", "2001-02-03 04:05"),
        ledger("search", "--from", "03/04/2026"),
        ledger("search", "--kind", "grnat"),
    )
    assert (own.returncode, "SECOND_PERSON_REQUIRED" in own.stderr) == (1, True)
    assert "Reason: Stolen card" in back.stdout
    assert [line["reason"] for line in json.loads(found.stdout)] == ["support_refund"]
    assert past.stdout == f"{name} had 0 silver, 0 gold, 0 credits at 2001-02-03 04:05:00 UTC.\n"
    assert (wrong.returncode, wrong.stderr.split()[0]) == (1, "--from")
    assert (misspelt.returncode, "exchange, grant, prize" in misspelt.stderr) == (1, True)
    assert await balances(http) == {"silver": 1300, "gold": 0, "credits": 0}
