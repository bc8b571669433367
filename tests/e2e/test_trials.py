"""Trials, the strong bot and the VIP's view, through the gateway."""

from kermesse_core.ids import new_id
from kermesse_sdk.filya import FILYA
from tests.support.players import cards_in, play_out, silver, spend, to_move
from tests.support.waiting import eventually


async def vip(crowd):
    player = await crowd.player()
    await player.top_up("gold", 100)
    await player.request("POST", "/v1/purchases", {"id": new_id(), "item": "vip"})
    return player


async def test_a_penniless_vip_wins_a_trial_twice_for_one_days_experience_and_no_silver(crowd):
    player = await vip(crowd)
    await player.request("PUT", "/v1/me/place", {"place": "temple"})
    await spend(crowd.stack, player, 1000)
    wins = 0
    while wins < 2:
        match = await player.play(FILYA, "npc_abbot")
        await play_out(match)
        wins += (await player.settled(match.match_id)).results[0].verdict == "win"

    async def both_counted():
        feats = (await player.request("GET", "/v1/town"))["feats"]
        return {"name": "filya.npc_abbot", "count": 2} in feats

    await eventually(both_counted)
    # 200, doubled for a VIP.
    assert ((await player.me()).experience, await silver(player)) == (400, 0)


async def test_the_strong_bot_plays_a_whole_deal_before_and_after_its_search_has_loaded(crowd):
    for _ in range(2):
        match = await (await crowd.player()).play(FILYA, "bot_hard")
        await play_out(match)
        assert sum(match.state.view.tricks) == 9
        await eventually(lambda: "task warmed up" in crowd.stack.logs("cards-worker"), seconds=90)
    assert "job failed" not in crowd.stack.logs("cards-worker")


async def test_a_vip_is_shown_the_played_cards_and_nobody_else_is(crowd):
    players = [await vip(crowd), await crowd.player()]
    _, matches = await crowd.table("two", players)
    played = []
    for _ in range(6):
        match, play = await to_move(matches)
        await match.send(play)
        played.append(play.card)
    path = f"/v1/matches/{match.match_id}"
    his, *others = [(await p.http.get(path)).json() for p in (*players, await vip(crowd))]
    assert his["view"]["played"] == played
    for seen in others:
        # Whoever held the trump card is still shown it after he has played it.
        earlier = {*played[:-2]} - {seen["view"]["trump_card"]}
        assert cards_in(seen) >= {*played[-2:]} and not cards_in(seen) & earlier
