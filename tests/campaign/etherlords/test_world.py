from itertools import combinations, product

import pytest
from msgspec.structs import replace

from bench.etherlords import USUAL
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules import fairness
from kermesse_campaign.etherlords.rules.generation import generate
from kermesse_campaign.etherlords.rules.resources import Resources
from kermesse_campaign.etherlords.rules.settings import amended
from kermesse_campaign.etherlords.rules.torus import Torus
from tests.campaign.etherlords.table import Table, plain_map
from tests.support.problems import refusal


@pytest.mark.parametrize("sides", [(3, 3), (3, 8), (12, 12), (13, 9)])
def test_every_territory_has_six_neighbours_who_have_it_for_theirs(sides):
    torus = Torus(*sides)
    for cell in torus.cells:
        around = torus.neighbours(cell)
        assert len(set(around) - {cell}) == 6
        assert all(cell in torus.neighbours(near) for near in around)
        assert torus.walk(cell, 99) == {other: torus.distance(cell, other) for other in torus.cells}


def test_a_campaign_has_twenty_turns_on_twelve_by_twelve_with_homes_six_steps_apart():
    chart = generate(USUAL, b"usual")
    assert USUAL.turns == 20 and sorted(chart.numbers) == list(range(1, 145))
    assert {chart.torus.distance(*pair) for pair in combinations(chart.homes.values(), 2)} == {6}
    assert {chart.yields([home]) for home in chart.homes.values()} == {Resources(400, 12, 0)}


@pytest.mark.parametrize("sides", [(8, 8), (9, 9), (8, 15), (11, 12), (12, 12), (13, 13), (30, 9)])
def test_within_two_steps_every_home_has_the_same_resources_and_natives_and_some_major(sides):
    for seed in range(10):
        chart = generate(replace(USUAL, width=sides[0], height=sides[1]), bytes([seed]))
        totals = set()
        for home in chart.homes.values():
            near = [cell for cell in chart.torus.cells if chart.torus.distance(home, cell) <= 2]
            totals.add((chart.yields(near), sum(chart.natives[cell] for cell in near)))
        [(resources, _)] = totals
        assert resources.major > 0 and fairness.survey(chart, 2)[1] == []


def test_numbers_tell_nothing_of_position_and_one_homes_lands_nothing_of_anothers():
    charts = [generate(USUAL, bytes([seed])) for seed in range(40)]
    gaps = [abs(c.numbers[n] - c.numbers[n + 1]) for c in charts for n in range(143)]
    # Two numbers drawn from 1 to 144 differ by 145 / 3 on average.
    assert sum(gaps) / len(gaps) == pytest.approx(145 / 3, abs=2)
    rings = [
        [c.primary[n] for n in c.torus.neighbours(h)] for c in charts for h in c.homes.values()
    ]
    assert sum(rings[n] == rings[n + 1] for n in range(0, len(rings), 4)) < 5


def test_the_generator_keeps_to_the_settings():
    changes = {"native_percent": 100, "strongest_native": 5, "richest": {"primary": 60}}
    chart = generate(amended(USUAL, changes | {"home": {"primary": 7}, "fair_steps": 3}), b"own")
    assert set(chart.natives) - {0} <= {1, 2, 3, 4, 5} and chart.natives.count(0) == 4 + 12
    assert max(chart.primary) <= 60 and chart.primary[chart.homes["vitals"]] == 7
    assert fairness.survey(chart, 3)[1] == []
    with refusal("INVALID_SETTINGS", field="height", min=8):
        generate(replace(USUAL, height=7), b"small")


@pytest.mark.parametrize(
    ("contents", "faults"),
    [
        ([], ["no_major"]),
        (["T0 P401 S12"], ["homes_differ", "primary", "no_major"]),
        (["T20 S1 M1 I1"], ["secondary", "major", "natives", "no_major"]),
        (["T1 M1", "T51 M1", "T6 M1", "T56 M1", "T33 P900 I3"], []),
    ],
)
def test_the_survey_names_what_is_unfair(contents, faults):
    assert fairness.survey(files.read(plain_map(*contents).encode()), 2)[1] == faults


def test_the_survey_sees_homes_that_are_unevenly_spaced():
    moved = plain_map().replace("@5,5 HV", "@5,5").replace("@1,1 ", "@1,1 HV")
    assert "spacing" in fairness.survey(files.read(moved.encode()), 2)[1]


def test_a_nation_starts_with_its_home_and_four_heroes_of_level_one():
    view = Table().view("HK2")
    assert [(h.name, h.territory, h.level) for h in view.heroes] == [
        (f"HK{n}", 50, 1) for n in (1, 2, 3, 4)
    ]
    assert [each.number for each in view.territories if each.owner] == [50]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"turns": 501}, "turns"),
        ({"width": 101}, "width"),
        ({"turns": "ten"}, "turns"),
        ({"tunrs": 5}, "tunrs"),
        ({"level_2": {"primary": -1}}, "level_2.primary"),
        ({"points": {"major": 1001}}, "points.major"),
        ({"duels": "live"}, "duels"),
        ([], ""),
    ],
)
def test_a_bad_setting_is_refused_by_name(changes, field):
    with refusal("INVALID_SETTINGS", field=field):
        amended(USUAL, changes)


def test_any_size_gives_a_fair_map_or_is_refused():
    for steps, width, height in product((1, 2, 3), range(3, 15), (4, 5, 6, 9, 12, 13)):
        settings = replace(USUAL, fair_steps=steps, width=width, height=height)
        if min(width, height) < max(5, 4 * steps):
            with refusal("INVALID_SETTINGS"):
                generate(settings, b"size")
        else:
            assert fairness.survey(generate(settings, b"size"), steps)[1] == []
