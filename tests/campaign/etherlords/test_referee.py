import json

import pytest
from typer.testing import CliRunner

from kermesse_campaign.etherlords import referee
from kermesse_cli.main import app


def ask(*questions):
    lines = "".join(json.dumps(question) + "\n" for question in questions)
    result = CliRunner().invoke(app, ["referee", "etherlords"], input=lines)
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_rulings_examples_are_answered(tmp_path):
    path = tmp_path / "map.csv"
    path.write_text(
        "territory,primary,secondary,major,native,x,y,home\n10,500,20,1,2,3,7,\n4,400,12,0,0,0,0,HC"
    )
    assert ask(
        {"ask": "orders", "text": "hc1 d t 50\n> HC2 a i"},
        {"ask": "points", "territory": "T10 P500 S20"},
        {"ask": "points", "territory": "m2 t10 i3 @1,1"},
        {"ask": "map", "path": str(path)},
        {"ask": "duel", "level": 2, "against": 1},
        {"ask": "duel", "level": 0, "against": 2},
    ) == [
        {"orders": ["HC1 D T50", "HC2 A I"]},
        {"points": 900},
        {"points": 200},
        {"territories": ["T4 P400 S12 @0,0 HC", "T10 P500 S20 M1 I2 @3,7"]},
        {"chance": 0.75},
        {"chance": 0.1},
    ]


def test_a_bad_question_names_its_line_or_its_cause_and_the_next_is_answered(tmp_path):
    (tmp_path / "bad").write_text("T1 @0,0\n\nT2 Q5 @1,0")
    (tmp_path / "huge").write_bytes(b"\n" * (2**20 + 1))
    orders, bad, missing, huge, nul, points, duel, last = ask(
        {"ask": "orders", "text": "HC1 R\nHC1 D T5"},
        *({"ask": "map", "path": str(tmp_path / name)} for name in ("bad", "no", "huge", "\0")),
        {"ask": "points", "territory": "T1 P5 P6"},
        {"ask": "duel", "level": -1, "against": 1},
        {"ask": "orders", "text": "Hello\nHC1 R", "mail": True},
    )
    assert orders["line"] == 2 and "second action for HC1" in orders["error"]
    assert bad["line"] == 3 and "'Q5'" in bad["error"]
    assert "no file" in missing["error"] and "over 1048576 bytes" in huge["error"]
    assert "file" in nul["error"] and "twice" in points["error"] and "level" in duel["error"]
    assert last == {"orders": ["HC1 R"], "skipped": [1]}


HEADER = "territory,primary,secondary,major,native,x,y,home"
FAULTS = [
    ("ORDER_WITHOUT_HERO", "D T5", "'D T5' does not begin"),
    ("ORDER_WITHOUT_ACTION", "HC1 Z", "'HC1 Z' needs D, A"),
    ("ORDER_BAD_MOVE", "HC1 D", "'HC1 D' needs a territory"),
    ("ORDER_BAD_ATTACK", "HC1 A Z", "'HC1 A Z' needs a hero"),
    ("ORDER_BAD_LEVEL", "HC1 L 9", "'HC1 L 9' needs 2 or 3"),
    ("ORDER_TRAILING_TEXT", "HC1 R now", "'HC1 R now' goes on"),
    ("TWO_ACTIONS", "HC1 R; HC1 R", "second action for HC1"),
    ("TWO_PURCHASES", "HC1 L 2; HC1 L 3", "second purchase for HC1"),
    ("MAP_EMPTY", "", "no territory"),
    ("MAP_TOO_LARGE", "T1 @0,0\n" * 10_001, "at most 100 by 100"),
    ("MAP_BAD_WORD", "T1 Q5 @0,0", "'Q5' is none"),
    ("MAP_BAD_NUMBER", "T1 I12 @0,0", "from 0 to 9,"),
    ("MAP_GIVEN_TWICE", "T1 P5 P6 @0,0", "'P6' is given twice"),
    ("MAP_NO_NUMBER", "P5 @0,0", "no number"),
    ("MAP_NO_POSITION", "T1", "no position"),
    ("MAP_BAD_HOME", f"{HEADER}\n1,0,0,0,0,0,0,HZ", "'HZ' is not a home"),
    ("MAP_UNKNOWN_COLUMN", "territory,x,y,colour\n1,0,0,red", "'colour' is none"),
    ("MAP_MISSING_COLUMN", "territory,primary,x\n1,0,0", "no column 'y'"),
    ("MAP_EXTRA_CELL", f"{HEADER}\n1,0,0,0,0,0,0,,more", "'more' lies beyond"),
]


@pytest.mark.parametrize(("reason", "text", "words"), FAULTS, ids=[row[0] for row in FAULTS])
def test_each_fault_is_put_in_words(tmp_path, reason, text, words):
    (path := tmp_path / "map").write_text(text)
    is_map = reason.startswith("MAP_")
    [answer] = ask({"ask": "map", "path": str(path)} if is_map else {"ask": "orders", "text": text})
    assert answer["reason"] == reason and words in answer["error"]


def test_no_worded_fault_goes_untried():
    assert {reason for reason, _, _ in FAULTS} == set(referee._CAUSES)
