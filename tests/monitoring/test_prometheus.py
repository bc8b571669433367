"""`kermesse up --monitoring`, under a real load."""

import re

import httpx
import pytest

from kermesse_cli.registry import PARTS
from kermesse_sdk.boufbowl import BOUFBOWL
from tests.monitoring.queries import all_queries, dashboard_queries, metrics_in, rules
from tests.support.waiting import eventually

pytestmark = [pytest.mark.long, pytest.mark.timeout(400)]


@pytest.fixture(scope="module")
async def stack(module_stack):
    stack = await module_stack("--monitoring").start()
    await stack.load("mixed", "--players", 60, "--seconds", 20, "--rate", 100)
    return stack


@pytest.fixture
async def api(stack):
    url = re.search(r"Prometheus is at (\S+)", stack.output)[1]
    async with httpx.AsyncClient(base_url=f"{url}/api/v1", trust_env=False) as http:

        async def ask(path, **params):
            answer = (await http.get(path, params=params)).json()
            assert answer["status"] == "success", (params, answer)
            return answer["data"]

        yield ask


async def found(api, query):
    return (await api("query", query=query))["result"]


async def firing(api):
    alerts = [
        each["labels"] for each in (await api("alerts"))["alerts"] if each["state"] == "firing"
    ]
    return {(each["alertname"], each.get("worker") or each.get("component")) for each in alerts}


async def test_every_query_runs_and_names_only_metrics_that_were_scraped(api):
    assert len(await found(api, "up == 1")) == len(PARTS)
    scraped = set(await api("label/__name__/values"))
    for query in all_queries():
        assert metrics_in(query) <= scraped, query
        await found(api, query)
    for query in [*dashboard_queries(), *rules("record")]:
        assert await found(api, query), query
    loaded = [rule for group in (await api("rules"))["groups"] for rule in group["rules"]]
    assert {rule["name"] for rule in loaded} == {*rules("record"), *rules("alert")}
    assert {rule["health"] for rule in loaded} == {"ok"}


async def test_no_label_holds_an_id(api):
    for label in await api("labels"):
        values = await api(f"label/{label}/values")
        assert len(values) < 250, label
        assert not [value for value in values if re.search(r"[0-9a-f]{16}", value)], label


async def test_the_money_supply_is_the_ledgers(api, stack):
    [(in_wallets,)] = await stack.sql(
        "ledger", "SELECT sum(silver) FROM accounts WHERE name LIKE 'player:%%'", []
    )
    wallets = 'kermesse_money{currency="silver", place="wallets"}'
    await eventually(lambda: found(api, f"{wallets} == {in_wallets} > 0"))


async def test_stopping_the_workers_raises_the_job_age_alert(api, stack, crowd):
    old = ("KermesseJobsOld", "simulation-worker")

    async def is_raised():
        return old in await firing(api)

    async def is_over():
        return not await is_raised()

    assert await is_over()
    assert (await stack.cli("scale", "simulation-worker", 0)).returncode == 0
    match = await (await crowd.player()).play(BOUFBOWL, "easy")
    await match.send(match.state.legal[0])
    await eventually(is_raised, seconds=120)

    assert (await stack.cli("scale", "simulation-worker", 2)).returncode == 0
    await eventually(is_over, seconds=60)
    await eventually(lambda: found(api, 'sum(up{component="simulation-worker"}) == 2'))
