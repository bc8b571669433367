"""The conventions of docs/api.md, over every route and every reason."""

import re

import pytest

from kermesse_cli import registry
from tools.compatibility import api, reasons
from tools.stamps import ROOT

STAFF = {"admin", "finance", "support", "moderator", "inquisitor", "organiser"}
ROUTES = {name: route for name, route in api.describe().items() if " " in name}


@pytest.fixture(scope="module")
def refusals():
    return reasons.describe()


@pytest.fixture(scope="module")
def statuses(refusals):
    return {name: found["statuses"] for name, found in refusals.items() if found["statuses"]}


def test_a_limit_in_a_refusal_is_called_min_or_max(refusals):
    names = {name for found in refusals.values() for name in found["params"]}
    assert names & {"min", "max", "least", "most", "minimum", "maximum"} == {"min", "max"}


def test_the_protos_and_docs_name_a_refusals_parameters_as_it_gives_them(refusals):
    told = {
        (reason, name)
        for file in (*ROOT.glob("proto/**/*.proto"), *ROOT.glob("docs/*.md"))
        for reason, names in re.findall(r"\b([A-Z][A-Z_]+) \{([a-z_, ]+)\}", file.read_text())
        for name in names.split(", ")
    }
    assert ("MAP_TOO_LARGE", "max") in told
    # Helpers add these, out of sight of `reasons.describe`.
    added = {"line", "value", "currency", "balance"}
    assert {pair for pair in told if pair[1] not in {*refusals[pair[0]]["params"], *added}} == set()


def test_a_fault_of_http_itself_has_its_own_status(statuses):
    own = {"METHOD_NOT_ALLOWED": [405], "WEBSOCKET_REQUIRED": [426], "HEADERS_TOO_LARGE": [431]}
    assert own.items() <= statuses.items()


def test_a_reason_is_in_capitals_and_has_one_status(statuses):
    assert statuses["MATCH_NOT_FOUND"] == [404]
    assert [name for name in statuses if not re.fullmatch(r"[A-Z]+(_[A-Z]+)*", name)] == []
    assert {name: found for name, found in statuses.items() if len(found) > 1} == {}


@pytest.mark.parametrize(
    ("form", "status"),
    [(".*_NOT_FOUND", 404), ("(UNKNOWN|INVALID)_.*", 400), ("(STALE|ALREADY)_.*", 409)],
)
def test_a_reasons_form_tells_its_status(statuses, form, status):
    assert {found[0] for name, found in statuses.items() if re.fullmatch(form, name)} == {status}


def test_nothing_else_is_a_404(statuses):
    assert all(name.endswith("_NOT_FOUND") for name, found in statuses.items() if found == [404])


def test_paths_are_small_words_with_hyphens():
    word = r"(/([a-z]+(-[a-z]+)*|\{[a-z_]+\}))+"
    assert [name for name in ROUTES if not re.fullmatch(f"[A-Z]+ /v1{word}", name)] == []


def test_what_only_staff_or_only_tests_may_call_says_so_in_its_path():
    for name, route in ROUTES.items():
        assert route["test_mode"] == (" /v1/test/" in name), name
        if not route["test_mode"]:
            assert (set(route["roles"]) <= STAFF) == (" /v1/staff/" in name), name


def test_no_added_game_can_have_a_name_that_another_route_would_take_for_its_own():
    rivals = [re.fullmatch(r"(GET|POST) /v1/([a-z]+)/\{\w+\}", name) for name in ROUTES]
    assert "tables" in (words := {found[2] for found in rivals if found})
    assert words <= registry._RESERVED


def test_every_list_in_pages_takes_a_size():
    taken = {name: route["parameters"]["properties"] for name, route in ROUTES.items()}
    without = [name for name, it in taken.items() if "page_token" in it and "page_size" not in it]
    # Its pages are its sections.
    assert without == ["GET /v1/me/export"]
