import pytest
from msgspec.structs import replace

from kermesse_bids.game import BIDS, JUDGE, Bid
from kermesse_core.conformance.properties import PROPERTIES, verify
from kermesse_core.conformance.subject import Subject
from kermesse_core.matches.game import Seat, Setup

SEATS = (Seat("ann", "Ann"), Seat("bob", "Bob"))


def redraw(state, actor, chance):
    """The same state, with the bids that the actor cannot see made again."""
    bids = [
        chance.randint(1, 9) if bid and not actor.host and seat != actor.seat else bid
        for seat, bid in enumerate(state.bids)
    ]
    return replace(state, bids=tuple(bids))


SUBJECT = Subject(
    BIDS,
    [JUDGE],
    setups=[Setup("free", SEATS), Setup("staked", SEATS)],
    any_command=lambda state, chance: Bid(chance.randint(0, 3), chance.randint(1, 9)),
    redraw=redraw,
)


@pytest.mark.parametrize("check", PROPERTIES, ids=lambda check: check.__name__)
def test_bids_conforms(check):
    verify(check, SUBJECT)
