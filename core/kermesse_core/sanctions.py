"""What a ban, a jail term and a mute keep a player from, in every service.

Only a way in is closed: what he already sits in or hosts goes on, so nobody else's game is spoilt.
"""

from kermesse.social.v1.town_pb2 import Standing
from kermesse_core.errors import Forbidden, Refused
from kermesse_core.instants import Instant


def entry_refusal(standing: Standing, place: str = "") -> Refused | None:
    """Why he may not start, join or host a game. `place` is the only one where it is played."""
    if standing.barred:
        return Refused("BARRED")
    if standing.jailed and place != standing.place:
        return Refused("JAILED")
    return None


def require_voice(muted_until: Instant) -> None:
    """Before any words of his are put in front of others, a letter's excepted."""
    if muted_until:
        raise Forbidden("MUTED", until=muted_until)
