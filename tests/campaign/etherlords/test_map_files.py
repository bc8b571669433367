import re

import pytest
from msgspec.structs import replace

from bench.etherlords import USUAL
from kermesse_campaign.etherlords.maps import files
from kermesse_campaign.etherlords.rules.generation import generate
from tests.campaign.etherlords.table import plain_map
from tests.support.problems import refusal

CHART = generate(USUAL, b"files")
LINES, CSV = (files.written(CHART, form) for form in ("lines", "csv"))
HEADER, _, BODY = CSV.partition("\r\n")
FRENCH = "Territoire;Ressource primaire;Secondaire;Majeure;Indigène;X;Y;Territoire de départ\r\n"
RUSSIAN = "Территория;Первичный;Вторичный;Главный;Абориген;X;Y;Столица\r\n"


def each_line(text, change):
    return "\n".join(map(change, text.splitlines()))


@pytest.mark.parametrize("form", files.FORMATS)
@pytest.mark.parametrize("sides", [(8, 13), (100, 100)])
def test_an_exported_map_imports_to_the_same_map(form, sides):
    chart = generate(replace(USUAL, width=sides[0], height=sides[1]), b"round trip")
    assert files.read(files.written(chart, form).encode("utf-16")) == chart


def test_the_formats_are_those_of_the_rulings():
    chart = files.read(plain_map("T37 I2 M1 S20 P500").encode())
    assert files.written(chart, "lines").splitlines()[::37][:2] == [
        "T0 P400 S12 @0,0 HC",
        "T37 P500 S20 M1 I2 @3,7",
    ]
    rows = files.written(chart, "csv").splitlines()
    assert [rows[0], rows[1], rows[38]] == [
        "territory,primary,secondary,major,native,x,y,home",
        "0,400,12,0,0,0,0,HC",
        "37,500,20,1,2,3,7,",
    ]


SAVED = {
    "small letters": LINES.lower(),
    "words in another order": each_line(LINES, lambda line: " ".join(reversed(line.split()))),
    "tabs": LINES.replace(" ", "\t"),
    "semicolons": LINES.replace(" ", ";"),
    "spaces": re.sub(r"([TPSMI@,])(\d)", "\\1\u00a0\\2", LINES),
    "a title of half a million accents": "\u0315\u0300" * 250_000 + "\n" + LINES,
    "a legend": "T = territoire, P = primaire, S = secondaire\n" + LINES,
    "titles with figures": "S1 2026 campaign\nClub night @ 8pm\n" + LINES,
    "wide spaces": re.sub(r"([TPSMI])(\d)", r"\1   \2", LINES),
    "csv under a title of headings": "Map of territories, natives, homes\n" + CSV,
    "csv with plurals": "№,Primaire(s),Secondaire(s),Majeure(s),I,Pos X,Pos Y,Nation\n" + BODY,
    "csv with a column of thoughts": CSV.replace("home", "home,What I think"),
    "a wide margin": " ;" * 500 + LINES,
    "old line ends": LINES.replace("\n", "\r"),
    "a title and comments": "Map 2, by the sea\n\n" + LINES.replace("\n", " # T1\n#\n"),
    "lines cut by a spreadsheet": each_line(
        LINES, lambda line: '"{}";{};;'.format(*line.split(","))
    ),
    "lines quoted by a spreadsheet": each_line(LINES, '"{}"'.format),
    "csv in capitals": CSV.upper(),
    "csv with semicolons": "sep=;\r\n" + CSV.replace(",", ";"),
    "csv with tabs": CSV.replace(",", "\t"),
    "csv with spaces": CSV.replace(",", " , "),
    "csv all quoted": each_line(CSV, lambda row: '"' + row.replace(",", '","') + '"'),
    "csv under a title": '"Map T2, spring",,,\r\n,,,\r\n' + CSV.replace("\r\n", "\r\n,,,,\r\n\r\n"),
    "csv in another order": each_line(CSV, lambda row: ",".join(reversed(row.split(",")))),
    "csv with notes": each_line(CSV, lambda row: f'"notes, mine",{row},,'),
    "csv with notes of two lines": CSV.replace("home", "home,notes").replace("HK", 'HK,"a\r\nb"'),
    "csv with exponents": CSV.replace(",400,", ",4.00E+02,"),
    "csv with comments": CSV.replace("\r\n100,", '\r\n# a,"b\r\n#7,0,0,0,0,1,1,\r\n100,'),
    "csv under half a quote": '"Map, 2\n' + CSV,
    "csv with blank zeros": HEADER + "\n" + re.sub(r",0(?=(,[^,\n]*){3,}\n)", ",", BODY),
    "csv with letters": HEADER + "\n" + each_line(BODY, "T{}".format),
    "csv with decimals": FRENCH + re.sub(r"(\d+)", r"\1,00", BODY.replace(",", ";")),
    "csv with its header again": CSV.replace("\r\n100,", f"\r\n{HEADER}\r\n100,"),
    "csv with nations": CSV.replace("HC", "Chaots").replace("HK", "k").replace("HV", "Виталы"),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_map_is_read_as_people_save_it(name):
    assert files.read(SAVED[name].encode()) == CHART


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", ""])
@pytest.mark.parametrize(("header", "code_page"), [(FRENCH, "cp1252"), (RUSSIAN, "cp1251")])
def test_headers_are_read_in_three_languages_and_windows_encodings(header, code_page, encoding):
    assert files.read((header + BODY.replace(",", ";")).encode(encoding or code_page)) == CHART


@pytest.mark.parametrize(
    ("text", "reason", "params"),
    [
        ("", "MAP_EMPTY", {}),
        (HEADER, "MAP_EMPTY", {}),
        ("Hello", "MAP_BAD_WORD", {"line": 1, "text": "HELLO"}),
        ("T1 @0,0\nT2 Q5 @1,0", "MAP_BAD_WORD", {"line": 2, "text": "Q5"}),
        ("Title\nX1 P5 @0,0\nT2 @1,0", "MAP_BAD_WORD", {"line": 2}),
        ("Title\nT1 P5\nT2 @1,0", "MAP_NO_POSITION", {"line": 2}),
        ("T1 P1,000 @0,0", "MAP_BAD_WORD", {"text": "000"}),
        ("T1 P-5 @0,0", "MAP_BAD_WORD", {"text": "P-5"}),
        ("T1 P5 P6 @0,0", "MAP_GIVEN_TWICE", {"text": "P6"}),
        ("T1 I10 @0,0", "MAP_BAD_NUMBER", {"max": 9}),
        ("T1 @0,0 P" + "9" * 5000, "MAP_BAD_NUMBER", {"max": 999_999}),
        ("P5 @0,0", "MAP_NO_NUMBER", {"line": 1}),
        (f'{HEADER}\n1,"1,000",0,0,0,0,0,', "MAP_BAD_NUMBER", {"line": 2, "text": "1,000"}),
        (f"{HEADER}\n1,1.5,0,0,0,0,0,", "MAP_BAD_NUMBER", {"text": "1.5"}),
        (f"{HEADER}\n1,1,000,0,0,0,0,0,HC", "MAP_EXTRA_CELL", {"line": 2, "text": "HC"}),
        (f"{HEADER}\n1,0,0,0,0,0,0,HZ", "MAP_BAD_HOME", {"text": "HZ"}),
        (f"{HEADER}\n1,0,0,0,0,4", "MAP_NO_POSITION", {"line": 2}),
        ("Map\nterritory,pirmary,x,y", "MAP_UNKNOWN_COLUMN", {"line": 2, "text": "pirmary"}),
        (f"{HEADER}\n#REF!,0,0,0,0,0,0,", "MAP_BAD_NUMBER", {"line": 2, "text": "#REF!"}),
        (f"{HEADER}\n1,1.25E+01,0,0,0,0,0,", "MAP_BAD_NUMBER", {"line": 2}),
        (f"{HEADER}\n1,9E+99,0,0,0,0,0,", "MAP_BAD_NUMBER", {"line": 2}),
        (f"{HEADER}\n1,0,0,0,0,0,0,H\0C", "MAP_BAD_HOME", {"line": 2}),
        (
            f'{HEADER},n\n1,0,0,0,0,0,0,,"a\n2,0,0,0,0,1,0,',
            "MAP_BAD_WORD",
            {"line": 2, "text": '"'},
        ),
        ("territory,,x,y\n1,500,0,0", "MAP_EXTRA_CELL", {"line": 2, "text": "500"}),
        (f"{HEADER}\n10,1,000,20,1,2,3,0,", "MAP_EXTRA_CELL", {"line": 2}),
        ("Y4 P400 S12 0,0 HC\nT2 @1,0", "MAP_BAD_WORD", {"line": 1, "text": "Y4"}),
        (f"Map\n4,400,12,0,0,0,0,HC\n{HEADER}", "MAP_BAD_WORD", {"line": 2}),
        (f"T4 @0,0\n{HEADER}\n1,0,0,0,0,1,0,", "MAP_BAD_WORD", {"line": 2}),
        ("territory,primary,x", "MAP_MISSING_COLUMN", {"column": "y"}),
        ("territory,x,y,x", "MAP_GIVEN_TWICE", {"text": "x"}),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line_and_cause(text, reason, params):
    with refusal(reason, **params):
        files.plots(text.encode())


@pytest.mark.parametrize(
    ("old", "new", "reason", "params"),
    [
        ("T34 ", "T33 ", "MAP_REPEATED_NUMBER", {"line": 35, "territory": 33, "first": 34}),
        ("@3,4", "@3,3", "MAP_SHARED_CELL", {"line": 35, "territory": 34, "other": 33, "x": 3}),
        ("T34 @3,4", "", "MAP_HOLE", {"x": 3, "y": 4}),
        ("HS", "", "MAP_MISSING_HOME", {"nation": "synthets"}),
        ("HS", "HC", "MAP_REPEATED_HOME", {"line": 6, "nation": "chaots"}),
        ("HS", "HS I1", "MAP_NATIVE_AT_HOME", {"territory": 5}),
        ("@3,4", "@100,4", "MAP_TOO_LARGE", {"line": 35, "max": 100}),
    ],
)
def test_a_map_that_is_not_whole_is_refused_by_name(old, new, reason, params):
    with refusal(reason, **params):
        files.read(plain_map().replace(old, new).encode())


def test_a_map_is_at_least_three_by_three_and_reading_stops_past_ten_thousand_territories():
    with refusal("MAP_TOO_SMALL", min=3):
        files.read(b"T1 @0,0 HC\nT2 @1,0 HK\nT3 @0,1 HS\nT4 @1,1 HV")
    with refusal("MAP_TOO_LARGE", line=10_001):
        files.plots(b"T1 @0,0\n" * 10_001 + b"nonsense")
