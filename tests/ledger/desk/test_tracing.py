"""Finding a player, a posting or a replay."""

import pytest

from kermesse_core.ids import new_id
from kermesse_ledger.desk import search
from tests.ledger.desk.clerks import (
    adjust,
    get,
    must_post,
    refusal,
    void,
)
from tests.ledger.support import MINT, transfer
from tests.social.office import HOUR
from tests.support.players import PASSWORD, new_name

pytest_plugins = ["tests.ledger.desk.fixtures"]


async def test_an_old_name_leads_to_its_holders_until_an_account_is_deleted(desk):
    ann, bob = await desk.players(2)
    await ann.request("PUT", "/v1/me/name", {"name": new_name(), "password": PASSWORD})
    await bob.request("PUT", "/v1/me/name", {"name": ann.name, "password": PASSWORD})

    async def found(name):
        return [h["account_id"] for h in (await get(desk.finance, "holders", name=name))["holders"]]

    assert await found(f" {ann.name.upper()} ") == [bob.account_id, ann.account_id]
    await bob.request("POST", "/v1/me/deletion", {"password": PASSWORD})
    assert (await found(ann.name), await found(bob.account_id)) == (
        [ann.account_id],
        [bob.account_id],
    )
    with refusal("ACCOUNT_NOT_FOUND"):
        await found(bob.name)
    lines = (await get(desk.support, f"accounts/{bob.account_id}/statement"))["lines"]
    assert [line["amount"] for line in lines] == [1000]
    with refusal("ACCOUNT_NOT_FOUND"):
        await adjust(desk.support, bob, 5)


async def test_a_past_balance_is_right_when_a_replica_s_clock_is_behind(desk, monkeypatch):
    ann, clock = new_id(), desk.processes["ledger"].backend.clock
    now = clock.now()
    for at, amount in ((now + 10, 100), (now + 30, 20), (now + 20, 3), (now + 40, -123)):
        with monkeypatch.context() as patch:
            patch.setattr(clock, "now", lambda at=at: at)
            await must_post(desk, transfer(MINT, ann, amount))
    lines = (await get(desk.support, f"accounts/{ann}/statement"))["lines"][::-1]
    first, second, third, last = times = [line["at"] for line in lines]
    assert times == sorted(times)
    for at in (first - 1, first, second - 1, second, last - 1, last):
        answer = await get(desk.support, f"accounts/{ann}/balances", at=at)
        due = sum(line["amount"] for line in lines if line["at"] <= at)
        assert answer["balances"]["silver"] == due
    assert second == third


@pytest.mark.parametrize("most_scanned", [7, search.MOST_SCANNED])
async def test_a_search_pages_through_what_a_plain_query_finds(desk, monkeypatch, most_scanned):
    monkeypatch.setattr(search, "MOST_SCANNED", most_scanned)
    monkeypatch.setattr(search, "MOST_SCATTERED", most_scanned)
    ann, bob, match = new_id(), new_id(), new_id()
    await desk.let_pass(HOUR)
    since = desk.processes["ledger"].backend.clock.now()
    for amount in (300, 7, 300, 41):
        await must_post(
            desk,
            transfer(MINT, ann, amount, kind="prize", reference=match),
            transfer(MINT, ann, amount, "credits"),
            transfer(ann, bob, amount),
        )
    [(middle,)] = await desk.site.sql(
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
                desk.support, "postings", since=since, page_size=5, page_token=token, **query
            )
            found += [(line["entry_id"], line["amount"]) for line in page["lines"]]
            if not (token := page["next_page_token"]):
                break
        due = await desk.site.sql(
            "ledger",
            "SELECT id, amount FROM postings p JOIN entries ON id = entry_id"
            f" WHERE p.at >= {since} AND {condition} ORDER BY p.at DESC, id DESC, line DESC",
        )
        assert found == due != [], query
    nothing = await get(desk.support, "postings", kind="reward")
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
async def test_a_bad_search_names_its_cause(desk, query, reason):
    with refusal(reason):
        await get(desk.support, "postings", **query)


async def test_support_sees_an_ardoise_run_only_once_it_is_over(desk):
    ann, bob = await desk.players(2)
    run = await ann.request("POST", "/v1/ardoise/runs", {"id": "1", "mode": "free"})
    path = f"/v1/matches/{run['match_id']}"
    with refusal("NO_SPECTATORS"):
        await desk.support.request("GET", path)
    assert await void(desk.support, run["match_id"]) == "nothing_staked"
    assert (await desk.support.request("GET", path))["view"]["you"]
    assert (await desk.finance.request("GET", f"{path}/replay"))["steps"]
    with refusal("NO_REPLAY"):
        await bob.request("GET", f"{path}/replay")
