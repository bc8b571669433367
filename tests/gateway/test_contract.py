"""Routes and documents come from the descriptors."""

import re

import jsonschema
import openapi_spec_validator

from kermesse_gateway import contract
from kermesse_sdk.boufbowl import BOUFBOWL
from kermesse_sdk.filya import FILYA
from tests.matchmaking.ardoise.pupils import play_round
from tests.matchmaking.contest import announce
from tests.support.players import play_out


async def test_answers_match_the_openapi_document_and_the_games_schemas(crowd):
    player = await crowd.staff("admin")
    document = await player.request("GET", "/openapi.json")
    openapi_spec_validator.validate(document)
    match = await player.play(FILYA, "bot")
    await play_out(match)
    ticket = await player.latest_ticket()
    ids = {"game": "filya", "account_id": player.account_id, "match_id": match.match_id}
    ids |= {"ticket_id": ticket.ticket_id, "table_id": ticket.table_id}
    ids |= {"ruleset": "town", "channel": "place", "place": "yard", "service": "cards"}
    ids["tournament_id"] = await announce(player)
    needed = {"/v1/accounts": {"name": player.name}}
    needed["/v1/staff/books/holders"] = {"name": player.name}
    statement = await player.request("GET", "/v1/wallet/statement")
    ids |= {"account": player.account_id, "entry_id": statement["lines"][0]["entry_id"]}
    lounge, run = await player.ardoise.open_lounge(), await player.ardoise.play("tutorial")
    await play_round(run)
    duel = await player.ardoise.challenge((await crowd.player()).account_id)
    ids |= {"code": lounge.code, "duel_id": duel.duel_id, "season": "current", "day": "today"}
    match_ids = {"runs": run.match_id, "combat": run.match_id, "sheet": lounge.match_id}
    match_ids["film"] = (await player.play(BOUFBOWL, "easy")).match_id
    campaign = await player.etherlords.create("Contract", listed=True)
    match_ids["campaigns"] = campaign.match_id
    needed["/v1/ardoise/matches/{match_id}/combat"] = {"round": 1}
    needed["/v1/ardoise/lounges/{code}/qr"] = {"site": player.url}
    # It answers as a run's own combat does, and only once a duel is over.
    del document["paths"]["/v1/ardoise/duels/{duel_id}/combat"]
    del document["paths"]["/v1/staff/books/export"]
    answers = {}
    for path, operations in document["paths"].items():
        if "get" in operations:
            schema = operations["get"]["responses"]["200"]["content"]["application/json"]["schema"]
            own = [key for word, key in match_ids.items() if f"/{word}" in path]
            address = path.format(**ids | {"match_id": [*own, match.match_id][0]})
            answers[path] = await player.request("GET", address, **needed.get(path, {}))
            jsonschema.validate(answers[path], {**schema, "components": document["components"]})
    schemas = answers["/v1/games/{game}"]["schemas"]
    view = answers["/v1/matches/{match_id}"]["view"]
    jsonschema.validate(view, {**schemas["view"], "$defs": schemas["$defs"]})
    assert answers["/v1/wallet"]["balances"]["credits"] == 0


async def test_pages_carry_a_strict_policy_and_load_nothing_from_elsewhere(crowd):
    http = await crowd.http()
    for path in ("/", "/any/page/of/the/client", "/docs"):
        page = await http.get(path)
        assert page.headers["Content-Type"].startswith("text/html")
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'self';") and "unsafe" not in policy
        assert not re.search(r'(src|href)="(https?:)?//', page.text)
        again = await http.get(path, headers={"If-None-Match": page.headers["ETag"]})
        assert again.status_code == 304


async def test_the_reference_lists_every_route_and_says_that_this_is_test_mode(crowd):
    page = (await (await crowd.http()).get("/docs")).text
    assert all(f"<code>{route.path}</code>" in page for route in contract.routes())
    assert "Test mode" in page


async def test_a_problems_type_leads_to_its_reason_in_the_reference(crowd):
    http = await crowd.http()
    refused = await http.post("/v1/accounts", json={"name": "x", "password": "a long password"})
    path, _, anchor = refused.json()["type"].partition("#")
    assert anchor == "NAME_LENGTH"
    assert (await http.get(path)).text.count(f'id="{anchor}"') == 1
