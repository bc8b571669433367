import pytest

from kermesse_campaign.etherlords.rules.reading import read
from tests.support.problems import refusal

CLEAN = ["HC1 D T50", "HC2 A HS2", "HC3 A I", "HC4 A I T12", "HK1 R", "HK1 L 2"]
TEXT = "\n".join(CLEAN)


def orders(text, **options):
    return [str(each.order) for each in read(text, **options).orders]


@pytest.mark.parametrize(
    "typed",
    [
        TEXT,
        TEXT.lower(),
        TEXT.replace(" ", "\t"),
        TEXT.replace(" ", " \u00a0\u202f "),
        TEXT.replace(" ", ""),
        TEXT.replace("T", "T "),
        TEXT.replace("T", "T00"),
        TEXT.replace("T", ""),
        TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "\u2028"),
        TEXT.replace("\n", " # why not; HV1 R\n# HV2 R\n"),
        "> " + TEXT.replace("\n", "\n>> > ") + "\n>",
        "\ufeff" + TEXT,
        TEXT.replace("\n", " ; ") + ";",
        TEXT.replace("\n", ".\n") + " .",
        TEXT.replace("\n", ";\n") + ".",
        TEXT.translate(str.maketrans("HCKAT", "НСКАТ")).lower(),
    ],
)
def test_orders_are_read_as_people_type_them(typed):
    assert orders(typed) == CLEAN


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Hello", "ORDER_WITHOUT_HERO"),
        ("HC5 R", "ORDER_WITHOUT_HERO"),
        ("HC12 R", "ORDER_WITHOUT_HERO"),
        ("HX1 R", "ORDER_WITHOUT_HERO"),
        ("HC2", "ORDER_WITHOUT_ACTION"),
        ("HC2 X T5", "ORDER_WITHOUT_ACTION"),
        ("HC2 D", "ORDER_BAD_MOVE"),
        ("HC2 D T-5", "ORDER_BAD_MOVE"),
        ("HC2 D T" + "9" * 5000, "ORDER_BAD_MOVE"),
        ("HC2 A T5", "ORDER_BAD_ATTACK"),
        ("HC2 A HS", "ORDER_BAD_ATTACK"),
        ("HC2 L 1", "ORDER_BAD_LEVEL"),
        ("HC2 L 23", "ORDER_BAD_LEVEL"),
        ("HC2 D T5 0", "ORDER_TRAILING_TEXT"),
        ("HC2 D T5.0", "ORDER_TRAILING_TEXT"),
        ("HC2 D T5 T6", "ORDER_TRAILING_TEXT"),
        ("HC2 R HC3 R", "ORDER_TRAILING_TEXT"),
        ("HC2 R; HC1 A I", "TWO_ACTIONS"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_answered_with_its_number_and_its_reason(line, reason):
    with refusal(reason, line=3) as caught:
        read(f"HC1 R\r\n\r\n{line}\r\nnonsense")
    assert 0 < len(caught.value.params["text"]) <= 80


MAIL = """Hello Gm,

HC1 D T50; HC2 R.
thanks; HC3 R
> HC1 D T7
> Your turn!
"""


def test_in_a_mail_other_lines_are_skipped_and_quoted_orders_are_last_turns():
    assert orders(MAIL, mail=True) == ["HC1 D T50", "HC2 R"]
    assert read(MAIL, mail=True).skipped == [
        (1, "Hello Gm,", False),
        (4, "thanks; HC3 R", False),
        (5, "> HC1 D T7", True),
        (6, "> Your turn!", False),
    ]


def test_a_mail_whose_orders_are_all_quoted_was_forwarded_and_they_count():
    assert orders("From Ann:\n> HC1 D T7\n> Bye", mail=True) == ["HC1 D T7"]


def test_a_line_of_a_mail_that_begins_with_a_hero_must_be_an_order():
    with refusal("ORDER_BAD_MOVE", line=2):
        read("Hello\nHC1 D north", mail=True)
