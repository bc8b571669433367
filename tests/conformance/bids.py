from msgspec.structs import replace

from kermesse_core.matches.game import Seat, Setup
from tests.conformance.subject import Subject
from tests.core.bids import BIDS, JUDGE, Bid

SEATS = (Seat("ann", "Ann"), Seat("bob", "Bob"))


def redraw(state, actor, chance):
    bids = [
        chance.randint(1, 9) if bid and not actor.host and seat != actor.seat else bid
        for seat, bid in enumerate(state.bids)
    ]
    return replace(state, bids=tuple(bids))


BIDS_SUBJECT = Subject(
    BIDS,
    [JUDGE],
    setups=[Setup("free", SEATS), Setup("staked", SEATS)],
    any_command=lambda state, chance: Bid(chance.randint(0, 3), chance.randint(1, 9)),
    redraw=redraw,
)
