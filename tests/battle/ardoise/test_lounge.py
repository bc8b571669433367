"""A lounge's rules."""

import pytest

from kermesse_battle.ardoise import commands
from kermesse_battle.ardoise.commands import Abandon, GiveOrder, Remove, StartLounge
from kermesse_battle.ardoise.game import ARDOISE
from kermesse_core.instants import DAY
from kermesse_core.matches.game import Actor, Away, Back, Joined, Outage, Seat
from tests.battle.ardoise.table import HOST, Table
from tests.support.problems import refusal

SHOP_MS, FACE_OFF_MS, RESULTS_MS = 120_000, 45_000, 45_000


def begun(players, **terms):
    table = Table("lounge", players, **{"rounds": 6, "guests": True} | terms)
    table.send(StartLounge(), HOST)
    return table


def room(table):
    return table.view(HOST).lounge


def play_round(table, armies):
    """By seat. Returns the name of each one's opponent."""
    for seat, army in armies.items():
        table.face_off(army, seat=seat)
    names = [table.you(seat).opponent.name for seat in armies]
    for seat in armies:
        table.send(GiveOrder(), seat)
    if room(table).stage == "results":
        table.send(commands.NextRound(table.view(HOST).round), HOST)
    return names


def test_the_host_chooses_among_the_rulesets_rounds_and_clocks():
    view = Table("lounge", 0).view(HOST)
    assert (view.figures.rounds, view.lounge.shop_ms, view.you) == (8, SHOP_MS, None)
    with refusal("NOT_A_CHOICE", field="rounds", choices=(6, 8, 10, 12)):
        Table("lounge", 0, rounds=7)


def test_only_the_host_starts_it_and_with_two_to_eight_players():
    table = Table("lounge", 1)
    with refusal("TOO_FEW_PLAYERS", needed=2):
        table.send(StartLounge(), HOST)
    for number in range(7):
        table.join(f"Pupil {number}")
    with refusal("LOUNGE_FULL", max=8):
        table.join("Ninth")
    with refusal("HOST_ONLY"):
        table.send(StartLounge())
    table.send(StartLounge(), HOST)
    assert {table.you(seat).phase for seat in range(8)} == {"ready"}
    with refusal("LOUNGE_STARTED"):
        table.send(StartLounge(), HOST)


def test_a_round_awaits_its_player_from_its_opening_until_he_leaves_the_shop():
    assert ARDOISE.cue(Table("lounge", 2).state, Actor(0)).gathering
    table = begun(2)
    cue = ARDOISE.cue(table.state, Actor(0))
    assert (cue.his_turn, cue.until, cue.gathering) == (True, table.now + SHOP_MS, False)
    table.face_off("pair")
    cues = [ARDOISE.cue(table.state, actor) for actor in (Actor(0), Actor(1), HOST)]
    assert [cue.his_turn for cue in cues] == [False, True, False]


def test_the_door_keeps_out_guests_twins_and_latecomers_as_the_host_wishes():
    with refusal("MEMBERS_ONLY"):
        Table("lounge", 0).join("Léa", guest=True)
    table = begun(2)
    with refusal("NAME_IN_USE"):
        table.join("PLAYER 1", guest=True)
    table.send(commands.SetDoor(False), HOST)
    with refusal("DOOR_CLOSED"):
        table.join("Léa")
    table.tell(Joined(1, Seat("id1", "Player 1")))
    assert len(room(table).entrants) == 2


def test_everyone_has_the_same_offers_and_a_focus_of_his_own():
    table = begun(2)
    for seat, right in enumerate((6, 2)):
        table.focus(right, seat=seat).send(commands.Reroll(), seat)
    assert table.you(0).offers[:5] == table.you(1).offers
    assert [m.text for m in table.you(0).marks] != [m.text for m in table.you(1).marks]


def test_five_players_meet_each_of_the_others_in_turn_with_no_bye():
    table = begun(5)
    met = [play_round(table, dict.fromkeys(range(5), "pair")) for _ in range(6)]
    assert [names[0][-1] for names in met] == ["1", "2", "3", "4", "1", "2"]
    assert [name[-1] for name in met[1]] == ["2", "3", "4", "0", "1"]


def test_an_army_is_anonymous_unless_its_owner_chose_to_be_named():
    table = Table("lounge", 1)
    table.join("Shy", anonymous=True)
    table.send(StartLounge(), HOST)
    assert play_round(table, {0: "pair", 1: "pair"}) == ["", "Player 0"]


def test_everyone_plays_every_round_and_the_table_goes_by_wins_losses_and_margin():
    table = begun(4, rounds=10)
    for _ in range(10):
        play_round(table, {0: "", 1: "moitie3 moitie3", 2: "moitie3 moitie3 pair", 3: ""})
    assert table.view().ending == "closed"
    # Seat 0 meets seats 1, 2, 3 in turn, and seat 3 meets 0, 1, 2: the two empty slates draw.
    table_rows = [(e.seat, e.place, e.wins, e.losses) for e in room(table).entrants]
    assert table_rows == [(2, 1, 10, 0), (1, 2, 6, 4), (3, 3, 0, 6), (0, 4, 0, 7)]


def test_a_flagged_player_has_no_place():
    table = begun(2).focus(6, ms=1, seat=0)
    assert [(e.seat, e.place) for e in room(table).entrants] == [(1, 1), (0, None)]


def test_the_shops_clock_runs_from_the_opening_and_a_focus_not_begun_counts_nothing():
    table = begun(3).focus(6, seat=0)
    table.wait(SHOP_MS - 6000 - 2000)
    table.send(commands.StartFocus(), 1)
    table.answer(seat=1)
    table.wait(999)
    assert room(table).stage == "shop" and table.you(2).opponent is None
    table.wait(1)
    assert [(table.you(seat).income, table.you(seat).gold) for seat in range(3)] == [
        (10, 5),
        (4, 4),
        (3, 3),
    ]
    assert table.view().deadline == table.now + FACE_OFF_MS
    table.wait(FACE_OFF_MS)
    assert room(table).stage == "results"
    with refusal("ORDER_TOO_LATE"):
        table.send(GiveOrder())
    table.wait(RESULTS_MS)
    assert (table.view().round, table.you().phase, table.you().question) == (2, "ready", None)


def test_the_next_round_opens_as_soon_as_all_who_are_there_are_ready():
    table = begun(3)
    table.wait(SHOP_MS)
    table.wait(FACE_OFF_MS)
    table.send(commands.Continue(), 0)
    table.tell(Away(1))
    assert table.view().round == 1
    table.send(commands.Continue(), 2)
    assert table.view().round == 2


def test_a_player_who_is_away_keeps_his_time_until_he_has_let_a_whole_round_go_by():
    table = begun(2)
    table.tell(Away(1))
    table.face_off("pair")
    assert room(table).stage == "shop"
    for ms in (SHOP_MS, FACE_OFF_MS, RESULTS_MS):
        table.wait(ms)
    table.face_off("pair").send(GiveOrder())
    assert (room(table).stage, table.you(1).losses) == ("results", 2)
    table.send(commands.Continue())
    table.tell(Back(1))
    assert room(table.face_off("pair")).stage == "shop"


def test_a_latecomer_counts_the_rounds_that_he_missed_as_losses():
    table = begun(2)
    play_round(table, {0: "pair", 1: "pair"})
    in_shop = table.join("In time")
    table.wait(SHOP_MS)
    after_shop = table.join("Too late")
    assert [(table.you(s).phase, table.you(s).losses) for s in (in_shop, after_shop)] == [
        ("face_off", 1),
        ("waiting", 2),
    ]
    table.wait(FACE_OFF_MS)
    table.wait(RESULTS_MS)
    assert table.you(after_shop).phase == "ready"
    for _ in range(3):
        play_round(table, dict.fromkeys(range(4), ""))
    table.wait(SHOP_MS)
    with refusal("LOUNGE_OVER"):
        table.join("After the bell")


def test_a_seat_is_given_up_before_the_start_and_never_after():
    table = Table("lounge", 3)
    table.send(Abandon(), 2)
    assert [event.account_id for event in table.events("SeatFreed")] == ["id2"]
    table.tell(Joined(2, Seat("id2", "Player 2")))
    table.send(StartLounge(), HOST)
    with refusal("CANNOT_ABANDON"):
        table.send(Abandon(), 2)


def test_a_removed_player_sees_no_more_and_one_left_alone_meets_the_house():
    table = begun(2)
    table.send(Remove(1), HOST)
    gone = table.view(1)
    assert (gone.you, gone.lounge.gone, gone.lounge.entrants) == (None, "removed", [])
    with refusal("NOT_SEATED"):
        table.send(commands.StartFocus(), 1)
    with refusal("REMOVED_FROM_LOUNGE"):
        table.tell(Joined(1, Seat("id1", "Player 1")))
    with refusal("PLAYER_GONE"):
        table.send(Remove(1), HOST)
    assert table.face_off("pair").you().opponent.origin == "house"
    table.send(Remove(0), HOST)
    assert table.view(HOST).ending == "stopped"


@pytest.mark.parametrize("stage", ["shop", "face_off"])
def test_an_outage_stops_the_hosts_clocks(stage):
    table = begun(2)
    table.wait(SHOP_MS * (stage == "face_off"))
    deadline = table.view().deadline
    table.tell(Outage(table.now, table.now + DAY))
    assert (room(table).stage, table.view().deadline) == (stage, deadline + DAY + 3000)


def test_a_lounge_that_is_never_started_closes_after_a_day():
    table = Table("lounge", 2)
    table.wait(DAY)
    assert table.view().ending == "expired"


def test_the_combat_of_a_player_who_is_away_is_recorded_before_the_next_round():
    table = begun(2)
    table.wait(SHOP_MS)
    table.tell(Away(1))
    table.send(GiveOrder())
    table.send(commands.Continue())
    table.wait(FACE_OFF_MS)
    table.wait(1)
    records = [record.body for step in table.steps for record in step.records]
    assert (table.view().round, [each.seat for each in records]) == (2, [0, 1])
    assert len(table.events("RoundPlayed")) == 2
