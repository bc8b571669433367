"""Every property, on every game. A new game adds its subject to the list."""

import pytest

from kermesse_cards.filya.messages import CallJudged
from tests.conformance.bids import BIDS_SUBJECT
from tests.conformance.filya import FILYA_SUBJECT
from tests.conformance.properties import PROPERTIES, verify
from tests.conformance.subject import play_matches

SUBJECTS = [FILYA_SUBJECT, BIDS_SUBJECT]


@pytest.fixture(scope="module", params=SUBJECTS, ids=lambda subject: subject.game_type.name)
def played(request):
    return request.param, play_matches(request.param)


@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_the_game_conforms(played, check):
    subject, matches = played
    verify(check, subject, matches)


def test_filyas_random_play_has_upheld_calls_false_ones_and_the_window_after_the_last_card():
    steps = [step for match in play_matches(FILYA_SUBJECT) for step in match.steps]
    verdicts = [r.body for step in steps for r in step.records if isinstance(r.body, CallJudged)]
    assert {verdict.breach is None for verdict in verdicts} == {True, False}
    assert any(step.state.closes_at and step.state.check for step in steps)
