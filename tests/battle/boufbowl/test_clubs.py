import msgspec
import pytest
from msgspec.structs import replace

from bench.boufbowl import RULES
from kermesse_battle.boufbowl.rules import clubs
from kermesse_battle.boufbowl.rules.ruleset import CLASS_NAMES
from kermesse_battle.boufbowl.rules.state import Terms
from kermesse_core.matches.draws import Draws
from tests.battle.boufbowl.pitch import refusal, tuned
from tests.battle.boufbowl.table import START, Table, setup_for

TEN = ["iop", "iop", "iop", "cra", "xelor", "enutrof", "sram", "sram", "feca", "sadida"]


def found(classes=TEN, name="Les Bouftous", stadium="kara", **names):
    players = [(names.get(f"p{n}", f"Name {n}"), each) for n, each in enumerate(classes)]
    return clubs.found(name, stadium, players, RULES)


def test_c01_a_club_has_ten_players_and_the_limit_of_three_is_on_roles_not_classes():
    assert [member.class_name for member in found().players] == TEN
    assert refusal(found, [*TEN[:9], "pandawa"]) == (
        "ROLE_LIMIT",
        {"player": 9, "name": "Name 9", "rule": "C01", "role": "blocker", "max": 3},
    )
    for classes in (TEN[:9], [*TEN, "sadida"], []):
        assert refusal(found, classes)[0] == "CLUB_SIZE"


@pytest.mark.parametrize(
    ("change", "reason", "player"),
    [
        ({"p3": " \u200b "}, "PLAYER_UNNAMED", 3),
        ({"p3": "x" * 17}, "PLAYER_NAME_TOO_LONG", 3),
        ({"p3": "NAME  1"}, "PLAYER_NAME_TWICE", 3),
        ({"classes": ["wizard", *TEN[1:]]}, "UNKNOWN_CLASS", 0),
        ({"stadium": "moon"}, "UNKNOWN_STADIUM", None),
        ({"name": "x" * 33}, "CLUB_NAME_TOO_LONG", None),
        ({"name": "\n"}, "TEXT_EMPTY", None),
    ],
)
def test_an_illegal_club_is_refused_with_its_player(change, reason, player):
    given, params = refusal(found, **change)
    assert (given, params.get("player")) == (reason, player)


def test_names_are_one_line_of_any_alphabet():
    club = found(name=" Звёзды\n<b>Bonta</b> ", p0="Éloïse\u202e\tII")
    assert (club.name, club.players[0].name) == ("Звёзды <b>Bonta</b>", "Éloïse II")


def test_c01_a_new_coach_and_a_bot_have_legal_clubs():
    ready = clubs.ready("anne", "Anne", RULES)
    assert clubs.is_legal(ready, RULES) and ready == clubs.ready("anne", "Anne", RULES)
    assert ready.players != clubs.ready("boris", "Boris", RULES).players
    drawn = [replace(clubs.drawn(Draws(bytes([n]), ""), RULES), name="Bot") for n in range(20)]
    assert all(clubs.is_legal(club, RULES) for club in drawn)
    assert {member.class_name for club in drawn for member in club.players} == set(CLASS_NAMES)


def test_a_bots_players_are_no_namesakes_of_its_opponents():
    for seed in range(10):
        assert len({p.name for p in Table("easy", seed=bytes([seed])).state.players}) == 20


def test_a_club_that_a_new_ruleset_forbids_gives_way_to_the_ready_one():
    sadida = msgspec.to_builtins(RULES.classes.sadida) | {"role": "blocker"}
    ready = [name.replace("sadida", "osamodas") for name in RULES.defaults.club]
    rules = tuned(classes={"sadida": sadida}, defaults={"club": ready})
    setup = replace(setup_for(), terms=msgspec.json.encode(Terms((found(),))))
    assert Table().game.start(setup, b"", START).state.teams[0].club == "Les Bouftous"
    assert Table(rules=rules).game.start(setup, b"", START).state.teams[0].club == "Anne"


@pytest.mark.parametrize(
    ("section", "change", "cause"),
    [
        ("team", {"orders": 4}, "defaults.orders"),
        ("team", {"club_per_role": 2}, "defaults.club"),
        ("team", {"pitch_per_role": 1}, "pitch_per_role"),
        ("pitch", {"half_width": 3}, "zones"),
        ("reach", {"stretch": 1}, "stretch"),
        ("ball_tests", {"most": 1}, "most"),
        ("tournament", {"zone": "Mars/Olympus"}, "zone"),
        ("tournament", {"opens": "14:00\n"}, "opens"),
        ("fidelity", {"C23": "ours"}, "fidelity"),
        ("stun", {"fidelity": "sure"}, "fidelity"),
    ],
)
def test_a_ruleset_that_cannot_be_played_is_refused_by_name(section, change, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        tuned(**{section: change})


def test_the_rules_carry_the_rulebooks_labels():
    def labelled(label):
        return [int(rule[1:]) for rule, given in RULES.fidelity.items() if given == label]

    assert labelled("documented") == [1, 2, 3, 4, 7, 14, 18, 19]
    assert labelled("restoration") == [20, 21] and len(labelled("uncertain")) == 12
