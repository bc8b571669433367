from pytest import mark

from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.events import BallMoved, Fought, Status
from tests.battle.boufbowl.pitch import after, man, noise, play, told

HERE, THERE = (0, 0), (0, 1)


def blow(turn):
    [fight] = told(turn, Fought)
    [status] = told(turn, Status, cause="fight")
    assert status.player != fight.winner
    return fight.contact, fight.grade, 16 - status.hp, "down" if status.down else "stunned"


@mark.parametrize(
    ("margin", "outcome"),
    [
        (14.9, ("normal", 1, "stunned")),
        (15.1, ("large", 3, "down")),
        (29.9, ("large", 3, "down")),
        (30.1, ("critical", 5, "down")),
    ],
)
def test_c08_a_pursuer_who_beats_his_target_strikes_by_the_targeted_row(margin, outcome):
    men = man(0, "iop", HERE, pursue=10), man(10, "iop", THERE)
    assert blow(play(*men, fight=noise(margin))) == ("targeted", *outcome)


def test_c08_a_pursuer_who_loses_is_struck_by_the_incident_row_unless_he_was_pursued_too():
    hunter = man(0, "iop", HERE, pursue=10)
    assert blow(play(hunter, man(10, "iop", THERE), fight=noise(-20)))[0] == "incident"
    assert blow(play(hunter, man(10, "iop", THERE, pursue=0), fight=noise(-20)))[0] == "targeted"


def test_c08_margins_of_exactly_15_and_30_stay_in_the_lower_grade_and_0_goes_to_the_attacker():
    def against(earth):
        defender = man(10, "cra", THERE, "WWW", stats=Elements(earth))
        [fought] = told(play(man(0, "iop", HERE, pursue=10), defender), Fought)
        return fought.margin, fought.grade, fought.winner

    assert [against(earth) for earth in (35, 20, 5)] == [
        (0, "normal", 0),
        (15, "normal", 0),
        (30, "large", 0),
    ]


@mark.parametrize(
    ("margin", "outcome"), [(5, ("normal", 0)), (20, ("large", 2)), (35, ("critical", 4))]
)
def test_c09_an_incident_contact_and_a_dodge_stun_and_never_knock_down(margin, outcome):
    bump = play(man(0, "iop", HERE), man(10, "iop", THERE), fight=noise(margin))
    assert blow(bump) == ("incident", *outcome, "stunned")
    men = man(0, "iop", HERE, pursue=10), man(10, "sram", THERE, "FFF")
    dodge = play(*men, fight=noise(-margin))
    assert blow(dodge) == ("dodge", *outcome, "stunned") and after(dodge, 10).hp == 11


def test_c09_pursuing_someone_else_does_not_make_a_contact_targeted():
    men = man(0, "iop", HERE, pursue=11), man(10, "cra", THERE), man(11, "cra", (0, -10), hp=0)
    assert blow(play(*men))[0] == "incident"


@mark.parametrize(
    ("class_name", "orders", "dodged", "score"),
    [
        ("sram", "FWW", True, 23),
        ("sram", "WWW", False, 9),
        ("iop", "FWW", False, 17),
        ("cra", "EFW", False, 14),
        ("cra", "EFF", True, 20),
    ],
)
def test_c09_he_dodges_with_a_fire_order_and_the_higher_fire_score(
    class_name, orders, dodged, score
):
    turn = play(man(0, "iop", HERE, pursue=10), man(10, class_name, THERE, orders))
    [fight] = told(turn, Fought)
    assert (fight.attack, fight.dodged, fight.defence) == (35, dodged, score)


def test_the_pursuer_attacks_and_else_the_higher_earth_score_and_never_a_caster():
    def attacker(*men):
        return told(play(*men), Fought)[0].attacker

    assert attacker(man(0, "iop", HERE), man(10, "cra", THERE, "WWW", pursue=0)) == 10
    assert attacker(man(10, "cra", THERE), man(0, "iop", HERE)) == 0
    assert attacker(man(10, "cra", THERE, pursue=0), man(0, "iop", HERE, pursue=10)) == 0
    assert attacker(man(0, "iop", HERE, "power"), man(10, "cra", THERE, "WWW")) == 10
    twins = man(0, "iop", HERE), man(10, "iop", THERE)
    assert (attacker(*twins), attacker(*reversed(twins))) == (0, 10)


def test_only_active_opponents_side_by_side_fight_and_once_a_turn():
    assert len(told(play(man(0, "iop", HERE), man(10, "cra", THERE)), Fought)) == 1
    for other in (
        man(1, "cra", THERE),
        man(10, "cra", (0, 2)),
        man(10, "cra", THERE, down=True),
        man(10, "cra", THERE, hp=0),
    ):
        assert not told(play(man(0, "iop", HERE), other), Fought)
    casters = man(0, "iop", HERE, "power"), man(10, "iop", THERE, "power")
    assert not told(play(*casters), Fought)


def test_one_who_recovers_beside_an_opponent_fights_him_then():
    [fight] = told(play(man(0, "iop", HERE), man(10, "cra", THERE, stun=7)), Fought)
    assert fight.step == 7


def test_c09_a_large_win_gives_one_point_to_the_next_fight_and_it_never_piles_up():
    around = [man(10 + n, "cra", cell) for n, cell in enumerate([(0, 1), (0, -1), (1, 0), (-1, 0)])]
    turn = play(man(0, "iop", HERE), *around, fight=[noise(10), noise(30), noise(0), noise(0)])
    fights = told(turn, Fought)
    assert [fight.grade for fight in fights] == ["large", "critical", "normal", "normal"]
    assert [fight.attack for fight in fights] == [35, 36, 36, 35]


def test_a_carrier_who_loses_drops_the_ball_and_one_who_wins_keeps_it():
    men = man(0, "cra", HERE), man(10, "iop", THERE)
    assert told(play(*men, carrier=0), BallMoved) == [BallMoved(1, (0, -1), None, "dropped")]
    assert play(*men, carrier=10).after.carrier == 10


def test_hp_stops_at_nothing_and_he_stays_where_he_lies():
    men = man(0, "iop", HERE, pursue=10), man(10, "cra", THERE, "WWW", to=(0, 5), hp=2)
    fallen = after(play(*men), 10)
    assert (fallen.hp, fallen.cell, fallen.down, fallen.stun) == (0, THERE, False, 0)
