"""Refunds and adjustments, their caps and the second person."""

import asyncio

from kermesse_core import ledger
from kermesse_core.errors import Unavailable
from kermesse_core.ids import new_id
from kermesse_core.matches.naming import new_match_id
from kermesse_ledger.posting import Poster
from tests.ledger.desk.clerks import (
    adjust,
    get,
    grant,
    held,
    must_post,
    post,
    refusal,
    undo,
)
from tests.ledger.support import BURN, MINT, posting, settle, stake, transfer
from tests.social.office import HOUR, logged
from tests.support.players import new_name, silver
from tests.support.waiting import eventually

pytest_plugins = ["tests.ledger.desk.fixtures"]


async def test_a_refund_sent_many_times_is_paid_and_logged_once_with_its_reason(desk):
    ann = await desk.player()
    asked = {"id": "once", "cause": "refund", "reason": "Lost <b>deal</b>"}
    await asyncio.gather(*(adjust(desk.support, ann, 300, **asked) for _ in range(5)))
    paid = await adjust(desk.support, ann, 300, **asked)
    assert (paid["state"], await silver(ann)) == ("paid", 1300)
    with refusal("REQUEST_ID_REUSED"):
        await adjust(desk.support, ann, 301, **asked)
    entry = await get(desk.finance, f"entries/{paid['entry_id']}")
    assert (entry["remark"], entry["author"]["name"]) == (asked["reason"], desk.support.name)
    assert [line["party"]["name"] for line in entry["lines"]] == ["", ann.name]
    own = (await ann.request("GET", "/v1/wallet/statement"))["lines"][0]
    assert (own["kind"], own["reason"]) == ("adjustment", "support_refund")
    [act] = await logged(desk.support, 1, target=ann.account_id)
    assert (act["action"], act["detail"]["amount"]) == ("adjust", 300)


async def test_an_adjustment_that_is_cut_off_after_its_posting_is_not_posted_again(
    desk, monkeypatch
):
    ann, poster = await desk.player(), Poster.post
    answers = []

    async def first_answer_is_lost(self, orders):
        answers.append(await poster(self, orders))
        if len(answers) == 1:
            raise Unavailable("UNAVAILABLE")
        return answers[-1]

    async def paid():
        return (await adjust(desk.support, ann, 300, id="cut off"))["state"] == "paid"

    monkeypatch.setattr(Poster, "post", first_answer_is_lost)
    await eventually(paid)
    assert (len(answers), await silver(ann)) == (2, 1300)


async def test_splitting_dodges_no_cap_by_racing_or_by_colleagues_or_bots_or_debits(desk):
    ann = await desk.player()
    bot = (await ann.create_bot(new_name())).account_id
    askers = [desk.support, desk.finance] * 3
    asked = await asyncio.gather(*(adjust(member, ann, 300) for member in askers))
    assert [each["state"] for each in asked].count("waiting") == 3
    states = [(await adjust(desk.support, *each))["state"] for each in ((bot, 101), (ann, -100))]
    assert states == ["waiting", "paid"]
    assert (await adjust(desk.colleague, ann, 1))["state"] == "waiting"
    assert await silver(ann) == 1800
    await desk.let_pass(24 * HOUR + 1000)
    assert (await adjust(desk.support, ann, 1000))["state"] == "paid"


async def test_a_member_s_cap_counts_all_the_wallets_that_he_adjusts(desk):
    member, players = await desk.staff("support"), await desk.players(11)
    asked = await asyncio.gather(*(adjust(member, each, 1000) for each in players))
    [waiting] = [each for each in asked if each["state"] == "waiting"]
    allowance = f"accounts/{waiting['party']['account_id']}/allowance"
    left = [(await get(each, allowance))["left"]["silver"] for each in (member, desk.finance)]
    assert left == [0, 1000]


async def test_above_the_cap_only_a_second_person_has_it_paid_and_once(desk):
    ann = await desk.player()
    path = f"adjustments/{(await adjust(desk.finance, ann, 5000))['number']}"
    for member, act, reason in (
        (desk.finance, "approval", "SECOND_PERSON_REQUIRED"),
        (desk.support, "approval", "ROLE_REQUIRED"),
        (desk.colleague, "withdrawal", "NOT_YOUR_ADJUSTMENT"),
    ):
        with refusal(reason):
            await post(member, f"{path}/{act}")
    assert await silver(ann) == 1000
    await asyncio.gather(*(post(desk.colleague, f"{path}/approval") for _ in range(4)))
    with refusal("ADJUSTMENT_DECIDED"):
        await post(desk.finance, f"{path}/withdrawal")
    paid = await post(desk.colleague, f"{path}/approval")
    entry = await get(desk.support, f"entries/{paid['entry_id']}")
    assert (await silver(ann), entry["approver"]["name"]) == (6000, desk.colleague.name)
    acts = await logged(desk.support, 2, target=ann.account_id)
    assert [act["action"] for act in acts] == ["ask_adjustment", "approve_adjustment"]


async def test_of_an_approval_a_refusal_and_a_withdrawal_at_once_exactly_one_happens(desk):
    ann, paid = await desk.player(), 0
    for turn in range(3):
        path = f"adjustments/{(await adjust(desk.support, ann, 2000))['number']}"
        acts = [
            post(desk.finance, f"{path}/approval"),
            post(desk.colleague, f"{path}/refusal", reason="No"),
            post(desk.support, f"{path}/withdrawal"),
        ]
        answers = await asyncio.gather(*acts[turn:], *acts[:turn], return_exceptions=True)
        [done] = [each for each in answers if isinstance(each, dict)]
        assert [each.reason for each in answers if each is not done] == ["ADJUSTMENT_DECIDED"] * 2
        paid += done["state"] == "paid"
    assert await silver(ann) == 1000 + 2000 * paid


async def test_an_adjustment_makes_no_gold_and_no_debt(desk):
    ann = await desk.player()
    for amount, changes, reason in (
        (1, {"currency": "gold"}, "GOLD_NEEDS_GRANT"),
        (-1001, {}, "INSUFFICIENT_FUNDS"),
        (-1, {"cause": "refund"}, "DEBIT_IS_A_CORRECTION"),
        (1, {"cause": "whim"}, "UNKNOWN_CAUSE"),
        (1, {"reason": " \u200b"}, "TEXT_EMPTY"),
        (0, {}, "FIELD_REQUIRED"),
    ):
        with refusal(reason):
            await adjust(desk.support, ann, amount, **changes)
    assert await held(ann) == (1000, 0)


async def test_nobody_moves_his_own_money_or_his_bot_s(desk):
    me = desk.colleague
    for account_id in (me.account_id, (await me.create_bot(new_name())).account_id):
        waiting = await adjust(desk.support, account_id, 5000)
        granted, match_id = await grant(desk, account_id, 5), new_match_id("filya")
        await must_post(desk, stake(match_id, [account_id], 1, "gold"))
        own = {"account_id": account_id, "currency": "gold", "amount": 1, "reference": new_id()}
        for act in (
            me.request("POST", "/v1/staff/books/grants", own),
            adjust(me, account_id, 1),
            post(me, f"adjustments/{waiting['number']}/approval"),
            undo(me, granted["entry_id"], "reversal"),
            undo(me, granted["entry_id"], "chargeback"),
            post(me, "voids", match_id=match_id, reason="Losing"),
        ):
            with refusal("NOT_YOUR_OWN_MONEY"):
                await act


async def test_no_refund_is_offered_for_a_charge_that_comes_back_another_way(desk):
    async def offered(entry_id):
        return (await get(desk.support, f"entries/{entry_id}"))["may_refund"]

    payer, lost, returned = new_id(), new_id(), new_id()
    charge = await must_post(desk, transfer(MINT, payer, 300), transfer(payer, BURN, 50))
    assert await offered(charge)
    reversal = await undo(desk.finance, charge, "reversal")
    assert (await offered(charge), await offered(reversal["entry_id"])) == (False, False)
    for match, closing in (
        (lost, settle(lost, 100, posting(BURN, 100))),
        (returned, ledger.refund(returned)),
    ):
        staked = await must_post(desk, stake(match, [payer]))
        assert not await offered(staked)
        await must_post(desk, closing)
        assert await offered(staked) == (match == lost)


async def test_of_two_refunds_of_one_charge_the_second_waits_for_finance(desk):
    player, charge = await desk.player(), {"cause": "refund", "reference": "filya-1"}
    members = (desk.support, desk.colleague)
    made = await asyncio.gather(*(adjust(member, player, 100, **charge) for member in members))
    assert sorted(each["state"] == "waiting" for each in made) == [False, True]
    other = await adjust(desk.support, player, 100, **charge | {"reference": "filya-2"})
    assert other["state"] != "waiting"
