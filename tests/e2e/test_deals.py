"""A deal through the gateway: plain HTTP, secrets, repeats, clocks and restarts."""

import asyncio
import hashlib

import msgspec
import pytest

from kermesse_sdk.filya import FILYA
from kermesse_sdk.filya.commands import Play, Resume
from kermesse_sdk.filya.records import HandDealt, Played
from tests.support.players import cards_in, play_out, silver, to_move
from tests.support.problems import refusal
from tests.support.waiting import eventually


async def plays_in(player, match_id):
    replay = await player.replay(FILYA, match_id)
    return [r for step in replay.steps for r in step.records if isinstance(r, Played)]


async def test_a_deal_can_be_played_over_plain_http_alone(crowd):
    http = (await crowd.player()).http
    ticket_id = (await http.post("/v1/filya/tickets", json={"mode": "bot"})).json()["ticket_id"]

    async def match_id():
        return (await http.get(f"/v1/tickets/{ticket_id}")).json()["match_id"]

    path = f"/v1/matches/{await eventually(match_id)}"

    async def my_turn():
        match = (await http.get(path)).json()
        return match if match["legal"] or match["finished"] else None

    for held in range(9, 0, -1):
        match = await eventually(my_turn)
        assert (len(match["view"]["hand"]), match["view"]["turn"]) == (held, 0)
        body = {"id": str(held), "command": match["legal"][0]}
        assert (await http.post(f"{path}/commands", json=body)).json()["seq"] > match["seq"]
    end = await eventually(my_turn)
    assert end["finished"] and sum(end["view"]["tricks"]) == 9
    assert (await http.get(f"{path}/summary")).json()["settled"]


async def test_an_operator_can_void_a_deal_which_returns_its_stakes_once(crowd):
    players, matches = await crowd.table("two")
    for _ in range(2):
        assert (await crowd.stack.cli("void", matches[0].match_id)).returncode == 0
    assert (await matches[1].finished()).view.result is None
    await players[0].settled(matches[0].match_id)
    assert [await silver(player) for player in players] == [1000, 1000]
    assert (await players[0].play(FILYA, "bot")).match_id != matches[0].match_id


async def test_nothing_sent_to_a_seat_or_a_spectator_names_a_card_that_it_may_not_know(crowd):
    players, matches = await crowd.table("three")
    match_id = matches[0].match_id
    people = [*players, await crowd.player()]
    hands = [*({*match.state.view.hand} for match in matches), set()]
    sockets = [await crowd.socket(person.token) for person in people]
    for socket in sockets:
        await socket.ask(type="watch", match_id=match_id)
    played = []
    for _ in range(26):
        match, play = await to_move(matches)
        seq = (await match.send(play)).seq
        played.append(play.card)
        # The open trick and the last finished one, but never the earlier ones.
        on_table = set(played[-(3 + len(played) % 3) :])
        for person, hand, socket in zip(people, hands, sockets, strict=True):
            while (await socket.next("push"))["seq"] < seq:
                pass
            assert cards_in(socket.frames) <= hand | set(played)
            seen = [socket.frames[-1]]
            for route in ("", "/summary", "/replay"):
                seen.append((await person.http.get(f"/v1/matches/{match_id}{route}")).json())
            seen.append((await person.http.get("/v1/games/filya/matches")).json())
            assert on_table <= cards_in(seen) <= hand | on_table
            assert seen[1]["seed"] == ""


async def test_a_refusal_does_not_say_who_holds_a_card(crowd):
    _, matches = await crowd.table("two")
    match, _ = await to_move(matches)
    dealt = {card for each in matches for card in each.state.view.hand}
    theirs = matches[1 - match.state.view.seat].state.view.hand[0]
    undealt = next(r + s for r in "6789TJQKA" for s in "CSHD" if r + s not in dealt)
    for card in (theirs, undealt):
        with refusal("CARD_NOT_IN_HAND") as caught:
            await match.send({"type": "play", "card": card})
        assert caught.value.params == {"card": card}


async def test_the_replay_opens_at_the_end_with_every_hand_and_the_promised_seed(crowd):
    players, matches = await crowd.table("two")
    first = [match.state for match in matches]
    await play_out(*matches)
    replay = await (await crowd.player()).replay(FILYA, matches[0].match_id)
    dealt = [record.cards for record in replay.steps[0].records if isinstance(record, HandDealt)]
    assert dealt == [state.view.hand for state in first]
    assert hashlib.sha256(bytes.fromhex(replay.seed)).hexdigest() == first[0].seed_digest
    assert [s.match_id async for s in players[1].history(FILYA)] == [matches[0].match_id]


async def test_a_command_sent_many_times_at_once_by_socket_and_http_is_played_once(crowd):
    players, matches = await crowd.table("two")
    match, play = await to_move(matches)
    http = players[match.state.view.seat].http
    body = {"id": "once", "command": msgspec.to_builtins(play)}
    path = f"/v1/matches/{match.match_id}/commands"
    by_http, by_socket = await asyncio.gather(
        asyncio.gather(*(http.post(path, json=body) for _ in range(8))),
        asyncio.gather(*(match.send(play, command_id="once") for _ in range(8))),
    )
    assert {answer.json()["view"]["move"] for answer in by_http} == {1}
    assert {answer.view.move for answer in by_socket} == {1}
    await play_out(*matches)
    plays = await plays_in(players[0], match.match_id)
    assert len({played.card for played in plays}) == len(plays) == 18


async def test_a_command_repeated_across_a_restart_of_cards_is_played_once(crowd):
    players, matches = await crowd.table("two")
    match, play = await to_move(matches)
    await match.send(play, command_id="before")
    await crowd.stack.kill("cards")
    assert (await players[0].request("GET", f"/v1/matches/{match.match_id}"))["view"]["move"] == 1
    assert (await match.send(play, command_id="before")).view.move == 1
    await play_out(*matches)
    assert (await plays_in(players[0], match.match_id))[0].card == play.card
    summary = await players[0].settled(match.match_id)
    nets = [result.detail["net"] for result in summary.results]
    assert [await silver(player) - 1000 for player in players] == nets


async def test_a_card_meant_for_an_earlier_turn_is_refused_under_a_new_id(crowd):
    _, matches = await crowd.table("two")
    for _ in range(2):
        match, play = await to_move(matches)
        await match.send(play)
    match, play = await to_move(matches)
    assert {offered.move for offered in match.state.legal} == {2}
    with refusal("STALE_MOVE"):
        await match.send(msgspec.structs.replace(play, move=0))


@pytest.mark.parametrize("sign", ["resume", "card"])
async def test_a_bot_plays_a_missed_move_and_at_once_after_two_until_the_player_is_back(
    crowd, sign
):
    admin = await crowd.staff("admin")
    players, (idle, busy) = await crowd.table("two")

    async def next_idle_turn():
        while (found := await to_move([idle, busy]))[0] is busy:
            await busy.send(found[1])

    for missed in (1, 2):
        await next_idle_turn()
        await admin.request(
            "POST", "/v1/test/clock", {"id": f"{sign}{missed}", "advance_ms": 31_000}
        )
        await idle.until(lambda state, missed=missed: len(state.view.hand) == 9 - missed)
    assert idle.state.view.players[0].autopilot and idle.state.legal == [Resume()]
    while len(idle.state.view.hand) > 6:
        turn = await busy.until(lambda state: state.legal)
        await busy.send(turn.legal[0])
    await busy.until(lambda state: state.legal)
    if sign == "resume":
        await idle.send(Resume())
    else:
        with refusal("NOT_YOUR_TURN"):
            await idle.send(Play(idle.state.view.hand[0]))
    await idle.until(lambda state: not state.view.players[0].autopilot)
    await play_out(idle, busy)
    summary = await players[0].settled(idle.match_id)
    assert [result.in_person for result in summary.results] == [False, True]
