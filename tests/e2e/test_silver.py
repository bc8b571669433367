"""Every mode, through the gateway, to the rulebook's silver."""

import pytest

from kermesse_sdk.filya import FILYA
from tests.e2e.steering import deal_with
from tests.support.players import play_out, silver, spend
from tests.support.problems import refusal
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("mode", "tricks", "net", "burned", "experience"),
    [
        ("two", (4, 5), (0, 0), 0, (50, 50)),
        ("two", (1, 8), (-400, 400), 0, (10, 100)),
        ("two", (0, 9), (100, -100), 0, (200, 10)),
        ("three", (3, 3, 3), (-200, -200, -200), 600, (10, 10, 10)),
        ("three", (0, 3, 6), (400, -500, 100), 0, (200, 10, 10)),
        ("four", (0, 1, 3, 5), (600, -300, -500, 200), 0, (200, 10, 10, 10)),
        ("four", (1, 2, 2, 4), (-400, 133, 133, 133), 1, (10, 100, 100, 100)),
        ("pairs", (2, 3, 1, 3), (-200, 200, -200, 200), 0, (10, 100, 10, 100)),
        ("pairs", (0, 4, 0, 5), (200, -200, 200, -200), 0, (200, 10, 200, 10)),
    ],
)
async def test_a_deal_moves_the_rulebooks_silver(crowd, mode, tricks, net, burned, experience):
    players, matches = await deal_with(crowd, mode, tricks)
    assert [await silver(player) for player in players] == [1000 + change for change in net]
    result = matches[0].state.view.result
    assert ([seat.net for seat in result.seats], result.burned) == (list(net), burned)

    async def earned():
        return tuple([(await player.me()).experience for player in players]) == experience

    await eventually(earned)


async def test_the_statement_itemises_a_deal_as_its_result_does(crowd):
    players, matches = await deal_with(crowd, "four", (0, 1, 3, 5))
    lines = [line async for line in players[2].statement(reference=matches[2].match_id)]
    itemised = [("entry", -100), ("tryukha_fine", -300), ("stink_paid", -100)]
    assert [(line.reason, line.amount) for line in reversed(lines)] == itemised
    shown = matches[2].state.view.result.seats[2].silver
    assert [(line.reason, line.amount) for line in shown] == itemised
    assert (await crowd.stack.cli("ledger", "verify")).returncode == 0


async def test_the_entry_is_taken_as_the_deal_starts(crowd):
    players, _ = await crowd.table("three")
    for player in players:
        wallet = await player.wallet()
        assert (wallet.balances.silver, wallet.staked.silver) == (900, 100)


async def test_a_bot_game_is_free_and_pays_for_a_win_or_a_draw(crowd):
    player = await crowd.player()
    rewards, seen = 0, set()
    while seen != {True, False}:
        match = await player.play(FILYA, "bot")
        await play_out(match)
        summary = await player.settled(match.match_id)
        seen.add(rewarded := summary.results[0].verdict != "loss")
        rewards += rewarded
        assert await silver(player) == 1000 + 25 * rewards

    async def earned():
        return (await player.me()).experience == 100 * rewards

    await eventually(earned)


async def test_fines_can_put_a_player_in_debt_which_closes_every_table_but_the_bots(crowd):
    async def with_the_entry_alone():
        players = await crowd.players(2)
        await spend(crowd.stack, players[0], 900)
        return players

    (debtor, _), _ = await deal_with(crowd, "two", (1, 8), with_the_entry_alone)
    assert await silver(debtor) == -300
    with refusal("IN_DEBT", balance=-300):
        await debtor.ask_for_seat(FILYA, "four")
    assert (await debtor.play(FILYA, "bot")).state.view.seat == 0
    await debtor.top_up("gold", 4)
    assert (await debtor.exchange_gold(4)).balances.silver == 100
