"""Every property, on every game. A new game adds its subject to the list."""

import pytest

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
