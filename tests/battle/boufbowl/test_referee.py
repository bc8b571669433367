import json

import pytest
from pytest import approx
from typer.testing import CliRunner

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.referee import asks
from kermesse_cli.main import app
from kermesse_core.referee import reply

CRA = {"earth": 8, "fire": 8, "air": 16, "water": 10}
LOW = {"earth": 0, "fire": 2, "air": 1, "water": 0}
CLASSES = """
cra thrower 8 8 16 10 16 3
ecaflip runner 11 11 11 9 16 3
eniripsa runner 7 10 12 13 16 3
enutrof thrower 11 8 9 14 16 3
feca dodger 14 12 8 8 16 3
iop blocker 17 9 8 8 16 3
osamodas dodger 10 10 10 12 16 3
pandawa blocker 14 8 10 10 16 3
roublard thrower 10 14 12 6 10 3
sacrieur blocker 16 12 6 8 16 4
sadida runner 10 9 8 15 13 2
sram dodger 9 17 10 6 11 3
xelor thrower 7 12 15 8 16 3
zobal blocker 12 11 10 9 16 3
"""


def ask(name, /, **question):
    return reply(asks(RULES), json.dumps({"ask": name, **question}).encode())


@pytest.mark.parametrize("row", CLASSES.strip().splitlines())
def test_each_class_has_the_rulebooks_figures(row):
    name, role, *figures = row.split()
    found = ask("class", name=name)
    assert found["role"] == role
    assert [*found["stats"].values(), found["hp"], found["regen"]] == list(map(int, figures))


@pytest.mark.parametrize(
    ("distance", "risk"), [(0, 0.01), (8.34, 0.01), (9, 0.01 + 0.6 * 0.66 / 2.7522), (40, 0.61)]
)
def test_c06_the_reference_the_maximum_and_the_risk(distance, risk):
    found = ask("move", stats=CRA, orders={"water": 2, "air": 1}, distance=distance)
    assert (found["reference"], found["maximum"]) == approx((8.34, 11.0922))
    assert found["fall"] == approx(risk / 1.7)


@pytest.mark.parametrize(("water", "steps"), [(10, 10), (0, 20), (-4, 20), (19, 1), (25, 1)])
def test_c17_a_stun_lasts_twenty_steps_less_the_water_and_at_least_one(water, steps):
    assert ask("stun", stats=CRA | {"water": water})["steps"] == steps


@pytest.mark.parametrize(
    ("stats", "orders", "distance", "answer"),
    [
        (CRA, {"earth": 3}, 6, (0.76, 9.1, 8)),
        (CRA, {"air": 3}, 13, (0.99, 13, 10.4)),
        (CRA, {"air": 3}, 14, (0, 13, 10.4)),
        (LOW, {"air": 1, "fire": 2}, 10, (0.38, 10.4, 8.8)),
    ],
)
def test_c12_a_throws_chance_range_and_speed(stats, orders, distance, answer):
    found = ask("throw", stats=stats, orders=orders, distance=distance)
    assert (found["chance"], found["range"], found["speed"]) == approx(answer)


@pytest.mark.parametrize(
    ("name", "question", "chance"),
    [
        ("catch", {"orders": {"air": 1, "fire": 2}}, 0.93),
        ("catch", {"orders": {"air": 2, "fire": 1}}, 0.99),
        ("catch", {"orders": {"fire": 3}}, 0),
        ("intercept", {"orders": {"air": 1, "fire": 2}}, 0.79),
        ("intercept", {"orders": {"air": 3}}, 0),
        ("pickup", {"orders": {"air": 1, "fire": 1, "water": 1}, "near": 2, "lost": 1}, 0.64),
        ("pickup", {"orders": {"air": 1, "water": 2}, "near": 2, "lost": 1}, 0.78),
        ("pickup", {"orders": {"fire": 1, "water": 2}, "near": 9, "lost": 9}, 0.05),
        ("pickup", {"orders": {"water": 3}, "near": 0, "lost": 0}, 0),
    ],
)
def test_c10_c16_the_ball_tests(name, question, chance):
    assert ask(name, stats=CRA, **question)["chance"] == approx(chance)


@pytest.mark.parametrize(
    ("gap", "chance"), [(0, 0.5), (4.0, 0.76068), (-4, 0.23932), (-1e6, 0), (1e6, 1)]
)
def test_c08_the_chance_of_a_fight(gap, chance):
    assert ask("fight", gap=gap)["chance"] == approx(chance, abs=1e-5)


def test_c08_c09_the_table_of_damage():
    def row(kind):
        found = [ask("damage", kind=kind, margin=margin) for margin in (0, 15, 15.01, 30, 30.01)]
        return [f"{each['hp']} {each['state']}" for each in found]

    assert row("targeted") == ["1 stunned", "1 stunned", "3 down", "3 down", "5 down"]
    assert row("incident") == row("dodge") == [f"{hp} stunned" for hp in (0, 0, 2, 2, 4)]


def test_the_command_answers_each_line_and_names_what_is_wrong_with_a_bad_one():
    lines = {
        '{"ask": "catch", "stats": {"air": 8}, "orders": {"air": 4}}': "sum to 3",
        '{"ask": "catch", "stats": {"air": 8}, "orders": {"air": 4, "fire": -1}}': "below 0",
        '{"ask": "catch", "stats": {"fire": 8}, "orders": {"air": 3}}': "needs `air`",
        '{"ask": "class", "name": "wizard"}': "wizard",
        '{"ask": "fight", "gap": NaN}': "gap",
        '{"ask": "damage", "kind": "dodge", "margin": -1}': "margin",
        '{"ask": "move", "stats": {"water": 8}, "orders": {"air": 3}, "distance": -1}': "distance",
        "{": "JSON",
    }
    given = "\n".join([*lines, '{"ask": "fight", "gap": 0}'])
    result = CliRunner().invoke(app, ["referee", "boufbowl"], input=given)
    *errors, last = map(json.loads, result.stdout.splitlines())
    for cause, answer in zip(lines.values(), errors, strict=True):
        assert cause in answer["error"]
    assert (result.exit_code, last["chance"]) == (0, 0.5)
