import asyncio

from kermesse_sdk import Problem
from kermesse_sdk.filya import FILYA
from tests.support.players import play_out
from tests.support.problems import refusal


async def seats(player, table_id):
    return [(seat.state, seat.name) for seat in (await player.table(table_id)).seats]


async def test_a_private_table_is_found_by_its_link_alone_and_partners_choose_their_seats(crowd):
    ann, bob, cat, dan = await crowd.players(4)
    ticket = await ann.open_table(FILYA, "pairs")
    assert await ann.open_table(FILYA, "pairs") == ticket
    assert not any(queue.waiting for queue in await bob.lobby(FILYA))
    table_id = ticket.table_id
    await bob.ask_for_seat(FILYA, table_id=table_id)
    await bob.ask_for_seat(FILYA, table_id=table_id, seat=2)
    with refusal("SEAT_TAKEN"):
        await cat.ask_for_seat(FILYA, table_id=table_id, seat=2)
    with refusal("UNKNOWN_SEAT"):
        await cat.ask_for_seat(FILYA, table_id=table_id, seat=4)
    free = ("free", "")
    assert await seats(cat, table_id) == [("ready", ann.name), free, ("ready", bob.name), free]
    await cat.ask_for_seat(FILYA, table_id=table_id)
    match = await dan.play(FILYA, table_id=table_id)
    assert [p.name for p in match.state.view.players] == [p.name for p in (ann, cat, bob, dan)]
    assert (await ann.table(table_id)).match_id == match.match_id


async def test_of_several_who_want_the_last_seat_one_gets_it(crowd):
    host, *guests = await crowd.players(5)
    table_id = (await host.open_table(FILYA, "two")).table_id
    answers = await asyncio.gather(
        *(guest.ask_for_seat(FILYA, table_id=table_id) for guest in guests), return_exceptions=True
    )
    assert [a.reason for a in answers if isinstance(a, Problem)] == ["TABLE_IN_PLAY"] * 3


async def test_the_table_stays_together_with_the_next_dealer(crowd):
    players, matches = await crowd.table("three")
    table_id = (await players[0].latest_ticket()).table_id
    for _ in range(3):
        await play_out(*matches)
        result = matches[0].state.view.result
        for player in players:
            await player.top_up("silver", 1000)
        again = await asyncio.gather(*(p.play(FILYA, table_id=table_id) for p in players[::-1]))
        assert again[0].match_id != matches[0].match_id
        matches = again[::-1]
        assert [match.state.view.seat for match in matches] == [0, 1, 2]
        assert matches[0].state.view.dealer == result.next_dealer


async def test_a_seat_is_kept_after_a_deal_until_its_player_leaves(crowd):
    (ann, bob, cat), matches = await crowd.table("three")
    newcomer = await crowd.player()
    table_id = (await ann.latest_ticket()).table_id
    await play_out(*matches)
    await ann.ask_for_seat(FILYA, table_id=table_id)
    assert await seats(ann, table_id) == [
        ("ready", ann.name),
        ("kept", bob.name),
        ("kept", cat.name),
    ]
    with refusal("TABLE_FULL"):
        await newcomer.ask_for_seat(FILYA, table_id=table_id)
    await bob.leave_table(table_id)
    await cat.ask_for_seat(FILYA, "bot")
    await newcomer.ask_for_seat(FILYA, table_id=table_id)
    assert await seats(ann, table_id) == [
        ("ready", ann.name),
        ("ready", newcomer.name),
        ("free", ""),
    ]
