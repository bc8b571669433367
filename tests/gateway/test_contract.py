"""Routes and documents come from the descriptors."""

import re

import jsonschema
import openapi_spec_validator

from kermesse_gateway import contract
from kermesse_sdk.filya import FILYA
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
    ids |= {"ruleset": "town", "channel": "place", "place": "yard"}
    ids["tournament_id"] = await announce(player)
    needed = {"/v1/accounts": {"name": player.name}}
    answers = {}
    for path, operations in document["paths"].items():
        if "get" in operations:
            schema = operations["get"]["responses"]["200"]["content"]["application/json"]["schema"]
            answers[path] = await player.request("GET", path.format(**ids), **needed.get(path, {}))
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
