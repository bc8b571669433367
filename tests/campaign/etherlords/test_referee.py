import json

from typer.testing import CliRunner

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
