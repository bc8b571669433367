"""Trials, jail deals, tournament deals, the VIP's view, and what a deal adds to a record."""

import tomllib
from importlib.resources import files

import pytest

from kermesse_cards.filya.commands import Play
from kermesse_core.matches.game import Away, Back, Line
from tests.cards.filya.table import GAME, NO_TRUMPS, TRUMPS, Table

MODES = {mode.name: mode for mode in GAME.modes()}
TRIALS = [name for name in MODES if name.startswith("npc_")]
DRAWN = ["AS KS QS TS 9D 8D 7D 6D 6C", "9S 8S 7S 6S AD KD QD TD 7C"]
# Seat 1 takes all nine.
ONE_SIDED = [NO_TRUMPS, TRUMPS, "AD KD QD TD 9D 8D 7D 6D 7C", "AC KC TC 9C 8C TH 9H 8H 7H"]


def miss_a_move(table):
    table.move_until_turn_of(0)
    table.expire()
    table.move()


def test_five_places_have_a_free_trial():
    assert {(MODES[name].place, MODES[name].stake) for name in TRIALS} == {
        (place, 0) for place in ("sheriff", "mechanic", "bar", "temple", "jail")
    }


def test_pro_tables_need_100_finished_deals_and_seat_only_people():
    pro = [mode for mode in MODES.values() if mode.name.startswith("pro_")]
    assert [(m.min_matches, m.people_only, m.bots, m.stake) for m in pro] == [
        (100, True, 0, 100)
    ] * 4


@pytest.mark.parametrize("mode", TRIALS)
def test_a_trial_won_in_person_gives_its_feat_and_daily_experience_but_no_silver(mode):
    step = Table(mode, hands=[NO_TRUMPS, TRUMPS]).finish()
    mine = step.outcome.results[0]
    assert (mine.experience, mine.daily, mode in mine.feats, step.payments) == (200, mode, True, [])


def test_a_trial_is_not_passed_if_a_bot_made_one_move():
    table = Table("npc_abbot", hands=[NO_TRUMPS, TRUMPS])
    miss_a_move(table)
    mine = table.finish().outcome.results[0]
    assert (mine.verdict, mine.experience, "npc_abbot" in mine.feats) == ("win", 0, False)


def test_a_trial_is_not_passed_by_a_draw():
    mine = Table("npc_abbot", hands=DRAWN).finish().outcome.results[0]
    assert (mine.verdict, mine.experience, mine.feats) == ("draw", 0, ("finished",))


@pytest.mark.parametrize(("mode", "experience"), [("jail_two", [200, 10]), ("jail_bot", [100, 0])])
def test_a_jail_deal_is_played_for_experience_and_feats_but_no_silver(mode, experience):
    step = Table(mode, hands=[NO_TRUMPS, TRUMPS]).finish()
    results = step.outcome.results
    assert (MODES[mode].stake, step.payments, [r.detail.net for r in results]) == (0, [], [0, 0])
    assert [result.experience for result in results] == experience
    assert {"jail_finished", "jail_win"} <= {*results[0].feats}


def test_a_tournament_multiplies_silver_by_ten_but_not_experience():
    results = Table("tournament_single", hands=ONE_SIDED).finish().outcome.results
    assert MODES["tournament_single"].stake == MODES["tournament_pairs"].stake == 1000
    assert [result.detail.net for result in results] == [1000, -3000, 1000, 1000]
    assert [result.experience for result in results] == [200, 10, 200, 200]


def test_the_house_pays_for_its_bot_and_takes_its_share():
    step = Table("tournament_single", hands=ONE_SIDED, house=[1]).finish()
    assert [line for line in step.payments[0].lines if line.party in ("prizes", "escrow")] == [
        Line("prizes", -3000, "stink_paid"),
        Line("escrow", -4000, "entry"),
        Line("prizes", 1000, "pool_share"),
    ]
    assert step.outcome.results[1].feats == ()


def test_a_seat_is_dropped_if_a_bot_moved_for_it_while_it_was_disconnected():
    table = Table("tournament_pairs")
    table.notify(Away(0))
    miss_a_move(table)
    table.notify(Back(0))
    assert [result.dropped for result in table.finish().outcome.results] == [True, *[False] * 3]


def test_a_connected_player_who_lets_the_clock_run_keeps_the_result():
    table = Table("tournament_single", hands=ONE_SIDED)
    miss_a_move(table)
    mine = table.finish().outcome.results[0]
    assert (mine.dropped, mine.in_person, mine.experience) == (False, False, 200)


def test_a_disconnection_that_costs_no_move_drops_nobody():
    table = Table("tournament_single")
    table.notify(Away(0))
    table.notify(Back(0))
    assert not table.finish().outcome.results[0].dropped


@pytest.mark.parametrize(("mode", "shown"), [("four", True), ("tournament_single", False)])
def test_only_a_vip_sees_the_played_cards_and_never_in_a_tournament(mode, shown):
    table, played = Table(mode, vips=[2]), ()
    for _ in range(13):
        table.move()
        played += (table.records[0].card,)
    seen = [table.view(seat).played for seat in (2, 0, 1, 3, None)]
    assert seen == [played if shown else None, None, None, None, None]


@pytest.mark.parametrize(("bot_moves", "recorded"), [(4, True), (5, False)])
def test_a_deal_mostly_played_by_a_bot_is_not_on_the_record(bot_moves, recorded):
    table = Table()
    for _ in range(bot_moves):
        miss_a_move(table)
        table.notify(Back(0))
    assert ("finished" in table.finish().outcome.results[0].feats) == recorded


def test_a_horn_is_a_feat_of_its_own():
    table = Table(hands=[NO_TRUMPS, "7C 6H JC JS JH JD AH KH QH"])
    table.send(0, Play("AS"))
    table.send(1, Play("7C"))
    assert [result.feats for result in table.finish().outcome.results] == [
        ("finished", "horn"),
        ("finished", "win"),
    ]


def test_every_achievement_for_filya_counts_a_feat_that_some_deal_reports():
    town = tomllib.loads((files("kermesse_social") / "town.toml").read_text())
    counted = {achievement["counts"] for achievement in town["achievements"].values()}
    tables = [Table("four", seed=b"%d" % number) for number in range(60)]
    tables += [Table(mode, hands=[NO_TRUMPS, TRUMPS]) for mode in (*TRIALS, "jail_bot")]
    reported = {
        f"filya.{feat}" for t in tables for r in t.finish().outcome.results for feat in r.feats
    }
    assert {name for name in counted if name.startswith("filya.")} - reported == {
        "filya.call_upheld"  # test_filya_pro.py
    }
