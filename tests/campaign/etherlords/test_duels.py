from collections import Counter

import pytest

from bench.etherlords import USUAL
from kermesse_campaign.etherlords.commands import DrawDuels
from kermesse_campaign.etherlords.rules import duels
from kermesse_campaign.etherlords.rules.duels import Duel, Fighter
from kermesse_campaign.etherlords.rules.records import Recorded
from kermesse_core.matches.draws import Draws
from tests.campaign.etherlords.table import Table, reported
from tests.support.problems import refusal

AROUND = (43, 34, 24, 23, 32, 42)


def meeting(*contents, seed=b"seed", **armies):
    """These heroes all step onto T33."""
    table = reported(*contents, seed=seed).put(**dict(zip(armies, AROUND, strict=False)))
    return table.armies(**armies).play(*(f"{hero} D T33" for hero in armies))


def test_the_winner_stays_and_claims_and_the_beaten_goes_home():
    table = meeting(HC1=1, HK1=1)
    table.record("HC1", "HK1")
    assert table.where("HC1", "HK1") == [0, 33] and table.territory(33).owner == "kinets"
    assert table.journey("HC1").beaten and table.report("HC1").duels == table.report("HK1").duels
    assert table.report("HS1").duels == ()


def test_a_beaten_hero_fights_one_level_lower_during_the_next_two_turns():
    table = meeting(HC1=3, HK1=1)
    table.record("HC1", "HK1")
    assert [table.hero("HC1").level, *(table.play().hero("HC1").level for _ in "ab")] == [2, 2, 3]


def test_a_second_defeat_restarts_the_weakness_and_does_not_stack():
    table = reported("T10 I1").armies(HC1=3)
    for fights_at in (3, 2, 2):
        assert table.play("HC1 D T10").duels() == [f"HC1 {fights_at} - native 1"]
        table.record("HC1", "native")
    assert [table.play().hero("HC1").level for _ in "ab"] == [2, 3]


@pytest.mark.parametrize(("army", "level"), [(3, 1), (2, 0), (1, 0)])
def test_being_outnumbered_adds_to_the_weakness_down_to_level_zero(army, level):
    table = reported().put(HC1=33, HK1=34, HK2=43).armies(HK1=2)
    table.change("HC1", army=army, weak_turns=1).play("HK1 D T33", "HK2 D T33")
    assert table.duels() == [f"HC1 {level} - HK1 2"]


def test_one_against_two_fights_lower_until_he_has_beaten_the_first():
    table = meeting(HC1=2, HK1=1, HK2=3)
    assert table.duels() == ["HC1 1 - HK2 3"]
    table.record("HC1", "HC1")
    assert table.duels() == ["HC1 2 - HK1 1"] and table.view().wave == 2
    table.record("HK1", "HC1")
    assert table.where("HC1", "HK1", "HK2") == [33, 50, 50]


def test_heroes_who_have_as_many_allies_as_their_enemies_are_not_outnumbered():
    table = meeting(HC1=3, HC2=1, HK1=2, HK2=1)
    assert table.duels() == ["HC1 3 - HK1 2"]
    table.record("HC1", "HK1")
    assert table.duels() == ["HC2 0 - HK1 2"]
    assert meeting(HC1=3, HK1=2, HS1=1).duels() == ["HC1 3 - HK1 2"]


def test_the_highest_level_meets_the_highest_of_another_nation_until_one_nation_is_left():
    table = meeting(HC1=3, HC2=3, HK1=1, HS1=2)
    first = table.view().duels[0].sides
    assert first in [("HC1", "HS1"), ("HC2", "HS1")]
    table.record("HS1", first[0])
    assert table.view().duels[0].sides[1] == "HK1"
    table.record("HK1", table.view().duels[0].sides[0])
    assert table.where("HC1", "HC2", "HK1", "HS1") == [33, 33, 50, 5]


def test_ties_are_settled_by_the_seed():
    def first_duel(seed):
        return meeting(seed=bytes([seed]), HC1=1, HK1=1, HS1=1).view().duels[0].sides

    pairs = [first_duel(seed) for seed in range(20)]
    assert set(pairs) == {("HC1", "HK1"), ("HC1", "HS1"), ("HK1", "HS1")}
    assert first_duel(3) == pairs[3]


def test_a_native_attacks_whoever_enters_and_is_gone_once_beaten():
    table = meeting("T33 P500 I2", HC1=1)
    assert table.duels() == ["HC1 1 - native 2"]
    table.record("HC1", "HC1")
    assert (table.territory(33).native, table.territory(33).owner) == (0, "chaots")
    table.put(HK1=34).play("HC1 D T43", "HK1 D T33")
    assert table.state.stage == "orders" and table.territory(33).owner == "kinets"


def test_a_native_fights_those_who_are_left_strongest_first_and_keeps_its_land():
    table = meeting("T33 I2", HC1=1, HC2=3, HK1=1)
    assert table.duels() == ["HC2 3 - HK1 0"]
    table.record("HC2", "HC2")
    assert table.duels() == ["HC2 3 - native 2"]
    table.record("HC2", "native")
    assert table.duels() == ["HC1 1 - native 2"]
    table.record("HC1", "native")
    assert (table.territory(33).native, table.territory(33).owner) == (2, None)
    assert table.where("HC1", "HC2", "HK1") == [0, 0, 50]


@pytest.mark.parametrize(
    ("level", "against", "chance"), [(1, 1, 1 / 2), (2, 1, 3 / 4), (0, 2, 1 / 10)]
)
def test_a_hero_d_levels_above_wins_a_drawn_duel_three_to_the_d_times_as_often(
    level, against, chance
):
    duel, draws = Duel(1, Fighter("HC1", level), Fighter(None, against)), Draws(b"odds", "")
    wins = Counter(duels.drawn(duel, USUAL, draws).winner for _ in range(4000))
    assert wins["HC1"] / 4000 == pytest.approx(chance, abs=0.02)


def test_automatic_duels_are_drawn_as_the_turn_closes():
    tables = (Table("T10 I1", seed=bytes([seed])).play("HC1 D T10") for seed in range(12))
    ends = {(t.state.turn, t.report("HC1").duels[0].winner, *t.where("HC1")) for t in tables}
    assert ends == {(2, "HC1", 10), (2, "native", 0)}


def test_a_wave_waits_for_every_winner_and_one_can_be_put_right_until_then():
    table = reported("T10 I1", "T60 I2").play("HC1 D T10", "HK1 D T60")
    assert table.duels() == ["HC1 1 - native 1", "HK1 1 - native 2"]
    assert [duel.sides for duel in table.view("HK3").duels] == [("HK1", "native")]
    table.record("HC1", "native"), table.record("HC1", "HC1")
    assert table.state.stage == "duels" and table.where("HC1") == [0]
    table.record("HK1", "HK1")
    assert table.where("HC1", "HK1") == [10, 60]
    assert [told.duel.winner for told in table.heard("HC2", Recorded)] == ["native", "HC1"]
    assert table.mail("duels")[0][0] == ["id-HC1", "id-HK1", "id-gm"]


@pytest.mark.parametrize(
    "end", [lambda t: t.do(DrawDuels(1, 1)), lambda t: (t.expire(), t.expire())]
)
def test_a_duel_that_is_still_open_at_its_waves_deadline_is_drawn(end):
    table = reported("T10 I1", "T60 I9").play("HC1 D T10", "HK1 D T60")
    table.record("HK1", "HK1")
    end(table)
    assert [duel.by for who in ("HC1", "HK1") for duel in table.report(who).duels] == ["", "Gm"]
    assert table.where("HK1") == [60]


def test_a_duel_that_has_no_person_in_it_is_drawn_at_once():
    table = reported("T60 I1", people=["HC1"]).put(HK2=11, HS1=33, HV1=34)
    table.order("HK1 D T60; HK2 D T10; HS1 A HV1; HV1 R; HC1 D T10", who=None)
    table.think()
    assert ("HC1" in table.view().duels[0].sides) and len(table.view().duels) == 1
    assert {33, 34, 60} & {duel.territory for duel in table.view().fought} >= {34, 60}


def test_a_winner_is_recorded_by_the_game_master_for_this_wave_and_from_the_duel():
    table = meeting(HC1=1, HK1=1)
    with refusal("NOT_YOUR_DUEL_TO_RECORD"):
        table.record("HC1", "HC1", who="HC1")
    with refusal("NOT_YOUR_DUEL_TO_RECORD"):
        table.record("HV1", "HV1")
    with refusal("NOT_IN_THE_DUEL", sides=["HC1", "HK1"]):
        table.record("HC1", "native")
    with refusal("STALE_WAVE", wave=1):
        table.do(DrawDuels(1, 2))
    with refusal("NO_ORDERS_NOW"):
        table.order("HC2 R")


def test_the_duels_of_a_game_master_who_plays_are_recorded_by_his_opponent_or_drawn():
    table = reported("T10 I1", "T65 I2", plays=True).put(HC1=33, HK1=34)
    table.play("HC1 A HK1", "HC2 D T10", "HV1 D T65")
    own, others = table.view().duels
    assert (own.sides, own.may_record, own.duel.territory) == (("HC1", "HK1"), False, 34)
    assert (others.sides, others.may_record, others.duel) == (("HV1", "native"), True, None)
    assert [(duel.territory, duel.by) for duel in table.view().fought] == [(10, "")]
    for who in (None, "HK2"):
        with refusal("NOT_YOUR_DUEL_TO_RECORD"):
            table.record("HC1", "HC1", who)
    table.record("HC1", "HK1", "HK1"), table.record("HV1", "HV1")
    assert table.report("HK1").duels[0].by == "HK1"
