"""Whatever is sent gets a 4xx problem that names the cause, and changes nothing."""

import asyncio
import base64
import json

import pytest

from kermesse_gateway import contract
from tests.gateway.halves import answer_to_half_a_body
from tests.support.players import gather_crowd, to_move

TICKETS = "/v1/filya/tickets"
CAMPAIGNS, MAP_CHECKS = "/v1/etherlords/campaigns", "/v1/etherlords/map-checks"


@pytest.fixture(scope="module")
async def player(stack):
    async with gather_crowd(stack) as crowd:
        yield await crowd.player()


def problem(answer):
    assert answer.headers["Content-Type"] == "application/problem+json"
    body = answer.json()
    assert body["status"] == answer.status_code
    return answer.status_code, body["reason"], body["params"].get("field")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "MALFORMED_JSON", None)),
        (b"mode=bot", (400, "MALFORMED_JSON", None)),
        (b'{"mode": "\xff"}', (400, "MALFORMED_JSON", None)),
        (b'{"mode": "\\ud800"}', (400, "MALFORMED_JSON", None)),
        (b'{"seat": 1e999}', (400, "MALFORMED_JSON", None)),
        (b'{"seat": NaN}', (400, "MALFORMED_JSON", None)),
        (b"[]", (400, "WRONG_TYPE", "")),
        (b"[" * 8000 + b"]" * 8000, (400, "TOO_DEEP", None)),
        (b'{"mode": ' + b"[" * 16 + b"]" * 16 + b"}", (400, "TOO_DEEP", None)),
        (b'{"mode": "' + b"x" * 20_000 + b'"}', (413, "BODY_TOO_LARGE", None)),
        (b'{"mode": "' + b"x" * 201 + b'"}', (400, "FIELD_TOO_LONG", "mode")),
        (b'{"mode": "b\\u0000t"}', (400, "FIELD_HAS_NUL", "mode")),
        (b'{"mode": 4}', (400, "WRONG_TYPE", "mode")),
        (b'{"mode": "bot", "seat": true}', (400, "WRONG_TYPE", "seat")),
        (b'{"mode": "bot", "seat": 0.5}', (400, "WRONG_TYPE", "seat")),
        (b'{"mode": "bot", "seat": -1}', (400, "FIELD_OUT_OF_RANGE", "seat")),
        (b'{"mode": "bot", "seat": 99999999999999999999}', (400, "FIELD_OUT_OF_RANGE", "seat")),
        (b'{"mode": "bot", "seat": 0}', (400, "FIELD_REQUIRED", "table_id")),
        (b'{"mood": "bot"}', (400, "UNKNOWN_FIELD", "mood")),
        (b'{"mode": "five"}', (400, "UNKNOWN_MODE", None)),
        (b"", (400, "UNKNOWN_MODE", None)),
        (b'{"table_id": "nowhere"}', (404, "TABLE_NOT_FOUND", None)),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_a_bad_body_is_refused_with_its_cause(player, body, expected):
    assert problem(await player.http.post(TICKETS, content=body)) == expected
    assert await player.latest_ticket() is None


@pytest.mark.parametrize(
    ("verb", "path", "expected"),
    [
        ("GET", "/v1/matches/filya-nothing", (404, "MATCH_NOT_FOUND", None)),
        ("GET", "/v1/matches/chess-nothing", (404, "MATCH_NOT_FOUND", None)),
        ("GET", "/v1/matches/filya-%D1%8F.>", (404, "MATCH_NOT_FOUND", None)),
        ("GET", "/v1/matches/filya-%00", (400, "FIELD_HAS_NUL", "match_id")),
        ("GET", "/v1/tickets/%ff", (404, "TICKET_NOT_FOUND", None)),
        ("GET", "/v1/games/chess", (404, "GAME_NOT_FOUND", None)),
        ("GET", "/v1/chess/lobby", (404, "GAME_NOT_FOUND", None)),
        ("GET", "/v1/games/filya/matches?page_size=many", (400, "WRONG_TYPE", "page_size")),
        ("GET", "/v1/games/filya/matches?page_size=101", (400, "FIELD_OUT_OF_RANGE", "page_size")),
        ("GET", "/v1/games/filya/matches?page_token=x", (400, "INVALID_PAGE_TOKEN", None)),
        ("GET", f"{CAMPAIGNS}?finished=yes", (400, "WRONG_TYPE", "finished")),
        ("GET", f"{CAMPAIGNS}?finished=1", (400, "WRONG_TYPE", "finished")),
        ("GET", "/v1/nothing", (404, "ROUTE_NOT_FOUND", None)),
        ("GET", "/assets/%2e%2e/%2e%2e/service.py", (404, "ROUTE_NOT_FOUND", None)),
        ("GET", "/v1/stream", (426, "WEBSOCKET_REQUIRED", None)),
        ("PUT", "/v1/wallet", (405, "METHOD_NOT_ALLOWED", None)),
        ("POST", "/", (405, "METHOD_NOT_ALLOWED", None)),
    ],
)
async def test_a_bad_address_is_refused_with_its_cause(player, verb, path, expected):
    assert problem(await player.http.request(verb, path)) == expected


async def test_a_body_without_a_length_and_a_head_are_bounded_too(player):
    async def chunks():
        for _ in range(20):
            yield b" " * 1000

    assert problem(await player.http.post(TICKETS, content=chunks()))[0] == 413
    answer = await player.http.get("/v1/wallet", headers={"Padding": "x" * 40_000})
    assert problem(answer) == (431, "HEADERS_TOO_LARGE", None)


async def test_a_flag_in_a_query_is_true_or_false(player):
    campaign = await player.etherlords.create("Flagged")

    async def listed(query):
        answer = (await player.http.get(CAMPAIGNS + query)).json()
        return [each["match_id"] for each in answer["campaigns"]]

    assert await listed("") == await listed("?finished=false") == [campaign.match_id]
    assert await listed("?finished=true") == []


@pytest.mark.parametrize("sent", ["T1 P500", "VDE", "VDE=\n", "-_-_", "é", 7, ["VDE="]])
async def test_a_file_that_is_not_base64_is_refused_by_its_field(player, sent):
    answer = await player.http.post(MAP_CHECKS, json={"map_file": sent})
    assert problem(answer) == (400, "WRONG_TYPE", "map_file")
    assert answer.json()["params"]["expected"] == "base64"


async def test_a_file_of_a_mebibyte_arrives_whole_and_one_byte_more_is_refused(player):
    drawn = await player.etherlords.draw_map()
    # In UTF-16 it holds NULs, and bytes that are not UTF-8.
    largest = drawn.file.rjust(2**19 - 1).encode("utf-16")
    assert len(largest) == 2**20
    assert await player.etherlords.check_map(largest) == drawn
    body = {"map_file": base64.b64encode(largest + b" ").decode()}
    answer = await player.http.post(MAP_CHECKS, json=body)
    assert problem(answer) == (400, "FIELD_TOO_LONG", "map_file")


@pytest.mark.parametrize(
    ("path", "kib"),
    [(CAMPAIGNS, 1400), (MAP_CHECKS, 1400), (f"{CAMPAIGNS}/a/readings", 128), (TICKETS, 16)],
)
async def test_a_body_past_its_routes_limit_is_refused_without_waiting_for_the_rest(
    player, path, kib
):
    assert (await player.http.post(path, content=b"[]".rjust(kib * 1024))).status_code == 400
    refused = await answer_to_half_a_body(player, path, b" " * (kib * 1024 + 1))
    assert (refused["reason"], refused["params"]) == ("BODY_TOO_LARGE", {"max": kib * 1024})


async def test_bytes_that_are_not_http_get_a_problem(stack):
    reader, writer = await asyncio.open_connection("127.0.0.1", stack.port)
    writer.write(b"\x16\x03 good morning\r\n\r\n")
    assert json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["reason"] == "MALFORMED_HTTP"
    writer.close()


async def test_no_value_in_any_field_of_any_route_gives_a_5xx(crowd):
    admin = await crowd.staff("admin")
    values = [None, True, -1, 2**63, 1.5, "", " ", "x", "'; --", "\0", "😀" * 128, [], {"a": [1]}]
    for route in contract.routes():
        if route.method.descriptor.name in ("EndSession", "MoveClock"):
            continue
        fields = route.method.request.DESCRIPTOR.fields
        plausible = {"game": "filya", "match_id": "filya-a", "currency": "gold", "mode": "none"}
        usual = {
            f.name: plausible.get(f.name, "a" if f.type == f.TYPE_STRING else 1) for f in fields
        }
        path = route.path.format(**usual)
        rest = {name: value for name, value in usual.items() if name not in route.path_fields}
        for sent in [rest, *({**rest, name: value} for name in rest for value in values)]:
            how = (
                {"json": sent}
                if route.has_body
                else {"params": {k: str(v) for k, v in sent.items()}}
            )
            answer = await admin.http.request(route.verb, path, **how)
            assert answer.status_code < 500, (route.path, sent)


async def test_a_bad_command_changes_nothing(crowd):
    players, matches = await crowd.table("two")
    mover, play = await to_move(matches)
    seat = mover.state.view.seat
    stranger = await crowd.player()
    theirs = matches[1 - seat].state.view.hand[0]
    for who, command, expected in [
        (players[1 - seat], {"type": "play", "card": theirs}, (409, "NOT_YOUR_TURN", None)),
        (players[seat], {"type": "play", "card": theirs}, (409, "CARD_NOT_IN_HAND", None)),
        (players[seat], {"type": "play", "card": "ZZ"}, (400, "INVALID_COMMAND", None)),
        (players[seat], {"type": "play", "card": 7}, (400, "INVALID_COMMAND", None)),
        (players[seat], {"type": "win"}, (400, "INVALID_COMMAND", None)),
        (players[seat], "QC", (400, "INVALID_COMMAND", None)),
        (players[seat], None, (400, "FIELD_REQUIRED", "command")),
        (stranger, {"type": "play", "card": play.card}, (403, "NOT_SEATED", None)),
    ]:
        body = {"id": "1", "command": command}
        assert (
            problem(await who.http.post(f"/v1/matches/{mover.match_id}/commands", json=body))
            == expected
        )
    assert (await mover.send(play, command_id="1")).view.move == 1
