"""Reversals, chargebacks and voids."""

import asyncio

import pytest

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core import ledger, sagas
from kermesse_core.ids import new_id
from kermesse_core.matches import payments
from kermesse_core.matches.naming import new_match_id
from tests.ledger.desk.clerks import (
    get,
    grant,
    held,
    must_post,
    refusal,
    undo,
    void,
)
from tests.ledger.support import BURN, stake, transfer
from tests.social.office import logged
from tests.support.players import play_out, silver
from tests.support.waiting import eventually

pytest_plugins = ["tests.ledger.desk.fixtures"]


@pytest.mark.parametrize(("exchanged", "after"), [(0, (0, 0)), (4, (-400, 0)), (10, (-1000, 0))])
async def test_a_chargeback_takes_the_gold_that_is_left_and_the_rest_as_debt(
    desk, exchanged, after
):
    ann = await desk.player()
    granted = await grant(desk, ann.account_id, 10)
    if exchanged:
        await ann.request("POST", "/v1/wallet/exchanges", {"id": "x", "gold": exchanged})
    await must_post(desk, transfer(ann.account_id, BURN, await silver(ann)))
    back, again = [
        await undo(desk.finance, granted["entry_id"], "chargeback", id=ann.account_id) for _ in "12"
    ]
    assert (back["kind"], back["reference"], again) == ("chargeback", granted["reference"], back)
    for how in ("chargeback", "reversal"):
        with refusal("ALREADY_REVERSED"):
            await undo(desk.colleague, granted["entry_id"], how)
    assert await held(ann) == after
    await undo(desk.finance, back["entry_id"], "reversal")
    assert await held(ann) == (0, 10 - exchanged)
    acts = await logged(desk.support, 3, target=ann.account_id)
    assert [act["action"] for act in acts] == ["grant", "charge_back", "reverse"]


async def test_what_cannot_be_reversed_or_charged_back_is_refused(desk):
    ann = await desk.player()
    granted = (await grant(desk, ann.account_id, 50, "silver"))["entry_id"]
    staked = await must_post(desk, stake(new_id(), [ann.account_id]))
    with refusal("NOT_A_GOLD_GRANT"):
        await undo(desk.finance, granted, "chargeback")
    reversal = (await undo(desk.finance, granted, "reversal"))["entry_id"]
    assert (await get(desk.support, f"entries/{granted}"))["reversed_by"] == reversal
    for entry_id in (staked, reversal):
        with refusal("NOT_REVERSIBLE"):
            await undo(desk.finance, entry_id, "reversal")
    assert await silver(ann) == 900


async def test_voiding_a_deal_in_play_returns_its_stakes_once_and_only_then_opens_its_replay(
    desk,
):
    players, matches = await desk.table("two")
    match_id = matches[0].match_id
    [escrow] = (await get(desk.support, "escrows", account_id=players[0].account_id))["escrows"]
    assert escrow["reference"] == match_id
    assert {s["party"]["name"] for s in escrow["stakes"]} == {each.name for each in players}
    with refusal("MATCH_NOT_FINISHED"):
        await desk.support.request("GET", f"/v1/matches/{match_id}/replay")
    assert not (await desk.support.request("GET", f"/v1/matches/{match_id}"))["view"]["hand"]

    staff = (desk.support, desk.finance, desk.colleague)
    assert await asyncio.gather(*(void(each, match_id) for each in staff)) == ["returned"] * 3
    assert [await silver(each) for each in players] == [1000, 1000]
    await logged(desk.support, 1, action="void", target=match_id)
    assert (await desk.support.request("GET", f"/v1/matches/{match_id}/replay"))["steps"]


@pytest.mark.parametrize("game", ["filya", "duel"])
async def test_voiding_returns_the_stakes_of_a_match_that_was_never_made(desk, game):
    ann, match_id = await desk.player(), new_match_id(game)
    with refusal("MATCH_NOT_FOUND"):
        await void(desk.support, match_id)
    await must_post(desk, stake(match_id, [ann.account_id]))
    assert await void(desk.support, match_id) == "returned"
    # Its seating, if it wakes up, gives up as usual.
    await must_post(desk, ledger.refund(match_id))
    assert await silver(ann) == 1000


async def test_voiding_a_refused_settlement_returns_the_stakes_and_frees_the_seats(
    desk, monkeypatch
):
    monkeypatch.setattr(sagas, "MAX_FAILURES", 1)
    sound = payments._entry

    def short_of_a_coin(head, payment):
        entry = sound(head, payment)
        if entry.escrow == pb.ESCROW_ACTION_SETTLE:
            entry.postings[0].amount += 1
        return entry

    players, matches = await desk.table("two")
    match_id = matches[0].match_id
    with monkeypatch.context() as patch:
        patch.setattr(payments, "_entry", short_of_a_coin)
        await play_out(*matches)
    await eventually(lambda: desk.site.sql("cards", "SELECT key FROM parked"))
    [escrow] = (await get(desk.support, "escrows", account_id=players[0].account_id))["escrows"]
    assert escrow["refusal"] == "UNBALANCED"

    assert await void(desk.support, match_id) == "returned"
    assert [await silver(each) for each in players] == [1000, 1000]

    async def summary():
        found = await desk.support.request("GET", f"/v1/matches/{match_id}/summary")
        return found["settled"] and found

    assert (await eventually(summary))["withheld"] == ["VOIDED"]
    _, again = await desk.table("two", players)
    await play_out(*again)
    with refusal("NOTHING_TO_VOID|MATCH_BEING_PAID"):
        await void(desk.support, again[0].match_id)
