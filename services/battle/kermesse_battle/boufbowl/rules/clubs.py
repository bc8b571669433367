"""A coach's club: its name, its home and its players."""

from collections import Counter
from collections.abc import Container, Sequence

from msgspec import Struct

from kermesse_battle.boufbowl.rules.ruleset import (
    CLASS_NAMES,
    MAX_PLAYER_NAME,
    STADIUM_NAMES,
    ClassName,
    Role,
    Ruleset,
    StadiumName,
)
from kermesse_core import texts
from kermesse_core.errors import Invalid
from kermesse_core.matches.draws import Draws

MAX_CLUB_NAME = 32


class Member(Struct, frozen=True):
    name: str
    class_name: ClassName


class Club(Struct, frozen=True):
    name: str
    stadium: StadiumName
    # The first ones start, unless the coach places others.
    players: tuple[Member, ...]


def found(name: str, stadium: str, players: Sequence[tuple[str, str]], rules: Ruleset) -> Club:
    """From what a coach typed: each player is a name and a class. Raises `Invalid`."""
    name = texts.tidy(name, "name")
    if len(name) > MAX_CLUB_NAME:
        raise Invalid("CLUB_NAME_TOO_LONG", max=MAX_CLUB_NAME)
    if stadium not in STADIUM_NAMES:
        raise Invalid("UNKNOWN_STADIUM", stadiums=STADIUM_NAMES)
    if len(players) != rules.team.club_size:
        raise Invalid("CLUB_SIZE", rule="C01", needed=rules.team.club_size, given=len(players))
    members: list[Member] = []
    roles: Counter[Role] = Counter()
    for number, (typed, class_name) in enumerate(players):
        try:
            called = texts.tidy(typed, "name")
        except Invalid:
            raise Invalid("PLAYER_UNNAMED", player=number, rule="C01") from None
        who = {"player": number, "name": called[:MAX_PLAYER_NAME], "rule": "C01"}
        if len(called) > MAX_PLAYER_NAME:
            raise Invalid("PLAYER_NAME_TOO_LONG", **who, max=MAX_PLAYER_NAME)
        if called.casefold() in (member.name.casefold() for member in members):
            raise Invalid("PLAYER_NAME_TWICE", **who)
        if class_name not in CLASS_NAMES:
            raise Invalid("UNKNOWN_CLASS", **who, classes=CLASS_NAMES)
        role = rules.classes[class_name].role
        roles[role] += 1
        if roles[role] > rules.team.club_per_role:
            raise Invalid("ROLE_LIMIT", **who, role=role, max=rules.team.club_per_role)
        members.append(Member(called, class_name))
    return Club(name, stadium, tuple(members))


def is_legal(club: Club, rules: Ruleset) -> bool:
    """A club that was legal when it was saved may not be under a later ruleset."""
    try:
        found(club.name, club.stadium, [(m.name, m.class_name) for m in club.players], rules)
    except Invalid:
        return False
    return True


def ready(account_id: str, name: str, rules: Ruleset) -> Club:
    """A new coach's club. His players keep their names from one match to the next."""
    return _named(name, rules.defaults.club, Draws(account_id.encode(), "club"), rules)


def drawn(draws: Draws, rules: Ruleset, rival: Club | None = None) -> Club:
    """Any legal club, for a bot. Its players are no namesakes of the rival's, if names allow."""
    classes: list[ClassName] = []
    roles: Counter[Role] = Counter()
    for name in draws.shuffled(CLASS_NAMES) * rules.team.club_size:
        role = rules.classes[name].role
        if len(classes) < rules.team.club_size and roles[role] < rules.team.club_per_role:
            classes.append(name)
            roles[role] += 1
    return _named("", classes, draws, rules, {m.name for m in rival.players} if rival else ())


def _named(
    name: str,
    classes: Sequence[ClassName],
    draws: Draws,
    rules: Ruleset,
    taken: Container[str] = (),
) -> Club:
    names = sorted(draws.shuffled(rules.defaults.names), key=lambda each: each in taken)
    members = map(Member, names, classes)
    return Club(name, rules.defaults.stadium, tuple(members))
