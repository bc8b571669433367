import json
import socket as sockets

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from kermesse_gateway.sockets.wire import text_header
from kermesse_sdk.filya import FILYA
from tests.support.players import PASSWORD, to_move
from tests.support.problems import refusal


def reason(frame):
    return frame["problem"]["reason"]


async def test_a_socket_needs_a_session_and_never_takes_it_from_the_url(crowd):
    player = await crowd.player()
    socket = await crowd.socket()
    assert reason(await socket.ask(type="watch", match_id="filya-a")) == "TOKEN_REQUIRED"
    await socket.send(type="hello", token="made up")
    assert await socket.close_code() == 4401

    url = f"ws://127.0.0.1:{crowd.stack.port}"
    async with connect(f"{url}/v1/stream?token={player.token}", proxy=None) as connection:
        await connection.send('{"type": "watch", "match_id": "filya-a"}')
        assert reason(json.loads(await connection.recv())) == "TOKEN_REQUIRED"
    with pytest.raises(InvalidStatus, match="404"):
        await connect(f"{url}/v1/elsewhere", proxy=None)


async def test_frames_may_follow_the_hello_at_once(crowd):
    player = await crowd.player()
    match = await player.play(FILYA, "bot")
    socket = await crowd.socket()
    await socket.send(type="hello", token=player.token)
    assert (await socket.ask(type="watch", match_id=match.match_id))["match"]["view"]["seat"] == 0


async def test_a_bad_frame_is_refused_and_the_socket_goes_on(crowd):
    socket = await crowd.socket((await crowd.player()).token)
    for frame, expected in [
        ("{", "MALFORMED_JSON"),
        (b"\xff", "MALFORMED_JSON"),
        ("7", "WRONG_TYPE"),
        ("[" * 5000 + "]" * 5000, "TOO_DEEP"),
        ('{"type": ["watch"]}', "UNKNOWN_FRAME"),
        ('{"type": "watch", "ref": "a"}', "WRONG_TYPE"),
        ('{"type": "watch"}', "FIELD_REQUIRED"),
        ('{"type": "watch", "match_id": "filya-* x"}', "MATCH_NOT_FOUND"),
        ('{"type": "watch", "match_id": "filya-a"}', "MATCH_NOT_FOUND"),
        (['{"type": "command", ', '"match_id": 4}'], "WRONG_TYPE"),
        ('{"type": "hello"}', "ALREADY_GREETED"),
    ]:
        await socket.connection.send(frame)
        assert reason(await socket.next("problem")) == expected
    await socket.connection.send(["x" * 10_000] * 2)
    assert await socket.close_code() == 1009


async def test_closing_one_tab_leaves_the_others_their_pushes_and_heartbeats(crowd):
    players, matches = await crowd.table("two")
    old, new = [await crowd.socket(players[0].token) for _ in range(2)]
    for tab in (old, new):
        await tab.ask(type="watch", match_id=matches[0].match_id)
    await old.connection.close()
    match, play = await to_move(matches)
    seq = (await match.send(play)).seq
    while (push := await new.next("push"))["seq"] < seq:
        pass
    assert push["match"]["records"][0]["card"] == play.card
    assert (
        push["match"].keys()
        == (await players[0].request("GET", f"/v1/matches/{match.match_id}")).keys()
    )
    while (await new.next("heartbeat"))["seqs"].get(match.match_id, 0) < seq:
        pass


async def test_signing_out_ends_that_sessions_sockets_and_no_others(crowd):
    player = await crowd.player()
    match = await player.play(FILYA, "bot")
    phone = await crowd.client()
    await phone.sign_in(player.name, PASSWORD)
    ours, theirs = await crowd.socket(player.token), await crowd.socket(phone.token)
    await player.http.delete("/v1/sessions/current")
    assert await ours.close_code() == 4401
    with refusal("SESSION_ENDED"):
        await match.finished()
    assert (await player.http.get("/v1/wallet")).status_code == 401
    assert (await theirs.ask(type="watch", match_id=match.match_id))["type"] == "reply"


async def test_an_account_has_at_most_ten_sockets(crowd):
    player = await crowd.player()
    tabs = [await crowd.socket(player.token) for _ in range(10)]
    extra = await crowd.socket(additional_headers={"Authorization": f"Bearer {player.token}"})
    assert reason(await extra.next("problem")) == "TOO_MANY_SOCKETS"
    assert await extra.close_code() == 4429
    await tabs[0].connection.close()
    await crowd.socket(player.token)


async def test_a_client_that_never_reads_is_dropped_while_its_table_plays_on(crowd):
    players, matches = await crowd.table("two")
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", crowd.stack.port))
    deaf = await crowd.socket(players[0].token, sock=narrow, close_timeout=0.1)
    await deaf.ask(type="watch", match_id=matches[0].match_id)
    deaf.connection.transport.pause_reading()
    with pytest.raises(ConnectionClosed):
        for _ in range(2_000_000):
            await deaf.connection.send("{")
    match, play = await to_move(matches)
    await match.send(play)
    for each in matches:
        await each.until(lambda state: state.view.move == 1)


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536])
def test_our_frames_are_the_librarys_byte_for_byte(length):
    text = b"x" * length
    assert text_header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
