"""Who may sit down to a mode, and where."""

from kermesse.social.v1.town_pb2 import Standing
from kermesse_core import sanctions
from kermesse_core.errors import Refused
from kermesse_matchmaking.games import Terms


def place_for(terms: Terms, standing: Standing) -> str:
    """Where his new table or queue would be. Empty when it does not matter."""
    return terms.place or ("" if terms.anywhere or terms.players == 1 else standing.place)


def refusal(standing: Standing, terms: Terms, place: str) -> Refused | None:
    if sanctioned := sanctions.entry_refusal(standing, terms.place):
        return sanctioned
    if terms.people_only and standing.owned_bot:
        return Refused("PEOPLE_ONLY")
    if (finished := standing.finished.get(terms.game, 0)) < terms.min_matches:
        return Refused("TOO_FEW_MATCHES", needed=terms.min_matches, finished=finished)
    if place not in ("", standing.place):
        return Refused("WRONG_PLACE", place=place)
    return None


def require(standing: Standing, terms: Terms, place: str) -> None:
    if found := refusal(standing, terms, place):
        raise found
