"""Every property, on every game. A new game adds its subject to the list."""

import pytest

from kermesse_battle.boufbowl.records import TurnPlayed
from kermesse_campaign.etherlords.rules.records import Ruled
from kermesse_cards.filya.records import CallJudged
from kermesse_core.conformance.play import play_matches
from kermesse_core.conformance.properties import PROPERTIES, verify
from tests.conformance.ardoise import LOUNGE_SUBJECT, RUN_SUBJECT
from tests.conformance.boufbowl import BOUFBOWL_SUBJECT, HURRIED_SUBJECT
from tests.conformance.etherlords import ETHERLORDS_SUBJECT
from tests.conformance.filya import FILYA_SUBJECT

SUBJECTS = {
    "filya": FILYA_SUBJECT,
    "ardoise_run": RUN_SUBJECT,
    "ardoise_lounge": LOUNGE_SUBJECT,
    "boufbowl": BOUFBOWL_SUBJECT,
    "boufbowl_hurried": HURRIED_SUBJECT,
    "etherlords": ETHERLORDS_SUBJECT,
}


@pytest.fixture(scope="module", params=SUBJECTS)
def played(request):
    return SUBJECTS[request.param], play_matches(SUBJECTS[request.param])


@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_the_game_conforms(played, check):
    subject, matches = played
    verify(check, subject, matches)


def test_filyas_random_play_has_upheld_calls_false_ones_and_the_window_after_the_last_card():
    steps = [step for match in play_matches(FILYA_SUBJECT) for step in match.steps]
    verdicts = [r.body for step in steps for r in step.records if isinstance(r.body, CallJudged)]
    assert {verdict.breach is None for verdict in verdicts} == {True, False}
    assert any(step.state.closes_at and step.state.check for step in steps)


def test_ardoises_random_play_gets_through_whole_runs_and_lounges():
    runs, lounges = (play_matches(subject) for subject in (RUN_SUBJECT, LOUNGE_SUBJECT))
    assert {"lost", "closed", "midnight"} <= {match.steps[-1].state.ending for match in runs}
    assert "closed" in {match.steps[-1].state.ending for match in lounges}
    fights = [step.state.player.fight for match in runs for step in match.steps]
    assert {fight.report.verdict for fight in fights if fight} >= {"win", "loss"}


def test_boufbowls_random_play_gets_past_half_time_with_moves_and_fights():
    matches = play_matches(BOUFBOWL_SUBJECT)
    assert "full_time" in {match.steps[-1].state.ending.reason for match in matches}
    records = [record.body for match in matches for step in match.steps for record in step.records]
    events = [event for r in records if isinstance(r, TurnPlayed) for event in r.turn.events]
    assert {type(event).__name__ for event in events} >= {"Cast", "Moved", "Fought", "Tested"}


def test_etherlords_random_play_gets_to_the_end_through_reported_duels_and_take_backs():
    matches = play_matches(ETHERLORDS_SUBJECT)
    assert {match.steps[-1].state.ending for match in matches} == {"played_out"}
    records = [record.body for match in matches for step in match.steps for record in step.records]
    acts = {record.act for record in records if isinstance(record, Ruled)}
    assert acts >= {"enter_orders", "record", "take_back", "pause", "close_turn"}
