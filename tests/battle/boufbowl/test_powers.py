from pytest import mark

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.rules.elements import Elements
from kermesse_battle.boufbowl.rules.events import Cast, Fought, Status
from kermesse_battle.boufbowl.rules.turn import simulation
from tests.battle.boufbowl.pitch import after, man, noise, play, scene_of, told, tuned

ALLY, RIVAL = man(1, "osamodas", (-5, 0), hp=10), man(11, "osamodas", (5, 0), hp=10)
UNTOUCHED = (10, 10, 10, 12, 10, 0, 0)
# Earth, fire, air, water, HP, shield and temporary HP, of an ally and of an opponent.
EFFECTS = {
    "sadida": ((12, 10, 10, 12, 10, 0, 1), UNTOUCHED),
    "enutrof": (UNTOUCHED, (10, 5, 10, 12, 10, 0, 0)),
    "osamodas": (UNTOUCHED, (10, 10, 5, 12, 10, 0, 0)),
    "cra": ((10, 10, 15, 12, 10, 0, 0), UNTOUCHED),
    "sacrieur": ((15, 10, 10, 12, 9, 0, 0), UNTOUCHED),
    "roublard": (UNTOUCHED, (5, 10, 10, 12, 10, 0, 0)),
    "eniripsa": ((10, 10, 10, 12, 12, 0, 0), UNTOUCHED),
    "xelor": ((10, 10, 10, 22, 10, 0, 0), UNTOUCHED),
    "sram": ((10, 15, 10, 12, 10, 0, 0), UNTOUCHED),
    "feca": ((10, 10, 10, 12, 10, 2, 0), UNTOUCHED),
    "pandawa": (UNTOUCHED, (8, 8, 8, 10, 10, 0, 0)),
}


def caster(class_name, id=0, **state):
    return man(id, class_name, (id - 5, 9), "power", **state)


def after_powers(*men, rules=RULES):
    field = simulation.set_up(rules, scene_of(men), [order for _, order in men], lambda *_: 0.5)
    return {
        b.id: (
            b.stats.earth,
            b.stats.fire,
            b.stats.air,
            b.stats.water,
            b.hp,
            b.shield,
            b.temporary_hp,
        )
        for b in field.bodies
    }


@mark.parametrize("class_name", EFFECTS)
def test_each_power_does_what_the_table_says(class_name):
    found = after_powers(caster(class_name), ALLY, RIVAL)
    assert (found[1], found[11]) == EFFECTS[class_name]


@mark.parametrize("class_name", EFFECTS)
def test_c18_an_ecaflip_turns_the_other_teams_power_on_the_other_team(class_name):
    men = caster(class_name), caster("ecaflip", 10), ALLY, RIVAL
    found = after_powers(*men)
    assert (found[11], found[1]) == EFFECTS[class_name]
    turn = play(*men)
    assert [(cast.inverted, cast.wasted) for cast in told(turn, Cast)] == [
        (True, False),
        (False, False),
    ]


def test_c18_alone_or_against_another_ecaflip_he_does_nothing():
    for casters in ([caster("ecaflip")], [caster("ecaflip"), caster("ecaflip", 10)]):
        found = after_powers(*casters, ALLY, RIVAL)
        assert found[1] == found[11] == UNTOUCHED
        turn = play(*casters, ALLY, RIVAL)
        assert all(cast.wasted for cast in told(turn, Cast)) and after(turn, 0).charges == 0


def test_c18_a_mask_and_the_iops_fury_are_not_turned():
    masked = play(caster("zobal", wears="coward"), caster("ecaflip", 10))
    assert (after(masked, 0).mask, after(masked, 10).mask) == ("coward", None)
    fury = play(caster("iop"), caster("ecaflip", 10), man(1, "iop", (0, 0)), man(11, "iop", (0, 1)))
    assert told(fury, Fought)[0].damage == 1 and told(fury, Cast, player=10)[0].wasted


def test_the_iop_adds_one_to_every_fight_of_both_teams_harmless_ones_too():
    pairs = (
        man(1, "iop", (0, 0)),
        man(11, "cra", (0, 1)),
        man(2, "cra", (5, 0)),
        man(12, "iop", (5, 1)),
    )
    assert [fight.damage for fight in told(play(*pairs), Fought)] == [0, 0]
    turn = play(caster("iop"), *pairs)
    assert (after(turn, 11).hp, after(turn, 2).hp) == (15, 15)


def test_a_zobals_mask_rearranges_his_stats_until_he_changes_it():
    turn = play(caster("zobal", wears="fighter"))
    zobal = after(turn, 0)
    assert (zobal.mask, zobal.stats) == ("fighter", Elements(12, 9, 10, 11))
    assert after(play((zobal, man(0, "zobal", None)[1])), 0) == zobal
    for mask, stats in (("coward", Elements(9, 12, 10, 11)), ("classic", Elements(12, 11, 10, 9))):
        assert after(play((zobal, caster("zobal", wears=mask)[1])), 0).stats == stats


def test_stat_changes_last_the_turn_and_healing_and_hp_costs_stay():
    paid, healed = (after(play(caster(name), ALLY), 1) for name in ("sacrieur", "eniripsa"))
    assert (paid.stats, paid.hp, healed.hp) == (ALLY[0].stats, 9, 12)


def test_a_power_reaches_its_caster_and_uses_one_charge():
    healer = after(play(caster("eniripsa", hp=3, charges=2)), 0)
    assert (healer.hp, healer.charges) == (5, 1)


def test_healing_stops_at_the_maximum_and_raises_nobody_from_nothing():
    turn = play(caster("eniripsa"), man(1, "cra", (0, 0), hp=15), man(2, "cra", (3, 0), hp=0))
    assert (after(turn, 1).hp, after(turn, 2).hp, told(turn, Cast)[0].targets) == (16, 0, (0, 1))


def test_the_sacrieur_never_takes_a_last_hp():
    assert after(play(caster("sacrieur"), man(1, "cra", (0, 0), hp=1)), 1).hp == 1


def test_a_stat_is_floored_at_nothing():
    harsh = tuned(
        powers={"roublard": {"fidelity": "ours", "target": "opponents", "stats": {"earth": -50}}}
    )
    assert after_powers(caster("roublard"), RIVAL, rules=harsh)[11][0] == 0


@mark.parametrize(("lead", "left"), [(5, (1, 1, 16)), (20, (0, 0, 16)), (35, (0, 0, 14))])
def test_damage_takes_the_shield_then_temporary_hp_then_hp(lead, left):
    men = (
        caster("feca"),
        caster("sadida", 2),
        man(1, "iop", (0, 0)),
        man(11, "iop", (0, 1), pursue=1),
    )
    [hit] = told(play(*men, fight=noise(lead + 2)), Status, cause="fight")
    assert (hit.shield, hit.temporary_hp, hit.hp) == left


def test_a_shield_is_gone_by_the_next_turn():
    shielded = after(play(caster("feca"), man(1, "iop", (0, 0))), 1)
    turn = play((shielded, man(1, "iop", None)[1]), man(11, "iop", (0, 1), pursue=1))
    assert after(turn, 1).hp == 15


def test_powers_come_before_the_fall_roll():
    runner = man(1, "sram", (0, 0), to=(7, 0))
    assert after(play(runner, fall=0.2), 1).down
    assert not after(play(caster("xelor"), runner, fall=0.2), 1).down


def test_the_living_regain_one_hp_at_their_classs_interval():
    men = [man(n, name, (3 * n, 0), hp=5) for n, name in enumerate(("sadida", "cra", "sacrieur"))]
    men += [man(3, "cra", (-3, 0), hp=0), man(4, "cra", (-6, 0))]

    def hp(number, regeneration=True):
        return [p.hp for p in play(*men, number=number, regeneration=regeneration).after.players]

    assert [hp(number)[:3] for number in (1, 2, 3, 4)] == [
        [5, 5, 5],
        [6, 5, 5],
        [5, 6, 5],
        [6, 5, 6],
    ]
    assert hp(12) == [6, 6, 6, 0, 16] and hp(12, regeneration=False) == [5, 5, 5, 0, 16]
