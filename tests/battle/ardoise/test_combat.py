"""Each expected figure is worked out from the catalogue and the rules, as the comments show."""

from random import Random

import pytest

from kermesse_battle.ardoise.rules import engine
from kermesse_battle.ardoise.rules.slates import ORDERS, UNITS, arranged
from tests.battle.ardoise import plain
from tests.battle.ardoise.table import ARENA, RULES, random_slate, slate

# It has 26 HP and hits for 8 at first, so most units last a few exchanges against it.
WALL = "fibo3"


def fight(a, b):
    return ARENA.report(slate(a), slate(b))


def opened(a, b="pair"):
    """Side a's ATK by slot, after the opening."""
    report = fight(a, b)
    atk = {f"a{slot}": piece.atk for slot, piece in enumerate(report.a, 1) if piece}
    for effect in report.opening:
        if effect.cause != "carre" and effect.target in atk:
            atk[effect.target] += effect.amount
    return list(atk.values())


def hits(report, exchange, source="a1"):
    strikes = report.exchanges[exchange - 1].strikes
    return [(h.target, h.value) for s in strikes if s.source == source for h in s.hits]


def blows(report, source="a1"):
    return [s.blow for each in report.exchanges for s in each.strikes if s.source == source]


def received(report, target="a1"):
    strikes = [strike for exchange in report.exchanges for strike in exchange.strikes]
    return [hit.damage for strike in strikes for hit in strike.hits if hit.target == target]


def ending(report):
    return report.verdict, report.margin, len(report.exchanges), report.decided_by


def test_the_engine_names_the_units_in_the_catalogues_order():
    assert [getattr(engine, name.upper()) for name in UNITS] == list(range(1, 21))


def test_a_level_adds_the_growth_and_takes_the_next_power():
    assert [RULES.units["boulier"].at(level) for level in (1, 2, 3)] == [
        (2, 7, 1),
        (3, 10, 1),
        (4, 13, 2),
    ]


def test_plus_adds_to_the_unit_in_front_of_it_and_only_from_the_back():
    assert opened("pair / plus2") == [2 + 3, 2]
    assert opened("plus / pair") == [1, 2]
    assert opened("pair / . plus") == [2, 1]


def test_moins_takes_from_the_one_enemy_that_it_aims_at_from_either_row():
    assert opened("zero zero zero", ". moins3") == [3, 3 - 2, 3]
    assert opened("zero . zero", "/ . moins") == [3 - 1, 3]


def test_boulier_adds_to_the_others_of_its_row():
    assert opened("boulier3 pair . pair / pair") == [4, 2 + 2, 2 + 2, 2]
    assert opened("pair / boulier boulier") == [2, 3, 3]


def test_additions_and_removals_are_summed_before_the_floor():
    assert opened("impair", "moins3 / moins3") == [0]
    assert opened("impair / plus3", "moins3 / moins3") == [1 + 4 - 2 - 2, 3]


def test_moyenne_raises_all_that_are_under_the_mean_and_its_power():
    # (3 + 1 + 6) // 3 + 1 = 4
    assert opened("moyenne impair / moitie") == [4, 4, 6]


def test_only_the_highest_moyenne_acts_and_then_the_leftmost():
    # (3 + 4 + 1) // 3 + 2 = 4, once.
    assert opened("moyenne moyenne2 impair") == [4, 4, 4]
    assert {effect.source for effect in fight("moyenne moyenne2 impair", "pair").opening} == {"a2"}
    assert {effect.source for effect in fight(". moyenne / moyenne", "pair").opening} == {"a5"}


def test_each_jumeau_reads_its_neighbours_as_they_were_before_the_step():
    assert opened("moitie jumeau jumeau2 / . . moitie3") == [6, 6 + 1, 4 + 2, 8]
    assert opened(". . . moitie / jumeau") == [6, 3 + 1]


def test_puissance_squares_the_unit_in_front_of_it_up_to_its_power():
    assert opened("pair zero impair / puissance puissance puissance")[:3] == [4, 3 + 5, 1]
    assert opened("puissance / zero") == [5, 3]


def test_each_sigma_gains_a_share_of_the_others_atk():
    # 20% of 8 + 8 + 3, and 10% of 8 + 8 + 5.
    assert opened("sigma3 moitie3 / moitie3 sigma") == [5 + 3, 8, 8, 3 + 2]


def test_the_opening_goes_plus_moyenne_jumeau_puissance_sigma():
    # Plus: 4 3 3 5 / 1 5. Moyenne, 21 // 6 + 1: 4 4 4 5 / 4 5. Jumeau: 5. Puissance: 10.
    # Sigma: 20% of 27.
    army = "pair jumeau moyenne sigma3 / plus puissance"
    assert opened(army) == [4, 10, 4, 5 + 5, 4, 5]


def test_carre_shields_itself_and_its_neighbours_and_shields_add_up():
    effects = fight("carre carre2 pair pair / pair", "pair").opening
    shields = [sum(e.amount for e in effects if e.target == f"a{slot}") for slot in range(1, 6)]
    assert shields == [2 + 3, 2 + 3, 3, 0, 0]


def test_a_shield_wears_down_and_is_not_part_of_the_margin():
    assert received(fight("carre3", "retenue"))[:2] == [0, 0]
    assert received(fight("carre3", "zero"))[:3] == [0, 1, 3]
    assert ending(fight("carre3", "retenue")) == ("win", 10, 2, "last_standing")


def test_fibo_hits_for_its_atk_times_the_exchanges_term():
    assert blows(fight("fibo3", "modulo2")) == [8, 8, 16, 24, 40, 64]
    # It climbs after exchange 1, and goes on from the combat's second term.
    assert blows(fight("premier / fibo3", "moitie3"))[:3] == [4, 8, 16]


def test_pair_and_impair_read_their_hp_at_the_start_of_the_exchange():
    # Against 1 a hit: 6, 5, 4 HP, and 7, 6, 5.
    assert blows(fight("pair", "plus"))[:2] == [2 + 1, 2]
    assert blows(fight("impair", "plus"))[:3] == [1 + 2, 1, 1 + 2]


def test_premier_gains_on_prime_hp_and_one_is_not_prime():
    # 3 then 2 HP against the Plus, and 3 then 1 against the Retenue.
    assert blows(fight("premier", "plus"))[:2] == [2 + 2, 2 + 2]
    assert blows(fight("premier", "retenue"))[:2] == [2 + 2, 2]


def test_delta_gains_the_gap_in_hp_up_to_its_power():
    assert blows(fight("delta", "pi"))[0] == 4 + 1
    assert blows(fight("delta", "pair"))[0] == 4 + 2
    assert blows(fight("delta", "modulo"))[0] == 4


def test_double_doubles_the_hit_with_its_bonus_in_the_first_exchanges():
    assert blows(fight("pair / double", "zero"))[0] == (2 + 1) * 2
    assert blows(fight("sigma3 / double", "sigma3 / sigma3"))[:3] == [10, 10, 5]
    assert blows(fight("double / pair", WALL))[0] == 4


def test_moitie_hits_for_at_least_half_its_targets_hp():
    # 26 HP, then 13.
    assert blows(fight("moitie", WALL))[:2] == [13, 6]
    assert blows(fight("moitie / double", WALL))[0] == 13


def test_diviseur_splits_its_hit_rounding_up_unless_nobody_is_behind():
    assert hits(fight("diviseur", "zero / pair"), 1) == [("b1", 2), ("b5", 2)]
    assert hits(fight("diviseur / plus2", "zero / pair"), 1) == [("b1", 4), ("b5", 4)]
    assert hits(fight("diviseur", "zero / . pair"), 1) == [("b1", 4)]


def test_pi_hits_its_targets_whole_row_every_third_exchange():
    report = fight("pi", "impair3 . plus")
    assert [hits(report, exchange) for exchange in (1, 2, 3)] == [
        [("b1", 3)],
        [("b1", 3)],
        [("b1", 3), ("b3", 3)],
    ]


def test_modulo_ignores_each_hit_that_is_a_multiple_of_its_power():
    assert received(fight("modulo", "puissance sigma"))[:2] == [0, 3]
    # Each half of 8 is 4, and each half of 4 is 2.
    assert received(fight("modulo2 / pair", "diviseur3"))[0] == 0
    assert received(fight("modulo2 / pair", "diviseur"))[0] == 2


def test_zero_reduces_each_hit_to_no_less_than_one_and_before_the_shield():
    assert received(fight("zero3", "puissance plus"))[:2] == [5 - 3, 1]
    (hit,) = fight("zero2 carre", "puissance").exchanges[0].strikes[-1].hits
    assert (hit.value, hit.reduced, hit.absorbed, hit.damage) == (5, 2, 2, 1)


def test_retenue_gives_its_atk_to_its_column_or_else_by_the_aiming_rule():
    def gifts(army, rival):
        return [(gift.target, gift.atk) for gift in fight(army, rival).exchanges[0].gifts]

    assert gifts("retenue zero / plus", "moitie") == [("a5", 2 + 2)]
    assert gifts("zero retenue zero", ". moitie") == [("a1", 2)]
    # Both fall together, and the back unit has not moved up.
    assert gifts("retenue retenue . zero / . . zero", "moitie moitie") == [("a4", 2), ("a4", 2)]
    assert blows(fight("retenue / zero3", "moitie"))[:2] == [2, 5 + 2]


def test_what_the_opening_gave_stays_when_its_giver_falls():
    assert blows(fight("boulier sigma3", "moitie3"), "a2")[:2] == [6, 6]


@pytest.mark.parametrize(
    ("rival", "target"),
    [
        ("pair pair pair pair", "b3"),
        ("pair pair . pair", "b2"),
        ("pair . . pair", "b4"),
        ("pair / . . pair", "b1"),
        ("/ pair pair . pair", "b6"),
    ],
)
def test_column_3_aims_at_3_then_2_then_4_then_1_and_the_back_row_last(rival, target):
    assert hits(fight(". . zero", rival), 1, "a3") == [(target, 3)]


def test_the_back_row_strikes_only_with_reach_and_climbs_after_the_exchange():
    report = fight("/ zero premier", WALL)
    assert [strike.source for strike in report.exchanges[0].strikes] == ["a6", "b1"]
    assert report.exchanges[0].climbs == ["a5", "a6"]


def test_a_unit_that_climbs_keeps_its_hp_and_its_shield():
    # The Carré loses 2 of its 5 points of shield behind the Plus, then meets the whole hit of 4.
    report = fight("plus / carre3", "diviseur moitie")
    assert (received(report, "a5"), report.exchanges[0].climbs) == ([0], ["a5"])
    assert [hit.absorbed for s in report.exchanges[1].strikes[1:] for hit in s.hits] == [3, 0]


def test_a_hit_of_zero_is_not_struck_but_a_bonus_can_lift_it():
    assert blows(fight("plus", "moins")) == []
    assert blows(fight("impair", "moins"))[0] == 0 + 2


def test_hits_land_together_so_a_falling_unit_still_strikes():
    assert ending(fight("premier", "moitie")) == ("loss", -(16 - 4), 1, "last_standing")


def test_when_both_sides_fall_together_the_one_that_had_more_hp_wins():
    # 16 and 18 HP; 12 and 9; 8 and 3; then 8 and 6 strike.
    assert ending(fight("moitie", "fibo")) == ("win", 0, 3, "hp_before")
    assert ending(fight("pair", "pair")) == ("draw", 0, 3, "nothing")


def test_after_twelve_exchanges_hp_decides_then_atk():
    assert ending(fight("moins", "moins")) == ("draw", 0, 12, "nothing")
    assert ending(fight("moins / impair", "moins")) == ("win", 7, 12, "hp_left")
    # The Boulier and the Impair have 7 HP each, and never strike from the back.
    assert ending(fight("moins / boulier", "moins / impair")) == ("win", 0, 12, "atk_left")


def test_an_empty_slate_loses_at_once_by_the_others_full_hp():
    assert ending(fight("", "carre / moins")) == ("loss", -13, 0, "last_standing")
    assert ending(fight("", "")) == ("draw", 0, 0, "nothing")


def pairs(count):
    chance = Random(5)
    for _ in range(count):
        fullness = chance.uniform(0.1, 1.3)
        yield random_slate(chance, fullness), random_slate(chance, fullness)


def test_the_engine_agrees_with_plain_python_on_10_000_random_pairs():
    for a, b in pairs(10_000):
        verdict, margin, exchanges = plain.combat(a, b, RULES.units)
        expected = [plain.RANKING[verdict], margin, exchanges]
        assert ARENA.meet([a], [b])[0, 0].tolist() == expected, (a, b)


def test_swapping_the_slates_swaps_the_result_and_the_report_adds_up_to_it():
    for a, b in pairs(1000):
        report, (verdict, margin, exchanges) = ARENA.report(a, b), ARENA.meet([b], [a])[0, 0]
        assert ending(report)[:3] == (("draw", "loss", "win")[verdict], -margin, exchanges)
        sides = {"a": report.a, "b": report.b}
        hp = {f"{s}{n}": p.hp for s, row in sides.items() for n, p in enumerate(row, 1) if p}
        for exchange in report.exchanges:
            for hit in (hit for strike in exchange.strikes for hit in strike.hits):
                hp[hit.target] -= hit.damage
            assert exchange.falls == sorted(spot for spot in hp if hp[spot] <= 0)
            hp = {spot: left for spot, left in hp.items() if left > 0}
            for spot in exchange.climbs:
                hp[f"{spot[0]}{int(spot[1]) - 4}"] = hp.pop(spot)
        assert sum(left if spot[0] == "a" else -left for spot, left in hp.items()) == report.margin


def test_the_search_finds_the_best_of_the_384_orders():
    assert set(ORDERS) == set(plain.orders_of(range(8))) and len(set(ORDERS)) == 384
    for a, b in pairs(20):
        best = ARENA.best(a, b)
        played = ARENA.report(arranged(a, [slot - 1 for slot in best.order]), b)
        assert (best.verdict, best.margin) == ending(played)[:2] == plain.best(a, b, RULES.units)
