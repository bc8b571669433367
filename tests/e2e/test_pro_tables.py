"""Call-outs through the gateway, to the rulebook's silver."""

import asyncio

from kermesse_core.ids import new_id
from kermesse_sdk import Problem
from kermesse_sdk.filya import FILYA
from kermesse_sdk.filya.commands import CallOut, Play
from tests.e2e.pros import make_pro, proper_and_foul
from tests.support.players import silver, spend
from tests.support.problems import refusal
from tests.support.waiting import eventually


async def pros(crowd, count):
    players = await crowd.players(count)
    for player in players:
        await make_pro(crowd.stack, player.account_id)
    return players


async def play(matches, *, cheat):
    """Until someone can cheat and does, or else to the last card. Returns his seat and card."""
    state = matches[0].state
    while (seat := state.view.turn) is not None:
        view = (await matches[seat].until(lambda mine, seq=state.seq: mine.seq >= seq)).view
        proper, fouls = proper_and_foul(view.hand, view.trick, view.trump)
        if cheat and fouls:
            await matches[seat].send(Play(fouls[0]))
            return seat, fouls[0]
        state = await matches[seat].send(Play(proper[0]))
    return None


async def call_falsely(match, accused):
    asked = await match.send(CallOut(accused))
    await match.until(lambda state: state.seq > asked.seq and not state.view.call_outs.checking)


async def reasons(player, match):
    lines = [line async for line in player.statement(reference=match.match_id)]
    return [(line.reason, line.amount) for line in reversed(lines)]


async def test_an_upheld_call_ends_the_deal_and_the_cheat_pays_everyone_and_deals_next(crowd):
    players, matches = await crowd.table("pro_four", await pros(crowd, 4))
    cheat, card = await play(matches, cheat=True)
    accuser = (cheat + 1) % 4
    await matches[accuser].send(CallOut(cheat))
    result = (await matches[accuser].finished()).view.result
    await players[0].settled(matches[0].match_id)

    assert (result.breach.card, result.burned) == (card, 1)
    assert [await silver(p) for p in players] == [600 if n == cheat else 1133 for n in range(4)]
    assert await reasons(players[cheat], matches[0]) == [("entry", -100), ("caught_paid", -300)]
    table_id = (await players[0].latest_ticket()).table_id
    again = await asyncio.gather(*(player.play(FILYA, table_id=table_id) for player in players))
    assert again[0].state.view.dealer == cheat

    async def sharp_eyed():
        return {"name": "filya.call_upheld", "count": 1} in (
            await players[accuser].request("GET", "/v1/town")
        )["feats"]

    await eventually(sharp_eyed)


async def test_a_false_call_is_paid_even_into_debt_but_a_further_one_needs_100_in_hand(crowd):
    players = await pros(crowd, 2)
    await spend(crowd.stack, players[0], 900)
    (poor, rich), (his, hers) = await crowd.table("pro_two", players)
    await call_falsely(his, 1)
    with refusal("CANNOT_AFFORD_CALL_OUT", needed=100):
        await his.send(CallOut(1))
    assert [await silver(poor), await silver(rich)] == [-100, 1000]

    await poor.top_up("silver", 200)
    await call_falsely(his, 1)
    with refusal("CANNOT_AFFORD_CALL_OUT"):
        await his.send(CallOut(1))
    assert [await silver(poor), await silver(rich)] == [0, 1100]
    assert await reasons(rich, hers) == [("entry", -100), *[("false_call_received", 100)] * 2]


async def test_of_two_calls_at_once_one_is_checked_and_the_deal_ends_with_the_window(crowd):
    admin, players = await asyncio.gather(crowd.staff("admin"), pros(crowd, 2))
    _, matches = await crowd.table("pro_two", players)
    await play(matches, cheat=False)
    answers = await asyncio.gather(
        matches[0].send(CallOut(1)), matches[1].send(CallOut(0)), return_exceptions=True
    )
    assert [a.reason for a in answers if isinstance(a, Problem)] == ["CHECK_IN_PROGRESS"]

    await admin.request("POST", "/v1/test/clock", {"id": new_id(), "advance_ms": 10_000})
    seats = (await matches[0].finished()).view.result.seats
    await players[0].settled(matches[0].match_id)
    by_tricks = {1: -400, 8: 400, 3: -200, 6: 200, 0: 100, 9: -100}
    assert sorted(seat.false_calls for seat in seats) == [0, 1]
    for player, seat in zip(players, seats, strict=True):
        net = by_tricks.get(seat.tricks, 0) + (-100 if seat.false_calls else 100)
        assert (seat.net, await silver(player)) == (net, 1000 + net)
