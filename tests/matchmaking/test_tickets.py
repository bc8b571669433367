import asyncio

import pytest

from kermesse_sdk.filya import FILYA
from tests.support.players import SEATS, play_out, silver, spend
from tests.support.problems import refusal


async def waiting(player, mode):
    [queue] = [queue for queue in await player.lobby(FILYA) if queue.mode == mode]
    return [waiter.name for waiter in queue.waiting]


@pytest.mark.parametrize("mode", SEATS)
async def test_a_queue_seats_its_players_in_the_order_of_their_coming(crowd, mode):
    players = await crowd.players(SEATS[mode])
    tickets = [await player.ask_for_seat(FILYA, mode) for player in players]
    assert [ticket.match_id for ticket in tickets[:-1]] == [""] * (len(players) - 1)
    matches = [await player.play(FILYA, mode) for player in players]
    assert len({match.match_id for match in matches}) == 1
    assert [match.state.view.seat for match in matches] == list(range(len(players)))
    assert matches[0].state.view.pairs == (mode == "pairs")


async def test_asking_twice_gives_the_same_ticket_until_its_match_is_over(crowd):
    ann, bob = await crowd.players(2)
    tickets = await asyncio.gather(*(ann.ask_for_seat(FILYA, "two") for _ in range(6)))
    [ticket_id] = {ticket.ticket_id for ticket in tickets}
    matches = await asyncio.gather(ann.play(FILYA, "two"), bob.play(FILYA, "two"))
    assert (await ann.ask_for_seat(FILYA, "two")).ticket_id == ticket_id
    await play_out(*matches)
    assert (await ann.ask_for_seat(FILYA, "two")).ticket_id != ticket_id
    assert (await ann.ticket(ticket_id)).state == "played"


async def test_a_crowd_that_comes_at_once_is_seated_once_each(crowd):
    players = await crowd.players(12)
    matches = await asyncio.gather(*(player.play(FILYA, "three") for player in players))
    assert len({match.match_id for match in matches}) == 4
    assert [await silver(player) for player in players] == [900] * 12


async def test_a_player_holds_one_ticket_and_one_live_table(crowd):
    player = await crowd.player()
    ticket = await player.ask_for_seat(FILYA, "four")
    with refusal("ALREADY_WAITING", ticket_id=ticket.ticket_id):
        await player.ask_for_seat(FILYA, "bot")
    await player.cancel(ticket.ticket_id)
    match = await player.play(FILYA, "bot")
    with refusal("ALREADY_PLAYING", match_id=match.match_id):
        await player.open_table(FILYA, "two")
    assert (await player.latest_ticket()).match_id == match.match_id


async def test_a_cancelled_ticket_leaves_the_lobby_and_a_seated_one_cannot_be_cancelled(crowd):
    ann, bob = await crowd.players(2)
    ticket = await ann.ask_for_seat(FILYA, "three")
    assert await waiting(bob, "three") == [ann.name]
    for _ in range(2):
        assert (await ann.cancel(ticket.ticket_id)).state == "cancelled"
    assert await waiting(bob, "three") == []
    with refusal("ALREADY_SEATED"):
        await bob.cancel((await bob.ask_for_seat(FILYA, "bot")).ticket_id)


async def test_a_ticket_is_its_owners_alone(crowd):
    ann, eve = await crowd.players(2)
    ticket = await ann.ask_for_seat(FILYA, "three")
    for attempt in (eve.ticket, eve.cancel):
        with refusal("TICKET_NOT_FOUND"):
            await attempt(ticket.ticket_id)
    assert (await ann.ticket(ticket.ticket_id)).state == "waiting"


async def test_a_player_without_the_entry_is_told_at_once(crowd):
    player = await crowd.player()
    await spend(crowd.stack, player, 901)
    with refusal("INSUFFICIENT_FUNDS", needed=100, balance=99):
        await player.ask_for_seat(FILYA, "two")
    assert await player.latest_ticket() is None


async def test_one_who_can_no_longer_pay_is_told_and_the_others_keep_their_place(crowd):
    ann, poor, cat, dan = await crowd.players(4)
    first = await ann.ask_for_seat(FILYA, "three")
    ticket = await poor.ask_for_seat(FILYA, "three")
    await spend(crowd.stack, poor, 950)
    await cat.ask_for_seat(FILYA, "three")
    with refusal("INSUFFICIENT_FUNDS", needed=100, balance=50):
        await poor.seated(ticket)
    assert await waiting(dan, "three") == [ann.name, cat.name]
    assert [await silver(player) for player in (ann, poor, cat)] == [1000, 50, 1000]
    match = await dan.play(FILYA, "three")
    assert [player.name for player in match.state.view.players] == [ann.name, cat.name, dan.name]
    assert (await ann.seated(first)).match_id == match.match_id
