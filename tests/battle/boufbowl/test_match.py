import msgspec
import pytest
from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.commands import GiveOrders, GiveUp, Place
from kermesse_battle.boufbowl.rules.orders import Order
from kermesse_battle.boufbowl.rules.placement import Spot
from kermesse_battle.boufbowl.rules.ruleset import STADIUM_NAMES
from kermesse_core.instants import MINUTE, SECOND
from kermesse_core.matches.game import Close, Outage
from tests.battle.boufbowl.pitch import elements, refusal, tuned
from tests.battle.boufbowl.table import START, Table, setup_for


def results(table):
    return [(r.verdict, r.detail.score, r.detail.ending) for r in table.step.outcome.results]


def substituted(table, leaving, coming):
    spots = table.view(0).placing.players
    return Place(
        table.state.turn, tuple(Spot(coming, s.cell) if s.player == leaving else s for s in spots)
    )


def test_c02_placement_takes_sixty_seconds_and_orders_a_hundred():
    table = Table()
    table.wait(60 * SECOND - 1)
    assert table.state.stage == "placement"
    table.wait(1)
    assert [p.id for p in table.state.players if p.cell] == [*range(5), *range(10, 15)]
    assert (table.view().ball, table.view().carrier) == ((0, 0), None)
    table.wait(100 * SECOND - 1)
    assert table.state.stage == "orders"
    table.wait(1)
    assert table.state.stage == "resolving"


def test_at_the_deadline_saved_orders_are_played_and_the_rest_stand_with_earth_fire_and_water():
    table = Table().place()
    saved = Order(1, elements("WWW"), (0, -7))
    table.say(0, GiveOrders(1, (saved,), confirm=False))
    table.wait(100 * SECOND)
    turn = table.work()[0].turn
    others = [Order(id, elements("EFW")) for id in (0, 2, 3, 4, *range(10, 15))]
    assert list(turn.orders) == [others[0], saved, *others[1:]]


@pytest.mark.parametrize("stadium", STADIUM_NAMES)
def test_c19_a_match_lasts_its_stadiums_turns_and_the_ends_change_at_half_time(stadium):
    turns, charges = (14, 2) if stadium == "kara" else (24, 1)
    table, placements, ways = Table(stadium=stadium), [], []
    assert {player.charges for player in table.state.players} == {charges}
    while not table.state.ending:
        placements += [table.state.turn] * (table.state.stage == "placement")
        ways.append(table.turn().before.attacks)
    assert placements == [1, turns // 2 + 1]
    assert ways == [(1, -1)] * (turns // 2) + [(-1, 1)] * (turns // 2)
    assert results(table) == [("draw", 0, "full_time")] * 2


def test_c19_five_touchdowns_do_not_stop_it_and_the_higher_score_wins():
    table = Table(stadium="kara")
    for seat in (1, 1, 1, 1, 1, 1, 0, 1):
        table.touchdown(seat)
        assert table.state.stage == "placement" and table.view().ball == (0, 0)
    while not table.state.ending:
        table.turn()
    assert results(table) == [("loss", 1, "full_time"), ("win", 7, "full_time")]


def test_a_touchdown_in_the_last_turn_counts():
    table = Table(stadium="kara")
    for _ in range(13):
        table.turn()
    table.touchdown(0)
    assert results(table)[0] == ("win", 1, "full_time")


def test_a_team_with_no_placement_gets_its_last_one_at_its_new_end():
    table = Table(stadium="kara")
    chosen = substituted(table, 0, 7)
    table.say(0, replace(chosen, confirm=False))
    table.wait(60 * SECOND)
    for _ in range(7):
        table.turn()
    table.wait(60 * SECOND)
    placed = {p.id: p.cell for p in table.state.club(0) if p.cell}
    assert placed == {spot.player: (-spot.cell[0], spot.cell[1]) for spot in chosen.players}


def test_c05_those_who_played_keep_their_hp_and_the_bench_heals():
    table = Table().place()
    table.edit(3, hp=4, down=True, stun=0)
    table.touchdown(1)
    hurt = table.state.players[3]
    assert (hurt.hp, hurt.down) == (4, False)
    table.say(0, substituted(table, 3, 7))
    table.wait(60 * SECOND)
    assert table.state.players[3].hp == 4
    table.touchdown(1)
    assert table.state.players[3].hp == 16


def test_c05_one_at_no_hp_sits_out_a_phase_and_comes_back_whole():
    table = Table().place()
    table.edit(3, hp=0)
    table.touchdown(1)
    assert [spot.player for spot in table.view(0).placing.players] == [0, 1, 2, 5, 4]
    reason, params = refusal(table.say, 0, substituted(table, 5, 3))
    assert (reason, params["rule"], params["player"]) == ("PLAYER_OUT", "C05", 3)
    table.touchdown(1)
    table.say(0, substituted(table, 5, 3))
    assert table.state.players[3].hp == 16


def test_c05_one_at_no_hp_is_placed_only_when_the_club_has_fewer_than_five_others():
    small = tuned(team={"club_size": 6}, defaults={"club": RULES.defaults.club[:6]})
    table = Table(rules=small).place()
    for id in (2, 3):
        table.edit(id, hp=0)
    table.touchdown(1)
    assert sorted(spot.player for spot in table.view(0).placing.players) == [0, 1, 2, 4, 5]
    assert refusal(table.say, 0, substituted(table, 5, 3))[0] == "PLAYER_OUT"
    table.say(0, substituted(table, 2, 3))


def test_c05_no_touchdown_half_time_or_rest_refills_a_charge():
    table = Table()
    table.turn(Order(1, power=True))
    table.touchdown(0)
    table.say(0, substituted(table, 1, 7))
    table.wait(60 * SECOND)
    while table.state.turn < 14:
        table.turn()
    assert table.state.players[1].charges == 0


def test_a_mask_stays_on_through_a_new_placement():
    table = Table()
    table.say(0, substituted(table, 0, 9))
    table.wait(60 * SECOND)
    table.turn(Order(9, power=True, mask="coward"))
    table.touchdown(1)
    assert (table.state.players[9].mask, table.state.players[9].stats.fire) == ("coward", 12)


@pytest.mark.parametrize(("scorers", "score"), [((), (0, 1)), ((0, 0), (2, 3)), ((1, 1), (0, 2))])
def test_one_who_gives_up_loses_by_one_touchdown_unless_he_was_behind(scorers, score):
    table = Table()
    for seat in scorers:
        table.touchdown(seat)
    table.say(0, GiveUp())
    assert results(table) == [("loss", score[0], "gave_up"), ("win", score[1], "gave_up")]


def test_a_voided_match_counts_for_nothing():
    table = Table()
    table.touchdown(0)
    table.tell(Close("voided"))
    assert [(r.verdict, r.voided) for r in table.step.outcome.results] == [("draw", True)] * 2


def test_c21_a_qualifier_that_matchmaking_stops_counts_as_it_stands():
    table = Table("qualifier", ends_at=START + 60 * MINUTE)
    table.touchdown(0)
    table.tell(Close("round_over"))
    assert results(table) == [("win", 1, "round_over"), ("loss", 0, "round_over")]


def test_a_rematch_is_played_at_the_other_coachs_ground():
    table = Table("friendly", stadium="frigost")
    table.say(0, GiveUp())
    carry = msgspec.json.encode(table.step.outcome.carry)
    again = table.game.start(
        replace(setup_for("friendly", stadium="frigost"), carry=carry), b"", START
    )
    assert (table.state.stadium, again.state.stadium) == ("frigost", "cania")


def test_an_outage_gives_the_coaches_their_time_back():
    table = Table().place()
    table.now += 5 * MINUTE
    table.tell(Outage(START + 40 * SECOND, table.now))
    assert table.view().deadline == table.now + 63 * SECOND


def test_an_outage_that_ended_before_the_clock_began_changes_nothing():
    table = Table()
    table.wait(60 * SECOND)
    table.tell(Outage(START, START + 50 * SECOND))
    assert table.view().deadline == table.now + 100 * SECOND


def test_c21_a_rounds_end_stops_the_match_at_its_score_whatever_the_outages():
    table = Table("qualifier", stadium="kara", ends_at=START + 50 * SECOND)
    assert table.state.stadium == "cania"
    table.touchdown(1)
    table.tell(Outage(START, START + 20 * SECOND))
    table.wait(50 * SECOND)
    assert results(table) == [("loss", 0, "round_over"), ("win", 1, "round_over")]


@pytest.mark.parametrize(("late_s", "turn"), [(29, 2), (30, 1)])
def test_c21_a_turn_that_closed_in_time_is_played_before_the_rounds_end(late_s, turn):
    table = Table("qualifier", ends_at=START + 101 * SECOND).place()
    table.wait((101 + late_s) * SECOND)
    table.work()
    table.wait(0)
    assert (table.state.ending.reason, table.state.turn) == ("round_over", turn)


@pytest.mark.parametrize("scores_every_turn", [False, True])
def test_c20_a_knockouts_fourteen_turns_fit_its_round_however_slow_the_coaches(scores_every_turn):
    table = Table("knockout", stadium="bonta", ends_at=START + 15 * MINUTE)
    clocks = []
    while not table.state.ending:
        view = table.view()
        clocks.append(view.clock_ms)
        table.wait(view.clock_ms - 1)
        if view.stage == "placement":
            table.place()
        else:
            table.now += SECOND
            table.touchdown(0) if scores_every_turn else table.turn()
    assert (table.state.stadium, table.state.turn) == ("kara", 14)
    assert table.state.ending.reason == "full_time" and table.now < START + 15 * MINUTE
    assert min(clocks) > (5 if scores_every_turn else 30) * SECOND


def test_c20_time_that_the_coaches_save_in_a_knockout_is_theirs_later():
    table = Table("knockout", ends_at=START + 15 * MINUTE).place()
    first = table.view().clock_ms
    for _ in range(9):
        table.turn()
    assert first < 60 * SECOND and table.view().clock_ms == 100 * SECOND


@pytest.mark.parametrize(
    ("mode", "bot"), [("guided", "runner"), ("easy", "easy"), ("hard", "hard")]
)
def test_a_bot_places_and_orders_by_itself(mode, bot):
    table = Table(mode)
    assert table.view().teams[1].bot == bot
    assert table.view().clock_ms == (10 * MINUTE if mode == "guided" else MINUTE)
    table.work()
    table.say(0, Place(1, table.view(0).placing.players))
    table.work()
    assert table.state.teams[1].confirmed and any(o.to for o in table.state.teams[1].orders)
