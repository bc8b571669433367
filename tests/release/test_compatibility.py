"""The comparison with the baseline catches each kind of break, and lets each addition pass."""

import copy
import shutil
import subprocess
from functools import cache, reduce
from operator import getitem

import pytest

from kermesse_cli.programs import catalogue, finder
from tools.compatibility import migrations, reasons
from tools.compatibility.surfaces import BASELINE, SURFACES

GONE = object()
NULLABLE = {"anyOf": [{"type": "integer"}, {"type": "null"}]}
TICKETS = "POST /v1/{game}/tickets"
WINNER = ("etherlords.RecordWinner", "properties", "winner", "anyOf")
PLAY = "kermesse_sdk.client.Client.play"


def plus(value):
    return lambda values: [*values, value]


@cache
def promised(name):
    [surface] = [each for each in SURFACES if each.name == name]
    return surface, surface.promised()


def breaks_after(name, path, change):
    surface, then = promised(name)
    first, *_, last = path if len(path) > 1 else path * 2
    now = then | {first: copy.deepcopy(then.get(first))}
    holder = reduce(getitem, path[:-1], now)
    if change is GONE:
        del holder[last]
    else:
        holder[last] = change(holder[last]) if callable(change) else change
    return list(surface.breaks(then, now))


@pytest.mark.parametrize(
    ("surface", "path", "change", "said"),
    [
        ("api", [TICKETS], GONE, f"{TICKETS} is gone"),
        ("api", [TICKETS, "roles"], ["admin"], "is closed to player"),
        ("api", [TICKETS, "test_mode"], True, "now needs test mode"),
        ("api", [TICKETS, "parameters", "required"], plus("zone"), "zone is now required"),
        ("api", ["CreateTicketRequest", "properties", "mode"], GONE, "mode is gone"),
        ("api", ["CreateTicketRequest", "properties", "mode", "maxLength"], 2, "new maxLength"),
        ("api", ["Ticket", "properties", "match_id"], GONE, "Ticket.match_id is gone"),
        ("api", ["Ticket", "properties", "state", "enum"], ["lost"], "can no longer be 'waiting'"),
        ("api", ["Match", "properties", "seq", "type"], "string", "no longer be integer"),
        ("api", ["Match", "properties", "seq"], NULLABLE, "can now be null"),
        ("api", ["Match", "required"], [], "Match.seq may now be missing"),
        ("games", ["filya"], GONE, "filya is gone"),
        ("games", ["filya", "command", "anyOf"], lambda all: all[1:], "of type 'play'"),
        ("games", ["filya.Play", "required"], plus("move"), "move is now required"),
        ("games", ["filya.Play", "properties", "card", "pattern"], "^Q", "new pattern"),
        ("games", ["filya.Play", "properties", "move", "default"], 1, "another default"),
        ("games", ["filya.View", "properties", "hand", "items"], NULLABLE, "hand[]"),
        ("games", [*WINNER, 0, "enum"], ["nobody"], "winner can no longer be"),
        ("games", [*WINNER, 1, "enum"], ["nobody"], "winner can no longer be"),
        ("reasons", ["MATCH_NOT_FOUND"], GONE, "MATCH_NOT_FOUND is gone"),
        ("reasons", ["MATCH_NOT_FOUND", "statuses"], [400], "status [400], not [404]"),
        ("reasons", ["LOUNGE_FULL", "params"], ["most"], "LOUNGE_FULL no longer gives max"),
        ("games", ["filya", "modes"], ["two"], "filya's mode pro_pairs is gone"),
        ("migrations", ["0001_social.sql"], "0" * 64, "0001_social.sql was released"),
        ("migrations", ["0001_matches.sql"], GONE, "0001_matches.sql is gone"),
        ("stored", ["ardoise.Lounge", "required"], plus("colour"), "colour is now required"),
        ("stored", ["filya.Chair", "prefixItems"], lambda all: all[:-1], "filya.Chair has"),
        ("stored", ["filya", "version"], 2, "filya has no upgrade from version 1"),
        ("stored", ["town.Levels", "properties", "prestige_step"], GONE, "prestige_step is gone"),
        ("stored", ["ledger"], GONE, "ledger is gone"),
        ("sdk", ["kermesse_sdk.client.Client.ardoise"], GONE, "Client.ardoise is gone"),
        ("sdk", [PLAY, "positional"], lambda all: all[::-1], "in that order"),
        ("sdk", [PLAY, "named"], [], "no longer takes mode"),
        ("sdk", [PLAY, "required"], plus("mode"), "now requires mode"),
        ("sdk", [PLAY, "awaited"], False, "plain and async"),
        ("command-line", ["kermesse ledger verify"], GONE, "verify is gone"),
        ("command-line", ["kermesse up", "named"], [], "no longer takes --port VALUE"),
        ("settings", ["cards", "properties", "away_ms"], GONE, "cards.away_ms is gone"),
    ],
)
def test_a_break_is_named(surface, path, change, said):
    assert said in "\n".join(breaks_after(surface, path, change))


@pytest.mark.parametrize(
    ("surface", "path", "change"),
    [
        ("api", [TICKETS, "roles"], ["guest"]),
        ("api", ["Ticket", "properties", "state", "enum"], plus("lost")),
        ("api", ["CreateTicketRequest", "properties", "colour"], {"type": "string"}),
        ("api", ["CreateTicketRequest", "properties", "mode", "maxLength"], 9000),
        ("api", ["Ticket", "properties", "colour"], NULLABLE),
        ("games", ["filya", "command", "anyOf"], plus({"$ref": "ardoise.Buy"})),
        ("games", ["filya", "record", "anyOf"], plus({"$ref": "ardoise.Buy"})),
        ("reasons", ["MATCH_NOT_FOUND", "statuses"], []),
        ("reasons", ["LOUNGE_FULL", "params"], plus("colour")),
        ("games", ["filya", "modes"], plus("five")),
        ("migrations", ["0002_social.sql"], "0" * 64),
        ("stored", ["ardoise.Lounge", "properties", "colour"], NULLABLE),
        ("stored", ["filya.Chair", "prefixItems"], plus(NULLABLE)),
        ("stored", ["filya"], {"schema": {"type": "string"}, "version": 2, "upgrades": [1]}),
        ("sdk", [PLAY, "positional"], plus("colour")),
        ("command-line", ["kermesse up", "named"], plus("--colour")),
    ],
)
def test_an_addition_is_no_break(surface, path, change):
    assert breaks_after(surface, path, change) == []


def test_a_reason_that_a_rule_returns_or_hands_to_a_helper_is_promised_too():
    then = reasons.describe()
    for reason in ("NOT_YOUR_TURN", "MUST_FOLLOW_SUIT", "OFF_THE_PITCH", "ORDER_BAD_MOVE"):
        now = {name: found for name, found in then.items() if name != reason}
        assert list(reasons.breaks(then, now)) == [f"{reason} is gone"]


def test_no_two_migrations_share_the_name_that_they_are_promised_under():
    root = BASELINE.parent
    files = [*root.glob("core/**/*.sql"), *root.glob("services/**/*.sql")]
    assert len(migrations.describe()) == len(files) > 0


def test_buf_finds_a_renamed_field(tmp_path):
    root = BASELINE.parent
    for part in ("proto", "generated/imports"):
        shutil.copytree(root / part, tmp_path / part)
    shutil.copy(root / "buf.yaml", tmp_path)
    file = tmp_path / "proto/kermesse/matchmaking/v1/matchmaking.proto"
    file.write_text(file.read_text().replace("string match_id =", "string deal_id ="))
    command = [finder.find(catalogue.BUF), "breaking", "proto", "--against"]
    ran = subprocess.run([*command, BASELINE / "protos.binpb"], cwd=tmp_path, capture_output=True)
    assert ran.returncode and b'from "match_id" to "deal_id"' in ran.stdout
