"""What support and finance ask at their desk, over HTTP."""

import pytest

from kermesse_core.ids import new_id
from kermesse_sdk import Problem
from tests.support.waiting import eventually

BOOKS = "/v1/staff/books"


def refusal(reason):
    return pytest.raises(Problem, match=reason)


async def get(member, path, **query):
    return await member.request("GET", f"{BOOKS}/{path}", **query)


async def post(member, path, **body):
    return await member.request("POST", f"{BOOKS}/{path}", body)


async def must_post(office, *entries):
    books = office.processes["cards"].backend.ledger
    decisions = [await books.post(entry) for entry in entries]
    assert [decision.refusal for decision in decisions] == [""] * len(entries)
    return decisions[-1].entry_id


async def adjust(member, player, amount, **changes):
    body = {"id": new_id(), "currency": "silver", "cause": "correction", "reason": "Ticket 7"}
    account_id = getattr(player, "account_id", player)
    return await post(member, "adjustments", account_id=account_id, amount=amount, **body | changes)


async def undo(member, entry_id, how, **changes):
    body = {"id": new_id(), "reason": "Disputed"} | changes
    return await post(member, f"entries/{entry_id}/{how}", **body)


async def grant(office, account_id, gold, currency="gold"):
    body = {"account_id": account_id, "currency": currency, "amount": gold, "reference": new_id()}
    await office.finance.request("POST", "/v1/staff/books/grants", body)
    return (await get(office.finance, "postings", reference=body["reference"]))["lines"][0]


async def held(player):
    balances = (await player.wallet()).balances
    return balances.silver, balances.gold


async def void(member, match_id):
    async def done():
        outcome = (await post(member, "voids", match_id=match_id, reason="Stuck"))["outcome"]
        return outcome != "pending" and outcome

    return await eventually(done)
