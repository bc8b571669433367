"""Boufbowl across real processes."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from kermesse_battle.boufbowl import commands, jobs, tasks
from kermesse_battle.boufbowl.game import Boufbowl
from kermesse_battle.boufbowl.rules.ruleset import Ruleset
from kermesse_core.matches.game import Actor, Setup
from kermesse_sdk.boufbowl import BOUFBOWL, records
from kermesse_sdk.boufbowl.commands import Elements, GiveOrders, GiveUp, Order, Place
from kermesse_sdk.boufbowl.hexes import towards
from kermesse_sdk.boufbowl.routes import ClubPlayer
from tests.social.town.folk import SECOND, mayor_of
from tests.support.players import PASSWORD, new_name
from tests.support.problems import refusal

EXAMPLE = Path(__file__).parents[2] / "examples" / "boufbowl_bot.py"
STANDS_STILL = Elements(earth=1, fire=1, water=1)


async def friendly(crowd):
    """Two coaches at a friend's table, and their matches, by seat."""
    host, friend = coaches = await crowd.players(2)
    table_id = (await host.open_table(BOUFBOWL, "friendly")).table_id
    await friend.ask_for_seat(BOUFBOWL, table_id=table_id)
    return coaches, await asyncio.gather(*(c.play(BOUFBOWL, table_id=table_id) for c in coaches))


async def at(match, stage, turn):
    return (await match.until(lambda s: (s.view.stage, s.view.turn) == (stage, turn))).view


async def kick_off(matches):
    for match in matches:
        await match.send(Place(1, match.state.view.placing.players))
    for match in matches:
        await at(match, "orders", 1)


def rush(match):
    """Everyone runs for the ball. Nobody can score so."""
    view = match.state.view
    return tuple(
        Order(player.id, Elements(air=1, water=2), to=towards(player.cell, view.ball, 8))
        for player in view.players
        if player.team == view.seat and player.cell
    )


def still(orders):
    return tuple(Order(order.player, STANDS_STILL) for order in orders)


async def test_a_ready_club_is_replaced_and_an_illegal_one_leaves_the_stored_one(crowd):
    coach = await crowd.player()
    ready = await coach.boufbowl.club()
    assert (ready.saved, ready.legal, len(ready.players)) == (False, True, 10)
    players = [replace(ready.players[0], name="<Bouftou>"), *ready.players[1:]]
    saved = await coach.boufbowl.replace_club("Les Tofus", "kara", players)
    assert (saved.saved, saved.name, saved.players) == (True, "Les Tofus", players)

    blockers = [ClubPlayer(f"Iop {number}", "iop") for number in range(4)]
    for stadium, squad, reason, params in [
        ("kara", players[:9], "CLUB_SIZE", {"needed": 10, "given": 9}),
        (
            "kara",
            blockers + players[4:],
            "ROLE_LIMIT",
            {"player": 3, "name": "Iop 3", "rule": "C01"},
        ),
        ("kara", [*players[:9], players[0]], "PLAYER_NAME_TWICE", {"player": 9}),
        ("kara", [ClubPlayer("Bob", "wizard"), *players[1:]], "UNKNOWN_CLASS", {"name": "Bob"}),
        ("wembley", players, "UNKNOWN_STADIUM", {}),
    ]:
        with refusal(reason, **params):
            await coach.boufbowl.replace_club("Others", stadium, squad)
        assert await coach.boufbowl.club() == saved

    match = await coach.play(BOUFBOWL, "easy")
    view = (await match.send(GiveUp())).view
    assert (view.stadium, view.teams[0].club) == ("kara", "Les Tofus")
    assert [ClubPlayer(player.name, player.class_name) for player in view.players[:10]] == players


async def test_a_quick_match_shows_its_spectator_and_its_other_coach_no_unresolved_plan(crowd):
    *coaches, fan = await crowd.players(3)
    matches = mine, his = await asyncio.gather(*(c.play(BOUFBOWL, "quick") for c in coaches))
    assert mine.match_id in [listed.match_id for listed in await fan.boufbowl.live_matches()]
    watched, seat = await fan.watch(BOUFBOWL, mine.match_id), mine.state.view.seat

    async def shown_to_others():
        """As it is sent, with any field that the SDK would drop."""
        others = [
            await who.request("GET", f"/v1/matches/{mine.match_id}") for who in (coaches[1], fan)
        ]
        others.append(await fan.request("GET", f"/v1/boufbowl/matches/{mine.match_id}/film"))
        return [{key: each[key] for key in each.keys() - {"seq", "now"}} for each in others]

    async def say_in_secret(command):
        before = await shown_to_others()
        await mine.send(command)
        for each in before:
            each["view"]["teams"][seat]["confirmed"] = True
        assert await shown_to_others() == before

    placing = mine.state.view.placing
    zones = zip(placing.players, placing.zones, strict=True)
    spots = tuple(replace(spot, cell=zone.cells[0]) for spot, zone in zones)
    await say_in_secret(Place(1, spots))
    await his.send(Place(1, his.state.view.placing.players))
    for match in (*matches, watched):
        view = await at(match, "orders", 1)
        assert [view.players[spot.player].cell for spot in spots] == [spot.cell for spot in spots]
    orders = rush(mine)
    await say_in_secret(GiveOrders(1, orders))
    with refusal("NOT_SEATED"):
        await watched.send(GiveUp())
    await his.send(GiveOrders(1, ()))
    await at(watched, "orders", 2)
    await his.send(GiveUp())

    pushed = [update async for update in watched.updates()]
    assert not any(each.view.placing or each.view.ordering or each.legal for each in pushed)
    played, ended = (record for update in pushed for record in update.records)
    assert set(orders) < set(played.turn.orders)
    assert (ended.reason, ended.winner) == ("gave_up", seat)


async def test_saved_orders_outlive_a_connection_and_a_kill_and_are_played_at_the_deadline(crowd):
    mayor, ((coach, _), matches) = await asyncio.gather(mayor_of(crowd), friendly(crowd))
    await kick_off(matches)
    saved, unsaid = rush(matches[0]), rush(matches[1])
    await matches[0].send(GiveOrders(1, saved, confirm=False))
    with refusal("OUT_OF_REACH", player=saved[0].player, rule="C06"):
        await matches[0].send(GiveOrders(1, (replace(saved[0], to=(17, 10)),), confirm=False))
    await coach.close()
    await crowd.stack.kill("battle")

    coach = await crowd.client(coach.token)
    match = await coach.watch(BOUFBOWL, matches[0].match_id)
    view = match.state.view
    assert (view.turn, view.ordering.players, view.teams[0].confirmed) == (1, saved, False)
    # The outage gives the clock a few seconds more.
    await mayor.advance_to(view.deadline + 60 * SECOND)
    await at(match, "orders", 2)
    [played] = (await coach.boufbowl.film(match.match_id)).turns
    assert played.turn.orders == saved + still(unsaid)
    await match.send(GiveUp())


async def test_late_orders_are_refused_and_do_not_land_on_the_next_turn(crowd):
    mayor, ((coach, _), matches) = await asyncio.gather(mayor_of(crowd), friendly(crowd))
    await kick_off(matches)
    late = rush(matches[0])
    await mayor.advance_to(matches[0].state.view.deadline)
    await at(matches[0], "orders", 2)
    with refusal("STALE_TURN", turn=2):
        await matches[0].send(GiveOrders(1, late))
    await mayor.advance_to(matches[0].state.view.deadline)
    await at(matches[0], "orders", 3)
    film = await coach.boufbowl.film(matches[0].match_id)
    assert [played.turn.orders[:5] for played in film.turns] == [still(late)] * 2
    await matches[0].send(GiveUp())


def first_turn_of(replay):
    """Worked out in this process, from the replay's seed, ruleset and commands alone."""
    game = Boufbowl(msgspec.convert(replay.ruleset, Ruleset))
    given = replay.steps[0].input
    setup = replace(
        msgspec.convert(given | {"terms": ""}, Setup), terms=msgspec.json.encode(given["terms"])
    )
    state = game.start(setup, bytes.fromhex(replay.seed), replay.steps[0].at).state
    seats = [seat.account_id for seat in setup.seats]
    for step in replay.steps:
        if step.account_id and state.stage != "resolving":
            command = msgspec.convert(step.input, commands.Command)
            state = game.apply(state, Actor(seats.index(step.account_id)), command, step.at).state
    turn = tasks.resolve(jobs.turn_call(state, game.rules))
    return msgspec.json.decode(msgspec.json.encode(turn), type=records.Turn)


async def test_a_worker_killed_with_a_turn_in_hand_delays_it_and_changes_nothing_in_it(crowd):
    (coach, _), matches = await friendly(crowd)
    match_id = matches[0].match_id
    await kick_off(matches)
    os.kill(crowd.stack.pid("simulation-worker"), signal.SIGSTOP)
    try:
        for match in matches:
            await match.send(GiveOrders(1, rush(match)))
        with refusal("STALE_TURN", stage="resolving"):
            await matches[0].send(GiveOrders(1, ()))
        assert (await coach.boufbowl.film(match_id)).turns == []
    finally:
        await crowd.stack.kill("simulation-worker")
    await at(matches[0], "orders", 2)
    await matches[0].send(GiveUp())

    replay = await coach.replay(BOUFBOWL, match_id)
    played, _ended = (record for step in replay.steps for record in step.records)
    assert any(isinstance(event, records.Moved) for event in played.turn.events)
    assert played.turn == first_turn_of(replay)


async def test_c22_an_absent_coach_has_120_seconds_to_return_which_no_outage_pauses(crowd):
    mayor, *tables = await asyncio.gather(mayor_of(crowd), friendly(crowd), friendly(crowd))
    stayers = back_in_time, never_back = [matches[0] for _, matches in tables]
    leavers = [coaches[1] for coaches, _ in tables]
    seqs, left_at = [match.state.seq for match in stayers], await mayor.now()
    for leaver in leavers:
        await leaver.close()
    # Silence is heard in real time, after ten seconds. The rest is on the clock that can be moved.
    for match, seq in zip(stayers, seqs, strict=True):
        silent = await match.until(lambda state, seq=seq: state.seq > seq)
        assert silent.view.teams[1].return_by is None
    await mayor.advance(20 * SECOND)
    for match in stayers:
        await match.until(lambda state: state.view.teams[1].return_by)
    noticed = never_back.state.view
    limits = [match.state.view.teams[1].return_by for match in stayers]
    assert left_at + 145 * SECOND < min(limits) <= max(limits) <= await mayor.now() + 120 * SECOND

    with crowd.stack.frozen("battle"):
        assert (await tables[0][0][0].http.get("/v1/boufbowl/club")).status_code == 503
    mended = await never_back.until(lambda state: state.view.deadline > noticed.deadline)
    assert (mended.view.stage, mended.view.teams[1].return_by) == ("placement", limits[1])

    await mayor.advance_to(min(limits) - 20 * SECOND)
    returned = await (await crowd.client(leavers[0].token)).watch(BOUFBOWL, back_in_time.match_id)
    await back_in_time.until(lambda state: state.view.teams[1].return_by is None)
    assert not never_back.state.finished
    await mayor.advance_to(max(limits))
    view = (await never_back.finished()).view
    assert (view.ending.reason, view.ending.winner) == ("absent", 0)
    assert [team.score for team in view.teams] == [1, 0]
    assert (await returned.send(GiveUp())).view.ending.reason == "gave_up"


async def test_the_example_bot_plays_a_whole_match_whose_film_needs_no_account(crowd):
    arguments = EXAMPLE, crowd.stack.url, new_name(), PASSWORD
    bot = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=-1)
    output, _ = await bot.communicate()
    assert bot.returncode == 0
    match_id, score = output.decode().split()

    anyone = (await crowd.client()).boufbowl
    film = await anyone.film(match_id)
    assert (film.view.ending.reason, film.view.seat) == ("full_time", None)
    assert [played.turn.number for played in film.turns] == list(range(1, 25))
    assert "{}–{}".format(*film.turns[-1].score) == score
    assert (await anyone.film(match_id, from_turn=23)).turns == film.turns[22:]
    orders = [order for played in film.turns for order in played.turn.orders[:5]]
    assert any(order.to for order in orders) and any(order.pursue for order in orders)
    with refusal("MATCH_NOT_FOUND"):
        await anyone.film("boufbowl-nothing")
    assert "job failed" not in crowd.stack.logs("simulation-worker")


async def test_the_referee_answers_anyone_and_names_a_bad_question(crowd):
    anyone = (await crowd.client()).boufbowl
    even, bad = await anyone.referee({"ask": "fight", "gap": 0}, {"ask": "weather"})
    assert even["chance"] == 0.5 and "error" in bad
