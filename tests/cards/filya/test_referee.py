import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from kermesse_cards.filya.game import FILYA
from kermesse_cards.filya.referee import asks
from kermesse_core.referee import MAX_LINE_BYTES, serve
from tests.cards.filya.table import RULES

COMMAND = [Path(sys.executable).with_name("kermesse"), "referee", "filya"]
GOOD = b'{"ask": "trick", "trump": "H", "cards": ["AS", "JD", "6H"]}'


def answers(text):
    out = io.BytesIO()
    serve(asks(RULES), io.BytesIO(text), out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def line(ask, **fields):
    return json.dumps({"ask": ask, **fields}).encode()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (line("legal", trump="H", hand=["QC", "7H", "AS"], trick=["JD"]), {"legal": ["QC"]}),
        (line("legal", trump="H", hand=["QC", "AS"]), {"legal": ["QC", "AS"]}),
        (GOOD, {"winner": 2}),
        (
            line("settle", tricks=[0, 1, 3, 5], pairs=False, dealer=0, multiplier=1),
            {"net": [600, -300, -500, 200], "burned": 0, "next_dealer": 2},
        ),
        (line("settle", tricks=[3, 3, 3]), {"net": [-200] * 3, "burned": 600, "next_dealer": 1}),
        (
            line("settle", tricks=[0, 4, 0, 5], pairs=True, dealer=1, multiplier=10),
            {"net": [2000, -2000, 2000, -2000], "next_dealer": 3},
        ),
        (
            line("prizes", scores=[900, 900, 400, 400], prizes=[10000, 5000, 3000]),
            {"awards": [7500, 7500, 1500, 1500]},
        ),
        (line("prizes", scores=[1, 5, 3, 0], prizes=[30, 20, 10]), {"awards": [10, 30, 20, 0]}),
        (line("prizes", scores=[7, 7, 7], prizes=[100]), {"awards": [33, 33, 33]}),
        (line("prizes", scores=[], prizes=[100]), {"awards": []}),
    ],
)
def test_each_ask_is_answered_by_the_rules(question, answer):
    [given] = answers(question)
    assert {key: given[key] for key in answer} == answer


BAD_LINES = [
    (b"", "empty"),
    (b"play QC", "not JSON"),
    (GOOD + GOOD, "not JSON"),
    (b'{"ask": "\xff"}', "not UTF-8"),
    (GOOD.decode().encode("utf-16"), "UTF-16"),
    (b" " * MAX_LINE_BYTES + GOOD, "over 65536 bytes"),
    (b"x" * MAX_LINE_BYTES, "over 65536 bytes"),
    (b"x" * (3 * MAX_LINE_BYTES + 2), "over 65536 bytes"),
    (b"[" * 50_000, "nested too deeply"),
    (b"9" * 5_000, "too many digits"),
    (b"[]", "JSON object"),
    (b"{}", "one of legal, trick, settle, prizes"),
    (line("shuffle"), "not 'shuffle'"),
    (line(["legal"]), "`ask` must be"),
    (b'{"ask": "legal", "ask": "trick"}', "'ask' is given twice"),
    (line("trick", cards=["AS"]), "missing required field `trump`"),
    (line("trick", trump="hearts", cards=["AS"]), "$.trump"),
    (line("trick", trump="\ud800", cards=["AS"]), "ud800"),
    (line("trick", trump="H", cards="AS"), "got `str` - at `$.cards`"),
    (line("trick", trump="H", cards=[]), "length >= 1"),
    (line("trick", trump="H", cards=["AS", "KS", "QS", "TS", "9S"]), "length <= 4"),
    (line("trick", trump="H", cards=["10S"]), "'10S' is not a card"),
    (line("trick", trump="H", cards=["AS", "AS"]), "AS is given twice"),
    (line("legal", trump="H", hand=["AS"], trick=["AS"]), "AS is given twice"),
    (line("legal", trump="H", hand=[]), "$.hand"),
    (line("settle", tricks=[4, 4]), "sum to 9, not 8"),
    (line("settle", tricks=[9]), "length >= 2"),
    (line("settle", tricks=[-1, 5, 5]), ">= 0"),
    (line("settle", tricks=[True, 8]), "got `bool`"),
    (line("settle", tricks=[4.5, 4.5]), "got `float`"),
    (line("settle", tricks=[3, 3, 3], pairs=True), "4 seats, not 3"),
    (line("settle", tricks=[4, 5], pair=True), "unknown field `pair`"),
    (line("settle", tricks=[4, 5], dealer=2), "from 0 to 1"),
    (line("settle", tricks=[4, 5], multiplier=0), "$.multiplier"),
    (line("prizes", scores=[float("nan")], prizes=[1]), "$.scores[0]"),
    (line("prizes", scores=[1], prizes=[-1]), "$.prizes[0]"),
]


@pytest.mark.parametrize(("bad", "cause"), BAD_LINES, ids=[cause for _, cause in BAD_LINES])
def test_a_bad_line_gets_its_cause_and_the_next_is_still_answered(bad, cause):
    first, second = answers(bad + b"\n" + GOOD + b"\n")
    assert cause in first["error"]
    assert second == {"winner": 2}


def test_a_byte_order_mark_and_windows_line_ends_are_accepted():
    assert answers(b"\xef\xbb\xbf" + GOOD + b"\r\n" + GOOD + b"\r\n") == [{"winner": 2}] * 2


def test_the_command_answers_each_line_before_it_reads_the_next():
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as referee:
        for question, key in [(GOOD, "winner"), (b"?", "error"), (GOOD, "winner")]:
            referee.stdin.write(question + b"\n")
            referee.stdin.flush()
            assert key in json.loads(referee.stdout.readline())
    assert referee.returncode == 0


def test_the_command_takes_an_organisers_ruleset_and_refuses_a_bad_one(tmp_path):
    def run(entry):
        text = FILYA.built_in_ruleset.read_text().replace("entry = 100", f"entry = {entry}")
        (tmp_path / "filya.toml").write_text(text)
        question = line("settle", tricks=[1, 8])
        command = [*COMMAND, "--rulesets", tmp_path]
        return subprocess.run(command, input=question, capture_output=True, check=False)

    assert json.loads(run(7).stdout)["net"] == [-307, 307]
    refused = run(-7)
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert b"silver.entry" in refused.stderr
