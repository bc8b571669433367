"""Names that read well in Latin or Cyrillic, and that nobody can imitate."""

import unicodedata
from typing import NamedTuple

import precis_i18n

from kermesse_core.errors import Invalid, Refused
from kermesse_social.accounts.alphabet import ACCENTS, DIGITS, SEPARATORS, alphabet_of, skeleton

MIN_LENGTH = 3
MAX_LENGTH = 24

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_RESERVED = frozenset(
    skeleton(name)
    for names in (
        "kermesse bot admin administrator moderator support staff system finance inquisitor",
        "organiser organizer administrateur modérateur assistance système inquisiteur organisateur",
        "кермесс бот админ администратор модератор поддержка система инквизитор организатор",
    )
    for name in names.split()
)


class Name(NamedTuple):
    shown: str
    key: str
    skeleton: str


def parse(typed: str, *, shortest: int = MIN_LENGTH) -> Name:
    """A name for a new account."""
    shown = _normalised(typed)
    if not shortest <= len(shown) <= MAX_LENGTH:
        raise Invalid("NAME_LENGTH", min=shortest, max=MAX_LENGTH)
    _check_characters(shown)
    if shown[0] in SEPARATORS or shown[-1] in SEPARATORS:
        raise Invalid("NAME_EDGE")
    name = Name(shown, _key(shown), skeleton(shown))
    if name.skeleton in _RESERVED:
        raise Refused("NAME_RESERVED")
    return name


def key_of(typed: str) -> str:
    """The form by which an account is found. Empty for what cannot be anyone's name."""
    try:
        return _key(_normalised(typed))
    except Invalid:
        return ""


def _key(shown: str) -> str:
    return unicodedata.normalize("NFC", shown.casefold())


def _normalised(typed: str) -> str:
    try:
        return str(_NICKNAME.enforce(typed))
    except UnicodeEncodeError as error:
        if error.reason.endswith("/empty"):
            return ""
        raise _wrong_character(error.object[error.start]) from None


def _check_characters(shown: str) -> None:
    previous = " "
    alphabet_of_word = None
    for character in shown:
        if alphabet := alphabet_of(character):
            if alphabet_of_word not in (None, alphabet):
                raise Invalid("NAME_MIXED_ALPHABETS")
            alphabet_of_word = alphabet
        elif character in SEPARATORS or character in DIGITS:
            alphabet_of_word = None
        elif character not in ACCENTS or not previous.isalpha():
            raise _wrong_character(character)
        previous = character


def _wrong_character(character: str) -> Invalid:
    # One that cannot be seen alone is given by its number, or the message would show nothing.
    visible = unicodedata.category(character)[0] in "LNPS"
    return Invalid("NAME_CHARACTER", character=character if visible else f"U+{ord(character):04X}")
