"""Cups in the test's own process, with two replicas of matchmaking and the clock moved."""

import asyncio
from contextlib import AsyncExitStack
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from kermesse.matchmaking.v1 import matchmaking_pb2
from kermesse.matchmaking.v1 import tournaments_pb2 as pb
from kermesse_core import crashpoints, sagas
from kermesse_core.errors import Unavailable
from kermesse_core.instants import HOUR, MINUTE, SECOND
from kermesse_matchmaking import games
from kermesse_matchmaking.tournaments import feature
from tests.matchmaking import kicks
from tests.matchmaking.ground import Ground, format_of
from tests.support.problems import refusal
from tests.support.waiting import eventually

RULEBOOK = pb.Cup(qualifiers=4, round_ms=15 * MINUTE, win=3, draw=1, loss=0, scored_meetings=2)


@pytest.fixture(scope="module")
async def ground(servers):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(feature, "SWEEP_SECONDS", 0.1)
        patch.setattr(feature, "RULESET_SECONDS", 0.2)
        patch.setattr(sagas, "RETRY_SECONDS", 0.2)
        patch.setattr(games, "CACHE_SECONDS", 0)
        async with AsyncExitStack() as exits:
            yield await Ground().open(servers, exits)


async def qualified(ground, prizes=()):
    """A cup whose four coaches are first to fourth, on equal points and by their entry."""
    cup, coaches = await ground.cup(4, prizes)
    await cup.play(*coaches[:2], 0, 0)
    await cup.play(*coaches[2:], 0, 0)
    return cup, coaches


async def finalists(ground, prizes=()):
    """A cup of two, which waits for the hour of its final."""
    cup, (ann, bob) = await ground.cup(2, prizes)
    await cup.play(ann, bob, 1, 0)
    await ground.move_to(cup.semi_finals_at)
    await cup.until_round(2, ("waiting", ann, bob))
    return cup, ann, bob


async def test_c20_the_weekly_window_follows_the_ruleset_and_keeps_its_prizes(ground):
    async def planned(hour):
        listed = await ground.tournaments().ListTournaments(pb.ListTournamentsRequest())
        ours = [each for each in listed.current if each.tournament_id.startswith("kicks-")]
        assert ours
        opens = datetime.fromtimestamp(ours[-1].opens_at / 1000, ZoneInfo("Europe/Paris"))
        assert f"{opens:%A %H:%M}" == hour
        return ours[-1]

    first = await eventually(lambda: planned("Saturday 14:00"))
    assert first.format == format_of(cup=RULEBOOK)
    hours = [edge - first.opens_at for edge in (first.closes_at, first.ends_at)]
    assert hours == [210 * MINUTE, 4 * HOUR]

    await ground.move_to(first.ends_at + 12 * HOUR)
    window = {"weekday": 1, "minutes": 60, "zone": "Europe/Paris", "format": format_of([50])}
    await ground.organising.PutWindow(pb.PutWindowRequest(window_id="kicks", **window))
    await planned("Monday 00:00")
    catalog = ground.game.matches.catalog
    usual = kicks.Rules(catalog.current("kicks").game.rules.tournament)
    await catalog.adopt(kicks.KICKS, kicks.Rules(usual.tournament | {"opens": "15:30", "win": 2}))
    changed = await eventually(lambda: planned("Saturday 15:30"))
    assert (changed.format.cup.win, changed.format.prizes[0].credits) == (2, 50)
    await catalog.adopt(kicks.KICKS, usual)
    await eventually(lambda: planned("Saturday 14:00"))


async def test_c21_the_table_goes_by_points_then_difference_then_touchdowns_then_entry(ground):
    cup, (idle, a, b, c, d, e, f, g, h) = await ground.cup(9)
    for one, other, mine, theirs in ((a, b, 1, 0), (c, d, 3, 2), (e, f, 2, 0), (h, g, 5, 5)):
        await cup.play(one, other, mine, theirs)
    table = await cup.table()
    assert table == [
        *zip((e, c, a, g, h, d, b, f), range(1, 9), (3, 3, 3, 1, 1, 0, 0, 0), strict=True),
        (idle, 0, 0),
    ]
    assert [(await cup.view(who)).team.place for who, _, _ in table] == [*range(1, 9), 0]
    view = await cup.view(d)
    assert view.team.tally == pb.Tally(losses=1, touchdowns=2, difference=-1)
    assert [(s.account_id, s.touchdowns) for s in view.meetings[0].sides] == [(c, 3), (d, 2)]
    with refusal("ALREADY_PLAYED"):
        await ground.tournaments(d).Withdraw(pb.WithdrawRequest(tournament_id=cup.id))

    # The jailed and the banned are passed over.
    await ground.jail(e)
    await ground.ban(g)
    await ground.move_to(cup.semi_finals_at)
    await cup.until_round(1, ("playing", c, d), ("playing", a, h))
    assert [who for who, place, _ in await cup.table() if not place] == [e, g, idle]
    with refusal("NOT_IN_KNOCKOUT"):
        await cup.ask(b)


async def test_c21_two_matches_between_the_same_two_score_and_a_voided_one_is_none(ground):
    cup, (ann, bob) = await ground.cup(2)
    voided = await cup.sit_down(ann, bob)
    await ground.void(voided)
    await cup.ask(ann)
    await cup.ask(bob)
    await cup.finish(await ground.seated(ann, "qualifier", other_than=voided), ann, 1, 0)
    await cup.play(ann, bob, 2, 2, after=MINUTE)
    await cup.play(ann, bob, 0, 9, after=2 * MINUTE)
    assert await cup.table() == [(ann, 1, 4), (bob, 2, 1)]
    assert (await cup.teams())[0].tally == pb.Tally(wins=1, draws=1, touchdowns=3, difference=1)
    assert [meeting.scored for meeting in await cup.meetings()] == [False, True, True]


async def test_c20_one_pairing_makes_one_match_and_each_prize_is_paid_once(ground, monkeypatch):
    cup, coaches = await ground.cup(4, prizes=(100, 50, 20, 5))
    a, b, c, d = coaches
    for pair in (coaches[:2], coaches[2:]):
        await asyncio.gather(*map(cup.ask, pair * 3))
    for who in (a, c):
        match_id = await ground.seated(who, "qualifier")
        assert await ground.ends_at(match_id) == cup.semi_finals_at
    await cup.finish(match_id, c, 0, 0)

    # The qualifiers' end stops the other match at its score, which counts.
    await ground.move_to(cup.semi_finals_at)
    semis = await cup.until_round(1, ("playing", a, d), ("playing", b, c))
    assert {await ground.ends_at(tie.match_id) for tie in semis} == {cup.final_at}
    assert (await cup.ask(a)).match_id == semis[0].match_id
    await cup.win(d)
    with refusal("NOT_IN_KNOCKOUT"):
        await cup.ask(a)
    await cup.until_round(2, ("waiting", d))
    await ground.move_to(cup.final_at)
    await cup.until_round(1, ("won", a, d, d), ("drawn", b, c, b))
    [final] = await cup.until_round(2, ("playing", b, d))
    assert await ground.ends_at(final.match_id) == cup.event.ends_at
    assert not any(team.HasField("prize") for team in await cup.teams())

    cuts = ["prize.half_paid", "prize.after_ledger"]

    def reach(name):
        if name in cuts:
            cuts.remove(name)
            raise Unavailable("UNAVAILABLE")

    monkeypatch.setattr(crashpoints, "reach", reach)
    await cup.win(d)
    await cup.until_state("finished")
    assert cuts == []
    assert [(who, place) for who, place, _ in await cup.table()] == [(d, 1), (b, 2), (a, 3), (c, 4)]
    assert [await ground.credits(who) for who in (d, b, a, c)] == [100, 50, 20, 5]
    query = "SELECT count(DISTINCT match_id) FROM tickets WHERE tournament_id = %s"
    assert await ground.site.sql("matchmaking", query, [cup.id]) == [(5,)]


async def test_c20_the_bracket_waits_for_the_last_qualifier_and_three_make_a_bye(ground):
    cup, (ann, bob, cat, late) = await ground.cup(4)
    await cup.play(ann, bob, 1, 0)
    last = await cup.sit_down(bob, cat)
    await cup.ask(late)
    await ground.organising.EndTournament(pb.EndTournamentRequest(tournament_id=cup.id))

    async def turned_away():
        return (await ground.ticket(late)).refusal == "QUALIFIERS_OVER"

    await eventually(turned_away)
    with refusal("QUALIFIERS_OVER"):
        await cup.ask(ann)
    assert await cup.state() == "closing"
    await cup.finish(last, cat, 4, 0)
    await cup.until_round(1, ("bye", cat, cat), ("playing", ann, bob))


async def test_c20_qualifiers_that_are_ended_early_are_stopped_at_their_score(ground):
    cup, (ann, bob) = await ground.cup(2)
    await cup.sit_down(ann, bob)
    await ground.organising.EndTournament(pb.EndTournamentRequest(tournament_id=cup.id))
    await ground.move_to(ground.now() + 45 * SECOND)
    await cup.until_round(2, ("waiting", ann, bob))
    assert await cup.table() == [(ann, 1, 1), (bob, 2, 1)]
    await ground.move_to(ground.now() + 15 * MINUTE)
    await cup.win(bob)
    await cup.until_state("finished")


@pytest.mark.parametrize("entrants", [0, 1])
async def test_c20_a_cup_in_which_nobody_played_ends_with_no_bracket_and_no_prize(ground, entrants):
    cup, coaches = await ground.cup(entrants, prizes=[100])
    await ground.move_to(cup.semi_finals_at)
    await cup.until_state("finished")
    assert not (await cup.view()).bracket
    assert await cup.table() == [(who, 0, 0) for who in coaches]
    assert not any([await ground.credits(who) for who in coaches])


async def test_c20_one_who_qualifies_alone_wins_by_byes(ground):
    cup, (ann, cheat) = await ground.cup(2, prizes=(100, 50))
    await cup.play(ann, cheat, 0, 9)
    await ground.ban(cheat)
    await ground.move_to(cup.semi_finals_at)
    await cup.until_state("finished")
    await cup.until_round(2, ("bye", ann, ann))
    assert [await ground.credits(who) for who in (ann, cheat)] == [100, 0]


async def test_c20_a_final_starts_before_its_hour_only_when_both_ask(ground):
    cup, ann, bob = await finalists(ground)
    assert (await cup.ask(bob)).state == matchmaking_pb2.TICKET_STATE_WAITING
    await cup.ask(ann)
    assert await ground.ends_at(await ground.seated(bob, "knockout")) == cup.event.ends_at


async def test_c20_a_coach_is_fetched_from_a_queue_and_awaited_five_minutes_at_a_table(ground):
    cup, (a, b, c, d) = await qualified(ground)
    queued = await ground.ask_for(d, "friendly")
    elsewhere = {who: (await ground.ask_for(who, "practice")).match_id for who in (a, b)}
    await ground.move_to(cup.semi_finals_at)

    async def both_awaited():
        ties = await cup.until_round(1, ("waiting", a, d), ("waiting", b, c))
        return all(tie.walkover_at for tie in ties) and [tie.walkover_at for tie in ties]

    until = await eventually(both_awaited)
    assert {(each - cup.semi_finals_at) // MINUTE for each in until} == {5}
    request = matchmaking_pb2.GetTicketRequest(ticket_id=queued.ticket_id)
    assert (await ground.desk(d).GetTicket(request)).refusal == "CALLED_TO_KNOCKOUT"

    await ground.move_to(cup.semi_finals_at + 4 * MINUTE)
    await ground.whistle(elsewhere[a], a, 1, 0)
    late = await ground.seated(a, "knockout")
    assert await ground.ends_at(late) >= cup.semi_finals_at + 19 * MINUTE
    await ground.move_to(max(until))
    await cup.until_round(1, ("playing", a, d), ("walkover", b, c, c))
    assert (await ground.ticket(c)).refusal == "TIE_DECIDED"


@pytest.mark.parametrize("sanction", [Ground.jail, Ground.ban])
async def test_c20_a_finalist_who_is_jailed_or_banned_loses_by_walkover(ground, sanction):
    cup, ann, bob = await finalists(ground)
    await sanction(ground, ann)
    await ground.move_to(cup.final_at)
    await cup.until_round(2, ("walkover", ann, bob, bob))
    await cup.until_state("finished")
    assert await cup.table() == [(bob, 1, 0), (ann, 2, 3)]


async def test_c21_a_voided_tie_is_played_again_and_one_that_cannot_start_is_a_draw(ground):
    cup, (a, b, c, d) = await qualified(ground)
    kicks.JINXED.add(b)
    await ground.move_to(cup.semi_finals_at)
    voided = await ground.seated(a, "knockout")
    await ground.void(voided)
    await cup.finish(await ground.seated(a, "knockout", other_than=voided), d, 1, 0)
    await cup.until_round(1, ("won", a, d, d), ("unplayed", b, c, b))
    assert (await ground.ask_for(c, "practice")).match_id


async def test_c20_after_an_outage_across_its_hour_the_final_still_gets_its_15_minutes(ground):
    cup, (a, b, c, d) = await qualified(ground, prizes=[100])
    await ground.move_to(cup.semi_finals_at)
    semis = await cup.until_round(1, ("playing", a, d), ("playing", b, c))
    await ground.stop_matchmaking()
    await ground.whistle(semis[1].match_id, c, 2, 1)
    await ground.move_to(back := cup.event.ends_at + HOUR)
    await ground.start_matchmaking(reachable=False)
    await cup.until_round(1, ("drawn", a, d, a), ("won", b, c, c))

    # The gateways come back later still. A cup that nobody entered shows that sweeps have run.
    for _ in range(2):
        empty, _ = await ground.cup(0)
        await ground.organising.EndTournament(pb.EndTournamentRequest(tournament_id=empty.id))
        await empty.until_state("finished")
    await ground.move_to(back := back + HOUR)
    ground.set_reachable(True)
    [final] = await cup.until_round(2, ("playing", a, c))
    assert await ground.ends_at(final.match_id) >= back + 15 * MINUTE
    await cup.win(c)
    await cup.until_state("finished")
    assert await ground.credits(c) == 100


async def test_c20_a_seating_held_up_past_its_round_is_begun_again(ground, monkeypatch):
    cup, ann, _ = await finalists(ground)
    tried = asyncio.Event()

    async def down(*_):
        tried.set()
        raise Unavailable("UNAVAILABLE")

    with monkeypatch.context() as patch:
        patch.setattr(games.Games, "create", down)
        await ground.move_to(cup.final_at)
        await tried.wait()
        await ground.move_to(back := cup.event.ends_at + SECOND)
    assert await ground.ends_at(await ground.seated(ann, "knockout")) >= back + 15 * MINUTE


async def test_a_cups_format_is_checked_and_is_fixed_once_it_opens(ground):
    generous = pb.Cup(qualifiers=4, round_ms=MINUTE, win=1, draw=2, scored_meetings=1)
    for reason, params, wrong in [
        ("UNKNOWN_MODE", {"modes": ["qualifier"]}, format_of(mode="knockout")),
        ("NOT_IN_FORMAT", {"field": "house_budget"}, format_of(house_budget=1)),
        ("PRIZES_OUT_OF_ORDER", {"place": 2}, format_of([1, 2])),
        ("POINTS_OUT_OF_ORDER", {}, format_of(cup=generous)),
        ("FIELD_OUT_OF_RANGE", {"field": "qualifiers"}, format_of(cup=pb.Cup(qualifiers=17))),
    ]:
        with refusal(reason, **params):
            await ground.schedule(wrong)
    in_silver = format_of([0])
    in_silver.prizes[0].silver = 5
    with refusal("NOT_IN_FORMAT", field="silver"):
        await ground.schedule(in_silver)

    event = await ground.schedule(format_of())
    same = event.tournament_id, event.opens_at
    generous.win = 3
    with refusal("FORMAT_FIXED", field="cup"):
        await ground.schedule(format_of(cup=generous), *same)
    with refusal("FORMAT_FIXED", field="closes_at"):
        await ground.schedule(format_of(), *same, hours=5)
    assert (await ground.schedule(format_of(title="Derby"), *same)).format.title == "Derby"
