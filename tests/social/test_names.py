import random
import unicodedata

import pytest
from confusable_homoglyphs.confusables import confusables_data
from hypothesis import given, settings
from hypothesis import strategies as st

from kermesse_core.errors import Refused
from kermesse_social.accounts import names
from kermesse_social.accounts.alphabet import DIGITS, alphabet_of, skeleton
from tests.social.support import refused

ORDINARY = [
    "Anna", "Анна", "Ivan", "Иван", "Jean-Luc", "Éloïse", "Пётр Ильич", "Łukasz", "Søren", "Weiß",
    "Nguyễn", "Ґанна", "Їжак", "Әлия", "Ђорђе", "İpek", "Ири́на", "Иван_a3f9", "Иван ivan", "007",
    "Zoë", "Cœur", "snake_case", "a" * 24, "bot7", "Robot", "admin2", "Maria", "Мария", "Marie",
    "Саша", "Даша", "Маша", "Олег", "Ольга", "Paul", "Raul",
]  # fmt: skip


def test_ordinary_names_are_kept_as_typed_and_do_not_collide():
    everyone = [*ORDINARY, *(f"player{number}" for number in range(1, 1000))]
    parsed = [names.parse(name) for name in everyone]
    assert [name.shown for name in parsed] == everyone
    assert len({name.skeleton for name in parsed}) == len(everyone)


def test_names_that_differ_by_a_hex_suffix_or_by_their_numbers_never_collide():
    draw = random.Random(1)
    suffixed = {f"p{draw.getrandbits(16):x}" for _ in range(20_000)}
    numbered = {f"p{table}_{seat}" for table in range(30) for seat in range(30)}
    assert len({skeleton(name) for name in suffixed | numbered}) == len(suffixed | numbered)


@pytest.mark.parametrize(
    ("name", "imitation"),
    [
        ("Anna", "ANNA"),
        ("Анна", "аННА"),
        ("Анна", "AHHA"),
        ("Coco", "Сосо"),
        ("Bepa", "Вера"),
        ("Max Power", "Мах Power"),
        ("Eloise", "Éloïse"),
        ("Петр", "Пётр"),
        ("Ирина", "Ири́на"),
        ("Oleg", "0leg"),
        ("Bill", "BiII"),
        ("Bill", "Bi11"),
        ("Ilya", "lIya"),
        ("Tom", "Torn"),
        ("Walt", "VValt"),
        ("Зоя", "3оя"),
        ("Soren", "Søren"),
        ("Jean-Luc", "Jean Luc"),
        ("Jean-Luc", "Jean__Luc"),
        ("Jean-Luc", "JeanLuc"),
        ("team1-1", "teaml_l"),
        ("Anna", "Ａｎｎａ"),
        ("Anna", "𝐀𝐧𝐧𝐚"),
    ],
)
def test_a_look_alike_has_the_same_skeleton(name, imitation):
    assert names.parse(imitation).skeleton == names.parse(name).skeleton


def test_allowed_characters_that_unicode_lists_as_confusable_share_a_skeleton():
    def allowed(text):
        normal = unicodedata.normalize("NFKC", text) == text
        return normal and all(alphabet_of(each) or each in DIGITS for each in text)

    pairs = []
    for prototype, glyphs in confusables_data.items():
        group = [each for each in (prototype, *(glyph["c"] for glyph in glyphs)) if allowed(each)]
        pairs += [(group[0], other) for other in group[1:]]
    assert len(pairs) > 100
    assert [pair for pair in pairs if skeleton(pair[0]) != skeleton(pair[1])] == []


@pytest.mark.parametrize("name", ["", "   ", "ab", " ab ", "a" * 25, "e\u0301e\u0301"])
def test_a_name_has_3_to_24_characters(name):
    with refused("NAME_LENGTH", min=3, max=24):
        names.parse(name)


@pytest.mark.parametrize(
    ("name", "character"),
    [
        ("<b>hi", "<"),
        ("=1+1", "="),
        ("Αnna", "Α"),
        ("ᴀnna", "ᴀ"),
        ("smile😀", "😀"),
        ("abc٣", "٣"),
        ("An\0na", "U+0000"),
        ("An\nna", "U+000A"),
        ("An\u200bna", "U+200B"),
        ("An\u200dna", "U+200D"),
        ("\u202eAnna", "U+202E"),
        ("Annx\u0301\u0301", "U+0301"),
        ("An\u0336na", "U+0336"),
        ("\u0301Anna", "U+0301"),
    ],
)
def test_a_refused_character_is_named_so_that_it_can_be_seen(name, character):
    with refused("NAME_CHARACTER", character=character):
        names.parse(name)


@pytest.mark.parametrize("name", ["-Anna", "Anna_", "___"])
def test_a_separator_stays_inside_the_name(name):
    with refused("NAME_EDGE"):
        names.parse(name)


@pytest.mark.parametrize("name", ["Аnna", "Ивaн", "Jean-Luс"])
def test_a_word_keeps_to_one_alphabet(name):
    with refused("NAME_MIXED_ALPHABETS"):
        names.parse(name)


@pytest.mark.parametrize("name", ["Admin", "adm1n", "B0T", "Вот", "Модератор", "Moderateur"])
def test_nobody_may_pass_for_the_staff_or_a_bot(name):
    with refused("NAME_RESERVED"):
        names.parse(name)


def test_spaces_are_trimmed_and_accents_composed():
    assert names.parse("  E\u0301loi\u0308se \u00a0 Roy ").shown == "Éloïse Roy"


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text(max_size=30) | st.text("aZéßİıёЙ1 -_\u0301\u0307", max_size=8))
def test_any_text_is_refused_or_is_a_name_that_finds_itself(typed):
    key = names.key_of(typed)
    try:
        name = names.parse(typed)
    except Refused as refusal:
        assert refusal.reason.startswith("NAME_")
    else:
        assert names.parse(name.shown) == name
        assert key == name.key == names.key_of(name.shown)
        assert skeleton(name.key) == name.skeleton
