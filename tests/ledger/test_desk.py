"""Support's and finance's desk, over HTTP, with every service in the test's process."""

import asyncio

import pytest

from kermesse.ledger.v1 import ledger_pb2 as pb
from kermesse_core import ledger, sagas
from kermesse_core.errors import Unavailable
from kermesse_core.ids import new_id
from kermesse_core.matches import payments
from kermesse_core.matches.naming import new_match_id
from kermesse_ledger.audit import audit
from kermesse_ledger.desk import search
from kermesse_ledger.posting import Poster
from kermesse_sdk import Problem
from tests.ledger.support import BURN, MINT, posting, settle, stake, transfer
from tests.social.office import HOUR, logged, open_office
from tests.support.players import PASSWORD, new_name, play_out, silver
from tests.support.waiting import eventually

BOOKS = "/v1/staff/books"


@pytest.fixture(scope="module")
async def office(servers):
    async with open_office(servers, second_factor=False) as opened:
        roles = ("support", "finance", "finance")
        staff = await asyncio.gather(*map(opened.staff, roles))
        opened.support, opened.finance, opened.colleague = staff
        yield opened
        url = opened.processes["ledger"].settings.required("database_url")
        assert (await asyncio.to_thread(audit, url)).faults == []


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


async def test_an_old_name_leads_to_its_holders_until_an_account_is_deleted(office):
    ann, bob = await office.players(2)
    await ann.request("PUT", "/v1/me/name", {"name": new_name(), "password": PASSWORD})
    await bob.request("PUT", "/v1/me/name", {"name": ann.name, "password": PASSWORD})

    async def found(name):
        return [
            h["account_id"] for h in (await get(office.finance, "holders", name=name))["holders"]
        ]

    assert await found(f" {ann.name.upper()} ") == [bob.account_id, ann.account_id]
    await bob.request("POST", "/v1/me/deletion", {"password": PASSWORD})
    assert (await found(ann.name), await found(bob.account_id)) == (
        [ann.account_id],
        [bob.account_id],
    )
    with refusal("ACCOUNT_NOT_FOUND"):
        await found(bob.name)
    lines = (await get(office.support, f"accounts/{bob.account_id}/statement"))["lines"]
    assert [line["amount"] for line in lines] == [1000]
    with refusal("ACCOUNT_NOT_FOUND"):
        await adjust(office.support, bob, 5)


async def test_a_past_balance_is_right_when_a_replica_s_clock_is_behind(office, monkeypatch):
    ann, clock = new_id(), office.processes["ledger"].backend.clock
    now = clock.now()
    for at, amount in ((now + 10, 100), (now + 30, 20), (now + 20, 3), (now + 40, -123)):
        with monkeypatch.context() as patch:
            patch.setattr(clock, "now", lambda at=at: at)
            await must_post(office, transfer(MINT, ann, amount))
    lines = (await get(office.support, f"accounts/{ann}/statement"))["lines"][::-1]
    first, second, third, last = times = [line["at"] for line in lines]
    assert times == sorted(times)
    for at in (first - 1, first, second - 1, second, last - 1, last):
        answer = await get(office.support, f"accounts/{ann}/balances", at=at)
        due = sum(line["amount"] for line in lines if line["at"] <= at)
        assert answer["balances"]["silver"] == due
    assert second == third


@pytest.mark.parametrize("most_scanned", [7, search.MOST_SCANNED])
async def test_a_search_pages_through_what_a_plain_query_finds(office, monkeypatch, most_scanned):
    monkeypatch.setattr(search, "MOST_SCANNED", most_scanned)
    monkeypatch.setattr(search, "MOST_SCATTERED", most_scanned)
    ann, bob, match = new_id(), new_id(), new_id()
    await office.let_pass(HOUR)
    since = office.processes["ledger"].backend.clock.now()
    for amount in (300, 7, 300, 41):
        await must_post(
            office,
            transfer(MINT, ann, amount, kind="prize", reference=match),
            transfer(MINT, ann, amount, "credits"),
            transfer(ann, bob, amount),
        )
    [(middle,)] = await office.site.sql(
        "ledger", "SELECT at FROM postings WHERE account = %s AND amount = -7", [f"player:{ann}"]
    )
    players = "left(account, 7) = 'player:'"
    for query, condition in (
        ({}, players),
        ({"account": ann}, f"account = 'player:{ann}'"),
        ({"account": MINT, "currency": "credits"}, f"account = '{MINT}' AND currency = 'credits'"),
        ({"account": MINT, "kind": "prize"}, f"account = '{MINT}' AND kind = 'prize'"),
        ({"reference": match}, f"reference = '{match}'"),
        ({"kind": "prize", "max_amount": 41}, f"{players} AND kind = 'prize' AND amount <= 41"),
        (
            {"kind": "transfer", "min_amount": 300},
            f"{players} AND reference IS NULL AND abs(amount) = 300",
        ),
        ({"min_amount": 7, "max_amount": 7}, f"{players} AND abs(amount) = 7"),
        ({"before": middle + 1}, f"{players} AND p.at <= {middle}"),
    ):
        found, token = [], ""
        while True:
            page = await get(
                office.support, "postings", since=since, page_size=5, page_token=token, **query
            )
            found += [(line["entry_id"], line["amount"]) for line in page["lines"]]
            if not (token := page["next_page_token"]):
                break
        due = await office.site.sql(
            "ledger",
            "SELECT id, amount FROM postings p JOIN entries ON id = entry_id"
            f" WHERE p.at >= {since} AND {condition} ORDER BY p.at DESC, id DESC, line DESC",
        )
        assert found == due != [], query
    nothing = await get(office.support, "postings", kind="prize", reference="unheard of")
    assert bool(nothing["searched_back_to"]) == (most_scanned == 7)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ({"account": "house:attic"}, "UNKNOWN_ACCOUNT"),
        ({"currency": "' OR true"}, "UNKNOWN_CURRENCY"),
        ({"kind": "grnat"}, "UNKNOWN_KIND"),
        ({"currency": "euro", "account": "ann"}, "UNKNOWN_CURRENCY"),
        ({"min_amount": 5, "max_amount": 4}, "EMPTY_RANGE"),
        ({"since": 5, "before": 5}, "EMPTY_RANGE"),
        ({"page_token": "9" * 18}, "INVALID_PAGE_TOKEN"),
    ],
)
async def test_a_bad_search_names_its_cause(office, query, reason):
    with refusal(reason):
        await get(office.support, "postings", **query)


async def test_a_refund_sent_many_times_is_paid_and_logged_once_with_its_reason(office):
    ann = await office.player()
    asked = {"id": "once", "cause": "refund", "reason": "Lost <b>deal</b>"}
    await asyncio.gather(*(adjust(office.support, ann, 300, **asked) for _ in range(5)))
    paid = await adjust(office.support, ann, 300, **asked)
    assert (paid["state"], await silver(ann)) == ("paid", 1300)
    with refusal("REQUEST_ID_REUSED"):
        await adjust(office.support, ann, 301, **asked)
    entry = await get(office.finance, f"entries/{paid['entry_id']}")
    assert (entry["remark"], entry["author"]["name"]) == (asked["reason"], office.support.name)
    assert [line["party"]["name"] for line in entry["lines"]] == ["", ann.name]
    own = (await ann.request("GET", "/v1/wallet/statement"))["lines"][0]
    assert (own["kind"], own["reason"]) == ("adjustment", "support_refund")
    [act] = await logged(office.support, 1, target=ann.account_id)
    assert (act["action"], act["detail"]["amount"]) == ("adjust", 300)


async def test_an_adjustment_that_is_cut_off_after_its_posting_is_not_posted_again(
    office, monkeypatch
):
    ann, poster = await office.player(), Poster.post
    answers = []

    async def first_answer_is_lost(self, orders):
        answers.append(await poster(self, orders))
        if len(answers) == 1:
            raise Unavailable("UNAVAILABLE")
        return answers[-1]

    async def paid():
        return (await adjust(office.support, ann, 300, id="cut off"))["state"] == "paid"

    monkeypatch.setattr(Poster, "post", first_answer_is_lost)
    await eventually(paid)
    assert (len(answers), await silver(ann)) == (2, 1300)


async def test_splitting_dodges_no_cap_by_racing_or_by_colleagues_or_bots_or_debits(office):
    ann = await office.player()
    bot = (await ann.create_bot(new_name())).account_id
    askers = [office.support, office.finance] * 3
    asked = await asyncio.gather(*(adjust(member, ann, 300) for member in askers))
    assert [each["state"] for each in asked].count("waiting") == 3
    states = [(await adjust(office.support, *each))["state"] for each in ((bot, 101), (ann, -100))]
    assert states == ["waiting", "paid"]
    assert (await adjust(office.colleague, ann, 1))["state"] == "waiting"
    assert await silver(ann) == 1800
    await office.let_pass(24 * HOUR + 1000)
    assert (await adjust(office.support, ann, 1000))["state"] == "paid"


async def test_a_member_s_cap_counts_all_the_wallets_that_he_adjusts(office):
    member, players = await office.staff("support"), await office.players(11)
    asked = await asyncio.gather(*(adjust(member, each, 1000) for each in players))
    [waiting] = [each for each in asked if each["state"] == "waiting"]
    allowance = f"accounts/{waiting['party']['account_id']}/allowance"
    left = [(await get(each, allowance))["left"]["silver"] for each in (member, office.finance)]
    assert left == [0, 1000]


async def test_above_the_cap_only_a_second_person_has_it_paid_and_once(office):
    ann = await office.player()
    path = f"adjustments/{(await adjust(office.finance, ann, 5000))['number']}"
    for member, act, reason in (
        (office.finance, "approval", "SECOND_PERSON_REQUIRED"),
        (office.support, "approval", "ROLE_REQUIRED"),
        (office.colleague, "withdrawal", "NOT_YOUR_ADJUSTMENT"),
    ):
        with refusal(reason):
            await post(member, f"{path}/{act}")
    assert await silver(ann) == 1000
    await asyncio.gather(*(post(office.colleague, f"{path}/approval") for _ in range(4)))
    with refusal("ADJUSTMENT_DECIDED"):
        await post(office.finance, f"{path}/withdrawal")
    paid = await post(office.colleague, f"{path}/approval")
    entry = await get(office.support, f"entries/{paid['entry_id']}")
    assert (await silver(ann), entry["approver"]["name"]) == (6000, office.colleague.name)
    acts = await logged(office.support, 2, target=ann.account_id)
    assert [act["action"] for act in acts] == ["ask_adjustment", "approve_adjustment"]


async def test_of_an_approval_a_refusal_and_a_withdrawal_at_once_exactly_one_happens(office):
    ann, paid = await office.player(), 0
    for turn in range(3):
        path = f"adjustments/{(await adjust(office.support, ann, 2000))['number']}"
        acts = [
            post(office.finance, f"{path}/approval"),
            post(office.colleague, f"{path}/refusal", reason="No"),
            post(office.support, f"{path}/withdrawal"),
        ]
        answers = await asyncio.gather(*acts[turn:], *acts[:turn], return_exceptions=True)
        [done] = [each for each in answers if isinstance(each, dict)]
        assert [each.reason for each in answers if each is not done] == ["ADJUSTMENT_DECIDED"] * 2
        paid += done["state"] == "paid"
    assert await silver(ann) == 1000 + 2000 * paid


async def test_an_adjustment_makes_no_gold_and_no_debt(office):
    ann = await office.player()
    for amount, changes, reason in (
        (1, {"currency": "gold"}, "GOLD_NEEDS_GRANT"),
        (-1001, {}, "INSUFFICIENT_FUNDS"),
        (-1, {"cause": "refund"}, "DEBIT_IS_A_CORRECTION"),
        (1, {"cause": "whim"}, "UNKNOWN_CAUSE"),
        (1, {"reason": " \u200b"}, "TEXT_EMPTY"),
        (0, {}, "FIELD_REQUIRED"),
    ):
        with refusal(reason):
            await adjust(office.support, ann, amount, **changes)
    assert await held(ann) == (1000, 0)


async def test_nobody_moves_his_own_money_or_his_bot_s(office):
    me = office.colleague
    for account_id in (me.account_id, (await me.create_bot(new_name())).account_id):
        waiting = await adjust(office.support, account_id, 5000)
        granted, match_id = await grant(office, account_id, 5), new_match_id("filya")
        await must_post(office, stake(match_id, [account_id], 1, "gold"))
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


@pytest.mark.parametrize(("exchanged", "after"), [(0, (0, 0)), (4, (-400, 0)), (10, (-1000, 0))])
async def test_a_chargeback_takes_the_gold_that_is_left_and_the_rest_as_debt(
    office, exchanged, after
):
    ann = await office.player()
    granted = await grant(office, ann.account_id, 10)
    if exchanged:
        await ann.request("POST", "/v1/wallet/exchanges", {"id": "x", "gold": exchanged})
    await must_post(office, transfer(ann.account_id, BURN, await silver(ann)))
    back, again = [
        await undo(office.finance, granted["entry_id"], "chargeback", id=ann.account_id)
        for _ in "12"
    ]
    assert (back["kind"], back["reference"], again) == ("chargeback", granted["reference"], back)
    for how in ("chargeback", "reversal"):
        with refusal("ALREADY_REVERSED"):
            await undo(office.colleague, granted["entry_id"], how)
    assert await held(ann) == after
    await undo(office.finance, back["entry_id"], "reversal")
    assert await held(ann) == (0, 10 - exchanged)
    acts = await logged(office.support, 3, target=ann.account_id)
    assert [act["action"] for act in acts] == ["grant", "charge_back", "reverse"]


async def test_what_cannot_be_reversed_or_charged_back_is_refused(office):
    ann = await office.player()
    granted = (await grant(office, ann.account_id, 50, "silver"))["entry_id"]
    staked = await must_post(office, stake(new_id(), [ann.account_id]))
    with refusal("NOT_A_GOLD_GRANT"):
        await undo(office.finance, granted, "chargeback")
    reversal = (await undo(office.finance, granted, "reversal"))["entry_id"]
    assert (await get(office.support, f"entries/{granted}"))["reversed_by"] == reversal
    for entry_id in (staked, reversal):
        with refusal("NOT_REVERSIBLE"):
            await undo(office.finance, entry_id, "reversal")
    assert await silver(ann) == 900


async def test_no_refund_is_offered_for_a_charge_that_comes_back_another_way(office):
    async def offered(entry_id):
        return (await get(office.support, f"entries/{entry_id}"))["may_refund"]

    payer, lost, returned = new_id(), new_id(), new_id()
    charge = await must_post(office, transfer(MINT, payer, 300), transfer(payer, BURN, 50))
    assert await offered(charge)
    reversal = await undo(office.finance, charge, "reversal")
    assert (await offered(charge), await offered(reversal["entry_id"])) == (False, False)
    for match, closing in (
        (lost, settle(lost, 100, posting(BURN, 100))),
        (returned, ledger.refund(returned)),
    ):
        staked = await must_post(office, stake(match, [payer]))
        assert not await offered(staked)
        await must_post(office, closing)
        assert await offered(staked) == (match == lost)


async def test_voiding_a_deal_in_play_returns_its_stakes_once_and_only_then_opens_its_replay(
    office,
):
    players, matches = await office.table("two")
    match_id = matches[0].match_id
    [escrow] = (await get(office.support, "escrows", account_id=players[0].account_id))["escrows"]
    assert escrow["reference"] == match_id
    assert {s["party"]["name"] for s in escrow["stakes"]} == {each.name for each in players}
    with refusal("MATCH_NOT_FINISHED"):
        await office.support.request("GET", f"/v1/matches/{match_id}/replay")
    assert not (await office.support.request("GET", f"/v1/matches/{match_id}"))["view"]["hand"]

    staff = (office.support, office.finance, office.colleague)
    assert await asyncio.gather(*(void(each, match_id) for each in staff)) == ["returned"] * 3
    assert [await silver(each) for each in players] == [1000, 1000]
    await logged(office.support, 1, action="void", target=match_id)
    assert (await office.support.request("GET", f"/v1/matches/{match_id}/replay"))["steps"]


@pytest.mark.parametrize("game", ["filya", "duel"])
async def test_voiding_returns_the_stakes_of_a_match_that_was_never_made(office, game):
    ann, match_id = await office.player(), new_match_id(game)
    with refusal("MATCH_NOT_FOUND"):
        await void(office.support, match_id)
    await must_post(office, stake(match_id, [ann.account_id]))
    assert await void(office.support, match_id) == "returned"
    # Its seating, if it wakes up, gives up as usual.
    await must_post(office, ledger.refund(match_id))
    assert await silver(ann) == 1000


async def test_voiding_a_refused_settlement_returns_the_stakes_and_frees_the_seats(
    office, monkeypatch
):
    monkeypatch.setattr(sagas, "MAX_FAILURES", 1)
    sound = payments._entry

    def short_of_a_coin(head, payment):
        entry = sound(head, payment)
        if entry.escrow == pb.ESCROW_ACTION_SETTLE:
            entry.postings[0].amount += 1
        return entry

    players, matches = await office.table("two")
    match_id = matches[0].match_id
    with monkeypatch.context() as patch:
        patch.setattr(payments, "_entry", short_of_a_coin)
        await play_out(*matches)
    await eventually(lambda: office.site.sql("cards", "SELECT key FROM parked"))
    [escrow] = (await get(office.support, "escrows", account_id=players[0].account_id))["escrows"]
    assert escrow["refusal"] == "UNBALANCED"

    assert await void(office.support, match_id) == "returned"
    assert [await silver(each) for each in players] == [1000, 1000]

    async def summary():
        found = await office.support.request("GET", f"/v1/matches/{match_id}/summary")
        return found["settled"] and found

    assert (await eventually(summary))["withheld"] == ["VOIDED"]
    _, again = await office.table("two", players)
    await play_out(*again)
    with refusal("NOTHING_TO_VOID|MATCH_BEING_PAID"):
        await void(office.support, again[0].match_id)


async def test_support_sees_an_ardoise_run_only_once_it_is_over(office):
    ann, bob = await office.players(2)
    run = await ann.request("POST", "/v1/ardoise/runs", {"id": "1", "mode": "free"})
    path = f"/v1/matches/{run['match_id']}"
    with refusal("NO_SPECTATORS"):
        await office.support.request("GET", path)
    assert await void(office.support, run["match_id"]) == "nothing_staked"
    assert (await office.support.request("GET", path))["view"]["you"]
    assert (await office.finance.request("GET", f"{path}/replay"))["steps"]
    with refusal("NO_REPLAY"):
        await bob.request("GET", f"{path}/replay")


async def test_of_two_refunds_of_one_charge_the_second_waits_for_finance(office):
    player, charge = await office.player(), {"cause": "refund", "reference": "filya-1"}
    members = (office.support, office.colleague)
    made = await asyncio.gather(*(adjust(member, player, 100, **charge) for member in members))
    assert sorted(each["state"] == "waiting" for each in made) == [False, True]
    other = await adjust(office.support, player, 100, **charge | {"reference": "filya-2"})
    assert other["state"] != "waiting"
